"""Finds the tiles that a camera can see, at a cost that does not depend on the map's size."""

import numpy as np

from tidegrid.core.arrays import Floats, Ints
from tidegrid.core.grid import Grid
from tidegrid.render.camera import Camera

SPARE = 5.0  # tiles this close to the view are kept too, so that the set changes seldom


class TileCuller:
    """Tests a box round each tile within `sight` of the focus against the view frustum."""

    def __init__(
        self, grid: Grid, sight: float, heights: tuple[float, float], overhang: float
    ) -> None:
        self._grid = grid
        self._sight = sight
        self._middle = sum(heights) / 2
        self._half_side, self._half_height = (
            grid.tile_size / 2 + overhang,
            heights[1] - self._middle,
        )
        self._bar: Floats = np.zeros(0)
        self._home = -1
        self.tiles: Ints = np.zeros(0, int)
        self.revision = 0  # rises when `tiles` changes

    def update(self, camera: Camera, focus: complex) -> None:
        """Makes sure that `tiles` holds all that can be seen."""
        moved = (home := self._grid.nearest_tile(focus)) != self._home
        if moved:
            self._move_to(home)
        planes = self._side_planes(camera)
        inside = planes[:, :4].dot(self._boxes)
        if not moved and not np.count_nonzero(np.minimum.reduce(inside) > self._bar):
            return
        kept = np.minimum.reduce(inside + planes[:, 4:]) > 0
        self.tiles = self._candidates[kept]
        self._bar = np.where(kept, np.inf, 0)  # only a tile that was left out can pass its bar
        self.revision += 1

    def _side_planes(self, camera: Camera) -> Floats:
        """Rows of a, b, c, d, each moved out by a tile's box, then the further move for SPARE."""
        matrix, planes = camera.view_projection, []
        # Clip space keeps w ± x and w ± y positive.
        for axis, sign in ((0, 1), (0, -1), (1, 1), (1, -1)):
            a, b, c, d = [matrix[row + 3] + sign * matrix[row + axis] for row in (0, 4, 8, 12)]
            level = abs(a) + abs(c)
            planes += [
                a,
                b,
                c,
                d + level * self._half_side + abs(b) * self._half_height,
                level * SPARE,
            ]
        return np.array(planes).reshape(4, 5)

    def _move_to(self, home: int) -> None:
        grid = self._grid
        centre = grid.centres.item(home)
        # The focus may be anywhere on its tile, and any corner of another may be in sight.
        radius = self._sight + grid.tile_size * 2**0.5
        tiles = grid.around(centre, int(self._sight / grid.tile_size) + 1)
        self._candidates = tiles[abs(grid.centres[tiles] - centre) < radius]
        centres = grid.centres[self._candidates]
        ones = np.ones(len(centres))
        self._boxes = np.array([centres.real, ones * self._middle, centres.imag, ones])
        self._home = home
