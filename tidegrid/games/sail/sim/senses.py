"""What a learning agent sees from each boat, as one row of numbers."""

import math

import numpy as np

from tidegrid.core.arrays import Floats, Ints, Points
from tidegrid.games.sail.sim.fleet import BOOSTED_SPEED, Fleet
from tidegrid.games.sail.sim.world import TILE_SIZE, World

RAYS = 12
SIGHT = 1.5 * TILE_SIZE  # how far a ray reaches
REACH = 2  # tiles either way, in the block round the boat
BLOCK = 2 * REACH + 1
BOAT, RANGES, UNEXPLORED = slice(0, 8), slice(8, 8 + RAYS), slice(8 + RAYS, 8 + RAYS + BLOCK**2)
WIDTH = UNEXPLORED.stop

_ANGLES = np.arange(RAYS)[:, None] * (math.tau / RAYS)
RAY_COS, RAY_SIN = np.cos(_ANGLES).astype(np.float32), np.sin(_ANGLES).astype(np.float32)
ROWS, COLUMNS = np.mgrid[-REACH : REACH + 1, -REACH : REACH + 1].reshape(2, -1)


class Senses:
    """Computes observations: each boat's state, its ray casts, and the unexplored tiles near it."""

    def __init__(self, world: World) -> None:
        self._world, side = world, world.grid.tiles
        self._shifts = ROWS * side + COLUMNS
        lines = np.arange(side)[:, None]
        self._row_on_map = (lines + ROWS >= 0) & (lines + ROWS < side)
        self._column_on_map = (lines + COLUMNS >= 0) & (lines + COLUMNS < side)
        self._island_radii = world.island_half_sides * math.sqrt(2)

    def observe(self, fleet: Fleet) -> Floats:
        grid = self._world.grid
        tiles = grid.tiles_at(fleet.position)
        rows, columns = np.divmod(tiles, grid.tiles)
        block = tiles[:, None] + self._shifts
        on_map = self._row_on_map.take(rows, axis=0) & self._column_on_map.take(columns, axis=0)
        own_map = np.arange(len(tiles))[:, None] * grid.tiles**2
        heading = np.radians(fleet.heading).astype(np.float32)
        east, north = np.sin(heading), np.cos(heading)
        in_tile = (fleet.position - grid.centres[tiles]) / (TILE_SIZE / 2)

        seen = np.empty((len(tiles), WIDTH), np.float32)
        seen[:, BOAT] = np.transpose(
            [
                *(fleet.position.real / grid.half_extent, fleet.position.imag / grid.half_extent),
                *(east, north, fleet.speed / BOOSTED_SPEED, in_tile.real, in_tile.imag),
                fleet.explored_count / grid.tiles**2,
            ]
        )
        ranges = self._rim_ranges(fleet, east, north)
        islands = self._world.has_island.take(block, mode="clip") & on_map
        pairs = islands.ravel().nonzero()[0]
        self._shorten_to_islands(ranges, fleet, east - 1j * north, block, pairs)
        seen[:, RANGES] = ranges.T / SIGHT
        seen[:, UNEXPLORED] = on_map > fleet.explored.take(block + own_map, mode="clip")
        return seen

    def _rim_ranges(self, fleet: Fleet, east: Floats, north: Floats) -> Floats:
        """The distance to the rim along each ray, up to SIGHT, as [ray, boat]."""
        at, half = fleet.position.astype(np.complex64), np.float32(self._world.grid.half_extent)
        ranges = np.full((RAYS, len(at)), SIGHT, np.float32)
        near = (np.maximum(abs(at.real), abs(at.imag)) > half - SIGHT).nonzero()[0]
        _, leaves = _through_square(at.real[near], at.imag[near], east[near], -north[near], half)
        ranges[:, near] = np.minimum(leaves, SIGHT)
        return ranges

    def _shorten_to_islands(
        self, ranges: Floats, fleet: Fleet, forward: Points, block: Ints, pairs: Ints
    ) -> None:
        """Cuts each ray at the first island. `pairs` are the places in `block` that hold one."""
        world = self._world
        boats, tiles = pairs // BLOCK**2, block.take(pairs)
        offsets = fleet.position[boats] - world.island_centres[tiles]
        reach = SIGHT + self._island_radii[tiles]
        near = (offsets.real**2 + offsets.imag**2 < reach**2).nonzero()[0]
        boats, tiles = boats[near], tiles[near]
        unturn = world.island_facings[tiles].conj()
        at, along = ((z * unturn).astype(np.complex64) for z in (offsets[near], forward[boats]))
        half = world.island_half_sides[tiles].astype(np.float32)
        enters, leaves = _through_square(at.real, at.imag, along.real, along.imag, half)
        hits = ((enters <= leaves) & (leaves > 0)).ravel().nonzero()[0]
        rays, hitters = np.divmod(hits, max(len(boats), 1))
        places = rays * ranges.shape[1] + boats[hitters]
        np.minimum.at(ranges.ravel(), places, np.maximum(enters.take(hits), 0))


def _through_square(
    x: Floats, z: Floats, along_x: Floats, along_z: Floats, half: Floats | np.float32
) -> tuple[Floats, Floats]:
    """Where each ray from (x, z) enters and leaves a square about the origin: the slab method."""
    tiny = np.float32(1e-20)  # in place of a ray that runs exactly along a side
    per_x = 1 / (RAY_COS * along_x - RAY_SIN * along_z + tiny)
    per_z = 1 / (RAY_SIN * along_x + RAY_COS * along_z + tiny)
    middle_x, half_x = -x * per_x, half * abs(per_x)
    middle_z, half_z = -z * per_z, half * abs(per_z)
    enters = np.maximum(middle_x - half_x, middle_z - half_z)
    leaves = np.minimum(middle_x + half_x, middle_z + half_z)
    return enters, leaves
