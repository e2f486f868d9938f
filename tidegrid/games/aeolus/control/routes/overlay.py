"""How planned pieces are shown: as ghost road, with the wind along them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tidegrid.core.arrays import Bools, Records
from tidegrid.games.aeolus.control.routes.fitting import Step
from tidegrid.games.aeolus.control.routes.waters import Waters
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN, opposite
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.knowledge import with_landing
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.games.aeolus.view.palette import FAVOR_COLOR
from tidegrid.render import rgba

UNDERLAY = Mark(rgba("#06182c", 0.38), 0.48, 1, square=True)
UNPAID = Mark(FAVOR_COLOR, 0.46, 0.07, inside=0.4, square=True)


def ghost_road(waters: Waters, steps: Sequence[Step]) -> dict[int, int]:
    """The links of each planned tile."""
    tilemap, road = waters.tilemap, dict[int, int]()
    for step in steps:
        socket, piece = step.placing.socket, step.placing.piece
        cells = dict(zip(step.placing.cells, piece.links, strict=True))
        joins = [(socket + at, way) for at in piece.prongs for way in range(4)]
        if step.source != NONE:
            joins.append((socket, tilemap.frame.way_of[step.source - socket]))
        for tile, way in joins:
            if (near := tile + tilemap.ways[way]) in road:
                road[near] |= 1 << opposite(way)
            if near in road or near in waters.roads:
                cells[tile] |= 1 << way
        road |= cells
    return {
        tile: links if waters.shore[tile] == NONE else with_landing(tilemap, tile, links)
        for tile, links in road.items()
    }


def unbound_road(match: Match, steps: Sequence[Step]) -> dict[int, int]:
    """The links of tiles that are laid and have yet to bind, which would be a gap in a plan."""
    roads, way_of = match.sides[AEOLUS].roads, match.tilemap.frame.way_of
    road = {tile: each.links for tile, each in roads.items() if each.bound_at > match.now}
    for step in steps:
        if step.source in road:
            road[step.source] |= 1 << way_of[step.placing.socket - step.source]
    return road


def route_marks(waters: Waters, steps: Sequence[Step]) -> Iterator[Records]:
    """The pieces that must wait for Favor stand out from those that the purse covers."""
    points, purse = waters.tilemap.points, waters.match.sides[AEOLUS].favor
    paid, unpaid = list[complex](), list[complex]()
    for step in steps:
        purse -= step.price
        (paid if purse >= 0 else unpaid).extend(points[tile] for tile in step.placing.cells)
    yield UNDERLAY.at(paid + unpaid)
    yield UNPAID.at(unpaid)


def wind_along(waters: Waters, steps: Sequence[Step], explored: Bools) -> float | None:
    """The mean raw multiplier on the explored part of the way out. Back, it is 2 less that."""
    way_of, raw = waters.tilemap.frame.way_of, waters.match.wind.raw
    winds = [
        raw[way_of[tile - before]][tile]
        for step in steps
        for before, tile in pairwise(_spine(step, waters.tilemap.ways))
        if explored[tile]
    ]
    return sum(winds) / len(winds) if winds else None


def _spine(step: Step, ways: Sequence[int]) -> list[int]:
    """The tiles that a ship passes, from the end before a piece to its tip."""
    cells, links, spine = step.placing.cells, step.placing.piece.links, [step.placing.tip]
    while place := cells.index(spine[-1]):
        linked = (spine[-1] + ways[way] for way in WAYS_IN[links[place]])
        spine.append(min(linked, key=cells.index))
    return spine[::-1] if step.source == NONE else [step.source, *spine[::-1]]
