"""The standing panels and the endings."""

import pytest

from tests.games.aeolus.pond import Pond, at
from tidegrid.games.aeolus.control.income import income
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.aeolus.sim.state import Outcome, Sighting
from tidegrid.ui.display import Rect


def test_the_ending_leaves_out_the_time_spent_in_the_tutorial(table, pond):
    pond.run(70)
    pond.match.tide.waited = pond.match.now - 5 * 65
    pond.match.outcome = Outcome(1, "temple")
    table = table(pond)
    for _ in range(20):
        table.seat.session.advance(0.25)
    assert "after 1:05" in table.words("ending")


def test_the_hud_tells_of_income_the_next_wave_the_score_and_his_temple(table, pond):
    pond.road((8, 42), (12, 42))
    pond.us.seen_structures[at(24, 5)] = Sighting("great temple", 0, 1, True)
    table, favor = table(pond), 60 * pond.match.rules.great_favor
    assert f"+{favor:.0f}/min" in table.words("purse") and "His temple 1%" in table.words("purse")
    assert "skiff" in table.words("wave") and "lead" in table.words("goal")
    estimate, before = income(pond.match).supply, pond.us.supply
    pond.run(200)
    assert pond.us.supply - before == pytest.approx(200 * estimate, rel=0.2)


@pytest.mark.parametrize("size", [(390, 844), (1280, 720)])
def test_the_arrow_to_his_temple_is_never_covered_and_leads_there(table, pond, size):
    pond.match.tide.next_at = pond.match.now + 20
    table = table(pond, size)
    for heading in range(0, 360, 20):
        table.game.view.state.orbit.heading = heading
        sign = Rect(*table.seat.session.lay_out().describe()["marks"]["His temple"])
        assert not any(sign.overlaps(Rect(*each["rect"])) for each in table.panels().values())
    table.seat.press_at(sign.x + 5, sign.y + 5)
    assert table.game.state()["camera"]["y"] == 5


def test_escape_on_the_title_pauses_nothing(sit):
    seat = sit(Lobby().title())
    seat.panels()
    seat.keys("Escape")
    assert "MENU" in seat.words("menu") and "PAUSED" not in seat.words("menu")


@pytest.mark.parametrize("size", [(390, 844), (844, 390), (360, 640), (640, 360), (1280, 720)])
def test_everything_fits_and_nothing_overlaps(table, pond, size):
    pond.road((4, 39), (4, 37))
    pond.match.tide.next_at = pond.match.now + 20
    table = table(pond, size, look_at=(4, 38))

    def check(name):
        rects = [panel["rect"] for panel in table.panels().values()]
        assert name in table.panels()
        for n, (x, y, wide, tall) in enumerate(rects):
            assert 0 <= x <= size[0] - wide and 0 <= y <= size[1] - tall
            assert not any(
                x < a + w and a < x + wide and y < b + h and b < y + tall
                for a, b, w, h in rects[:n]
            )

    check("wave")
    assert "Who ropes" in table.words("wave")
    table.tap((4, 36))
    check("orders")
    table.click("Battery")
    check("ghost")
    pond.match.outcome = Outcome(0, "verdict")
    check("ending")


@pytest.mark.parametrize(("winner", "word"), [(0, "VICTORY"), (1, "DEFEAT")])
def test_a_great_temples_fall_reaches_its_screen(table, pond, winner, word):
    table = table(pond)
    pond.match.sides[1 - winner].structures[pond.match.tilemap.centres[1 - winner]].health = 0
    table.keys("Space")
    table.seat.wait(5)
    assert word in table.words("ending") and "DEFY" not in table.words("ending")


def test_the_verdict_shows_every_term_and_can_be_defied(table):
    table = table(pond := Pond(verdict_seconds=0.2))
    table.keys("Space")
    table.seat.wait(4)
    for words in (
        "DEFEAT",
        "takes a tie",
        "100% → 100.0",
        f"2000 → {2000 * pond.match.rules.score_wealth:.1f}",
        "Vessels",
        "Road",
        "Islands",
    ):
        assert words in table.words("ending")
    table.click("DEFY ZEUS")
    table.seat.session.advance(0.25)
    assert not pond.match.outcome and "Zeus defied" in table.words("goal")


def test_a_drag_that_starts_on_the_paused_banner_reaches_the_world(table, pond):
    table = table(pond)
    x, y, width, height = table.panels()["paused"]["rect"]
    start, before = complex(x + width / 2, y + height / 2), table.game.view.state.orbit.target
    table.drag(finger=(start, start - 200j))
    assert table.game.view.state.orbit.target != before
