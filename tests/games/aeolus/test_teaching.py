"""The tutorial and the demonstrator."""

import random

import pytest

from tidegrid.games.aeolus import DEFAULT_SEED
from tidegrid.games.aeolus.control.routes.stroke import stroke_starts
from tidegrid.games.aeolus.demonstration import of_a_trial, of_the_champion
from tidegrid.games.aeolus.files.memory import MemoryFile
from tidegrid.games.aeolus.files.save import SAVE, digest
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.state import Outcome
from tidegrid.games.aeolus.sim.systems.verdict import seconds_left
from tidegrid.games.aeolus.sim.trials.catalog import SHOWCASE
from tidegrid.games.aeolus.view.director import Director
from tidegrid.input.controls import Controls


def follow_the_hand(game, controls):
    """Makes the touch that the tutor points out, if any."""
    planner, touch, points = game.planner, game.tutor.touch, game.match.tilemap.points
    if touch and touch.action:
        controls.tap(touch.action)
    elif touch and touch.to != NONE:
        planner.begin_stroke(touch.tile, held=True).trail.draw_to(points[touch.to])
        planner.press("confirm")
    elif touch and planner.ghost:
        game.pointer.tap(game.view.state.pixel_of(planner.screen, points[touch.tile]))
    elif touch:
        planner.open(touch.tile, 0j)
        planner.refresh()


def stray(game, controls, dice):
    planner, points = game.planner, game.match.tilemap.points
    starts = [*stroke_starts(game.match, planner.works).values()]
    if starts and dice.random() < 0.05:
        start = dice.choice(starts)
        way = complex(dice.uniform(-6, 6), dice.uniform(-6, 6))
        planner.begin_stroke(start, held=True).trail.draw_to(points[start] + way)
    elif not planner.busy:
        game.pointer.tap(complex(dice.uniform(300, 900), dice.uniform(150, 600)))
    controls.tap(dice.choice([*(offer.action for offer in planner.offers), "turn", "confirm"]))


def take_the_tutorial(match, dice=None):
    """Returns the titles of the lessons that were shown."""
    game, shown = AeolusGame(match), set()
    controls = Controls(game.actions)
    controls.screen = game.planner.screen
    for turn in range(2000):
        if dice and turn < 150 and dice.random() < 0.5:
            stray(game, controls, dice)
        else:
            follow_the_hand(game, controls)
        game.advance(0.4, controls)
        controls.end_frame()
        if not game.tutor:
            break
        shown.add(game.tutor.lesson.title)
        if turn % 50 == 40:
            game = AeolusGame(SAVE.open(game.save()))
    match = game.match
    assert not match.tide.lesson and not match.tide.launched and not game.view.state.ticker.lines
    assert seconds_left(match) > match.rules.verdict_seconds - 1
    assert len(match.sides[1].structures) == 3 and len(match.sides[1].roads) < 8
    return shown


@pytest.mark.parametrize("seed", range(5))
def test_the_tutorials_siege_fells_a_real_temple(seed, monkeypatch):
    match, events = new_match(generate_map(str(seed))), []
    match.tide.lesson = 1
    monkeypatch.setattr(Director, "note", lambda _, happened: events.extend(happened))
    shown = take_the_tutorial(match)
    assert {"Draw a {road}", "Mend a cut", "Raise Batteries", "Cast a Wall"} <= shown
    told = {(event.happening, event.role, event.what) for event in events}
    assert ("wrecked", 1, "temple") in told and ("wrecked", 0, "battery") not in told


@pytest.mark.parametrize("seed", range(5, 10))
def test_the_tutorial_can_be_finished_on_any_map_however_the_player_strays(seed):
    match = new_match(generate_map(str(seed)))
    match.tide.lesson = 1
    take_the_tutorial(match, random.Random(seed))


@pytest.mark.parametrize("lesson", [3, 5, 7, 9, 10, 99])
def test_a_save_from_any_lesson_can_be_finished(lesson):
    match = new_match(generate_map(DEFAULT_SEED))
    match.tide.lesson = lesson
    take_the_tutorial(match)


def test_skipping_is_remembered(sit):
    seat = sit(Lobby("aeolia", 3).title())
    seat.click("PLAY")
    assert "DRAW A ROAD" in seat.words("lesson")
    seat.click("SKIP TUTORIAL")
    assert "lesson" not in seat.panels() and MemoryFile().read().taught
    assert c.give(seat.session.game.match, seat.session.game.match.sides[0], c.Snap(0))


def watched(game):
    seconds, cues = 0, set()
    while not game.match.outcome:
        game.pass_time(0.1)
        seconds += 0.1
        cues |= {game.planner.cue, game.demonstrator.caption}
    return game, seconds, cues


def test_the_demonstrator_wins_the_reference_map_by_the_menus_and_its_commands_replay_headless():
    game, seconds, cues = watched(of_the_champion(generate_map(DEFAULT_SEED)))
    assert game.match.outcome == Outcome(0, "temple") and max(seconds, game.match.seconds) <= 180
    assert {"piece_1", "turn", "confirm", "battery", "wall"} <= cues
    assert "Raising a Battery against his temple" in cues
    match = new_match(generate_map(DEFAULT_SEED), RULES, *shipped().tempers("ladder"))
    for step, command in game.demonstrator.given:
        while match.now < step:
            play_step(match)
        assert not c.give(match, match.sides[0], command)
    while not match.outcome:
        play_step(match)
    match.sides[0].mind = game.match.sides[0].mind  # the bot's own notes
    assert digest(match) == digest(game.match)


def test_the_showcase_uses_everything():
    game, _, _ = watched(of_a_trial(SHOWCASE))
    given = [command for _, command in game.demonstrator.given]
    assert {c.SendPriest, c.Refit, c.Aim, c.BuyHauler, c.Lay} <= set(map(type, given))
    assert {"battery", "pylon"} <= {each.kind for each in given if isinstance(each, c.Build)}
    assert {each.power for each in given if isinstance(each, c.Cast)} == {"wall", "tailwind"}
    assert len(game.match.networks[0].claimed) > 1 and game.match.outcome.winner == 0
