"""The top of the mist: banks of billows, lit once, in a picture that tiles."""

from functools import cache

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.core.streams import stream
from tidegrid.render import Texture
from tidegrid.render.pixel_art import smooth_noise, to_bytes

SIDE = 256  # texels
PUFFS = ((20, 60), (11, 230), (6, 520), (4, 500))  # the radius of each size, and how many there are
SUNWARD = (
    1,
    1,
)  # rows and columns. It is lit from behind, so that its shadows fall where they show


def _softened(values: Floats, reach: float) -> Floats:
    down, across = np.fft.fftfreq(SIDE)[:, None], np.fft.rfftfreq(SIDE)
    return np.fft.irfft2(np.fft.rfft2(values) * np.exp(-20 * reach**2 * (down**2 + across**2)))


def _heights() -> Floats:
    """In texels. Each size of puff sits on the larger ones, and mostly on the high banks."""
    random = stream("", "billows")
    banks = smooth_noise(random, (SIDE, SIDE), (32, 64)) * 30.0
    heights = banks.copy()
    for radius, count in PUFFS:
        offsets, under = np.arange(-radius, radius + 1), heights.copy()
        squares = offsets[:, None] ** 2 * 1.7 + offsets**2
        dome = np.where(squares < radius**2, np.sqrt(abs(radius**2 - squares)), -np.inf)
        for row, column, luck in random.integers(SIDE, size=(count, 3)).tolist():
            if banks[row, column] > 26 * luck / SIDE - 2:
                near = (row + offsets[:, None]) % SIDE, (column + offsets) % SIDE
                heights[near] = np.maximum(
                    heights[near], under[row, column] + dome * 0.8 - radius * 0.35
                )
    # The wind combs them, or they would be cobbles.
    rows, columns = np.indices(heights.shape)
    combed = columns + (smooth_noise(random, (SIDE, SIDE), (4, 16)) * 7).astype(int)
    return heights[rows, combed % SIDE] + smooth_noise(random, (SIDE, SIDE), (4, 8)) * 2


@cache
def billows() -> Texture:
    """Its channels are the sunlight, the height, and how open to the sky it is."""
    heights = _softened(_heights(), 0.9)
    ahead = [np.roll(heights, np.multiply(SUNWARD, n), (0, 1)) - 0.9 * n for n in (1, 3, 5, 8)]
    shadow = _softened((np.max(ahead, axis=0) - heights).clip(0, 4) / 4, 1.5)
    sunlight = (0.55 + 0.4 * np.tanh((heights - ahead[0] - 0.9) * 0.7)) * (1 - 0.6 * shadow)
    openness = 0.5 + 0.5 * np.tanh((heights - _softened(heights, 5)) / 5)
    return Texture(to_bytes(np.dstack([sunlight, heights / heights.max(), openness])), smooth=True)
