"""Fog of war: the player's own side, and the rest of the match as far as they know it."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Bools, Records
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN, opposite
from tidegrid.games.aeolus.sim.map.tilemap import SUPPLY_ISLANDS, WATER, TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, STEP_SECONDS, Building, steps
from tidegrid.games.aeolus.sim.sight import explored
from tidegrid.games.aeolus.sim.state import Side, Vessel
from tidegrid.games.aeolus.sim.systems.verdict import temple_health
from tidegrid.games.aeolus.view import ribbons
from tidegrid.games.aeolus.view.palette import Guises
from tidegrid.games.aeolus.view.ribbons import Stretch, landing_link, strands


def with_landing(tilemap: TileMap, tile: int, links: int) -> int:
    """A road tile's links, and at an end of the road also the link that leads ashore."""
    return links | landing_link(tilemap, tile) if links.bit_count() <= 1 else links


def known_health(match: Match) -> float | None:
    """Of his Great Temple, from 0 to 1, as it was last seen. None if it never was."""
    tile = match.tilemap.centres[POSEIDON]
    if match.sights[AEOLUS][tile]:
        return temple_health(match, match.sides[POSEIDON])
    last = match.sides[AEOLUS].seen_structures.get(tile)
    whole = match.rules.specs["great temple"].health
    return min(max(last.health, 0) / whole, 1) if last else None


class Standing(NamedTuple):
    """A structure as it is drawn, whether seen now or remembered."""

    role: int
    kind: Building
    tile: int
    facing: int
    health: float  # from 0 to 1, as is the next
    progress: float
    awake: bool
    in_sight: bool
    blessed: bool = False
    in_repair: bool = False

    @property
    def turn(self) -> float:
        """Of its model, in radians."""
        return (self.facing + 2) * math.pi / 4 if self.kind == "battery" else 0.0


def has_ore(match: Match, island: int) -> bool:
    """Whether it has any that can be mined."""
    return bool(match.rules.mining and match.ore[island])


def unseen_part(tilemap: TileMap, ever_seen: Bools, island: int) -> list[int]:
    """The tiles of an island that could hide something of his. Those by home start empty."""
    if island in (AEOLUS, *SUPPLY_ISLANDS):
        return []
    return [tile for tile in tilemap.tiles[island] if not ever_seen[tile]]


class Knowledge:
    """The part of a match that the player knows. It is valid until the match's revision changes."""

    def __init__(self, match: Match, guises: Guises, fogless: bool) -> None:
        self.guises = guises
        tilemap, self._match = match.tilemap, match
        self.seen: Bools = np.frombuffer(match.sights[AEOLUS], bool) | fogless
        self._ever_seen: Bools = explored(tilemap, match.sides[AEOLUS]) | fogless
        known = self._ever_seen.copy()
        known[[tilemap.centres[island] for island in SUPPLY_ISLANDS]] = True  # the first goals
        known[list(match.sides[AEOLUS].seen_structures)] = True  # a gun that fires is given away
        # An island is revealed whole, with its shore.
        self.islands: list[int] = np.unique(tilemap.land[known & (tilemap.land >= 0)]).tolist()
        land = np.array([tile for island in self.islands for tile in tilemap.tiles[island]])
        known[land[:, None] + tilemap.frame.disc(1.5)] = True
        # The mist starts a tile further out, so that nothing known lies half under it.
        self.explored: Bools = known | np.any([np.roll(known, way) for way in tilemap.ways], axis=0)

    @cached_property
    def unseen_land(self) -> dict[int, list[int]]:
        """The tiles that are drawn but have never been seen, by island."""
        tilemap, seen = self._match.tilemap, self._ever_seen
        return {n: tiles for n in self.islands if (tiles := unseen_part(tilemap, seen, n))}

    def shows(self, role: int, vessel: Vessel) -> bool:
        return role == AEOLUS or self.seen[vessel.tile] or vessel.revealed_until > self._match.now

    def shows_tile(self, role: int, tile: int) -> bool:
        return role == AEOLUS or bool(self.seen[tile])

    def structures(self) -> Iterator[Standing]:
        match, specs = self._match, self._match.rules.specs
        us, foe = match.sides
        for role, side in enumerate(match.sides):
            for tile, each in side.structures.items():
                if side is us or self.seen[tile] or each.revealed_until > match.now:
                    spec, awake = specs[each.kind], match.networks[role].supports(each)
                    left = max(each.finished_at - match.now, 0) / max(steps(spec.build), 1)
                    fractions = each.health / spec.health, 1 - min(left, 1)
                    rites = each.blessed, each.repaired_until > match.now
                    yield Standing(
                        role, each.kind, tile, each.facing, *fractions, awake, True, *rites
                    )
        for tile, last in us.seen_structures.items():
            real = foe.structures.get(tile)
            if not self.seen[tile] and not (real and real.revealed_until > match.now):
                fractions = last.health / specs[last.kind].health, 1 if last.finished else 0.5
                yield Standing(
                    POSEIDON, last.kind, tile, last.facing, *fractions, True, False, last.blessed
                )

    def landings(self, side: Side) -> dict[int, int]:
        """The tiles where a road is drawn going ashore: at its ends, or else once for an island."""
        tilemap = self._match.tilemap
        drawn: dict[int, int] = {}
        for tiles in self._match.networks[side.role].landings.values():
            ends = [tile for tile in tiles if side.roads[tile].links.bit_count() <= 1]
            drawn |= {tile: landing_link(tilemap, tile) for tile in ends or tiles[:1]}
        return {t: link for t, link in drawn.items() if side.role == AEOLUS or self.seen[t]}

    def roads(self, role: int, relit: Mapping[int, float]) -> Iterator[Records]:
        match, side = self._match, self._match.sides[role]
        landings = self.landings(side)
        live = {
            tile: Stretch(
                each.links | landings.get(tile, 0),
                each.bound_at * STEP_SECONDS,
                each.unbinds_at * STEP_SECONDS,
                relit.get(tile, ribbons.LONG_AGO) if role == AEOLUS else ribbons.LONG_AGO,
            )
            for tile, each in side.roads.items()
            if role == AEOLUS or self.seen[tile]
        }
        if role == POSEIDON:
            yield from self._unseen_lanes(live)
        yield strands(match, live, role)

    def _unseen_lanes(self, live: Mapping[int, Stretch]) -> Iterator[Records]:
        match, tilemap = self._match, self._match.tilemap
        remembered = {
            tile: Stretch(with_landing(tilemap, tile, links))
            for tile, links in match.sides[AEOLUS].seen_roads.items()
            if not self.seen[tile]
        }
        glimpsed = {
            onward: Stretch(1 << opposite(way))
            for tile, stretch in live.items()
            for way in WAYS_IN[stretch.links]
            if (onward := tile + tilemap.ways[way]) not in live
            and onward not in remembered
            and tilemap.ground[onward] == WATER
        }
        yield strands(match, remembered, POSEIDON, ribbons.REMEMBERED)
        yield strands(match, glimpsed, POSEIDON, ribbons.GLIMPSED)
