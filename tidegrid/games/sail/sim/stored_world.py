"""The map as saves and recordings hold it, so that they outlive changes to the generator."""

from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from tidegrid.core.archive import Archive
from tidegrid.core.grid import Grid
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.world import ISLAND, MAX_TILES, MIN_TILES, TILE_SIZE, World, world_of


class Sea(Struct, frozen=True):
    """What tells one voyage from another."""

    seed: str
    tiles: Annotated[int, Meta(ge=MIN_TILES, le=MAX_TILES)]


def world_arrays(world: World) -> dict[str, NDArray[Any]]:
    return {"biomes": world.biomes, "islands": world.islands}


def stored_world(archive: Archive) -> World:
    sea = archive.facts(Sea)
    grid = Grid(sea.tiles, TILE_SIZE)
    biomes = archive.array("biomes", np.uint8, sea.tiles**2)
    islands = archive.array("islands", ISLAND)
    if biomes.max() >= len(Biome):
        raise ValueError("it has an unknown biome")
    rows, columns = np.divmod(islands["tile"], sea.tiles)
    inland = (np.minimum(rows, columns) > 0) & (np.maximum(rows, columns) < sea.tiles - 1)
    if not inland.all() or (abs(islands["centre"] - grid.centres[islands["tile"]]) > 2).any():
        raise ValueError("an island is out of place")
    half_sides, facings = islands["half_side"], islands["facing"]
    if ((half_sides < 1) | (half_sides > TILE_SIZE / 2) | (abs(abs(facings) - 1) > 1e-6)).any():
        raise ValueError("an island is out of shape")
    return world_of(sea.seed, grid, biomes, islands)


def stored_explored(archive: Archive, world: World) -> NDArray[np.bool_]:
    tiles = len(world.biomes)
    return np.unpackbits(archive.array("explored", np.uint8, (tiles + 7) // 8), count=tiles) > 0
