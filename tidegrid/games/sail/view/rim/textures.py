"""The rim's textures. Each is made when the rim first comes into view."""

from functools import cache

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.core.streams import stream
from tidegrid.render import Texture, rgb
from tidegrid.render.pixel_art import banded, scatter, smooth_noise, stamp, to_bytes

TEXELS, GRAIN_TEXELS = 256, 128  # powers of two repeat quickest
SHAPE = (TEXELS, TEXELS)
WATER = ["#081630", "#0a1c3c", "#0d2448", "#102e56"]
STONE = ["#1a2036", "#222a44", "#2c3652"]
NEIGHBOURS = (1, 0), (-1, 0), (0, 1), (0, -1)
SPECKS = {"a": "#5cf0e0", "b": "#2a8ca8", "c": "#c08cff", "d": "#5a4ca8"}


# The side of the cell that holds each ball of cloud, and how far each layer of them is shifted.
BILLOWS = ((16, 0, 0), (16, 8, 7), (16, 3, 11), (16, 11, 2), (8, 5, 7), (8, 1, 3))


@cache
def floor_texture() -> Texture:
    """Black water round shelves of stone. Alpha is how much a texel glows."""
    random = stream("", "sea floor")
    broad, middle, fine = (smooth_noise(random, SHAPE, (size, size)) for size in (28, 11, 4))
    land = broad * 0.62 + middle * 0.3 + fine * 0.08
    land = land[::2, ::2].repeat(2, axis=0).repeat(2, axis=1)  # blocky, like all the other rock
    image = np.zeros((*SHAPE, 4))
    color = image[..., :3]
    color[:] = banded((land - 0.2) * 2.4 + (fine - 0.5) * 0.3, WATER, dither=0.06)
    eddies = (abs((middle + broad) * 4 % 1 - 0.5) < 0.07) & (fine > 0.5)
    color[eddies] = rgb("#1c4674")
    for level, tone in zip((0.58, 0.65, 0.72), STONE, strict=True):
        shelf = land > level
        beside = ~shelf & np.any([np.roll(shelf, step, (0, 1)) for step in NEIGHBOURS], axis=0)
        color[beside] = rgb("#2c6490" if tone == STONE[0] else "#141a30")
        color[shelf] = np.multiply.outer(0.92 + 0.16 * (fine[shelf] > 0.55), rgb(tone))
    image[land > 0.78] = *rgb("#14587c"), 0.5  # pools on the highest shelves
    image[land > 0.815] = *rgb("#1c8098"), 0.7
    marks = {mark: (*rgb(code), 1.0) for mark, code in SPECKS.items()}
    for drawing, count in (
        ("a", 260),
        ("b", 500),
        (".b. bab .b.", 50),
        ("c", 90),
        (".d. dcd .d.", 24),
    ):
        places = scatter(random, SHAPE, count)
        stamp(image, places[:, abs(land[tuple(places)] - 0.54) < 0.08], drawing, marks)
    return Texture(to_bytes(image))


@cache
def cloud_texture() -> Texture:
    """Heaps of balls. Red is their height, and green how much light they catch."""
    random = stream("", "low clouds")
    banks = (
        smooth_noise(random, SHAPE, (40, 60)) * 0.75 + smooth_noise(random, SHAPE, (20, 24)) * 0.25
    )
    height, light = (banks - 0.03).astype("f4"), np.full(SHAPE, 0.4, "f4")
    for cell, *shift in BILLOWS:
        cells = TEXELS // cell
        across = (np.arange(cell, dtype="f4") + 0.5) / cell * 2 - 1
        down, across = across[:, None, None], across
        bulge = random.uniform(0.55, 1, (cells, 1, cells, 1)).astype("f4") - down**2 - across**2
        middles = np.roll(banks, np.negative(shift), (0, 1))[cell // 2 :: cell, cell // 2 :: cell]
        ball = (middles[:, None, :, None] - 0.05 + (0.03 + cell * 0.002) * np.sqrt(abs(bulge))) * (
            bulge > 0
        )
        lit = 0.6 + 0.2 * bulge + 0.24 * (down - across)
        ball, lit = (np.roll(each.reshape(SHAPE), shift, (0, 1)) for each in (ball, lit))
        height, light = np.maximum(height, ball), np.where(ball > height, lit, light)
    light -= 2.2 * (banks - np.roll(banks, (4, -4), (0, 1)))  # a whole bank has a sunny side too
    return Texture(to_bytes(np.dstack([height, *[np.floor(light * 4) / 3] * 3])))


@cache
def grain_texture() -> Texture:
    """A fall's streaks, a pool's ripples, the mottling of a rock's top, and its strata."""
    random, shape = stream("", "rim grain"), (GRAIN_TEXELS, GRAIN_TEXELS)

    def noise(large: tuple[int, int], small: tuple[int, int]) -> Floats:
        return smooth_noise(random, shape, large) * 0.45 + smooth_noise(random, shape, small) * 0.55

    mottling = 0.4 + 0.1 * np.digitize(noise((3, 3), (1, 1)), (0.38, 0.62))
    strata = 0.32 + 0.09 * np.digitize(noise((2, 16), (1, 4)), (0.3, 0.42, 0.62))
    return Texture(
        to_bytes(np.dstack([noise((21, 5), (12, 2)), noise((5, 8), (2, 3)), mottling, strata]))
    )
