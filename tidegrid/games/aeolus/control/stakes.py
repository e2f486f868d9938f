"""What would be lost with a tower, and which way a Battery should face."""

import cmath
from collections.abc import Collection, Mapping
from typing import NamedTuple

from tidegrid.games.aeolus.control.foresight import with_road
from tidegrid.games.aeolus.sim.map.tilemap import WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, GUN_TOWERS, POSEIDON
from tidegrid.games.aeolus.sim.systems.combat import FACING, blast, facing_of, in_arc
from tidegrid.games.aeolus.view.words import Vocabulary, counted

A_TOWER, AN_ISLAND = 8, 15  # as so many tiles of road
TARGET_WORTH = {"great temple": 20.0, "temple": 8.0, **dict.fromkeys(GUN_TOWERS, 3.0)}
A_CRAFT, A_LANE_TILE = 1.5, 0.2


class Loss(NamedTuple):
    """Road that has lost its support, or would, with the towers on it and the islands it serves."""

    tiles: list[int]
    towers: int
    islands: int

    @classmethod
    def of(cls, match: Match, tiles: Collection[int], left: Collection[int]) -> "Loss":
        """`left` is the road that stays supported."""
        shore, towers = match.tilemap.shore, match.sides[AEOLUS].structures
        islands = {shore[tile] for tile in tiles} - {shore[tile] for tile in left}
        served = sum(island > POSEIDON for island in islands)
        return cls(list(tiles), sum(tile in towers for tile in tiles), served)

    @property
    def weight(self) -> float:
        return len(self.tiles) + A_TOWER * self.towers + AN_ISLAND * self.islands

    def told(self, words: Vocabulary) -> str:
        parts = [f"{counted(len(self.tiles), 'tile')} of {words.road}"]
        parts += [counted(n, x) for n, x in ((self.towers, "tower"), (self.islands, "island")) if n]
        return " and ".join([", ".join(parts[:-1]), parts[-1]]) if parts[1:] else parts[0]


def severed_without(match: Match, emptied: Collection[int]) -> Loss:
    network = match.networks[AEOLUS]
    left = network.support(emptied)
    lost = [tile for tile in network.supported if tile not in left and tile not in emptied]
    return Loss.of(match, lost, left)


def fall(match: Match, tile: int) -> tuple[list[int], Loss]:
    """The tiles that a structure's death would empty, and what that would cut off.

    It need not stand yet. One on open water is judged with the road that it would join.
    """
    side, network, tilemap = match.sides[AEOLUS], match.networks[AEOLUS], match.tilemap
    if tilemap.ground[tile] == WATER and tile not in side.roads:
        joined = side.roads if tile in network.breaches else network.ends
        ways = [way for way, onward in enumerate(tilemap.ways) if tile + onward in joined]
        if len(ways) == 1 and tile in network.end_sockets:  # a plain cap
            return [tile, network.end_sockets[tile]], Loss([], 0, 0)
        match = with_road(match, {tile: sum(1 << way for way in ways)})
    emptied = blast(match, match.sides[AEOLUS], tile)
    return emptied, severed_without(match, emptied)


def blocks_road(match: Match, tile: int) -> bool:
    network = match.networks[AEOLUS]
    if tile in match.sides[AEOLUS].roads:
        return not network.is_raw(tile)
    return tile in network.breaches


def is_safe_site(match: Match, tile: int) -> bool:
    """Whether a tower there would block no ship, and its fall would cut nothing off."""
    if match.tilemap.ground[tile] != WATER:
        return True
    return not (blocks_road(match, tile) or fall(match, tile)[1].tiles)


def fraying(match: Match) -> Loss:
    roads, supported = match.sides[AEOLUS].roads, match.networks[AEOLUS].supported
    return Loss.of(match, [tile for tile in roads if tile not in supported], supported)


def targets(match: Match) -> dict[complex, float]:
    """The places of all that is known of the enemy, and what it is worth to fire on each."""
    (side, foe), points = match.sides, match.tilemap.points
    found = {points[tile]: A_LANE_TILE for tile in side.seen_roads}
    found |= {v.at: A_CRAFT for v in foe.vessels if v.kind in CRAFT and match.sees(side, v)}
    found |= {points[t]: TARGET_WORTH.get(s.kind, 1.0) for t, s in side.seen_structures.items()}
    return found | {points[match.tilemap.centres[POSEIDON]]: TARGET_WORTH["great temple"]}


def best_target(match: Match, known: Mapping[complex, float], tile: int) -> float:
    """The worth of the best of some `targets` that a Battery on a tile could reach, or 0."""
    at, reach = match.tilemap.points[tile], match.rules.specs["battery"].range
    return max((worth for place, worth in known.items() if abs(place - at) <= reach), default=0)


def best_facing(match: Match, tile: int) -> int:
    """The facing that covers the most, centred on the best of it. With nothing, the nearest."""
    at, reach = match.tilemap.points[tile], match.rules.specs["battery"].range
    ways = {place - at: worth for place, worth in targets(match).items() if place != at}
    near = {way: worth for way, worth in ways.items() if abs(way) <= reach}
    if not near:
        return facing_of(min(ways, key=abs, default=1))
    chief = max(near, key=lambda way: (near[way], -abs(way)))

    def merit(facing: int) -> float:
        covered = sum(worth for way, worth in near.items() if in_arc(match, facing, way))
        return covered - abs(cmath.phase(chief / FACING[facing]))

    return max(range(len(FACING)), key=merit)
