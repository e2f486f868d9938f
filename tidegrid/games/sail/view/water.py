"""Draws the sea as tile blocks, and the boat's shadow on it.

Where tiles would all be lit and fogged alike, `fast` draws their tops as one quad.
"""

import moderngl
import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.water_cache import TILE_TEXELS, WaterTextureCache
from tidegrid.render.batch import Batch
from tidegrid.render.camera import Camera
from tidegrid.render.gpu import PREMULTIPLIED, Gpu
from tidegrid.render.mesh import MeshBuilder, Paint
from tidegrid.render.models import SHADOW_SAMPLERS
from tidegrid.render.quality import Quality

BLOCK_DEPTH = 6.0
TILE = np.dtype([("centre", "f4", 2), ("mean_color", "f4", 3)])
OPEN = np.dtype([("first", "f4", 2), ("last", "f4", 2)])
RIM_MIST = 54.0  # how far in it reaches, as in shaders/lighting.glsl
OVERLAP = 0.05  # under the tiles round it, so that no crack shows


class Water:
    def __init__(self, gpu: Gpu, quality: Quality, world: World) -> None:
        self._gpu, self._grid = gpu, world.grid
        self.cache = WaterTextureCache(gpu, quality, world)
        self._tiles = np.zeros(len(world.biomes), TILE)
        self._tiles["centre"] = world.grid.centres.view(float).reshape(-1, 2)
        self._tiles["mean_color"] = self.cache.mean_colors

        builder = MeshBuilder()
        builder.box((0, -BLOCK_DEPTH, 0), (TILE_SIZE, BLOCK_DEPTH, TILE_SIZE), Paint((1, 1, 1)))
        block = builder.build()
        samplers = ("u_chart", *SHADOW_SAMPLERS)
        self._blocks = Batch(
            gpu, gpu.program("sail/water", *quality.defines), TILE, block, samplers
        )
        self._shadow = gpu.vertex_array(
            gpu.program("sail/boat_shadow", *quality.defines), samplers=samplers
        )
        self._open = Batch(gpu, gpu.program("sail/open_water"), OPEN, samplers=samplers)

    def show(self, tiles: Ints, merging: bool) -> None:
        """`merging` is for a view in which nothing is so far off that its texture fades."""
        records = self._tiles.take(tiles)
        merged = abs(records["centre"]).max(axis=1) < self._grid.half_extent - RIM_MIST
        merged &= merging
        self._blocks.show(records.compress(~merged))
        centres, reach = records["centre"][merged], TILE_SIZE / 2 + OVERLAP
        corners = [centres.min(axis=0) - reach, centres.max(axis=0) + reach] if len(centres) else []
        self._open.show(np.array(corners, "f4").tobytes())

    def draw(self) -> None:
        """The square that the boat's shadow is in writes depth, to hide the hull's underside."""
        context = self._gpu.context
        self._gpu.bind(u_chart=self.cache.rippled)
        self._open.draw()
        self._blocks.draw()
        context.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
        context.blend_func = moderngl.DST_COLOR, moderngl.ZERO
        self._shadow.render(moderngl.TRIANGLE_STRIP, vertices=4)
        context.blend_func = PREMULTIPLIED


def is_sharp(camera: Camera) -> bool:
    """Is a texel about a pixel or more even at the top corners? As `texture_detail` has it."""
    x, height, z = camera.eye
    squared = abs(camera.ground_at(0j) - complex(x, z)) ** 2 + height**2
    return camera.pixels_per_unit * height / squared * TILE_SIZE / TILE_TEXELS > 0.85
