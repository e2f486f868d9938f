"""The sea floor's texture, with baked light and shadows, and its animated caustics."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tidegrid.core.arrays import Bytes, Floats
from tidegrid.core.streams import stream
from tidegrid.games.reef.view.palette import TO_SUN, waters_of
from tidegrid.games.reef.view.place.garden import Bed
from tidegrid.games.reef.view.place.terrain import COLUMNS, ROWS, Terrain
from tidegrid.render import rgb
from tidegrid.render.pixel_art import banded, cell_distances, scatter, smooth_noise, stamp, to_bytes
from tidegrid.render.scene.sky.lighting import shadow_run

# From the deep to the top of a shelf.
DEPTH_BANDS = (
    *("#14629a", "#2678a6", "#449cba", "#66bac8", "#74c4c8", "#7cc8c4"),
    *("#84c8bc", "#8ec8b4", "#9ac8ae", "#a8caa8", "#b4cca4"),
)
SAND_TEXELS = 512
WEED, KELP_BED = (0.86, 0.96, 0.84), (0.52, 0.78, 0.5)
CAUSTIC_TEXELS, CAUSTIC_CELLS, CAUSTIC_FRAMES = 128, 5, 24


def floor_picture(terrain: Terrain, garden: list[Bed]) -> Bytes:
    """Pixel art, for a view from above. Its alpha is the strength of the caustics."""
    random, shape = stream("", "floor"), terrain.heights.shape
    broad, fine = (_noise(random, feature) for feature in ((40, 56), (5, 7)))
    image = banded(_level(terrain, broad) + (fine - 0.5) / 30, DEPTH_BANDS, 0.008)
    rows, columns = np.indices(shape, np.float32)
    ripples = np.sin(rows * 0.95 + columns * 0.22 + _noise(random, (14, 26)) * 11)
    ridges = 0.018 * np.sign(ripples) * (abs(ripples) > 0.55) * (_noise(random, (30, 30)) > 0.35)
    image *= (1 + ridges)[..., None]
    weedy = (_noise(random, (22, 30)) * 0.72 + fine * 0.28 > 0.71) & (terrain.heights > -1)
    image[weedy & (random.random(shape) < 0.7)] *= WEED
    pebble = {"a": rgb("#d4e4d4"), "b": rgb("#b4d0c4"), "c": rgb("#78acb4")}
    stamp(image, scatter(random, shape, 260), "ab .c", pebble)
    return _lit(terrain, garden, image, broad, fine)


def smooth_floor_picture(terrain: Terrain, garden: list[Bed]) -> Bytes:
    """The same floor with nothing sharp on it, to be enlarged under a texture of sand."""
    random = stream("", "floor")
    broad, fine = (_noise(random, feature) for feature in ((40, 56), (5, 7)))
    places = (np.arange(len(DEPTH_BANDS)) + 0.5) / len(DEPTH_BANDS)
    level, channels = _level(terrain, broad), zip(*map(rgb, DEPTH_BANDS), strict=True)
    image = np.dstack([np.interp(level, places, channel) for channel in channels])
    return _lit(terrain, garden, image, broad, fine)


def _noise(random: np.random.Generator, feature: tuple[float, float]) -> Floats:
    return smooth_noise(random, (ROWS, COLUMNS), feature).astype(np.float32)


def _level(terrain: Terrain, broad: Floats) -> Floats:
    return (terrain.heights + 9.6 + (broad - 0.5) * 1.8) / 15


def _lit(terrain: Terrain, garden: list[Bed], image: Floats, broad: Floats, fine: Floats) -> Bytes:
    heights = terrain.heights
    image *= waters_of(terrain.field).floor
    for bed in terrain.field.kelp:
        inside = (bed.radius - abs(terrain.points - bed.at) + fine * 2 - 0.5).clip(0, 1)[..., None]
        image *= 1 + inside * np.subtract(KELP_BED, 1, dtype=np.float32)
    south, east = np.gradient(heights, terrain.texel / terrain.field.scale)
    facing_the_sun = -(east * TO_SUN[0] + south * TO_SUN[2])
    sunlit = _unshaded(terrain, garden)
    image *= ((1 + facing_the_sun * 0.5) * (0.7 + 0.3 * sunlit))[..., None]
    caustics = sunlit * np.clip((heights + 11) / 12, 0, 1) * (0.12 + 1.1 * broad**2)
    return to_bytes(np.dstack([image, caustics]))


def _unshaded(terrain: Terrain, garden: list[Bed]) -> Floats:
    """Each thing's shadow is a few discs, which narrow towards its top."""
    mask = Image.new("L", (COLUMNS, ROWS), 255)
    draw, run = ImageDraw.Draw(mask), shadow_run(TO_SUN).conjugate()
    for bed in (bed for bed in garden if bed.casts_shadows):
        for height, width in ((0.3, 0.95), (0.65, 0.7), (1.0, 0.42)):
            rows, columns = terrain.texels(bed.points + run * bed.heights * height)
            radii = bed.radii * width / terrain.texel
            for row, column, radius in zip(rows, columns, radii, strict=True):
                draw.circle((column, row), radius, 0)
    return np.asarray(mask.filter(ImageFilter.BoxBlur(1)), np.float32) / 255


@cache
def sand() -> Bytes:
    """Ripples, grains and bits of shell, as a factor of which mid grey is 1. It tiles."""
    random, shape = stream("", "sand"), (SAND_TEXELS, SAND_TEXELS)
    rows, columns = np.indices(shape) * (2 * np.pi / SAND_TEXELS)
    phase = rows * 28 + columns * 6 + smooth_noise(random, shape, (50, 76)) * 11
    ripples = (np.sin(phase) + 0.45 * np.sin(2 * phase) + 0.2 * np.sin(3 * phase)) * 0.03
    ripples *= 0.25 + 1.3 * smooth_noise(random, shape, (100, 100))
    image = (0.5 + ripples + (random.random(shape) - 0.5) * 0.035)[..., None].repeat(3, axis=2)
    colors = {"a": (0.72, 0.62, 0.58), "b": (0.6, 0.56, 0.54), "c": (0.36, 0.4, 0.43)}
    stamp(image, scatter(random, shape, 300), "ab .c", colors)
    stamp(image, scatter(random, shape, 50), ".aa. abba .bb. ..cc", colors)
    return to_bytes(image)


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
        seam = np.clip(1 - (second - nearest) / 0.42, 0, 1) ** 2
        moments.append(seam * np.clip(nearest * 1.55, 0, 1) ** 2.2)
    now = np.array(moments)
    return to_bytes(np.stack([now, np.roll(now, -1, axis=0), now * 0, now * 0], axis=-1))
