"""The rim's meshes. They hold only corners, which its vertex shaders stretch into place."""

from enum import IntEnum
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.render import Mesh, MeshBuilder, Paint

CORNER = np.dtype([("corner", "f4", 4)])


class Face(IntEnum):
    """The part of a step that a corner is on."""

    TREAD = 0
    RISER = 1
    WALL = 2


def column() -> Mesh:
    """From -1 to 1 across, and from 0 to 1 high."""
    builder = MeshBuilder()
    builder.box((0, 0, 0), (2, 1, 2), Paint("white"))
    return builder.build()


def fall(lanes: int, steps: int) -> Mesh:
    """Flights of steps, side by side. Each ends in a pool, which is a step with no riser.

    A corner is -1 or 1 across, 0 or 1 along, a `Face`, and the number of its step among them all.
    A step has only one wall: its shader puts that on the side of the eye.
    """
    return _grids(
        *(
            [[(x, along, face, step * lanes + lane) for x in (-1, 1)] for along in (0, 1)]
            for step, lane, face in product(range(steps + 1), range(lanes), Face)
            if step < steps or face != Face.RISER
        )
    )


def floor_grid(cells: int) -> Mesh:
    """From -1 to 1 in x and y."""
    steps = np.linspace(-1, 1, cells + 1)
    return _grids(
        np.dstack([*np.meshgrid(steps, steps[::-1]), np.zeros((cells + 1, cells + 1, 2))])
    )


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
