"""Pathfinding for a formation, round the other formations, outcrops and kelp."""

import heapq

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Points
from tidegrid.games.reef.sim.army.kinds import FAST
from tidegrid.games.reef.sim.battle import Battle, Formation, State
from tidegrid.games.reef.sim.ground.detours import detour, obstacles

CLEARANCE = 4.0
MOST_CORNERS_TRIED = 24
CORNERS = np.array([[1 + 1j], [1 - 1j], [-1 + 1j], [-1 - 1j]])


def plan_route(battle: Battle, mover: Formation, goal: complex, clearance: float) -> list[complex]:
    """The corners to turn at. It is empty if the way is clear."""
    field, corners = battle.field, _round_formations(battle, mover, goal, clearance)
    if not field.generated:
        return corners
    patches = obstacles(field, mover.half_width, shuns_kelp=mover.sheet.kind in FAST)
    route = [mover.anchor]
    for corner in (*(field.off_the_rocks(each) for each in corners), goal):
        route += [*detour(patches, route[-1], corner), corner]
    return route[1:-1]


def _round_formations(
    battle: Battle, mover: Formation, goal: complex, clearance: float
) -> list[complex]:
    """It is also empty if there is no way round."""
    margin = clearance + mover.half_width
    others = [f for f in battle.formations if _in_the_way(f, mover, goal, margin)]
    if not any(_beside(f, mover.anchor, goal, margin) for f in others):
        return []
    zones = _Zones(others, margin)
    if not zones.blocked(mover.anchor, np.array([goal]))[0]:
        return []
    corners, limit = zones.corners(), battle.field.corner
    usable = (abs(corners.real) < limit.real) & (abs(corners.imag) < limit.imag)
    return _search(zones, mover.anchor, np.append(corners[usable], goal))


def _in_the_way(other: Formation, mover: Formation, goal: complex, margin: float) -> bool:
    if other is mover or other.state is not State.STANDING or not other.gap_to(goal):
        return False
    if other.side != mover.side or other.foes:
        return True
    # Friends can be passed through, so only those that stand well out on the way are gone round.
    return not other.legs and min(other.gap_to(mover.anchor), other.gap_to(goal)) > margin * 1.5


def _beside(other: Formation, start: complex, goal: complex, margin: float) -> bool:
    """A quick test that spares most moves the search."""
    along = ((other.anchor - start) / (goal - start or 1)).real
    nearest = start + (goal - start) * min(max(along, 0), 1)
    corner = complex(other.half_width + margin, other.half_depth + margin)
    return abs(other.anchor - nearest) < abs(corner)


def _search(zones: "_Zones", start: complex, places: Points) -> list[complex]:
    """An A* search among the places. The last of them is the goal."""
    goal = len(places) - 1
    left, best = abs(places - places[goal]), np.full(len(places), np.inf)
    frontier: list[tuple[float, float, tuple[int, ...]]] = [(0.0, 0.0, ())]
    for _ in range(MOST_CORNERS_TRIED):
        if not frontier:
            break
        _, cost, path = heapq.heappop(frontier)
        if goal in path:
            return places[list(path[:-1])].tolist()
        here = places.item(path[-1]) if path else start
        costs = cost + abs(places - here)
        for place in ((costs < best) & ~zones.blocked(here, places)).nonzero()[0].tolist():
            best[place] = costs[place]
            heapq.heappush(frontier, (costs[place] + left[place], costs[place], (*path, place)))
    return []


class _Zones:
    """Formations' rectangles, each grown by a margin."""

    def __init__(self, formations: list[Formation], margin: float) -> None:
        self._margin = margin
        self._centres = np.array([f.anchor for f in formations])
        self._facings = np.array([f.facing for f in formations])
        self._deep = np.array([f.half_depth for f in formations])
        self._wide = np.array([f.half_width for f in formations])

    def corners(self) -> Points:
        """The zones' corners that lie in no other zone."""
        out = self._margin + 0.5
        local = CORNERS.real * (self._deep + out) + 1j * CORNERS.imag * (self._wide + out)
        corners = (self._centres + local * self._facings).ravel()
        return corners[self._outside(self._local(corners[:, None])).min(axis=1) > self._margin]

    def blocked(self, start: complex, ends: Points) -> Bools:
        """Which ways cross a zone. One that starts or ends inside counts only if it goes deeper."""
        first, last = self._local(start), self._local(ends[:, None])
        nearer = np.minimum(self._outside(first), self._outside(last))
        margin = np.minimum(nearer - 0.2, self._margin)
        deep, wide = self._deep + margin, self._wide + margin
        way, middle = (last - first) / 2, (last + first) / 2
        # The separating-axis test: the rectangle's two axes, and the way's own normal.
        crosses = abs(middle.real) < deep + abs(way.real)
        crosses &= abs(middle.imag) < wide + abs(way.imag)
        crosses &= abs((middle * way.conj()).imag) < deep * abs(way.imag) + wide * abs(way.real)
        return np.asarray(crosses.any(axis=1))

    def _local(self, points: complex | Points) -> Points:
        return (points - self._centres) * self._facings.conj()

    def _outside(self, local: Points) -> Floats:
        return np.maximum(abs(local.real) - self._deep, abs(local.imag) - self._wide)
