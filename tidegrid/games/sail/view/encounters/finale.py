"""The moment that the last tile earns: a flock, rising lanterns and sparks."""

import cmath
import math
from random import Random
from typing import NamedTuple

from tidegrid.games.sail.view.encounters.act import Act, Course, Figure, Placement, ease, placed
from tidegrid.games.sail.view.encounters.shores import Shores
from tidegrid.games.sail.view.encounters.splashes import Splashes

SECONDS = 18.0
LANTERN_SECONDS = 9.0
FIRST_LANTERNS, LATER_LANTERNS = 40, 8  # at once, and then in each second
GULLS = 12
SPARKS = ((0.0, 20.0), (0.3, 13.0), (0.6, 7.0), (13.0, 18.0), (13.3, 10.0))  # seconds and speed


class Lantern(NamedTuple):
    """A paper lantern that is lit on the water. `whim` is a random number from 0 to 1."""

    place: complex
    lit: float
    whim: float


class Finale(Act):
    """Gulls wheel over the boat, while lanterns rise round it wherever it sails."""

    def __init__(
        self, start: float, boat: Course, shores: Shores, splashes: Splashes, random: Random
    ) -> None:
        flock = [(Figure.GULL, random.uniform(0.95, 1.35)) for _ in range(GULLS)]
        super().__init__(start, start + SECONDS, flock)
        self._shores, self._splashes, self._random = shores, splashes, random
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
        if self._next_lighting <= now < self.end - LANTERN_SECONDS - 1.0:
            self._next_lighting += 1.0
            ahead = boat.position + boat.ahead * 20
            self.lanterns = self.lanterns + self._light(LATER_LANTERNS, now, ahead)

    def _light(self, count: int, now: float, centre: complex) -> list[Lantern]:
        """The nearest are lit first, so that the light runs outwards."""
        random, lanterns = self._random, []
        for index in range(count):
            distance = 9 + 40 * math.sqrt(random.random())
            place = centre + cmath.rect(distance, index * 2.4 + now)
            if self._shores.room(place) > 1:
                lanterns.append(Lantern(place, now + distance / 55, random.random()))
        return lanterns
