"""Meshes, and a builder of flat-shaded ones from boxes, cones and faces. A mesh faces −z."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Records
from tidegrid.render.color import Color, rgb

Point = tuple[float, float, float]

VERTEX = np.dtype(
    [
        ("position", "f4", 3),
        ("normal", "f4", 3),
        ("color", "f4", 3),
        ("detail", "f4"),
        ("emissive", "f4"),
        ("night_emissive", "f4"),
        ("translucency", "f4"),
        ("sway", "f4", 3),
        ("sway_wave", "f4", 2),  # radians a second, and phase
    ]
)


class Sway(NamedTuple):
    """The animation of a vertex: it swings by `reach` times sin(rate × time + phase)."""

    reach: Point = (0.0, 0.0, 0.0)
    rate: float = 0.0
    phase: float = 0.0


@dataclass(frozen=True)
class Paint:
    """The vertex attributes that a builder gives to a face."""

    color: Color
    detail: int = 0  # a `Detail`
    emissive: float = 0.0  # 1 ignores light and shadow; any more blooms, and pulses with the sway
    base_shade: float = 1.0  # brightness at the bottom of a solid, to seat it on the ground
    sway: Callable[[Point], Sway] = lambda point: Sway()
    night_emissive: float = 0.0  # added to `emissive` when the lamps are lit
    translucency: float = 0.0  # 1 is lit alike on every side, as thin cloth is


class Mesh:
    """Vertex records, and the indices of triangles that are anticlockwise from outside.

    The default material needs VERTEX records. Your own may have any fields.
    """

    def __init__(self, vertices: Records, indices: ArrayLike) -> None:
        self.vertices, self.indices = vertices, np.ravel(np.asarray(indices))
        if vertices.dtype.names is None or vertices.ndim != 1:
            raise ValueError("vertices must be a one-dimensional array with named fields")
        if not self.indices.size or self.indices.size % 3 or self.indices.dtype.kind not in "iu":
            raise ValueError("indices must be integers, three for each of one or more triangles")
        if self.indices.min() < 0 or self.indices.max() >= len(vertices):
            raise ValueError(f"indices must be from 0 to {len(vertices) - 1}")

    @classmethod
    def box(cls, size: Point = (1, 1, 1), color: Color = "white", detail: int = 0) -> "Mesh":
        """A box with its centre at the origin."""
        (width, height, depth), builder, paint = size, MeshBuilder(), Paint(color, detail)
        builder.box(foot := (0, -height / 2, 0), size, paint)
        builder.face(rectangle(foot, width, depth)[::-1], paint)
        return builder.build()

    @cached_property
    def radius(self) -> float:
        """Of the sphere about the origin that holds it."""
        return float(np.linalg.norm(self.vertices["position"], axis=1).max())


class MeshBuilder:
    """Collects faces and solids into one `Mesh`."""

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
        first, normal, albedo = len(self._vertices), _normal(corners), rgb(paint.color)
        surface = paint.detail, paint.emissive, paint.night_emissive, paint.translucency
        for corner, shade in zip(corners, shades or [1.0] * len(corners), strict=True):
            color = [channel * shade for channel in albedo]
            reach, *wave = paint.sway(corner)
            self._vertices.append((corner, normal, color, *surface, reach, wave))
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
            self.face(corners, paint, (paint.base_shade, paint.base_shade, 1.0, 1.0))

    def solid(self, lower: Sequence[Point], upper: Sequence[Point], paint: Paint) -> None:
        """A wall with a lid. It has no underside."""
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
        paints = paints or (Paint("white"),)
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
        rim = np.outer((1, -0.5, -0.5), across[0]) + np.outer((0, 0.87, -0.87), across[1])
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
    if not (length := math.hypot(x, y, z)) > 0:
        raise ValueError(f"a face must have some area: {corners}")
    return x / length, y / length, z / length
