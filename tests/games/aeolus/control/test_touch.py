"""A siege by touch on a phone: what is spent, what is advised, and what stays in view."""

import re

import pytest

from tests.games.aeolus.pond import at
from tidegrid.games.aeolus.control.framing import outline
from tidegrid.games.aeolus.control.hazards import unseen_marks
from tidegrid.games.aeolus.sim.state import Outcome, Sighting
from tidegrid.games.aeolus.sim.systems.temper import RUNGS
from tidegrid.ui.display import Rect
from tidegrid.ui.style import DANGER

PHONE = 390, 844
TEMPLE, SPUR = (24, 5), (21, 10)


@pytest.fixture
def phone(table):
    def start(pond, look_at):
        seated = table(pond, PHONE, look_at)
        seated.seat.session.controls.touch = True
        return seated

    return start


@pytest.fixture
def siege(phone, pond):
    pond.road((8, 41), (10, 41), (10, 24), (20, 24), (20, 10), (22, 10))
    pond.us.seen_structures[at(*TEMPLE)] = Sighting("great temple", 0, 1000, True)
    pond.match.rebuild()
    return phone(pond, (23, 9))


def covering(table):
    temple = outline(table.game.view.state, PHONE, at(*TEMPLE))
    return {name for name, each in table.panels().items() if Rect(*each["rect"]).overlaps(temple)}


def test_a_finger_pays_only_by_confirm_and_a_double_tap_pays_once(phone, pond):
    table, purse = phone(pond, (5, 42)), pond.us.supply
    table.tap((6, 41))
    table.click("Vane")
    table.tap((3, 41))
    table.tap((3, 41))
    assert pond.us.supply == purse
    table.click("CONFIRM", "CONFIRM")
    assert pond.us.supply == purse - pond.match.rules.specs["vane"].price
    assert at(3, 41) in pond.us.structures and "BUILD ANOTHER" in table.words("ghost")
    table.click("Wall", "Wall")
    assert "wall" not in pond.us.powers


def test_a_double_click_buys_one_tower(table, pond):
    table, count = table(pond, look_at=(5, 42)), len(pond.us.structures)
    table.keys("4")
    for place in ((6, 41), (3, 41)):
        table.hover(place)
        table.tap(place)
    assert len(pond.us.structures) == count + 1


def test_a_gun_taken_on_a_spur_starts_on_a_safe_site(siege):
    siege.tap(SPUR)
    assert siege.game.planner.spot == at(*SPUR)
    siege.click("Battery")
    assert "CONFIRM" in siege.words("ghost") and "Great Temple is in range" in siege.words("ghost")
    siege.tap(SPUR)
    assert "BUILD ANYWAY" in siege.words("ghost")


def test_no_panel_covers_his_temple(siege, pond):
    state = siege.game.view.state
    state.ticker.say("Your tower is under fire! " * 2, DANGER, 99, stake=50)
    siege.tap(SPUR)
    assert "orders" in siege.panels() and not covering(siege)
    siege.click("Close")
    powers = siege.panels()["powers"]["rect"]
    state.orbit.look_at(pond.match.tilemap.points[at(23, 12)] * 8)
    assert siege.panels()["ticker"]["rect"][1] > 400 and not covering(siege)
    assert siege.panels()["powers"]["rect"] == powers
    siege.tap(SPUR)
    siege.click("Battery")
    siege.seat.wait(1.5)
    assert siege.panels()["ticker"]["rect"][1] < 200 and not covering(siege)


def test_no_question_mark_is_put_on_his_temple_once_it_is_known(siege, pond):
    knowledge = siege.game.view.state.knowledge
    x, _, z = unseen_marks(pond.match, knowledge)["centre"].T
    gaps = abs((x + 1j * z) / 8 - pond.match.tilemap.points[at(*TEMPLE)])
    assert 1 in knowledge.unseen_land and gaps.min() > 4


@pytest.mark.parametrize("panel", ["orders", "ticker"])
def test_a_price_that_was_refused_keeps_up_with_the_purse_and_then_goes(phone, pond, panel):
    pond.us.favor = 1
    table, button = phone(pond, (5, 42)), "Tailwind" if panel == "orders" else "Cast Tailwind"
    if panel == "orders":
        table.tap((6, 41))
    table.click(button)
    for favor, is_shown in ((2, True), (100, False)):
        pond.us.favor = favor
        table.game.planner.refresh()
        assert (f"you have {favor}." in table.words(panel)) == is_shown
    assert "costs" not in table.words(panel)
    pond.us.favor = 1
    table.game.planner.refresh()
    table.click(button)
    table.seat.wait(4.2)
    assert "costs" not in table.words(panel)


def test_the_touch_controls_name_no_key_or_click_though_a_mouse_hovers(phone, pond):
    table = phone(pond, (5, 42))
    for place, button in (((6, 41), "Battery"), ((4, 39), "Piece 1")):
        table.hover(place)
        table.tap(place)
        table.click(button)
        shown = " ".join(map(table.words, table.panels()))
        assert not re.search(r"[Cc]lick|Esc|Space|Enter|\(\w\)", shown)
        table.click("Cancel")


def test_the_ending_names_the_next_temper_and_the_rematchs(phone, pond):
    table = phone(pond, (5, 42))
    pond.match.outcome, table.game.next_temper = Outcome(0, "verdict"), RUNGS[1]
    words = table.words("ending")
    assert "he starts STERN" in words and "FACE HIM ANGRY" in words
