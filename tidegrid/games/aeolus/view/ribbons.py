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
        ("endings", "f4", 2),  # RAW, JOINING or 0: at its start, then at its end
        ("winds", "f4", 2),  # -1 at the floor, 0 fair and 1 favourable: onwards, then back
        ("times", "f4", 3),  # when it is bound, when it unbinds (or 0), and when it was relit
        ("presence", "f4"),
    ]
)
LIVE, REMEMBERED, GLIMPSED = 1.0, 0.7, 0.3  # presences. Only what is live flows
RAW, JOINING = 1, -1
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
def _curves(links: int) -> tuple[tuple[complex, complex, int], ...]:
    """The start, end and ending of each strand of a tile. All bend at its middle.

    At a junction one strand runs through, and the others join it from the side.
    """
    edges = {way: HEADINGS[way] / 2 for way in WAYS_IN[links]}
    if len(edges) <= 1:
        edge = next(iter(edges.values()), -0.4)
        return ((edge, -edge * 0.8, RAW),)
    if len(edges) == 2:
        start, end = edges.values()
        return ((start, end, 0),)
    through = next(edge for way, edge in edges.items() if opposite(way) in edges)
    branches = (edge for edge in edges.values() if edge not in (through, -through))
    return *((edge, through, JOINING) for edge in branches), (-through, through, 0)


def rounded_off(road: Records) -> Records:
    """With a cap wherever no strand carries on, as where what is known of a lane gives out."""
    tips = np.stack([road["start"], road["end"]], axis=1).round(1) @ (1, 1j)
    _, places = np.unique(tips.ravel(), return_inverse=True)
    # The strands of a junction share a tip, so it takes one from another tile to carry on.
    tiles = np.repeat(road["bend"] @ (1, 1j), 2)
    any_tile = np.zeros(len(places), complex)
    any_tile[places] = tiles
    carries_on = np.isin(places, places[tiles != any_tile[places]])
    capped = road.copy()
    capped["endings"][~carries_on.reshape(-1, 2)] = RAW
    return capped


def strands(
    match: Match, road: Mapping[int, Stretch], role: int, presence: float = LIVE
) -> Records:
    rows = [
        (tile, *curve, *each[1:]) for tile, each in road.items() for curve in _curves(each.links)
    ]
    made = np.zeros(len(rows), STRAND)
    if not rows:
        return made
    tiles, start, end, ending, *times = map(np.array, zip(*rows, strict=True))
    places, rules = match.tilemap.frame.places[tiles], match.rules
    wind = match.wind.field[tiles]
    end = np.where((ending == JOINING) & ((wind * np.conj(end)).real < 0), -end, end)
    along = (wind * np.conj(end - start) / abs(end - start)).real
    turned = along < 0
    start, end = np.where(turned, end, start), np.where(turned, start, end)
    for name, offset in (("start", start), ("bend", 0), ("end", end)):
        made[name] = ((places + offset) * TILE).view(float).reshape(-1, 2)
    made["endings"] = np.column_stack([ending * turned, ending * ~turned])
    winds = 1 + np.outer(rules.wind_effect * abs(along), (1, -1))
    made["winds"] = (winds >= rules.tailwind_from) * 1.0 - (winds < rules.floors[role])
    made["times"], made["presence"] = np.column_stack(times), presence
    return made
