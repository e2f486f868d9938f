"""Converts the map to and from its stored form, so that files outlive changes to the generator."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tidegrid.core.arrays import Bools
from tidegrid.core.grid import Grid
from tidegrid.games.sail.files import v1
from tidegrid.games.sail.sim.world import ISLAND, World, world_of


def map_arrays(world: World, explored: Bools) -> dict[str, NDArray[Any]]:
    return {
        "biomes": world.biomes,
        "islands": world.islands.astype(v1.ISLAND, copy=False),
        "explored": np.packbits(explored),
    }


def load_world(stored: v1.Map) -> World:
    grid = Grid(stored.sea.tiles, v1.TILE_SIZE)
    return world_of(stored.sea.seed, grid, stored.biomes, stored.islands.astype(ISLAND))


def load_explored(stored: v1.Map) -> Bools:
    return np.unpackbits(stored.explored, count=len(stored.biomes)) > 0
