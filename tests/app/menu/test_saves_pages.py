import shutil

import pytest

from tests.app.games import at_the_verdict, saved_battle
from tests.helpers import SAMPLES
from tidegrid.games.reef.launch import first_battle
from tidegrid.games.reef.sim.battle import Outcome
from tidegrid.games.sail import logbook
from tidegrid.games.sail.launch import first_voyage


def give_up_a_voyage(sit):
    seat = sit(first_voyage("7", 8))
    seat.session.game.patch({"explored_tiles": 40})
    seat.click("Menu", "Saved voyages")
    seat.keys("Return")
    seat.click("Start over", "Erase and start over")
    return seat, "40/64 tiles explored", lambda state: state["explored_tiles"] == 40


def give_up_a_battle(sit):
    saved_battle()
    seat = sit(first_battle())
    seat.click("Give it up, and start Classic")
    return seat, "Custom battle, 0:30 in", lambda state: state["seconds"] == 30


def give_up_a_verdict(sit):
    seat = at_the_verdict(sit)
    seat.click("PLAY AGAIN")
    return seat, "10:00, at the verdict, seed 2", lambda state: state["screen"] == "ending"


@pytest.mark.parametrize("give_up", [give_up_a_voyage, give_up_a_battle, give_up_a_verdict])
def test_a_game_that_was_given_up_can_be_taken_up_again(sit, give_up):
    seat, label, is_back = give_up(sit)
    assert not is_back(seat.session.game.state()) and "notice" not in seat.panels()
    seat.click("Menu", "Other saves", label, "Open")
    assert is_back(seat.session.game.state())


def test_a_copy_can_be_opened_and_the_present_game_is_kept_until_it_is_deleted(sit):
    folder = saved_battle().parent
    shutil.copy(SAMPLES / "reef-save-midfight-1.npz", folder / "save-1 (conflicted copy).npz")
    seat = sit(first_battle(asks=False))
    assert "See Other saves" in seat.words("notice")
    seat.click("Menu", "Other saves", "Custom battle, 1:26 in", "Open")
    assert seat.session.game.battle.steps == 1732
    seat.click("Menu", "Other saves", "Custom battle, 0:30 in", "Delete", "Delete for good")
    assert "Resume" in seat.words("menu") and "Other saves" not in seat.words("menu")
    seat.session.close()
    again = first_battle()
    assert again.game.battle.steps == 1732 and not again.problems


def test_a_save_that_cannot_be_read_says_why_and_cannot_be_opened(sit):
    saved_battle().write_bytes(b"")
    seat = sit(first_battle())
    seat.click("Menu", "Other saves", "save-1.npz")
    assert "it is empty" in seat.words("menu") and "Open" not in seat.words("menu")


def test_a_copy_of_a_voyages_whole_folder_is_mentioned(sit):
    sit(first_voyage("7", 8)).session.close()
    folder = logbook.slot_for(logbook.Sea("7", 8)).folder
    copy = shutil.copytree(folder, f"{folder} (conflicted copy)")
    voyages, problems = logbook.saved_voyages()
    assert len(voyages) == 1 and copy in problems[0]


def test_the_last_battles_replay_outlasts_fighting_again(sit):
    saved_battle()
    seat = sit(first_battle(asks=False))
    seat.session.game.run(100)
    seat.session.game.battle.outcome = Outcome.TIDE
    seat.wait(6)
    seat.keys("Return")
    fresh = seat.session.game
    seat.click("Menu", "Replay the last")
    assert fresh.battle.steps == 0 and seat.session.game.state()["replay"]["length"] == 5
    seat.click("Leave replay")
    assert seat.session.game is fresh
