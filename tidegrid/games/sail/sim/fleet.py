"""The state of any number of boats, and the command that steers them."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Ints, Points
from tidegrid.games.sail.sim.world import World

STEP_SECONDS = 1 / 60

# Speeds are in world units a second, which the HUD calls knots.
TOP_SPEED = 13.0
BOOSTED_SPEED = 20.0
REVERSE_SPEED = 6.0
HULL_RADIUS = 3.3  # to the shore, a boat is a disc


class Helm(NamedTuple):
    """The controls for one step. Each is one value for all boats, or an array with one for each."""

    throttle: float | Floats = 0.0  # -1 astern to 1 ahead
    steer: float | Floats = 0.0  # -1 left to 1 right
    boost: bool | Bools = False


@dataclass(eq=False)
class Fleet:
    """The state of some boats in one world, as arrays. They pass through each other."""

    position: Points
    heading: Floats  # degrees clockwise from north
    speed: Floats
    explored: Bools  # [boat, tile]
    explored_count: Ints
    steps: int = 0
    earlier_steps: int | Ints = 0  # each boat's age when `steps` was 0, as after loading a save

    @property
    def seconds(self) -> float:
        return self.steps * STEP_SECONDS


def launch(world: World, boats: int = 1) -> Fleet:
    return Fleet(
        position=np.zeros(boats, complex),
        heading=np.zeros(boats),
        speed=np.zeros(boats),
        explored=np.zeros((boats, world.grid.tiles**2), bool),
        explored_count=np.zeros(boats, int),
    )
