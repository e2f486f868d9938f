import subprocess

import numpy as np
import pytest

from tidegrid.core.angles import heading_of, turn_between
from tidegrid.games.sail.sim.biomes import NAMES
from tidegrid.games.sail.sim.world import generate_world

W_KEYCODE = 25  # the key above S, whatever is printed on it


@pytest.mark.parametrize("keys", [("w", "s", "a", "d"), ("Up", "Down", "Left", "Right")])
def test_keys_drive_and_steer(play, keys):
    player, (ahead, astern, left, right) = play(), keys
    for key, done in (
        (ahead, lambda: player["speed"] > 6 and player["z"] < -3),
        (astern, lambda: player["speed"] < -2),
        (right, lambda: 20 < player["heading"] < 180),
        (left, lambda: 180 < player["heading"] < 350),
    ):
        player.xdotool("keydown", key)
        player.until(done)
        player.xdotool("keyup", key)


def test_shift_boosts(play):
    player = play()
    player.xdotool("keydown", "w", "keydown", "Shift_L")
    player.until(lambda: player["speed"] > 14)


def test_keys_alone_sail_through_all_four_biomes(play):
    player, world, held = play(), generate_world(), None
    unseen = set(NAMES)
    player.xdotool("keydown", "w")

    def steer_to_the_next_biome():
        nonlocal held
        state = player.ask("get")
        here = complex(state["x"], state["z"])
        wanted = np.isin(world.biomes, [NAMES.index(name) for name in unseen]) & ~world.has_island
        course = min(world.grid.centres[wanted] - here, key=abs)
        error = turn_between(state["heading"], heading_of(course))
        key = "d" if error > 10 else "a" if error < -10 else None
        if key != held:
            player.xdotool(*(("keyup", held) if held else ()), *(("keydown", key) if key else ()))
            held = key
        return {player.panels()["biome"]["text"][0].title()} & unseen

    while unseen:
        unseen -= player.until(steer_to_the_next_biome)
    assert player["explored_tiles"] > 5


def test_keys_go_by_position_on_another_layout(play, display):
    subprocess.run(["setxkbmap", "-display", display, "fr"], check=True)
    player = play()
    assert player.words("hint").startswith("ZQSD / Arrow keys to sail")
    player.xdotool("keydown", W_KEYCODE)
    player.until(lambda: player["speed"] > 3)


def test_losing_focus_pauses_and_releases_held_keys(play):
    player, other = play(), play("--window", "200x200", "--seed", "other")
    player.activate()
    player.click("Resume")
    player.xdotool("keydown", "w")
    player.until(lambda: player["speed"] > 5)
    other.activate()
    player.until(lambda: "menu" in player.panels())
    player.xdotool("keyup", "w")
    player.activate()
    player.ask("set", patch={"x": 0, "z": 200, "heading": 90, "speed": 3})
    player.settle()
    assert player["speed"] == 3
    player.keys("Escape")
    player.until(lambda: player["speed"] < 1.5)


def test_the_wheel_zooms_down_to_the_chase_view(play):
    player = play()

    def sky_shows():
        return np.median(np.asarray(player.screen())[60:70, 500:].sum(axis=2)) > 520

    assert not sky_shows()
    player.xdotool(
        "mousemove", "--window", player.window, 300, 200, "click", "--repeat", 12, "--delay", 20, 4
    )
    player.until(sky_shows)


def test_several_fingers_work_at_once(play):
    player = play()
    player.finger("DOWN", 0, 300, 150)
    player.finger("UP", 0)
    player.until(lambda: "dpad" in player.panels() and "hint" not in player.panels())
    player.finger("DOWN", 1, *player.button("Up"))
    player.finger("DOWN", 2, *player.button("Wake"))
    player.until(lambda: player["speed"] > 14)
    player.finger("DOWN", 3, *player.button("Left"))
    player.until(lambda: 180 < player["heading"] < 330)
    player.finger("UP", 2)
    player.finger("UP", 3)
    player.finger("MOTION", 1, *player.button("Down"))
    player.until(lambda: player["speed"] < -2)


def test_the_mouse_works_the_touch_controls(play):
    player = play("--touch", "--window", "360x640")
    player.xdotool("mousemove", "--window", player.window, *player.button("Up"), "mousedown", 1)
    player.until(lambda: player["speed"] > 5)
    player.xdotool("mouseup", 1)
    player.until(lambda: player["speed"] < 4)
