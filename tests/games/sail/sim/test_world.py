import hashlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.shore import afloat
from tidegrid.games.sail.sim.world import generate_world

seeds = st.text(max_size=12)


def test_a_seed_gives_the_same_map_on_every_machine():
    world = generate_world("7")
    digest = hashlib.sha256(world.biomes.tobytes() + world.has_island.tobytes()).hexdigest()
    assert digest[:16] == "9b020c12590890b6"
    assert (generate_world("8").biomes != world.biomes).any()


@pytest.mark.parametrize("seed", ["", " ", "../x", "\udcff", "海" * 5000])
def test_any_text_is_a_seed(seed):
    assert np.array_equal(generate_world(seed).biomes, generate_world(seed).biomes)


@given(seeds)
def test_every_biome_has_its_share_and_the_ocean_the_most(seed):
    counts = np.bincount(generate_world(seed).biomes, minlength=4)
    assert counts.min() >= 0.08 * 784
    assert counts.argmax() == Biome.OCEAN


@given(seeds)
def test_biomes_form_regions(seed):
    biomes = generate_world(seed).biomes.reshape(28, 28)
    assert (biomes[1:] == biomes[:-1]).mean() > 0.72  # speckle gives about 0.3


@given(seeds, st.integers(8, 40))
def test_the_start_is_clear_and_the_boat_fits_on_every_tile(seed, size):
    world = generate_world(seed, size)
    middle = slice(size // 2 - 1, size // 2 + 1)
    assert not world.has_island.reshape(size, size)[middle, middle].any()
    assert world.biomes.reshape(size, size)[size // 2, size // 2] == Biome.OCEAN
    tiles = world.has_island.nonzero()[0]
    corners = world.grid.centres[tiles] + 8.7 + 8.7j
    assert np.array_equal(world.grid.tiles_at(afloat(world, corners)), tiles)


def test_coral_and_mangrove_have_the_most_islands():
    world = generate_world("many", 120)
    density = np.bincount(world.biomes, world.has_island) / np.bincount(world.biomes)
    assert set(np.argsort(density)[2:]) == {Biome.CORAL, Biome.MANGROVE}
    assert density.min() > 0.03


@pytest.mark.parametrize("size", [7, 513, -1, 10**400, 28.5, "28", True, None])
def test_a_bad_size_is_refused(size):
    with pytest.raises(ValueError, match="size"):
        generate_world("7", size)
