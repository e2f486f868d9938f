"""The Ray's mesh, for a spacing of 1. It faces −z."""

from dataclasses import replace
from itertools import pairwise

from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.view.models import livery
from tidegrid.games.reef.view.models.livery import BLACK, DARK, GLOW, MAIN, ORNAMENT, TRIM
from tidegrid.render import Mesh, MeshBuilder, Point, Sway

LEVEL, BELLY = 0.42, replace(TRIM, emissive=0.85)
SHADED = replace(MAIN, color=(0.82, 0.72, 0.8))
# From the spine to the tip: x, the leading and trailing edges' z, and the thickness.
ROUNDED = (
    (0, -0.36, 0.34, 0.13),
    (0.13, -0.36, 0.26, 0.1),
    (0.28, -0.27, 0.14, 0.055),
    (0.45, -0.15, 0.09, 0.03),
    (0.6, 0.02, 0.13, 0.012),
    (0.7, 0.2, 0.21, 0.004),
)
HOOKED = (
    (0, -0.4, 0.34, 0.12),
    (0.12, -0.3, 0.28, 0.09),
    (0.27, -0.15, 0.14, 0.05),
    (0.45, -0.17, 0.16, 0.03),
    (0.6, -0.24, -0.04, 0.012),
    (0.7, -0.42, -0.41, 0.004),
)


def flap(point: Point) -> Sway:
    """A wave that runs out along the wing, and back along the body."""
    x, _, z = point
    return Sway((0, 0.015 + 0.72 * x * x, 0), rate=5.0, phase=-abs(x) * 2.4 - z * 2)


def _whip(point: Point) -> Sway:
    return Sway((0.1 * (point[2] - 0.3), 0.16 * (point[2] - 0.3), 0), 5.0, -point[2] * 5)


def flat_wings(builder: MeshBuilder, span: float, height: float, sweep: float, close: bool) -> None:
    nose, tail = (0, height + 0.07, -0.36), (0, height + 0.07, 0.24)
    front, back = (span * 0.55, height, -0.2), (span * 0.5, height, 0.12)
    inner, tip = [nose, tail, back, front], [front, back, (span, height, sweep)]
    for part, paint in ((inner, MAIN), (tip, ORNAMENT)):
        for wing in (part, livery.flipped(part)):
            (builder.sheet if close else builder.face)(wing, livery.swaying(paint, flap))


def ray(close: bool, side: int) -> Mesh:
    """A manta. The Court's wings sweep back, and the Tide's hook forward."""
    builder = MeshBuilder()
    if not close:
        flat_wings(builder, 0.64, 0.4, -0.26 if side == TIDE else 0.2, False)
        tail = [(0.045, 0.47, 0.2), (-0.045, 0.47, 0.2), (0, 0.44, 0.72)]
        builder.face(tail, livery.swaying(MAIN, _whip))
        return builder.build()
    marking = GLOW if side == TIDE else TRIM
    fronts, backs = (DARK, marking, MAIN, MAIN, ORNAMENT), (DARK, SHADED, SHADED, MAIN, ORNAMENT)
    sections = [_section(*each) for each in (HOOKED if side == TIDE else ROUNDED)]
    for (inner, outer), front, back in zip(pairwise(sections), fronts, backs, strict=True):
        for edge, paint in enumerate(
            (BELLY, front, MAIN if back in (DARK, SHADED) else back, back, BELLY)
        ):
            panel = [inner[edge - 1], inner[edge], outer[edge], outer[edge - 1]]
            for each in (panel, livery.flipped(panel)):
                builder.face(each, livery.swaying(paint, flap))
    whip = livery.swaying(DARK, _whip)
    livery.tube(
        builder,
        [((0, LEVEL + 0.02, 0.28 + 0.17 * n), 0.03 / (n + 1), 0.03 / (n + 1)) for n in range(5)],
        (whip,) * 3,
    )
    builder.sheet([(0, 0.5, 0.12), (0, 0.45, 0.32), (0, 0.62, 0.33)], ORNAMENT)
    horn = [(0.08, 0.47, -0.33), (0.15, 0.44, -0.3), (0.14, 0.39, -0.48), (0.08, 0.37, -0.55)]
    livery.pair(builder, horn, TRIM)
    eye = [(0.09, 0.485, -0.31), (0.11, 0.515, -0.25), (0.16, 0.475, -0.27)]
    livery.pair(builder, eye, GLOW if side == TIDE else BLACK)
    return builder.build()


def _section(x: float, leading: float, trailing: float, thick: float) -> list[Point]:
    """From the leading edge over the back, and under the belly."""
    outline = ((0, 0), (0.25, 0.9), (0.55, 0.8), (1, 0), (0.35, -0.55))
    return [(x, LEVEL + thick * up, leading + (trailing - leading) * back) for back, up in outline]
