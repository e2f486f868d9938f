"""The sea as the player knows it, which is all that a route is planned from."""

from collections.abc import Collection
from functools import partial

from tidegrid.games.aeolus.sim.map.tilemap import NONE, WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, MAP_RULES, POSEIDON, TEMPLES

INSIDE_RANGE = 1.2  # tiles, so that spurs to either side of a road's end are in range too


def enemy_temples(match: Match) -> list[int]:
    """The tiles of his Great Temple, and of the Temples that have been seen."""
    seen = match.sides[AEOLUS].seen_structures
    temples = (tile for tile, last in seen.items() if last.kind in TEMPLES)
    return list(dict.fromkeys([match.tilemap.centres[POSEIDON], *temples]))


class Waters:
    """The known land, roads and towers. An island that has not been found counts as water.

    His home is the exception, since its place is known: it counts as the largest that it could be.
    """

    def __init__(self, match: Match, islands: Collection[int], towers: Collection[int]) -> None:
        """`towers` are his that have been run into, besides those that have been seen."""
        tilemap, side = match.tilemap, match.sides[AEOLUS]
        self.match, self.tilemap, self.roads = match, tilemap, side.roads
        self.islands = frozenset(islands)
        self.ground, self.shore = tilemap.ground.copy(), tilemap.shore.copy()
        for island in set(range(len(tilemap.islands))).difference(islands):
            for tile in tilemap.tiles[island]:
                self.ground[tile] = WATER
            for tile in tilemap.coasts[island]:
                self.shore[tile] = NONE
        if POSEIDON not in islands:
            self._presume_his_home()
        self.taken = {*side.roads, *side.seen_structures, *towers}
        self.by_road = {tile + way for tile in side.roads for way in tilemap.ways}
        self._reach = match.rules.specs["battery"].range
        self._ranges: dict[int, set[int]] = {}
        self.firing_range = set[int]().union(*map(self.range_of, enemy_temples(match)))

    def _presume_his_home(self) -> None:
        tilemap, half = self.tilemap, MAP_RULES.across[1] // 2
        span, centre = range(-half, half + 1), tilemap.centres[POSEIDON]
        square = [centre + row * tilemap.frame.stride + column for row in span for column in span]
        for tile in square:
            if self.ground[tile] == WATER:
                self.ground[tile] = POSEIDON
        for tile in (tile + way for tile in square for way in tilemap.ways):
            if self.ground[tile] == WATER and self.shore[tile] == NONE:
                self.shore[tile] = POSEIDON

    def is_free(self, tile: int) -> bool:
        return self.ground[tile] == WATER and tile not in self.taken

    def is_open(self, tile: int) -> bool:
        """Whether a road that ends here has a loose end, to go on from."""
        return self.is_free(tile) and self.shore[tile] == NONE and tile not in self.by_road

    def range_of(self, temple: int) -> set[int]:
        """The tiles from which a Battery could hit a temple or, with NONE, any that is known."""
        if temple != NONE and temple not in self._ranges:
            self._ranges[temple] = self._around(temple, self._reach)
        return self.firing_range if temple == NONE else self._ranges[temple]

    def spur_range(self, temple: int) -> set[int]:
        """The tiles where a loose end could be capped by a Battery in range of a temple."""
        sites = filter(self.is_free, self.range_of(temple))
        return {site + way for site in sites for way in self.tilemap.ways} | self.range_of(temple)

    def berths(self, temple: int) -> set[int]:
        """The open water well within range of a temple."""
        return set(filter(self.is_open, self._around(temple, self._reach - INSIDE_RANGE)))

    def _around(self, tile: int, radius: float) -> set[int]:
        return set((tile + self.tilemap.frame.disc(radius)).tolist())

    def target_at(self, tile: int) -> int:
        """The nearest temple of his, if a tile is in range of it and of no other use, or NONE."""
        temples = enemy_temples(self.match)
        is_his = self.island_at(tile) in (NONE, *(self.tilemap.ground[each] for each in temples))
        if tile in self.firing_range and is_his and tile not in self.roads:
            return min(temples, key=partial(self.tilemap.apart, tile))
        return NONE

    def island_at(self, tile: int) -> int:
        """The island that a tile is on or beside, or NONE."""
        return max(self.ground[tile], self.shore[tile], NONE)
