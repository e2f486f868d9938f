"""A route's course: the drawn line, bent round whatever is known to be in its way."""

from collections.abc import Callable, Container
from heapq import heappop, heappush
from typing import NamedTuple

from tidegrid.games.aeolus.control.routes.waters import Waters
from tidegrid.games.aeolus.sim.map.tilemap import NONE

SHORE_TOLL, ROAD_TOLL = 2.5, 1.5  # a piece that ends beside either has no loose end to go on from
STRAIT_TOLL = 7.0  # few pieces can pass several tiles of coast in a row
LONGEST_DETOUR = 36  # tiles; any further round is not what was drawn
ROUND_A_ROAD = 10  # tiles; any further, and it joins the road instead
SMALLEST_LOOP = 12  # tiles; a smaller one is a slip of the hand
CROSSES = "{Road}s cannot cross."
JOINS = "{Road}s cannot cross, so it joins yours."
BARRED = "{Road}s cannot cross, and yours is in the way."
NO_WAY = "There is no way round."
TOO_SHORT = "Drag out to sea, or to an island."


class Route(NamedTuple):
    """What is left to lay of a stroke."""

    number: int
    tip: int  # the loose end that it goes on from, or NONE if it starts on the line's first tile
    line: tuple[int, ...]
    calls: frozenset[int] = frozenset()  # islands that it was drawn over, and should touch
    target: int = NONE  # a temple in range of its end; it then makes spurs, and does not land
    spare: int = 0  # Favor that was shown for detours round what the fog hid
    spurs: int = 0  # the loose ends in range of that temple that it was shown to bring

    @property
    def besieges(self) -> bool:
        return self.target != NONE


class Course(NamedTuple):
    """A path over water, and how it ends: on an island, at a road, or else in the open."""

    tiles: list[int]
    aim: int
    island: int = NONE
    joins: bool = False
    note: str = ""  # why it is not what was drawn, as a template for `Vocabulary.fill`

    @property
    def is_empty(self) -> bool:
        return self.note in (TOO_SHORT, BARRED)


def plot(waters: Waters, route: Route, planned: Container[int]) -> Course:
    """`planned` holds the tiles of the other routes."""
    course = _plot(waters, route, planned)
    if course.is_empty and any(t in waters.roads or t in planned for t in route.line[1:-1]):
        return course._replace(note=BARRED)
    return course


def _plot(waters: Waters, route: Route, planned: Container[int]) -> Course:
    line, aim = route.line, route.line[-1]
    tiles = [line[0] if route.tip == NONE else route.tip]
    places, reached = {tiles[0]: 0}, 0
    for number, tile in enumerate(line):
        if tile == tiles[-1] or not waters.is_open(tile) or tile in planned:
            continue
        leg = _leg(waters, tiles[-1], tile, tile.__eq__, planned)
        crosses = any(
            each in waters.roads or each in planned for each in line[reached + 1 : number]
        )
        if leg is None or (crosses and len(leg) > number - reached + ROUND_A_ROAD):
            return _blocked(waters, route, planned, tiles, reached)
        for step in leg:
            if step not in places:
                places[step] = len(tiles)
                tiles.append(step)
            elif len(tiles) - places[step] >= SMALLEST_LOOP:
                return Course(tiles[:-1], tiles[-2], note=CROSSES)
            else:
                while tiles[-1] != step:
                    del places[tiles.pop()]
        reached = number
    island, joins = waters.island_at(aim), aim in waters.roads
    if joins:
        island, ways = NONE, waters.tilemap.ways
        if len(tiles) == 1 and not waters.roads[aim].unbinds_at and len(line) < 4:
            return Course(tiles, aim, note=TOO_SHORT)
        leg = _leg(waters, tiles[-1], aim, lambda tile: aim - tile in ways, planned)
    elif island != NONE and not route.besieges:
        if len(tiles) == 1 and waters.shore[tiles[0]] == island:
            return Course(tiles, aim, note=TOO_SHORT)
        near = next((tile for tile in line[reached:] if waters.island_at(tile) == island), aim)
        leg = _leg(waters, tiles[-1], near, lambda tile: waters.shore[tile] == island, planned)
    elif route.spurs and line[0] == aim:  # it has arrived, and only spreads out
        return Course(tiles, tiles[-1])
    elif route.besieges and tiles[-1] not in (berths := waters.berths(route.target)):
        leg = _leg(waters, tiles[-1], aim, berths.__contains__, planned) or []
        tiles += [tile for tile in leg if tile not in places]
        return Course(tiles, tiles[-1], note="" if len(tiles) > 1 else TOO_SHORT)
    else:
        return Course(tiles, tiles[-1], note="" if len(tiles) > 1 else TOO_SHORT)
    if leg is None:
        return _blocked(waters, route, planned, tiles, reached, may_join=not joins)
    return Course(tiles + [tile for tile in leg if tile not in places], aim, island, joins)


def _blocked(
    waters: Waters,
    route: Route,
    planned: Container[int],
    tiles: list[int],
    reached: int,
    may_join: bool = True,
) -> Course:
    """The course as far as what stops it."""
    for number, tile in enumerate(route.line[reached + 1 : -1], reached + 1):
        if tile in planned:
            return Course(tiles, tiles[-1], note=CROSSES)
        if may_join and tile in waters.roads:
            course = plot(waters, route._replace(line=route.line[: number + 1]), planned)
            return course._replace(note=course.note or JOINS)
    return Course(tiles, tiles[-1], note=NO_WAY)


def _leg(
    waters: Waters,
    start: int,
    towards: int,
    arrives: Callable[[int], bool],
    planned: Container[int],
) -> list[int] | None:
    """The cheapest tiles after `start`, up to one that `arrives`. It is an A* search."""
    tilemap = waters.tilemap
    if towards - start in tilemap.ways and waters.is_open(towards):
        return [towards]
    goal, points = tilemap.points[towards], tilemap.points

    def left(tile: int) -> float:
        gap = goal - points[tile]
        return abs(gap.real) + abs(gap.imag) + abs(gap) / 100  # of equal ways, the straightest

    limit = 1.5 * left(start) + LONGEST_DETOUR
    heap, costs, parents = [(0.0, start)], {start: 0.0}, {start: NONE}
    while heap:
        _, tile = heappop(heap)
        if arrives(tile) and tile not in waters.roads:
            leg = [tile]
            while parents[leg[-1]] != NONE:
                leg.append(parents[leg[-1]])
            return leg[-2::-1]
        for way in tilemap.ways:
            if waters.is_free(near := tile + way) and near not in planned:
                cost = costs[tile] + 1 + (ROAD_TOLL if near in waters.by_road else 0)
                if waters.shore[near] != NONE:
                    cost += SHORE_TOLL if waters.shore[tile] == NONE else STRAIT_TOLL
                if cost < costs.get(near, limit) and (guess := cost + left(near)) < limit:
                    costs[near], parents[near] = cost, tile
                    heappush(heap, (guess, near))
    return None
