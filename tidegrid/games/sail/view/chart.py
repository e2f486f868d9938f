"""The water, shaded in a texture rather than on the screen.

A view holds ten times fewer texels of water than pixels, so the rich work is done per texel:
each tile is painted once as it comes into view, then rippled ten times a second.
"""

import math
from collections.abc import Sequence

import moderngl
import numpy as np

from tidegrid.core.arrays import Bools, Floats, Ints
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.palette import LOOKS
from tidegrid.games.sail.view.water_textures import noise_texture, water_textures
from tidegrid.render.batch import Batch
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality

TILE_TEXELS = 32  # these two match shaders/sail/chart.glsl
CHART_TILES = 32
RIPPLES_A_SECOND = 10
GROUPS = 6  # of tiles, which ripple on different frames; as in shaders/sail/ripple.vert
TILE = np.dtype([("tile", "f4", 2), ("explored", "f4"), ("group", "f4")])


class Chart:
    def __init__(self, gpu: Gpu, quality: Quality, world: World) -> None:
        self._gpu, self._grid = gpu, world.grid
        blank = np.zeros((TILE_TEXELS * CHART_TILES, TILE_TEXELS * CHART_TILES, 4), np.uint8)
        self.painted, self.rippled = gpu.pixel_texture(blank), gpu.pixel_texture(blank)
        self._painted_surface = gpu.context.framebuffer(self.painted)
        self._rippled_surface = gpu.context.framebuffer(self.rippled)
        self._slots = np.full(CHART_TILES**2, -1)  # the tile painted in each
        self._states = np.full(CHART_TILES**2, -1)  # 1 if it was last rippled as explored, or 0
        self._ticks = [-1] * GROUPS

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
        paint = gpu.program("sail/paint")
        paint["u_shallows"] = [look.shallows for look in LOOKS]
        paint["u_foam"] = [look.foam for look in LOOKS]
        self._paint = Batch(gpu, paint, TILE, samplers=(*self._sources,))
        ripple = gpu.program("sail/ripple", *quality.defines)
        self._ripple = Batch(gpu, ripple, TILE, samplers=("u_painted", "u_still_shadows"))

    def show(self, tiles: Ints, explored: Bools) -> None:
        """The tiles must lie within one chart's width of each other."""
        rows, columns = np.divmod(tiles, self._grid.tiles)
        slots = rows % CHART_TILES * CHART_TILES + columns % CHART_TILES
        self._groups = (columns + rows * 2) % GROUPS
        self._shown = np.array([columns, rows, explored, self._groups], "f4").T.ravel().view(TILE)
        unpainted = self._slots[slots] != tiles
        self._stale = unpainted | (self._states[slots] != explored)
        self._slots.put(slots, tiles)
        self._states[:] = -1  # a tile out of view stops rippling
        self._states.put(slots, explored)
        if unpainted.any():
            self._gpu.bind(**self._sources)
            self._draw(self._paint, self._painted_surface, unpainted)

    def ripple(self, time: float) -> None:
        """The result depends on the time alone, not on which frames came before."""
        ticks = [math.floor(time * RIPPLES_A_SECOND + (n + 0.5) / GROUPS) for n in range(GROUPS)]
        ticked = np.array([a != b for a, b in zip(ticks, self._ticks, strict=True)])
        due = self._stale | ticked[self._groups]
        if not np.count_nonzero(due):
            return
        self._ticks = ticks
        self._stale.fill(False)
        self._gpu.bind(u_painted=self.painted)
        self._draw(
            self._ripple, self._rippled_surface, due, [tick / RIPPLES_A_SECOND for tick in ticks]
        )

    def _draw(
        self, quads: Batch, surface: moderngl.Framebuffer, which: Bools, times: Sequence[float] = ()
    ) -> None:
        quads.show(self._shown.compress(which))
        surface.use()
        self._gpu.context.enable_only(moderngl.NOTHING)
        quads.draw(u_times=times)

    def _table(self, *columns: Floats | Ints) -> moderngl.Texture:
        data = np.stack(columns, axis=-1, dtype=np.float32)
        size = (self._grid.tiles, self._grid.tiles)
        table = self._gpu.context.texture(size, len(columns), data.tobytes(), dtype="f4")
        table.filter = moderngl.NEAREST, moderngl.NEAREST
        return table
