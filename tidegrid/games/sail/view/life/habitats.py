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
from tidegrid.games.sail.view.life import species
from tidegrid.games.sail.view.life.blocks import Creature
from tidegrid.games.sail.view.life.species import UNSTARTLED, Site

Species = Callable[[Site], list[Creature]]

SARDINES = partial(species.shoal, colors=[("#d8f0ff", "#8cc4f0"), ("#b8e4f8", "#ffe04a")])
REEF_FISH = partial(
    species.shoal, colors=[("#ff7a1c", "#ffffff"), ("#2444e0", "#ffe02c"), ("#ff4a8c", "#ffd84a")]
)
MULLET = partial(species.shoal, colors=[("#f0e8b8", "#e0603c"), ("#ffb060", "#fff4e0")])
EMBER_FISH = partial(species.shoal, colors=[("#ffe070", "#ff7a20")], glow=1.0)
GOLDFISH = partial(species.shoal, colors=[("#ffd428", "#fff8c8")], glow=1.1)
NURSERY = partial(species.turtles, hatchlings=3)

# By biome, the percentage of tiles that each species has.
IN_WATER: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {
        SARDINES: 5,
        species.turtles: 1.5,
        species.manta: 1.2,
        species.hammerhead: 1,
        GOLDFISH: 0.8,
    },
    Biome.CORAL: {REEF_FISH: 8, species.turtles: 4, species.rays: 5, NURSERY: 2.5},
    Biome.MANGROVE: {MULLET: 6, species.ducks: 3.5, species.crocodile: 3},
    Biome.VOLCANIC: {EMBER_FISH: 7, species.salamanders: 5, species.serpent: 3.5},
}
ON_ISLANDS: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {species.gulls: 45},
    Biome.CORAL: {species.gulls: 25, species.flamingos: 18},
    Biome.MANGROVE: {species.herons: 45, species.gulls: 8, species.parrots: 14},
}
IN_WATER_BY_NIGHT: dict[Biome, dict[Species, float]] = {
    Biome.OCEAN: {species.jellyfish: 6},
    Biome.CORAL: {species.jellyfish: 6},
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
    GOLDFISH: 0.9,
}
ROLLS = 256
FINE_ABUNDANCE = 1.4  # of what lives in the water
FIRST_SHOALS = (-10 - 28j, 26 - 6j)  # in sight of where a voyage begins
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
        rolls = _rolls(world, "night life" if nocturnal else "life")
        if not nocturnal:
            rolls[[world.grid.nearest_tile(place) for place in FIRST_SHOALS]] = 0
        self._kinds = table[world.has_island.view(np.uint8), world.biomes, rolls]
        self._keep_from_home()

    def _deal(self, row: Ints, shares: dict[Species, float], abundant: bool) -> None:
        """The extra tiles of `fine` come last, so that it shows all that `fast` does."""
        kinds = np.arange(len(shares)) + len(self._species)
        self._species += shares
        counts = np.fromiter(shares.values(), float) * ROLLS / 100
        extra = counts * (FINE_ABUNDANCE - 1) * abundant
        dealt = np.concatenate([kinds.repeat(each.round().astype(int)) for each in (counts, extra)])
        row[: len(dealt)] = dealt

    def _keep_from_home(self) -> None:
        grid, kinds = self._world.grid, self._kinds
        reach = min(grid.tiles, DEFAULT_TILES) // 2
        tiles = grid.around(0j, reach)
        limits = np.array([*(FAR_FROM_HOME.get(each, 0.0) for each in self._species), 0.0])
        kinds[tiles[abs(grid.centres[tiles]) < limits[kinds[tiles]] * reach * TILE_SIZE]] = -1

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


def _rolls(world: World, purpose: str) -> Bytes:
    """A byte for each tile. Roberts's R2 sequence spreads each value evenly over any region."""
    steps, offset = np.arange(world.grid.tiles), stream(world.seed, purpose).random()
    rows, columns = ((steps * step + offset) % 1 * ROLLS for step in (0.56984029, 0.75487767))
    return np.add.outer(rows.astype(np.uint8), columns.astype(np.uint8)).ravel()  # it wraps round
