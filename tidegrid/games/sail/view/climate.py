"""The hour, the weather and the color of the air, as a voyage goes on."""

import math
from functools import lru_cache

import numpy as np

from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.fleet import STEP_SECONDS, Fleet
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view import palette
from tidegrid.render import Environment, Rgb, Weather
from tidegrid.render.scene.sky.environment import WEATHERS

# The seconds into a day at which each hour comes. Dawn and dusk are slow, and the night is quick.
DAY_SECONDS = 960
_SECONDS, _HOURS = zip(
    (0, 9.0), (330, 16.5), (530, 19.6), (660, 28.4), (860, 31.2), (DAY_SECONDS, 33.0), strict=True
)
SPELL_SECONDS, CHANGE_SECONDS = 85, 24
SPELLS = ("clear", "clear", "clear", "clear", "mist", "rain")  # shuffled, so none stays away long
HAZE_EASE = 1.4  # a second
RELIGHT_STEPS = 6  # no pixel would show a change between these


def hour_at(seconds: float) -> float:
    return float(np.interp(seconds % DAY_SECONDS, _SECONDS, _HOURS)) % 24


def weather_at(seed: str, seconds: float) -> Weather:
    spell, into = divmod(seconds, SPELL_SECONDS)
    before, now = _spell(seed, int(spell) - 1), _spell(seed, int(spell))
    fraction = min(into / CHANGE_SECONDS, 1)
    eased = fraction * fraction * (3 - 2 * fraction)
    return Weather(*[a * (1 - eased) + b * eased for a, b in zip(before, now, strict=True)])


@lru_cache(maxsize=4)
def _spell(seed: str, number: int) -> Weather:
    """A voyage opens on a clear morning."""
    if number < 1:
        return WEATHERS["clear"]
    round_number, place = divmod(number - 1, len(SPELLS))
    random = stream(seed, f"weather {round_number}")
    name = SPELLS[random.permutation(len(SPELLS))[place]]
    clouds = random.uniform(0.1, 0.6, len(SPELLS))[place]
    return Weather(float(clouds)) if name == "clear" else WEATHERS[name]


class Climate:
    """Keeps a voyage's `environment`. Its hour and weather follow its age, unless fixed."""

    def __init__(self, world: World, fleet: Fleet) -> None:
        self._world, self._fleet = world, fleet
        self._hour: float | None = None
        self._weather: str | None = None
        self.fog = True
        self.snap()

    def fix(self, hour: float | None, weather: str | None) -> None:
        """None lets one run on. A bad value raises ValueError, and changes nothing."""
        if (hour, weather) != (self._hour, self._weather):
            Environment(12 if hour is None else hour, "clear" if weather is None else weather)
            self._hour, self._weather = hour, weather
            self._relight()

    def snap(self) -> None:
        """Catches up at once, after a leap in place or time."""
        self._haze = self._local_haze()
        self._relight()

    def on_step(self) -> None:
        if self._fleet.steps % RELIGHT_STEPS == 0:
            fraction = 1 - math.exp(-HAZE_EASE * RELIGHT_STEPS * STEP_SECONDS)
            pairs = zip(self._haze, self._local_haze(), strict=True)
            red, green, blue = (a + (b - a) * fraction for a, b in pairs)
            self._haze = red, green, blue
            self._relight()

    def _local_haze(self) -> Rgb:
        tile = self._world.grid.nearest_tile(self._fleet.position.item(0))
        return palette.LOOKS[self._world.biomes.item(tile)].fog

    def _relight(self) -> None:
        fleet = self._fleet
        age = (fleet.steps + int(np.ravel(fleet.earlier_steps)[0])) * STEP_SECONDS
        hour = hour_at(age) if self._hour is None else self._hour
        weather = self._weather or weather_at(self._world.seed, age)
        self.environment = Environment(
            hour, weather, self._haze, palette.FOG_START, palette.FOG_END
        )
