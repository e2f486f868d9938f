"""The records of the creatures that live on the tiles in view."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.life.blocks import RECORD, block_rows, flattened
from tidegrid.games.sail.view.life.habitats import Habitats
from tidegrid.games.sail.view.life.species import UNSTARTLED
from tidegrid.render import light_records

# How far the focus moves before the tiles are set again, and a creature strays from its tile.
SLACK = TILE_SIZE * 2**0.5 + 9.0
GLOW, GLOW_RADIUS = 0.85, 12.0  # any wider, and it would show before its tile does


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
            if not (creatures := habitats.creatures(tile, startled)):
                return b""
            rows = block_rows(creatures)
            return (rows if fine else flattened(rows)).tobytes()

        @lru_cache(maxsize=128)
        def glow(tile: int) -> bytes:
            blocks = np.frombuffer(packed(tile, UNSTARTLED), RECORD)
            middle, color = blocks["home"][:, :3].mean(axis=0), blocks["color"][0]
            return light_records(middle, GLOW_RADIUS, color * GLOW, flicker=0.35).tobytes()

        self._packed, self._glow = packed, glow

    def lights(self, tiles: Ints) -> bytes:
        """One for each inhabited tile, in the color of its creatures."""
        return b"".join(map(self._glow, self._habitats.inhabited(tiles).tolist()))

    def records(self, tiles: Ints, focus: complex, startled: Mapping[int, float]) -> bytes:
        """A startled bird flies far from its tile, and so is drawn wherever that is."""
        tiles = self._habitats.inhabited(tiles)
        shown = tiles[abs(self._centres[tiles] - focus) < self._reach].tolist()
        if startled:
            shown = sorted({*shown, *self._habitats.inhabited(np.array([*startled])).tolist()})
        return b"".join([self._packed(tile, startled.get(tile, UNSTARTLED)) for tile in shown])
