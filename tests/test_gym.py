import copy
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tests.helpers import distance_to_land
from tidegrid.games.sail.sim import senses
from tidegrid.games.sail.sim.trial import Trial
from tidegrid.games.sail.sim.world import generate_world

NAME = "tidegrid.gym:Tidegrid-v0"
AHEAD = np.array([1, 0.1, 1], np.float32)


@pytest.mark.parametrize("render_mode", [None, "rgb_array"])
def test_check_env_passes_without_a_warning(render_mode):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, render_mode=render_mode).unwrapped)


def test_the_rewards_count_the_tiles_and_the_last_one_ends_the_episode():
    environment = gymnasium.make(NAME, size=8, frame_skip=20, max_episode_steps=20_000)
    environment.reset(seed=1)
    dice, total, terminated = np.random.default_rng(0), 0, False
    while not terminated:
        _, reward, terminated, truncated, info = environment.step([1, dice.uniform(-1, 1), 1])
        total += reward
        assert total == info["explored_tiles"] and not truncated
    assert total == 64


def test_the_native_vector_environment_matches_a_single_one_across_resets():
    single = gymnasium.make_vec(NAME, 1, vectorization_mode="sync", max_episode_steps=40)
    native = gymnasium.make_vec(NAME, 1, max_episode_steps=40)
    assert type(native).__name__ == "TidegridVectorEnv"
    np.testing.assert_array_equal(single.reset(seed=3)[0], native.reset(seed=3)[0])
    for action in np.random.default_rng(0).uniform(-1, 1, (130, 1, 3)):
        np.testing.assert_equal(single.step(action), native.step(action))


def test_boats_do_not_disturb_each_other_and_stay_in_the_space():
    few, many = (gymnasium.make_vec(NAME, count, size=10) for count in (3, 300))
    few.reset(seed=5)
    many.reset(seed=5)
    for actions in np.random.default_rng(0).uniform(-0.5, 2, (150, 300, 3)):
        seen = many.step(actions)[0]
        assert seen in many.observation_space
        np.testing.assert_allclose(few.step(actions[:3])[0], seen[:3], atol=1e-4)


def test_a_mask_resets_some_boats_and_a_list_seeds_each():
    boats, single = gymnasium.make_vec(NAME, 2), gymnasium.make(NAME)
    np.testing.assert_array_equal(boats.reset(seed=[4, 9])[0][1], single.reset(seed=9)[0])
    before = boats.step([AHEAD, AHEAD])[0]
    after = boats.reset(options={"reset_mask": np.array([True, False])})[0]
    assert after[0, 4] == 0 and (after[1] == before[1]).all()


def test_a_copy_goes_its_own_way_and_still_draws():
    environment = gymnasium.make(NAME, render_mode="rgb_array", render_size=(160, 90))
    environment.reset(seed=0)
    frame, twin = environment.render(), copy.deepcopy(environment)
    environment.step(AHEAD)
    assert (twin.render() == frame).all()


def test_ranges_and_the_chart_agree_with_plain_geometry():
    world = generate_world("7", 12)
    trial = Trial(world, 30, frame_skip=40)
    trial.restart(np.arange(30), np.random.default_rng(2))
    for _ in range(3):
        trial.act(np.tile(AHEAD, (30, 1)))
    fleet, along = trial.fleet, np.linspace(0, senses.SIGHT, 1000)
    for boat, seen in enumerate(trial.observe()):
        for ray, reading in enumerate(seen[senses.RANGES]):
            bearing = np.radians(fleet.heading[boat] + 30 * ray)
            points = fleet.position[boat] + along * (np.sin(bearing) - 1j * np.cos(bearing))
            off_map = np.maximum(abs(points.real), abs(points.imag)) > 108
            ends = along[(distance_to_land(world, points) == 0) | off_map]
            assert reading == pytest.approx(
                ends.min(initial=senses.SIGHT) / senses.SIGHT, abs=0.002
            )
        column, row = world.grid.column_row(fleet.position[boat])
        unexplored = np.pad(~fleet.explored[boat].reshape(12, 12), 2)
        assert (
            seen[senses.UNEXPLORED] == unexplored[row : row + 5, column : column + 5].ravel()
        ).all()


def test_frames_show_each_boat_s_own_sea():
    environment = gymnasium.make_vec(NAME, 2, render_mode="rgb_array", render_size=(320, 180))
    environment.reset(seed=0)
    first, second = environment.render()
    assert (first.shape, first.dtype) == ((180, 320, 3), np.uint8)
    assert abs(first.astype(int) - second).mean() > 5


def test_it_is_always_a_clear_noon():
    environment = gymnasium.make(NAME, render_mode="rgb_array", frame_skip=600).unwrapped
    environment.reset(seed=0)
    environment.step([1, 0, 0])
    shown = environment._sea.view.environment
    assert (shown.hour, shown.weather) == (12, "clear")


@pytest.mark.parametrize("action", [[np.nan, 0, 0], [1, 0], [[1, 0, 0]] * 2])
def test_a_bad_action_is_refused(action):
    environment = gymnasium.make(NAME).unwrapped
    environment.reset()
    with pytest.raises(ValueError, match="throttle, steer, boost"):
        environment.step(action)
