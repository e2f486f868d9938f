import typing

import numpy as np
import pytest

from tests.games.aeolus.pond import at
from tests.games.aeolus.view.scenes import crossing
from tests.helpers import photograph
from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.game import Game
from tidegrid.games.aeolus.files.save import digest
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.commands import Build
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.state import Event, Happening
from tidegrid.games.aeolus.view.sounds import cue_for, synthesise
from tidegrid.ui import Display


def seen(pond, look_at=(11, 24), quality="fast"):
    game = Game(AeolusView(pond.match))
    game.view.orbit_input.used = True
    game.view.state.orbit.look_at(pond.match.tilemap.points[at(*look_at)] * 8)
    picture = photograph(game, quality=quality, touch=None)

    def color(column, row, height=0.0):
        pixel = game.view.state.pixel_of(
            (640, 360), complex(column, row) - pond.match.tilemap.frame.corner, height
        )
        x, y = round(pixel.real), round(pixel.imag)
        return picture[y - 2 : y + 3, x - 2 : x + 3].mean(axis=(0, 1))

    return picture, color


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_both_roads_the_sea_the_haze_and_the_mist_each_have_their_own_color(quality):
    _, color = seen(crossing(), quality=quality)
    road, lane, sea, mist = color(11, 26, 0.52), color(12, 21), color(13, 26), color(19, 26)
    haze = color(14.7, 26)
    assert road[0] > sea[0] + 70 and sea[2] > sea[0] + 90 and lane.sum() < sea.sum() - 50
    assert mist.min() > 100 and sea[0] + 10 < haze[0] < mist[0]


def test_nothing_out_of_sight_changes_a_pixel():
    pond = crossing()
    before, _ = seen(pond)
    pond.match.launch(pond.him, "hauler", at(16, 21))
    pond.do(Build("battery", at(17, 21)), pond.him)
    assert (seen(pond)[0] == before).all()
    pond.match.launch(pond.him, "hauler", at(11, 21))
    assert (seen(pond)[0] != before).any()


def test_wrath_darkens_the_day():
    pond = crossing()
    day = seen(pond)[0].mean()
    pond.match.tide.launched = 9
    assert seen(pond)[0].mean() < 0.75 * day


@pytest.mark.parametrize("guise", ["air", "sea"])
def test_a_match_that_is_drawn_on_either_side_has_the_same_hash_as_one_that_is_not(guise):
    game, unseen = (
        AeolusGame(new_match(generate_map("4")), guise=guise),
        new_match(generate_map("4")),
    )
    game.runner.strategy, renderer = TRIAL, OffscreenRenderer(game)
    for _ in range(30):
        game.pass_time(8, 8)
        game.planner.refresh()
        renderer.picture(Display((160, 90)), "fast", False, interpolation=0.5)
    while unseen.now < game.match.now:
        play_step(unseen, TRIAL)
    assert digest(unseen) == digest(game.match) and unseen.now > 600


@pytest.mark.parametrize("guise", ["air", "sea"])
def test_every_event_has_a_sound_that_exists_and_no_sound_clicks(guise):
    sounds = synthesise(guise)
    whats = {"shot": ("vane", "battery", "great temple", "skiff", "trireme", "barge")}
    whats |= {"power": ("wall", "tailwind"), "over": ("temple", "verdict")}
    asked = {
        cue_for(Event(happening, role, what=what))[0]
        for happening in typing.get_args(Happening)
        for what in whats.get(happening, ("",))
        for role in (0, 1)
    }
    assert asked - {""} == sounds.cues.keys() - {"click", "refused"}
    for cue in sounds.cues.values():
        assert abs(cue[[0, -1]]).max() < 40 and abs(cue).max() > 1000
    for loop in sounds.loops.values():
        assert (
            abs(loop[0].astype(int) - loop[-1]).max()
            <= abs(np.diff(loop.astype(int), axis=0)).max()
        )
