import pytest
from PIL import Image

pytestmark = pytest.mark.usefixtures("few_draws")


def test_a_remapped_key_and_the_quality_are_kept_across_a_relaunch(play):
    player = play()
    player.keys("Escape", "Up", "Up", "Up", "Return", "Return", "Right", "Right")
    assert "Quality ◀ Fine" in player.words("menu")
    player.click("Back", "Keyboard", "Sail ahead 1")
    player.keys("i", "Escape", "Escape")
    player.xdotool("key", "Down", "Down", "Return")  # Quit
    assert player.process.wait(30) == 0

    player = play()
    assert player.words("hint").startswith("IASD")
    player.xdotool("keydown", "w")
    player.settle()
    assert player["speed"] == 0
    player.xdotool("keyup", "w", "keydown", "i")
    player.until(lambda: player["speed"] > 3)
    player.click("Menu", "Settings", "Graphics")
    assert "Quality ◀ Fine" in player.words("menu")


def test_a_gamepad_is_plugged_in_sails_by_degrees_and_works_the_menu(play):
    player = play()
    player.device("plug")
    player.until(lambda: "connected" in player.words("notice"))
    player.ask("set", patch={"x": 0, "z": 0, "speed": 10})
    player.device("axis", "righttrigger", 0.5)
    player.until(lambda: player["speed"] < 6.5)
    assert player["speed"] > 4.5  # three eighths of the throttle, past the dead zone
    player.device("axis", "righttrigger", 1)
    player.device("axis", "leftx", 0.6)
    player.until(lambda: player["speed"] > 9 and 30 < player["heading"] < 180)
    player.device("axis", "leftx", 0)

    player.press("start", "dpdown", "a", "dpup", "dpup", "a")
    player.press("dpdown", "a", "b", "a")  # a key of the keyboard on screen, and Set sail
    player.press("start")
    assert "Seed “1”" in player.words("menu")
    player.press("dpup", "dpup", "dpup", "a", "dpup", "a", "a", "y")
    assert "Sail ahead Y" in player.words("menu")
    player.press("start")
    player.device("button", "y", 1)
    player.until(lambda: player["speed"] > 3)

    player.device("unplug")
    player.until(lambda: "PAUSED" in player.words("menu"))
    player.keys("Escape")
    player.until(lambda: player["speed"] < 2)


def test_fingers_start_a_voyage_with_a_seed_of_their_own(play):
    player = play("--window", "360x640")
    player.tap(
        "Menu",
        "New voyage",
        "Seed",
        "Capitals",
        "O",
        "K",
        "K",
        "Delete",
        "Done",
        "Set sail",
        "Menu",
    )
    assert "Seed “OK”" in player.words("menu")


def test_a_typed_seed_starts_a_voyage_that_the_next_launch_resumes(play):
    player = play()
    player.keys("Escape", "Down", "Return")
    player.xdotool("type", "Wade's sea!")
    player.keys("BackSpace", "Return", "Escape")
    player.quit()
    player = play()
    player.keys("Escape")
    assert "Seed “Wade's sea”" in player.words("menu")


def test_f3_graphs_the_frames_which_a_cap_holds_back(play, home):
    (home / "config" / "tidegrid").mkdir(parents=True)
    (home / "config" / "tidegrid" / "settings.toml").write_text("frame_cap = 20")
    player = play()
    player.keys("F3")
    assert player.until(lambda: int(player.words("frame times").split()[0])) <= 20
    player.keys("F3")
    assert "frame times" not in player.panels()


def test_f12_saves_a_screenshot_and_says_where(play, home):
    player = play()
    player.keys("F12")
    notice = player.until(lambda: player.words("notice"))
    (path,) = (home / "pictures").rglob("*.png")
    assert path.name in notice and Image.open(path).size == (640, 360)
