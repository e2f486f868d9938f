"""The water, shaded in textures rather than on the screen.

A view holds ten times fewer texels of water than pixels, so the rich work is done per texel. Each
tile's bed is painted once, as it comes into view. `fine` then shades every tile in every frame.
`fast` shades each ten times a second, and in every frame only the box round the boat. For a
picture too small to show them all, it shades one texel in four.
"""

import math
from itertools import compress
from operator import ne
from typing import Any

import numpy as np

from tidegrid.core.arrays import Bytes, Floats, Ints
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.materials import CACHE_TILES, TILE_TEXELS, on_map
from tidegrid.games.sail.view.sea.bed import BED_DEFINES, WATERS
from tidegrid.games.sail.view.sea.sprites import sea_sprites
from tidegrid.render import QUAD, Drawable, Material, RenderTexture, Scene, Texture
from tidegrid.render.sea_bed import SHAPE

SHADES_A_SECOND = 10
GROUPS = 6  # of tiles, which are shaded in different frames
SIZE = (TILE_TEXELS * CACHE_TILES,) * 2
FAR_OFF = 1e6  # where the island of a tile with none is said to be
# The column and row; when it was explored, or else far in the future; a bit for each edge that has
# an unexplored tile beyond it; its group; and why it is shaded.
TILE = np.dtype(
    [("tile", "f4", 2), *((name, "f4") for name in ("explored_at", "frontier", "group", "reason"))]
)
# A stale tile is shaded whole, and so is one whose turn it is, unless it is far off or out of view:
# then it misses every other turn. Of a tile near the boat, only the part in the box is shaded.
STALE, ITS_TURN, NEAR_BOAT = 0.0, 1.0, 2.0

Box = tuple[float, float, float, float]  # west, north, east and south


class WaterTextureCache:
    """The shaded water of the tiles in view, in textures that wrap round."""

    def __init__(self, scene: Scene, world: World, fine: bool) -> None:
        self._scene, self._grid, self._fine = scene, world.grid, fine
        self._slots = np.full(CACHE_TILES**2, -1)  # the tile painted in each
        # The `explored_at` and `frontier` of each, as last shaded. NaN if it is out of view.
        self._states = np.full(CACHE_TILES**2, np.nan, complex)
        self._box_is_for: Box | None = None
        self._ticks, self._box = [-1] * GROUPS, (0.0, 0.0, 0.0, 0.0)

        shares = np.eye(len(WATERS), dtype=np.uint8)[world.biomes] * np.uint8(255)
        self.biomes = Texture(self._by_tile(shares), repeat=False, smooth=True)
        centres = np.where(world.has_island, world.island_centres, FAR_OFF)
        islands = np.stack([centres, world.island_facings * world.island_half_sides], axis=-1)
        island_table = Texture(self._by_tile(islands.astype(np.complex64).view(np.float32)))
        sprites = Texture(sea_sprites())

        def drawable(name: str, variant: str, **uniforms: Any) -> Drawable:
            reasons = {
                "ITS_TURN": ITS_TURN,
                "NEAR_BOAT": NEAR_BOAT,
                "SHADES_A_SECOND": SHADES_A_SECOND,
            }
            shared = on_map(
                world,
                **BED_DEFINES,
                **reasons,
                **{variant: True},
                GROUPS=GROUPS,
                SPRITE_TEXELS=float(SHAPE[0]),
            )
            material = Material(name, u_sprites=sprites, u_biomes=self.biomes, **uniforms, **shared)
            return Drawable(QUAD, material, TILE)

        painted = {name: RenderTexture(SIZE) for name in ("bed", "shape", "shares")}
        self._painters = [
            (texture, drawable("sail/sea/paint.frag", name.upper(), u_islands=island_table))
            for name, texture in painted.items()
        ]
        names = ("under", "slope", "over") if fine else ("finished",)
        # Slopes only bend other lookups, so their edges need no smoothing.
        self.shaded = {name: RenderTexture(SIZE, smooth=fine and name != "slope") for name in names}
        inputs = {f"u_{name}": texture for name, texture in painted.items()}
        self._shaders = {
            name: drawable("sail/sea/shade.frag", name.upper(), **inputs) for name in names
        }
        self._other_top = None if fine else RenderTexture((SIZE[0] // 2, SIZE[1] // 2))

    @property
    def top(self) -> RenderTexture:
        """The texture that foam is drawn into."""
        return self.shaded["over" if self._fine else "finished"]

    def set_coarse(self, coarse: bool) -> bool:
        """Swaps the `top` of `fast` for one of half the size, or back. Returns whether it did."""
        if coarse == (self.top.size != SIZE) or not self._other_top:
            return False
        self.shaded["finished"], self._other_top = self._other_top, self.top
        # Or each fragment would lie on the corner between four painted texels.
        self._shaders["finished"].material.set(u_offset=-0.5 if coarse else 0.0)
        return True

    def set_tiles(self, tiles: Ints, explored_at: Floats, frontier: Ints) -> None:
        """The tiles must lie within the texture's width of each other."""
        rows, columns = np.divmod(tiles, self._grid.tiles)
        slots = rows % CACHE_TILES * CACHE_TILES + columns % CACHE_TILES
        groups = (columns + rows * 2) % GROUPS
        self._table = np.array(
            [columns, rows, explored_at, frontier, groups, np.full(len(rows), STALE)], "f4"
        ).T.copy()
        shown = self._table.ravel().view(TILE)
        states = explored_at + 1j * frontier
        unpainted = self._slots[slots] != tiles
        self._stale = shown.compress(unpainted | (self._states[slots] != states)).tobytes()
        turns = shown.copy()
        turns["reason"] = ITS_TURN
        self._groups = [turns.compress(groups == group).tobytes() for group in range(GROUPS)]
        self._near_boat: bytes | None = None
        self._slots.put(slots, tiles)
        self._states[:] = np.nan
        self._states.put(slots, states)
        if unpainted.any():
            for texture, painter in self._painters:
                self._scene.draw_into(texture, painter, shown.compress(unpainted).tobytes())

    def shade(self, clock: float, time: float, near_boat: Box, everything: bool) -> None:
        """`clock` says whose turn it is. `time` moves the water, and is either the clock or 0."""
        if self._fine:
            due, times = self._table.tobytes(), (time,) * GROUPS
        else:
            ticks = [
                math.floor(clock * SHADES_A_SECOND + (n + 0.5) / GROUPS) for n in range(GROUPS)
            ]
            ticked = compress(self._groups, map(ne, ticks, self._ticks))
            whole = [self._table.tobytes()] if everything else [self._stale, *ticked]
            due = b"".join([*whole, self._tiles_in(near_boat)])
            self._ticks, self._stale = ticks, b""
            times = tuple([tick / SHADES_A_SECOND if time else 0.0 for tick in ticks])
        for name, shader in self._shaders.items():
            shader.material.set(u_times=times, u_near_boat=self._box)
            self._scene.draw_into(self.shaded[name], shader, due)

    def _tiles_in(self, box: Box) -> bytes:
        if self._near_boat is None or box is not self._box_is_for:
            half, per_unit = self._grid.half_extent, TILE_TEXELS / self._grid.tile_size
            west, north, east, south = (float(round((side + half) * per_unit)) for side in box)
            self._box, self._box_is_for = (west, north, east, south), box
            columns, rows = self._table[:, 0], self._table[:, 1]
            inside = (columns >= west // TILE_TEXELS) & (columns < east / TILE_TEXELS)
            inside &= (rows >= north // TILE_TEXELS) & (rows < south / TILE_TEXELS)
            near = self._table[inside]
            near[:, -1] = NEAR_BOAT
            self._near_boat = near.tobytes()
        return self._near_boat

    def _by_tile(self, rows: Floats | Bytes) -> Floats | Bytes:
        return rows.reshape(self._grid.tiles, self._grid.tiles, -1)
