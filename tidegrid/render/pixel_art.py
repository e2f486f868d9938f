"""Tools for generating textures that tile."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Bytes, Floats, Ints, Points
from tidegrid.render.color import rgb


def smooth_noise(
    random: np.random.Generator, shape: tuple[int, int], feature: tuple[float, float]
) -> Floats:
    """Values from 0 to 1, with blobs about `feature` texels high and wide."""
    cells = [max(round(size / across), 1) for size, across in zip(shape, feature, strict=True)]
    values = random.random(cells)
    for size in shape:
        position = np.arange(size) * len(values) / size
        low = position.astype(int)
        fraction = (position - low)[:, None]
        eased = fraction * fraction * (3 - 2 * fraction)
        values = (values[low] * (1 - eased) + values[(low + 1) % len(values)] * eased).T
    return values


def cell_distances(seeds: Points, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Worley noise: the distances from each point to the nearest seed, and to the second.

    `seeds` is a square of places, each within its own unit cell. It repeats in both directions.
    """
    column, row, cells = np.floor(x).astype(int), np.floor(y).astype(int), len(seeds)
    within = (x - column + 1j * (y - row)).astype(np.complex64)
    nearest, second = np.full((2, *within.shape), 9, np.float32)
    for east, south in np.ndindex(3, 3):
        seed = np.roll(seeds, (1 - south, 1 - east), (0, 1))[row % cells, column % cells]
        distance = abs(seed + complex(east - 1, south - 1) - within)
        second = np.minimum(second, np.maximum(nearest, distance))
        nearest = np.minimum(nearest, distance)
    return nearest, second


def banded(values: Floats, colors: Sequence[str]) -> Floats:
    """Cuts values from 0 to 1 into flat bands of color."""
    band = (values * len(colors)).astype(int).clip(0, len(colors) - 1)
    return np.array([rgb(color) for color in colors]).take(band, axis=0)


def scatter(random: np.random.Generator, shape: tuple[int, ...], count: int) -> Ints:
    """Rows and columns of random texels."""
    return (random.random((2, count)) * np.array(shape[:2])[:, None]).astype(int)


def stamp(image: Floats, places: Ints, drawing: str, colors: Mapping[str, ArrayLike]) -> None:
    """Copies a drawing to each place. Its rows are split by spaces; other marks are transparent."""
    height, width = image.shape[:2]
    for down, row in enumerate(drawing.split()):
        for across, mark in enumerate(row):
            if mark in colors:
                image[(places[0] + down) % height, (places[1] + across) % width] = colors[mark]


def to_bytes(image: Floats) -> Bytes:
    return (image.clip(0, 1) * 255).round().astype(np.uint8)
