"""Frustum culling, of any boxes and of the tiles of a grid."""

import math

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Ints, Points
from tidegrid.core.grid import Grid
from tidegrid.render.scene.cameras.camera import Projection

TILE_MARGIN = 5.0  # tiles this close to the view are kept too, so that the set changes seldom


class Frustum:
    """The four side planes of a view."""

    def __init__(
        self, projection: Projection, half_height: float = 0.0, circles: bool = False
    ) -> None:
        """It is asked about boxes of `half_height`. With `circles`, a half side is a radius."""
        planes: list[float] = []
        for a, b, c, d in projection.side_planes:
            level = (math.hypot(a, c) if circles else abs(a) + abs(c)) + 1e-9
            planes += a / level, b / level, c / level, (d - abs(b) * half_height) / level
        self._planes = np.array(planes).reshape(4, 4)

    def distances(self, centres: Floats) -> Floats:
        """The half side that a box round each centre needs to reach the view; negative inside."""
        return np.maximum.reduce(self._planes.dot(centres))

    def sees(self, points: Points, half_side: float | Floats) -> Bools:
        """Which squares on the ground are in view."""
        return self.distances(homogeneous(points)) < half_side


def homogeneous(points: Points, height: float = 0.0) -> Floats:
    """Points on the ground as columns of x, y, z and 1."""
    columns = np.empty((4, len(points)))
    columns[0], columns[1], columns[2], columns[3] = points.real, height, points.imag, 1
    return columns


class TileCuller:
    """The visible tiles within `sight` of a focus, at a cost that does not grow with the grid.

    What stands on a tile must be below `height`, and overhang it by no more than `overhang`.
    """

    def __init__(self, grid: Grid, sight: float, height: float, overhang: float) -> None:
        self._grid, self._sight, self._half_height = grid, sight, height / 2
        self._half_side = grid.tile_size / 2 + overhang
        self._frontier: Floats = np.zeros((4, 0))
        self._home = -1
        self.tiles: Ints = np.zeros(0, int)
        self.revision = 0  # rises when `tiles` changes

    def update(self, projection: Projection, focus: complex) -> None:
        """Makes sure that `tiles` holds all that can be seen."""
        if moved := (home := self._grid.nearest_tile(focus)) != self._home:
            self._move_to(home)
        frustum = Frustum(projection, self._half_height)
        if moved or np.count_nonzero(frustum.distances(self._frontier) < self._half_side):
            gaps = frustum.distances(self._centres) - self._half_side - TILE_MARGIN
            self.tiles = self._candidates[gaps < 0]
            # The view holds the focus, so it cannot reach a further tile except across these.
            self._frontier = self._centres[
                :, (gaps >= 0) & (gaps < 2 * self._grid.tile_size)
            ].copy()
            self.revision += 1

    def _move_to(self, home: int) -> None:
        grid = self._grid
        centre = grid.centres.item(home)
        # The focus may be anywhere on its tile, and any corner of another may be in sight.
        radius = self._sight + grid.tile_size * 2**0.5
        tiles = grid.around(centre, int(self._sight / grid.tile_size) + 1)
        self._candidates = tiles[abs(grid.centres[tiles] - centre) < radius]
        self._centres = homogeneous(grid.centres[self._candidates], self._half_height)
        self._home = home
