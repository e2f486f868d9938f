"""Distances to the islands and to the rim of the map."""

from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, Ints, Points
from tidegrid.games.sail.sim.fleet import HULL_RADIUS
from tidegrid.games.sail.sim.world import ISLAND_HALF_SIDES, World

CUSHION = 1.2  # water this close to an island pushes back
NEAR = max(ISLAND_HALF_SIDES) * 2**0.5 + HULL_RADIUS + CUSHION  # to an island's centre


class Shore(NamedTuple):
    """The nearest island to each point that has one close by."""

    which: Ints  # indices into the points
    gap: Floats  # open water between hull and island; negative when they overlap
    outward: Points  # unit vectors away from the island


def inside_rim(world: World, points: Points) -> Points:
    limit = world.grid.half_extent - HULL_RADIUS
    return np.minimum(np.maximum(points.view(float), -limit), limit).view(complex)


def nearest_shore(world: World, points: Points) -> Shore | None:
    """The nearest island to each point, among the four tiles that lie within half a tile of it."""
    grid = world.grid
    # Half a tile to the north-west lies the first of the four. Past the rim, tile numbers wrap
    # round to the opposite rim, which has no islands either.
    first = grid.tiles_at(points - (1 + 1j) * grid.tile_size / 2)
    which = world.near_island[first].nonzero()[0]
    if not len(which):
        return None
    tiles = (first[which, None] + world.block) % len(world.has_island)
    offsets, present = points[which, None] - world.island_centres[tiles], world.has_island[tiles]
    close = np.nonzero((present & (offsets.real**2 + offsets.imag**2 < NEAR**2)).any(axis=1))[0]
    if not len(close):
        return None
    which, tiles = which.take(close), tiles.take(close, axis=0)
    offsets, present = offsets.take(close, axis=0), present.take(close, axis=0)
    facing = world.island_facings[tiles]
    local = offsets / facing
    half_side = world.island_half_sides[tiles]
    past_x, past_z = abs(local.real) - half_side, abs(local.imag) - half_side
    # From inside the square, the way out is through the nearer side.
    deepest = np.minimum(np.maximum(past_x, past_z), 0)
    out_x = np.maximum(past_x, 0) + (past_x >= past_z) * 1e-12
    out_z = np.maximum(past_z, 0) + (past_x < past_z) * 1e-12
    away = np.copysign(out_x, local.real) + 1j * np.copysign(out_z, local.imag)
    length = abs(away)
    distance = np.where(present, length + deepest, np.inf)
    nearest = np.arange(len(which)), distance.argmin(axis=1)
    return Shore(which, distance[nearest] - HULL_RADIUS, (away / length * facing)[nearest])


def afloat(world: World, points: Points) -> Points:
    """The nearest places to `points` where a boat fits."""
    points = inside_rim(world, points)
    if shore := nearest_shore(world, points):
        overlap = np.where(shore.gap < -1e-9, -shore.gap, 0)
        points[shore.which] += shore.outward * overlap
    return points
