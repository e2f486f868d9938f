"""Roads as strands: the curves along which a stream of wind or a sea lane is drawn."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN, opposite
from tidegrid.games.aeolus.sim.map.tilemap import HEADINGS, NONE, TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.view.palette import TILE

STRAND = np.dtype(
    [
        *(("start", "f4", 2), ("bend", "f4", 2), ("end", "f4", 2)),  # it runs downwind
        ("raw", "f4", 2),  # 1 at a raw end: its start, then its end
        ("winds", "f4", 2),  # -1 at the floor, 0 fair and 1 favourable: onwards, then back
        ("times", "f4", 3),  # when it is bound, when it unbinds (or 0), and when it was relit
        ("presence", "f4"),
    ]
)
LIVE, REMEMBERED, GLIMPSED = 1.0, 0.7, 0.3  # presences. Only what is live flows
LONG_AGO = -1e3


class Stretch(NamedTuple):
    """How one tile of road looks. Times are seconds."""

    links: int  # its landing included
    bound_at: float = LONG_AGO
    unbinds_at: float = 0
    relit_at: float = LONG_AGO


def landing_link(tilemap: TileMap, tile: int) -> int:
    """A bit for the way to the island beside a tile, if there is one."""
    ways = (
        1 << way for way, offset in enumerate(tilemap.ways) if tilemap.ground[tile + offset] >= 0
    )
    return next(ways, 0) if tilemap.shore[tile] != NONE else 0


@cache
def _curves(links: int) -> tuple[tuple[complex, complex, bool], ...]:
    """The start, end and rawness of each strand of a tile. All bend at its middle."""
    ways = WAYS_IN[links]
    if len(ways) <= 1:
        edge = HEADINGS[ways[0]] / 2 if ways else -0.4
        return ((edge, -edge * 0.8, True),)
    through = [(way, opposite(way)) for way in ways if way < 2 and opposite(way) in ways]
    loose = [way for way in ways if opposite(way) not in ways]
    turns = [
        (way, other) for way in loose for other in ways if other != way and (through or way < other)
    ]
    return tuple((HEADINGS[a] / 2, HEADINGS[b] / 2, False) for a, b in (*turns, *through))


def strands(
    match: Match, road: Mapping[int, Stretch], role: int, presence: float = LIVE
) -> Records:
    rows = [
        (tile, *curve, *each[1:]) for tile, each in road.items() for curve in _curves(each.links)
    ]
    made = np.zeros(len(rows), STRAND)
    if not rows:
        return made
    tiles, start, end, raw, *times = map(np.array, zip(*rows, strict=True))
    places, rules = match.tilemap.frame.places[tiles], match.rules
    along = (match.wind.field[tiles] * np.conj(end - start) / abs(end - start)).real
    turned = along < 0
    start, end = np.where(turned, end, start), np.where(turned, start, end)
    for name, offset in (("start", start), ("bend", 0), ("end", end)):
        made[name] = ((places + offset) * TILE).view(float).reshape(-1, 2)
    made["raw"] = np.column_stack([raw & turned, raw & ~turned])
    winds = 1 + np.outer(rules.wind_effect * abs(along), (1, -1))
    made["winds"] = (winds >= rules.tailwind_from) * 1.0 - (winds < rules.floors[role])
    made["times"], made["presence"] = np.column_stack(times), presence
    return made
