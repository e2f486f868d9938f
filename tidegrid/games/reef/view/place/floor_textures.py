"""What the sea floor's picture is painted from, its sand, and its animated caustics."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tidegrid.core.arrays import Bytes, Floats, smoothstep
from tidegrid.core.streams import stream
from tidegrid.games.reef.view.palette import TO_SUN, waters_of
from tidegrid.games.reef.view.place.cover import Cover
from tidegrid.games.reef.view.place.garden import Bed
from tidegrid.games.reef.view.place.terrain import COLUMNS, ROWS, Terrain, noise
from tidegrid.render import rgb
from tidegrid.render.pixel_art import cell_distances, scatter, smooth_noise, stamp, to_bytes
from tidegrid.render.scene.sky.lighting import shadow_run

# From the deep to the top of a shelf.
DEPTH_BANDS = (
    *("#0a3c7c", "#105494", "#2080b0", "#38a4c4", "#40acc4", "#44b0c0"),
    *("#4cb8bc", "#54bcb8", "#60c0b4", "#6cc0ac", "#7cc0a4"),
)
SAND_TEXELS = 512
CAUSTIC_TEXELS, CAUSTIC_CELLS, CAUSTIC_FRAMES = 128, 5, 24


def ground_maps(terrain: Terrain, cover: Cover, garden: list[Bed]) -> tuple[Bytes, Bytes]:
    """`u_ground` and `u_cover` of reef/place/paint.frag, with the shadows of a garden."""
    random, heights = stream("", "floor"), terrain.heights
    broad, dapple = noise(random, (34, 48)), noise(random, (60, 80))
    level = (heights + 9.6 + (broad - 0.5) * 1.8) / 15
    places = (np.arange(len(DEPTH_BANDS)) + 0.5) / len(DEPTH_BANDS)
    channels = np.array(list(map(rgb, DEPTH_BANDS))) * waters_of(terrain.field).floor
    sand = [np.interp(level, places, channel).astype(np.float32) for channel in channels.T]
    south, east = np.gradient(heights, terrain.texel / terrain.field.scale)
    facing_the_sun = -(east * TO_SUN[0] + south * TO_SUN[2])
    sunlit = _unshaded(terrain, garden)
    sun = (0.56 + 0.42 * dapple + 2.0 * facing_the_sun) * (0.4 + 0.6 * sunlit)
    caustics = (
        sunlit
        * smoothstep(np.hypot(south, east), 0.5, 0.15)
        * smoothstep(heights, -11, 1)
        * (0.16 + 0.42 * smoothstep(dapple, 0.4, 0.9))
    )
    return to_bytes(np.dstack([*sand, sun / 2])), to_bytes(np.dstack([*cover, caustics]))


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
    # Four channels, since llvmpipe reads them faster than two.
    return to_bytes(np.stack([now, np.roll(now, -1, axis=0), now * 0, now * 0], axis=-1))
