"""Which species lives on each tile. The seed alone decides."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from tidegrid.core.arrays import Bytes, Ints
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.world import DEFAULT_TILES, TILE_SIZE, World
from tidegrid.games.sail.view.encounters.shores import Shores
from tidegrid.games.sail.view.land.landmarks import Landmarks
from tidegrid.games.sail.view.life import species
from tidegrid.games.sail.view.life.blocks import Creature
from tidegrid.games.sail.view.life.species import UNSTARTLED, Site

Species = Callable[[Site], list[Creature]]

SARDINES = partial(species.shoal, colors=["#8fd8f8", "#b0dcf0"])
REEF_FISH = partial(species.shoal, colors=["#ff8434", "#2c58d8", "#ffd040"])
MULLET = partial(species.shoal, colors=["#c8dcb0", "#d8cc90"])
EMBER_FISH = partial(species.shoal, colors=["#f09848"], glow=0.8)
NEON_FISH = partial(species.shoal, colors=["#f078e0"], glow=1.0)
NURSERY = partial(species.turtles, hatchlings=3)

# By biome, the percentage of tiles that each species has.
IN_WATER: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {
        SARDINES: 2,
        species.turtles: 1.2,
        species.manta: 0.8,
        species.hammerhead: 0.8,
        NEON_FISH: 0.4,
    },
    Biome.CORAL: {REEF_FISH: 3, species.turtles: 2, species.rays: 2.4, NURSERY: 1},
    Biome.MANGROVE: {MULLET: 2.4, species.ducks: 2.5, species.crocodile: 2},
    Biome.VOLCANIC: {EMBER_FISH: 2.8, species.salamanders: 3, species.serpent: 1.5},
}
ON_ISLANDS: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {species.gulls: 35},
    Biome.CORAL: {species.gulls: 15, species.flamingos: 12},
    Biome.MANGROVE: {species.herons: 40, species.parrots: 8},
}
IN_WATER_BY_NIGHT: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {species.jellyfish: 3},
    Biome.CORAL: {species.jellyfish: 3},
}
ON_ISLANDS_BY_NIGHT: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {species.fireflies: 30},
    Biome.MANGROVE: {species.fireflies: 70},
}
# So that a voyage keeps finding new things, each begins this fraction of the way to the rim.
FAR_FROM_HOME: dict[Species, float] = {
    species.manta: 0.5,
    species.ducks: 0.45,
    species.flamingos: 0.5,
    species.salamanders: 0.5,
    species.crocodile: 0.6,
    species.hammerhead: 0.7,
    NURSERY: 0.7,
    species.parrots: 0.75,
    species.serpent: 0.8,
    NEON_FISH: 0.9,
}
ROLLS = 256
FINE_ABUNDANCE = 1.6  # of what lives in the water
FIRST_SHOALS = (-10 - 28j, 26 - 6j)  # in sight of where a voyage begins
MOST_ROOM = 16.0
LANDMARK_BERTH = 1.7 * TILE_SIZE  # an island any nearer to a landmark has no birds


class Habitats:
    """The species of every tile, by day and night alike or else by night alone."""

    def __init__(self, world: World, fine: bool, nocturnal: bool) -> None:
        self._world, self._fine, self._nocturnal = world, fine, nocturnal
        self._landmarks = Landmarks(world)
        self._species: list[tuple[Species, Biome, bool]] = []  # and is it on islands?
        table = np.full((2, len(Biome), ROLLS), -1, np.int8)
        censuses = (IN_WATER_BY_NIGHT, ON_ISLANDS_BY_NIGHT) if nocturnal else (IN_WATER, ON_ISLANDS)
        for on_island, census in enumerate(censuses):
            for biome, shares in census.items():
                self._deal(table[on_island, biome], shares, fine and not on_island)
                self._species += [(each, biome, bool(on_island)) for each in shares]
        rolls = _rolls(world, "night life" if nocturnal else "life")
        if not nocturnal:
            rolls[[world.grid.nearest_tile(place) for place in FIRST_SHOALS]] = 0
        self._kinds = table[world.has_island.view(np.uint8), world.biomes, rolls]
        if not nocturnal:
            self._place_rarities()

    def _deal(self, row: Ints, shares: dict[Species, float], abundant: bool) -> None:
        """The extra tiles of `fine` come last, so that it shows all that `fast` does."""
        kinds = np.arange(len(shares)) + len(self._species)
        counts = np.fromiter(shares.values(), float) * ROLLS / 100
        extra = counts * (FINE_ABUNDANCE - 1) * abundant
        dealt = np.concatenate([kinds.repeat(each.round().astype(int)) for each in (counts, extra)])
        row[: len(dealt)] = dealt

    def _place_rarities(self) -> None:
        """Clears them from near home, and gives each a tile just beyond, so no map lacks one."""
        world, kinds = self._world, self._kinds
        reach = min(world.grid.tiles, DEFAULT_TILES) // 2
        tiles = world.grid.around(0j, reach)
        distances = abs(world.grid.centres[tiles]) / (reach * TILE_SIZE)
        biomes, islands = world.biomes[tiles], world.has_island[tiles]
        for kind, (each, biome, on_island) in enumerate(self._species):
            if limit := FAR_FROM_HOME.get(each):
                kinds[tiles[(kinds[tiles] == kind) & (distances < limit)]] = -1
                suited = (biomes == biome) & (islands == on_island) & (distances >= limit)
                if suited.any():
                    kinds[tiles[suited][distances[suited].argmin()]] = kind

    def inhabited(self, tiles: Ints) -> Ints:
        return tiles[self._kinds[tiles] >= 0]

    def has_life(self, tile: int) -> bool:
        return bool(self._kinds.item(tile) >= 0)

    def species_of(self, tile: int) -> Species:
        return self._species[self._kinds[tile]][0]

    def towers(self, point: complex, reach: float) -> list[complex]:
        """The centres of the islands near a point that have landmarks, which birds must avoid."""
        world = self._world
        tiles = (tile for each in self._landmarks.within(point, reach) for tile in each.tiles)
        return [world.island_centres.item(tile) for tile in tiles if world.has_island.item(tile)]

    def creatures(self, tile: int, startled: float = UNSTARTLED) -> list[Creature]:
        """Those of an inhabited tile. There may be none."""
        world = self._world
        if world.has_island[tile]:
            centre, room = world.island_centres.item(tile), world.island_half_sides.item(tile)
            if not self._nocturnal and any(
                abs(tower - centre) < LANDMARK_BERTH for tower in self.towers(centre, 3 * TILE_SIZE)
            ):
                return []
        else:
            centre = world.grid.centres.item(tile)
            room = min(max(Shores(world, centre).room(centre), TILE_SIZE / 2), MOST_ROOM)
        random = Random(f"{tile} {self._nocturnal} {world.seed!a}")
        site = Site(centre, room, world.island_facings.item(tile), self._fine, random, startled)
        return self.species_of(tile)(site)


def _rolls(world: World, purpose: str) -> Bytes:
    """A byte for each tile. Roberts's R2 sequence spreads each value evenly over any region."""
    steps, offset = np.arange(world.grid.tiles), stream(world.seed, purpose).random()
    rows, columns = ((steps * step + offset) % 1 * ROLLS for step in (0.56984029, 0.75487767))
    return np.add.outer(rows.astype(np.uint8), columns.astype(np.uint8)).ravel()  # it wraps round
