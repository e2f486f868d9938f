"""The records of the creatures that live on the tiles in view."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.life.blocks import block_rows
from tidegrid.games.sail.view.life.habitats import Habitats
from tidegrid.games.sail.view.life.species import UNSTARTLED

# How far the focus moves before the tiles are set again, and a creature strays from its tile.
SLACK = TILE_SIZE * 2**0.5 + 9.0


def sight(fine: bool) -> float:
    """How far from the focus a creature has faded away."""
    return 200.0 if fine else 105.0


class Residents:
    """Builds the records of a tile when it comes into view, and keeps those of recent tiles."""

    def __init__(self, world: World, fine: bool, nocturnal: bool) -> None:
        self._centres, self._reach = world.grid.centres, sight(fine) + SLACK
        self._habitats = habitats = Habitats(world, fine, nocturnal)

        @lru_cache(maxsize=256)
        def packed(tile: int, startled: float) -> bytes:
            return block_rows(habitats.creatures(tile, startled)).tobytes()

        self._packed = packed

    def records(self, tiles: Ints, focus: complex, startled: Mapping[int, float]) -> bytes:
        """A startled bird flies far from its tile, and so is drawn wherever that is."""
        tiles = self._habitats.inhabited(tiles)
        shown = tiles[abs(self._centres[tiles] - focus) < self._reach].tolist()
        if startled:
            shown = sorted({*shown, *self._habitats.inhabited(np.array([*startled])).tolist()})
        return b"".join([self._packed(tile, startled.get(tile, UNSTARTLED)) for tile in shown])
