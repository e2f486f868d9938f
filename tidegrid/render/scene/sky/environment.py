"""A scene's hour and weather, and the light that follows from them."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from tidegrid.core.checks import WEATHER_NAMES, finite_number
from tidegrid.render.color import Color, rgb
from tidegrid.render.scene.sky import daylight
from tidegrid.render.scene.sky.lighting import Lighting, shadow_run

SHADOW_STEPS = 10  # an hour. Static shadows are drawn for these moments, and cross-faded.
WIND = (2.2, -1.1)  # x and z, in units a second: it carries the clouds, the mist and the rain
LUMA = np.array([0.3, 0.55, 0.15])
# For each of the sky's colors: how grey rain makes it, and how bright. Then the same for mist.
RAIN = np.array(
    [(0.7, 0.85, 1, 0.4, 0.4, 0.6, 0.8, 0.7), (0.72, 0.72, 0.15, 1.02, 0.9, 0.42, 0.7, 0.62)]
)[..., None]
MIST = np.array(
    [(0.55, 0.6, 0.2, 0.3, 0.3, 0.2, 0.3, 0.5), (1.05, 1.25, 0.8, 1.12, 1.08, 0.72, 0.96, 1.05)]
)[..., None]
COOL_GREY = np.array([0.8, 1.02, 1.26])
TINTED = np.array([1.0, 0.2, 0, 0.3, 0.2, 0, 0.1, 0.4])[:, None]  # how much a tint moves each


class Weather(NamedTuple):
    """Fractions from 0 to 1, for weather between the named kinds."""

    clouds: float = 0.3
    mist: float = 0.0
    rain: float = 0.0


WEATHERS = dict(
    zip(WEATHER_NAMES, (Weather(), Weather(0.45, 1, 0), Weather(1, 0.25, 1)), strict=True)
)


@dataclass(frozen=True)
class Environment:
    """The sky, sun, moon, ambient light and fog at an hour from 0 to 24.

    `weather` is "clear", "mist", "rain" or a `Weather`. `haze` is the fog's color at a clear noon,
    and tints the sky and the ambient light. Fog is measured along the ground, from the focus.
    """

    hour: float = 10.0
    weather: str | Weather = "clear"
    haze: Color = "#a5d8fa"
    fog_start: float = 150.0
    fog_end: float = 400.0

    def __post_init__(self) -> None:
        finite_number("hour", self.hour, 0, 24)
        rgb(self.haze)
        finite_number("fog_start", self.fog_start, 0, math.inf)
        if not finite_number("fog_end", self.fog_end, 0, math.inf) > self.fog_start:
            raise ValueError(f"fog_end must be more than fog_start, not {self.fog_end}")
        if isinstance(self.weather, Weather):
            for name, fraction in self.weather._asdict().items():
                finite_number(name, fraction, 0, 1)
        elif self.weather not in WEATHER_NAMES:
            names = ", ".join(WEATHER_NAMES)
            raise ValueError(f"weather must be one of {names}, not {self.weather!r}")

    @cached_property
    def lighting(self) -> Lighting:
        """Its light as a `Lighting`, whose `_replace` changes any part."""
        hour, weather = self.hour, self.weather
        clouds, mist, rain = WEATHERS[weather] if isinstance(weather, str) else weather
        colors, dark = daylight.clear_sky(hour), daylight.darkness(hour)
        # Dawn, dusk and night have colors of their own, which a strong tint would muddy.
        strength = 1 - 0.72 * min(max(abs(hour - 12) - 3.5, 0) / 2, 1)
        colors *= 1 + (np.divide(rgb(self.haze), _NOON_FOG) - 1) * strength * TINTED
        for amount, (greyness, brightness) in ((mist, MIST), (rain, RAIN)):
            if amount:
                grey = (colors @ LUMA)[:, None] * COOL_GREY
                dimming = 1 + (brightness - 1) * amount * (1 - 0.6 * dark)
                colors = (colors + (grey - colors) * greyness * amount * (1 - 0.5 * dark)) * dimming
        fog, zenith, glow, sky, ground, sun, cloud, shade = map(tuple, colors.tolist())
        return Lighting(
            fog,
            sky,
            ground,
            sun,
            daylight.to_light(hour),
            self.fog_start * (1 - 0.75 * mist),
            self.fog_end * (1 - 0.22 * mist),
            zenith,
            glow,
            cloud,
            shade,
            daylight.glow_position(hour),
            daylight.sun_position(hour),
            daylight.moon_position(hour),
            stars=dark * dark * (1 - max(rain, 0.8 * mist)),
            lamps=max(min(dark * 1.6, 1), 0.45 * rain),
            clouds=clouds,
            mist=mist,
            rain=rain,
        )

    @cached_property
    def shadow_runs(self) -> tuple[tuple[complex, complex], complex, float]:
        """The runs of the two shadow maps in use, that of the next, and the second one's weight."""
        step, blend = divmod(round(self.hour * SHADOW_STEPS, 6), 1)
        return (_run(step), _run(step + 1 if blend else step)), _run(step + 2), blend


_NOON_FOG = daylight.clear_sky(12)[0]


@lru_cache(maxsize=4)
def _run(step: float) -> complex:
    return shadow_run(daylight.to_light(step / SHADOW_STEPS))
