"""The rim's meshes. They hold only corners, which its vertex shaders stretch into place."""

from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.render import Mesh, MeshBuilder, Paint

CORNER = np.dtype([("corner", "f4", 3)])


class Face(IntEnum):
    """The part of a fall that a corner is on."""

    ARC = 0
    POOL = 1
    WALL_TOP = 2
    WALL_FOOT = 3


def column() -> Mesh:
    """From -1 to 1 across, and from 0 to 1 high."""
    builder = MeshBuilder()
    builder.box((0, 0, 0), (2, 1, 2), Paint("white"))
    return builder.build()


def fall(segments: int) -> Mesh:
    """A corner is -1 or 1 across, how far along, and a `Face`.

    Along, the shelf runs from -1 to 0, the arc on to 1, and the pool on to 2.
    """
    arc = [-1, *np.linspace(0, 1, segments + 1)]
    strips = (
        (arc, (-1, Face.ARC), (1, Face.ARC)),
        ((1, 1.47, 2), (-1, Face.POOL), (1, Face.POOL)),
        ((*arc, 2), (-1, Face.WALL_FOOT), (-1, Face.WALL_TOP)),
        ((*arc, 2), (1, Face.WALL_TOP), (1, Face.WALL_FOOT)),
    )
    return _grids(*([[(x, at, face) for x, face in pair] for at in rows] for rows, *pair in strips))


def floor_grid(cells: int) -> Mesh:
    """From -1 to 1 in x and y."""
    steps = np.linspace(-1, 1, cells + 1)
    return _grids(np.dstack([*np.meshgrid(steps, steps[::-1]), np.zeros((cells + 1, cells + 1))]))


def _grids(*grids: ArrayLike) -> Mesh:
    """From corners as [row, column], with rows running away and columns to the right."""
    corners, triangles, count = [], [], 0
    for grid in grids:
        points = np.array(grid, "f4")
        rows, columns, _ = points.shape
        firsts = count + np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
        triangles.append(firsts + np.array([0, 1, columns + 1, 0, columns + 1, columns]))
        corners.append(points.view(CORNER).ravel())
        count += rows * columns
    return Mesh(np.concatenate(corners), np.concatenate(triangles))
