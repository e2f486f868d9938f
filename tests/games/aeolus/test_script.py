"""`tg.Match`, a user's bots, and their census."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

import tidegrid as tg
from tidegrid.aeolus import Aim, Build, BuyHauler, Cast, Lay, Reroll, SendPriest, census
from tidegrid.cli import main
from tidegrid.cli.aeolus import match_after
from tidegrid.games.aeolus.files.save import digest
from tidegrid.games.aeolus.sim.state import Structure

EXAMPLE = f"{Path(__file__).parents[3] / 'examples' / '4_aeolus_bot.py'}:decide"
SMALL = (96, 128)


def test_it_is_the_games_own_match():
    match = tg.Match(seed=7)
    match.advance(45)
    assert match.get_game_state() == match_after(45, "7", None).state()


def test_a_bots_match_is_the_same_however_time_is_cut_up_and_the_pictures_are_of_it():
    whole, cut = (tg.Match("7", EXAMPLE, temper="Calm") for _ in range(2))
    for match in (whole, cut):
        match.give(Reroll())
    whole.advance(30)
    for seconds in (0.3, 17.8, 11.9):
        cut.advance(seconds)
        fogged = cut.render(SMALL, "fast", hud=False, camera="overview")
        cut.get_game_state()
    state = whole.get_game_state()
    assert state == cut.get_game_state() and len(state["roads"]) > 20
    assert digest(cut._spectators[True]._match) == state["hash"]
    clear = cut.render(SMALL, "fast", hud=False, camera="overview", fog=False)
    (fogged_sea, clear_sea) = (
        (np.asarray(each, int)[..., 2] > 2 * np.asarray(each, int)[..., 0]).mean()
        for each in (fogged, clear)
    )
    assert clear_sea > fogged_sea + 0.1


def test_a_snapshot_holds_nothing_that_the_fog_hides():
    match = tg.Match("3")
    match.advance(10)
    twin = pickle.loads(pickle.dumps(match))
    rules = twin._match
    hider, tilemap = rules.sides[1], rules.tilemap
    for tile in tilemap.plots[1]:
        hider.structures.setdefault(tile, Structure("battery", tile, 130))
    rules.launch(hider, "barge", tilemap.centres[1])
    for tile in [*hider.roads]:
        rules.clear(hider, tile)
    hider.supply, hider.hand[0], rules.ore[4] = 9999, "cross", 0
    rules.changed(hider)
    rules.settle()

    def held(each):
        """All that it holds, in private too, but for the map, the wind and the rules."""
        seen = each.look()
        return {**vars(seen._known), "tilemap": 0, "wind": 0, "found": seen._found}

    assert held(twin) == held(match) and digest(rules) != digest(match._match)
    assert len(match.look().islands) == len(match.get_game_state()["islands"]) < 10

    in_sight = rules.networks[0].sockets[0]
    rules.launch(hider, "barge", in_sight)
    assert [(each.kind, each.range) for each in twin.look().enemy_vessels] == [("barge", 6)]


def test_a_snapshot_stays_as_it_was_and_what_it_offers_is_accepted():
    match = tg.Match("7", player=None)
    seen, unread = match.look(), match.look()
    lay, tiles = next(iter(seen.placings().items()))
    match.give(lay)
    site = seen.sites("Battery")[0]
    match.give(Build("BATTERY", site, towards=(site[0] - 5, site[1])))
    now = match.look()
    assert now.roads == tiles and now.favor == seen.favor - seen.prices["piece"]
    assert (now.structures[-1].place, now.structures[-1].heading) == (site, 270)
    assert unread.roads == () and len(unread.structures) == 3 and unread.can(lay)
    with pytest.raises(AttributeError, match="read-only"):
        seen.supply = 500

    island = seen.islands[2]
    for _ in range(20):
        match.give(match.look().lay_towards(island.place))
        match.advance(0.6)
    assert match.look().islands[2].touched and len(match.look().roads) < 20
    match.give(SendPriest(island.place))
    match.advance(20)
    assert match.look().islands[2].owner == "aeolus"


def test_a_refused_or_bad_command_names_its_cause_and_changes_nothing():
    match = tg.Match("7", player=None)
    seen, before = match.look(), match.get_game_state()
    for attempt, error, cause in (
        (lambda: match.give(Build("Battery", seen.home)), tg.OrderError, "stands there already"),
        (lambda: match.give(Build("vane", (-3, 4))), tg.OrderError, "off the map"),
        (lambda: match.give(Lay(0, seen.home)), tg.OrderError, "socket"),
        (lambda: match.give(Aim(seen.home, (0, 0))), tg.OrderError, "Only a Battery"),
        (lambda: match.give(SendPriest((99, 0))), tg.OrderError, "no such island"),
        (lambda: match.give("build"), ValueError, "must be one from tidegrid.aeolus"),
        (lambda: Build("cannon", (1, 1)), ValueError, "vane, battery"),
        (lambda: Build("vane", 17), ValueError, r"\(x, y\) pair"),
        (lambda: Cast("Wall"), ValueError, "needs a place"),
        (lambda: tg.Match(temper="cross"), ValueError, "calm, stern"),
        (lambda: tg.Match(trial="gale", temper="calm"), ValueError, "its own temper"),
        (lambda: tg.Match(player=3), ValueError, "trial, champion"),
    ):
        with pytest.raises(error, match=cause):
            attempt()
    assert match.get_game_state() == before


def test_a_bot_is_told_of_a_refusal_unless_the_fog_hid_its_cause():
    told = []

    def greedy(seen):
        try:
            while True:
                seen = yield BuyHauler()
        except tg.OrderError as refusal:
            told.append((len(seen.vessels), str(refusal)))

    tg.Match("7", greedy).advance(2)
    assert told == [(4, "BuyHauler() was refused. Every mooring is taken. Build another Yard.")]
    with pytest.raises(tg.OrderError, match="mooring"):
        tg.Match("7", lambda seen: [BuyHauler()] * 3).advance(1)

    match = tg.Match("7", lambda seen: lay)
    lay, tiles = next(iter(match.look().placings().items()))
    (x, y), rules = tiles[-1], match._match
    rules.sights[0] = bytes(len(rules.sights[0]))
    tile = rules.tilemap.frame.tile_at(complex(x, y) - rules.tilemap.frame.corner)
    rules.sides[1].structures[tile] = Structure("mast", tile, 60)
    match.advance(0.2)
    assert match.look().roads == ()


def test_a_trial_is_won_by_its_goal():
    (result,) = census(seeds=["pilgrimage 0"], trial="Pilgrimage")
    match = tg.Match(trial="pilgrimage")
    match.advance(300)
    assert (match.outcome, match.seconds) == ("aeolus", result.seconds) and result.seconds < 300


def run_census(player, *options):
    return CliRunner().invoke(main, ["aeolus", "census", "--player", player, *options])


def test_the_census_plays_a_users_bot_in_workers_as_a_match_does():
    rows = json.loads(
        run_census(EXAMPLE, "--temper", "calm", "--seeds", 2, "--jobs", 2, "--json").stdout
    )
    match = tg.Match("1", EXAMPLE, temper="calm")
    match.advance(600)
    assert (rows[1]["winner"], rows[1]["seconds"]) == (match.outcome, match.seconds)
    assert "aeolus" in [row["winner"] for row in rows]


def test_the_census_says_what_is_wrong_with_a_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("bot.py").write_text("def think(seen):\n    return None if seen.seconds < 4 else 1 / 0\n")
    Path("typo.py").write_text("def think(:\n")
    for player, words in {
        "missing.py:think": ["no file", "missing.py"],
        "bot.py": ["FILE.py:FUNCTION"],
        "bot.py:decide": ["no function 'decide'; it has think"],
        "typo.py:think": ["SyntaxError", "line 1"],
        "bot.py:think": ["seed 5, at 4 s", "line 2, in think", "ZeroDivisionError"],
    }.items():
        result = run_census(player, "--first-seed", 5, "--jobs", 1)
        assert result.exit_code and all(word in result.output for word in words), result.output
        assert "script" not in result.output.replace(str(tmp_path), "")
    with pytest.raises(tg.TidegridError, match=r"(?s)seed a.*KeyError"):
        census(lambda seen: {}["x"], ["a", "b"])
