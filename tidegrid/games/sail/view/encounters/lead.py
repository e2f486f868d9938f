"""What leads the player to the tiles that are left: gulls, and beacons on the tiles."""

import cmath
import math

import numpy as np

from tidegrid.core.arrays import Bools
from tidegrid.core.grid import Grid
from tidegrid.games.sail.view.encounters.act import (
    LONG_AGO,
    NEVER,
    Act,
    Course,
    Figure,
    Placement,
    ease,
    placed,
)
from tidegrid.games.sail.view.encounters.splashes import Splashes

FEW = 12  # tiles; with no more left, the lead never stops
IN_VIEW = 60.0  # about as far as the default camera shows all round
LOST_SECONDS = 8.0  # with nothing unexplored in view
FADE_SECONDS = 1.5  # of a beacon
COMING_SECONDS = 2.5
TURN_RATE = 2.5  # the fraction of the way to their bearing that the gulls turn in a second
HEIGHT = 13.0
# An arrowhead, as ahead + starboard × j from the boat.
FORMATION = (25.0, 21 + 3.8j, 21 - 3.8j, 17 + 7.6j, 17 - 7.6j, 13 + 11.4j, 13 - 11.4j)
SPARK_SECONDS, SPARK_SPEED = 0.2, 30.0  # it outruns any boat


class Guides(Act):
    """Gulls that overtake the boat, point to a goal with sparks under them, and fly on."""

    def __init__(self, start: float, goal: complex, boat: Course, splashes: Splashes) -> None:
        sizes = (1.7, 1.35, 1.4, 1.3, 1.3, 1.2, 1.25)
        super().__init__(start, NEVER, [(Figure.GUIDE, size) for size in sizes])
        self.goal, self._splashes, self._next_spark = goal, splashes, start + COMING_SECONDS
        self.face_goal(start, boat)

    def face_goal(self, now: float, boat: Course) -> None:
        self._bearing, self._turning = cmath.phase(self.goal - boat.position), 0.0
        self._steered = now

    def advance(self, now: float, boat: Course) -> None:
        self._bearing, self._steered = self._bearing_at(now), now
        error = math.remainder(cmath.phase(self.goal - boat.position) - self._bearing, math.tau)
        wanted = error * TURN_RATE if self.end == NEVER else 0.0
        self._turning += (wanted - self._turning) * 0.4
        if self.end == NEVER and now >= self._next_spark:
            self._next_spark = now + SPARK_SECONDS
            # They all make for the goal, so that they draw a line to it.
            ahead = np.array([cmath.rect(1, self._bearing + error)])
            speed = min(SPARK_SPEED, abs(self.goal - boat.position) * 0.6)
            self._splashes.sparks(boat.position + ahead * 6, ahead * speed, now)

    def placements(self, time: float, boat: Course) -> list[Placement]:
        ahead = cmath.rect(1, self._bearing_at(time))
        late = 1 - ease(0, COMING_SECONDS, time - self.start)
        gone = 1 - ease(0, COMING_SECONDS, self.end - time)
        travel, presence = 70 * (gone * gone - late * late), min(4 - 4 * max(late, gone), 1.0)
        height, bank = HEIGHT + 10 * (late + gone), min(max(self._turning * 0.3, -0.6), 0.6)
        placements = []
        for index, station in enumerate(FORMATION):
            surge = math.sin(time * 1.6 - index * 0.35)
            ground = boat.position + (station + travel + 1.6 * surge) * ahead
            bob = 0.5 * math.sin(time * 1.1 + index * 2.0)
            placements.append(placed(ground, height + bob, ahead, presence, 0.25, bank))
        return placements

    def _bearing_at(self, time: float) -> float:
        return self._bearing + self._turning * (time - self._steered)


class Lead:
    """Decides when the player needs leading, and to which tile."""

    def __init__(self, grid: Grid, splashes: Splashes) -> None:
        self._grid, self._splashes = grid, splashes
        self.guides: Guides | None = None  # while they are leading
        self.beacons: dict[int, tuple[float, float]] = {}  # by tile, when it was lit and put out
        self._last_in_view = 0.0

    def reset(self, now: float) -> None:
        self.guides, self.beacons, self._last_in_view = None, {}, now

    def on_discovery(self, now: float) -> None:
        self._last_in_view = now

    def review(self, explored: Bools, left: int, boat: Course, now: float, at_once: bool) -> bool:
        """Returns whether the guides or the beacons have changed. `at_once` skips their arrival."""
        goal, marked, before = None, [], (self.guides, dict(self.beacons))
        if 0 < left <= FEW:
            marked = (~explored).nonzero()[0].tolist()
            goal = min(marked, key=lambda tile: abs(self._grid.centres.item(tile) - boat.position))
        elif left and now - self._last_in_view > 1.0:
            nearest = nearest_unexplored(self._grid, explored, boat.position)
            if not self.guides and abs(self._grid.centres[nearest] - boat.position) < IN_VIEW:
                self._last_in_view = now
            elif now - self._last_in_view > LOST_SECONDS:
                goal, marked = nearest, [nearest]
        self._guide(goal, boat, now - COMING_SECONDS if at_once else now)
        if at_once and self.guides:
            self.guides.face_goal(now, boat)
        self._mark(marked, now, at_once)
        return before != (self.guides, self.beacons)

    def still_placements(self, boat: Course) -> list[Placement]:
        """The guides, for reduced motion."""
        if not self.guides:
            return []
        ahead = cmath.rect(1, cmath.phase(self.guides.goal - boat.position))
        return [
            placed(boat.position + at * ahead, HEIGHT, ahead, 1.0, effort=0) for at in FORMATION
        ]

    def _guide(self, goal: int | None, boat: Course, now: float) -> None:
        if goal is not None:
            centre = self._grid.centres.item(goal)
            self.guides = self.guides or Guides(now, centre, boat, self._splashes)
            self.guides.goal = centre
        elif self.guides:
            self.guides.end, self.guides = now + COMING_SECONDS, None

    def _mark(self, tiles: list[int], now: float, at_once: bool) -> None:
        for tile, (lit, out) in list(self.beacons.items()):
            if now > out + FADE_SECONDS:
                del self.beacons[tile]
            elif out == NEVER and tile not in tiles:
                self.beacons[tile] = lit, LONG_AGO if at_once else now
        for tile in tiles:
            self.beacons.setdefault(tile, (LONG_AGO if at_once else now, NEVER))


def nearest_unexplored(grid: Grid, explored: Bools, place: complex) -> int:
    """There must be one. The search widens until it finds it, so a large map costs no more."""
    chart, (column, row) = explored.reshape(grid.tiles, grid.tiles), grid.column_row(place)
    if not chart[row, column]:
        return row * grid.tiles + column
    reach = 4
    while True:
        top, left = max(row - reach, 0), max(column - reach, 0)
        window = chart[top : row + reach + 1, left : column + reach + 1]
        rows, columns = np.divmod(np.flatnonzero(_frontier(window)), window.shape[1])
        tiles = (rows + top) * grid.tiles + columns + left
        distances = abs(grid.centres[tiles] - place)
        # One in a corner of the window may be further than one just outside it.
        if len(tiles) and (distances.min() < reach * grid.tile_size or reach > grid.tiles):
            return int(tiles[distances.argmin()])
        reach *= 2


def _frontier(explored: Bools) -> Bools:
    """The unexplored tiles that are beside explored ones."""
    beside = np.zeros_like(explored)
    beside[1:] |= explored[:-1]
    beside[:-1] |= explored[1:]
    beside[:, 1:] |= explored[:, :-1]
    beside[:, :-1] |= explored[:, 1:]
    return beside & ~explored
