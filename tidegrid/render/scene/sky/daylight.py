"""The paths of the sun and the moon, and the colors of a clear sky at each hour."""

import math

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.render.color import rgb
from tidegrid.render.scene.mesh import Point

SUNRISE, SUNSET = 5.3, 18.7
# The moon takes over the shadows at these hours, when neither gives any light.
FIRST_LIGHT, LAST_LIGHT = 4.8, 19.2
DARK = 20.1  # from then until as long after midnight
HANDOVER = 0.8  # hours round then, in which the glow and the light on the clouds cross the sky
NOON_ELEVATION, MOON_ELEVATION = math.radians(54), math.radians(10.5)
LOWEST_LIGHT = math.radians(24)  # from lower down, shadows would cover everything

# Each hour's fog, zenith, glow, sky light, ground light, sun light, cloud and cloud shade.
_NIGHT = "#24406f #0a1433 #1c2a44 #485c94 #2c3862 #6478a4 #566fa6 #263a68"
_NO_GLOW = _NIGHT.replace("#1c2a44", "#000000")  # as the glow passes between sun and moon
_SKIES = {
    0.0: _NIGHT,
    3.3: _NIGHT,
    24 - DARK: _NO_GLOW,
    4.8: "#6a5f9c #1c2c66 #5a2c1c #7478b0 #56507c #000000 #b985ac #454a86",
    5.5: "#dba3b0 #4a66b4 #5e3c0c #9a92bc #8c7488 #d8845c #ffc2a6 #8c7cb4",
    6.4: "#f5cdb8 #5f92dc #40300c #a4a4c4 #a8908c #ffc488 #fff0d8 #c0acc8",
    8.0: "#b4e0fa #4a98f0 #201c10 #8ca0c8 #9c948c #ffe8b8 #fffdf5 #b8d2f2",
    12.0: "#a5d8fa #3488ec #141410 #88a0c8 #9c9890 #f4e4c0 #ffffff #b4d2f5",
    15.8: "#b8dcf4 #468ee6 #281e0c #909cc4 #a09084 #ffe0a8 #fffaec #bccdee",
    17.2: "#f7cfa0 #5a82d0 #44280a #a49cbc #b08c7c #ffc47c #ffe8c0 #c8a4b8",
    18.1: "#e88870 #4a4c9c #4c3c10 #a088b4 #a47470 #ff9c54 #ffc088 #a06c9c",
    18.7: "#c86a7c #343c88 #70300a #8878ac #78587c #c05838 #ff8c74 #68508c",
    19.2: "#5c4c8c #18225c #541c14 #686ca8 #484474 #000000 #96649c #383c78",
    DARK: _NO_GLOW,
    20.7: _NIGHT,
    24.0: _NIGHT,
}
_HOURS = list(_SKIES)
_COLORS = np.array([[rgb(code) for code in codes.split()] for codes in _SKIES.values()])
# A low sun only grazes what is level, so it is made brighter, as an eye would adapt.
_COLORS[:, 5] *= np.interp(abs(np.array(_HOURS) - 12), (4, 5.2, 7.2, 7.9), (1, 1.32, 1.32, 1))[
    :, None
]


def clear_sky(hour: float) -> Floats:
    """The eight colors, as rows."""
    index, fraction = divmod(float(np.interp(hour, _HOURS, range(len(_HOURS)))), 1)
    before, after = _COLORS[int(index)], _COLORS[(int(index) + 1) % len(_HOURS)]
    return before + (after - before) * fraction


def darkness(hour: float) -> float:
    """0 by day and 1 at night, changing round sunrise and sunset."""
    return min(max((abs(hour - 12) - 5.7) / 1.9, 0.0), 1.0)


def sun_position(hour: float, lowest: float = -math.pi) -> Point:
    """It rises north of east, stands in the south at noon, and sets north of west."""
    along = (hour - 12) / (SUNSET - 12)
    elevation = NOON_ELEVATION * math.cos(along * math.pi / 2)
    return _direction(math.pi + math.tanh(along * 1.5) * math.radians(122), max(elevation, lowest))


def moon_position(hour: float, lowest: float = -math.pi) -> Point:
    """It crosses the northern sky, so a camera that faces north has its light on the water."""
    along = (hour % 24 - 24 * (hour % 24 > 12)) / (SUNRISE + 0.5)
    elevation = MOON_ELEVATION * math.cos(along * math.pi / 2)
    return _direction(math.radians(-20) - along * math.radians(70), max(elevation, lowest))


def glow_position(hour: float) -> Point:
    """Where the sky is brightest: over the sun until it is quite dark, and then at the moon."""
    share = min(max((abs(hour - 12) - (DARK - 12)) / HANDOVER + 0.5, 0.0), 1.0)
    pairs = zip(sun_position(hour, 0.0), moon_position(hour), strict=True)
    x, y, z = (sun + (moon - sun) * share for sun, moon in pairs)
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


def to_light(hour: float) -> Point:
    """The direction of whichever of the two casts the shadows."""
    if FIRST_LIGHT <= hour % 24 <= LAST_LIGHT:
        return sun_position(hour % 24, LOWEST_LIGHT)
    return moon_position(hour, 1.5 * LOWEST_LIGHT)


def _direction(bearing: float, elevation: float) -> Point:
    level = math.cos(elevation)
    return level * math.sin(bearing), math.sin(elevation), -level * math.cos(bearing)
