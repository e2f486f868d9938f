"""Whales: one that surfaces, blows and dives, and one that breaches."""

import math
from bisect import bisect

from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.encounters.act import Act, Course, Figure, Placement, ease, placed
from tidegrid.games.sail.view.encounters.shores import Shores
from tidegrid.games.sail.view.encounters.splashes import Splashes

HALF_LENGTH, HALF_SPAN = 13.0, 9.0  # from its middle to its flukes, and to a flipper's tip
FADE_SECONDS = 1.5
VIEW_AHEAD, VIEW_RADIUS = 32.0, 52.0  # a circle that the default camera shows


class Whale(Act):
    """A whale on a straight track. It surfaces, blows twice, and lifts its flukes to dive."""

    SPEED = 4.5
    # Seconds, and then height, pitch and roll.
    KEYS: tuple[tuple[float, float, float, float], ...] = (
        (0.0, -7.0, 0.25, 0.0),
        (2.2, -0.3, 0.1, 0.0),
        (4.0, -0.9, 0.0, 0.1),
        (5.6, -0.3, 0.06, -0.05),
        (7.0, -0.5, -0.15, 0.0),
        (8.8, -3.6, -0.95, 0.0),
        (11.5, -15.0, -1.25, 0.0),
    )
    # Seconds, how far ahead of its middle, and the size of a splash or else 0 for a blow.
    CUES: tuple[tuple[float, float, float], ...] = (
        (1.5, 6.0, 2.6),
        (2.2, 5.6, 0.0),
        (5.4, 5.6, 0.0),
        (7.6, -9.0, 1.8),
        (10.0, -4.0, 3.0),
    )

    def __init__(
        self, start: float, track: Course, figure: Figure, size: float, splashes: Splashes
    ) -> None:
        super().__init__(start, start + self.KEYS[-1][0], [(figure, size)])
        self._track, self._size, self._splashes = track, size, splashes
        self._cues = list(self.CUES)
        self.cues_seen = 0  # those that the default camera would have shown

    @classmethod
    def fits(cls, world: World, track: Course) -> bool:
        """Is there open water for the whole of its act, from a start and along a direction?"""
        length = cls.SPEED * cls.KEYS[-1][0] + 2 * HALF_LENGTH
        count = math.ceil(length / 6)
        points = (
            track.position + track.ahead * (length * index / count - HALF_LENGTH)
            for index in range(count + 1)
        )
        return all(Shores(world, point).room(point) > HALF_SPAN for point in points)

    def placements(self, time: float, boat: Course) -> list[Placement]:
        age, (origin, ahead) = time - self.start, self._track
        ground = origin + ahead * self.SPEED * age
        after = min(max(bisect(self.KEYS, (age,)), 1), len(self.KEYS) - 1)
        (began, *first), (ends, *last) = self.KEYS[after - 1 : after + 1]
        # Half eased, so that it neither jerks nor stops at a key.
        blend = (ease(began, ends, age) + (age - began) / (ends - began)) / 2
        height, pitch, roll = (a + (b - a) * blend for a, b in zip(first, last, strict=True))
        # It sinks to let the boat pass over.
        beside = (boat.position - ground) / ahead
        clear = ease(6, 15, math.hypot(max(abs(beside.real) - HALF_LENGTH * 0.7, 0), beside.imag))
        height = height * self._size * clear + min(height, -5.5) * (1 - clear)
        presence = ease(0, FADE_SECONDS, age) * ease(0, FADE_SECONDS, self.end - time)
        return [placed(ground, height, ahead, presence, pitch * clear, roll)]

    def advance(self, now: float, boat: Course) -> None:
        if self._cues and now - self.start >= self._cues[0][0]:
            _, along, splash = self._cues.pop(0)
            whale, ahead, size = self.placements(now, boat)[0], self._track.ahead, self._size
            place = whale.ground + ahead * along * size
            self.cues_seen += abs(place - boat.position - boat.ahead * VIEW_AHEAD) < VIEW_RADIUS
            if splash and whale.y + along * size * math.sin(whale.pitch) > -5:
                self._splashes.splash(place, splash * size, now)
            elif not splash and whale.y > -2:
                self._splashes.spout(place, size, now, ahead * self.SPEED)


class Breach(Whale):
    """A whale that bursts from the water, turns in the air, and falls on its side."""

    SPEED = 3.5
    KEYS = (
        (0.0, -17.0, 1.15, 0.0),
        (1.3, -4.0, 1.15, 0.2),
        (2.1, 6.0, 0.95, 0.9),
        (2.6, 6.5, 0.6, 1.5),
        (3.4, -1.0, 0.05, 2.2),
        (4.2, -3.5, -0.15, 2.0),
        (6.0, -8.0, -0.3, 1.0),
    )
    CUES = ((1.0, 2.0, 3.2), (1.6, 0.0, 2.4), (3.2, 3.0, 5.0), (3.4, -4.0, 3.6))
