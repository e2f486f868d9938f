"""Ways to lose progress that take a real window."""

import os
import re
import resource
from pathlib import Path

import pytest

from tests.app.games import saved_battle, saved_match
from tidegrid.catalog import recordings
from tidegrid.storage.archive import read_archive
from tidegrid.storage.folders import settings_file

SOMEWHERE = {"x": -100, "z": 100, "explored_tiles": 300}


def test_enter_resumes_a_battle_though_the_mouse_rests_where_giving_up_appears(play):
    path = saved_battle()
    first = play(command=["reef"])
    first.xdotool(
        "mousemove", "--window", first.window, *first.button("Give it up, and start Classic")
    )
    first.quit()
    player = play(command=["reef"])
    player.keys("Return")
    assert "menu" not in player.panels() and player["seconds"] >= 30
    player.quit()
    assert path.exists()


def test_a_hasty_second_click_after_a_new_match_does_not_answer_its_question(play):
    saved_match()
    player = play("--window", "800x600", command=["aeolus"])
    player.click("PLAY")
    x, y = player.button("Give it up, and start anew")
    player.keys("Escape")
    to = ("mousemove", "--window", player.window)
    player.xdotool(*to, *player.button("PLAY"), "click", 1, *to, x, y, "click", 1)
    player.settle()
    assert player["screen"] == "title" and "menu" in player.panels()


def test_a_gamepad_defies_zeus_after_the_game_was_quit_at_his_verdict(play):
    saved_match(near_the_verdict=True)
    first = play(command=["aeolus"])
    first.keys("Return")
    first.keys("space")
    first.until(lambda: first["screen"] == "ending")
    first.quit()
    player = play(command=["aeolus"])
    player.device("plug")
    player.press("a")
    assert player["screen"] == "ending"
    player.read_prompt()
    player.press("a")
    assert player["screen"] == "match" and player["seconds"] >= 600


def test_saving_goes_on_after_the_saves_time_is_changed(play, home):
    play().quit()
    player = play()
    (path,) = home.rglob("*.npz")
    os.utime(path, (1e9, 1e9))
    player.ask("set", patch=SOMEWHERE)
    player.quit()
    assert play()["explored_tiles"] >= 300


def test_a_crash_saves_ends_the_recording_and_leaves_a_log_that_is_named(play, tmp_path):
    player = play("--record", tmp_path / "trip.npz")
    player.ask("set", patch=SOMEWHERE)
    printed = player.crash()
    assert "Your game is saved" in printed and "Traceback" not in printed
    log = Path(re.search(r"\S+\.log", printed)[0])
    assert "Traceback" in log.read_text() and "ZeroDivisionError: in a frame" in log.read_text()
    playback = read_archive(tmp_path / "trip.npz", *recordings())
    playback.seek(playback.last_step)
    assert playback.view.describe()["explored_tiles"] >= 300
    again = play()
    assert again["explored_tiles"] >= 300 and "crashed last time" in again.words("notice")
    assert str(log) in again.complaints()
    assert "notice" not in play().panels()


def test_closing_the_window_on_a_full_disk_asks_first(play):
    player = play()
    player.limit(resource.RLIMIT_FSIZE, 600)
    player.ask("set", patch=SOMEWHERE)
    player.close_window()
    player.until(lambda: "will be lost" in player.words("menu"))
    player.limit(resource.RLIMIT_FSIZE, resource.RLIM_INFINITY)
    player.close_window()
    assert player.process.wait(30) == 0 and "File too large" in player.complaints()
    assert play()["explored_tiles"] >= 300


def test_no_game_that_is_reached_from_a_demo_is_saved(play, home):
    player = play("--demo")
    player.click("Menu", "Play Reef")
    player.keys("Tab")
    player.until(lambda: player["seconds"] > 0)
    player.click("Menu", "Play Aeolus", "PLAY", "SKIP TUTORIAL", "Menu", "Go sailing")
    player.quit()
    assert not (home / "data").exists()


@pytest.mark.parametrize("screen_size", ["3840x2160"])
def test_a_graphics_setting_that_fails_is_taken_back(play, monkeypatch):
    for name, threads in (("LP_NUM_THREADS", "2"), ("OPENBLAS_NUM_THREADS", "1")):
        monkeypatch.setenv(name, threads)  # each takes address space
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(usual := 'quality = "fine"\nfullscreen = true\nrender_scale = 1\n')
    player = play(memory=2 << 30)
    player.until(lambda: player.ask("hud")["size"] == [3840, 2160])
    player.xdotool("key", "Escape", "Up", "Up", "Up", "Return", "Return", "Down", "Right", "Right")
    player.until(lambda: "could not draw" in str(player.panels()))
    worked = re.search(r"back at (\d+)%", player.complaints())[1]
    assert settings_file().read_text() == usual.replace(
        "= 1", {"100": "= 1", "150": "= 1.5"}[worked]
    )

    # As the setting was left by a Tidegrid that saved it untried.
    settings_file().write_text(usual.replace("= 1", "= 2"))
    player = play(command=["reef"], memory=2 << 30)
    player.until(lambda: "Render scale is back at 100%" in player.words("notice"))
    assert "could not draw with 200%" in player.complaints()
