"""Paints each tile's water, shallows and foam into one texture as the tile comes into view.

The water shader then needs a single lookup, however rich the painting is.
"""

import moderngl
import numpy as np

from tidegrid.core.arrays import Floats, Ints
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.palette import LOOKS
from tidegrid.games.sail.view.water_textures import noise_texture, water_textures
from tidegrid.render.gpu import Gpu, Stream

TILE_TEXELS = 32  # these two match shaders/sail/chart.glsl
CHART_TILES = 32
TILE = np.dtype([("tile", "f4", 2)])


class Chart:
    def __init__(self, gpu: Gpu, world: World) -> None:
        self._gpu, self._tiles_across = gpu, world.grid.tiles
        side = TILE_TEXELS * CHART_TILES
        self.texture = gpu.pixel_texture(np.zeros((side, side, 4), np.uint8))
        self._surface = gpu.context.framebuffer(self.texture)
        self._painted = np.full((CHART_TILES, CHART_TILES), -1)  # the tile in each slot

        tone = stream(world.seed, "tile tones").uniform(0.965, 1.035, len(world.biomes))
        means = water_textures()[..., :3].mean(axis=(1, 2)) / 255
        self.mean_colors: Floats = (means[world.biomes] * tone[:, None]).astype(np.float32)

        off_centre, facing = world.island_centres - world.grid.centres, world.island_facings
        half_side = world.island_half_sides * world.has_island
        self.noise = gpu.pixel_texture(noise_texture())
        self._sources: dict[str, moderngl.Texture | moderngl.TextureArray] = {
            "u_waters": gpu.pixel_layers(water_textures()),
            "u_noise": self.noise,
            "u_tiles": self._table(world.biomes, tone, off_centre.real, off_centre.imag),
            "u_islands": self._table(half_side, facing.real, facing.imag),
        }
        program = gpu.program("sail/chart")
        program["u_shallows"] = [look.shallows for look in LOOKS]
        program["u_foam"] = [look.foam for look in LOOKS]
        self._fresh = Stream(gpu, TILE)
        self._quads = gpu.vertex_array(program, instances=self._fresh, samplers=(*self._sources,))

    def paint(self, tiles: Ints) -> None:
        """The tiles must lie within one chart's width of each other."""
        rows, columns = np.divmod(tiles, self._tiles_across)
        slots = rows % CHART_TILES, columns % CHART_TILES
        stale = self._painted[slots] != tiles
        if not stale.any():
            return
        self._painted[slots] = tiles
        self._fresh.write(np.column_stack([columns[stale], rows[stale]]).astype("f4").view(TILE))
        self._surface.use()
        self._gpu.context.enable_only(moderngl.NOTHING)
        self._gpu.bind(**self._sources)
        self._quads.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=self._fresh.count)

    def _table(self, *columns: Floats | Ints) -> moderngl.Texture:
        data = np.stack(columns, axis=-1, dtype=np.float32)
        size = (self._tiles_across, self._tiles_across)
        table = self._gpu.context.texture(size, len(columns), data.tobytes(), dtype="f4")
        table.filter = moderngl.NEAREST, moderngl.NEAREST
        return table
