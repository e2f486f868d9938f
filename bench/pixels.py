"""Times small pictures as a learner asks for them, beside ViZDoom's."""

import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import gymnasium
import numpy as np

from bench.gym import ACTION_SETS, STEPS_AN_ACTION_SET
from tidegrid import Voyage

PICTURES, STEP_SECONDS = 600, 0.05


def rate(step: Callable[[int], object], seconds: float) -> float:
    """Calls a second."""
    began, calls = time.perf_counter(), 0
    while (spent := time.perf_counter() - began) < seconds:
        step(calls)
        calls += 1
    return calls / spent


def observations_a_second(boats: int, side: int, seconds: float) -> float:
    environment = gymnasium.make_vec(
        "tidegrid.gym:Tidegrid-v0", boats, observation="pixels", render_size=(side, side)
    )
    environment.reset(seed=0)
    actions = np.random.default_rng(0).uniform((0, -1, -1), 1, (ACTION_SETS, boats, 3)).astype("f4")
    return boats * rate(
        lambda call: environment.step(actions[call // STEPS_AN_ACTION_SET % ACTION_SETS]), seconds
    )


def doom_frames_a_second(games: int, seconds: float) -> float:
    """Its `basic` scenario at its smallest size, one frame an action, in so many games at once."""
    with ThreadPoolExecutor(games) as pool, TemporaryDirectory() as folder:
        os.chdir(folder)  # it writes its settings there
        return sum(pool.map(_play_doom, [seconds] * games))


def _play_doom(seconds: float) -> float:
    import vizdoom

    game = vizdoom.DoomGame()
    game.load_config(str(Path(vizdoom.scenarios_path) / "basic.cfg"))
    game.set_screen_resolution(vizdoom.ScreenResolution.RES_160X120)
    game.set_window_visible(False)
    game.init()
    actions = np.eye(game.get_available_buttons_size()).tolist()

    def step(call: int) -> object:
        game.make_action(actions[call // STEPS_AN_ACTION_SET % len(actions)])
        if game.is_episode_finished():
            game.new_episode()
        return game.get_state().screen_buffer

    try:
        return rate(step, seconds)
    finally:
        game.close()


def voyage_milliseconds(side: int) -> float:
    """The median `Voyage.render`, with no HUD, as the autopilot sails between pictures."""
    voyage, spent = Voyage(), []
    for _ in range(PICTURES):
        voyage.autopilot(STEP_SECONDS)
        began = time.perf_counter()
        voyage.render((side, side), "fast", hud=False)
        spent.append(time.perf_counter() - began)
    return 1000 * median(spent)
