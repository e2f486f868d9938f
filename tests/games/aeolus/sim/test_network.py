import pytest

from tests.games.aeolus.pond import FRAME, Pond, at, line
from tidegrid.games.aeolus.files.save import digest
from tidegrid.games.aeolus.sim.commands import (
    Build,
    Discard,
    Lay,
    Reroll,
    Salvage,
    SendPriest,
    Unbind,
    give,
)
from tidegrid.games.aeolus.sim.map.pieces import CELLS, CLASSES, footprints


@pytest.fixture
def pond():
    return Pond()


def test_each_class_of_piece_has_its_prongs():
    prongs = [
        {len(footprints(shape, FRAME.stride)[0].prongs) for shape in each} for each in CLASSES
    ]
    assert prongs == [{1}, {2}, {3, 4}]
    turns = {shape: len(footprints(shape, FRAME.stride)) for shape in CELLS}
    assert (turns["four"], turns["L"], turns["T"], turns["arm"]) == (4, 8, 4, 8)


def test_the_hand_keeps_one_of_each_class_and_charges_its_prices(pond):
    for command, price, changed in ((Reroll(), 2, [0, 1, 2]), (Discard(1), 1, [1])):
        hand, favor = pond.us.hand.copy(), pond.us.favor
        pond.do(command)
        assert [n for n in range(3) if pond.us.hand[n] != hand[n]] == changed
        assert all(shape in each for shape, each in zip(pond.us.hand, CLASSES, strict=True))
        assert pond.us.favor == favor - price


def test_a_piece_offers_sockets_only_once_whole(pond):
    pond.do(pond.piece("three", *line((7, 39), (7, 37))))
    pond.run(1.6)
    assert at(7, 36) not in pond.network.sockets
    pond.run(0.2)
    assert {at(7, 36), at(6, 37), at(8, 37)} <= set(pond.network.sockets)
    assert at(8, 38) not in pond.network.sockets


def test_a_refused_order_says_why_and_costs_nothing(pond):
    pond.road((5, 39), (5, 36))
    overland = pond.piece("four", *line((5, 35), (5, 32)))
    pond.us.supply = 5
    before = digest(pond.match)
    for command, reason in (
        (overland, "overlap land"),
        (Lay(0, at(15, 20), 0), "starts on a socket"),
        (Lay(7, at(5, 35), 0), "no such piece"),
        (Build("vane", at(5, 35)), "costs 20 Supply, and you have 5"),
        (Build("yard", at(5, 35)), "needs land"),
        (Build("vane", at(6, 33)), "touches that island"),
        (Build("vane", at(5, 42)), "stands there"),
        (Build("vane", -5), "off the map"),
        (Build("temple", at(6, 42)), "priest"),
        (SendPriest(2), "no road"),
        (Salvage(at(5, 42)), "cannot be salvaged"),
        (Unbind(at(5, 38)), "far end"),
    ):
        assert reason in give(pond.match, pond.us, command)
    assert digest(pond.match) == before


def test_land_needs_influence_and_an_island_that_the_enemy_has_not_claimed(pond):
    pond.road((24, 8), (24, 12), side=pond.him)
    pond.road((8, 41), (11, 41), (11, 14), (22, 14))
    assert "influence" in give(pond.match, pond.us, Build("mast", at(25, 15)))
    pond.claim(4, pond.him)
    assert "enemy has claimed" in give(pond.match, pond.us, Build("mast", at(25, 15)))


def crossed_by_his_lane(pond):
    """Our road runs north up column 11, and his lane comes west along row 20 to cross it."""
    pond.road((8, 41), (11, 41), (11, 13))
    pond.road((21, 7), (18, 7), (18, 20), (9, 20), side=pond.him)


def test_roads_cross_without_joining_and_only_an_end_can_be_hurt(pond):
    crossed_by_his_lane(pond)
    assert pond.us.roads[at(11, 20)].links == 0b1010 and pond.him.roads[at(11, 20)].links == 0b0101
    pond.raider("trireme", (11, 20))
    pond.run(20)
    assert len(pond.us.roads) == 32 and {s.health for s in pond.us.roads.values()} == {30}

    for row in range(13, 18):
        pond.do(Unbind(at(11, row)))
    pond.run(0.4)
    assert pond.us.roads[at(11, 18)].health == pytest.approx(30 - 14 * 0.45)
    pond.until(lambda: at(11, 18) not in pond.us.roads)
    assert pond.network.ends == [at(11, 19)]


def test_a_cap_protects_an_end_and_its_death_takes_the_next_segment(pond):
    pond.road((8, 41), (11, 41), (11, 23))
    pond.road((21, 7), (18, 7), (18, 20), (9, 20), side=pond.him)
    cap = pond.build("mast", (11, 22))
    assert not pond.network.ends and not pond.network.end_sockets
    pond.raider("trireme", (11, 20))
    pond.until(lambda: cap.health < 20)
    assert pond.us.roads[at(11, 23)].health == 30
    supply = pond.him.supply
    pond.until(lambda: cap.health <= 0)
    assert pond.network.ends == [at(11, 24)] and pond.him.supply == supply + 2.5


def test_losing_a_temple_severs_what_lay_beyond_it(pond):
    pond.road((5, 39), (5, 35))
    assert at(5, 31) not in pond.network.sockets
    pond.claim(2)
    pond.road((5, 31), (5, 26))
    tower = pond.build("mast", (5, 25))
    pond.us.structures[at(5, 33)].health = 0
    pond.run(0.2)
    assert set(pond.network.supported) == set(line((5, 39), (5, 35)))
    assert tower not in pond.network.awake
    pond.run(2.8)
    assert len(pond.us.roads) == 12
    for left in range(11, 4, -1):
        pond.run(0.2)
        assert len(pond.us.roads) == left and (tower.tile in pond.us.structures) == (left > 5)
        pond.run(0.2)


def test_a_yard_gives_ports_on_an_island_that_is_not_claimed(pond):
    pond.road((5, 39), (5, 35))
    pond.build("yard", (6, 33))
    assert at(7, 33) in pond.network.sockets and at(7, 32) not in pond.network.sockets
    pond.road((7, 33), (14, 33), (14, 40))
    pond.claim(3)
    pond.do(Salvage(at(6, 33)))
    assert at(7, 33) not in pond.network.supported


def cut_by_salvage(pond):
    pond.road((8, 41), (11, 41), (11, 25))
    pond.build("mast", (11, 34))
    supply = pond.us.supply
    pond.do(Salvage(at(11, 34)))
    assert pond.us.supply == supply + 5 and at(11, 35) in pond.network.supported
    assert at(11, 33) not in pond.network.supported


@pytest.mark.parametrize(("wait", "lost"), [(2.8, 0), (3.0, 1)])
def test_reconnecting_within_the_fray_loses_nothing(pond, wait, lost):
    cut_by_salvage(pond)
    pond.run(wait)
    assert len(pond.us.roads) == 19 - lost
    second = (11, 33) if lost else (12, 34)
    pond.do(pond.piece("two", at(11, 34), at(*second)))
    assert at(11, 25) in pond.network.supported
    pond.run(10)
    assert len(pond.us.roads) == 21 - lost and pond.happened("reconnected")


def test_unbinding_returns_a_favor_a_segment_up_to_the_price(pond):
    tiles = [*line((7, 39), (7, 37)), at(6, 37), at(8, 37)]
    pond.do(pond.piece("T", *tiles))
    refunds = []
    for tile in reversed(tiles):
        favor = pond.us.favor
        pond.do(Unbind(tile))
        refunds.append(pond.us.favor - favor)
    assert refunds == [1, 1, 1, 1, 0] and not pond.us.roads


@pytest.mark.parametrize("mend", ["tower", "piece"])
def test_a_cut_in_a_row_of_towers_can_be_mended(mend):
    pond = Pond()
    pond.road((8, 41), (9, 41))
    pond.road((9, 40), (9, 31))
    towers = [pond.build("mast", (9, row)) for row in (36, 35, 34)]
    towers[1].health = 0
    pond.run(0.2)
    assert pond.network.breaches == [at(9, 35)] and at(9, 35) in pond.network.sockets
    if mend == "tower":
        pond.do(Build("vane", at(9, 35)))
    else:
        pond.do(pond.piece("two", at(9, 35), at(10, 35)))
    pond.run(10)
    assert at(9, 31) in pond.network.supported and not pond.network.breaches


def test_a_tower_relays_support_but_blocks_both_layers(pond):
    crossed_by_his_lane(pond)
    beyond = at(9, 20)
    assert beyond in pond.match.routes(pond.him).to(at(24, 5)).costs
    pond.build("mast", (11, 20))
    assert at(11, 13) in pond.network.supported and beyond in pond.match.networks[1].supported
    assert beyond not in pond.match.routes(pond.him).to(at(24, 5)).costs
    assert at(11, 13) not in pond.match.routes(pond.us).to(at(5, 42)).costs


def test_a_ship_sealed_off_drifts_and_is_rescued_by_the_next_road():
    pond = Pond(wind=0.6 + 0j)
    pond.road((3, 39), (3, 33))
    pond.road((7, 39), (7, 36))
    hauler = pond.vessel("hauler")
    pond.until(lambda: hauler.at == FRAME.points[at(3, 37)] or hauler.tile == at(3, 37))
    pond.do(Build("mast", at(3, 39)))
    assert hauler.task == "adrift"
    seconds = pond.until(lambda: hauler.task != "adrift")
    assert 3.4 <= seconds <= 4.2 and hauler.tile in line((7, 38), (7, 37))
    assert hauler.health == pytest.approx(40 * (1 - 0.08 * (seconds - 0.2)))
    pond.until(lambda: hauler.at == FRAME.points[at(5, 42)])


def test_a_drifting_craft_dies_and_pays_its_bounty_twice(pond):
    pond.run(0.2)
    pond.raider("barge", (10, 20))
    favor = pond.us.favor
    assert pond.until(lambda: pond.happened("sunk", 1)) == pytest.approx(12.8, abs=0.2)
    assert pond.us.favor == pytest.approx(favor + 3 + 13 * 0.1, abs=0.5)
