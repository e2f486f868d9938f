"""Episodes for any number of learning agents at once, on the game's own step."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Bools, Floats, Ints
from tidegrid.games.sail.sim.fleet import Helm, launch
from tidegrid.games.sail.sim.senses import Senses
from tidegrid.games.sail.sim.shore import afloat
from tidegrid.games.sail.sim.step import Events, step
from tidegrid.games.sail.sim.world import World


class Trial:
    """A batch of independent episodes, one for each boat, in one world."""

    def __init__(self, world: World, boats: int, frame_skip: int) -> None:
        self.world, self.fleet, self._frame_skip = world, launch(world, boats), frame_skip
        self._earlier_steps = self.fleet.earlier_steps = np.zeros(boats, int)
        self._senses = Senses(world)

    def restart(self, boats: Ints, random: np.random.Generator) -> None:
        """Puts boats at rest at random places on the water, with nothing explored."""
        fleet = self.fleet
        x, z, turn = random.uniform(-1, 1, (len(boats), 3)).T
        fleet.position[boats] = afloat(self.world, (x + 1j * z) * self.world.grid.half_extent)
        fleet.heading[boats], fleet.speed[boats] = turn * 180 % 360, 0
        fleet.explored[boats], fleet.explored_count[boats] = False, 0
        self._earlier_steps[boats] = -fleet.steps

    def act(self, actions: ArrayLike, watch: Callable[[Events], None] | None = None) -> Floats:
        """Takes a row of throttle, steer and boost for each boat, and counts its new tiles."""
        fleet, rows = self.fleet, np.asarray(actions, float)
        if rows.shape != (len(fleet.speed), 3) or not np.isfinite(rows).all():
            raise ValueError("each boat's action must be 3 finite numbers: throttle, steer, boost")
        throttle, steer, boost = rows.T.copy().clip(-1, 1)
        helm, before = Helm(throttle, steer, boost > 0), fleet.explored_count.copy()
        for _ in range(self._frame_skip):
            events = step(self.world, fleet, helm)
            if watch:
                watch(events)
        return (fleet.explored_count - before).astype(float)

    def observe(self) -> Floats:
        return self._senses.observe(self.fleet)

    def finished(self) -> Bools:
        return self.fleet.explored_count == len(self.world.biomes)
