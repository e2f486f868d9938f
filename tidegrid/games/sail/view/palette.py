"""The colours and words of each biome, and the light that they share."""

import math
from typing import NamedTuple

from tidegrid.render.color import Rgb, rgb
from tidegrid.render.mesh import Point


class BiomeLook(NamedTuple):
    description: str
    accent: str
    fog: Rgb
    sky_light: Rgb
    shallows: Rgb
    foam: Rgb


LOOKS = (
    BiomeLook(
        "Deep blue water, long swells and the odd lonely palm.",
        accent="#7cc8ff",
        fog=rgb("#a5d8fa"),
        sky_light=(0.56, 0.63, 0.76),
        shallows=rgb("#4fd0dc"),
        foam=rgb("#f0fbff"),
    ),
    BiomeLook(
        "Warm, clear shallows over gardens of bright coral.",
        accent="#5ff5e0",
        fog=rgb("#c4f6f2"),
        sky_light=(0.55, 0.68, 0.73),
        shallows=rgb("#aaf5d8"),
        foam=rgb("#ffffff"),
    ),
    BiomeLook(
        "Slow green channels wind between tangled roots.",
        accent="#a8e884",
        fog=rgb("#cfebc2"),
        sky_light=(0.56, 0.68, 0.63),
        shallows=rgb("#a3c885"),
        foam=rgb("#e9f5d6"),
    ),
    BiomeLook(
        "Ash drifts on the tide below smouldering vents.",
        accent="#ffa25c",
        fog=rgb("#ffc08f"),
        sky_light=(0.72, 0.58, 0.56),
        shallows=rgb("#b8825e"),
        foam=rgb("#ecd3bc"),
    ),
)

GROUND_LIGHT = (0.50, 0.47, 0.50)
SUN_LIGHT = (0.62, 0.52, 0.35)
# From the south-west: a new voyage sees lit faces, with their shadows beside them.
_ELEVATION, _BEARING = math.radians(50), math.radians(238)
TO_SUN: Point = (
    math.cos(_ELEVATION) * math.sin(_BEARING),
    math.sin(_ELEVATION),
    -math.cos(_ELEVATION) * math.cos(_BEARING),
)
SHADOW_RUN = -complex(TO_SUN[0], TO_SUN[2]) / TO_SUN[1]  # along the ground, for a height of one

FOG_START = 60.0
FOG_END = 216.0
