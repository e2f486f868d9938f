"""Solids that the models share, beyond those of `MeshBuilder`. Lengths are in tiles."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from tidegrid.render import MeshBuilder, Paint, Point, Sway

SIDES = (1, -1)


def around(count: int, radius: float, first: float = 0.0) -> Iterator[tuple[float, float]]:
    """The x and z of points on a circle. `first` is a fraction of the step between them."""
    for n in range(count):
        turn = math.tau * (n + first) / count
        yield radius * math.sin(turn), radius * math.cos(turn)


def bobbing(paint: Paint, reach: float = 0.025, rate: float = 1.6) -> Paint:
    return replace(paint, sway=lambda _: Sway((0, reach, 0), rate))


def horn(
    builder: MeshBuilder,
    path: Sequence[Point],
    radii: Sequence[float],
    *paints: Paint,
    sides: int = 4,
) -> None:
    """A tube that bends along a path. The paints take turns along it."""
    points = np.array(path, float)
    ways = np.gradient(points, axis=0)
    rings, aside = [], np.array([1.0, 0.01, 0.02])
    if abs(ways[0][0]) > 0.8 * np.linalg.norm(ways[0]):
        aside = np.array([0.02, 0.01, 1.0])
    for point, way, radius in zip(points, ways, radii, strict=True):
        way = way / np.linalg.norm(way)
        aside = aside - way * aside.dot(way)
        aside /= np.linalg.norm(aside)
        ahead = np.cross(aside, way)
        corners = (point + aside * x + ahead * z for x, z in around(sides, radius))
        rings.append([(x, y, z) for x, y, z in (each.tolist() for each in corners)])
    for n, (lower, upper) in enumerate(pairwise(rings)):
        for side in range(sides):
            face = dict.fromkeys([lower[side - 1], lower[side], upper[side], upper[side - 1]])
            builder.face(list(face), paints[n % len(paints)])


def spike(builder: MeshBuilder, foot: Point, tip: Point, radius: float, paint: Paint) -> None:
    horn(builder, (foot, tip), (radius, 0), paint, sides=3)


def ball(
    builder: MeshBuilder, centre: Point, radius: float, *paints: Paint, sides: int = 6
) -> None:
    profile = ((0, -1), (0.87, -0.45), (0.87, 0.45), (0, 1))
    builder.lathe(centre, [(r * radius, y * radius) for r, y in profile], sides, *paints)


def gem(builder: MeshBuilder, foot: Point, radius: float, height: float, paint: Paint) -> None:
    builder.lathe(foot, ((0, 0), (radius, height * 0.4), (0, height)), 4, paint)


def halo(builder: MeshBuilder, paint: Paint) -> None:
    """A level ring with rays, which hangs over a blessed gun."""
    points = list(around(10, 0.3))
    for (x, z), (next_x, next_z) in zip(points, points[1:] + points[:1], strict=True):
        builder.rod((x, 0, z), (next_x, 0, next_z), 0.04, bobbing(paint))
    for x, z in points[::2]:
        spike(builder, (x, 0, z), (1.6 * x, 0.16, 1.6 * z), 0.04, bobbing(paint))


def prism(
    builder: MeshBuilder, foot: Point, radius: float, height: float, paint: Paint, lid: Paint
) -> None:
    """A column with six sides, as basalt has."""
    x, y, z = foot
    lower, upper = (
        [(x + east, level, z + south) for east, south in around(6, radius)]
        for level in (y, y + height)
    )
    builder.wall(lower, upper, paint)
    builder.face(upper, lid)


def gable(builder: MeshBuilder, foot: Point, size: Point, roof: Paint, ends: Paint) -> None:
    (x, y, z), (width, height, depth) = foot, size
    west, east, north, south = x - width / 2, x + width / 2, z - depth / 2, z + depth / 2
    top = y + height
    builder.face([(west, y, north), (west, y, south), (x, top, south), (x, top, north)], roof)
    builder.face([(east, y, south), (east, y, north), (x, top, north), (x, top, south)], roof)
    builder.face([(west, y, south), (east, y, south), (x, top, south)], ends)
    builder.face([(east, y, north), (west, y, north), (x, top, north)], ends)


def pennant(builder: MeshBuilder, top: Point, length: float, paint: Paint) -> None:
    x, y, z = top
    flying = Paint(
        paint.color, emissive=0.6, sway=lambda p: Sway((0, 0.1 * (p[0] - x), 0.4 * (p[0] - x)), 6.0)
    )
    builder.sheet([(x, y, z), (x, y - length * 0.5, z + 0.04), (x + length, y - 0.08, z)], flying)


def fan(builder: MeshBuilder, hinge: Point, rim: Sequence[Point], *paints: Paint) -> None:
    """Ribs that spread from a hinge, as a scallop's or a fin's do."""
    for n, (one, other) in enumerate(pairwise(rim)):
        builder.sheet([hinge, one, other], paints[n % len(paints)])


def coals(builder: MeshBuilder, height: float, glow: Paint, coal: Paint) -> None:
    """A bed of embers, which shows in the cracks between lumps."""
    builder.lathe((0, height, 0), ((0.58, 0), (0, 0.1)), 7, glow)
    for n in range(9):
        out, turn = 0.16 * math.sqrt(n + 0.2), n * 2.4
        foot = out * math.sin(turn), height + 0.03, out * math.cos(turn)
        builder.lathe(foot, ((0.15, 0), (0, 0.28 - 0.02 * n)), 4 + n % 2, coal)


def fallen_blocks(builder: MeshBuilder, count: int, *paints: Paint) -> None:
    """Masonry that lies round the foot of a Great Temple."""
    for n, (x, z) in enumerate(around(count, 1.0, 0.3)):
        out, size = 1.0 + n * 0.618 % 1 * 0.4, 0.13 + n * 0.37 % 1 * 0.14
        foot, lean = (x * out, -0.14, z * out), complex(z, -x) * size * 0.4
        builder.box(foot, (size * 1.3, 0.14 + size, size), paints[n % len(paints)], 0.6, lean)


def rubble(builder: MeshBuilder, heap: Paint, *blocks: Paint) -> None:
    """What is left of a Great Temple: a heap, strewn with blocks that get smaller further out."""
    builder.lathe((0, 0, 0), ((1.0, -0.26), (0.8, 0.1), (0.4, 0.36), (0, 0.46)), 7, heap)
    for n in range(34):
        out, turn, luck = 0.2 * math.sqrt(n + 0.5), n * 2.4, n * 0.618 % 1
        x, y, z = out * math.sin(turn), 0.5 - 0.52 * out, out * math.cos(turn)
        size = (0.2 - 0.08 * out) * (0.7 + 0.6 * luck)
        way = size * np.array([math.sin(n * 1.7), 1.3 * luck - 0.2, math.cos(n * 1.7)])
        ends = [
            (x + way[0] * part, y + way[1] * part, z + way[2] * part) for part in (-1.1, -1, 1, 1.1)
        ]
        horn(builder, ends, (0, size, size * 0.85, 0), blocks[n % len(blocks)])
