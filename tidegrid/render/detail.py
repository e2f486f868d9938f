"""Detail textures, which multiply a mesh's own color. Mid grey leaves it as it is."""

from enum import IntEnum
from functools import cache

import numpy as np

from tidegrid.core.arrays import Bytes, Floats
from tidegrid.core.streams import stream
from tidegrid.render.pixel_art import scatter, smooth_noise, stamp, to_bytes

TEXELS = 32  # along each side
TEXEL_SIZE = 0.45  # in world units, on the default material
SHAPE = (TEXELS, TEXELS)
DETAIL_DEFINES = {"DETAIL_TEXELS": float(TEXELS), "DETAIL_TEXEL_SIZE": TEXEL_SIZE}


class Detail(IntEnum):
    """The layers of the detail texture."""

    PLAIN = 0
    SAND = 1
    ROCK = 2
    LEAF = 3
    WOOD = 4
    CORAL = 5
    CLOTH = 6
    LAVA = 7


@cache
def detail_textures() -> Bytes:
    random = stream("", "materials")

    def mottled(feature: tuple[float, float], *tones: tuple[float, float, float]) -> Floats:
        values = smooth_noise(random, SHAPE, feature) * 0.7 + random.random(SHAPE) * 0.3
        return np.array(tones)[np.digitize(values, (0.38, 0.62))]

    same = (1.0, 1.0, 1.0)
    sand = mottled((3, 4), (0.96, 0.93, 0.88), same, (1.03, 1.04, 1.07))
    stamp(sand, scatter(random, SHAPE, 16), "a", {"a": (0.86, 0.79, 0.7)})
    rock = mottled((2, 3), (0.86, 0.85, 0.89), same, (1.15, 1.11, 1.1))
    leaf = mottled((2, 2), (0.78, 0.86, 0.92), same, (1.25, 1.13, 0.95))
    wood = mottled((7, 1), (0.9, 0.87, 0.85), same, (1.08, 1.07, 1.03))
    wood[:, ::2] *= 0.93
    coral = mottled((1, 1), (0.92, 0.86, 0.9), same, (1.06, 1.13, 1.12))
    cloth = mottled((8, 1), (0.97, 0.96, 0.94), same, (1.02, 1.02, 1.02))
    lava = mottled((2, 2), (0.95, 0.68, 0.6), same, (1.0, 1.4, 1.7))
    return to_bytes(np.stack([np.ones_like(sand), sand, rock, leaf, wood, coral, cloth, lava]) / 2)
