"""The menu at a tile, and what a tap picks."""

import pytest

from tests.games.aeolus.pond import at
from tidegrid.app.screens import Screen
from tidegrid.games.aeolus.files.save import digest
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.sim.commands import Salvage
from tidegrid.games.aeolus.view.palette import LAND


def test_a_tap_snaps_to_a_marker_within_28_pixels(table, pond):
    table = table(pond)
    table.tap((8, 42), off=27)
    assert table.game.planner.spot == at(8, 42)
    table.keys("Escape")
    table.tap((8, 42), off=34)
    assert "Open water" in table.words("orders")


@pytest.mark.parametrize(
    ("place", "offered"),
    [
        ((10, 46), "Tailwind"),
        ((4, 39), "Draw, Piece 1, Piece 2, Piece 3, Reroll, Tailwind"),
        ((6, 43), "Vane, Battery, Pylon, Mast, Yard, Wall, Tailwind"),
        ((9, 42), "Vane, Battery, Pylon, Mast, Wall, Tailwind"),
        ((14, 42), "Temple, Tailwind"),
    ],
)
def test_the_menu_offers_only_what_is_valid_there(table, pond, place, offered):
    pond.road((8, 42), (12, 42))
    table = table(pond)
    table.game.planner.open(at(*place), 600 + 400j)
    table.game.planner.refresh()
    labels = [button["label"] for button in table.panels()["orders"]["buttons"]]
    assert ", ".join(labels[1:]).replace("Reroll, Wall", "Reroll") == offered


def test_a_button_that_is_used_up_keeps_its_place(table, pond):
    table = table(pond)
    table.tap((3, 44))
    before = table.seat.rect("Refit")
    table.click(*["Hauler"] * pond.match.rules.moorings)
    assert "Every mooring is taken" in table.words("yard") and table.seat.rect("Refit") == before


def test_the_menu_leaves_the_wave_chip_on_show(table, pond):
    table = table(pond)
    for y in range(100, 700, 50):
        table.game.planner.open(at(8, 42), complex(640, y))
        table.game.planner.refresh()
        assert {"orders", "wave"} <= table.panels().keys()


def test_escape_cancels_before_it_pauses(table, pond):
    table = table(pond)
    table.tap((4, 39))
    table.keys("2", "Escape")
    assert not {"ghost", "orders", "menu"} & table.panels().keys()
    table.keys("Escape")
    assert "PAUSED" in table.words("menu")


def test_refusals_say_why_and_cost_nothing(table, pond):
    pond.us.supply = (price := pond.match.rules.specs["battery"].price) - 1
    table, before = table(pond), digest(pond.match)
    table.tap((6, 41))
    table.router.mouse_moved(*table.seat.middle("Pylon"))
    assert f"Takes {pond.match.rules.shield_share:.0%}" in table.words("orders")
    table.click("Battery")
    assert f"costs {price} Supply" in table.words("orders")
    table.keys("1")
    assert "gold ring" in table.words("orders") and digest(pond.match) == before


def test_the_yard_has_its_dialog_and_a_hauler_tells_its_state(table, pond):
    table = table(pond)
    table.tap((3, 44))
    table.click("Hauler", "Refit")
    assert f"2 of {pond.match.rules.moorings} moorings" in table.words("yard") and pond.us.hydrogen
    table.click("Close")
    pose = table.game.view.state.fleet[pond.vessel("hauler").id].after
    place = pose.at + pond.match.tilemap.frame.corner
    table.tap((place.real, place.imag), height=pose.height + 0.55)
    assert "nothing worth fetching" in table.words("vessel")


def test_the_hand_can_be_discarded_from_and_a_road_unbound_end_by_end(table, pond):
    pond.road((4, 39), (4, 37))
    table, kept = table(pond), pond.us.hand.copy()
    table.tap((4, 37))
    table.click("Piece 2", "Discard", "Cancel")
    assert pond.us.hand == [kept[0], "arm", kept[2]]
    table.tap((4, 37))
    table.click("Unbind", "Unbind", "Unbind")
    assert not pond.us.roads


def test_a_lane_says_whether_it_is_still_connected(table, pond):
    pond.road((8, 41), (11, 41), (11, 23))
    pond.road((21, 7), (18, 7), (18, 21), (9, 21), side=pond.him)
    pond.build("mast", (18, 12), side=pond.him)
    table = table(pond, look_at=(11, 21))
    table.tap((10, 21))
    assert "connected to his temples" in table.words("orders")
    pond.do(Salvage(at(18, 12)), pond.him)
    table.game.planner.refresh()
    assert "cut off from his temples" in table.words("orders")


def test_the_keys_alone_can_work_the_menu(table, pond):
    table = table(pond, look_at=(6, 41))
    table.keys("Return", "Right", "Return", "Return")
    assert pond.us.structures[at(6, 41)].kind == "battery"


@pytest.mark.parametrize("place", [(20, 25), (5, 42)])
def test_pressing_enter_on_and_on_buys_nothing_that_has_no_ghost(table, pond, place):
    table, purse = table(pond, look_at=place), (pond.us.supply, pond.us.favor)
    table.keys("Return", "Return")
    assert (pond.us.supply, pond.us.favor) == purse


def test_a_button_acts_on_release_and_sliding_off_it_does_nothing(table, pond):
    table = table(pond)
    table.tap((4, 39))
    x, y, _, _ = next(
        b["rect"] for b in table.panels()["orders"]["buttons"] if b["label"] == "Reroll"
    )
    table.drag(left_mouse=(complex(x + 9, y + 9), complex(x + 9, y - 200)))
    assert pond.us.favor == 1000
    table.click("Reroll")
    assert pond.us.favor == 1000 - pond.match.rules.reroll_price


def test_a_busy_priest_is_called_away_only_once_that_is_confirmed(table, pond):
    pond.road((5, 39), (5, 35))
    pond.road((8, 42), (12, 42))
    table, priest = table(pond), pond.vessel("priest")
    table.tap((5, 33))
    table.click("Temple")
    assert priest.island == 2 and "sets out" in table.words("ticker")
    table.tap((14, 42))
    table.click("Temple")
    assert priest.island == 2 and "away" in table.words("ghost")
    table.click("CONFIRM")
    assert priest.island == 3


def test_the_second_side_is_told_in_its_own_words(sit, pond):
    pond.road((4, 39), (4, 37))
    game = AeolusGame(pond.match, guise="sea")
    seat = sit(Screen(game), size=(1280, 720))
    game.planner.open(at(4, 38), 600 + 600j)
    game.planner.refresh()
    assert "Your sea lane" in seat.words("orders") and "Current" in seat.words("orders")
    assert "Aeolus is" in seat.words("wave")


@pytest.mark.parametrize("short", [0, 0.31])
def test_a_ring_behind_a_tower_is_picked_through_it(table, pond, short):
    pond.build("battery", (4, 40))
    table = table(pond)
    table.tap((4, 39 + short), height=LAND)
    assert table.game.planner.spot == at(4, 39)
    table.keys("Escape")
    table.stroke((4, 39 + short), (4, 36), release=False)
    assert table.game.planner.stroke
    table.keys("Escape")
    table.router.pointer_up("finger", 0, 0)
    table.seat.session.advance(0)
    table.tap((4, 40), height=LAND + 0.3)
    assert table.game.planner.spot == at(4, 40)
