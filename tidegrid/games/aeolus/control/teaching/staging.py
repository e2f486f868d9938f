"""The commands that only the tutorial gives: a loan, and an outpost of his to practise on."""

from itertools import pairwise

from tidegrid.games.aeolus.sim.commands import Command
from tidegrid.games.aeolus.sim.map.pieces import opposite
from tidegrid.games.aeolus.sim.map.tilemap import NONE, SUPPLY_ISLANDS, WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, POSEIDON, Building
from tidegrid.games.aeolus.sim.sight import sighting
from tidegrid.games.aeolus.sim.state import Segment, Side, Structure

CLEARANCE = 9.0  # tiles between the outpost and the player's structures, so that no gun fires yet
SHORE_TOLL, TOWER_TOLL = 4.0, 1000.0
JETTY = 2  # tiles of lane on the player's side, from which his craft can reach a siege
RAIDERS = 2


def outpost(match: Match) -> int:
    """The tile of the Temple to practise on, or NONE. He has no other until the tutorial ends."""
    standing = match.sides[POSEIDON].structures
    return next((tile for tile, each in standing.items() if each.kind == "temple"), NONE)


class Staging(Command, frozen=True):
    """Base class for a command that is refused outside the tutorial."""

    def objection(self, match: Match, side: Side) -> str:
        return "" if match.tide.lesson else "There is no tutorial."


class Lend(Staging, frozen=True):
    """Fills the purse up to so much, so that no lesson waits on it."""

    supply: float
    favor: float

    def carry_out(self, match: Match, side: Side) -> None:
        side.supply, side.favor = max(side.supply, self.supply), max(side.favor, self.favor)


class Provoke(Staging, frozen=True):
    """Gives him a Temple and a Vane on a near island, at the end of a lane from his home."""

    def carry_out(self, match: Match, side: Side) -> None:
        tilemap, foe = match.tilemap, match.foe_of(side)
        if foe.roads or (island := _island_to_take(match)) == NONE:
            return
        tolls = [1.0 if shore == NONE else SHORE_TOLL for shore in tilemap.shore]
        for tile in side.structures:
            tolls[tile] = TOWER_TOLL
        costs = tilemap.spread(tilemap.coasts[POSEIDON], (tolls,) * 4)
        _lay(match, tilemap.way_down(costs, min(tilemap.coasts[island], key=costs.__getitem__)))
        _lay(match, _jetty(match, island))
        home = tilemap.centres[AEOLUS]
        behind = sorted(tilemap.plots[island], key=lambda tile: -tilemap.apart(tile, home))
        built: dict[int, Building] = {tilemap.centres[island]: "temple"}
        built |= dict.fromkeys(behind[:1], "vane")
        explored = bytearray(side.explored)
        for tile, kind in built.items():
            foe.structures[tile] = Structure(kind, tile, match.rules.specs[kind].health)
            side.seen_structures[tile] = sighting(foe.structures[tile], match.now)
            explored[tile // 8] |= 0x80 >> tile % 8
        side.explored = bytes(explored)
        match.changed(foe, tower=True)


class Raid(Staging, frozen=True):
    """Sends craft out from the outpost."""

    def carry_out(self, match: Match, side: Side) -> None:
        if (temple := outpost(match)) != NONE:
            for _ in range(RAIDERS):
                match.launch(match.foe_of(side), CRAFT[0], temple)


class Withdraw(Staging, frozen=True):
    """Takes away what is left of the outpost, so that he starts the match as he always does."""

    def carry_out(self, match: Match, side: Side) -> None:
        foe, ground = match.foe_of(side), match.tilemap.ground
        for tile in [*foe.roads, *(tile for tile in foe.structures if ground[tile] != POSEIDON)]:
            match.clear(foe, tile)
            side.seen_structures.pop(tile, None)
        home = match.tilemap.centres[POSEIDON]
        foe.vessels = [vessel for vessel in foe.vessels if vessel.kind not in CRAFT]
        for vessel in foe.vessels:
            vessel.at, vessel.tile, vessel.route = match.tilemap.points[home], home, []
            vessel.task, vessel.island, vessel.cargo = "idle", NONE, 0
        foe.supply, foe.favor = match.rules.opening_supply, match.rules.opening_favor
        side.seen_roads.clear()
        match.changed(foe, tower=True)


def _island_to_take(match: Match) -> int:
    tilemap, network, ours = match.tilemap, match.networks[AEOLUS], match.sides[AEOLUS].structures
    distances = {
        island: min(tilemap.apart(centre, tile) for tile in ours)
        for island, centre in enumerate(tilemap.centres)
        if island not in (POSEIDON, *SUPPLY_ISLANDS, *network.landings, *network.touched)
    }
    clear = [island for island in distances if distances[island] >= CLEARANCE]
    return min(clear, key=distances.__getitem__, default=NONE)


def _jetty(match: Match, island: int) -> list[int]:
    tilemap, taken = match.tilemap, {*match.sides[POSEIDON].roads, *match.sides[AEOLUS].structures}
    ours = match.sides[AEOLUS].structures

    def nearest(tiles: list[int]) -> list[int]:
        free = [tile for tile in tiles if tilemap.ground[tile] == WATER and tile not in taken]
        return sorted(free, key=lambda tile: min(tilemap.apart(tile, own) for own in ours))[:1]

    tiles = nearest(tilemap.coasts[island])
    for _ in range(JETTY - 1):
        tiles += nearest([tile + way for tile in tiles[-1:] for way in tilemap.ways])
    return tiles


def _lay(match: Match, tiles: list[int]) -> None:
    roads = match.sides[POSEIDON].roads
    roads |= {tile: Segment(0, match.rules.end_health, 0, 0, 0) for tile in tiles}
    for tile, onward in pairwise(tiles):
        way = match.tilemap.frame.way_of[onward - tile]
        roads[tile].links |= 1 << way
        roads[onward].links |= 1 << opposite(way)
