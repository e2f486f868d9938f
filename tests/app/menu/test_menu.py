import itertools
import random

import pytest

from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.reef.launch import first_battle
from tidegrid.games.sail.launch import first_voyage
from tidegrid.input.controls import LEFT_MOUSE
from tidegrid.input.names import bindable
from tidegrid.ui import Display
from tidegrid.ui.display import Insets, Rect

DISPLAYS = [
    Display((360, 640)),
    Display((640, 360)),
    Display((640, 360), insets=Insets(40, 30, 20, 60)),
    Display((1280, 720), interface_scale=2),
    Display((1170, 2532), 3, Insets(47, 0, 34, 0)),
    Display((3840, 2160), interface_scale=0.75),
]
PAGES = [
    (),
    ("New voyage",),
    ("New voyage", "Seed"),
    ("Saved voyages",),
    *(("Settings", page) for page in ("Graphics", "Interface", "Sound", "Keyboard", "Gamepad")),
    ("Settings", "Keyboard", "Sail ahead 1"),
    ("Settings", "Hour and weather"),
]


def assert_tidy(seat):
    safe = seat.session.hud.display.safe_area()
    panels = seat.panels().values()
    rects = [Rect(*panel["rect"]) for panel in panels]
    assert not any(one.overlaps(other) for one, other in itertools.combinations(rects, 2))
    for panel, rect in zip(panels, rects, strict=True):
        for outer, inner in ((safe, rect), *((rect, Rect(*b["rect"])) for b in panel["buttons"])):
            assert outer.contains(inner.x, inner.y)
            assert outer.contains(inner.x + inner.width - 1, inner.y + inner.height - 1)


@pytest.mark.parametrize("display", DISPLAYS, ids=lambda display: str(display.size))
def test_every_page_fits_with_nothing_cut_short(sit, display):
    seat = sit(first_voyage("7", 8, demo=False))
    seat.session.resize(display)
    assert_tidy(seat)
    for path in PAGES:
        seat.click("Menu", *path)
        for _ in range(8):
            assert_tidy(seat)
            seat.router.wheel(-1)
        seat.session.notices.problem("test", f"Cannot write {'/a-long-folder' * 12}. Mend it.")
        assert_tidy(seat)
        assert "Cannot write" in seat.words("menu") + seat.words("notice")
        seat.session.notices.clear("test")
        seat.session.menu.close()
    seat.click("Menu", "Photo mode")
    assert_tidy(seat)
    seat.pad("LB")
    assert_tidy(seat)


def test_the_game_stands_still_under_the_menu(sit):
    seat = sit()
    seat.sail(1)
    seat.keys("Escape")
    paused = seat.session.game.state()
    seat.sail(1)
    assert seat.session.game.state() == paused
    seat.keys("Escape")
    seat.sail(1)
    assert seat.session.game.state()["z"] < paused["z"]


def test_the_hint_follows_the_bindings_and_the_device(sit):
    seat = sit(size=(1280, 720))
    seat.click("Menu", "Settings", "Keyboard", "Boost 1")
    seat.keys("Space")
    seat.click("Sail ahead 1")
    seat.keys("I")
    assert seat.words("hint").startswith("IASD / Arrow keys to sail • Space to boost")
    seat.router.pad_input(0, "Start", 1)
    assert seat.words("hint").startswith("RT to sail • Left stick to steer • A to boost")


def test_rows_that_do_not_fit_are_reached_by_key_and_by_pointer(sit):
    seat = sit()
    seat.click("Menu", "Settings", "Keyboard")
    assert "Restore defaults" not in seat.words("menu")
    seat.keys("Up")
    assert "Restore defaults" in seat.words("menu")
    seat.click("Previous page")
    assert "Sail ahead" in seat.words("menu")


def test_a_held_stick_repeats_and_a_volume_stops_at_its_end(sit):
    seat = sit()
    seat.click("Menu", "Settings", "Sound")
    seat.router.pad_input(0, "Left stick left", 0.9)
    assert seat.session.store.now.volume == 0.7
    for _ in range(30):
        seat.router.repeat(0.1)
    assert seat.session.store.now.volume == 0


@pytest.mark.parametrize("seed", range(3))
def test_random_input_never_breaks_it(sit, seed):
    seat, dice = sit(first_voyage("7", 8, demo=False)), random.Random(seed)
    router = seat.router
    keys = [
        "Escape",
        *["Up", "Down", "Left", "Right", "Return"] * 2,
        "Backspace",
        "Delete",
        "K",
        "",
    ]
    for _ in range(500):
        place = dice.uniform(100, 540), dice.uniform(0, 360)
        dice.choice(
            [
                lambda: seat.keys(dice.choice(keys)),
                lambda: router.pad_input(
                    0, dice.choice([*bindable("gamepad"), "Start"]), dice.randrange(2)
                ),
                lambda at=place: (
                    router.pointer_down(LEFT_MOUSE, *at),
                    router.pointer_up(LEFT_MOUSE, *at),
                ),
                lambda at=place: router.pointer_moved(LEFT_MOUSE, *at),
                lambda: router.wheel(dice.uniform(-2, 2)),
                lambda: router.typed(chr(dice.randrange(1, 0x3000))),
                lambda: seat.session.menu.places and router.repeat(0.3),
            ]
        )()
        seat.session.advance(0.01)
        assert_tidy(seat)
    seat.session.store.reload()
    assert not seat.session.store.problems


@pytest.mark.parametrize("size", [(640, 360), (360, 640), (1280, 720)])
@pytest.mark.parametrize("game", ["sail", "reef", "aeolus"])
def test_a_very_long_seed_pushes_no_button_off_the_screen(sit, game, size):
    def assert_all_on_screen(*labels):
        buttons = [button for panel in seat.panels().values() for button in panel["buttons"]]
        assert set(labels) <= {button["label"] for button in buttons}
        for x, y, width, height in (button["rect"] for button in buttons):
            assert 0 <= x <= size[0] - width and 0 <= y <= size[1] - height

    seed = "Wide " * 2000
    plays = {
        "sail": lambda: first_voyage(seed, 8),
        "reef": lambda: first_battle(seed=seed),
        "aeolus": lambda: Lobby(seed).title(),
    }
    seat = sit(plays[game](), size=size)
    if game == "aeolus":
        seat.click("PLAY", "Menu", "Title screen", "PLAY")
        assert_all_on_screen("Keep it", "Give it up, and start anew")
        seat.click("Keep it", "RESUME")
    seat.keys("Escape")
    assert_all_on_screen("Resume", "Settings")
