"""The colors and words of each biome, and the light that they share."""

import math
from typing import NamedTuple

from tidegrid.render import Point, Rgb, rgb


class BiomeLook(NamedTuple):
    """The words and colors of one biome."""

    description: str
    accent: str
    fog: Rgb
    sky_light: Rgb
    shallows: Rgb
    foam: Rgb


LOOKS = (
    BiomeLook(
        "Deep water, long swells and lonely palms.",
        accent="#7cc8ff",
        fog=rgb("#a5d8fa"),
        sky_light=(0.56, 0.63, 0.76),
        shallows=rgb("#4fd0dc"),
        foam=rgb("#f0fbff"),
    ),
    BiomeLook(
        "Warm, clear shallows over gardens of coral.",
        accent="#5ff5e0",
        fog=rgb("#c4f6f2"),
        sky_light=(0.55, 0.68, 0.73),
        shallows=rgb("#8fe8d4"),
        foam=rgb("#ffffff"),
    ),
    BiomeLook(
        "Slow green channels among tangled roots.",
        accent="#a8e884",
        fog=rgb("#cfebc2"),
        sky_light=(0.56, 0.68, 0.63),
        shallows=rgb("#86b88c"),
        foam=rgb("#dcefd8"),
    ),
    BiomeLook(
        "Ash on the tide, under smouldering vents.",
        accent="#ffa25c",
        fog=rgb("#ffc08f"),
        sky_light=(0.69, 0.59, 0.58),
        shallows=rgb("#94807c"),
        foam=rgb("#d9cac2"),
    ),
)

GROUND_LIGHT = (0.70, 0.62, 0.58)  # bright, as light off water is
SUN_LIGHT = (0.63, 0.53, 0.37)
# From the south-west: a new voyage sees lit faces, with their shadows beside them.
_ELEVATION, _BEARING = math.radians(47), math.radians(250)
TO_SUN: Point = (
    math.cos(_ELEVATION) * math.sin(_BEARING),
    math.sin(_ELEVATION),
    -math.cos(_ELEVATION) * math.cos(_BEARING),
)
SHADOW_RUN = -complex(TO_SUN[0], TO_SUN[2]) / TO_SUN[1]  # along the ground, for a height of one

FOG_START = 60.0
FOG_END = 216.0
