"""The screen stack, and the composition of a game from a view and a controller."""

from functools import partial

import pytest

import tidegrid as tg
from tidegrid.app.game import Game
from tidegrid.app.menu.page import button
from tidegrid.app.screens import Screen
from tidegrid.cli.aeolus import match_after
from tidegrid.cli.reef import battle_after
from tidegrid.input.controls import Controls
from tidegrid.ui import Display
from tidegrid.ui.hud import Hud


class Level(Screen):
    def __init__(self, log, name):
        super().__init__(tg.SceneGame(tg.Scene(), tg.Camera((0, 9, 9)), title="Sail"))
        self.log, self.name = log, name

    def enter(self):
        self.log.append(self.name)

    def menu_rows(self):
        deeper = partial(self.stack.push, Level(self.log, f"{self.name}+"))
        return [button("Deeper", deeper), button("Up", self.stack.pop)]


def test_a_popped_screen_gives_way_to_the_very_one_under_it(sit):
    seat = sit(first := Level(log := [], "a"))
    seat.click("Menu", "Deeper", "Menu", "Deeper", "Menu", "Up", "Menu", "Up")
    assert log == ["a", "a+", "a++", "a+", "a"]
    assert seat.session.screens.top is first and seat.session.game is first.game
    assert not seat.session.menu.places


def test_a_game_with_no_saving_recording_or_sound_needs_none(sit, tmp_path):
    seat = sit(Level([], "a"), record=tmp_path / "trip.npz")
    seat.wait(4)
    seat.session.request_quit()
    assert seat.session.finished and not (tmp_path / "trip.npz").exists()


@pytest.mark.parametrize("name", ["reef", "aeolus"])
def test_building_the_hud_moves_no_camera_and_resizing_may(name):
    game = battle_after(0, None, None, None) if name == "reef" else match_after(0, None, None)
    orbit, tall = game.view.state.orbit, Hud(Display((400, 900))).area
    before = orbit.projection((400, 900)).view_projection
    game.panels(tall, Controls(game.actions))
    Game(game.view).panels(tall, None)
    assert orbit.projection((400, 900)).view_projection == before
    game.resize(tall)
    assert orbit.projection((400, 900)).view_projection != before


@pytest.mark.parametrize(
    ("title", "name"), [("My Game 2", "my-game-2"), ("Settings", "scene"), ("../", "scene")]
)
def test_a_scenes_settings_file_is_its_own_whatever_its_title(title, name):
    assert tg.SceneGame(tg.Scene(), tg.Camera((0, 9, 9)), title=title).name == name
