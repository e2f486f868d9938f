"""A builder of smooth-shaded meshes, at the level of detail that it is given."""

import math
from collections.abc import Callable, Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Floats, Ints
from tidegrid.render import MeshBuilder, Paint, Point, rgb

# One paint, or one for each vertex by how far along and how far round it is, each from 0 to 1.
Coat = Paint | Callable[[float, float], Paint]
Knot = Sequence[float]  # x, y, z, half width and half depth


class Lod(IntEnum):
    """How much of a creature is modelled."""

    CLOSE = 1
    PORTRAIT = 2  # it fills much of the screen, and is lit per pixel


def spline(knots: ArrayLike, steps: int) -> Floats:
    """Catmull-Rom through rows of numbers, in so many steps from each to the next."""
    rows = np.asarray(knots, float)
    slopes = np.gradient(rows, axis=0)
    along = np.linspace(0, len(rows) - 1, (len(rows) - 1) * steps + 1)
    first = np.minimum(along.astype(int), len(rows) - 2)
    t = (along - first).reshape(-1, *[1] * (rows.ndim - 1))
    eased = rows[first] + (rows[first + 1] - rows[first]) * t * t * (3 - 2 * t)
    return eased + t * (1 - t) * (slopes[first] * (1 - t) - slopes[first + 1] * t)


def vertex_normals(points: Floats, triangles: Ints) -> Floats:
    """The mean of the triangles round each, weighted by their areas."""
    a, b, c = points[triangles.T]
    normals = np.full(points.shape, 1e-12)
    np.add.at(normals, triangles, np.cross(b - a, c - a)[:, None])
    return np.asarray(normals / np.linalg.norm(normals, axis=1, keepdims=True))


class Sculptor(MeshBuilder):
    """Adds curved surfaces, whose triangles share their vertices."""

    def __init__(self, lod: Lod) -> None:
        super().__init__()
        self.is_portrait = lod is Lod.PORTRAIT

    def surface(self, grid: Floats, coat: Coat, closed: bool = False) -> None:
        """Rows of points. Seen from outside with the rows running up, each runs to the right."""
        rows, columns, _ = grid.shape
        numbers = np.arange(rows * columns).reshape(rows, columns)
        if closed:
            numbers = np.hstack([numbers, numbers[:, :1]])
        quads = np.stack([numbers[:-1, :-1], numbers[:-1, 1:], numbers[1:, 1:], numbers[1:, :-1]])
        triangles = quads.reshape(4, -1).T[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
        points = grid.reshape(-1, 3)
        a, b, c = points[triangles.T]
        normals = vertex_normals(points, triangles)
        has_area = np.linalg.norm(np.cross(b - a, c - a), axis=1) > 1e-9
        self._indices += (triangles[has_area] + len(self._vertices)).ravel().tolist()
        for number, ((x, y, z), normal) in enumerate(zip(points.tolist(), normals, strict=True)):
            row, column = divmod(number, columns)
            place = row / (rows - 1), column / (columns if closed else columns - 1)
            paint = coat if isinstance(coat, Paint) else coat(*place)
            reach, *wave = paint.sway((x, y, z))
            finish = paint.detail, paint.emissive, paint.night_emissive, paint.translucency
            self._vertices.append(((x, y, z), normal, rgb(paint.color), *finish, reach, wave))

    def limb(
        self, knots: Sequence[Knot], coat: Coat, sides: int = 4, across: Point = (1, 0, 0)
    ) -> None:
        """A tube whose width lies along `across`. A portrait has more rings and more sides."""
        rings = spline(knots, 3 if self.is_portrait and len(knots) > 2 else 1)
        sides *= 2 if self.is_portrait else 1
        ways = np.gradient(rings[:, :3], axis=0)
        deep = np.cross(ways, across)
        deep /= np.linalg.norm(deep, axis=1, keepdims=True)
        wide = np.cross(deep, ways) / np.linalg.norm(ways, axis=1, keepdims=True)
        turns = np.linspace(0, math.tau, sides, endpoint=False)[:, None]
        wide, deep = (wide * abs(rings[:, 3:4]))[:, None], (deep * abs(rings[:, 4:]))[:, None]
        self.surface(rings[:, None, :3] + wide * np.cos(turns) + deep * np.sin(turns), coat, True)

    def ball(self, centre: Point, radii: Point, coat: Coat, sides: int = 4) -> None:
        """An ellipsoid, from the bottom up."""
        rows, sides = (sides + 4, 2 * sides + 2) if self.is_portrait else (3, sides)
        up = np.linspace(0, math.pi, rows)[:, None]
        turns = np.linspace(0, math.tau, sides, endpoint=False)
        axes = np.sin(up) * np.sin(turns), -np.cos(up) + 0 * turns, np.sin(up) * np.cos(turns)
        self.surface(np.dstack(axes) * radii + centre, coat, True)

    def fin(self, root: Sequence[Point], edge: Sequence[Point], coat: Coat) -> None:
        """A membrane that shows from both sides. In a portrait its rays make its edge ragged."""
        inner, outer = (spline(each, 4 if self.is_portrait else 1) for each in (root, edge))
        if self.is_portrait:
            outer[1::2] += (inner - outer)[1::2] * 0.16
            # Pleats, so that it catches the light.
            outer[1::2] += np.cross(outer[-1] - outer[0], (outer - inner).mean(axis=0)) * 0.3
        grid = np.array([inner, outer])
        self.surface(grid, coat)
        self.surface(grid[:, ::-1], coat)
