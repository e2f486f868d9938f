"""Which species lives on each tile. The seed alone decides."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.encounters.shores import Shores
from tidegrid.games.sail.view.life import species
from tidegrid.games.sail.view.life.blocks import Creature
from tidegrid.games.sail.view.life.species import UNSTARTLED, Site

Species = Callable[[Site], list[Creature]]

SARDINES = partial(species.shoal, colors=[("#d8f0ff", "#8cc4f0"), ("#b8e4f8", "#ffe04a")])
REEF_FISH = partial(
    species.shoal, colors=[("#ff7a1c", "#ffffff"), ("#2444e0", "#ffe02c"), ("#ff4a8c", "#ffd84a")]
)
MULLET = partial(species.shoal, colors=[("#f0e8b8", "#e0603c"), ("#ffb060", "#fff4e0")])
EMBER_FISH = partial(species.shoal, colors=[("#ff9a30", "#ff4020")], glow=1.0)
GOLDFISH = partial(species.shoal, colors=[("#ffd428", "#fff8c8")], glow=1.1)
NURSERY = partial(species.turtles, hatchlings=3)

# By biome, the percentage of tiles that each species has.
IN_WATER: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {
        SARDINES: 7,
        species.turtles: 1.5,
        species.manta: 1,
        species.hammerhead: 1,
        GOLDFISH: 0.5,
    },
    Biome.CORAL: {REEF_FISH: 10, species.turtles: 4, species.rays: 5, NURSERY: 1.5},
    Biome.MANGROVE: {MULLET: 6, species.ducks: 3.5, species.crocodile: 3},
    Biome.VOLCANIC: {EMBER_FISH: 7, species.salamanders: 5, species.serpent: 2.5},
}
ON_ISLANDS: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {species.gulls: 45},
    Biome.CORAL: {species.gulls: 25, species.flamingos: 10},
    Biome.MANGROVE: {species.herons: 45, species.gulls: 8, species.parrots: 7},
}
IN_WATER_BY_NIGHT: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {species.jellyfish: 6},
    Biome.CORAL: {species.jellyfish: 6},
}
ON_ISLANDS_BY_NIGHT: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {species.fireflies: 30},
    Biome.MANGROVE: {species.fireflies: 70},
}
ROLLS = 200
FINE_ABUNDANCE = 1.4  # of what lives in the water
FIRST_SHOALS = (-24 - 24j, 26 - 6j)  # in sight of where a voyage begins
MOST_ROOM = 16.0


class Habitats:
    """The species of every tile, by day and night alike or else by night alone."""

    def __init__(self, world: World, fine: bool, nocturnal: bool) -> None:
        self._world, self._fine, self._nocturnal = world, fine, nocturnal
        self._species: list[Species] = []
        table = np.full((2, len(Biome), ROLLS), -1, np.int8)
        censuses = (IN_WATER_BY_NIGHT, ON_ISLANDS_BY_NIGHT) if nocturnal else (IN_WATER, ON_ISLANDS)
        for on_island, census in enumerate(censuses):
            for biome, shares in census.items():
                self._deal(table[on_island, biome], shares, fine and not on_island)
        random = stream(world.seed, "night life" if nocturnal else "life")
        rolls = (random.random(len(world.biomes), np.float32) * ROLLS).astype(np.uint8)
        if not nocturnal:
            rolls[[world.grid.nearest_tile(place) for place in FIRST_SHOALS]] = 0
        self._kinds = table[world.has_island.view(np.uint8), world.biomes, rolls]

    def _deal(self, row: Ints, shares: dict[Species, float], abundant: bool) -> None:
        """The extra tiles of `fine` come last, so that it shows all that `fast` does."""
        kinds = np.arange(len(shares)) + len(self._species)
        self._species += shares
        counts = np.fromiter(shares.values(), float) * ROLLS / 100
        extra = counts * (FINE_ABUNDANCE - 1) * abundant
        dealt = np.concatenate([kinds.repeat(each.round().astype(int)) for each in (counts, extra)])
        row[: len(dealt)] = dealt

    def inhabited(self, tiles: Ints) -> Ints:
        return tiles[self._kinds[tiles] >= 0]

    def creatures(self, tile: int, startled: float = UNSTARTLED) -> list[Creature]:
        """Those of an inhabited tile."""
        world = self._world
        if world.has_island[tile]:
            centre, room = world.island_centres.item(tile), world.island_half_sides.item(tile)
        else:
            centre = world.grid.centres.item(tile)
            room = min(max(Shores(world, centre).room(centre), TILE_SIZE / 2), MOST_ROOM)
        random = Random(f"{tile} {self._nocturnal} {world.seed!a}")
        site = Site(centre, room, world.island_facings.item(tile), self._fine, random, startled)
        return self._species[self._kinds[tile]](site)
