import pytest

from tests.helpers import SAMPLES
from tidegrid.app.replay import Replay
from tidegrid.app.screens import Screen
from tidegrid.games.sail.playback import PLAYBACK
from tidegrid.storage.archive import read_archive


@pytest.fixture
def seat(sit):
    return sit(Screen(Replay(read_archive(SAMPLES / "sail-recording-1.npz", PLAYBACK))))


def seconds_after(seat, wait):
    seat.session.advance(wait)
    return seat.session.game.state()["replay"]["seconds"]


def test_keys_pause_skip_and_set_the_speed(seat):
    assert seconds_after(seat, 1) == 1
    seat.keys("Up")
    assert seconds_after(seat, 1) == 3
    seat.keys("Space", "Right")
    assert seconds_after(seat, 1) == 8
    seat.keys("Left", "Left", "Down", "Down", "Space")
    assert seconds_after(seat, 1) == 0.5


def test_it_stops_at_the_end_and_play_starts_it_again(seat):
    assert seconds_after(seat, 99) == 10
    assert "0:10 / 0:10" in seat.words("replay")
    seat.click("Play")
    assert seconds_after(seat, 1) == 1


def test_a_press_on_the_bar_seeks(seat):
    seat.click("Seek", across=0.75)
    assert seconds_after(seat, 0) == 7.5
