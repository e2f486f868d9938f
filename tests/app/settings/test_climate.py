"""The settings that fix the sailing game's hour and weather."""

import pytest

from tests.helpers import SAMPLES
from tidegrid.app.settings.options import OPTIONS
from tidegrid.app.settings.text import parse
from tidegrid.catalog import ACTIONS, GAMES


def test_the_menu_fixes_them_in_an_older_file_and_lets_them_run_again(sit, tmp_path):
    (path := tmp_path / "settings.toml").write_text((SAMPLES / "settings-1.toml").read_text())
    seat, before = sit(), parse(path.read_text(), ACTIONS).values
    view = seat.session.game.view
    seat.click("Menu", "Settings", "Hour and weather", "Hour previous", "Weather previous")
    assert "21:00" in seat.words("menu")
    assert (view.environment.hour, view.environment.weather) == (21, "rain")
    assert parse(path.read_text(), ACTIONS).values == before | {("hour",): 21, ("weather",): "rain"}
    seat.click("Hour next", "Weather next")
    assert (view.environment.hour, view.environment.lighting.rain) == (9, 0)


def test_the_file_fixes_them_and_they_stay(sit, tmp_path):
    (tmp_path / "settings.toml").write_text('hour = 6.25\nweather = "Mist"')
    seat = sit()
    seat.sail(1)
    environment = seat.session.game.view.environment
    assert (environment.hour, environment.weather) == (6.25, "mist")
    assert [OPTIONS["hour"].stepped(6.25, way) for way in (-1, 1)] == [6, 7]


@pytest.mark.parametrize(
    "line", ["hour = 25", "hour = nan", "hour = true", 'hour = "24:01"', 'weather = "snow"']
)
def test_a_bad_one_names_what_is_allowed(line):
    values, (problem,) = parse(line, ACTIONS)
    assert not values and ("0 to 24" if "hour" in line else '"mist" or "rain"') in problem


def test_the_file_takes_an_hour_as_the_menu_shows_it():
    assert parse('hour = "18:30"', ACTIONS) == ({("hour",): 18.5}, [])


def test_their_page_leaves_the_scene_undimmed_and_stands_aside(sit):
    seat = sit()

    def water():
        seat.session.lay_out()
        picture = seat.session.picture()
        return picture.getpixel((10, picture.height // 2))

    playing = water()
    seat.click("Menu", "Settings")
    assert water() != playing
    seat.click("Hour and weather")
    x, y, width, height = seat.panels()["menu"]["rect"]
    across, down = seat.session.hud.display.size
    assert water() == playing and x > across - x - width and y > down - y - height


def test_a_game_with_no_climate_does_not_offer_them(sit):
    seat = sit(GAMES["reef"].open())
    seat.click("Menu", "Settings")
    assert "Graphics" in seat.words("menu") and "Hour" not in seat.words("menu")
