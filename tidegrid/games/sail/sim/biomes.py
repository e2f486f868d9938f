"""The four biomes, and how noise divides the map between them."""

from enum import IntEnum

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tidegrid.core.arrays import Bytes
from tidegrid.core.noise_field import noise_field


class Biome(IntEnum):
    """A kind of sea, with its own water, islands and sounds."""

    OCEAN = 0
    CORAL = 1
    MANGROVE = 2
    VOLCANIC = 3


NAMES = ("Vast Ocean", "Coral Reefs", "Mangrove Swamp", "Volcanic Region")

# Of the map. Tiles are handed out by rank, so these hold for every seed. The ocean keeps the rest.
FRACTIONS = {Biome.VOLCANIC: 0.15, Biome.MANGROVE: 0.18, Biome.CORAL: 0.21}
REGION_TILES = 15.0
HOME_WATER_TILES = 1.6  # every voyage starts in about this radius of open ocean


def generate_biomes(seed: str, tiles: int) -> Bytes:
    """The biome of each tile, by tile number."""
    axis = np.arange(tiles) - (tiles - 1) / 2
    from_home = (axis[:, None] ** 2 + axis**2).ravel() / HOME_WATER_TILES**2
    home_water = 3 / (1 + from_home * from_home)
    biomes = np.full(tiles**2, Biome.OCEAN, np.uint8)
    for biome, fraction in FRACTIONS.items():
        claim = noise_field(seed, biome.name, tiles, min(REGION_TILES, tiles)).ravel() - home_water
        claim[biomes != Biome.OCEAN] = -np.inf
        biomes[np.argsort(-claim, kind="stable")[: round(fraction * tiles**2)]] = biome
    return _without_speckle(biomes.reshape(tiles, tiles)).ravel()


def _without_speckle(biomes: Bytes) -> Bytes:
    """Gives a tile with fewer than two neighbours of its kind to the biome around it."""
    nearby = sliding_window_view(np.pad(biomes, 1, constant_values=len(Biome)), (3, 3))
    votes = np.stack([(nearby == biome).sum(axis=(2, 3)) for biome in Biome])
    own_votes = np.take_along_axis(votes, biomes[None], axis=0)[0]
    return np.where(own_votes < 3, votes.argmax(axis=0), biomes).astype(np.uint8)
