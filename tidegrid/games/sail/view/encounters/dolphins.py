"""Dolphins that keep station on the boat, and leap."""

import cmath
import math
from abc import abstractmethod

from tidegrid.games.sail.view.encounters.act import Act, Course, Figure, Placement, ease, placed
from tidegrid.games.sail.view.encounters.shores import Shores
from tidegrid.games.sail.view.encounters.splashes import Splashes

ARRIVING_SECONDS, LEAVING_SECONDS = 2.5, 2.0
CRUISING_DEPTH, DEEP = 1.4, 5.0
LEAP_SECONDS = 1.5  # from cruising depth and back to it
HALF_LENGTH = 3.0
# Ahead + starboard × j of the boat.
BOW_STATIONS = (8.5 + 5.4j, 10.5 - 5.2j, 2.5 - 9.4j, 1.5 + 9.8j, 16.0 + 0.8j)
RING_RADIUS, RING_RATE = 16.0, 0.62


class Pod(Act):
    """Dolphins that rise from the deep, leap in turn, and dive. They dive short of a shore too."""

    def __init__(
        self,
        start: float,
        end: float,
        cast: list[tuple[Figure, float]],
        shores: Shores,
        splashes: Splashes,
    ) -> None:
        super().__init__(start, end, cast)
        self._shores, self._splashes = shores, splashes
        self._airborne = [False] * len(cast)

    @abstractmethod
    def station(self, index: int, time: float, boat: Course) -> Course:
        """Where one of them swims, and the way that it faces."""

    @abstractmethod
    def rhythm(self, index: int) -> tuple[float, float]:
        """The seconds before its first leap, and from each to the next."""

    def leave(self, now: float) -> None:
        self.end = min(self.end, now + LEAVING_SECONDS)

    def placements(self, time: float, boat: Course) -> list[Placement]:
        age = time - self.start
        stay = ease(0, ARRIVING_SECONDS, age) * ease(0, LEAVING_SECONDS, self.end - time)
        placements = []
        for index, (_, size) in enumerate(self.cast):
            ground, ahead = self.station(index, time, boat)
            near = stay * ease(0, 6, self._shores.room(ground) - HALF_LENGTH * size)
            first, period = self.rhythm(index)
            count, since = divmod(age - first, period)
            height = pitch = roll = 0.0
            if count >= 0 and since < LEAP_SECONDS:
                flown, whim = since / LEAP_SECONDS, (count * 0.618 + index * 0.37) % 1
                lift = math.sin(flown * math.pi)
                height = (4.2 + 2.0 * whim) * lift * lift
                pitch = 0.95 * math.sin(flown * math.tau)
                if whim > 0.8:  # the highest leaps have a spin
                    roll = math.tau * ease(0.2, 0.8, flown)
            height = (height - CRUISING_DEPTH + DEEP) * near - DEEP
            placements.append(placed(ground, height, ahead, min(2 * near, 1.0), pitch, roll))
        return placements

    def advance(self, now: float, boat: Course) -> None:
        for index, dolphin in enumerate(self.placements(now, boat)):
            if (airborne := dolphin.y > -0.2) != self._airborne[index]:
                self._airborne[index] = airborne
                ahead, size = complex(dolphin.ahead_x, dolphin.ahead_z), self.cast[index][1]
                force = size * (0.7 if airborne else 1.0)
                self._splashes.splash(dolphin.ground + ahead * size, force, now, ahead * 6)


class BowRiders(Pod):
    """A pod that overtakes the boat, rides its bow, and peels away."""

    def station(self, index: int, time: float, boat: Course) -> Course:
        station, weave = BOW_STATIONS[index], time * 0.9 + index * 2.1
        side = math.copysign(1, station.imag)
        late = 1 - ease(0, ARRIVING_SECONDS + 1, time - self.start)
        parting = 1 - ease(0, LEAVING_SECONDS, self.end - time)
        station += complex(1.3 * math.sin(weave * 0.7), 0.9 * math.sin(weave))
        station += late * complex(-13, 5 * side) + parting * complex(3, 8 * side)
        veer = 0.1 * math.cos(weave) + side * (0.6 * parting - 0.25 * late)
        return Course(boat.position + station * boat.ahead, boat.ahead * cmath.rect(1, veer))

    def rhythm(self, index: int) -> tuple[float, float]:
        return 2.2 + 0.45 * index, 2.7 + 0.33 * index


class Ring(Pod):
    """A pod that circles the boat, with a wave of leaps running round it."""

    def station(self, index: int, time: float, boat: Course) -> Course:
        outward = cmath.rect(1, (time - self.start) * RING_RATE + math.tau * index / len(self.cast))
        return Course(boat.position + outward * RING_RADIUS, outward * 1j)

    def rhythm(self, index: int) -> tuple[float, float]:
        return 1.8 + 2.6 * (2 * index / len(self.cast) % 1), 2.6
