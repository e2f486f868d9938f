"""Rings, sectors and squares that lie flat on the world."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Records, lifted
from tidegrid.games.aeolus.view.palette import LAND, TILE
from tidegrid.render import Rgba
from tidegrid.render.scene.effects.decals import DECAL

HEIGHT = LAND + 0.04


class Mark(NamedTuple):
    """The style of a decal. Lengths are tiles, and angles are radians."""

    color: Rgba
    radius: float
    line: float = 0.05
    inside: float = 0.0  # opacity, as a fraction of the line's
    square: bool = False
    pulse: float = 0.0
    facing: float = 0.0
    half_arc: float = math.pi

    def at(self, points: Sequence[complex]) -> Records:
        made = np.zeros(len(points), DECAL)
        made["centre"] = lifted(np.array(points, complex), HEIGHT) * TILE
        made["size"] = self.radius * TILE, self.line * TILE
        made["arc"] = self.facing, self.half_arc
        made["color"], made["style"] = self.color, (self.inside, self.square, self.pulse)
        return made
