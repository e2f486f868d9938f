"""The tutorial and the demonstrator."""

import random

import pytest

from tidegrid.games.aeolus import DEFAULT_SEED, SHOWCASE_SEED
from tidegrid.games.aeolus.control.actions import SKIP
from tidegrid.games.aeolus.demonstration import Demonstration
from tidegrid.games.aeolus.files.memory import MemoryFile
from tidegrid.games.aeolus.files.save import SAVE, digest
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.state import Outcome
from tidegrid.games.aeolus.sim.systems.verdict import seconds_left
from tidegrid.input.controls import Controls


@pytest.mark.parametrize("seed", range(12))
def test_the_tutorial_can_be_finished_on_any_map_however_the_player_strays(seed):
    match, dice = new_match(generate_map(str(seed))), random.Random(seed)
    match.tide.lesson = 1
    game = AeolusGame(match)
    controls = Controls(game.actions)
    controls.screen = game.planner.screen
    for turn in range(3000):
        planner, touch = game.planner, game.tutor.touch
        if seed % 2 and turn < 150 and dice.random() < 0.5:
            stray = [*(offer.action for offer in planner.offers), "turn", "confirm", "confirm"]
            if not planner.busy:
                planner.tap(complex(dice.uniform(300, 900), dice.uniform(150, 600)))
                planner.refresh()
            controls.tapped.add(dice.choice(stray))
        elif touch and touch.action:
            controls.tapped.add(touch.action)
        elif touch:
            planner.open(touch.tile, 0j)
            planner.refresh()
        game.advance(0.4, controls)
        controls.tapped.clear()
        if not game.tutor:
            break
        assert not match.sides[1].roads and not match.tide.launched
        if turn == 40:
            game = AeolusGame(match := SAVE.open(game.save()))
    assert not match.tide.lesson and touch.action == SKIP
    assert seconds_left(match) > 599


def test_skipping_is_remembered(sit):
    seat = sit(Lobby("aeolia", 3).title())
    seat.click("PLAY")
    assert "LAY A ROAD" in seat.words("lesson") and "wait" in seat.words("wave")
    seat.click("SKIP TUTORIAL")
    assert "lesson" not in seat.panels() and MemoryFile().read().taught
    assert c.give(seat.session.game.match, seat.session.game.match.sides[0], c.Snap(0))


def watched(seed, builder=False):
    game, seconds, cues = Demonstration(generate_map(seed), builder=builder), 0, set()
    while not game.match.outcome:
        game.pass_time(0.1)
        seconds += 0.1
        cues.add(game.planner.cue)
    return game, seconds, cues


def test_the_demonstrator_wins_the_reference_map_by_the_menus_and_its_commands_replay_headless():
    game, seconds, cues = watched(DEFAULT_SEED)
    assert game.match.outcome == Outcome(0, "temple") and max(seconds, game.match.seconds) <= 180
    assert {"piece_1", "turn", "confirm", "battery", "wall"} <= cues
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
    game, _, _ = watched(SHOWCASE_SEED, builder=True)
    given = [command for _, command in game.demonstrator.given]
    assert {c.SendPriest, c.Refit, c.Aim, c.BuyHauler, c.Lay} <= set(map(type, given))
    assert {"battery", "pylon"} <= {each.kind for each in given if isinstance(each, c.Build)}
    assert {each.power for each in given if isinstance(each, c.Cast)} == {"wall", "tailwind"}
    assert len(game.match.networks[0].claimed) > 1 and game.match.outcome.winner == 0
