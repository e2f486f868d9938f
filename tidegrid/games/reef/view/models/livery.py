"""The paints and shapes that the creatures share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from tidegrid.render import MeshBuilder, Paint, Point, Sway, rgb

# A detail of 1 to 4 takes that color of its side's livery. A rare one's ornament is its tier's.
MAIN = Paint((1, 1, 1), detail=1, emissive=0.25, base_shade=0.8)
DARK = Paint((0.62, 0.56, 0.62), detail=1, base_shade=0.8)
TRIM = Paint((1, 1, 1), detail=2, emissive=0.25)
GLOW = Paint((1, 1, 1), detail=3, emissive=1.0)
ORNAMENT = Paint((1, 1, 1), detail=4, emissive=0.85)
METAL = 5  # a detail that keeps its own color, and mirrors the water
STEEL = Paint(rgb("#f4fbff"), emissive=0.7)
BRASS = Paint(rgb("#ffc04c"), METAL, emissive=0.75)
JET = Paint(rgb("#342c84"), METAL, emissive=0.25)
NACRE = Paint(rgb("#8c84d0"), METAL, emissive=0.1)
BLACK = Paint(rgb("#1a0c1e"))

Joint = tuple[Point, float, float]  # a place on a spine, and the half width and half depth there


def swaying(paint: Paint, sway: Callable[[Point], Sway]) -> Paint:
    return replace(paint, sway=sway)


def flipped(points: list[Point]) -> list[Point]:
    return [(-x, y, z) for x, y, z in reversed(points)]


def pair(builder: MeshBuilder, points: list[Point], paint: Paint) -> None:
    """A thin part, and its mirror image."""
    builder.sheet(points, paint)
    builder.sheet(flipped(points), paint)


def tube(
    builder: MeshBuilder, spine: Sequence[Joint], paints: Sequence[Paint], sides: int = 0
) -> None:
    """A closed body along a spine that bends only up and down. It has a side for each paint.

    The first side is the one that would be uppermost if the spine ran towards +z.
    Given a number of `sides`, the paints make bands along it instead.
    """
    places = np.array([place for place, _, _ in spine])
    ways, count, rings = np.gradient(places, axis=0), sides or len(paints), []
    for place, way, (_, wide, deep) in zip(places, ways, spine, strict=True):
        up = np.array([0, way[2], -way[1]]) / math.hypot(way[1], way[2])
        turns = ((side - 0.5) * math.tau / count for side in range(count))
        corners = (place + up * deep * math.cos(t) - (wide * math.sin(t), 0, 0) for t in turns)
        rings.append([(x, y, z) for x, y, z in np.array(list(corners)).tolist()])
    for band, (first, second) in enumerate(pairwise(rings)):
        for side in range(count):
            after, paint = (side + 1) % count, paints[(band if sides else side) % len(paints)]
            builder.face([first[side], first[after], second[after], second[side]], paint)
    builder.face(rings[0][::-1], paints[0])
    builder.face(rings[-1], paints[0])
