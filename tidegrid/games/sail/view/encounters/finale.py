"""The moment that the last tile earns: a flock, rising lanterns and sparks."""

import cmath
import math
from random import Random
from typing import NamedTuple

from tidegrid.games.sail.sim.fleet import BOOSTED_SPEED
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.encounters.act import Act, Course, Figure, Placement, ease, placed
from tidegrid.games.sail.view.encounters.shores import Shores
from tidegrid.games.sail.view.encounters.splashes import Splashes

SECONDS = 18.0
LANTERN_SECONDS, SHORTEST_LANTERN = 9.0, 5.5
FIRST_LANTERNS, LATER_LANTERNS = 40, 6  # at once, and then in each second
GULLS = 12
SPARKS = ((0.0, 20.0), (0.3, 13.0), (0.6, 7.0), (13.0, 18.0), (13.3, 10.0))  # seconds and speed


class Lantern(NamedTuple):
    """A paper lantern that is lit on the water. `whim` is a random number from 0 to 1."""

    place: complex
    lit: float
    seconds: float  # that it lasts
    whim: float


class Finale(Act):
    """Gulls wheel over the boat, while lanterns rise round it wherever it sails."""

    def __init__(
        self, start: float, boat: Course, world: World, splashes: Splashes, random: Random
    ) -> None:
        flock = [(Figure.GULL, random.uniform(0.75, 1.0)) for _ in range(GULLS)]
        super().__init__(start, start + SECONDS, flock)
        self._last_place = boat.position
        self._world, self._splashes, self._random = world, splashes, random
        self._sparks, self._next_lighting = list(SPARKS), start + 1.0
        self.lanterns = self.first_lanterns = self._light(FIRST_LANTERNS, start, boat.position)

    def placements(self, time: float, boat: Course) -> list[Placement]:
        age, placements = time - self.start, []
        for index in range(GULLS):
            stay = ease(0, 3.5, age - index * 0.15) * ease(0, 3.5, self.end - time - index * 0.1)
            outward = cmath.rect(1, index * math.tau / GULLS - age * 0.45)
            ground = boat.position + outward * (21 + 3 * (index % 3) + 60 * (1 - stay) ** 2)
            height = 21 + 2 * math.sin(age + index * 1.9) + 12 * (1 - stay)
            placements.append(placed(ground, height, outward * -1j, min(4 * stay, 1.0), roll=-0.35))
        return placements

    def advance(self, now: float, boat: Course) -> None:
        if self._sparks and now - self.start >= self._sparks[0][0]:
            self._splashes.burst(boat.position, self._sparks.pop(0)[1], now)
        if self._next_lighting <= now < self.end - SHORTEST_LANTERN - 1.0:
            self._next_lighting += 1.0
            # A fast boat leaves them behind, so it gets more, where it will be as they rise.
            sailed, self._last_place = boat.position - self._last_place, boat.position
            count = LATER_LANTERNS + int(min(abs(sailed), BOOSTED_SPEED) * 0.5)
            centre = boat.position + sailed * 3
            self.lanterns = self.lanterns + self._light(count, now, centre)

    def _light(self, count: int, now: float, centre: complex) -> list[Lantern]:
        """The nearest are lit first, so that the light runs outwards."""
        random, shores = self._random, Shores(self._world, centre)
        lanterns: list[Lantern] = []
        for index in range(3 * count):  # some places are not on water
            distance = 9 + 36 * math.sqrt(random.random())
            place, lit = centre + cmath.rect(distance, index * 2.4 + now), now + distance / 50
            if len(lanterns) < count and shores.room(place) > 1:
                seconds = min(LANTERN_SECONDS, self.end - lit)
                lanterns.append(Lantern(place, lit, seconds, random.random()))
        return lanterns
