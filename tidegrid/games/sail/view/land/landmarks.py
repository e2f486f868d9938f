"""The kinds of landmark, and where a seed puts them."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product, zip_longest
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.world import DEFAULT_TILES, TILE_SIZE, World
from tidegrid.games.sail.view.land import coral_sights as coral
from tidegrid.games.sail.view.land import mangrove_sights as mangrove
from tidegrid.games.sail.view.land import ocean_sights as ocean
from tidegrid.games.sail.view.land import volcanic_sights as volcanic

NEAR = 2.3 * TILE_SIZE  # from a tile's centre
LEAST_GAP, AMPLE_GAP = 2.8 * TILE_SIZE, 9.0 * TILE_SIZE  # between two landmarks
FIRST_VIEW = -25j  # a voyage opens looking at this point


class Kind(NamedTuple):
    """A kind of landmark. `build` is given a site for each island that it stands on."""

    name: str
    description: str
    build: Callable[..., None]
    islands: int = 1  # two are diagonal neighbours; with none, it lies on the bed


# By biome, and in the order that they get their places.
KINDS = (
    (
        Kind("Lighthouse", "Its beam sweeps the sea from dusk to dawn.", ocean.lighthouse),
        Kind("Sea Arch", "Worn by the waves, and taller than a mast.", ocean.arch, 2),
        Kind("Old Wreck", "One great wave left her high and dry.", ocean.wreck),
        Kind("Windmill", "It grinds salt while the trade wind blows.", ocean.windmill),
        Kind("Moored Balloon", "It tugs at its rope and waits for a pilot.", ocean.balloon),
    ),
    (
        Kind("Coral Tree", "A reef that grew on up into the air.", coral.coral_tree),
        Kind("Sand Castle", "No tide has ever reached its gate.", coral.sand_castle),
        Kind("Giant Clam", "Its pearl is as bright as the moon.", coral.giant_clam),
        Kind("Sunken Temple", "Fish keep its halls now. Look down.", coral.sunken_temple, 0),
    ),
    (
        Kind("Stilt Village", "Two islands, one bridge, many lanterns.", mangrove.stilt_village, 2),
        Kind("Elder Tree", "The whole swamp grew from its seeds.", mangrove.elder_tree),
        Kind("Marsh Pagoda", "Four roofs, and a bell that nobody rings.", mangrove.pagoda),
        Kind("Glowcaps", "Toadstools that light the channels at night.", mangrove.glowcaps),
    ),
    (
        Kind("Great Volcano", "It has not slept in a thousand years.", volcanic.great_volcano),
        Kind("Stone Watcher", "It looks out to sea with burning eyes.", volcanic.watcher),
        Kind("Crystal Spires", "Grown in the heat, and still humming.", volcanic.crystals),
        Kind("Basalt Organ", "The wind plays on its stone pipes.", volcanic.organ),
    ),
)


class Landmark(NamedTuple):
    """One landmark of a world."""

    name: str
    description: str
    build: Callable[..., None]
    tiles: tuple[int, ...]
    centre: complex


class Landmarks:
    """A world's landmarks. Each region of about 28×28 tiles has its own, chosen when asked for."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._regions = max(round(world.grid.tiles / DEFAULT_TILES), 1)  # along a side
        self._in_region = lru_cache(maxsize=None)(self._choose)
        self._near = lru_cache(maxsize=64)(self._nearest)

    def near(self, tile: int) -> Landmark | None:
        """The landmark within about two tiles of a tile's number, if there is one."""
        return self._near(tile)

    def within(self, point: complex, reach: float) -> list[Landmark]:
        """Those in the square that reaches so far from a point."""
        grid, corner = self._world.grid, complex(reach, reach)
        ends = zip(grid.column_row(point - corner), grid.column_row(point + corner), strict=True)
        spans = [range(self._region_of(low), self._region_of(high) + 1) for low, high in ends]
        return [
            each
            for region in product(*spans)
            for each in self._in_region(*region)
            if abs((away := each.centre - point).real) <= reach and abs(away.imag) <= reach
        ]

    def _region_of(self, line: int) -> int:
        return line * self._regions // self._world.grid.tiles

    def _nearest(self, tile: int) -> Landmark | None:
        at = self._world.grid.centres.item(tile)
        close = [each for each in self.within(at, NEAR) if abs(each.centre - at) <= NEAR]
        return min(close, key=lambda each: abs(each.centre - at), default=None)

    def _tiles_of(self, east: int, south: int) -> Ints:
        """A region, less its border: that keeps the landmarks of two regions apart."""
        lines = np.arange(side := self._world.grid.tiles)
        columns, rows = (lines[lines * self._regions // side == at][1:-1] for at in (east, south))
        return (rows[:, None] * side + columns).ravel()

    def _choose(self, east: int, south: int) -> list[Landmark]:
        """Each kind in turn takes a large island of its biome, far from those already taken."""
        world, tiles = self._world, self._tiles_of(east, south)
        centres, biomes = world.island_centres[tiles], world.biomes[tiles]
        is_island, side = world.has_island[tiles], world.grid.tiles
        partners = np.full(len(tiles), -1)
        for step in (side - 1, side + 1):
            partners = np.where(np.isin(tiles + step, tiles[is_island]), tiles + step, partners)
        shores = [world.has_island[tiles + row * side + column] for row, column in _NEIGHBOURS]
        suits = (~np.any(shores, axis=0), is_island, is_island & (partners >= 0))
        luck = stream(world.seed, f"landmarks {east} {south}").random(len(tiles))
        to_rim = world.grid.half_extent - np.maximum(abs(centres.real), abs(centres.imag))
        merit = luck * 15 + world.island_half_sides[tiles] * 22 - np.maximum(50 - to_rim, 0) * 2
        # Two islands of one biome make the better pair.
        merits = merit, merit, merit + 80 * (world.biomes[partners] == biomes)
        gaps, chosen = np.full(len(tiles), np.inf), []

        def place(kind: Kind, index: int) -> None:
            own = (int(tiles[index]), int(partners[index]))[: max(kind.islands, 1)]
            centre = complex(world.island_centres[list(own)].mean())
            chosen.append(Landmark(kind.name, kind.description, kind.build, own, centre))
            for tile in own:
                np.minimum(gaps, abs(centres - world.island_centres[tile]), out=gaps)

        waiting = [list(kinds) for kinds in KINDS]
        from_view = np.where(is_island, abs(centres - FIRST_VIEW), np.inf)
        if from_view.min() < 4 * TILE_SIZE:
            kinds = waiting[biomes[first := int(from_view.argmin())]]
            kinds.remove(kind := next(each for each in kinds if each.islands == 1))
            place(kind, first)
        # The volcanic sea has the fewest islands, so it chooses first in each round.
        for turn in zip_longest(*waiting):
            for biome in reversed(Biome):
                if each := turn[biome]:
                    free = suits[each.islands] & (biomes == biome) & (gaps > LEAST_GAP)
                    if free.any():
                        score = np.where(
                            free, merits[each.islands] + np.minimum(gaps, AMPLE_GAP), -np.inf
                        )
                        place(each, int(score.argmax()))
        return chosen


_NEIGHBOURS = list(product((-1, 0, 1), repeat=2))
