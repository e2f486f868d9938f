"""The water, shaded in a texture rather than on the screen.

A view holds ten times fewer texels of water than pixels, so the rich work is done per texel:
each tile is painted once as it comes into view, then rippled ten times a second.
"""

import math
from itertools import compress
from operator import ne

import numpy as np

from tidegrid.core.arrays import Floats, Ints
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.materials import CACHE_TILES, TILE_TEXELS, on_map
from tidegrid.games.sail.view.palette import LOOKS
from tidegrid.games.sail.view.sea.water_textures import shore_noise, water_textures
from tidegrid.render import QUAD, Drawable, Material, RenderTexture, Scene, Texture

RIPPLES_A_SECOND = 10
GROUPS = 6  # of tiles, which ripple on different frames
UNEXPLORED = 0.95  # brightness
# The column and row; when it was explored, or else far in the future; and its group.
TILE = np.dtype([("tile", "f4", 2), ("explored_at", "f4"), ("group", "f4")])


class WaterTextureCache:
    """The shaded water of the tiles in view, in a texture that wraps round."""

    def __init__(self, scene: Scene, world: World) -> None:
        self._scene, self._grid, side = scene, world.grid, TILE_TEXELS * CACHE_TILES
        self.painted, self.rippled = RenderTexture((side, side)), RenderTexture((side, side))
        self._slots = np.full(CACHE_TILES**2, -1)  # the tile painted in each
        # When the tile in each was explored, as it was last rippled. NaN if it is out of view.
        self._states = np.full(CACHE_TILES**2, np.nan, np.float32)
        self._ticks = [-1] * GROUPS

        tone = stream(world.seed, "tile tones").uniform(0.965, 1.035, len(world.biomes))
        means = water_textures()[..., :3].mean(axis=(1, 2)) / 255
        self.mean_colors = (means[world.biomes] * tone[:, None] * UNEXPLORED).astype(np.float32)

        off_centre, facing = world.island_centres - world.grid.centres, world.island_facings
        self.noise = Texture(shore_noise())
        shared = on_map(world, BIOMES=len(LOOKS), GROUPS=GROUPS, UNEXPLORED=UNEXPLORED)
        paint = Material(
            "sail/paint.frag",
            u_waters=Texture(water_textures()),
            u_noise=self.noise,
            u_tiles=self._table(world.biomes, tone, off_centre.real, off_centre.imag),
            u_islands=self._table(
                world.island_half_sides * world.has_island, facing.real, facing.imag
            ),
            u_shallows=sum((look.shallows for look in LOOKS), ()),
            u_foam=sum((look.foam for look in LOOKS), ()),
            **shared,
        )
        ripple = Material("sail/ripple.frag", u_painted=self.painted, **shared)
        self._paint, self._ripple = Drawable(QUAD, paint, TILE), Drawable(QUAD, ripple, TILE)

    def set_tiles(self, tiles: Ints, explored_at: Floats) -> None:
        """The tiles must lie within the texture's width of each other."""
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
            self._scene.draw_into(self.painted, self._paint, shown.compress(unpainted).tobytes())

    def ripple(self, time: float) -> None:
        """The result depends on the time alone, not on which frames came before."""
        ticks = [math.floor(time * RIPPLES_A_SECOND + (n + 0.5) / GROUPS) for n in range(GROUPS)]
        ticked = compress(self._groups, map(ne, ticks, self._ticks))
        if due := b"".join([self._stale, *ticked]):
            self._ticks, self._stale = ticks, b""
            self._ripple.material.set(u_times=tuple([tick / RIPPLES_A_SECOND for tick in ticks]))
            self._scene.draw_into(self.rippled, self._ripple, due)

    def _table(self, *columns: Floats | Ints) -> Texture:
        data = np.stack(columns, axis=-1, dtype=np.float32)
        return Texture(data.reshape(self._grid.tiles, self._grid.tiles, -1))
