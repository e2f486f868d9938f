"""The sea floor's texture, with baked light and shadows, and its animated caustics."""

from functools import cache

import numpy as np

from tidegrid.core.arrays import Bytes, Floats
from tidegrid.core.streams import stream
from tidegrid.games.reef.view.models.garden import Bed
from tidegrid.games.reef.view.palette import TO_SUN
from tidegrid.games.reef.view.terrain import COLUMNS, ROWS, Terrain
from tidegrid.render import rgb
from tidegrid.render.pixel_art import banded, cell_distances, scatter, smooth_noise, stamp, to_bytes

# From the deep to the top of a shelf.
DEPTH_BANDS = (
    *("#0a3160", "#0c3768", "#0e3e6f", "#114677", "#144e7c", "#175680"),
    *("#1b5e83", "#236985", "#2f7585", "#3e8285", "#4e8c86"),
)
CAUSTIC_TEXELS, CAUSTIC_CELLS, CAUSTIC_FRAMES = 128, 5, 24


def floor_picture(terrain: Terrain, garden: list[Bed]) -> Bytes:
    random, heights = stream("", "floor"), terrain.heights
    shape = heights.shape

    def noise(feature: tuple[float, float]) -> Floats:
        return smooth_noise(random, (shape[0], shape[1]), feature).astype(np.float32)

    broad, fine = noise((40, 56)), noise((5, 7))
    level = (heights + 9.6 + (broad - 0.5) * 1.8 + (fine - 0.5) * 0.5) / 15
    image = banded(level, DEPTH_BANDS, 0.008)
    rows, columns = np.indices(shape, np.float32)
    ripples = np.sin(rows * 0.95 + columns * 0.22 + noise((14, 26)) * 11)
    ridges = 0.045 * np.sign(ripples) * (abs(ripples) > 0.55) * (noise((30, 30)) > 0.4)
    image *= (1 + ridges)[..., None]
    weedy = (noise((22, 30)) * 0.72 + fine * 0.28 > 0.69) & (heights > -1)
    image[weedy & (random.random(shape) < 0.7)] *= (0.86, 0.97, 0.82)
    pebble = {"a": rgb("#347c98"), "b": rgb("#2b6f8e"), "c": rgb("#175478")}
    stamp(image, scatter(random, shape, 260), "ab .c", pebble)

    south, east = np.gradient(heights, terrain.texel / terrain.field.scale)
    facing_the_sun = -(east * TO_SUN[0] + south * TO_SUN[2])
    sunlit = _unshaded(terrain, garden)
    image *= ((1 + np.round(facing_the_sun * 9) * 0.07) * (0.68 + 0.32 * sunlit))[..., None]
    caustics = sunlit * np.clip((heights + 9) / 13, 0, 1) ** 1.5 * (0.55 + 0.6 * broad)
    return to_bytes(np.dstack([image, caustics]))


def _unshaded(terrain: Terrain, garden: list[Bed]) -> Floats:
    sunlit = np.ones(terrain.heights.shape, np.float32)
    away = complex(-TO_SUN[0], TO_SUN[2])
    for bed in garden:
        rows, columns = terrain.texels(bed.points + away * bed.shades * 1.5)
        for row, column, shade in zip(rows, columns, bed.shades / terrain.texel, strict=True):
            reach = np.arange(-int(shade) - 1, int(shade) + 2)
            down, across = np.nonzero(np.hypot(reach[:, None], reach) < shade)
            sunlit[(row + reach[down]) % ROWS, (column + reach[across]) % COLUMNS] = 0
    return sunlit


@cache
def caustic_frames() -> Bytes:
    """The frames of the caustics: the edges of Voronoi cells whose seeds go round in circles.

    The texture tiles, and the animation loops.
    """
    random, cells = stream("", "caustics"), CAUSTIC_CELLS
    axis = np.arange(CAUSTIC_TEXELS, dtype=np.float32) * (cells / CAUSTIC_TEXELS)
    wave = np.float32(2 * np.pi / cells)
    starts = random.uniform(0, 2 * np.pi, (cells, cells))
    spins = random.choice((-1, 1), (cells, cells))
    moments = []
    for turn in np.linspace(0, 2 * np.pi, CAUSTIC_FRAMES, endpoint=False, dtype=np.float32):
        x = axis + 0.16 * np.sin(axis[:, None] * wave * 4 + turn)
        y = axis[:, None] + 0.16 * np.sin(axis * wave * 3 - turn)
        seeds = (0.5 + 0.5j + 0.34 * np.exp(1j * (starts + spins * turn))).astype(np.complex64)
        nearest, second = cell_distances(seeds, x, y)
        seam = np.clip(1 - (second - nearest) / 0.27, 0, 1) ** 2.5
        moments.append(seam * np.clip(nearest * 1.5, 0.2, 1))
    now = np.array(moments)
    return to_bytes(np.stack([now, np.roll(now, -1, axis=0), now * 0, now * 0], axis=-1))
