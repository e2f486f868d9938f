"""Rings, sectors and squares that lie flat on the world."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.core.particles import lifted
from tidegrid.games.aeolus.view.palette import LAND, TILE
from tidegrid.render.color import Rgba

MARK = np.dtype(
    [
        ("place", "f4", 3),
        ("size", "f4", 2),
        ("arc", "f4", 2),
        ("color", "f4", 4),
        ("style", "f4", 3),
    ]
)
HEIGHT = LAND + 0.09


class Mark(NamedTuple):
    """Lengths are tiles, and angles are radians."""

    color: Rgba
    radius: float
    line: float = 0.05
    inside: float = 0.0  # opacity, as a share of the line's
    square: bool = False
    pulse: float = 0.0
    facing: float = 0.0
    half_arc: float = math.pi

    def at(self, points: Sequence[complex]) -> Records:
        made = np.zeros(len(points), MARK)
        made["place"] = lifted(np.array(points, complex), HEIGHT) * TILE
        made["size"], made["arc"] = (
            (self.radius * TILE, self.line * TILE),
            (self.facing, self.half_arc),
        )
        made["color"], made["style"] = self.color, (self.inside, self.square, self.pulse)
        return made
