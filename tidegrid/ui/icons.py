"""Vector icons made of polygons and discs, rasterized at any size."""

from typing import TypeAlias

import numpy as np
from msgspec import Struct
from PIL import Image, ImageDraw

from tidegrid.core.arrays import Bytes

OVERSAMPLE = 4
# Corners as x + yj, in a square that runs from -1 to 1 with y downwards.
Shape: TypeAlias = tuple[complex, ...]


class Glyph(Struct, frozen=True, cache_hash=True):
    """A vector icon: filled polygons, with holes cut out of them."""

    solids: tuple[Shape, ...]
    holes: tuple[Shape, ...] = ()

    def coverage(self, pixels: int) -> Bytes:
        """How much of each pixel it covers, from 0 to 255, in a square of that side."""
        side = pixels * OVERSAMPLE
        image = Image.new("L", (side, side))
        for shapes, color in ((self.solids, 255), (self.holes, 0)):
            for shape in shapes:
                corners = [((z.real + 1) * side / 2, (z.imag + 1) * side / 2) for z in shape]
                ImageDraw.Draw(image).polygon(corners, color)
        return np.asarray(image.reduce(OVERSAMPLE))


def star(centre: complex, *radii: float, points: int = 32) -> Shape:
    """A polygon whose corners alternate between the radii. One radius gives a disc."""
    count = points * len(radii)
    turns = (1j ** (4 * n / count - 1) for n in range(count))
    return tuple(centre + radii[n % len(radii)] * turn for n, turn in enumerate(turns))


def stroke(start: complex, end: complex, width: float) -> Shape:
    aside = (end - start) / abs(end - start) * width * 0.5j
    return start + aside, end + aside, end - aside, start - aside


def mirrored(*right_half: complex) -> Shape:
    return *right_half, *(-z.conjugate() for z in reversed(right_half))


RING = Glyph((star(0j, 1),), (star(0j, 0.78),))
PLAY = Glyph(((-0.55 - 0.8j, 0.8, -0.55 + 0.8j),))
PAUSE = Glyph(tuple(stroke(x - 0.75j, x + 0.75j, 0.42) for x in (-0.39, 0.39)))
