"""Times the vector environment as a learner calls it: actions in, observations and rewards out."""

import time

import gymnasium
import numpy as np

from bench.probes import on_one_core

ACTION_SETS = 64
STEPS_AN_ACTION_SET = 10  # long enough for boats to get under way and meet shores


def steps_a_second(boats: int, steps: int, frame_skip: int) -> float:
    on_one_core()
    environment = gymnasium.make_vec("tidegrid.gym:Tidegrid-v0", boats, frame_skip=frame_skip)
    environment.reset(seed=0)
    actions = np.random.default_rng(0).uniform((0, -1, -1), 1, (ACTION_SETS, boats, 3)).astype("f4")
    began = time.perf_counter()
    for step in range(steps):
        environment.step(actions[step // STEPS_AN_ACTION_SET % ACTION_SETS])
    return boats * steps / (time.perf_counter() - began)
