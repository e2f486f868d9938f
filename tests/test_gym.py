import copy
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import AddRenderObservation

from tests.helpers import distance_to_land
from tidegrid import Voyage
from tidegrid.games.sail.sim import senses
from tidegrid.games.sail.sim.trial import Trial
from tidegrid.games.sail.sim.world import generate_world

NAME = "tidegrid.gym:Tidegrid-v0"
AHEAD = np.array([1, 0.1, 1], np.float32)


@pytest.mark.parametrize(
    "options", [{}, {"render_mode": "rgb_array"}, {"observation": "pixels", "size": 8}]
)
def test_check_env_passes_without_a_warning(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, **options).unwrapped)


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
    shown = environment._sea.spectator.view.environment
    assert (shown.hour, shown.weather) == (12, "clear")


@pytest.mark.parametrize("action", [[np.nan, 0, 0], [1, 0], [[1, 0, 0]] * 2])
def test_a_bad_action_is_refused(action):
    environment = gymnasium.make(NAME).unwrapped
    environment.reset()
    with pytest.raises(ValueError, match="throttle, steer, boost"):
        environment.step(action)


def frames_of_an_episode(environment, seed):
    environment.reset(seed=seed)
    frames = [environment.render()]
    for _ in range(12):
        environment.step(AHEAD)
        frames.append(environment.render())
    return np.array(frames)


def test_the_same_seed_and_actions_give_the_same_frames_whatever_came_before():
    options = {"render_mode": "rgb_array", "render_size": (160, 120), "size": 12, "frame_skip": 25}
    fresh, used = (gymnasium.make(NAME, **options) for _ in range(2))
    frames_of_an_episode(used, 5)
    wanted = frames_of_an_episode(fresh, 1)
    for _ in range(2):
        np.testing.assert_array_equal(frames_of_an_episode(used, 1), wanted)


def test_a_reset_can_change_the_map():
    changed, other = gymnasium.make(NAME), gymnasium.make(NAME, world="7")
    seen, _ = changed.reset(seed=2, options={"world": 7})
    np.testing.assert_array_equal(seen, other.reset(seed=2)[0])
    with pytest.raises(ValueError, match="unknown option 'map'"):
        changed.reset(options={"map": "8"})
    changed.reset()
    assert changed.unwrapped.world == "7"


def test_with_no_world_each_episode_has_a_map_that_follows_from_the_seed():
    runs = []
    for _ in range(2):
        boats = gymnasium.make_vec(NAME, 2, world=None, size=8, max_episode_steps=3)
        boats.reset(seed=4)
        boats.step([AHEAD] * 2)
        boats.reset(options={"reset_mask": np.array([True, False])})  # the other now ends first
        runs.append([boats.step([AHEAD] * 2) and boats.world for _ in range(7)])
    assert runs[0] == runs[1] and len(set(runs[0])) == 3
    with pytest.raises(ValueError, match="share a map"):
        boats.reset(options={"world": "1", "reset_mask": np.array([True, False])})


def test_pixels_show_each_boat_what_the_game_would():
    boats = gymnasium.make_vec(NAME, 300, observation="pixels", render_size=(96, 64), size=12)
    seen, _ = boats.reset(seed=0)
    assert seen in boats.observation_space and seen.shape == (300, 64, 96, 3)
    fleet, voyage, shown = boats._sea.trial.fleet, Voyage(size=12), []
    inland = np.flatnonzero(abs(fleet.position) < 50)
    for boat in (chosen := [*inland[:2], *inland[-2:]]):  # the last are in a second batch
        at = fleet.position[boat]
        voyage.set_game_state({"x": at.real, "z": at.imag, "heading": fleet.heading[boat]})
        shown.append(voyage.render((384, 256), "fast", hud=False, hour=12).reduce(4))
    errors = abs(seen[chosen][:, None] - np.array(shown, int)).mean(axis=(2, 3, 4))
    assert errors.diagonal().max() < 0.7 * errors[~np.eye(4, dtype=bool)].min()


def test_pixels_show_speed_and_what_has_been_explored():
    environment = gymnasium.make(NAME, observation="pixels", size=8).unwrapped
    at_rest, _ = environment.reset(seed=1)
    sea = environment._sea
    sea.trial.fleet.speed[:] = 20
    wake = (sea.observe()[0] != at_rest).any(axis=-1).nonzero()
    assert len(wake[0]) > 15 and wake[0].min() > 38 and abs(wake[1].mean() - 31.5) < 1
    sea.trial.fleet.speed[:], sea.trial.fleet.explored[:] = 0, True
    assert sea.observe()[0].mean() > 1.1 * at_rest.mean()


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"observation": "rgb"}, '"state" or "pixels"'),
        ({"observation": "pixels", "size": 200}, "128"),
    ],
)
def test_a_bad_observation_is_refused(options, says):
    with pytest.raises(ValueError, match=says):
        gymnasium.make(NAME, **options)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_workers_render_under_the_default_start_method():
    options = {"render_mode": "rgb_array", "render_size": (64, 64), "size": 8}
    boats = gymnasium.make_vec(NAME, 2, "async", wrappers=[AddRenderObservation], **options)
    single = AddRenderObservation(gymnasium.make(NAME, **options))
    boats.reset(seed=[3, 4])
    single.reset(seed=4)
    np.testing.assert_array_equal(boats.step([AHEAD] * 2)[0][1], single.step(AHEAD)[0])
    boats.close()
