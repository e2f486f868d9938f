"""The meshes of the islands' scenery. Each stands on y = 0."""

import cmath
import math
from dataclasses import replace
from itertools import pairwise

from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, rgb, ring

WHITE = (1.0, 1.0, 1.0)
BARK = Paint(rgb("#a26c3d"), Detail.WOOD, base_shade=0.75)
VENT_HEIGHT = 6.4


def block() -> Mesh:
    """A unit cube for ground, boulders and shrubs. Each instance gives it color and material."""
    builder = MeshBuilder()
    builder.box((0, 0, 0), (1, 1, 1), Paint(WHITE, base_shade=0.7))
    return builder.build()


def palm() -> Mesh:
    builder = MeshBuilder()
    for level, (x, next_x) in enumerate(pairwise((0.0, 0.15, 0.6, 1.4))):
        width = 0.85 - level * 0.08
        builder.box((x, level * 2.0, 0), (width, 2.0, width), BARK, taper=1.2, lean=next_x - x)
    crown = complex(1.4, 0)
    builder.box((crown.real, 5.9, 0), (1.1, 0.75, 1.1), Paint(rgb("#6b4a26")))

    def wave(point: Point) -> Sway:
        out = complex(point[0], point[2]) - crown
        return Sway((0.04 * abs(out), 0.02 * abs(out) ** 2, 0), rate=1.7, phase=out.real * 0.4)

    light = Paint(rgb("#58c23f"), Detail.LEAF, translucency=0.3, sway=wave)
    dark = replace(light, color=rgb("#2f9a3c"))
    for quarter in range(4):
        along = cmath.rect(1, quarter * math.tau / 4 + 0.6)

        def at(out: float, side: float, height: float, along: complex = along) -> Point:
            point = crown + along * complex(out, side)
            return point.real, height, point.imag

        root, ridge, tip = at(0.2, 0, 6.4), at(2.3, 0, 7.3), at(5.3, 0, 5.7)
        for side, paint in ((1.15, light), (-1.15, dark)):
            builder.sheet([root, at(2.2, side, 6.75), ridge], paint)
            builder.sheet([ridge, at(2.2, side, 6.75), tip], paint)
    return builder.build()


def coral_head() -> Mesh:
    """A stem that forks into blocky fingers. It is white, so that each instance can tint it."""
    builder = MeshBuilder()
    paint = Paint(WHITE, Detail.CORAL, translucency=0.5, base_shade=0.75)
    builder.box((0, 0, 0), (1.15, 3.1, 1.15), paint)
    builder.box((0.05, 0.7, 0), (3.0, 0.75, 0.8), replace(paint, base_shade=0.8))
    builder.box((-1.2, 1.45, 0), (0.8, 1.0, 0.8), replace(paint, base_shade=0.9))
    builder.box((1.25, 1.45, 0), (0.8, 0.6, 0.8), replace(paint, base_shade=0.9))
    builder.box((0, 0, 0.95), (0.8, 1.7, 0.8), paint)
    return builder.build()


def mangrove() -> Mesh:
    builder = MeshBuilder()
    bark = replace(BARK, color=rgb("#8a5a35"))
    builder.box((0, 1.1, 0), (0.8, 3.3, 0.8), bark)
    for third in range(3):
        foot = cmath.rect(1.25, third * math.tau / 3)
        builder.box((foot.real, -0.9, foot.imag), (0.45, 2.5, 0.45), bark, lean=-foot * 0.85)

    def rustle(point: Point) -> Sway:
        return Sway((0.05 * (point[1] - 3), 0, 0.03 * (point[1] - 3)), rate=1.3)

    leaves = Paint(rgb("#4aa344"), Detail.LEAF, base_shade=0.62, sway=rustle)
    builder.box((0, 4.1, 0), (3.1, 2.1, 3.1), leaves)
    builder.box(
        (0.2, 6.2, -0.2), (1.8, 0.8, 1.8), replace(leaves, color=rgb("#74c052"), base_shade=0.8)
    )
    return builder.build()


def volcano() -> Mesh:
    builder = MeshBuilder()
    rock = Paint(rgb("#6b5a61"), Detail.ROCK, base_shade=0.72)
    lava = Paint(rgb("#ff8420"), Detail.LAVA, emissive=1.5, sway=lambda _: Sway(rate=2.2))
    foot = ring(0, (4.0, 3.7, 4.1, 3.8, 4.0, 3.6, 3.9))
    shoulder = ring(3.0, (2.5, 2.6, 2.4, 2.7, 2.4, 2.5, 2.6))
    lip, crater = ring(VENT_HEIGHT, [1.75] * 7), ring(VENT_HEIGHT, [1.35] * 7)
    pool = ring(VENT_HEIGHT - 0.35, [1.25] * 7)
    builder.wall(foot, shoulder, rock)
    builder.wall(shoulder, lip, replace(rock, color=rgb("#80625e"), base_shade=0.85))
    builder.wall(lip, crater, replace(rock, color=rgb("#8a4630"), emissive=0.4))
    builder.wall(crater, pool, replace(lava, color=rgb("#e8501a")))
    builder.face(pool, lava)
    long, short = [(lip, 0.3), (shoulder, 0.13), (foot, 0.02)], [(lip, 0.2), (shoulder, 0.01)]
    for side, path in ((0, long), (2, long), (3, short), (5, long)):  # lava flows
        for upper, lower in pairwise(_across_side(rim, side, half) for rim, half in path):
            builder.face([*lower, *upper[::-1]], replace(lava, color=rgb("#f4641c")))
    return builder.build()


def _across_side(rim: list[Point], side: int, half_width: float) -> list[Point]:
    """Two points about the middle of one side of a ring, just proud of it."""
    (ax, y, az), (bx, _, bz) = rim[side - 1], rim[side]
    fractions = (0.5 - half_width, 0.5 + half_width)
    return [((ax + (bx - ax) * t) * 1.03, y + 0.02, (az + (bz - az) * t) * 1.03) for t in fractions]
