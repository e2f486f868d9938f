"""Builds flat-shaded models from boxes, cones and single faces. A model faces −z."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Ints, Records
from tidegrid.render.color import Rgb

Point = tuple[float, float, float]

VERTEX = np.dtype(
    [
        ("position", "f4", 3),
        ("normal", "f4", 3),
        ("color", "f4", 3),
        ("material", "f4"),
        ("glow", "f4"),
        ("sway", "f4", 3),
        ("rhythm", "f4", 2),
    ]
)


class Sway(NamedTuple):
    """A vertex swings by `reach` times sin(rate × time + phase)."""

    reach: Point = (0.0, 0.0, 0.0)
    rate: float = 0.0
    phase: float = 0.0


@dataclass(frozen=True)
class Paint:
    color: Rgb
    material: int = 0  # a layer of the scene's material texture
    glow: float = 0.0  # 1 ignores light and shadow; whatever is over 1 pulses at the sway's rate
    foot: float = 1.0  # brightness at the bottom of a solid, to seat it on the ground
    sway: Callable[[Point], Sway] = lambda point: Sway()


class Mesh(NamedTuple):
    vertices: Records
    indices: Ints


class MeshBuilder:
    def __init__(self) -> None:
        self._vertices: list[tuple[object, ...]] = []
        self._indices: list[int] = []

    def build(self) -> Mesh:
        """Highest triangles first: seen from above, they hide the rest before it is shaded."""
        vertices = np.array(self._vertices, VERTEX)
        triangles = np.array(self._indices, np.int32).reshape(-1, 3)
        heights = vertices["position"][triangles, 1].sum(axis=1)
        return Mesh(vertices, triangles[np.argsort(-heights, kind="stable")].ravel())

    def face(self, corners: Sequence[Point], paint: Paint, shades: Sequence[float] = ()) -> None:
        """A convex polygon, its corners anticlockwise as seen from outside."""
        first, normal = len(self._vertices), _normal(corners)
        for corner, shade in zip(corners, shades or [1.0] * len(corners), strict=True):
            color = [channel * shade for channel in paint.color]
            reach, *rhythm = paint.sway(corner)
            self._vertices.append(
                (corner, normal, color, paint.material, paint.glow, reach, rhythm)
            )
        for index in range(first + 1, first + len(corners) - 1):
            self._indices += [first, index, index + 1]

    def sheet(self, corners: Sequence[Point], paint: Paint) -> None:
        """A face that shows from both sides."""
        self.face(corners, paint)
        self.face(corners[::-1], paint)

    def wall(self, lower: Sequence[Point], upper: Sequence[Point], paint: Paint) -> None:
        """Joins two rings, each anticlockwise as seen from above."""
        for index in range(len(lower)):
            corners = [lower[index - 1], lower[index], upper[index], upper[index - 1]]
            self.face(corners, paint, (paint.foot, paint.foot, 1.0, 1.0))

    def solid(self, lower: Sequence[Point], upper: Sequence[Point], paint: Paint) -> None:
        """A wall with a lid. There is no underside: the cameras always look down."""
        self.wall(lower, upper, paint)
        self.face(upper, paint)

    def box(
        self, foot: Point, size: Point, paint: Paint, taper: float = 1.0, lean: complex = 0j
    ) -> None:
        """Stands on `foot`. Its top is scaled by `taper` and moved by `lean`, as x + zj."""
        (x, y, z), (width, height, depth) = foot, size
        top = (x + lean.real, y + height, z + lean.imag)
        self.solid(
            rectangle(foot, width, depth), rectangle(top, width * taper, depth * taper), paint
        )

    def lathe(
        self,
        foot: Point,
        profile: Sequence[tuple[float, float]],
        sides: int,
        *paints: Paint,
        lying: bool = False,
    ) -> None:
        """Turns a profile of radii and heights about a vertical axis. The paints make stripes.

        `lying` tips it forward, so that it runs along −z.
        """
        rings = [ring(height, [radius] * sides) for radius, height in profile]
        if lying:
            rings = [[(x, z, -y) for x, y, z in each] for each in rings]
        rings = [[(x + foot[0], y + foot[1], z + foot[2]) for x, y, z in each] for each in rings]
        for lower, upper in pairwise(rings):
            for side in range(sides):
                corners = dict.fromkeys(
                    [lower[side - 1], lower[side], upper[side], upper[side - 1]]
                )
                self.face(list(corners), paints[side % len(paints)])

    def rod(self, start: Point, end: Point, radius: float, paint: Paint) -> None:
        """Three-sided, and open at its ends."""
        way = np.subtract(end, start)
        aside = np.cross(way, (0.3, 0.1, 0.9))
        across = np.array([aside, np.cross(way, aside)])
        across *= radius / np.linalg.norm(across, axis=1, keepdims=True)
        rim = np.array([(1, 0), (-0.5, 0.87), (-0.5, -0.87)]) @ across
        lower, upper = ([(x, y, z) for x, y, z in (rim + at).tolist()] for at in (start, end))
        self.wall(lower, upper, paint)


def rectangle(centre: Point, width: float, depth: float) -> list[Point]:
    x, y, z = centre
    signs = ((-1, -1), (-1, 1), (1, 1), (1, -1))
    return [(x + east * width / 2, y, z + south * depth / 2) for east, south in signs]


def ring(height: float, radii: Sequence[float]) -> list[Point]:
    """One corner for each radius, evenly spaced round the y axis: the rim of a cone or cylinder."""
    angles = [math.tau * index / len(radii) for index in range(len(radii))]
    return [(r * math.sin(a), height, r * math.cos(a)) for r, a in zip(radii, angles, strict=True)]


def _normal(corners: Sequence[Point]) -> Point:
    """Newell's method, which also suits faces that are slightly bent or have a repeated corner."""
    x = y = z = 0.0
    for (ax, ay, az), (bx, by, bz) in zip(corners, [*corners[1:], corners[0]], strict=True):
        x += (ay - by) * (az + bz)
        y += (az - bz) * (ax + bx)
        z += (ax - bx) * (ay + by)
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length
