"""Finds the tiles that a camera can see, at a cost that does not depend on the map's size."""

import numpy as np

from tidegrid.core.arrays import Bools, Ints
from tidegrid.core.grid import Grid
from tidegrid.render.camera import Camera

# Clip space keeps w ± x and w ± y positive: these pick the four side planes out of a matrix.
SIDE_PLANES = np.array([[1, -1, 0, 0], [0, 0, 1, -1], [0, 0, 0, 0], [1, 1, 1, 1]], float)


class TileCuller:
    """Tests a box round each tile within `sight` of the focus against the view frustum."""

    def __init__(
        self, grid: Grid, sight: float, heights: tuple[float, float], overhang: float
    ) -> None:
        self._grid = grid
        self._sight = sight
        self._middle = sum(heights) / 2
        half_side = grid.tile_size / 2 + overhang
        self._half_box = np.array([half_side, heights[1] - self._middle, half_side, 0])
        self._home = (-1, -1)
        self._seen = b""
        self.tiles: Ints = np.zeros(0, int)

    def update(self, camera: Camera, focus: complex) -> bool:
        """Sets `tiles`, and says whether they changed."""
        if (home := self._grid.column_row(focus)) != self._home:
            self._move_to(home)
        planes = (camera.view_projection @ SIDE_PLANES).T
        slack = abs(planes) @ self._half_box
        visible: Bools = (planes @ self._boxes > -slack[:, None]).all(axis=0)
        if (seen := visible.tobytes()) == self._seen:
            return False
        self._seen, self.tiles = seen, self._candidates[visible]
        return True

    def _move_to(self, home: tuple[int, int]) -> None:
        grid = self._grid
        centre = grid.centres.item(home[1] * grid.tiles + home[0])
        # The focus may be anywhere on its tile, and any corner of another may be in sight.
        radius = self._sight + grid.tile_size * 2**0.5
        tiles = grid.around(centre, int(self._sight / grid.tile_size) + 1)
        self._candidates = tiles[abs(grid.centres[tiles] - centre) < radius]
        centres = grid.centres[self._candidates]
        ones = np.ones(len(centres))
        self._boxes = np.array([centres.real, ones * self._middle, centres.imag, ones])
        self._home, self._seen = home, b""
