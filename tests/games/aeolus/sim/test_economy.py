import numpy as np
import pytest

from tests.games.aeolus.pond import FRAME, Pond, at
from tidegrid.games.aeolus.sim.commands import BuyHauler, Cast, Refit, SendPriest, give
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.state import Sighting
from tidegrid.games.aeolus.sim.systems.verdict import terms


def mining(wind=0.6 + 0j, **rules):
    pond = Pond(wind, **rules)
    pond.road((5, 39), (5, 35))
    return pond


def test_ore_becomes_supply_only_at_the_great_temple():
    pond = mining()
    hauler = pond.vessel("hauler")
    pond.until(lambda: hauler.cargo == 12)
    supply, deliveries = pond.us.supply, pond.us.deliveries
    pond.until(lambda: pond.us.supply != supply)
    assert hauler.at == FRAME.points[at(5, 42)]
    assert (pond.us.supply, pond.us.deliveries) == (supply + 12, deliveries + 1)
    assert pond.match.ore[2] + pond.us.stock[2] + pond.us.supply == 2000


def test_a_stockpile_fills_to_sixty_and_a_claim_shuts_out_the_rival():
    pond = Pond()
    pond.us.vessels.clear()
    pond.him.vessels.remove(pond.vessel("hauler", pond.him))
    pond.road((24, 8), (24, 12), side=pond.him)
    pond.road((8, 41), (11, 41), (11, 14), (22, 14))
    pond.run(3)
    assert pond.us.stock[4] >= 3
    pond.claim(4, pond.him)
    pond.him.vessels.clear()
    pond.him.stock[4] = 55
    left = pond.match.ore[4]
    pond.run(20)
    assert pond.him.stock[4] == 60 and pond.match.ore[4] == left - 5


def test_moorings_cap_the_fleet_and_a_refit_doubles_the_hold():
    pond = mining()
    pond.do(BuyHauler())
    pond.do(BuyHauler())
    assert "Build another Yard" in give(pond.match, pond.us, BuyHauler())
    pond.build("yard", (6, 42))
    pond.do(BuyHauler())
    pond.do(Refit())
    pond.us.stock[2] = 60
    pond.run(20)
    assert max(event.amount for event in pond.happened("delivery")) == 24


@pytest.mark.parametrize(("kind", "seconds"), [("hauler", 30), ("priest", 25)])
def test_a_lost_fleet_or_priest_is_replaced(kind, seconds):
    pond = Pond()
    pond.vessel(kind).health = 0
    assert pond.until(lambda: pond.happened("born")) == pytest.approx(seconds, abs=0.5)
    assert pond.vessel(kind).tile == at(5, 42)


def test_a_loop_carries_traffic_one_way_round():
    pond = Pond(wind=lambda places: np.where(places.real < 5, -0.9j, 0.9j))
    pond.road((4, 39), (4, 35))
    pond.road((6, 39), (6, 35))
    pond.do(BuyHauler())
    pond.run(20)
    passed = set()
    for _ in range(600):
        pond.run(0.2)
        passed |= {(v.tile, v.task) for v in pond.us.vessels if v.tile in (at(4, 37), at(6, 37))}
    assert passed == {(at(4, 37), "outbound"), (at(6, 37), "homebound")}


@pytest.mark.parametrize("refitted", [False, True])
def test_only_a_loop_that_runs_with_the_wind_earns_favor(refitted):
    def earned(*columns):
        pond = Pond(wind=lambda places: np.where(places.real < 5, -0.9j, 0.9j))
        pond.us.hydrogen = refitted
        for column in columns:
            pond.road((column, 39), (column, 35))
        pond.run(120)
        loads = sum(event.amount for event in pond.happened("delivery"))
        return sum(event.amount for event in pond.happened("bounty")) / loads

    assert earned(4) == earned(6) == 0
    assert earned(4, 6) == pytest.approx(0.35 * 0.9, rel=0.25)


def test_a_temple_makes_its_quarry_half_as_rich_again():
    pond = mining()
    pond.us.vessels.remove(pond.vessel("hauler"))
    pond.claim(2)
    before = pond.us.stock[2]
    pond.run(10)
    assert pond.us.stock[2] == before + 15


def test_a_dead_headwind_delays_a_hauler_but_never_stops_it():
    pond = mining(wind=1j)
    hauler = pond.vessel("hauler")
    pond.until(lambda: hauler.task == "waiting")
    assert pond.until(lambda: hauler.tacking) <= 15
    pond.until(lambda: hauler.tile == at(5, 37))
    before = hauler.at
    pond.run(0.2)
    assert abs(hauler.at - before) == pytest.approx(2 * 0.91 * 0.6 * 0.2)
    pond.run(200)
    assert pond.us.deliveries >= 6 and pond.happened("waiting") and pond.happened("tacking")

    pond.do(Refit())
    pond.events.clear()
    pond.run(60)
    assert pond.happened("delivery") and not pond.happened("waiting") + pond.happened("tacking")


@pytest.mark.parametrize(
    ("role", "wind", "tailwind", "speed"),
    [(0, -1j, False, 2.7), (0, 0.6j, False, 1.82), (1, -0.6j, False, 1.96), (0, 0.6, True, 3)],
)
def test_speed_follows_the_wind_down_to_each_sides_floor(role, wind, tailwind, speed):
    pond = Pond(wind)
    side = pond.match.sides[role]
    pond.road(*(((24, 8), (24, 12)) if role else ((5, 39), (5, 35))), side=side)
    priest = pond.vessel("priest", side)
    pond.do(SendPriest(4 if role else 2), side)
    if tailwind:
        pond.do(Cast("tailwind"))
    pond.until(lambda: priest.tile in (at(5, 37), at(24, 10)))
    before = priest.at
    pond.run(0.2)
    assert abs(priest.at - before) == pytest.approx(speed * 0.2)
    assert RULES.power_prices["tailwind"] < 5


def test_ten_seconds_of_presence_raise_a_temple_and_leaving_refunds_it():
    pond = mining()
    pond.us.vessels.remove(pond.vessel("hauler"))
    priest = pond.vessel("priest")
    pond.do(SendPriest(2))
    pond.until(lambda: priest.task == "consecrating")
    assert pond.us.supply == 980
    pond.run(9)
    pond.do(SendPriest(0))
    assert pond.us.supply == 1000 and at(5, 33) not in pond.us.structures
    pond.do(SendPriest(2))
    pond.until(lambda: priest.task == "consecrating")
    assert pond.until(lambda: 2 in pond.network.claimed) == 10
    favor = pond.us.favor
    pond.run(10)
    assert pond.us.favor == pytest.approx(favor + 10 * (0.1 + 0.03))


def test_rival_priests_stall_each_other():
    pond = Pond()
    pond.road((24, 8), (24, 12), side=pond.him)
    pond.road((8, 41), (11, 41), (11, 14), (22, 14))
    pond.do(SendPriest(4))
    pond.until(lambda: pond.vessel("priest").task == "consecrating")
    pond.do(SendPriest(4), pond.him)
    pond.run(30)
    assert not any(4 in network.claimed for network in pond.match.networks)
    pond.do(SendPriest(1), pond.him)
    assert pond.until(lambda: 4 in pond.network.claimed) < 10


def test_only_road_that_leads_to_an_island_scores():
    pond = Pond()
    pond.road((8, 42), (12, 42))
    pond.road((8, 40), (11, 40), (11, 25))
    assert [term.amount for term in terms(pond.match, pond.us) if term.name == "Road"] == [5]


def test_haulers_keep_away_from_a_quarry_under_a_gun_that_they_know_of():
    pond = Pond()
    pond.road((8, 42), (12, 42))
    pond.us.seen_structures[at(19, 42)] = Sighting("battery", 0, 130, True)
    pond.run(25)
    assert not pond.us.deliveries
    pond.us.seen_structures.clear()
    assert pond.until(lambda: pond.us.deliveries) < 20
