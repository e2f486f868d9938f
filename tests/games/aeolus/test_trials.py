"""The trials: their rules, their screens and their files."""

import pytest
from msgspec.structs import replace

from tests.games.aeolus.pond import Pond, at
from tests.helpers import skip_tutorial
from tidegrid.core.errors import TidegridError
from tidegrid.games.aeolus.files.medals import MedalsFile
from tidegrid.games.aeolus.files.memory import MemoryFile
from tidegrid.games.aeolus.files.save import SAVE, digest, dump
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.aeolus.sim.bots.trial_bots import TRIAL_BOTS
from tidegrid.games.aeolus.sim.commands import Defy, give
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.state import Outcome, Structure
from tidegrid.games.aeolus.sim.systems.goals import medals
from tidegrid.games.aeolus.sim.trials.catalog import TRIALS
from tidegrid.games.aeolus.sim.trials.opening import new_trial
from tidegrid.games.aeolus.view.drawing.placing import fittings
from tidegrid.storage.archive import pack, read_archive
from tidegrid.storage.folders import saves_folder


def played(trial, strategy):
    match = new_trial(trial)
    while not match.outcome:
        play_step(match, strategy)
    return match


@pytest.mark.parametrize("name", TRIALS)
def test_a_bot_earns_the_first_medal(name):
    assert medals(played(TRIALS[name], TRIAL_BOTS[name]))[0]


def test_the_rush_fails_at_least_six():
    won = [name for name, trial in TRIALS.items() if medals(played(trial, shipped().champion2))[0]]
    assert len(TRIALS) == 9 and len(won) <= 3


def test_a_trial_that_runs_out_of_time_is_lost_and_cannot_be_defied():
    match = played(TRIALS["trade-winds"], None)
    assert match.outcome == Outcome(1, "verdict") and not any(medals(match))
    assert give(match, match.sides[0], Defy()) == "There is no verdict to defy."


@pytest.mark.parametrize("ward", [{"ward_seconds": 60}, {"temples_ward": True}])
def test_a_warded_temple_takes_no_harm_until_the_ward_lifts(ward):
    pond = Pond(**ward)
    temple = pond.him.structures[at(24, 5)]
    pond.him.structures = {temple.tile: temple, at(15, 5): Structure("temple", at(15, 5), 250)}
    pond.road((8, 41), (9, 41))
    pond.road((9, 40), (9, 9))
    pond.road((9, 8), (20, 8))
    gun = pond.build("battery", (20, 8), facing=7)
    gun.health = 10**6
    pond.until(lambda: pond.match.seconds > 59)
    assert temple.health == pond.match.rules.specs["great temple"].health
    pond.him.structures[at(15, 5)].health = 0
    pond.run(5)
    assert temple.health < pond.match.rules.specs["great temple"].health


@pytest.mark.parametrize("name", ["gale", "fog-bank", "ward"])
def test_a_saved_trial_goes_on_under_its_own_rules(name):
    trial = TRIALS[name]
    match = new_trial(trial)
    for _ in range(100):
        play_step(match, TRIAL_BOTS[name])
    twin = SAVE.open(dump(match))
    for _ in range(200):
        play_step(match, TRIAL_BOTS[name])
        play_step(twin, TRIAL_BOTS[name])
    assert twin.trial is trial and digest(twin) == digest(match)


def test_a_save_of_an_unknown_trial_is_refused_by_name(tmp_path):
    archive = dump(new_trial(TRIALS["gale"]))
    header = replace(archive.header, facts={**archive.header.facts, "trial": "tenth"})
    (path := tmp_path / "save").write_bytes(pack(archive._replace(header=header)))
    with pytest.raises(TidegridError, match="no trial named 'tenth'"):
        read_archive(path, SAVE)


def win_the_gale(sit, late):
    seat = sit(Lobby().title())
    seat.click("TRIALS", "The Gale", "BEGIN")
    match, (goal, soon, _) = seat.session.game.match, TRIALS["gale"].goals
    while late and match.seconds <= soon.amount:
        play_step(match, TRIAL_BOTS["gale"])
        match.sides[0].supply = min(match.sides[0].supply, 200)
    match.sides[0].supply = goal.amount
    seat.wait(1)
    assert "TRIAL WON" in seat.words("ending").upper()
    seat.click("TRIALS")
    return seat


def test_medals_are_kept_between_launches_and_never_taken_back(sit):
    skip_tutorial()
    memory = MemoryFile().read()
    assert "2 of 27" in win_the_gale(sit, late=False).words("trials")
    win_the_gale(sit, late=True)
    assert MedalsFile().read().medals["gale"][:2] == (True, True) and MemoryFile().read() == memory


def test_a_trial_keeps_its_best_figure_and_its_ending_leads_to_the_next(sit):
    lobby, told = Lobby(), []
    for seconds in (70, 90, 65):
        seat = sit(lobby.new_trial(TRIALS["gale"]))
        match = seat.session.game.match
        match.tide.waited, match.sides[0].supply = -5 * seconds, 10_000
        seat.wait(0.3)
        told.append(seat.words("ending"))
    assert "A new best: 1:10" in told[0] and "Your best: 1:10" in told[1]
    assert "A new best: 1:05 (it was 1:10)" in told[2]
    seat.click("NEXT TRIAL")
    assert "FOG BANK" in seat.words("brief")
    seat.click("BACK")
    assert "The Gale 1:05" in seat.words("trials")


def test_the_fastest_win_is_kept_under_the_temper_that_he_opened_in_across_a_save(sit):
    skip_tutorial()
    (lobby := Lobby()).setup.opening = 1
    seat = sit(lobby.new_match())
    seat.wait(0.3)
    seat.click("Menu", "Title screen", "RESUME", "Play")
    match = seat.session.game.match
    match.tide.rung, match.tide.waited = 3, -5 * 130
    match.sides[1].structures[match.tilemap.centres[1]].health = 0
    seat.wait(5)
    assert "A new best from STERN: 2:10" in seat.words("ending")
    seat.click("TITLE")
    assert "Your fastest win: 2:10" in seat.words("title")
    seat.click("Temper")
    assert "fastest" not in seat.words("title")


def test_a_trial_is_resumed_from_the_title_and_esc_steps_back_through_its_pages(sit):
    seat = sit(Lobby().title())
    seat.click("TRIALS", "The Ward")
    seat.keys("Escape")
    assert "trials" in seat.panels()
    seat.click("The Ward", "BEGIN", "Menu", "Title screen")
    assert "The Ward" in seat.words("title")
    seat.click("RESUME")
    assert seat.session.game.state()["trial"] == "ward"


def test_damaged_medals_are_reported_and_kept(sit):
    path = saves_folder() / "aeolus-medals" / "save-1.npz"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"PK junk")
    assert "kept as it is" in sit(Lobby().title()).words("notice")
    win_the_gale(sit, late=False)
    assert path.read_bytes() == b"PK junk" and MedalsFile().read().medals["gale"][0]


@pytest.mark.parametrize(("title", "has_ore"), [("The Gale", True), ("One Purse", False)])
def test_the_first_hint_and_the_gems_point_to_ore_only_where_it_can_be_mined(sit, title, has_ore):
    seat = sit(Lobby().title())
    seat.click("TRIALS", title, "BEGIN")
    assert ("gems" in seat.words("ticker")) == has_ore
    state = seat.session.game.view.state
    assert any(key[0] == "gems" for key, _ in fittings(state, state.knowledge.islands)) == has_ore
