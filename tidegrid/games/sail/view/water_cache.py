"""The water, shaded in a texture rather than on the screen.

A view holds ten times fewer texels of water than pixels, so the rich work is done per texel:
each tile is painted once as it comes into view, then rippled ten times a second.
"""

import math
from itertools import compress
from operator import ne

import moderngl
import numpy as np

from tidegrid.core.arrays import Floats, Ints
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.palette import LOOKS
from tidegrid.games.sail.view.water_textures import noise_texture, water_textures
from tidegrid.render.batch import Batch
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality

TILE_TEXELS = 32  # these two match shaders/sail/chart.glsl
CACHE_TILES = 32
RIPPLES_A_SECOND = 10
GROUPS = 6  # of tiles, which ripple on different frames; as in shaders/sail/ripple.vert
UNEXPLORED = 0.95  # brightness, also as there
TILE = np.dtype([("tile", "f4", 2), ("explored_at", "f4"), ("group", "f4")])


class WaterTextureCache:
    def __init__(self, gpu: Gpu, quality: Quality, world: World) -> None:
        self._gpu, self._grid = gpu, world.grid
        blank = np.zeros((TILE_TEXELS * CACHE_TILES, TILE_TEXELS * CACHE_TILES, 4), np.uint8)
        self.painted, self.rippled = gpu.pixel_texture(blank), gpu.pixel_texture(blank)
        self._painted_surface = gpu.context.framebuffer(self.painted)
        self._rippled_surface = gpu.context.framebuffer(self.rippled)
        self._slots = np.full(CACHE_TILES**2, -1)  # the tile painted in each
        # When the tile in each was explored, as it was last rippled. NaN if it is out of view.
        self._states = np.full(CACHE_TILES**2, np.nan, np.float32)
        self._ticks = [-1] * GROUPS

        tone = stream(world.seed, "tile tones").uniform(0.965, 1.035, len(world.biomes))
        means = water_textures()[..., :3].mean(axis=(1, 2)) / 255
        self.mean_colors: Floats = (means[world.biomes] * tone[:, None] * UNEXPLORED).astype(
            np.float32
        )

        off_centre, facing = world.island_centres - world.grid.centres, world.island_facings
        half_side = world.island_half_sides * world.has_island
        self.noise = gpu.pixel_texture(noise_texture())
        self._sources: dict[str, moderngl.Texture | moderngl.TextureArray] = {
            "u_waters": gpu.pixel_layers(water_textures()),
            "u_noise": self.noise,
            "u_tiles": self._table(world.biomes, tone, off_centre.real, off_centre.imag),
            "u_islands": self._table(half_side, facing.real, facing.imag),
        }
        paint = gpu.program("sail/paint")
        paint["u_shallows"] = [look.shallows for look in LOOKS]
        paint["u_foam"] = [look.foam for look in LOOKS]
        self._paint = Batch(gpu, paint, TILE, samplers=(*self._sources,))
        ripple = gpu.program("sail/ripple", *quality.defines)
        self._ripple = Batch(gpu, ripple, TILE, samplers=("u_painted", "u_still_shadows"))

    def show(self, tiles: Ints, explored_at: Floats) -> None:
        """The tiles must lie within one chart's width of each other."""
        rows, columns = np.divmod(tiles, self._grid.tiles)
        slots = rows % CACHE_TILES * CACHE_TILES + columns % CACHE_TILES
        groups = (columns + rows * 2) % GROUPS
        shown = np.array([columns, rows, explored_at, groups], "f4").T.ravel().view(TILE)
        unpainted = self._slots[slots] != tiles
        self._stale = shown.compress(unpainted | (self._states[slots] != explored_at)).tobytes()
        self._groups = [shown.compress(groups == group).tobytes() for group in range(GROUPS)]
        self._slots.put(slots, tiles)
        self._states[:] = np.nan
        self._states.put(slots, explored_at)
        if unpainted.any():
            self._gpu.bind(**self._sources)
            self._paint.show(shown.compress(unpainted))
            self._use(self._painted_surface)
            self._paint.draw()

    def ripple(self, time: float) -> None:
        """The result depends on the time alone, not on which frames came before."""
        ticks = [math.floor(time * RIPPLES_A_SECOND + (n + 0.5) / GROUPS) for n in range(GROUPS)]
        ticked = compress(self._groups, map(ne, ticks, self._ticks))
        if due := b"".join([self._stale, *ticked]):
            self._ticks, self._stale = ticks, b""
            self._gpu.bind(u_painted=self.painted)
            self._ripple.show(due)
            self._use(self._rippled_surface)
            self._ripple.draw(u_times=[tick / RIPPLES_A_SECOND for tick in ticks])

    def _use(self, surface: moderngl.Framebuffer) -> None:
        surface.use()
        self._gpu.context.enable_only(moderngl.NOTHING)

    def _table(self, *columns: Floats | Ints) -> moderngl.Texture:
        data = np.stack(columns, axis=-1, dtype=np.float32)
        size = (self._grid.tiles, self._grid.tiles)
        table = self._gpu.context.texture(size, len(columns), data.tobytes(), dtype="f4")
        table.filter = moderngl.NEAREST, moderngl.NEAREST
        return table
