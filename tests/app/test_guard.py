"""Stray input never destroys anything."""

import pytest

from tests.app.games import at_the_verdict, saved_battle, saved_match
from tests.helpers import skip_tutorial
from tidegrid.app.menu.page import Page, button
from tidegrid.games.aeolus.files.memory import MemoryFile
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.reef.launch import first_battle
from tidegrid.games.sail.launch import first_voyage
from tidegrid.input.controls import LEFT_MOUSE

GIVE_UP, START_ANEW = "Give it up, and start Classic", "Give it up, and start anew"
FINGER = (99, 0)


def test_enter_resumes_a_battle_though_the_mouse_rests_on_giving_it_up(sit):
    path = saved_battle()
    seat = sit(first_battle())
    seat.router.mouse_moved(*seat.middle(GIVE_UP))
    seat.wait(1)
    seat.keys("Return")
    seat.session.close()
    assert seat.session.game.battle.steps == 600 and path.exists()


def test_a_mouse_that_rested_there_at_launch_cannot_give_it_up_until_it_moves(sit):
    saved_battle()
    seat = sit(first_battle(), size=(1280, 720))
    x, y = seat.middle(GIVE_UP)
    seat.router.mouse_moved(x, y)
    seat.wait(1)
    seat.press_at(x, y)
    assert seat.session.game.battle.steps == 600 and "move the mouse" in seat.words("notice")
    seat.router.mouse_moved(x + 20, y)
    seat.press_at(x + 20, y)
    assert seat.session.game.battle.steps == 0


@pytest.mark.parametrize("pointer", [LEFT_MOUSE, FINGER])
@pytest.mark.parametrize("size", [(800, 600), (640, 480), (390, 844)])
def test_no_double_click_on_a_new_match_answers_the_question(sit, size, pointer):
    saved_match()
    seat = sit(Lobby().title(), size=size)
    x, y, width, height = seat.rect("PLAY")
    for down in (0.1, 0.5, 0.9):
        at = x + width * 0.9, y + height * down
        seat.press_at(*at, pointer)
        seat.wait(0.2)
        seat.press_at(*at, pointer)
        assert "NEW MATCH?" in seat.words("menu")
        seat.keys("Escape")
        seat.panels()


def sailing(sit):
    seat = sit(first_voyage("7", 8))
    seat.sail(1)
    seat.click("Menu", "Saved voyages")
    seat.keys("Return")
    return seat, lambda: seat.click("Start over"), "Erase and start over"


def mustering(sit):
    saved_battle()
    seat = sit(first_battle(asks=False))
    seat.click("Menu", "New battle")
    return seat, lambda: seat.keys("Return"), GIVE_UP


def at_the_title(sit):
    saved_match()
    seat = sit(Lobby().title())
    return seat, lambda: seat.click("PLAY"), START_ANEW


@pytest.fixture(params=[sailing, mustering, at_the_title])
def question(request, sit):
    """A seat, what opens a question there, and the label of its destructive answer."""
    return request.param(sit)


STRAYS = {
    "Enter": lambda seat, at: seat.keys("Return"),
    "Space": lambda seat, at: seat.keys("Space"),
    "gamepad A": lambda seat, at: seat.pad("A"),
    "Down and Enter": lambda seat, at: seat.keys("Down", "Return"),
    "stick and A": lambda seat, at: seat.pad("Left stick down", "A"),
    "a click": lambda seat, at: (seat.router.mouse_moved(*at), seat.press_at(*at)),
    "a tap": lambda seat, at: seat.press_at(*at, FINGER),
    "hammering": lambda seat, at: [(seat.press_at(*at, FINGER), seat.wait(0.3)) for _ in range(9)],
    "a held key": lambda seat, at: (seat.wait(1), seat.router.key_down("S", True), seat.pad("A")),
    "pan and pause": lambda seat, at: (seat.wait(1), seat.keys("S", "Space")),
    "Tab and Enter": lambda seat, at: (seat.wait(1), seat.keys("Tab", "Return")),
    "the wheel": lambda seat, at: (seat.wait(1), seat.router.wheel(-1), seat.keys("Return")),
    "a nudge": lambda seat, at: (seat.wait(1), seat.router.mouse_moved(*at), seat.keys("Return")),
    "raising the window": lambda seat, at: (
        *(seat.wait(1), seat.router.mouse_moved(*at)),
        *(seat.session.focus(True), seat.press_at(*at)),
    ),
}


def test_no_stray_input_answers_a_question_destructively(question):
    seat, ask, answer = question
    game, places = seat.session.game, [*seat.session.menu.places]
    for name, stray in STRAYS.items():
        seat.session.menu.places[:] = places
        seat.panels()
        ask()
        assert seat.session.game is game, "it did not ask"
        stray(seat, seat.middle(answer))
        assert seat.session.game is game, name


@pytest.mark.parametrize("way", ["keys", "gamepad", "mouse", "finger"])
def test_each_device_can_give_the_destructive_answer_on_purpose(question, way):
    seat, ask, answer = question
    game = seat.session.game
    ask()
    seat.wait(1)
    {
        "keys": lambda: seat.keys("Down", "Return"),
        "gamepad": lambda: seat.pad("D-pad down", "A"),
        "mouse": lambda: seat.click(answer),
        "finger": lambda: seat.press_at(*seat.middle(answer), FINGER),
    }[way]()
    assert seat.session.game is not game


def test_a_press_that_began_before_a_page_opened_does_not_land_on_it(sit):
    seat, lost = sit(), []
    rows = [button("One", print), button("Two", print)]
    seat.session.screens.ask(lambda: Page("Before", rows))
    at = seat.middle("Two")
    seat.router.pointer_down(FINGER, *at)
    after = [rows[0], button("Erase", lambda: lost.append(True), danger=True)]
    seat.session.screens.ask(lambda: Page("After", after))
    seat.wait(1)
    seat.router.pointer_up(FINGER, *at)
    assert not lost


def test_no_page_can_make_a_destructive_choice_its_default(sit):
    seat, chosen = sit(), []
    rows = [
        button(name, lambda name=name: chosen.append(name), danger=name == "Erase")
        for name in ("Erase", "Keep")
    ]
    seat.session.screens.ask(lambda: Page("Sure?", rows))
    seat.wait(1)
    seat.keys("Return")
    assert chosen == ["Keep"]


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_the_verdict_outlasts_hammering_and_can_then_be_defied(sit, device):
    seat = at_the_verdict(sit)
    match, confirm = seat.session.game.match, {"keys": "Return", "pad": "A"}[device]
    for _ in range(8):
        getattr(seat, device)(confirm)
        seat.wait(0.7)
    assert seat.session.game.match is match and "ending" in seat.panels()
    seat.wait(1)
    getattr(seat, device)(confirm)
    assert match.defied and "ending" not in seat.panels()


@pytest.mark.parametrize(("moves", "screen"), [(1, "match"), (2, "title")])
def test_keys_and_pad_reach_the_verdicts_other_choices(sit, moves, screen):
    seat = at_the_verdict(sit)
    match = seat.session.game.view.match
    seat.wait(1)
    seat.keys("Right")
    seat.pad(*["D-pad right"] * (moves - 1), "A")
    assert (
        seat.session.game.state()["screen"] == screen and seat.session.game.view.match is not match
    )


def test_a_click_meant_for_the_map_does_not_play_again(sit):
    seat = at_the_verdict(sit)
    match, at = seat.session.game.match, seat.middle("PLAY AGAIN")
    seat.router.mouse_moved(*at)
    seat.press_at(*at)
    assert seat.session.game.match is match


def test_quitting_at_the_verdict_keeps_the_choice_and_counts_the_match_once(sit):
    seat = at_the_verdict(sit)
    seat.wait(4)
    words, remembered = seat.words("ending"), MemoryFile().read()
    seat.session.close()
    seat = sit(Lobby().title())
    assert "at the verdict" in seat.words("title")
    seat.click("RESUME")
    seat.wait(4)
    assert seat.words("ending") == words
    seat.click("DEFY ZEUS")
    assert seat.session.game.match.defied and MemoryFile().read() == remembered


def test_keys_reach_every_button_of_the_title(sit):
    skip_tutorial()
    seat = sit(Lobby().title())
    seat.panels()
    seat.keys("Right", "Right", "Return")
    assert seat.session.game.state()["screen"] == "watch"


def test_a_double_click_does_not_skip_the_tutorial_for_good(sit):
    seat = sit(Lobby().title())
    seat.click("PLAY")
    seat.press_at(*seat.middle("SKIP TUTORIAL"))
    assert "lesson" in seat.panels() and not MemoryFile().read().taught


def test_a_dialog_obeys_the_players_own_key_for_confirming(sit, tmp_path):
    (tmp_path / "settings.toml").write_text('[aeolus.keys]\nconfirm = "F"')
    seat = sit(Lobby().title())
    seat.panels()
    seat.keys("F")
    assert seat.session.game.state()["screen"] == "match"


@pytest.mark.parametrize(
    ("page", "device", "accept"), [("Keyboard", "keys", "Return"), ("Gamepad", "pad", "A")]
)
def test_a_double_press_does_not_rebind_an_action(sit, page, device, accept):
    seat = sit()
    before = seat.session.store.now.bindings
    seat.click("Menu", "Settings", page)
    for _ in range(2):
        getattr(seat, device)(accept)
        seat.wait(0.2)
    assert seat.session.store.now.bindings == before
    seat.wait(1)
    getattr(seat, device)(accept)
    assert seat.session.store.now.bindings != before
