"""Draws the sea, the wind on it, and the shroud over what has not been explored."""

import moderngl
import numpy as np
from PIL import Image

from tidegrid.core.arrays import Bools, Bytes, Floats, Points
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.sea_textures import BORDER, COAST_TEXELS, billows, coasts, waves
from tidegrid.render.batch import Batch
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality
from tidegrid.render.viewport import Viewport

PATCH = np.dtype([("place", "f4", 2), ("explored", "f4", 4), ("seen", "f4", 4), ("gust", "f4", 4)])
WISP = np.dtype([("place", "f4", 2), ("wind", "f4", 2), ("phase", "f4")])
VARIANTS = [
    (*fog, *coast) for fog in ((), ("FOG",), ("FOG", "SHROUD")) for coast in ((), ("COAST",))
]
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
    return np.dstack([values[:-1, :-1], values[1:, :-1], values[:-1, 1:], values[1:, 1:]]).reshape(
        -1, 4
    )


class Sea:
    def __init__(self, gpu: Gpu, quality: Quality, tilemap: TileMap) -> None:
        self._gpu, self._frame = gpu, tilemap.frame
        coast = coasts(tilemap)
        self._textures = {
            name: gpu.pixel_texture(pixels)
            for name, pixels in (
                ("u_waves", waves()),
                ("u_clouds", billows()),
                ("u_coast", _enlarged(coast)),
            )
        }
        for texture in self._textures.values() if quality.fine else ():
            texture.filter = moderngl.LINEAR, moderngl.NEAREST
        rows, columns = (side // COAST_TEXELS for side in coast.shape[:2])
        blocks = coast.reshape(rows, COAST_TEXELS, columns, COAST_TEXELS, 4)
        self._coastal = (
            ((blocks[..., 0] < LAST_FOAM) | blocks[..., 1:3].any(axis=4)).any(axis=(1, 3)).ravel()
        )
        self._places = (
            np.arange(columns)
            - (columns - 1) / 2
            + 1j * (np.arange(rows)[:, None] - (rows - 1) / 2)
        ).ravel()
        self._patches = np.zeros(rows * columns, PATCH)
        self._patches["place"] = _pairs(self._places * TILE)
        self._patches["gust"] = _corners(
            np.pad(tilemap.frame.as_rows(abs(tilemap.wind)), BORDER, "edge")
        )
        self._extent, samplers = (columns * TILE, rows * TILE), tuple(self._textures)
        self._seas = [
            Batch(gpu, gpu.program("aeolus/sea", *defines), PATCH, samplers=samplers)
            for defines in VARIANTS
        ]
        self._shroud = gpu.vertex_array(shroud := gpu.program("aeolus/shroud"), samplers=samplers)
        self._shroud_weather = gpu.uniform(shroud, "u_weather")
        self._kinds = np.zeros(rows * columns, int)

        random, inside = stream("", "wisps"), tilemap.frame.as_rows(np.arange(tilemap.frame.size))
        tiles = np.concatenate([inside[::4, ::3].ravel(), inside[2::4, 1::3].ravel()])
        self._wisp_tiles = tiles[tilemap.land[tiles] < 0]
        self._all_wisps = np.zeros(len(self._wisp_tiles), WISP)
        scatter = random.uniform(-0.5, 0.5, (len(self._wisp_tiles), 2))
        self._all_wisps["place"] = (_pairs(tilemap.frame.places[self._wisp_tiles]) + scatter) * TILE
        self._all_wisps["phase"] = random.random(len(self._wisp_tiles))
        self._wisps = Batch(gpu, gpu.program("aeolus/wisp"), WISP)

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

    def cull(self, view: Viewport) -> None:
        kinds = np.where(view.holds(self._places, 0.75), self._kinds, -1)
        for kind, patches in enumerate(self._seas):
            patches.show(self._patches[kinds == kind])
        blowing = self._wisps_known & view.holds(self._frame.places[self._wisp_tiles], 2)
        self._wisps.show(self._all_wisps[blowing])

    def draw(self, blown: complex, gloom: float, swell: float) -> None:
        self._gpu.bind(**self._textures)
        weather = blown.real * TILE, blown.imag * TILE, gloom, swell
        for patches in self._seas:
            patches.draw(u_weather=weather, u_extent=self._extent)
        self._shroud_weather.value = weather
        self._shroud.render(moderngl.TRIANGLE_STRIP, vertices=4)

    def draw_wind(self, size: float) -> None:
        self._wisps.draw(u_size=(size,))
