import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import distance_to_land
from tidegrid.games.sail.sim.fleet import HULL_RADIUS, Helm, launch
from tidegrid.games.sail.sim.state import apply_patch, read_state
from tidegrid.games.sail.sim.step import step
from tidegrid.games.sail.sim.world import generate_world

WORLD = generate_world()
numbers = st.floats(allow_nan=False, allow_infinity=False) | st.floats(-260, 260)


def patched(*patches):
    fleet = launch(WORLD)
    for patch in patches:
        apply_patch(WORLD, fleet, patch)
    return fleet


def test_the_first_state():
    assert json.dumps(read_state(WORLD, launch(WORLD))) == (
        '{"x": 0.0, "z": 0.0, "heading": 0.0, "speed": 0.0, "tile": [14, 14], '
        '"biome": "Vast Ocean", "explored_tiles": 0, '
        '"world": {"tiles": 28, "tile_size": 18, "size": 504}}'
    )


def test_a_state_handed_back_whole_changes_nothing():
    fleet = launch(WORLD)
    for _ in range(1200):
        step(WORLD, fleet, Helm(1, 0.13, True))
        state, explored = read_state(WORLD, fleet), fleet.explored.copy()
        apply_patch(WORLD, fleet, state)
        assert read_state(WORLD, fleet) == state
        assert np.array_equal(fleet.explored, explored)


@given(numbers, numbers, numbers, numbers)
def test_any_numbers_are_brought_into_range(x, z, heading, speed):
    fleet = patched({"x": x, "z": z, "heading": heading, "speed": speed})
    state = read_state(WORLD, fleet)
    assert max(abs(state["x"]), abs(state["z"])) < 252
    assert 0 <= state["heading"] < 360
    assert -6 <= state["speed"] <= 20
    assert distance_to_land(WORLD, fleet.position)[0] > HULL_RADIUS - 1e-6


def test_the_middle_of_any_island_is_moved_to_the_water_beside_it():
    for centre in WORLD.island_centres[WORLD.has_island]:
        fleet = patched({"x": centre.real, "z": centre.imag})
        assert distance_to_land(WORLD, fleet.position)[0] == pytest.approx(HULL_RADIUS)


def test_a_higher_count_adds_the_nearest_tiles_and_a_lower_drops_the_farthest():
    here = {"x": 9, "z": 9}
    assert patched({"explored_tiles": 1}).explored[0].nonzero()[0].tolist() == [14 * 28 + 14]
    fleet = patched({"x": -243, "z": -243, "explored_tiles": 3}, {**here, "explored_tiles": 12})
    block = WORLD.grid.around(9 + 9j, 1).tolist()
    assert fleet.explored[0].nonzero()[0].tolist() == [0, 1, 28, *block]
    apply_patch(WORLD, fleet, {"explored_tiles": 9})
    assert fleet.explored[0].nonzero()[0].tolist() == block


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("gold", 1),
        ("x", "1"),
        ("x", None),
        ("x", 10**400),
        ("z", float("nan")),
        ("heading", float("inf")),
        ("speed", True),
        ("speed", [1]),
        ("explored_tiles", -1),
        ("explored_tiles", 785),
        ("explored_tiles", 2.5),
    ],
)
def test_a_bad_patch_names_its_key_and_changes_nothing(key, value):
    fleet = launch(WORLD)
    with pytest.raises(ValueError, match=key):
        apply_patch(WORLD, fleet, {"x": 5, "heading": 5, "explored_tiles": 5, key: value})
    assert read_state(WORLD, fleet) == read_state(WORLD, launch(WORLD))
