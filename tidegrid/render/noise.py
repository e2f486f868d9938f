"""The noise textures that every shader can read, for clouds, mist and water."""

from functools import cache

import numpy as np

from tidegrid.core.arrays import Bytes
from tidegrid.core.streams import stream
from tidegrid.render.pixel_art import cell_distances, smooth_noise, to_bytes

NOISE_TEXELS = 256
CELLS = 16  # across the cell texture
FEATURES = (32, 16, 8, 8)  # the size of each channel's blobs, in texels


@cache
def noise_texture() -> Bytes:
    """Each channel adds two lattices, one of them moved half a cell, so that neither shows."""
    random, shape = stream("", "noise"), (NOISE_TEXELS, NOISE_TEXELS)
    channels = []
    for size in FEATURES:
        first, second = (smooth_noise(random, shape, (size, size)) for _ in range(2))
        channels.append((first + np.roll(second, size // 2, (0, 1)) - 1) * 0.62 + 0.5)
    return to_bytes(np.dstack(channels))


@cache
def cell_texture() -> Bytes:
    """A net of Voronoi cells: the distance to a cell's edge, and to its middle, in cells."""
    seeds = stream("", "cells").uniform(0.12, 0.88, (CELLS, CELLS, 2)).view(complex)[..., 0]
    axis = np.arange(NOISE_TEXELS, dtype=np.float32) * (CELLS / NOISE_TEXELS)
    nearest, second = cell_distances(seeds.astype(np.complex64), axis, axis[:, None])
    return to_bytes(np.dstack([second - nearest, nearest, nearest, nearest]))
