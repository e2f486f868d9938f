"""From game to game in one window, by the pause menu and by random input."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_the_pause_menu_leads_round_all_three_games_and_each_is_kept(play):
    player = play("--seed", "round trip")

    def go(label, title):
        player.keys("Escape")
        player.click(label)
        player.until(lambda: player.xdotool("getwindowname", player.window) == title)

    sailed = player.ask("set", patch={"x": 60, "explored_tiles": 9})
    go("Play Reef", "Tidegrid: Reef")
    player.keys("Tab")
    assert len(player["selected"]) == 6
    player.keys("space")
    fought = player.until(lambda: player["seconds"])
    go("Play Aeolus", "Tidegrid: Aeolus")
    player.click("PLAY")
    go("Go sailing", "Tidegrid")
    assert player["tile"] == sailed["tile"] and player["explored_tiles"] >= 9
    go("Play Reef", "Tidegrid: Reef")
    assert "menu" not in player.panels() and player["seconds"] >= fought
    go("Play Aeolus", "Tidegrid: Aeolus")
    assert player["screen"] == "match" and player["paused"]


def test_a_seed_is_typed_whole_into_a_page_that_a_game_opened(play):
    player = play(command=["aeolus"])
    player.click("Seed")
    player.xdotool("type", "taxi")
    player.until(lambda: player["seed"].endswith("xi"))
    assert player["seed"] == "taxi"


def test_a_gamepad_lays_a_road_in_aeolus(play):
    player = play(command=["aeolus"])
    player.device("plug")
    player.press("a")
    player.click("SKIP TUTORIAL")
    player.press("back")
    middle = complex(*player.ask("hud")["size"]) / 2

    def steer(way):
        player.device("axis", "leftx", way.real)
        player.device("axis", "lefty", way.imag)

    def is_at_the_westmost_ring():
        way = complex(*min(player["sockets"], key=lambda each: each["x"])["pixel"]) - middle
        if abs(way) > 10:
            steer((0.8 if abs(way) > 50 else 0.55) * way / abs(way))
            steer(0j)
        return abs(way) <= 10

    player.until(is_at_the_westmost_ring)
    player.press("a")
    assert player["paused"] and "orders" in player.panels()
    player.press("a")
    steer(-0.6 + 0j)
    player.until(lambda: player["stroke"] and player["stroke"]["pieces"])
    steer(0j)
    player.press("a")
    assert not player["stroke"] and player["roads"]


@pytest.mark.parametrize("game", ["sail", "reef", "aeolus"])
def test_random_input_raises_no_error_and_leaves_no_gl_object_behind(game, display):
    result = subprocess.run(
        [sys.executable, "-m", "bench", "endurance", game, "--minutes", "0", "--frames", "100"],
        cwd=ROOT,
        env=os.environ | {"DISPLAY": display},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    first, second = (line.split("|")[2:5] for line in result.stdout.splitlines()[1:])
    assert int(second[0]) > 60 and int(first[2]) == int(second[2]) > 20
