"""The scale, colors and light of the world."""

from typing import Literal, TypeAlias

from tidegrid.render import Lighting, Rgb, rgba
from tidegrid.render.scene.sky.lighting import shadow_run
from tidegrid.ui.style import GOLD

Guise: TypeAlias = Literal["air", "sea"]
Guises: TypeAlias = tuple[Guise, Guise]  # by role
GUISES: Guises = ("air", "sea")

TILE = 8.0  # world units
NARROW = 560  # points of screen width, under which the HUD is stacked
# Heights, in tiles. LAND is an island's highest terrace, and the top of a plinth.
LAND = 0.62
ROAD_HEIGHTS: dict[Guise, float] = {"air": 0.66, "sea": 0.02}

FOAM = rgba("#7ff3ff")
COLORS = {"air": GOLD, "sea": FOAM}
GLOWS = {"air": rgba("#ffc43a"), "sea": rgba("#22e8cf")}  # of shots, domes and lamps
SUPPLY_COLOR, FAVOR_COLOR = rgba("#ffb14a"), rgba("#d9b8ff")
ALARM = rgba("#ff5a48")

# By whether it is `fine`, which has the shadow maps and the filters for a low sun.
TO_SUN = {False: (-0.68, 0.59, 0.435), True: (-0.82, 0.43, 0.375)}
DAYLIGHT = {  # of the sky and of the sun
    False: ((0.66, 0.71, 0.82), (1.14, 0.99, 0.74)),
    True: ((0.55, 0.64, 0.82), (1.58, 1.25, 0.76)),
}
NO_FOG = 1e6


def _between(day: Rgb, storm: Rgb, gloom: float, gain: float = 1.0) -> Rgb:
    red, green, blue = ((a + (b - a) * gloom) * gain for a, b in zip(day, storm, strict=True))
    return red, green, blue


def mist_colors(gloom: float, fine: bool) -> tuple[float, ...]:
    """Three colors in a row: in deep shade, in half light and in the sun."""
    shade = _between((0.27, 0.42, 0.64), (0.13, 0.19, 0.29), gloom)
    half = _between((0.5, 0.63, 0.82), (0.25, 0.33, 0.45), gloom)
    sun = _between((0.88, 0.8, 0.78) if fine else (0.82, 0.82, 0.85), (0.43, 0.53, 0.67), gloom)
    return *shade, *half, *sun


def sun_slant(fine: bool) -> complex:
    """A shadow's offset for each unit of height."""
    return shadow_run(TO_SUN[fine])


def environment(gloom: float, rain: float = 0, flash: float = 0, fine: bool = False) -> Lighting:
    """The first three run from 0 to 1. A `flash` is the light of a bolt."""
    mist = _between((0.44, 0.56, 0.67), (0.21, 0.29, 0.38), gloom)
    sky, sun = DAYLIGHT[fine]
    sky = _between(sky, (0.45, 0.53, 0.68), gloom, 1 + flash)
    ground = _between((0.56, 0.54, 0.64), (0.3, 0.35, 0.5), gloom, 1 + 2 * flash)
    sun = _between(sun, (0.44, 0.5, 0.58), gloom, 1 + 4 * flash)
    return Lighting(
        *(mist, sky, ground, sun, TO_SUN[fine], NO_FOG, 2 * NO_FOG),
        zenith_color=_between((0.4, 0.64, 0.9), (0.16, 0.19, 0.28), gloom),
        cloud_color=_between((0.6, 0.78, 0.95), (0.28, 0.31, 0.4), gloom),
        cloud_shade=_between((0.48, 0.68, 0.9), (0.14, 0.16, 0.24), gloom),
        lamps=0.3 + 0.7 * gloom,
        rain=rain if fine else 0.65 * rain,  # its streaks are dear at `fast`
        gale=True,
    )
