"""Which landmarks a seed gives, and where."""

from itertools import combinations

import numpy as np
import pytest

from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.view.land.landmarks import KINDS, Landmarks

BY_NAME = {kind.name: (biome, kind) for biome, kinds in enumerate(KINDS) for kind in kinds}


def all_of(world):
    return Landmarks(world).within(0j, world.grid.half_extent)


def test_each_kind_has_its_own_name_and_a_line_that_fits_the_panel():
    assert len(BY_NAME) == sum(map(len, KINDS)) >= 12
    assert all(0 < len(kind.description) <= 45 for _, kind in BY_NAME.values())


@pytest.mark.parametrize("seed", ["far sea", *"abcdefgh"])
def test_a_map_has_nearly_every_kind_once_in_its_biome_and_well_spread(seed):
    world = generate_world(seed)
    found = all_of(world)
    assert len({each.name for each in found}) == len(found) >= len(BY_NAME) - 2
    for each in found:
        biome, kind = BY_NAME[each.name]
        assert world.biomes[each.tiles[0]] == biome
        assert world.has_island[list(each.tiles)].sum() == kind.islands
    assert min(abs(a.centre - b.centre) for a, b in combinations(found, 2)) > 36
    centres = np.array([each.centre for each in found])
    assert np.median(abs(world.grid.centres[:, None] - centres).min(axis=1)) < 70


def test_the_default_voyage_opens_on_the_lighthouse():
    world = generate_world()
    assert Landmarks(world).near(world.grid.nearest_tile(0j)).name == "Lighthouse"


@pytest.mark.parametrize("size", [8, 28, 61])
def test_near_gives_the_nearest_within_two_tiles_or_none(size):
    world = generate_world("near", size)
    found, landmarks = all_of(world), Landmarks(world)
    assert found
    for tile in reversed(range(size**2)):
        at = world.grid.centres[tile]
        nearest = min(found, key=lambda each: abs(each.centre - at))
        assert landmarks.near(tile) == (nearest if abs(nearest.centre - at) <= 41.4 else None)


def test_a_large_map_has_them_everywhere_and_no_two_share_an_island():
    world = generate_world("wide", 140)
    tiles = [tile for each in all_of(world) for tile in each.tiles]
    assert len(set(tiles)) == len(tiles)
    for corner in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
        assert len(Landmarks(world).within(corner * 1000, 250)) >= 5
