"""However a game is left, what was played is kept, or the player is asked."""

import shutil

import pytest

from tests.app.games import at_the_verdict, saved_battle
from tests.app.test_session import eventually
from tests.helpers import full_disk, skip_tutorial
from tidegrid.catalog import recordings
from tidegrid.games.aeolus.files.memory import MemoryFile
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.reef.launch import first_battle
from tidegrid.games.reef.sim.army.muster import PRESETS
from tidegrid.games.sail.launch import first_voyage
from tidegrid.storage.archive import read_archive


def test_control_groups_survive_a_resume(sit):
    saved_battle()
    seat = sit(first_battle(asks=False))
    seat.keys("Tab", ",")
    stored = seat.session.game.state()["selected"]
    seat.router.key_down("Left Ctrl", repeat=False)
    seat.keys("3")
    seat.session.close()
    seat = sit(first_battle(asks=False))
    seat.keys("3")
    assert seat.session.game.state()["selected"] == stored == [0]


def test_the_question_on_a_full_disk_does_not_pile_up_and_can_try_again(sit):
    seat = sit(first_voyage("7", 8))
    seat.sail(1)
    with full_disk():
        for _ in range(3):
            seat.session.request_quit()
        seat.click("Try again")
        assert "NOT SAVED" in seat.words("menu") and len(seat.session.menu.places) == 1
    seat.click("Try again")
    assert seat.session.finished and first_voyage("7", 8).game.state()["speed"] > 3


def test_a_save_that_is_emptied_while_the_game_is_paused_is_written_again(sit):
    play = first_voyage("7", 8)
    seat = sit(play)
    seat.sail(1)
    seat.keys("Escape")
    eventually(seat, lambda: seat.session.writer.is_saved)
    play.slot.path.write_bytes(b"")
    seat.wait(3.1)
    eventually(seat, lambda: "changed from outside" in seat.words("menu") + seat.words("notice"))
    assert first_voyage("7", 8).game.state()["speed"] > 3


def test_quitting_asks_if_the_recording_could_not_be_finished(sit, tmp_path):
    seat = sit(record=tmp_path / "trip.npz")
    with full_disk():
        seat.click("Menu", "Quit")
    assert not seat.session.finished and "the end of the recording" in seat.words("menu")


def test_a_result_that_could_not_be_written_is_written_once_it_can_be(sit):
    skip_tutorial()
    before, seat = MemoryFile().read(), sit(Lobby().title())
    seat.click("PLAY")
    match = seat.session.game.match
    match.sides[1].structures[match.tilemap.centres[1]].health = 0
    with full_disk(100):
        seat.wait(1)
    assert "not saved" in seat.words("notice") and MemoryFile().read() == before
    seat.session.close()
    assert MemoryFile().read().skill > before.skill


@pytest.mark.parametrize("way_out", [("TITLE",), ("Menu", "Title screen")])
def test_leaving_the_verdict_for_the_title_accepts_it(sit, way_out):
    seat = at_the_verdict(sit)
    seat.click(*way_out)
    assert "RESUME" not in seat.words("title")
    seat.click("PLAY")
    assert seat.session.game.state()["screen"] == "match"


def match_under_way(sit, **options):
    skip_tutorial()
    seat = sit(Lobby().title(), **options)
    seat.click("PLAY")
    return seat


@pytest.mark.parametrize(
    "start",
    [
        lambda sit, **options: sit(first_voyage("7", 28, demo=True), **options),
        lambda sit, **options: sit(first_battle(PRESETS["horde"], demo=True), **options),
        match_under_way,
    ],
    ids=["sail", "reef", "aeolus"],
)
def test_the_file_of_a_recording_is_never_more_than_a_few_seconds_behind(sit, tmp_path, start):
    seat = start(sit, record=(path := tmp_path / "trip.npz"))
    for second in range(1, 121):
        for _ in range(4):
            seat.session.advance(0.25)
        eventually(seat, lambda: not seat.session.writer._jobs)
        if second > 100:  # as a kill would leave it
            playback = read_archive(shutil.copy(path, tmp_path / "left.npz"), *recordings())
            assert second - 3.5 <= playback.last_step * playback.step_seconds <= second
    playback.seek(playback.last_step)


def test_a_roster_outlasts_its_sheet_and_its_battle_is_saved_before_it_starts(sit):
    seat = sit(first_battle())
    seat.click("Menu", "New battle", "Roster", "Leviathans", "Close")
    seat.click("New battle", "Roster", "Start battle")
    formations = seat.session.game.state()["formations"]
    seat.session.close()
    assert len(formations) == 13 and len(first_battle().game.battle.formations) == 13


def test_a_recordings_name_that_was_taken_since_the_launch_is_numbered(sit, tmp_path):
    seat = sit(Lobby().title(), record=(path := tmp_path / "trip.npz"))
    path.write_text("another window's")
    seat.click("PLAY")
    seat.session.close()
    assert path.read_text() == "another window's"
    assert read_archive(tmp_path / "trip-2.npz", *recordings()).last_step == 0
