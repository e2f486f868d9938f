"""What a side sees now, and what it remembers of the enemy."""

from collections.abc import Iterable

import numpy as np

from tidegrid.core.arrays import Bools
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.sim.network import Network
from tidegrid.games.aeolus.sim.rules import POSEIDON, Rules
from tidegrid.games.aeolus.sim.state import Side, Sighting, Structure, Vessel


def sight_of(tilemap: TileMap, rules: Rules, network: Network, fraction: float) -> bytes:
    """A byte for each tile: 1 where the network's side can see.

    Fog leaves `fraction` of every range but a Mast's, which stands above it.
    """
    viewers = {
        rules.road_sight * fraction: [tile for tile in network.supported if tile in network.whole]
    }
    for structure in network.awake:
        reach = rules.specs[structure.kind].sight * (1 if structure.kind == "mast" else fraction)
        viewers.setdefault(reach, []).append(structure.tile)
    return _widened(tilemap, bytes(tilemap.frame.size), viewers)


def sight_with_craft(tilemap: TileMap, rules: Rules, sight: bytes, craft: list[Vessel]) -> bytes:
    """A side's sight, and as far as each of its craft shoots."""
    viewers: dict[float, list[int]] = {}
    for vessel in craft:
        viewers.setdefault(rules.specs[vessel.kind].range, []).append(vessel.tile)
    return _widened(tilemap, sight, viewers)


def _widened(tilemap: TileMap, sight: bytes, viewers: dict[float, list[int]]) -> bytes:
    seen = np.frombuffer(sight, np.uint8).copy()
    for reach, tiles in viewers.items():
        seen[np.array(tiles, int)[:, None] + tilemap.frame.disc(reach)] = 1
    return seen.tobytes()


def sighting(structure: Structure, now: int) -> Sighting:
    finished = structure.finished_at <= now
    return Sighting(structure.kind, structure.facing, structure.health, finished, structure.blessed)


def remember(side: Side, foe: Side, theirs: Network, sight: bytes, now: int) -> None:
    """Updates the side's memory of the enemy's roads and structures, on the tiles that it sees."""
    roads = {tile: links for tile, links in side.seen_roads.items() if not sight[tile]}
    side.seen_roads = roads | {tile: links for tile, links in theirs.whole.items() if sight[tile]}
    seen = {tile: last for tile, last in side.seen_structures.items() if not sight[tile]}
    in_sight = {tile: sighting(each, now) for tile, each in foe.structures.items() if sight[tile]}
    side.seen_structures = seen | in_sight


def intruding_road(tilemap: TileMap, rules: Rules, road: Iterable[int]) -> int | None:
    """The tile of some road that is nearest to Poseidon's Great Temple, if it would alarm him."""
    tiles, places = list(road), tilemap.frame.places
    if not tiles:
        return None
    apart = abs(places[tiles] - places[tilemap.centres[POSEIDON]])
    return tiles[apart.argmin()] if apart.min() <= rules.alarm_within else None


def explored(tilemap: TileMap, side: Side) -> Bools:
    packed = np.frombuffer(side.explored, np.uint8)
    return np.unpackbits(packed, count=tilemap.frame.size).view(bool)
