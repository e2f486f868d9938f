"""The scale, colors and light of the world."""

from typing import Literal, TypeAlias

from tidegrid.render import Lighting, Rgb, rgba
from tidegrid.ui.style import GOLD

Guise: TypeAlias = Literal["air", "sea"]
Guises: TypeAlias = tuple[Guise, Guise]  # by role
GUISES: Guises = ("air", "sea")

TILE = 8.0  # world units
# Heights, in tiles. Every structure stands at LAND, on an island or on a plinth.
LAND = 0.36
ROAD_HEIGHTS: dict[Guise, float] = {"air": 0.42, "sea": 0.02}

FOAM = rgba("#7ff3ff")
COLORS = {"air": GOLD, "sea": FOAM}
SUPPLY_COLOR, FAVOR_COLOR = rgba("#ffb14a"), rgba("#d9b8ff")
ALARM = rgba("#ff5a48")

TO_SUN = (-0.52, 0.76, 0.39)
SUN_SLANT = -complex(TO_SUN[0], TO_SUN[2]) / TO_SUN[1]  # a shadow's offset for each unit of height
NO_FOG = 1e6


def _between(day: Rgb, night: Rgb, fraction: float) -> Rgb:
    red, green, blue = (a + (b - a) * fraction for a, b in zip(day, night, strict=True))
    return red, green, blue


def environment(gloom: float) -> Lighting:
    sky = _between((0.70, 0.74, 0.84), (0.50, 0.47, 0.64), gloom)
    ground = _between((0.50, 0.56, 0.66), (0.30, 0.32, 0.46), gloom)
    sun = _between((0.95, 0.88, 0.73), (0.66, 0.49, 0.53), gloom)
    return Lighting(sky, sky, ground, sun, TO_SUN, NO_FOG, 2 * NO_FOG)
