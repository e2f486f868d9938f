"""The Ray's mesh, for a spacing of 1. It faces −z."""

from dataclasses import replace
from itertools import pairwise

from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.view.models import livery
from tidegrid.games.reef.view.models.livery import DARK, GLOW, MAIN, ORNAMENT, TRIM
from tidegrid.render import Mesh, MeshBuilder, Point, Sway

LEVEL, BELLY = 0.42, replace(TRIM, emissive=0.85)
# From the spine to the tip: x, the leading and trailing edges' z, and the thickness.
ROUNDED = (
    (0, -0.29, 0.3, 0.085),
    (0.09, -0.29, 0.25, 0.07),
    (0.18, -0.23, 0.16, 0.045),
    (0.3, -0.17, 0.1, 0.028),
    (0.41, -0.095, 0.08, 0.016),
    (0.5, -0.005, 0.095, 0.008),
    (0.57, 0.12, 0.13, 0.003),
)
HOOKED = (
    (0, -0.32, 0.3, 0.085),
    (0.09, -0.27, 0.25, 0.07),
    (0.18, -0.16, 0.17, 0.045),
    (0.3, -0.12, 0.13, 0.028),
    (0.41, -0.14, 0.06, 0.016),
    (0.5, -0.19, -0.06, 0.008),
    (0.57, -0.31, -0.3, 0.003),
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
    sections = [_section(*each) for each in (HOOKED if side == TIDE else ROUNDED)]
    for band, (inner, outer) in enumerate(pairwise(sections)):
        # A dark back and a pale leading edge part it from the wing that it overlaps.
        front = ORNAMENT if band else DARK
        for edge, paint in enumerate((BELLY, front, MAIN, MAIN, BELLY)):
            panel = [inner[edge - 1], inner[edge], outer[edge], outer[edge - 1]]
            for each in (panel, livery.flipped(panel)):
                shades = [_shade(point) if paint is MAIN else 1.0 for point in each]
                builder.face(each, livery.swaying(paint, flap), shades)
    shoulder = [(0.03, 0.512, -0.17), (0.07, 0.5, -0.02), (0.19, 0.472, -0.13), (0.1, 0.497, -0.2)]
    livery.pair(builder, shoulder, livery.swaying(marking, flap))
    whip = livery.swaying(DARK, _whip)
    livery.tube(
        builder,
        [((0, LEVEL + 0.02, 0.26 + 0.12 * n), 0.022 / (n + 1), 0.022 / (n + 1)) for n in range(5)],
        (whip,) * 3,
    )
    for x in (-1, 1):  # the two lobes that curl in before its mouth
        lobe = (x * 0.095, 0.43, -0.26), (x * 0.1, 0.42, -0.36), (x * 0.06, 0.4, -0.42)
        for (start, end), width in zip(pairwise(lobe), (0.036, 0.024), strict=True):
            builder.rod(start, end, width, livery.swaying(MAIN, flap))
    return builder.build()


def _shade(point: Point) -> float:
    return min(0.62 + 1.2 * abs(point[0]), 1.1)


def _section(x: float, leading: float, trailing: float, thick: float) -> list[Point]:
    """From the leading edge over the back, and under the belly."""
    outline = ((0, 0), (0.13, 0.75), (0.5, 0.9), (1, 0), (0.35, -0.55))
    return [(x, LEVEL + thick * up, leading + (trailing - leading) * back) for back, up in outline]
