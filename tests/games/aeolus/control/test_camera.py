"""The camera's gestures, and input at random."""

import random

import pytest

from tests.games.aeolus.pond import Pond
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match


@pytest.mark.parametrize(
    ("fingers", "changed"),
    [
        ({"left_mouse": (600 + 300j, 500 + 400j)}, {"x", "y"}),
        ({"one": (600 + 300j, 500 + 400j)}, {"x", "y"}),
        ({"right_mouse": (600 + 300j, 700 + 300j)}, {"heading"}),
        ({"right_mouse": (600 + 300j, 600 + 400j)}, {"tilt"}),
        ({"one": (590 + 360j, 540 + 360j), "two": (690 + 360j, 740 + 360j)}, {"distance"}),
        ({"one": (540 + 360j, 542 + 340j), "two": (740 + 360j, 738 + 380j)}, {"heading"}),
        (
            {name: (x + 300j, x + 400j) for name, x in (("a", 500), ("b", 600), ("c", 700))},
            {"tilt"},
        ),
    ],
)
def test_each_camera_gesture_does_one_thing_and_opens_no_menu(table, pond, fingers, changed):
    table = table(pond, look_at=(16, 26))
    before = table.game.state()["camera"]
    table.drag(**fingers)
    after = table.game.state()["camera"]
    assert {
        key for key in before.keys() - {"pixel"} if abs(after[key] - before[key]) > 0.6
    } == changed
    assert "orders" not in table.panels()


def test_a_warning_eases_the_view_out_and_back_and_leaves_the_players_zoom(table, pond):
    pond.match.tide.next_at = 41
    table = table(pond)
    orbit, pulls = table.game.view.state.orbit, []
    distance = orbit.distance
    table.keys("Space")
    for _ in range(45):
        table.seat.session.advance(0.2)
        pulls.append(orbit.pull)
    assert max(pulls) == pytest.approx(1.08) and pulls[-1] == 1 and orbit.distance == distance
    assert "2 craft approach" in table.words("wave")


def test_the_wheel_zooms_on_what_is_under_the_pointer(table, pond):
    table = table(pond, look_at=(14, 24))
    before, distance = table.pixel((18, 22), height=0), table.game.view.state.orbit.distance
    table.router.mouse_moved(before.real, before.imag)
    table.router.wheel(4)
    for _ in range(10):
        table.seat.session.advance(0.1)
    assert table.game.view.state.orbit.distance < 0.7 * distance
    assert abs(table.pixel((18, 22), height=0) - before) < 2


@pytest.mark.parametrize("size", [(390, 844), (1280, 720)])
def test_random_input_in_a_fight_breaks_nothing(table, size):
    dice, pond = random.Random(size[0]), Pond(match=new_match(generate_map("3")))
    table = table(pond, size)
    table.game.runner.strategy = TRIAL
    table.game.runner.skip(90)
    table.game.runner.strategy, table.game.pace.paused, router = None, False, table.router
    keys = [*"123456789RF", "Return", "Backspace", "Left", "Right"]
    for _ in range(150):
        pond.us.supply, pond.us.favor = max(pond.us.supply, 40), max(pond.us.favor, 6)
        state, pointer = table.game.state(), dice.choice(["left mouse", "finger", "thumb"])
        marked = [each["pixel"] for each in (*state["sockets"], *state["structures"])]
        panels = [
            each for name, each in table.panels().items() if name not in ("menu button", "ending")
        ]
        buttons = [button["rect"][:2] for each in panels for button in each["buttons"]]
        x, y = dice.choice([*marked, *buttons, [dice.uniform(0, side) for side in size]])
        x, y = min(max(x + 3, 0), size[0] - 90), min(max(y + 3, 0), size[1])
        if (act := dice.random()) < 0.25:
            table.keys(dice.choice(keys))
        elif act < 0.55:
            table.seat.press_at(x, y, pointer)
        else:
            dice.choice([router.pointer_down, router.pointer_moved, router.pointer_up])(
                pointer, x, y
            )
            router.mouse_moved(x, y)
        table.seat.session.advance(0.1)
    assert pond.us.supply >= 0 and pond.us.favor >= 0
