"""The window's place on the desktop, and the input of a laptop."""

import re

import pytest

from tests.helpers import skip_tutorial
from tidegrid.app.desktop.icon import draw_icon
from tidegrid.app.desktop.placement import read_placement
from tidegrid.storage.folders import placement_file

pytestmark = pytest.mark.usefixtures("few_draws")


@pytest.mark.parametrize("screen_size", ["1024x600"])
def test_it_fits_a_small_screen_and_reopens_where_it_was_left(play):
    player = play(window=())
    x, y, width, height = player.rect()
    assert x > 0 and y > 20 and 1000 < x + width < 1024 and 580 < y + height < 600
    player.xdotool("windowsize", player.window, 700, 400, "windowmove", player.window, 150, 90)
    left_at = player.until(lambda: (rect := player.rect())[0] > 100 and rect[2] == 700 and rect)
    player.keys("F11")
    player.until(lambda: player.rect() == (0, 0, 1024, 600))
    player.quit()
    for _ in range(2):  # or it might creep by a title bar each time
        player = play("--windowed", window=())
        assert player.rect() == left_at
        player.quit()


def test_a_maximised_window_reopens_so_and_a_given_size_is_not_remembered(play):
    player = play(window=())
    player.xdotool("windowsize", player.window, 700, 400, "sleep", 0.5)
    player.settle()
    player.xdotool("mousemove", "--window", player.window, "--", 300, -10)
    player.xdotool("click", "--repeat", 2, "--delay", 60, 1)  # on the title bar
    player.until(lambda: player.ask("hud")["size"][1] > 950)
    player.quit()
    kept = placement_file().read_bytes()
    assert read_placement(placement_file()).window[2:] == (700, 400)
    play().quit()
    assert placement_file().read_bytes() == kept
    player = play(window=())
    player.until(lambda: player.ask("hud")["size"][1] > 950)


def test_the_window_has_the_projects_icon(play):
    player = play()
    words = player.run("xprop", "-notype", "-id", player.window, "32c", "_NET_WM_ICON")
    side, _, *pixels = map(int, re.findall(r"\d+", words))
    red, green, blue, alpha = draw_icon(side).getpixel((side // 2, side // 2))
    assert pixels[side // 2 * (side + 1)] == alpha << 24 | red << 16 | green << 8 | blue


def drag_with_ctrl(player, start, end):
    """Ctrl is let go before the button is."""
    move = ("mousemove", "--window", player.window)
    player.xdotool(*move, *start, "keydown", "ctrl", "mousedown", 1, "keyup", "ctrl")
    player.settle()
    player.xdotool(*move, *end, "mouseup", 1)
    player.settle()


def test_in_reef_ctrl_drags_a_facing_and_cmd_h_does_not_halt(play):
    player = play("--window", "1024x640", command=("reef",))
    drag_with_ctrl(player, (600, 330), (500, 330))
    player.keys("super+h")
    player.keys("super+m")
    (order,) = player["formations"][4]["orders"]
    assert order["heading"] == pytest.approx(270, abs=3) and "notice" not in player.panels()
    player.keys("h")
    assert not player["formations"][4]["orders"]


def test_in_aeolus_ctrl_drags_the_tilt(play):
    skip_tutorial()
    player = play("--window", "1024x640", command=("aeolus",))
    player.click("PLAY")
    before = player["camera"]
    drag_with_ctrl(player, (700, 250), (700, 400))
    after = player["camera"]
    assert after["tilt"] > before["tilt"] + 10 and after["x"] == before["x"]


def test_a_worn_stick_at_rest_moves_nothing_unless_the_dead_zone_is_lowered(play):
    player = play()
    player.device("plug")
    player.device("axis", "lefty", -0.3)
    player.device("axis", "leftx", 0.3)
    player.settle()
    assert (player["speed"], player["heading"]) == (0, 0)
    player.keys("Escape")
    player.click("Settings", "Gamepad", *["Dead zone previous"] * 5)
    assert "10%" in player.words("menu")
    player.press("start")
    player.device("axis", "lefty", -0.31)
    player.until(lambda: player["speed"] > 1)
