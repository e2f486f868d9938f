"""The sailing game's day, its weather, and the color of its air."""

from itertools import pairwise

import numpy as np
import pytest

from tests.helpers import game_in
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.view.climate import DAY_SECONDS, hour_at, weather_at
from tidegrid.games.sail.view.palette import LOOKS
from tidegrid.render.scene.sky.daylight import darkness


def test_a_day_takes_sixteen_minutes_and_is_mostly_light():
    hours = np.array([hour_at(second) for second in range(DAY_SECONDS + 1)])
    assert DAY_SECONDS == 16 * 60 and hours[0] == hours[-1] == 9
    assert 0 < (np.diff(hours) % 24).min() <= (np.diff(hours) % 24).max() < 0.1
    dark = np.array([darkness(hour) for hour in hours])
    assert 0.1 < (dark == 1).mean() < 0.17 and (dark == 0).mean() > 0.55


@pytest.mark.parametrize("seed", ["far sea", "7", ""])
def test_weather_opens_clear_and_then_drifts_through_every_kind(seed):
    weathers = np.array([weather_at(seed, second) for second in range(600)])
    assert not weathers[:80, 1:].any() and (weathers[:, 1:].max(axis=0) == 1).all()
    assert abs(np.diff(weathers, axis=0)).max() < 0.07 and (weathers[:, 2] == 0).mean() > 0.7
    assert (weathers != [weather_at(seed + "!", second) for second in range(600)]).any()


def test_the_haze_eases_to_that_of_the_biome():
    game, hazes = game_in(Biome.OCEAN), []
    game.fleet.position[:] = game_in(Biome.VOLCANIC).fleet.position
    for _ in range(40):
        game.sail(0.1, Helm())
        hazes.append(game.view.climate.environment.haze)
    assert all(0 < b[0] - a[0] < 0.07 for a, b in pairwise(hazes))
    assert hazes[-1] == pytest.approx(LOOKS[Biome.VOLCANIC].fog, abs=0.01)
