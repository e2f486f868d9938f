"""The checks that a generated map must pass to be fair and playable."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise

import numpy as np

from tidegrid.core.arrays import Floats, Ints
from tidegrid.games.aeolus import SCREENS
from tidegrid.games.aeolus.sim.map.tilemap import NONE, SUPPLY_ISLANDS, WATER, Frame, TileMap
from tidegrid.games.aeolus.sim.map.wind import multipliers
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, RULES
from tidegrid.games.aeolus.sim.rules import MAP_RULES as MAP

HOMES = (AEOLUS, POSEIDON)
STARTING_STRUCTURES = 2  # the Yard and the Vane


def broken(tilemap: TileMap) -> Iterator[str]:
    """The names of the invariants that fail, the quickest to check first."""
    survey = Survey(tilemap)
    return (check.__name__ for check in INVARIANTS if not check(survey))


def gaps(frame: Frame, land: Ints, count: int) -> Floats:
    """The tiles of road between each two islands, were nothing in the way."""
    tiles = np.flatnonzero(land >= 0)
    tiles = tiles[land[tiles].argsort(kind="stable")]
    starts = land[tiles].searchsorted(np.arange(count))
    rows, columns = np.divmod(tiles.astype(np.int16), np.int16(frame.stride))
    apart = abs(rows[:, None] - rows) + abs(columns[:, None] - columns)
    return np.minimum.reduceat(np.minimum.reduceat(apart, starts), starts, axis=1) - 1.0


class Survey:
    """The measurements of a map that the invariants share."""

    def __init__(self, tilemap: TileMap) -> None:
        self.tilemap, self.scale = tilemap, tilemap.frame.screens / SCREENS
        centres = tilemap.frame.places[tilemap.centres]
        self.from_homes: Floats = abs(centres[:2, None] - centres)
        self.fraction: Floats = self.from_homes[0] / self.from_homes.sum(axis=0)
        self.interior = abs(self.fraction - 0.5) <= 0.5 - MAP.interior_share
        self.ore: Ints = np.array([island.ore for island in tilemap.islands])
        self._open_water: dict[int, list[float]] = {}

    @cached_property
    def by_water(self) -> list[float]:
        tolls = [1.0] * self.tilemap.frame.size
        return self.tilemap.spread(self.tilemap.coasts[AEOLUS], (tolls,) * 4)

    @cached_property
    def direct(self) -> float:
        """The shortest road between the homes, in tiles."""
        return 1 + min(self.by_water[tile] for tile in self.tilemap.coasts[POSEIDON])

    def open_water(self, home: int) -> list[float]:
        """Distances from a home's coast, for a road that touches no other coast."""
        if home not in self._open_water:
            tolls = [1.0 if island == NONE else math.inf for island in self.tilemap.shore]
            self._open_water[home] = self.tilemap.spread(self.tilemap.coasts[home], (tolls,) * 4)
        return self._open_water[home]

    def siege_road(self, home: int) -> list[int]:
        """From a home's coast to as near the other temple as open water goes.

        Any such path can be laid in straight pieces of two, since each may turn at its socket.
        """
        tilemap, costs = self.tilemap, self.open_water(home)
        temple = tilemap.centres[1 - home]
        sites = (temple + tilemap.frame.disc(RULES.specs["battery"].range)).tolist()
        reached = [tile for tile in sites if costs[tile] < math.inf]
        if not reached:
            return []
        nearest = min(reached, key=lambda tile: (tilemap.apart(tile, temple), costs[tile]))
        return tilemap.way_down(costs, nearest)[::-1]

    def approach(self) -> int:
        """The tile, beside the way from Aeolus to his ore, that Poseidon reaches soonest."""
        tilemap, costs = self.tilemap, self.open_water(POSEIDON)
        landings = (min(tilemap.coasts[n], key=self.by_water.__getitem__) for n in SUPPLY_ISLANDS)
        route = [tile for landing in landings for tile in tilemap.way_down(self.by_water, landing)]
        middle = [tile for tile in route if tilemap.shore[tile] == NONE] or route
        near = np.unique(np.array(middle)[:, None] + tilemap.frame.disc(MAP.approach - 1)).tolist()
        tile: int = min(near, key=costs.__getitem__)
        return tile if costs[tile] < math.inf else NONE

    def hop_chain(self) -> float:
        """The least cost of joining the homes from island to island, in tiles of road."""
        gap = gaps(self.tilemap.frame, self.tilemap.land, len(self.tilemap.islands))
        heap, done = [(0.0, AEOLUS)], set()
        while heap:
            cost, island = heappop(heap)
            if island == POSEIDON:
                return cost - MAP.junction_tiles
            if island not in done:
                done.add(island)
                for near in np.flatnonzero(gap[island] <= MAP.hop).tolist():
                    heappush(heap, (cost + gap[island, near] + MAP.junction_tiles, near))
        return math.inf

    def circuit_wind(self, home: int) -> float:
        """The best mean of the raw wind, out to a supply island by one road and back by another."""
        tilemap, way_of = self.tilemap, self.tilemap.frame.way_of
        raw = multipliers(tilemap.wind, RULES.wind_effect)
        tolls = (1 / raw**2).tolist()

        def leg(start: int, end: int) -> list[float]:
            costs = tilemap.spread(tilemap.coasts[start], tolls, until=end)
            path = tilemap.way_down(costs, min(tilemap.coasts[end], key=costs.__getitem__))
            return [raw[way_of[tile - before], tile] for tile, before in pairwise(path)]

        supplies = (2 * home + 2, 2 * home + 3)
        return max(float(np.mean(leg(home, far) + leg(far, home))) for far in supplies)


def supplies_in_influence(survey: Survey) -> bool:
    supplies = (survey.from_homes <= RULES.great_influence) & (survey.ore > 0)
    return bool((supplies.sum(axis=1) >= 2).all())


def interior_has_islands(survey: Survey) -> bool:
    return bool((survey.interior & (survey.ore > 0)).sum() >= MAP.interior_islands)


def interior_is_as_near_to_each(survey: Survey) -> bool:
    away = survey.from_homes.min(axis=1, where=survey.interior, initial=1e6) / survey.scale
    low, high = MAP.interior_away
    return bool(low <= away.min() and away.max() <= high and np.ptp(away) <= MAP.interior_slack)


def halves_have_like_ore(survey: Survey) -> bool:
    near_aeolus = survey.fraction < 0.5
    poorer, richer = sorted((survey.ore[near_aeolus].sum(), survey.ore[~near_aeolus].sum()))
    return bool(richer <= poorer * (1 + MAP.ore_gap))


def homes_have_room(survey: Survey) -> bool:
    tilemap = survey.tilemap
    return all(
        len(tilemap.coasts[home]) >= MAP.home_sockets
        and len(tilemap.plots[home]) - STARTING_STRUCTURES >= MAP.home_plots
        for home in HOMES
    )


def islands_keep_clear(survey: Survey) -> bool:
    land, reach = survey.tilemap.land, MAP.clearance
    tiles = np.flatnonzero(land >= 0)
    around = land[tiles[:, None] + survey.tilemap.frame.disc(math.hypot(reach, reach))]
    return bool(((around == WATER) | (around == land[tiles, None])).all())


def homes_are_far_apart(survey: Survey) -> bool:
    return MAP.homes_apart[0] <= survey.direct / survey.scale <= MAP.homes_apart[1]


def all_water_connects(survey: Survey) -> bool:
    return bool(np.isfinite(survey.by_water)[survey.tilemap.land == WATER].all())


def a_hop_chain_joins_the_homes(survey: Survey) -> bool:
    return MAP.chain_cost[0] <= survey.hop_chain() / survey.direct <= MAP.chain_cost[1]


def each_home_has_a_windy_circuit(survey: Survey) -> bool:
    return all(survey.circuit_wind(home) >= MAP.circuit_wind for home in HOMES)


def poseidon_can_reach_a_supply_route(survey: Survey) -> bool:
    return survey.approach() != NONE


def each_temple_can_be_besieged(survey: Survey) -> bool:
    tilemap, reach = survey.tilemap, RULES.specs["battery"].range
    for home in HOMES:
        temple, road = tilemap.centres[1 - home], survey.siege_road(home)
        if sum(tilemap.apart(tile, temple) <= reach for tile in road) < MAP.firing_sites:
            return False
    return True


INVARIANTS: tuple[Callable[[Survey], bool], ...] = (
    supplies_in_influence,
    interior_has_islands,
    interior_is_as_near_to_each,
    halves_have_like_ore,
    homes_have_room,
    islands_keep_clear,
    homes_are_far_apart,
    all_water_connects,
    a_hop_chain_joins_the_homes,
    each_home_has_a_windy_circuit,
    poseidon_can_reach_a_supply_route,
    each_temple_can_be_besieged,
)
