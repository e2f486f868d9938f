import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import Image


def shows_its_frame(player, tmp_path):
    player.ask("shot", path=str(tmp_path / "frame.png"))
    frame, screen = np.asarray(Image.open(tmp_path / "frame.png")), np.asarray(player.screen())
    return frame.shape == screen.shape and abs(frame.astype(int) - screen).mean() < 4


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_the_picture_follows_the_window_as_it_is_resized(play, quality, tmp_path):
    player = play("--quality", quality)
    if quality == "fine":
        player.keys("p")  # or the water moves too far between two slow frames
    player.xdotool("windowmove", player.window, 20, 40)
    for size in ([640, 360], [1, 1], [900, 700], [360, 640]):
        player.xdotool("windowsize", player.window, *size)
        player.until(lambda size=size: player.ask("hud")["size"] == size)
        player.until(lambda size=size: size == [1, 1] or shows_its_frame(player, tmp_path))


@pytest.mark.parametrize(("args", "key"), [((), "F11"), (("--fullscreen",), "alt+Return")])
def test_a_key_switches_fullscreen(play, args, key):
    player, sizes = play(*args), [[640, 360], [1280, 1000]][:: -1 if args else 1]
    for size in (*sizes, sizes[0]):
        player.until(lambda size=size: player.ask("hud")["size"] == size)
        player.xdotool("key", key)


def test_a_minimised_game_stands_still_and_still_answers(play, tmp_path):
    player = play("--demo")
    player.until(lambda: player["speed"] > 2)

    def stands_still():
        before = player.ask("get")
        time.sleep(0.3)
        return player.ask("get") == before

    player.xdotool("windowminimize", "--sync", player.window)
    player.until(stands_still)
    player.ask("shot", path=str(tmp_path / "hidden.png"))
    assert Image.open(tmp_path / "hidden.png").size == (640, 360)
    player.activate()
    assert "menu" in player.panels()
    player.keys("Escape")
    player.until(lambda: not stands_still())


def test_scripts_can_find_the_window_by_name_and_class(play):
    player = play()
    assert player.xdotool("search", "--onlyvisible", "--name", "^Tidegrid$") == player.window
    assert player.xdotool("search", "--onlyvisible", "--class", "^tidegrid$") == player.window


def test_a_stall_is_not_caught_up(play):
    player = play()
    player.ask("set", patch={"x": 0, "z": 0, "speed": 10})
    player.process.send_signal(signal.SIGSTOP)
    time.sleep(3)
    player.process.send_signal(signal.SIGCONT)
    player.ask("get")
    assert player["speed"] > 5  # three seconds of drag would leave 2.2


def test_a_patch_shows_in_the_hud(play):
    player = play("--seed", "7")
    state = player.ask("set", patch={"x": -243, "z": -243, "heading": 135, "explored_tiles": 99})
    panels = player.panels()
    assert panels["status"]["text"][1:4] == ["0,0", "Heading", "SE"]
    assert panels["biome"]["text"][::2] == [state["biome"].upper(), "Explored 99/784 tiles"]


def test_each_line_gets_one_reply_however_bad(play):
    player = play()
    assert "longer than" in player.send("x" * 300_000)["error"]
    assert not player.send("{")["ok"]
    assert player.send('\n\r\n{"op": "get"}\r')["result"]["tile"] == [14, 14]


@pytest.mark.parametrize(
    "close",
    [
        lambda player: player.ask("quit"),
        lambda player: player.close_window(),
        lambda player: player.process.terminate(),
        lambda player: player.process.send_signal(signal.SIGINT),
    ],
    ids=["request", "window manager", "terminate", "interrupt"],
)
def test_it_closes_cleanly(play, close):
    player = play()
    close(player)
    assert player.process.wait(30) == 0


def test_an_old_driver_gets_a_message(display):
    environment = os.environ | {"DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "2.1"}
    command = [sys.executable, "-m", "tidegrid"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert "needs OpenGL 3.3" in result.stderr
    assert "Traceback" not in result.stderr
