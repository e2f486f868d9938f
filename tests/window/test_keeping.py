import signal

import numpy as np
import pytest

from tidegrid.audio.synthesis import FULL_SCALE, RATE

pytestmark = pytest.mark.usefixtures("few_draws")

SOMEWHERE = {"x": -100, "z": 100, "heading": 90, "explored_tiles": 300}


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_signal_saves_and_launching_resumes(play, ending):
    player = play("--seed", "../a $(b)")
    player.ask("set", patch=SOMEWHERE)
    player.process.send_signal(ending)
    assert player.process.wait(30) == 0
    assert play("--seed", "../a $(b)")["explored_tiles"] == 300
    assert play("--seed", "../a $(b)", "--size", "29")["explored_tiles"] <= 1


def test_a_damaged_save_is_reported_and_kept_and_the_game_starts(play, home):
    play().quit()
    (path,) = home.rglob("*.npz")
    path.write_bytes(cut := path.read_bytes()[:999])
    player = play()
    assert "cut off" in player.words("notice")
    player.quit()
    assert path.read_bytes() == cut and str(path) in player.complaints()


def test_a_second_window_saves_to_a_copy_and_says_so(play):
    first, second = play(), play()
    first.ask("set", patch=SOMEWHERE)
    second.until(lambda: "saves to a copy" in second.words("notice"))
    first.quit()
    second.quit()
    assert "saves to a copy" in second.complaints()
    third = play()
    assert third["explored_tiles"] == 300 and "Another save" in third.complaints()


def test_a_recording_is_replayed_in_a_window(play, tmp_path):
    player = play("--demo", "--record", tmp_path / "trip")
    player.until(lambda: player["explored_tiles"] > 1)
    player.keys("Escape")
    end = player.ask("get")
    player.quit()
    viewer = play(command=("replay", tmp_path / "trip"))
    viewer.until(lambda: viewer["replay"]["paused"])
    assert (viewer["x"], viewer["z"]) == pytest.approx((end["x"], end["z"]), abs=1e-3)
    viewer.keys("Home")
    assert (viewer["z"], viewer["explored_tiles"]) == (0, 0)


def test_the_mix_swells_with_speed_and_starts_and_ends_in_silence(play, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(raw := tmp_path / "mix.raw"))

    def mix():
        return np.fromfile(raw, np.int16)[::2] / FULL_SCALE

    def hiss_after(seconds):
        wanted = np.count_nonzero(mix()) + seconds * RATE
        player.until(lambda: np.count_nonzero(mix()) > wanted)
        return np.diff(mix()[-RATE // 2 :]).std()

    player = play()
    at_rest = hiss_after(1.5)
    player.ask("set", patch={"speed": 20, "heading": 180})
    player.xdotool("keydown", "w", "keydown", "Shift_L")
    assert hiss_after(2) > 2 * at_rest
    player.quit()
    assert abs(mix()).max() < 0.9 and mix()[0] == mix()[-1] == 0


def test_with_no_audio_device_it_plays_on(play, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "no such device")
    player = play("--demo")
    player.until(lambda: player["explored_tiles"] > 1)
    player.quit()
