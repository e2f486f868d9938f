"""The Ray's mesh, for a spacing of 1. It faces −z."""

import math
from dataclasses import replace

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.view.models import livery
from tidegrid.games.reef.view.models.livery import (
    BLACK,
    DARK,
    GLOW,
    JET,
    MAIN,
    ORNAMENT,
    STEEL,
    TRIM,
)
from tidegrid.games.reef.view.models.sculpt import Lod, Sculptor, spline
from tidegrid.render import Mesh, MeshBuilder, Paint, Point, Sway, rgb

LEVEL = 0.42
HORN = replace(MAIN, color=(0.3, 0.12, 0.34))
BROW = replace(MAIN, color=(0.68, 0.4, 0.55))
BRONZE = Paint(rgb("#c88428"), livery.METAL)
AMBER = Paint(rgb("#ffe45c"), emissive=1.0)
GULLET, THROAT = Paint(rgb("#480618")), Paint(rgb("#0c0206"))
# From the spine to the tip: x, the leading and trailing edges' z, the thickness and the rise.
ROUNDED = (
    (0, -0.2, 0.3, 0.092, 0),
    (0.12, -0.21, 0.23, 0.066, 0),
    (0.25, -0.17, 0.13, 0.034, 0.014),
    (0.39, -0.1, 0.085, 0.018, 0.018),
    (0.52, -0.005, 0.095, 0.009, 0.004),
    (0.63, 0.14, 0.142, 0.001, -0.02),
)
HOOKED = (
    (0, -0.2, 0.3, 0.092, 0),
    (0.12, -0.2, 0.24, 0.066, 0),
    (0.25, -0.13, 0.15, 0.034, 0.014),
    (0.39, -0.125, 0.08, 0.018, 0.018),
    (0.52, -0.18, -0.06, 0.009, 0.004),
    (0.6, -0.32, -0.318, 0.001, -0.02),
)
# From the nape to the lips, and back inside to the throat: z, half width and half height.
HEAD = (
    (-0.02, 0.1, 0.07),
    (-0.17, 0.132, 0.072),
    (-0.28, 0.12, 0.06),
    (-0.325, 0.108, 0.054),
    (-0.318, 0.096, 0.044),
    (-0.27, 0.084, 0.036),
    (-0.215, 0.0, 0.0),
)


def flap(point: Point) -> Sway:
    """A wave that runs out along the wing, and back along the body."""
    x, _, z = point
    return Sway((0, 0.015 + 0.66 * x * x, 0), rate=5.0, phase=-abs(x) * 2.4 - z * 2)


def _whip(point: Point) -> Sway:
    return Sway((0.1 * (point[2] - 0.3), 0.16 * (point[2] - 0.3), 0), 5.0, -point[2] * 5)


def _flapping(paint: Paint, translucency: float = 0.0) -> Paint:
    return replace(paint, sway=flap, translucency=translucency)


def flat_wings(builder: MeshBuilder, span: float, height: float, sweep: float) -> None:
    nose, tail = (0, height + 0.07, -0.36), (0, height + 0.07, 0.24)
    front, back = (span * 0.55, height, -0.2), (span * 0.5, height, 0.12)
    inner, tip = [nose, tail, back, front], [front, back, (span, height, sweep)]
    for part, paint in ((inner, MAIN), (tip, ORNAMENT)):
        for wing in (part, livery.flipped(part)):
            builder.sheet(wing, livery.swaying(paint, flap))


def ray(lod: Lod, side: int) -> Mesh:
    """A manta. The Court's wings sweep back, and the Tide's hook forward."""
    builder = Sculptor(lod)
    half = np.array(HOOKED if side == TIDE else ROUNDED)
    span = np.vstack([half[:0:-1] * (-1, 1, 1, 1, 1), half])
    _wings(builder, spline(span, 4 if builder.is_portrait else 1))
    _head(builder, _flapping(GLOW if side == TIDE else AMBER))
    whip = [(0, LEVEL + 0.01, 0.24 + 0.2 * n, *[0.02 / (1 + 2 * n)] * 2) for n in range(4)]
    builder.limb(whip, livery.swaying(DARK, _whip), 3)
    if builder.is_portrait:
        _face(builder, JET if side == TIDE else BRONZE)
        _gills(builder, spline(half, 8), GLOW if side == TIDE else GULLET)
        back = [(0, LEVEL + 0.05, 0.14), (0, LEVEL, 0.27)]
        builder.fin(back, [(0, LEVEL + 0.1, 0.25), (0, LEVEL + 0.05, 0.27)], _flapping(DARK))
    return builder.build()


def _on_wing(sections: Floats, turns: Floats) -> Floats:
    """A turn of 0 is the leading edge, and the first half turn is over the back."""
    x, leading, trailing, thick, rise = sections.T[..., None]
    back = (1 - np.cos(turns)) / 2
    up = np.sin(turns) * (1.15 - 0.8 * back) * np.where(np.sin(turns) > 0, 1.1, 0.95)
    return np.dstack(
        [x + 0 * turns, LEVEL + rise + thick * up, leading + (trailing - leading) * back]
    )


def _wings(builder: Sculptor, sections: Floats) -> None:
    def coat(along: float, around: float) -> Paint:
        out = abs(2 * along - 1)
        if around == 0 and out > 0.25:
            return _flapping(ORNAMENT)
        if out > 0.86 and builder.is_portrait:
            return _flapping(ORNAMENT, 1.0)
        if 0.6 + 0.3 * out**3 < around < 1 - 0.3 * out**5:
            return _flapping(TRIM, 0.5 * out)
        shade = min(0.58 + 0.72 * out, 1.08) if builder.is_portrait else min(0.7 + 0.5 * out, 1)
        return _flapping(replace(MAIN, color=(shade, shade**2, shade**0.9), emissive=0.45), out)

    turns = np.linspace(0, math.tau, 24 if builder.is_portrait else 6, endpoint=False)
    builder.surface(_on_wing(sections, turns), coat, closed=True)


def _head(builder: Sculptor, iris: Paint) -> None:
    """A gaping mouth between two curled lobes, with an eye behind each."""

    def coat(along: float, around: float) -> Paint:
        if along > 0.68:
            return _flapping(GULLET if along < 0.8 else THROAT)
        return _flapping(TRIM if along > 0.52 or 0.52 < around < 0.98 else BROW)

    rings = spline(HEAD, 3) if builder.is_portrait else np.array(HEAD)[[0, 1, 3, 4, 6]]
    turns = np.linspace(0, math.tau, 20 if builder.is_portrait else 6, endpoint=False)
    across, up = (np.sign(each) * abs(each) ** 0.75 for each in (-np.cos(turns), np.sin(turns)))
    z, wide, tall = rings.T[..., None]
    jaw = np.minimum(up, 0) * np.clip(-z - 0.17, 0, 1) * tall / 0.054  # it drops, and is set back
    points = wide * across, LEVEL + tall * up * 0.85 + 0.24 * jaw, z - 0.2 * jaw
    builder.surface(np.dstack(points), coat, closed=True)
    for x in (-1, 1):
        lobe = (
            (x * 0.108, LEVEL, -0.25, 0.022, 0.036),
            (x * 0.134, LEVEL - 0.016, -0.34, 0.013, 0.03),
            (x * 0.136, LEVEL - 0.046, -0.405, 0.009, 0.021),
            (x * 0.1, LEVEL - 0.075, -0.455, 0.001, 0.002),
        )
        inner = 0.5 if x > 0 else 0.0

        def lined(_: float, around: float, inner: float = inner) -> Paint:
            return _flapping(TRIM if math.cos((around - inner) * math.tau) > 0.5 else MAIN)

        builder.limb(lobe, lined)
        builder.ball(
            (x * 0.11, LEVEL + 0.042, -0.282),
            (0.03, 0.024, 0.036),
            iris,
            7 if builder.is_portrait else 4,
        )


def _face(builder: Sculptor, metal: Paint) -> None:
    """Pupils, teeth, frowning brows and a metal spine."""
    metal = _flapping(metal)
    for z, size in (-0.14, 1.0), (-0.05, 0.8), (0.04, 0.6), (0.12, 0.4):  # plates down its spine
        y = LEVEL + 0.085 - 0.5 * max(z + 0.05, 0) ** 1.5
        plate = (
            (0, y - 0.01, z - 0.02, 0.026 * size, 0.04 * size),
            (0, y + 0.05 * size, z + 0.06, 0, 0),
        )
        builder.limb(plate, metal, 3)
    for x in (-1, 1):
        builder.ball(
            (x * 0.128, LEVEL + 0.043, -0.302), (0.0115, 0.018, 0.0115), _flapping(BLACK), 7
        )
        brow = (
            (x * 0.04, LEVEL + 0.044, -0.332, 0.002, 0.002),
            (x * 0.086, LEVEL + 0.056, -0.304, 0.024, 0.014),
            (x * 0.108, LEVEL + 0.07, -0.24, 0.026, 0.016),
            (x * 0.15, LEVEL + 0.095, -0.14, 0.001, 0.001),
        )
        builder.limb(brow, lambda along, _: _flapping(HORN if along > 0.8 else BROW))
    for x in np.linspace(-0.078, 0.078, 7).tolist():
        bow = 2.2 * x * x
        for y, z, length in (0.04 - bow, -0.32, -0.02), (-0.066 + 2 * bow, -0.296, 0.018):
            tooth = (x, LEVEL + y, z, 0.009, 0.005), (x, LEVEL + y + length, z - 0.004, 0, 0)
            builder.limb(tooth, _flapping(replace(STEEL, emissive=0.9)), 3)


def _gills(builder: Sculptor, half: Floats, paint: Paint) -> None:
    """Five slits on each side of the belly."""
    for slit in range(5):
        sections, along = half[3 : 10 - slit // 2], np.linspace(-1, 1, 7 - slit // 2)[:, None]
        turns = -1.08 - 0.135 * slit - 0.06 * (1 - along**2) * np.array([0.3, 1])
        grid = _on_wing(sections, turns) - (0, 0.004, 0)
        builder.surface(grid[:, ::-1], _flapping(paint))
        builder.surface(grid * (-1, 1, 1), _flapping(paint))
