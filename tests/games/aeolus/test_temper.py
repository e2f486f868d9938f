from itertools import pairwise

import pytest

from tests.games.aeolus.pond import Pond
from tests.helpers import SAMPLES, skip_tutorial
from tidegrid.games.aeolus.files.memory import MEMORY, MemoryFile, dump
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.aeolus.sim.rules import WAVES
from tidegrid.games.aeolus.sim.state import Outcome, Temper
from tidegrid.games.aeolus.sim.systems.temper import RUNGS, Memory, learning_from, take_stock
from tidegrid.storage.archive import pack, read_archive
from tidegrid.storage.folders import saves_folder

LADDER = tuple(
    Temper(name, wave_gaps=gaps) for name, gaps in zip(RUNGS, (1.2, 1, 0.8, 0.6), strict=True)
)


@pytest.mark.parametrize(
    ("ours", "rungs", "second_wave"),
    [(9000, [2, 3, 3, 3], 72), (4000, [1, 1, 1, 1], 80), (0, [1, 1, 1, 0], 80)],
)
def test_each_warning_moves_him_one_rung_and_the_next_gap_follows(ours, rungs, second_wave):
    pond = Pond(waves=WAVES)
    pond.match.tide.ladder, pond.match.tide.rung = LADDER, 1
    pond.him.supply = 4000
    pond.us.supply, seen, times = ours, [], []
    for wave in (1, 2, 3, 4):
        pond.until(lambda wave=wave: pond.match.tide.launched == wave)
        seen.append(pond.match.tide.rung)
        times.append(pond.match.seconds)
    assert seen == rungs and times[1] == second_wave
    assert pond.match.tide.climbed_to == (3 if ours > 4000 else 0)


@pytest.mark.parametrize(("reaches", "rung"), [(35, 0), (15, 1)])
def test_he_does_not_relent_while_a_road_runs_at_his_temple(reaches, rung):
    pond = Pond()
    pond.match.tide.ladder, pond.match.tide.rung, pond.him.supply = LADDER, 1, 9000
    pond.match.tide.launched = 3
    pond.road((8, 41), (9, 41))
    pond.road((9, 40), (9, reaches))
    take_stock(pond.match)
    assert pond.match.tide.rung == rung


def test_the_title_offers_his_opening_temper_and_a_new_map(sit):
    skip_tutorial()
    seat = sit(Lobby("aeolia", 3).title())
    assert "starts STERN He adapts" in seat.words("title")
    seat.click("Temper", "Temper", "Temper", "NEW MAP")
    assert "starts ANGRY As you chose" in seat.words("title")
    seed = seat.session.game.state()["seed"]
    seat.click("PLAY")
    match = seat.session.game.match
    assert match.tide.temper.name == "angry" and match.tilemap.seed == seed != "aeolia"
    match.sides[1].supply, match.tide.launched = 9000, 3
    take_stock(match)
    assert match.tide.temper.name == "angry" and not match.events


def end_a_match(sit, winner, climbed_to=0):
    """From a new launch. Returns the temper that it opened on."""
    seat = sit(Lobby("aeolia", 3).title())
    seat.click("PLAY")
    match = seat.session.game.match
    opened = match.tide.temper.name
    match.tide.climbed_to = climbed_to
    match.sides[1 - winner].structures[match.tilemap.centres[1 - winner]].health = 0
    seat.wait(5)
    assert RUNGS[MemoryFile().read().opening_rung].upper() in seat.words("ending")
    seat.click("TITLE")
    return opened


def test_two_kills_at_his_peak_open_enraged_and_losses_cool_him(sit):
    skip_tutorial()
    opened = [end_a_match(sit, 0, 3) for _ in range(2)] + [end_a_match(sit, 1) for _ in range(4)]
    assert opened == ["stern", "angry", "enraged", "angry", "angry", "stern"]
    assert MemoryFile().read().skill == pytest.approx(0.706 * 0.7**4)


def test_quick_kills_anger_him_though_he_never_climbed(sit):
    skip_tutorial()
    assert [end_a_match(sit, 0) for _ in range(3)] == ["stern", "angry", "enraged"]


def test_when_he_adapts_he_cools_by_one_rung_at_most(sit):
    skip_tutorial()
    end_a_match(sit, 0)
    (seat := sit(Lobby("aeolia", 3).title())).click("PLAY")
    match, names = seat.session.game.match, []
    match.sides[1].supply, match.tide.launched = 9000, 3
    for _ in range(3):
        names.append(match.tide.temper.name)
        take_stock(match)
    assert names == ["angry", "stern", "stern"]


def test_a_verdict_counts_as_the_share():
    pond = Pond()
    pond.match.outcome = Outcome(1, "verdict")
    memory = learning_from(pond.match)(Memory())
    assert (memory.skill, memory.peak) == (pytest.approx(0.43), 0.75)


@pytest.mark.parametrize("content", [b"", b"PK junk", pack(dump(Memory(skill=7)))])
def test_a_damaged_memory_is_reported_and_kept(sit, content):
    path = saves_folder() / "aeolus-memory" / "save-1.npz"
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    seat = sit(Lobby("aeolia", 3).title())
    assert "kept as it is" in seat.words("notice")
    seat.click("PLAY", "SKIP TUTORIAL")
    assert path.read_bytes() == content and MemoryFile().read().taught


def test_harder_rungs_shorten_the_gaps_and_send_no_larger_waves():
    ladder = shipped().ladder
    assert [temper.name for temper in ladder] == list(RUNGS)
    assert all(gentle.wave_gaps > harsh.wave_gaps for gentle, harsh in pairwise(ladder))
    assert all(temper.wave_size <= 1.05 for temper in ladder)


def test_a_version_1_memory_opens():
    assert read_archive(SAMPLES / "aeolus-memory-1.npz", MEMORY) == Memory(0.58, 2.75, True)
