"""The scale, colors and light of the world."""

from typing import Literal, TypeAlias

from tidegrid.render import Lighting, Rgb, rgba
from tidegrid.ui.style import GOLD

Guise: TypeAlias = Literal["air", "sea"]
Guises: TypeAlias = tuple[Guise, Guise]  # by role
GUISES: Guises = ("air", "sea")

TILE = 8.0  # world units
NARROW = 560  # points of screen width, under which the HUD is stacked
# Heights, in tiles. LAND is an island's highest terrace, and the top of a plinth.
LAND = 0.48
ROAD_HEIGHTS: dict[Guise, float] = {"air": 0.52, "sea": 0.02}

FOAM = rgba("#7ff3ff")
COLORS = {"air": GOLD, "sea": FOAM}
GLOWS = {"air": rgba("#ffc43a"), "sea": rgba("#22e8cf")}  # of shots, domes and lamps
SUPPLY_COLOR, FAVOR_COLOR = rgba("#ffb14a"), rgba("#d9b8ff")
ALARM = rgba("#ff5a48")

TO_SUN = (-0.68, 0.59, 0.435)
SUN_SLANT = -complex(TO_SUN[0], TO_SUN[2]) / TO_SUN[1]  # a shadow's offset for each unit of height
NO_FOG = 1e6


def _between(day: Rgb, storm: Rgb, gloom: float, gain: float = 1.0) -> Rgb:
    red, green, blue = ((a + (b - a) * gloom) * gain for a, b in zip(day, storm, strict=True))
    return red, green, blue


def mist_color(gloom: float) -> Rgb:
    return _between((0.44, 0.56, 0.67), (0.21, 0.29, 0.38), gloom)


def environment(gloom: float, rain: float = 0.0, flash: float = 0.0) -> Lighting:
    """All three run from 0 to 1. A `flash` lights only upright faces: the sea has its own."""
    mist = mist_color(gloom)
    sky = _between((0.66, 0.71, 0.82), (0.53, 0.59, 0.68), gloom)
    ground = _between((0.52, 0.55, 0.64), (0.34, 0.38, 0.5), gloom, 1 + 5 * flash)
    sun = _between((1.14, 0.99, 0.74), (0.54, 0.56, 0.58), gloom)
    return Lighting(
        *(mist, sky, ground, sun, TO_SUN, NO_FOG, 2 * NO_FOG),
        zenith_color=_between((0.4, 0.64, 0.9), (0.16, 0.19, 0.28), gloom),
        cloud_color=_between((0.6, 0.78, 0.95), (0.28, 0.31, 0.4), gloom),
        cloud_shade=_between((0.48, 0.68, 0.9), (0.14, 0.16, 0.24), gloom),
        lamps=0.3 + 0.7 * gloom,
        rain=rain,
    )
