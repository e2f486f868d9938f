"""The search for the return road that would make the best loop of the way to a quarry."""

import math
from collections.abc import Collection, Iterator

import numpy as np

from tidegrid.core.arrays import Bools
from tidegrid.games.aeolus.control.foresight import circuit_to, way_to
from tidegrid.games.aeolus.control.routes.winds import favor_a_load
from tidegrid.games.aeolus.control.routes.works import Works
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.systems.economy import mean_wind
from tidegrid.games.aeolus.view.knowledge import has_ore
from tidegrid.games.aeolus.view.words import Vocabulary

Line = tuple[int, ...]

TRIED = 12  # lines that are fitted with pieces, which is the slow part
CRAMPED_TOLL = 2.0  # beside land or road, where few pieces fit
A_FAVOR_SPENT = 0.002  # of wind, so that a piece more must raise the round trip by about 1%
NONE_PAYS = "No return {road} would pay in this wind."
NONE_BETTER = "A load from here earns +{favor} Favor: the best in this wind."


def quarry_served(match: Match, tile: int) -> int:
    """The island with ore that a tile is on, or on the haulers' way to. NONE if there is none."""
    islands = match.networks[AEOLUS].touched - match.networks[POSEIDON].claimed
    ways = {each: way for each in islands if has_ore(match, each) and (way := way_to(match, each))}
    if (island := match.tilemap.ground[tile]) >= 0:
        return island if island in ways else NONE
    served = (island for island in sorted(ways) if tile in ways[island])
    return min(served, key=lambda island: len(ways[island]), default=NONE)


def present_pay(match: Match, island: int) -> int:
    """The Favor that a load from an island earns."""
    circuit = circuit_to(match, island)
    return favor_a_load(match, circuit.whole) if circuit else 0


def why_none(match: Match, words: Vocabulary, island: int) -> str:
    favor = present_pay(match, island)
    return NONE_BETTER.format(favor=favor) if favor else words.fill(NONE_PAYS)


def best_loop(works: Works, explored: Bools, starts: Collection[int], island: int) -> Line | None:
    """The line from home to an island, if any would pay more than its roads do now."""
    found = max(paying(works, explored, starts, island), default=None)
    return found[1] if found else None


def paying(
    works: Works, explored: Bools, starts: Collection[int], island: int
) -> Iterator[tuple[float, Line]]:
    """The lines that would pay more, each with its merit. The likeliest come first.

    Each is judged by the pieces that would be laid and the way that haulers would then choose.
    """
    match = works.waters.match
    guesses = dict(sorted(_lines(works, explored, starts, island), key=lambda each: each[1]))
    to_beat = present_pay(match, island)
    for line in sorted(guesses, key=guesses.__getitem__, reverse=True)[:TRIED]:
        if (quote := works.quote(line)).note:
            continue
        circuit = circuit_to(works.foreseen(quote.steps), island)
        if circuit and favor_a_load(match, circuit.whole) > to_beat:
            yield circuit.whole - A_FAVOR_SPENT * quote.price, line


def _lines(
    works: Works, explored: Bools, starts: Collection[int], island: int
) -> Iterator[tuple[Line, float]]:
    """The quickest over known water from each socket and to each landing, flown either way.

    With each is a guess at the round trip's wind, less for a way too slow for haulers to choose.
    """
    waters = works.waters
    match, tilemap = waters.match, waters.tilemap
    home, centre = tilemap.centres[AEOLUS], tilemap.centres[island]
    routes = match.routes(match.sides[AEOLUS])
    out, back = routes.out_of(home), routes.to(home)
    tolls = np.where(explored, match.wind.tolls, math.inf)
    tolls[:, np.array(waters.shore) != NONE] += CRAMPED_TOLL
    tolls[:, list(waters.by_road)] += CRAMPED_TOLL
    tolls[:, [*waters.taken, *(t for step in works.steps for t in step.placing.cells)]] = math.inf
    along, against = tolls.tolist(), np.roll(tolls, 2, axis=0).tolist()
    sockets = [tile for tile in tilemap.coasts[AEOLUS] if tile in starts]
    landings = list(filter(waters.is_free, tilemap.coasts[island]))
    for first, last, old, rest in (
        (sockets, landings, out.costs[centre], back.path(centre)),
        (landings, sockets, back.costs[centre], way_to(match, island)),
    ):
        onward, backward = tilemap.spread(first, along), tilemap.spread(last, against)
        paths = [tilemap.way_down(onward, t)[::-1] for t in last if onward[t] < math.inf]
        paths += [tilemap.way_down(backward, t) for t in first if backward[t] < math.inf]
        for whole in paths:
            line = _shore_to_shore(whole if first is sockets else whole[::-1], sockets, landings)
            path = list(line if first is sockets else line[::-1])
            ashore = tilemap.apart(home, line[0]) + tilemap.apart(line[-1], centre)
            flight = (len(path) - 1) / mean_wind(match, path) ** 2
            yield line, mean_wind(match, rest + path) - max((ashore + flight) / old - 1, 0)


def _shore_to_shore(path: list[int], sockets: list[int], landings: list[int]) -> Line:
    """Without what runs along either coast, since a road lands where it first touches."""
    end = next(place for place, tile in enumerate(path) if tile in landings)
    start = max(place for place, tile in enumerate(path[:end]) if tile in sockets)
    return tuple(path[start : end + 1])
