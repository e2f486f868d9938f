"""The wind between two shifts, and what it does to travel."""

import math

import numpy as np

from tidegrid.core.arrays import Floats, Points
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import HEADINGS, TileMap
from tidegrid.games.aeolus.sim.rules import Rules

RIPPLE = 0.12  # radians a tile, of the part of a shift that differs from place to place


def multipliers(wind: Points, effect: float) -> Floats:
    """The raw speed multipliers, before a side's floor is applied, as [way, tile]."""
    return 1 + effect * (np.conjugate(HEADINGS)[:, None] * wind).real


class Wind:
    """The wind field for one shift, with its speed multipliers and pathfinding costs."""

    def __init__(self, tilemap: TileMap, rules: Rules, shift: int) -> None:
        self.shift = shift
        whole, phase, bearing = stream(tilemap.seed, f"shift {shift}").uniform(-1, 1, 3)
        along = (tilemap.frame.places * np.exp(1j * math.pi * bearing)).real
        ripple = np.sin(along * RIPPLE + math.pi * phase)
        fraction = 0.7 * whole + 0.3 * ripple if shift else np.zeros_like(along)
        turned = tilemap.wind * np.exp(1j * math.radians(rules.shift_degrees) * fraction)
        self.field: Points = turned.round(6)  # drops the last bits, where maths libraries differ
        raw = multipliers(self.field, rules.wind_effect)
        self.raw: list[list[float]] = raw.tolist()
        self.tolls: list[list[float]] = (1 / (raw * raw)).tolist()


def label(rules: Rules, multiplier: float) -> str:
    if multiplier >= rules.tailwind_from:
        return "TAILWIND"
    return "HEADWIND" if multiplier < rules.headwind_below else "FAIR WIND"
