"""Roads as strands: gold ribbons in the air, and dark lanes on the sea."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN, opposite
from tidegrid.games.aeolus.sim.map.tilemap import HEADINGS, NONE, TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.view.palette import ROAD_HEIGHTS, TILE, Guise
from tidegrid.render import Drawable, Layer, Material, Rgba, rgba

STRAND = np.dtype(
    [
        *(("start", "f4", 2), ("bend", "f4", 2), ("end", "f4", 2)),
        ("shape", "f4", 4),  # height, length in tiles, 1 for a raw end, and 1 for a sea lane
        ("winds", "f4", 2),  # -1 at the floor, 0 fair and 1 favourable: onwards, then back
        ("times", "f4", 3),  # when it is bound, when it unbinds (or 0), and when it was relit
        *(("body", "f4", 4), ("streak", "f4", 4)),
    ]
)
JOINTS = 4
LONG_AGO = -1e3


class Cloth(NamedTuple):
    """The colors of a road."""

    body: Rgba
    streak: Rgba


LIVE: dict[Guise, Cloth] = {
    "air": Cloth(rgba("#ffb02a", 0.9), rgba("#fffbe0")),
    "sea": Cloth(rgba("#0a1440", 0.86), rgba("#6ff4ff")),
}
REMEMBERED: dict[Guise, Cloth] = {
    "air": Cloth(rgba("#94784a", 0.75), rgba("#000000", 0)),
    "sea": Cloth(rgba("#7d93c4", 0.42), rgba("#000000", 0)),
}
GLIMPSED = {
    guise: Cloth((*cloth.body[:3], 0.22), cloth.streak) for guise, cloth in REMEMBERED.items()
}
GHOST = Cloth(rgba("#d8ffe6", 0.9), rgba("#16a35a"))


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
def _curves(links: int) -> tuple[tuple[complex, complex, complex, float, bool], ...]:
    """Start, bend, end, length and rawness of each strand of a tile."""
    ways = WAYS_IN[links]
    if len(ways) <= 1:
        edge = HEADINGS[ways[0]] / 2 if ways else -0.4
        return ((edge, 0j, -edge * 0.8, 1.0, True),)
    through = [(way, opposite(way)) for way in ways if way < 2 and opposite(way) in ways]
    loose = [way for way in ways if opposite(way) not in ways]
    turns = [
        (way, other) for way in loose for other in ways if other != way and (through or way < other)
    ]
    return tuple((HEADINGS[a] / 2, 0j, HEADINGS[b] / 2, 1.0, False) for a, b in (*turns, *through))


def strands(
    match: Match, road: Mapping[int, Stretch], guise: Guise, role: int, cloth: Cloth
) -> Records:
    rows = [
        (tile, *curve, *each[1:]) for tile, each in road.items() for curve in _curves(each.links)
    ]
    made = np.zeros(len(rows), STRAND)
    if not rows:
        return made
    tiles, start, bend, end, length, raw, *times = map(np.array, zip(*rows, strict=True))
    places, rules = match.tilemap.frame.places[tiles], match.rules
    for name, offset in (("start", start), ("bend", bend), ("end", end)):
        made[name] = ((places + offset) * TILE).view(float).reshape(-1, 2)
    made["shape"] = ROAD_HEIGHTS[guise] * TILE, 0, 0, guise == "sea"
    made["shape"][:, 1], made["shape"][:, 2] = length, raw
    along = (match.wind.field[tiles] * np.conj(end - start) / abs(end - start)).real
    boost = rules.wind_effect * along
    winds = 1 + np.column_stack([boost, -boost])
    made["winds"] = (winds >= rules.tailwind_from) * 1.0 - (winds < rules.floors[role])
    made["times"], made["body"], made["streak"] = np.column_stack(times), cloth.body, cloth.streak
    return made


def ribbons() -> Drawable:
    defines = {"TILE": TILE, "JOINTS": JOINTS}
    material = Material("aeolus/ribbon.frag", layer=Layer.DECALS, defines=defines)
    return Drawable(2 * (JOINTS + 1), material, STRAND)
