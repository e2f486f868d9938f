"""The sea floor: a plain, a channel across it, four shelves, and deeps all round."""

import numpy as np
from msgspec import Struct

from tidegrid.core.arrays import Floats, Points


class Field(Struct, frozen=True):
    """The shape of the sea floor. Lengths are those at a scale of 1."""

    scale: float = 1
    half_width: float = 100
    half_length: float = 70
    plain_depth: float = 12
    channel_depth: float = 16
    channel_width: float = 20
    shelf_depth: float = 7
    shelf_radius: float = 25
    shelf_x: float = 45
    shelf_y: float = 38
    deep_depth: float = 24

    @property
    def corner(self) -> complex:
        """The north-east corner."""
        return complex(self.half_width, self.half_length) * self.scale

    def clamp(self, point: complex, margin: float = 0) -> complex:
        x, y = self.half_width * self.scale - margin, self.half_length * self.scale - margin
        return complex(min(max(point.real, -x), x), min(max(point.imag, -y), y))

    def shelf_fraction(self, points: Points) -> Floats:
        """1 on top of a shelf, and 0 off it."""
        x, y = abs(points.real) / self.scale, abs(points.imag) / self.scale
        return _slope(self.shelf_radius - np.hypot(x - self.shelf_x, y - self.shelf_y), -3, 7)

    def depth(self, points: Points) -> Floats:
        x, y = abs(points.real) / self.scale, abs(points.imag) / self.scale
        shelf = self.shelf_fraction(points)
        depth = self.plain_depth + (self.shelf_depth - self.plain_depth) * shelf
        depth += (self.channel_depth - depth) * _slope(self.channel_width / 2 - y, -4, 4)
        past_x = np.maximum(x - self.half_width + 22, 0)
        past_y = np.maximum(y - self.half_length + 22, 0)
        return depth + (self.deep_depth - depth) * _slope(np.hypot(past_x, past_y), 8, 24)


def _slope(values: Floats, foot: float, top: float) -> Floats:
    fraction = np.clip((values - foot) / (top - foot), 0, 1)
    return fraction * fraction * (3 - 2 * fraction)
