"""Each checkpoint leaves a picture in out/reef-checkpoints."""

import signal
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("few_draws")

PICTURES = Path(__file__).parents[2] / "out" / "reef-checkpoints"
LEFT, RIGHT = 1, 3
SMALL = """
[[court]]
type = "leviathans"
[[tide]]
type = "rays"
size = 4
"""


@pytest.fixture
def reef(play):
    def start(*args):
        player = play("--window", "1024x640", *args, command=("reef",))
        point(player, (512, 330))
        return player

    return start


def checkpoint(player, name):
    PICTURES.mkdir(parents=True, exist_ok=True)
    player.ask("shot", path=str(PICTURES / f"{name}.png"))


def point(player, pixel, *then):
    player.xdotool("mousemove", "--window", player.window, *pixel, *then)
    player.settle()


def click(player, pixel, button, shift=False):
    point(
        player, pixel, *("keydown", "shift") * shift, "click", button, *("keyup", "shift") * shift
    )


def pixel(player, number):
    return player["formations"][number]["pixel"]


def orders(player, number):
    return player["formations"][number]["orders"]


def hold(player, key, done):
    player.xdotool("keydown", key)
    player.until(done)
    player.xdotool("keyup", key)
    player.settle()


def test_it_opens_on_the_lesson_and_waits_for_the_first_input(reef):
    player = reef()
    state, panels = player.ask("get"), player.panels()
    assert (state["seconds"], state["selected"], state["seed"]) == (0, [4, 5], "the reef pass")
    assert "help" not in panels and "Right-click" in player.words("objective")
    assert {"208 / 208", "224 / 224"} <= set(panels["top bar"]["text"])
    assert (
        state["hint"]["x"] > state["formations"][10]["x"]
        and state["hint"]["y"] > state["formations"][10]["y"]
    )
    checkpoint(player, "opening")
    click(player, state["hint"]["pixel"], RIGHT)
    player.keys("plus", "x", "plus")
    player.until(lambda: player["hint"]["stage"] == "strike")
    click(player, player["hint"]["pixel"], RIGHT)
    player.until(lambda: player["formations"][10]["state"] == "routing")
    checkpoint(player, "first-break")
    assert "REAR ×3.5" in player.words("log")


def test_the_mouse_selects_and_orders_even_in_a_pause(reef):
    player = reef()
    player.keys("space")
    player.keys("space")
    assert player["paused"]
    click(player, pixel(player, 0), LEFT)
    click(player, pixel(player, 2), LEFT, shift=True)
    assert player["selected"] == [0, 2]
    player.click(player["formations"][1]["name"])
    assert player["selected"] == [1]
    (left, top), (right, bottom) = pixel(player, 2), pixel(player, 3)
    point(player, (left - 10, top - 40), "mousedown", LEFT)
    point(player, (right + 10, bottom + 20), "mouseup", LEFT)
    assert player["selected"] == [2, 3]

    click(player, pixel(player, 3), LEFT)
    point(player, pixel(player, 9))
    assert "You would strike their FRONT ×1" in player.ask("hud")["labels"]
    click(player, pixel(player, 9), RIGHT)
    assert orders(player, 3) == [{"attack": 9}]
    click(player, (600, 330), RIGHT)
    click(player, (700, 330), RIGHT, shift=True)
    first, second = orders(player, 3)
    assert first["x"] < second["x"] and first["y"] == pytest.approx(second["y"], abs=1)
    point(player, (600, 330), "mousedown", RIGHT)
    point(player, (500, 330))
    checkpoint(player, "drag")
    point(player, (500, 330), "mouseup", RIGHT)
    (order,) = orders(player, 3)
    assert (order["x"], order["heading"]) == pytest.approx((first["x"], 270), abs=3)

    x, y, *_ = player.panels()["formation card"]["rect"]
    for button in (RIGHT, LEFT):
        click(player, (x + 20, y + 20), button)
    assert (orders(player, 3), player["selected"]) == ([order], [3])
    player.keys("h")
    assert not orders(player, 3)


def test_every_key(reef):
    player = reef()
    player.keys("ctrl+3")
    player.keys("Tab")
    assert player["selected"] == [*range(6)]
    player.keys("3")
    assert player["selected"] == [4, 5]
    for key, speed in (("minus", 0.5), ("minus", 0.5), ("plus", 1), ("equal", 2), ("KP_Add", 4)):
        player.keys(key)
        assert player["speed"] == speed
    player.keys("c", "question")
    assert "help" in player.panels() and "formation card" not in player.panels()
    checkpoint(player, "help")
    player.keys("Escape")
    assert not {"help", "menu"} & player.panels().keys()
    player.keys("f")
    player.until(lambda: player["camera"]["distance"] < 50)
    player.keys("f")
    assert player["camera"]["distance"] > 100

    for key, axis, way in (("w", "y", 1), ("s", "y", -1), ("a", "x", -1), ("d", "x", 1)):
        start = player["camera"][axis]
        hold(
            player,
            key,
            lambda axis=axis, way=way, start=start: (player["camera"][axis] - start) * way > 3,
        )
    hold(player, "e", lambda: 20 < player["camera"]["heading"] < 180)
    hold(player, "q", lambda: player["camera"]["heading"] > 180)
    far = player["camera"]["distance"]
    point(player, (512, 330), "click", 4)
    player.until(lambda: player["camera"]["distance"] < far * 0.9)
    assert not player["started"]  # none of that was an order


def test_the_edge_and_the_minimap_pan_and_losing_focus_stops_it(reef, play):
    player = reef()
    x, y, *_ = next(b["rect"] for b in player.panels()["minimap"]["buttons"])
    click(player, (x + 30, y + 20), LEFT)
    assert player["camera"]["x"] < -50 and player["camera"]["y"] > 30
    point(player, (1023, 500))
    player.until(lambda: player["camera"]["x"] == 80)
    point(player, (0, 500), "keydown", "s")
    other = play("--window", "100x100", "--demo")
    player.until(lambda: "menu" in player.panels())
    other.xdotool("keyup", "s")
    player.activate()
    player.keys("Escape")
    camera = player["camera"]
    player.settle()
    assert player["camera"] == camera and "menu" not in player.panels()


def test_presets_take_one_click_and_the_roster_spawns_what_it_says(reef):
    player = reef()
    player.click("New battle")
    assert "Urchins" not in player.words("menu")
    player.click("Horde")
    assert sum(f["bodies"] for f in player["formations"] if f["type"] == "Drowned") == 168
    player.click("New battle", "Roster", "Abyssal Tide", "Remove 1", "Start battle")
    assert "Abyssal Tide has no formations" in player.words("menu")
    player.click("Nautili", "Rarity 1", "Rarity 1", "More 1", "Size 1")
    player.keys("1", "7", "Return")
    assert "Abyssal Tide: 34 bodies, 2 formations" in player.words("menu")
    checkpoint(player, "roster")
    player.click("Start battle")
    tide = [
        (f["type"], f["rarity"], f["bodies"], len(f["traits"]))
        for f in player["formations"]
        if f["side"] == "tide"
    ]
    assert tide == [("Nautili", "Rare", 17, 2)] * 2


def test_a_battle_is_saved_resumed_reported_replayed_and_fought_again(reef, tmp_path, home):
    (muster := tmp_path / "small.toml").write_text(SMALL)
    player = reef("--muster", muster)
    fresh = player["formations"]
    player.keys("space")
    player.until(lambda: player["seconds"] > 1)
    player.process.send_signal(signal.SIGTERM)
    assert player.process.wait(30) == 0

    player = reef()
    assert "You left a Custom battle" in player.words("menu") and player["seconds"] > 1
    player.click("Resume", "Faster", "Faster", "Play")
    player.until(lambda: "report" in player.panels())
    checkpoint(player, "report")
    assert "VICTORY" in player.words("report")
    player.click("Replay")
    player.until(lambda: player["replay"]["seconds"] > 0.3)
    assert not list(home.rglob("*.npz"))
    hold(player, "e", lambda: player["camera"]["heading"] > 10)
    player.click("Leave replay", "Fight again")
    assert (player["formations"], player["seconds"], player["outcome"]) == (fresh, 0, None)


def test_fingers_and_a_gamepad_can_command_too(reef):
    player = reef()
    for place in (pixel(player, 0), pixel(player, 8)):
        player.finger("DOWN", 0, *place)
        player.finger("UP", 0, *place)
    assert orders(player, 0) == [{"attack": 8}]
    far = player["camera"]["distance"]
    for step in (
        ("DOWN", 1, 480, 330),
        ("DOWN", 2, 540, 330),
        ("MOTION", 2, 640, 330),
        ("UP", 2, 640, 330),
        ("UP", 1, 480, 330),
    ):
        player.finger(*step)
    player.until(lambda: player["camera"]["distance"] < far * 0.6)
    assert orders(player, 0) == [{"attack": 8}]
    player.device("plug")
    player.press("rightshoulder", "x")
    assert player["selected"] == [1] and "x" in orders(player, 1)[0]


def test_an_expedition_is_placed_by_mouse_and_resumed_after_closing_the_window(reef):
    player = reef("--expedition", "--difficulty", "easy", "--seed", "1")
    rays, across = player["formations"][3:5]
    player.click(rays["name"])
    x, y = across["pixel"]
    click(player, (x, y + 45), RIGHT)
    placed = player["formations"][3]
    assert placed["x"] * across["x"] > 0 > rays["x"] * across["x"] and player["placing"]
    player.close_window()
    assert player.process.wait(30) == 0

    player = reef("--expedition")
    assert player["formations"][3]["x"] == placed["x"]
    player.click("Begin")
    player.until(lambda: player["seconds"] > 0)
    assert player["expedition"]["difficulty"] == "easy"
