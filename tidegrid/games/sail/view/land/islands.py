"""Arranges the models on every island and reef of a world."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Floats, Ints, Points, Records, lifted
from tidegrid.core.grid import TileIndex
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.models import scenery as models
from tidegrid.render import Detail, Mesh, instance_records, rgb

Maker = Callable[[], Mesh]

BEACH, TERRACE = 2.1, 3.0  # heights above the water
SAND, DRY_SAND, GRASS, MOSS = rgb("#efcf8e"), rgb("#f9e2a8"), rgb("#7cc24e"), rgb("#8aa651")
BASALT, CINDER, STONE = rgb("#48424f"), rgb("#38323d"), rgb("#a9a49c")
CORALS = np.array([rgb(code) for code in ("#ff74b1", "#4fe3f7", "#ffd944", "#ff8e6b")])


@dataclass(frozen=True, eq=False)
class Arrangement:
    """Each mesh of a world, with its instance records filed by tile."""

    models: list[tuple[Mesh, TileIndex]]
    vents: TileIndex  # the volcano's own instances


class _Site:
    """Some tiles, on each of which `put` places one more model."""

    def __init__(
        self, world: World, tiles: Ints, name: str, placed: dict[Maker, list[tuple[Ints, Records]]]
    ) -> None:
        self.tiles, self._placed = tiles, placed
        self._random = stream(world.seed, f"scenery {name}")
        self.centre: Points = world.island_centres[tiles]
        self.half: Floats = world.island_half_sides[tiles]
        # A square looks the same after a quarter turn, but what stands on it does not.
        self.facing: Points = world.island_facings[tiles] * 1j ** self.between(0, 4).astype(int)

    def between(self, low: float, high: float) -> Floats:
        return self._random.uniform(low, high, len(self.tiles))

    def put(
        self,
        model: Maker,
        offset: complex | Points,
        height: float,
        scale: float | Floats | tuple[float | Floats, ...],
        turn: float | Floats = 0.0,
        tint: ArrayLike = 1.0,
        detail: int = 0,
        chance: float = 1.0,
    ) -> None:
        """`offset` is in half-sides and `turn` in radians, both in the island's own frame."""
        sides = scale if isinstance(scale, tuple) else (scale,) * 3
        records = instance_records(
            lifted(self.centre + offset * self.half * self.facing, height),
            yaw=np.angle(self.facing) + turn,
            scale=np.stack(np.broadcast_arrays(*sides), axis=-1),
            tint=tint,
            detail_offset=detail,
            phase=self.between(0, 6.28),
        )
        kept = self.between(0, 1) < chance
        self._placed[model].append((self.tiles[kept], records[kept]))

    def slab(
        self,
        offset: complex | Points,
        size: tuple[float | Floats, float | Floats],
        heights: tuple[float, float],
        tint: ArrayLike,
        detail: int,
        chance: float = 1.0,
    ) -> None:
        """A block of ground, its size in fractions of the island's side."""
        scale = (self.half * 2 * size[0], heights[1] - heights[0], self.half * 2 * size[1])
        self.put(models.block, offset, heights[0], scale, 0.0, tint, detail, chance)

    def boulder(self, offset: complex, tint: ArrayLike, detail: int, chance: float) -> None:
        size = self.between(0.8, 1.4)
        scale = (size, size * self.between(0.6, 1.1), size)
        self.put(models.block, offset, BEACH, scale, self.between(0, 1.5), tint, detail, chance)


def arrange_scenery(world: World) -> Arrangement:
    placed: dict[Maker, list[tuple[Ints, Records]]] = defaultdict(list)
    for biome, dress in zip(Biome, (_palm_isle, _coral_cay, _grove, _volcano), strict=True):
        tiles = (world.has_island & (world.biomes == biome)).nonzero()[0]
        dress(_Site(world, tiles, biome.name, placed))
    open_reef = (~world.has_island & (world.biomes == Biome.CORAL)).nonzero()[0]
    _coral_cluster(_Site(world, open_reef, "clusters", placed))

    # Islands are built upwards. Drawn in reverse, what is hidden fails the depth test unshaded.
    indexed = {}
    for model in reversed(list(placed)):
        tiles, records = map(np.concatenate, zip(*placed.pop(model)[::-1], strict=True))
        indexed[model] = TileIndex(world.grid, tiles, records)
    meshes = [(model(), index) for model, index in indexed.items()]
    return Arrangement(meshes, indexed[models.volcano])


def _beach(site: _Site) -> None:
    site.slab(0j, (1, 1), (0, BEACH), SAND, Detail.SAND)


def _palm_isle(site: _Site) -> None:
    _beach(site)
    mound = site.between(-0.2, 0.05) + 1j * site.between(-0.2, 0.05)
    site.slab(mound, (site.between(0.6, 0.72), 0.66), (BEACH, TERRACE), DRY_SAND, Detail.SAND)
    site.slab(
        mound, (0.42, site.between(0.3, 0.5)), (TERRACE, TERRACE + 0.3), GRASS, Detail.LEAF, 0.8
    )
    site.put(models.palm, mound, TERRACE, site.between(0.9, 1.15), site.between(0, 6.28))
    site.boulder(0.78 + 0.6j, STONE, Detail.ROCK, chance=0.7)
    site.boulder(-0.3 + 0.8j, GRASS, Detail.LEAF, chance=0.5)


def _coral_cay(site: _Site) -> None:
    _beach(site)
    site.slab(
        -0.2 - 0.25j, (site.between(0.5, 0.7), 0.55), (BEACH, BEACH + 0.5), DRY_SAND, Detail.SAND
    )
    first = site.between(0, 4).astype(int)
    for index, offset in enumerate((-0.42 - 0.45j, 0.52 - 0.35j, 0.4 + 0.52j, -0.5 + 0.48j)):
        size = site.half * site.between(0.19, 0.25) * (1.2 if index == 0 else 1)
        spot = offset + site.between(-0.1, 0.1) + 1j * site.between(-0.1, 0.1)
        scale = (size, size * site.between(0.85, 1.3), size)
        tint = CORALS[(first + index) % 4]
        site.put(models.coral_head, spot, BEACH, scale, site.between(0, 6.28), tint)
    site.boulder(0.03 + 0.1j, CORALS[(first + 1) % 4], Detail.CORAL, chance=0.6)


def _grove(site: _Site) -> None:
    _beach(site)
    moss = (site.between(0.6, 0.8), site.between(0.55, 0.8))
    site.slab(site.between(-0.12, 0.12) + 0j, moss, (BEACH, BEACH + 0.4), MOSS, Detail.LEAF)
    spin = site.between(0, 4)  # quarter turns
    for third, size in enumerate((1.12, 0.95, 0.8)):
        spot = (1j ** (spin + third * 4 / 3)).astype(complex) * site.between(0.56, 0.64)
        shade = site.between(0.88, 1.15)[:, None] ** (1.6, 1.0, 0.4)
        scale = size * site.between(0.92, 1.08)
        site.put(models.mangrove, spot, BEACH + 0.6, scale, site.between(-0.35, 0.35), shade)


def _volcano(site: _Site) -> None:
    site.slab(0j, (1, 1), (0, BEACH), BASALT, Detail.ROCK)
    site.slab(
        -0.06 - 0.06j, (0.82, site.between(0.7, 0.84)), (BEACH, BEACH + 0.6), CINDER, Detail.ROCK
    )
    width = site.half * site.between(0.2, 0.23)
    scale = (width, width * site.between(0.85, 1.25), width)
    site.put(models.volcano, -0.06 - 0.06j, BEACH, scale, site.between(0, 6.28))
    site.boulder(0.8 + 0.78j, CINDER, Detail.ROCK, chance=0.8)
    site.boulder(-0.72 + 0.82j, BASALT, Detail.ROCK, chance=0.5)


def _coral_cluster(site: _Site) -> None:
    """Barely awash, since the boat sails over them."""
    site.facing = site.facing * np.exp(1j * site.between(-0.5, 0.5))
    bed = site.between(-0.9, 0.6) + 1j * site.between(-0.6, 0.9)
    first = site.between(0, 4).astype(int)
    for index, offset in enumerate((0j, 0.3 + 0.08j, 0.06 - 0.29j, -0.25 + 0.2j)):
        size = site.between(1.1, 1.6) * (1 - index * 0.14)
        scale = (size, site.between(0.5, 1.0) * (1 - index * 0.14) - 0.1, size)
        tint = CORALS[(first + index) % 4]
        chance = 1.0 if index < 3 else 0.5
        site.put(models.block, bed + offset, 0, scale, 0.0, tint, Detail.CORAL, chance)
