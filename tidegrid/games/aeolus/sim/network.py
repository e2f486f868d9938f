"""The values derived from one side's roads and structures: support, claims, ends and sockets."""

import math
from collections.abc import Collection
from functools import cached_property

from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.map.tilemap import NONE, WATER, TileMap
from tidegrid.games.aeolus.sim.rules import TEMPLES, Rules
from tidegrid.games.aeolus.sim.state import Side, Structure


class Network:
    """The connectivity of one side's roads. It is rebuilt after any change, partly on demand."""

    def __init__(self, tilemap: TileMap, rules: Rules, side: Side, foe: Side, now: int) -> None:
        self._tilemap, self._rules, self._side, self._foe = tilemap, rules, side, foe
        ground, shore = tilemap.ground, tilemap.shore
        finished = [each for each in side.structures.values() if each.finished_at <= now]
        self.claimed = {ground[each.tile] for each in finished if each.kind in TEMPLES}
        yards = [each.tile for each in finished if each.kind == "yard"]
        self.ports = {yard + way for yard in yards for way in tilemap.ways}
        self.whole = {tile: s.links for tile, s in side.roads.items() if s.whole_at <= now}
        self.landings: dict[int, list[int]] = {}  # by island
        for tile in side.roads:
            if shore[tile] != NONE:
                self.landings.setdefault(shore[tile], []).append(tile)
        self.supported = self.support()
        # A piece that is still binding wakes what stands on an island, but opens no new one.
        settled = {ground[tile] for tile in side.structures}
        self.touched = {side.role} | {
            island
            for island, tiles in self.landings.items()
            for tile in tiles
            if tile in self.supported and (tile in self.whole or island in settled)
        }
        self.awake = [each for each in finished if self.supports(each)]
        times = [each.finished_at for each in side.structures.values()]
        times += [segment.whole_at for segment in side.roads.values()]
        self.ripens_at = min((time for time in times if time > now), default=math.inf)

    def supports(self, structure: Structure) -> bool:
        tile = structure.tile
        return tile in self.supported or self._tilemap.ground[tile] in self.touched

    def support(self, without: Collection[int] = ()) -> dict[int, int]:
        """Each supported tile of road, nearest home first, and the tile that supports it.

        `without` names tiles to treat as empty.
        """
        tilemap, roads, home = self._tilemap, self._side.roads, self._side.role
        ways, shore = tilemap.ways, tilemap.shore
        queue = [tile for tile in self.landings.get(home, ()) if tile not in without]
        parents = dict.fromkeys(queue, tilemap.centres[home]) | dict.fromkeys(without, NONE)
        crossed = {home, NONE}
        for tile in queue:
            for way in WAYS_IN[roads[tile].links]:
                if (near := tile + ways[way]) not in parents:
                    parents[near] = tile
                    queue.append(near)
            if (island := shore[tile]) not in crossed:
                crossed.add(island)
                claimed = island in self.claimed and tilemap.centres[island] not in without
                for near in self.landings[island]:
                    if near not in parents and (claimed or near in self.ports):
                        parents[near] = tile
                        queue.append(near)
        for tile in without:
            del parents[tile]
        return parents

    def severed_by(self, *tiles: int) -> int:
        """How much other road would lose its support, were these tiles emptied."""
        lost = sum(tile in self.supported for tile in tiles)
        return len(self.supported) - len(self.support(tiles)) - lost

    def ways_home(self, islands: set[int]) -> set[int]:
        """The supported road that joins home to each landing on some islands."""
        tiles: set[int] = set()
        for island in islands - {self._side.role}:
            for tile in self.landings[island]:
                while tile in self.supported and tile not in tiles:
                    tiles.add(tile)
                    tile = self.supported[tile]
        return tiles

    def is_raw(self, tile: int) -> bool:
        side = self._side
        holds = side.roads[tile].links.bit_count() + (self._tilemap.shore[tile] != NONE)
        return holds <= 1 and tile not in side.structures

    @cached_property
    def ends(self) -> list[int]:
        """The raw ends that have finished binding."""
        whole = self.whole.items()
        return [tile for tile, links in whole if not links & links - 1 and self.is_raw(tile)]

    def is_free(self, tile: int) -> bool:
        taken = tile in self._side.roads or tile in self._foe.structures
        return self._tilemap.ground[tile] == WATER and not taken

    @cached_property
    def end_sockets(self) -> dict[int, int]:
        """The free tiles beside supported road ends, each mapped to its end."""
        ends = [end for end in self.ends if end in self.supported]
        return {end + w: end for end in ends for w in self._tilemap.ways if self.is_free(end + w)}

    @cached_property
    def breaches(self) -> list[int]:
        """The free tiles in a cut: beside supported road, and within two of fraying road."""
        roads, ways = self._side.roads, self._tilemap.ways
        if len(self.supported) == len(roads):
            return []
        fraying = [tile for tile in roads if tile not in self.supported]
        beside = {tile + way for tile in fraying for way in ways if self.is_free(tile + way)}
        near = beside | {tile + way for tile in beside for way in ways if self.is_free(tile + way)}
        held = self.supported.keys() & self.whole.keys()
        return sorted(tile for tile in near if any(tile + way in held for way in ways))

    @cached_property
    def sockets(self) -> list[int]:
        tilemap = self._tilemap
        coasts = [
            tile
            for island in sorted(self.touched)
            for tile in tilemap.coasts[island]
            if (island in self.claimed or tile in self.ports) and self.is_free(tile)
        ]
        return list(dict.fromkeys([*self.end_sockets, *self.breaches, *coasts]))

    @cached_property
    def temples(self) -> list[tuple[complex, float]]:
        """The place and reach of each source of influence."""
        reach = {"great temple": self._rules.great_influence, "temple": self._rules.influence}
        points = self._tilemap.points
        return [(points[each.tile], reach[each.kind]) for each in self.awake if each.kind in reach]

    def influences(self, tile: int) -> bool:
        point = self._tilemap.points[tile]
        return any(abs(point - at) <= reach for at, reach in self.temples)

    @cached_property
    def moorings(self) -> int:
        return self._rules.moorings * sum(each.kind == "yard" for each in self.awake)
