"""The map: biomes and islands, decided by the seed alone."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tidegrid.core.arrays import Bools, Bytes, Floats, Points, Records
from tidegrid.core.checks import whole_number
from tidegrid.core.grid import Grid
from tidegrid.core.noise_field import noise_field
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.biomes import generate_biomes

TILE_SIZE = 18
DEFAULT_SEED = "far sea"
DEFAULT_TILES = 28
MIN_TILES = 8
MAX_TILES = 512

ISLAND_THRESHOLDS = (0.56, -0.1, -0.2, 0.4)  # by biome
ISLAND_NOISE_TILES = 1.3
# At these limits two diagonal neighbours still leave a channel wider than the boat.
ISLAND_HALF_SIDES = (3.6, 5.5)
ISLAND_OFF_CENTRE = 0.7
ISLAND_TURN = 0.5  # radians either way
ISLAND = np.dtype([("tile", "<i4"), ("centre", "<c16"), ("half_side", "<f8"), ("facing", "<c16")])


@dataclass(frozen=True, eq=False)
class World:
    """A generated map. Every array is indexed by tile number. An island is a rotated square."""

    seed: str
    grid: Grid
    biomes: Bytes
    has_island: Bools
    island_centres: Points
    island_half_sides: Floats
    island_facings: Points  # unit length

    @cached_property
    def islands(self) -> Records:
        """One record for each island, as files hold them."""
        tiles = self.has_island.nonzero()[0]
        islands = np.zeros(len(tiles), ISLAND)
        islands["tile"], islands["half_side"] = tiles, self.island_half_sides[tiles]
        islands["centre"] = self.island_centres[tiles]
        islands["facing"] = self.island_facings[tiles]
        return islands

    @cached_property
    def near_island(self) -> Bools:
        """For the block of 2×2 tiles whose north-west tile is given: does it hold an island?"""
        return np.logical_or.reduce([np.roll(self.has_island, -shift) for shift in self.block])

    @cached_property
    def block(self) -> tuple[int, int, int, int]:
        """What to add to a tile's number to get the 2×2 block that it begins."""
        return 0, 1, self.grid.tiles, self.grid.tiles + 1


def generate_world(seed: str = DEFAULT_SEED, tiles: int = DEFAULT_TILES) -> World:
    grid = Grid(whole_number("size", tiles, MIN_TILES, MAX_TILES), TILE_SIZE)
    biomes = generate_biomes(seed, grid.tiles)
    shapes = stream(seed, "island shapes")
    islands = np.zeros(grid.tiles**2, ISLAND)
    east, south = shapes.uniform(-ISLAND_OFF_CENTRE, ISLAND_OFF_CENTRE, (2, len(islands)))
    islands["tile"] = np.arange(len(islands))
    islands["centre"] = grid.centres + east + 1j * south
    islands["half_side"] = shapes.uniform(*ISLAND_HALF_SIDES, len(islands))
    islands["facing"] = np.exp(1j * shapes.uniform(-ISLAND_TURN, ISLAND_TURN, len(islands)))
    return world_of(seed, grid, biomes, islands[_place_islands(seed, grid, biomes)])


def world_of(seed: str, grid: Grid, biomes: Bytes, islands: Records) -> World:
    count, tiles = len(biomes), islands["tile"]
    has_island, half_sides = np.zeros(count, bool), np.full(count, np.mean(ISLAND_HALF_SIDES))
    centres, facings = grid.centres.copy(), np.ones(count, complex)
    has_island[tiles], half_sides[tiles] = True, islands["half_side"]
    centres[tiles], facings[tiles] = islands["centre"], islands["facing"]
    return World(seed, grid, biomes, has_island, centres, half_sides, facings)


def _place_islands(seed: str, grid: Grid, biomes: Bytes) -> Bools:
    """Which tiles have an island. None share a side or touch the rim, so there is a way round."""
    height = noise_field(seed, "islands", grid.tiles, ISLAND_NOISE_TILES)
    rise = height - np.take(ISLAND_THRESHOLDS, biomes).reshape(height.shape)
    inner = rise[1:-1, 1:-1]
    neighbours = [rise[:-2, 1:-1], rise[2:, 1:-1], rise[1:-1, :-2], rise[1:-1, 2:]]
    peaks = np.pad((inner > 0) & (inner > np.max(neighbours, axis=0)), 1).ravel()
    at_start = np.maximum(abs(grid.centres.real), abs(grid.centres.imag)) <= TILE_SIZE
    return peaks & ~at_start
