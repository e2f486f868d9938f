"""The sea: the floor under it, its tile blocks, and the boat's shadow on them.

Where tiles would all be lit and fogged alike, `fast` draws their tops as one quad.
"""

from functools import partial
from typing import Any

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.materials import RIM_MIST, TILE_TEXELS, on_map
from tidegrid.games.sail.view.sea_floor import BLOCK_DEPTH, sea_floor_mesh
from tidegrid.games.sail.view.water_cache import WaterTextureCache
from tidegrid.render import (
    QUAD,
    Drawable,
    Layer,
    Material,
    MeshBuilder,
    Paint,
    Projection,
    RenderState,
    Scene,
)

TILE = np.dtype([("centre", "f4", 2), ("mean_color", "f4", 3)])
OPEN = np.dtype([("first", "f4", 2), ("last", "f4", 2)])  # its north-west and south-east corners
OVERLAP = 0.05  # under the tiles round it, so that no crack shows
SHARP = 0.85  # pixels to a texel, above which no fading of the texture can be seen


class Water:
    """The drawables of the ground layer, from the back to the front."""

    def __init__(self, scene: Scene, world: World) -> None:
        self._grid, self.cache = world.grid, WaterTextureCache(scene, world)
        self._tiles = np.zeros(len(world.biomes), TILE)
        self._tiles["centre"] = world.grid.centres.view(float).reshape(-1, 2)
        self._tiles["mean_color"] = self.cache.mean_colors

        builder = MeshBuilder()
        builder.box((0, -BLOCK_DEPTH, 0), (TILE_SIZE, BLOCK_DEPTH, TILE_SIZE), Paint("white"))

        def material(name: str, **keywords: Any) -> Material:
            return Material(name, layer=Layer.GROUND, **on_map(world), **keywords)

        floor = material("sail/sea_floor.frag", u_noise=self.cache.noise)
        self.floor = scene.add(Drawable(sea_floor_mesh(world.grid), floor))
        sea = partial(material, u_cache=self.cache.rippled)
        self._open = scene.add(Drawable(QUAD, sea("sail/open_water.frag"), OPEN))
        self._blocks = scene.add(Drawable(builder.build(), sea("sail/water.frag"), TILE))
        # It writes depth, to hide the hull's underside.
        shadow = sea("sail/boat_shadow.frag", state=RenderState("write", "multiply"))
        scene.add(Drawable(QUAD, shadow))

    def set_tiles(self, tiles: Ints, merging: bool) -> None:
        """`merging` is for a view in which nothing is so far off that its texture fades."""
        records = self._tiles.take(tiles)
        merged = abs(records["centre"]).max(axis=1) < self._grid.half_extent - RIM_MIST
        merged &= merging
        self._blocks.set(records.compress(~merged))
        centres, reach = records["centre"][merged], TILE_SIZE / 2 + OVERLAP
        corners = [centres.min(axis=0) - reach, centres.max(axis=0) + reach] if len(centres) else []
        self._open.set(np.array(corners, "f4").tobytes())


def is_sharp(projection: Projection) -> bool:
    """Whether a texel is about a pixel or more, even at the top corners."""
    x, height, z = projection.eye
    squared = abs(projection.ground_at(0j) - complex(x, z)) ** 2 + height**2
    return projection.pixels_per_unit * height / squared * TILE_SIZE / TILE_TEXELS > SHARP
