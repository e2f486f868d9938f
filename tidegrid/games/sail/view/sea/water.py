"""The sea: the floor under it, its tile blocks, and the boat's shadow on them.

Where tiles would all be lit and fogged alike, `fast` draws their tops as one quad.
"""

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.world import TILE_SIZE
from tidegrid.games.sail.view.materials import on_map
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.games.sail.view.sea.water_cache import WaterTextureCache
from tidegrid.render import QUAD, Drawable, Layer, Material, WaterSurface

TILE = np.dtype([("centre", "f4", 2), ("mean_color", "f4", 3)])
OPEN = np.dtype([("first", "f4", 2), ("last", "f4", 2)])  # its north-west and south-east corners
OVERLAP = 0.05  # under the tiles round it, so that no crack shows
SHARP = 0.85  # pixels to a texel, above which no fading of the texture can be seen


class Sea:
    """The drawables of the water."""

    def __init__(self, setup: SceneSetup) -> None:
        self._setup, scene, world = setup, setup.scene, setup.world
        self._grid, self.cache = world.grid, WaterTextureCache(scene, world)
        layer = Layer.WATER if setup.quality.fine else Layer.GROUND
        material = Material(
            "sail/open_water.frag", layer=layer, u_cache=self.cache.rippled, **on_map(world)
        )
        self._open = scene.add(
            (WaterSurface if setup.quality.fine else Drawable)(QUAD, material, OPEN)
        )

    def set_tiles(self, tiles: Ints) -> None:
        self.cache.set_tiles(tiles, self._setup.effects.explored_times(tiles, True))
        centres, reach = self._grid.centres[tiles].view(float).reshape(-1, 2), TILE_SIZE / 2
        self._open.set(
            np.array([centres.min(axis=0) - reach, centres.max(axis=0) + reach], "f4").tobytes()
        )

    def update(self, moment: Moment) -> None:
        self.cache.ripple(moment.pose.time)
