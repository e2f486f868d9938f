"""Builds what stands on each tile of a world, when it is first asked for."""

from functools import lru_cache
from random import Random

import numpy as np

from tidegrid.core.arrays import Ints, Records
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.land.bed import coral_cluster, dress_bed
from tidegrid.games.sail.view.land.landmarks import Landmark, Landmarks
from tidegrid.games.sail.view.land.ordinary import ISLANDS
from tidegrid.games.sail.view.land.site import Built, Sights, Site
from tidegrid.games.sail.view.models.scenery import Shape, mesh_of
from tidegrid.render import Mesh
from tidegrid.render.scene.instances import INSTANCE

LANDMARK_SIGHT = 410.0
# In `fast` and in `fine`. An ordinary body is lost in the fog long before its sight ends.
SIGHTS = Sights(LANDMARK_SIGHT, 96, 110), Sights(LANDMARK_SIGHT, 190, 150)
LANDMARK_SIGHTS = Sights(LANDMARK_SIGHT, 150, 160), Sights(LANDMARK_SIGHT, 280, 190)
KEPT_TILES = 1500  # more than a shadow map covers


class Arrangement:
    """A world's scenery. What is built on a tile depends only on the seed and the tile."""

    def __init__(self, world: World, fine: bool) -> None:
        self._world, self._fine = world, fine
        self._salt = int(stream(world.seed, "scenery").random() * 2**52)
        self.landmarks = Landmarks(world)
        self.on_tile = lru_cache(KEPT_TILES)(self._build_tile)
        self.of_landmark = lru_cache(256)(self._build_landmark)
        self.is_dressed = world.has_island | (world.biomes == Biome.CORAL) | fine

    @property
    def models(self) -> list[tuple[Mesh, "Casters"]]:
        """Each shape, and its copies that cast a shadow."""
        return [(mesh_of(shape), Casters(self, shape)) for shape in Shape]

    def standing_on(self, tiles: Ints) -> list[Built]:
        """The islands and landmarks of some tiles."""
        islands = tiles[self._world.has_island[tiles]].tolist()
        return [self._standing(tile) for tile in islands]

    def _standing(self, tile: int) -> Built:
        built = self.on_tile(tile)
        if not built.body and (landmark := self._landmark_on(tile)) and landmark.tiles[0] == tile:
            return self.of_landmark(landmark)
        return built

    def _landmark_on(self, tile: int) -> Landmark | None:
        close = self.landmarks.within(self._world.grid.centres.item(tile), TILE_SIZE)
        return next((each for each in close if tile in each.tiles), None)

    def _site(self, tile: int, built: Built) -> Site:
        return Site(self._world, tile, Random(self._salt + tile), built, self._fine)

    def _build_tile(self, tile: int) -> Built:
        """All but its landmark."""
        world = self._world
        built = Built(world.island_centres.item(tile), SIGHTS[self._fine])
        site, biome = self._site(tile, built), world.biomes.item(tile)
        if world.has_island.item(tile):
            if not self._landmark_on(tile):
                ISLANDS[biome](site)
        elif biome == Biome.CORAL:
            if self._landmark_on(tile):
                return built
            coral_cluster(site)
        if self._fine:
            dress_bed(site)
        return built

    def _build_landmark(self, landmark: Landmark) -> Built:
        built = Built(landmark.centre, LANDMARK_SIGHTS[self._fine], is_landmark=True)
        landmark.build(*(self._site(tile, built) for tile in landmark.tiles))
        return built


class Casters:
    """The copies of one shape that cast a shadow."""

    def __init__(self, arrangement: Arrangement, shape: Shape) -> None:
        self._arrangement, self._shape = arrangement, shape

    def on(self, tiles: Ints) -> Records:
        standing = self._arrangement.standing_on(tiles)
        packed = b"".join([each.casters.get(self._shape, b"") for each in standing])
        return np.frombuffer(packed, INSTANCE)


def arrange_scenery(world: World, fine: bool = False) -> Arrangement:
    return Arrangement(world, fine)
