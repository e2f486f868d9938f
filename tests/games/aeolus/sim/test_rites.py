"""Blessings, repairs and offerings, and how Poseidon meets a road that he sees coming."""

import pytest

from tests.games.aeolus.pond import Pond, at
from tidegrid.games.aeolus.files import parts, save, v3
from tidegrid.games.aeolus.files.recording import RECORDING, Recorder
from tidegrid.games.aeolus.sim.bots import poseidon
from tidegrid.games.aeolus.sim.commands import Bless, Build, Offering, Repair, give
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.state import Temper

NORTH = 6


def outside_his_range():
    """A Battery seven tiles from his Great Temple, and a road beyond it for a Mast."""
    pond = Pond()
    pond.him.structures = {t: s for t, s in pond.him.structures.items() if s.kind != "vane"}
    pond.match.changed(pond.him)
    pond.road((8, 41), (10, 41), (10, 24), (26, 24), (26, 17))
    pond.road((27, 17), (27, 12), (24, 12))
    return pond, pond.build("battery", (24, 12), NORTH), pond.him.structures[at(24, 5)]


def test_a_blessed_battery_outranges_his_temple_if_a_mast_spots_for_it():
    pond, gun, temple = outside_his_range()
    pond.do(Bless(gun.tile))
    assert "already" in give(pond.match, pond.us, Bless(gun.tile))
    pond.run(6)
    assert temple.health == 800
    mast = pond.build("mast", (25, 12))
    assert "Only a Vane or a Battery" in give(pond.match, pond.us, Bless(mast.tile))
    pond.run(3)
    assert (temple.health, gun.health) == (800 - 2 * 48, 130)


def test_without_a_blessing_it_falls_short():
    pond, _, temple = outside_his_range()
    pond.build("mast", (25, 12))
    pond.run(6)
    assert temple.health == 800


@pytest.mark.parametrize(("before", "after"), [(100, 220), (750, 800)])
def test_a_repair_takes_ten_seconds_and_stops_at_whole(before, after):
    pond = Pond()
    temple = pond.us.structures[at(5, 42)]
    assert "not damaged" in give(pond.match, pond.us, Repair(temple.tile))
    temple.health = before
    pond.do(Repair(temple.tile))
    pond.run(2)
    assert temple.health == before + 24
    assert "already" in give(pond.match, pond.us, Repair(temple.tile))
    pond.run(20)
    assert temple.health == after


def test_blessings_and_repairs_are_saved_and_recorded():
    pond, gun, _ = outside_his_range()
    his = pond.build("battery", (24, 7), side=pond.him)
    gun.health = 5
    pond.do(Bless(gun.tile))
    pond.do(Repair(gun.tile))
    pond.do(Bless(his.tile), pond.him)
    loaded = save.SAVE.open(save.dump(pond.match))
    shown = RECORDING.open(Recorder(pond.match).archive()).match
    for match in (loaded, shown):
        assert match.sides[0].structures[gun.tile] == gun
        assert match.sides[0].seen_structures[his.tile].blessed
    assert gun.blessed and gun.repaired_until > pond.match.now


def test_a_blessing_on_nothing_is_damage(monkeypatch):
    monkeypatch.setattr(parts, "store_rites", lambda _: {0: v3.Rites(blessed=(at(1, 1),))})
    with pytest.raises(ValueError, match="blessing"):
        save.SAVE.open(save.dump(Pond().match))


@pytest.mark.parametrize(("lane_to", "guns"), [(13, 3), (9, 0)])
def test_he_braces_once_and_only_for_a_road_that_he_has_seen(lane_to, guns):
    pond = Pond(opening_supply=250)
    pond.match.tide.ladder = (Temper(guard_guns=6, pieces=0, temples=0),)
    pond.road((26, 8), (26, lane_to), side=pond.him)
    pond.road((8, 41), (10, 41), (10, 24), (28, 24), (28, 15))
    assert [event.what for event in pond.happened("power", 1)] == ["alarm"] * bool(guns)
    built = []
    for _ in range(6):
        for order in poseidon.decide(pond.match):
            if not give(pond.match, pond.him, order) and isinstance(order, Build):
                built.append(order)
    guard = [order for order in built if order.kind == "battery"]
    assert len(guard) == guns and all(order.facing in (1, 2) for order in guard)
    assert pond.match.tilemap.apart(at(28, 15), at(24, 5)) < RULES.alarm_within


def test_the_menu_blesses_and_repairs(table):
    pond = Pond()
    vane = next(each for each in pond.us.structures.values() if each.kind == "vane")
    place = pond.match.tilemap.points[vane.tile] + pond.match.tilemap.frame.corner
    table, before = table(pond), pond.us.favor
    table.tap((place.real, place.imag))
    assert "Repair" not in table.words("orders")
    table.click("Bless")
    vane.health = 20
    table.tap((place.real, place.imag))
    assert "blessed" in table.words("orders")
    table.click("Repair")
    assert vane.blessed and vane.repaired_until and before - pond.us.favor == 18


def test_an_offering_buys_a_piece_s_favor():
    pond = Pond(opening_supply=100, opening_favor=0)
    pond.do(Offering())
    assert (pond.us.supply, pond.us.favor) == (10, RULES.piece_price)
    assert "costs 90 Supply" in give(pond.match, pond.us, Offering())
