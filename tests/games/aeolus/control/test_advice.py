"""What the interface suggests, warns of and offers."""

import pytest

from tests.games.aeolus.pond import Pond, at
from tests.helpers import skip_tutorial
from tidegrid.games.aeolus.control import stakes
from tidegrid.games.aeolus.control.ghosts.tower import NEARBY, SETTLE_SECONDS
from tidegrid.games.aeolus.control.teaching.lessons import LESSONS, Pupil
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.aeolus.sim.commands import Build, Cast, Salvage
from tidegrid.games.aeolus.sim.map.tilemap import SUPPLY_ISLANDS
from tidegrid.games.aeolus.sim.state import Outcome
from tidegrid.games.aeolus.sim.systems.economy import circuit_wind
from tidegrid.games.aeolus.sim.systems.temper import RUNGS
from tidegrid.games.aeolus.sim.trials.catalog import TRIALS

PHONE = 390, 844


@pytest.fixture
def pond():
    return Pond(wind=-0.9j, opening_supply=5000)


def test_a_battery_taken_by_key_goes_where_it_has_a_target_and_stays_near(table, pond):
    pond.road((8, 41), (10, 41), (10, 24), (20, 24), (20, 9))
    table, apart = table(pond, look_at=(21, 11)), pond.match.tilemap.apart
    table.hover((20, 16))
    table.keys("5")
    planner, first = table.game.planner, table.game.planner.ghost.tile
    assert apart(first, at(24, 5)) <= pond.match.rules.specs["battery"].range
    for _ in range(30):
        if planner.ghost:
            assert apart(planner.ghost.tile, first) <= NEARBY
            words = table.words("ghost")
            table.keys("B")
            table.seat.session.advance(SETTLE_SECONDS + 0.01)
    assert not planner.ghost and "Nothing of his is in range" in words and "ANYWAY" in words


def test_confirm_spends_nothing_off_the_screen(table, pond):
    table, before = table(pond), pond.us.supply
    table.tap((6, 41))
    table.click("Vane")
    table.game.view.state.orbit.look_at(pond.match.tilemap.points[at(24, 5)] * 8)
    table.keys("Return")
    assert pond.us.supply == before and "out of view" in table.words("ghost")
    table.keys("Return")
    assert at(6, 41) in pond.us.structures


def test_a_site_in_a_cut_is_judged_by_what_it_would_hold_up(table, pond):
    pond.road((8, 41), (11, 41), (11, 33))
    pond.build("mast", (11, 32))
    pond.build("mast", (11, 38))
    pond.do(Salvage(gap := at(11, 38)))
    table = table(pond, look_at=(11, 38))
    table.game.planner.open(gap, 600 + 400j)
    table.keys("4")
    assert gap in pond.network.end_sockets and table.game.planner.ghost.tile == gap
    assert "BUILD ANYWAY" in table.words("ghost") and "1 tower" in table.words("ghost")
    foretold = stakes.fall(pond.match, gap)
    pond.do(Build("vane", gap))
    assert stakes.fall(pond.match, gap) == foretold


def test_on_a_phone_the_bar_leaves_the_tower_in_view(table, pond):
    table = table(pond, PHONE, look_at=(6, 36))
    table.game.planner.open(at(6, 41), 200 + 600j)
    table.keys("5")
    for _ in range(20):
        table.seat.session.advance(0.1)
    assert table.pixel((6, 41)).imag < table.panels()["ghost"]["rect"][1] - 20


def test_on_a_phone_the_opening_view_holds_both_quarries(sit):
    skip_tutorial()
    seat = sit(Lobby("aeolia", 3).new_match(), size=PHONE)
    seat.panels()
    state, tilemap = seat.session.game.view.state, seat.session.game.match.tilemap
    for island in SUPPLY_ISLANDS:
        assert 15 < state.pixel_of(PHONE, tilemap.points[tilemap.islands[island].quarry]).real < 375


def test_a_refusal_names_the_power_and_yields_to_time_and_to_a_cut(table, pond):
    pond.road((8, 41), (11, 41), (11, 36))
    mast = pond.build("mast", (11, 40))
    pond.do(Cast("wall", at(6, 41)))
    table = table(pond)
    table.keys("8")
    assert "Wind Wall recharges" in table.words("ticker")
    pond.run(5)
    table.game.planner.refresh()
    assert "recharges" not in table.words("ticker")
    table.keys("8", "Space")
    mast.health = 0
    table.seat.wait(0.3)
    assert table.words("ticker").startswith("Your road is cut!")


@pytest.mark.parametrize("size", [PHONE, (844, 390), (1280, 720)])
def test_zeus_shows_a_narrow_lead_and_his_terms(table, pond, size):
    pond.us.supply = pond.him.supply + round(0.2 / pond.match.rules.score_wealth)
    table = table(pond, size)
    assert ">" in table.words("goal")
    table.click("Score")
    assert "Islands" in table.words("standing") and "goal" in table.panels()
    table.keys("Escape")
    assert not {"standing", "menu"} & table.panels().keys()


def test_a_trial_shows_its_medals_and_its_ending_focuses_the_lit_button(sit):
    seat = sit(Lobby().new_trial(next(iter(TRIALS.values()))))
    seat.click("Medals")
    assert "judged when you win" in seat.words("standing")
    seat.session.game.match.outcome = Outcome(0, "verdict")
    seat.wait(1)
    seat.panels()
    assert seat.session.dialog.action == "next trial"


def test_a_loops_label_gives_the_circuit_that_is_then_flown(table):
    pond = Pond(wind=lambda at: 0.9j * (at.real > 5) - 0.9j * (at.real <= 5))
    pond.road((4, 39), (4, 35))
    table = table(pond, look_at=(5, 37))
    table.stroke((6, 39), (6, 37), (6, 35), (6, 34), release=False)
    circuit = table.game.planner.stroke.forecast().circuit
    assert circuit.out > 1 and circuit.home > 1
    table.game.planner.press("confirm")
    table.keys("Space")
    table.seat.wait(6)
    assert circuit_wind(pond.match, pond.us, 2) == pytest.approx(circuit.whole)


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_an_ending_offers_a_new_map_and_after_a_win_more_anger(sit, size):
    skip_tutorial()
    lobby = Lobby("aeolia", 3)
    lobby.setup.opening = 0
    seat = sit(lobby.new_match(), size=size)

    def fell(role):
        match = seat.session.game.match
        match.sides[role].structures[match.tilemap.centres[role]].health = 0
        seat.wait(6)

    fell(1)
    seat.click("ANGRIER")
    assert seat.session.game.match.tide.temper.name == RUNGS[1]
    fell(0)
    assert "ANGRIER" not in [each["label"] for each in seat.panels()["ending"]["buttons"]]
    seat.click("NEW MAP")
    assert seat.session.game.match.tilemap.seed != "aeolia"


def test_the_tutorial_owns_up_to_a_spare_hauler_and_tells_of_the_vane(table):
    pond = Pond(mining=0.1)
    pond.road((4, 39), (4, 35))
    pupil = Pupil(pond.match, table(pond).game.planner.works)
    assert "only once you mine more" in LESSONS[1].task(pupil).text
    assert "Vane" in LESSONS[-1].task(pupil).text
