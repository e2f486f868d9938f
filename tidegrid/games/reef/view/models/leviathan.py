"""The Leviathan's mesh, for a spacing of 1: an armoured sea reptile. It faces −z."""

from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.view.models import livery
from tidegrid.games.reef.view.models.livery import DARK, GLOW, MAIN, ORNAMENT, STEEL, TRIM
from tidegrid.games.reef.view.models.sculpt import Lod
from tidegrid.render import Mesh, MeshBuilder, Paint, Point, Sway, rgb

BODY = (
    ((0, 0.5, -0.42), 0.13, 0.12),
    ((0, 0.45, -0.26), 0.15, 0.15),
    ((0, 0.38, -0.04), 0.21, 0.19),
    ((0, 0.36, 0.24), 0.17, 0.16),
    ((0, 0.4, 0.52), 0.1, 0.11),
    ((0, 0.48, 0.8), 0.05, 0.07),
    ((0, 0.56, 1.04), 0.012, 0.025),
)
SKULL = (
    ((0, 0.55, -0.92), 0.045, 0.03),
    ((0, 0.57, -0.68), 0.11, 0.06),
    ((0, 0.55, -0.4), 0.17, 0.12),
)
JAW = (
    ((0, 0.33, -0.86), 0.04, 0.022),
    ((0, 0.38, -0.64), 0.095, 0.04),
    ((0, 0.44, -0.38), 0.14, 0.07),
)
EYE = Paint(rgb("#ffe45c"), emissive=1.0)
GULLET = Paint(rgb("#8c1230"), emissive=0.5)


def _swim(point: Point) -> Sway:
    return Sway((0.02 + 0.15 * max(point[2], 0), 0, 0), rate=2.2, phase=-point[2] * 3.6)


def _gape(point: Point) -> Sway:
    return Sway((0, 0.17 * (point[2] + 0.38), 0), rate=2.9)


def _row(point: Point) -> Sway:
    swim = _swim(point)
    return swim._replace(reach=(swim.reach[0], -0.3 * max(abs(point[0]) - 0.14, 0), 0))


def leviathan(_: Lod, side: int) -> Mesh:
    builder = MeshBuilder()
    back, flank, belly, spine, glow = (
        livery.swaying(paint, _swim) for paint in (DARK, MAIN, TRIM, ORNAMENT, GLOW)
    )
    livery.tube(builder, BODY, (back, flank, belly, belly, belly, flank))
    livery.tube(builder, SKULL, (DARK, MAIN, MAIN, GULLET, MAIN, MAIN))
    jaw = [livery.swaying(paint, _gape) for paint in (GULLET, MAIN, TRIM, TRIM, TRIM, MAIN)]
    livery.tube(builder, JAW, jaw)
    for x in (-1.0, 1.0):
        builder.box((x * 0.125, 0.565, -0.53), (0.07, 0.07, 0.12), EYE, taper=0.55, lean=0.025j)
        builder.box((x * 0.128, 0.565, -0.54), (0.074, 0.068, 0.022), livery.BLACK, taper=0.6)
    livery.pair(builder, [(0.07, 0.64, -0.48), (0.14, 0.6, -0.42), (0.24, 0.84, -0.2)], TRIM)
    flipper = livery.swaying(TRIM if side == TIDE else MAIN, _row)
    for z, span in ((-0.16, 0.56), (0.3, 0.38)):
        blade = [
            (0.14, 0.33, z),
            (0.14, 0.31, z + 0.17),
            (span, 0.2, z + 0.3),
            (span * 0.72, 0.26, z + 0.06),
        ]
        livery.pair(builder, blade, flipper)
    for (x, y, z), wide, deep in BODY[1:-1]:
        top, tall = y + deep * 0.85, deep * (1.9 if side == TIDE else 1.3)
        fin = [(0, top, z - 0.1), (0, top, z + 0.12), (0, top + tall, z + 0.17)]
        builder.sheet(fin, spine)
        x = wide * 0.8 + 0.012
        stripe = [
            (x + wide * 0.22, y + 0.01, z - 0.05),
            (x + wide * 0.2, y + 0.01, z + 0.03),
            (x - wide * 0.22, top, z + 0.03),
        ]
        livery.pair(builder, stripe, glow if side == TIDE else belly)
    builder.sheet([(0, 0.5, 0.88), (0, 0.57, 1.06), (0, 0.88, 1.2)], spine)
    builder.sheet([(0, 0.48, 0.88), (0, 0.55, 1.06), (0, 0.3, 1.14)], spine)
    for along in range(5):
        x, z = 0.04 + along * 0.02, -0.9 + along * 0.08
        fang = 0.1 if along % 2 == 0 else 0.06
        livery.pair(
            builder, [(x, 0.535, z), (x + 0.01, 0.535, z + 0.045), (x, 0.535 - fang, z)], STEEL
        )
        y, z = 0.345 + along * 0.017, z + 0.06
        lower = [(x - 0.008, y, z), (x, y + 0.01, z + 0.04), (x - 0.008, y + fang * 0.8, z)]
        livery.pair(builder, lower, livery.swaying(STEEL, _gape))
    return builder.build()
