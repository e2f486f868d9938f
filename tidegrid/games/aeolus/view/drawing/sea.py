"""The sea, the wind on it, and the shroud over what has not been explored."""

from functools import partial

import numpy as np
from PIL import Image

from tidegrid.core.arrays import Bools, Bytes, Floats, Points
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.view.drawing.sea_textures import (
    BORDER,
    COAST_TEXELS,
    billows,
    coasts,
    waves,
)
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.render import QUAD, Drawable, Frustum, Layer, Material, Quality, Scene, Texture

# One tile. Each field of four has a value for each corner.
PATCH = np.dtype([("place", "f4", 2), ("explored", "f4", 4), ("seen", "f4", 4), ("gust", "f4", 4)])
WISP = np.dtype([("place", "f4", 2), ("wind", "f4", 2), ("phase", "f4")])
VARIANTS = [{"FOG": n >= 2, "SHROUD": n >= 4, "COAST": n % 2 == 1} for n in range(6)]
LAST_FOAM = 160  # in the coast texture
# The values at a corner past which the shader shows only one thing.
CLEAR, HIDDEN, IN_SIGHT = 0.99, 0.28, 0.56


def _pairs(points: Points) -> Floats:
    return np.column_stack([points.real, points.imag])


def _enlarged(pixels: Bytes) -> Bytes:
    """Smoothed once here, since a software rasteriser pays dearly to filter."""
    image = Image.fromarray(pixels)
    return np.asarray(image.resize((image.width * 3, image.height * 3), Image.Resampling.BILINEAR))


def _corners(by_tile: Floats) -> Floats:
    """Blurred, as [tile, corner] in the order of the shader's strip."""
    values = np.pad(by_tile, 2, "edge")
    for _ in range(2):
        values = ((values[:-3] + values[3:]) * 0.16 + (values[1:-2] + values[2:-1]) * 0.34).T
    corners = [values[:-1, :-1], values[1:, :-1], values[:-1, 1:], values[1:, 1:]]
    return np.dstack(corners).reshape(-1, 4)


class Sea:
    """A quad for each explored tile, in shader variants that cost only where they show."""

    def __init__(self, scene: Scene, quality: Quality, tilemap: TileMap) -> None:
        self._frame, coast = tilemap.frame, coasts(tilemap)
        rows, columns = (side // COAST_TEXELS for side in coast.shape[:2])
        blocks = coast.reshape(rows, COAST_TEXELS, columns, COAST_TEXELS, 4)
        foamy = (blocks[..., 0] < LAST_FOAM) | blocks[..., 1:3].any(axis=4)
        self._coastal = foamy.any(axis=(1, 3)).ravel()
        across, down = (np.arange(count) - (count - 1) / 2 for count in (columns, rows))
        self._centres = (across + 1j * down[:, None]).ravel() * TILE
        self._patches = np.zeros(rows * columns, PATCH)
        self._patches["place"] = _pairs(self._centres)
        gusts = tilemap.frame.as_rows(abs(tilemap.wind))
        self._patches["gust"] = _corners(np.pad(gusts, BORDER, "edge"))

        texture = partial(Texture, smooth=(quality.fine, False))
        water = partial(Material, layer=Layer.WATER, u_clouds=texture(billows()))
        sea = partial(water, "aeolus/sea.frag", u_extent=(columns * TILE, rows * TILE))
        sea = partial(sea, u_waves=texture(waves()), u_coast=texture(_enlarged(coast)))
        self._seas = [
            scene.add(Drawable(QUAD, sea(defines={"TILE": TILE, **each}), PATCH))
            for each in VARIANTS
        ]
        shroud = scene.add(Drawable(QUAD, water("aeolus/shroud.frag", defines={"TILE": TILE})))
        self._materials = [each.material for each in (*self._seas, shroud)]
        self._kinds = np.zeros(rows * columns, int)

        random, inside = stream("", "wisps"), tilemap.frame.as_rows(np.arange(tilemap.frame.size))
        tiles = np.concatenate([inside[::4, ::3].ravel(), inside[2::4, 1::3].ravel()])
        self._wisp_tiles = tiles[tilemap.land[tiles] < 0]
        self._all_wisps = np.zeros(len(self._wisp_tiles), WISP)
        scatter = random.uniform(-0.5, 0.5, (len(self._wisp_tiles), 2))
        self._wisp_centres = tilemap.frame.places[self._wisp_tiles] * TILE
        self._all_wisps["place"] = _pairs(self._wisp_centres) + scatter * TILE
        self._all_wisps["phase"] = random.random(len(self._wisp_tiles))
        self._wisps = scene.add(
            Drawable(QUAD, Material("aeolus/wisp.frag", layer=Layer.DECALS), WISP)
        )

    def veil(self, explored: Bools, seen: Bools, wind: Points) -> None:
        """Call `cull` afterwards."""
        known, lit = (self._frame.as_rows(each).astype(np.float32) for each in (explored, seen))
        # The outermost tiles are always under cloud, so the sea never ends in a straight edge.
        known = np.pad(np.pad(known, BORDER - 1, "edge"), 1)
        self._patches["explored"] = _corners(known)
        self._patches["seen"] = _corners(np.pad(lit, BORDER, "edge"))
        clear = self._patches["explored"]
        fogged = self._patches["seen"].min(axis=1) < IN_SIGHT
        kinds = self._coastal + 2 * np.where(clear.min(axis=1) < CLEAR, 2, fogged)
        self._kinds = np.where(clear.max(axis=1) > HIDDEN, kinds, -1)
        self._all_wisps["wind"] = _pairs(wind[self._wisp_tiles])
        self._wisps_known = explored[self._wisp_tiles]

    def cull(self, frustum: Frustum, margin: float) -> None:
        kinds = np.where(frustum.sees(self._centres, 0.75 * TILE + margin), self._kinds, -1)
        for kind, patches in enumerate(self._seas):
            patches.set(self._patches[kinds == kind])
        blowing = self._wisps_known & frustum.sees(self._wisp_centres, 2 * TILE + margin)
        self._wisps.set(self._all_wisps[blowing])

    def set_weather(self, blown: complex, gloom: float, swell: float, wisp_size: float) -> None:
        weather = blown.real * TILE, blown.imag * TILE, gloom, swell
        for material in self._materials:
            material.set(u_weather=weather)
        self._wisps.material.set(u_size=wisp_size)
