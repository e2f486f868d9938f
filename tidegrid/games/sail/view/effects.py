"""Turns what happens in a step into wake, spray, glints and encounters."""

import math

import numpy as np

from tidegrid.core.angles import direction_of
from tidegrid.core.arrays import Floats, Ints, lifted
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.fleet import TOP_SPEED, Fleet
from tidegrid.games.sail.sim.step import Events
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.encounters.act import LONG_AGO, NEVER
from tidegrid.games.sail.view.encounters.director import Encounters
from tidegrid.render import ParticlePool, particles, rgba

WAKE_SPEED = 4.2
WAKE_EVERY_STEPS = 5
# In the boat's frame, ahead + starboard × j: two off the bow, two off the quarters, one astern.
WAKE_PLACES = np.array([2.6 - 1.7j, 2.6 + 1.7j, -3.2 - 1.4j, -3.2 + 1.4j, -3.9])
WAKE_DRIFTS = np.array([1.5 - 3.6j, 1.5 + 3.6j, -1.7j, 1.7j, 0])
WAKE = particles(
    len(WAKE_PLACES),
    life=(0.6, 0.6, 0.9, 0.9, 0.8),
    color=[rgba("#f2fcff", opacity) for opacity in (0.42, 0.42, 0.34, 0.34, 0.2)],
    first_size=[(0.4, 1.0), (0.4, 1.0), (0.6, 0.9), (0.6, 0.9), (1.5, 0.8)],
    last_size=[(0.9, 1.5), (0.9, 1.5), (1.4, 1.7), (1.4, 1.7), (2.8, 1.5)],
    lies_flat=1,
)

SPRAY_FORCE = 2.5
SPRAY_EVERY_SECONDS = 0.3
SPRAY = particles(36, life=0.9, color=rgba("#ffffff"), first_size=1.3, last_size=0.55, gravity=22)

# Each glint is a cross of two thin bars.
GLINTS = 5
GLINT = particles(
    2 * GLINTS,
    velocity=(0, 2.0, 0),
    life=0.55,
    color=rgba("#fff4c2"),
    first_size=[(0.3, 0.3), (0.3, 0.3)] * GLINTS,
    last_size=[(2.2, 0.22), (0.22, 2.2)] * GLINTS,
    additive=0.4,
)


class Effects:
    """The particles and encounters of a voyage, and when each tile was explored."""

    def __init__(self, world: World, fleet: Fleet) -> None:
        self._world = world
        self.pool = ParticlePool(512)
        self.encounters = Encounters(world, self.pool)
        self.explored_at = np.full(len(world.biomes), NEVER, np.float32)
        self.explored_revision = 0  # rises whenever `explored_at` changes
        self.shows_frontier = True  # the line where explored water ends
        self.jump_to(fleet)

    def jump_to(self, fleet: Fleet) -> None:
        """Forgets all that was in flight, after a leap in time."""
        self._random = stream(self._world.seed, "effects")
        self.pool.clear()
        self.encounters.reset(fleet.seconds)
        self._last_spray = LONG_AGO
        self.explored_at[:] = NEVER
        self.mark_explored(fleet)

    def explored_times(self, tiles: Ints, glinting: bool) -> Floats:
        times = self.explored_at[tiles]
        return times if glinting else np.where(times == NEVER, NEVER, LONG_AGO)

    def mark_explored(self, fleet: Fleet) -> None:
        """Catches up, without glints, after a patch."""
        known = np.where(self.explored_at == NEVER, LONG_AGO, self.explored_at)
        self.explored_at[:] = np.where(fleet.explored[0], known, NEVER)
        self.explored_revision += 1
        self.encounters.catch_up(fleet)

    def on_step(self, fleet: Fleet, events: Events) -> None:
        tile = events.tiles.item(0)
        if fleet.steps % WAKE_EVERY_STEPS == 0 and abs(fleet.speed.item(0)) > WAKE_SPEED:
            self._leave_wake(fleet)
        if discovered := len(events.discoverers) > 0:
            self._glint(tile, fleet.seconds)
        self.encounters.on_step(fleet, tile, discovered)
        for bumps in events.bumps:
            rested = fleet.seconds - self._last_spray > SPRAY_EVERY_SECONDS
            if rested and bumps.force.item(0) > SPRAY_FORCE:
                self._spray(bumps.place.item(0), bumps.force.item(0), fleet.seconds)

    def _leave_wake(self, fleet: Fleet) -> None:
        heading, speed = fleet.heading.item(0), fleet.speed.item(0)
        course = direction_of(heading) * math.copysign(1, speed)
        jitter = self._random.uniform(-0.4, 0.4, 2 * len(WAKE)).view(complex)
        wake = WAKE.copy()
        wake["origin"] = lifted(fleet.position.item(0) + (WAKE_PLACES + jitter) * course, 0.06)
        wake["velocity"] = lifted((WAKE_DRIFTS + jitter) * (course * abs(speed) / TOP_SPEED), 0)
        wake["born"], wake["turn"] = fleet.seconds, math.radians(heading)
        self.pool.emit(wake)

    def _glint(self, tile: int, now: float) -> None:
        self.explored_at[tile] = now
        self.explored_revision += 1
        spots = self._world.grid.centres[tile] + self._random.uniform(-7, 7, 2 * GLINTS).view(
            complex
        )
        glint = GLINT.copy()
        glint["origin"] = lifted(spots.repeat(2), 1.0)
        glint["born"] = now + np.arange(GLINTS).repeat(2) * 0.07
        self.pool.emit(glint)

    def _spray(self, place: complex, force: float, now: float) -> None:
        self._last_spray = now
        outward = np.exp(1j * self._random.uniform(0, math.tau, len(SPRAY)))
        outward *= self._random.uniform(0.4, 1, len(SPRAY))
        spray = SPRAY.copy()
        spray["origin"] = lifted(place + outward * 2, 1.2)
        upward = self._random.uniform(6, 9 + force * 0.25, len(SPRAY))
        spray["velocity"] = lifted(outward * (5 + force * 0.45), upward)
        spray["born"] = now
        self.pool.emit(spray)
