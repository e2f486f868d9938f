"""The islands that a stroke calls at: those that it was drawn over, beside or round."""

import cmath
from itertools import pairwise

from tidegrid.games.aeolus.control.routes.trail import staircase
from tidegrid.games.aeolus.control.routes.waters import Waters
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.rules import AEOLUS

ROUND = 0.6 * cmath.tau  # a line that only steers past an island sweeps half a turn at most
FURTHEST = 5  # tiles from its coast; a wider ring is not about the island


def calling(waters: Waters, line: tuple[int, ...]) -> tuple[tuple[int, ...], frozenset[int]]:
    """The line, drawn in to each island that it goes round, and the islands on its way."""
    for island in sorted(waters.islands - set(map(waters.island_at, line))):
        if _goes_round(waters, line, island):
            line = _drawn_in(waters, line, island)
    if _calls(waters, line):
        line = _closed(waters, line)
    return line, _calls(waters, line)


def _calls(waters: Waters, line: tuple[int, ...]) -> frozenset[int]:
    ends = {NONE, waters.island_at(line[0]), waters.island_at(line[-1])}
    return frozenset(map(waters.island_at, line)) - ends


def _closed(waters: Waters, line: tuple[int, ...]) -> tuple[int, ...]:
    """A loop that is let go one tile short of the player's coast or road goes on to it."""
    end, claimed = line[-1], waters.match.networks[AEOLUS].claimed
    if waters.is_free(end) and waters.shore[end] == NONE and end not in waters.firing_range:
        for near in (end + way for way in waters.tilemap.ways):
            if near not in line and (near in waters.roads or waters.shore[near] in claimed):
                return *line, near
    return line


def _goes_round(waters: Waters, line: tuple[int, ...], island: int) -> bool:
    points = waters.tilemap.points
    ways = [points[tile] - points[waters.tilemap.centres[island]] for tile in line]
    return abs(sum(cmath.phase(after / before) for before, after in pairwise(ways))) >= ROUND


def _drawn_in(waters: Waters, line: tuple[int, ...], island: int) -> tuple[int, ...]:
    """With a dent that reaches the coast. It keeps to the middle, to leave a way out and back."""
    tilemap, quarter = waters.tilemap, len(line) // 4
    coast = list(filter(waters.is_free, tilemap.coasts[island]))
    middle = range(quarter, len(line) - quarter)
    gaps = ((tilemap.apart(line[n], tile), n, tile) for n in middle for tile in coast)
    gap, place, landing = min(gaps, default=(FURTHEST + 1, 0, NONE))
    if gap > FURTHEST:
        return line
    first, last = max(place - round(gap) - 1, 0), min(place + round(gap) + 1, len(line) - 1)
    there = staircase(tilemap.frame, line[first], landing)
    back = staircase(tilemap.frame, landing, line[last])
    return (*line[: first + 1], *there, *back, *line[last + 1 :])
