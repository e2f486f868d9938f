"""The rim's textures."""

from functools import cache

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.core.streams import stream
from tidegrid.render import Texture, rgb
from tidegrid.render.pixel_art import scatter, smooth_noise, stamp, to_bytes

TEXELS, GRAIN_TEXELS = 256, 128  # powers of two repeat quickest
SHAPE = (TEXELS, TEXELS)
WATER = ["#061634", "#0a2044", "#0e2c56"]
STONE = ["#182644", "#222f50", "#2c3a5c"]
SPECKS = {"a": "#3c98a8", "b": "#20547c"}


# The side of the cell that holds each ball of cloud, and how far each layer of them is shifted.
BILLOWS = ((16, 0, 0), (16, 8, 7), (16, 3, 11), (16, 11, 2), (8, 5, 7), (8, 1, 3))


@cache
def floor_texture() -> Texture:
    """Black water round shelves of stone. Alpha is how much a texel glows."""
    random = stream("", "sea floor")
    broad, middle = (smooth_noise(random, SHAPE, (size, size)) for size in (36, 14))
    land = broad * 0.75 + middle * 0.25
    land = land[::4, ::4].repeat(4, axis=0).repeat(4, axis=1)  # blocky, like all the other rock
    tones = np.array([(*rgb(code), 0.0) for code in WATER + STONE])
    image = tones[np.digitize(land, (0.36, 0.48, 0.58, 0.66, 0.74))]
    marks = {mark: (*rgb(code), 1.0) for mark, code in SPECKS.items()}
    for drawing, count in (("b", 160), (".b. bab .b.", 30)):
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
    """Red is a fall's streaks, blue the mottling of a rock's top, and alpha its strata."""
    random, shape = stream("", "rim grain"), (GRAIN_TEXELS, GRAIN_TEXELS)

    def noise(large: tuple[int, int], small: tuple[int, int]) -> Floats:
        return smooth_noise(random, shape, large) * 0.45 + smooth_noise(random, shape, small) * 0.55

    streaks = noise((16, 4), (8, 2))[::4, ::2].repeat(4, axis=0).repeat(2, axis=1)
    mottling = 0.4 + 0.1 * np.digitize(noise((3, 3), (1, 1)), (0.38, 0.62))
    strata = 0.32 + 0.09 * np.digitize(noise((2, 16), (1, 4)), (0.3, 0.42, 0.62))
    return Texture(to_bytes(np.dstack([streaks, streaks, mottling, strata])))
