"""The few shapes that all scenery is put together from. Each is one unit in size, on y = 0."""

import cmath
import math
from dataclasses import replace
from enum import IntEnum
from functools import cache
from itertools import pairwise

from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, rgb, ring
from tidegrid.render.scene.mesh import rectangle

WHITE = Paint((1.0, 1.0, 1.0))


class Shape(IntEnum):
    """In the order that they are drawn, which is roughly from the top down."""

    FRONDS = 0
    SPIKE = 1
    DRUM = 2
    CONE = 3
    BLOCK = 4


@cache
def mesh_of(shape: Shape) -> Mesh:
    builder = MeshBuilder()
    (_fronds, _spike, _drum, _cone, _block)[shape](builder)
    return builder.build()


def _block(builder: MeshBuilder) -> None:
    builder.box((0, 0, 0), (1, 1, 1), WHITE)
    builder.face(rectangle((0, 0, 0), 1, 1)[::-1], WHITE)


def _spike(builder: MeshBuilder) -> None:
    """A pyramid, for roofs and crystals."""
    foot = rectangle((0, 0, 0), 1, 1)
    for side in range(4):
        builder.face([foot[side - 1], foot[side], (0, 1, 0)], WHITE)
    builder.face(foot[::-1], WHITE)


def _drum(builder: MeshBuilder) -> None:
    """Eight-sided, and a little narrower at the top."""
    foot = ring(0, [0.5] * 8)
    builder.solid(foot, ring(1, [0.44] * 8), WHITE)
    builder.face(foot[::-1], WHITE)


def _fronds(builder: MeshBuilder) -> None:
    """A palm's four leaves."""

    def flap(point: Point) -> Sway:
        return Sway((0, 0.1 * (point[0] ** 2 + point[2] ** 2), 0))

    light = Paint(rgb("#62cc44"), Detail.LEAF, sway=flap)
    dark = replace(light, color=rgb("#2f9a3c"))
    for quarter in range(4):
        along = cmath.rect(1, quarter * math.tau / 4)

        def at(out: float, side: float, height: float, along: complex = along) -> Point:
            point = along * complex(out, side)
            return point.real, height, point.imag

        root, ridge, tip = at(0.02, 0, 0), at(0.44, 0, 0.2), at(1, 0, -0.14)
        right, left = at(0.42, 0.22, 0.08), at(0.42, -0.22, 0.08)
        builder.face([ridge, root, right, tip], light)
        builder.face([ridge, tip, left, root], dark)
        builder.face([left, tip, right, root], dark)


def _cone(builder: MeshBuilder) -> None:
    """A volcano, with lava in its vent and down its sides."""
    rock = Paint(rgb("#75636b"), Detail.ROCK, base_shade=0.72)
    lava = Paint(rgb("#ff7018"), Detail.LAVA, emissive=1.35)
    foot = ring(0, (0.49, 0.45, 0.5, 0.46, 0.49, 0.44, 0.48))
    shoulder = ring(0.47, (0.305, 0.32, 0.29, 0.33, 0.29, 0.305, 0.32))
    lip, crater, pool = ring(1, [0.21] * 7), ring(1, [0.165] * 7), ring(0.96, [0.15] * 7)
    builder.wall(foot, shoulder, rock)
    builder.wall(shoulder, lip, replace(rock, color=rgb("#8c6c68"), base_shade=0.85))
    builder.wall(lip, crater, replace(rock, color=rgb("#b8401c"), emissive=0.4))
    builder.wall(crater, pool, replace(lava, color=rgb("#e8501a")))
    builder.face(pool, lava)
    builder.face(foot[::-1], rock)
    long, short = [(lip, 0.34), (shoulder, 0.16), (foot, 0.08)], [(lip, 0.26), (shoulder, 0.02)]
    for side, path in ((0, long), (2, long), (3, short), (5, long)):  # lava flows
        for upper, lower in pairwise(_across_side(rim, side, half) for rim, half in path):
            builder.face([*lower, *upper[::-1]], replace(lava, color=rgb("#ff480e")))


def _across_side(rim: list[Point], side: int, half_width: float) -> list[Point]:
    """Two points about the middle of one side of a ring, just proud of it."""
    (ax, y, az), (bx, _, bz) = rim[side - 1], rim[side]
    fractions = (0.5 - half_width, 0.5 + half_width)
    return [((ax + (bx - ax) * t) * 1.03, y, (az + (bz - az) * t) * 1.03) for t in fractions]
