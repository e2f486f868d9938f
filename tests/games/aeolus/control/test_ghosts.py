"""Pieces and towers in hand."""

import pytest

from tests.games.aeolus.pond import at, line
from tidegrid.games.aeolus.control.ghosts.orders import sheltered
from tidegrid.games.aeolus.files.save import digest


def test_a_piece_is_a_ghost_that_turns_and_shows_its_wind_until_it_is_confirmed(table, pond):
    table, before = table(pond), digest(pond.match)
    table.tap((4, 39))
    table.keys("1")
    assert list(table.game.planner.ghost.cells) == line((4, 39), (4, 37))
    assert "out TAILWIND" in table.words("ghost") and "back HEADWIND" in table.words("ghost")
    table.keys("R")
    assert list(table.game.planner.ghost.cells) == line((4, 39), (6, 39))
    assert "FAIR WIND" in table.words("ghost")
    table.tap((5, 39))
    assert list(table.game.planner.ghost.cells) == line((4, 39), (2, 39))
    table.tap((4, 36))
    table.tap((14, 36))
    assert digest(pond.match) == before and "gold ring" in table.words("ghost")
    table.keys("Return")
    assert list(pond.us.roads) == line((4, 39), (4, 37))
    assert pond.us.favor == 1000 - pond.match.rules.piece_price


def test_a_piece_follows_the_mouse_from_socket_to_socket_and_a_click_lays_it(table, pond):
    table = table(pond)
    table.hover((4, 39))
    table.keys("1")
    table.hover((8, 42))
    table.hover((10, 42))
    assert list(table.game.planner.ghost.cells) == line((8, 42), (10, 42))
    table.tap((10, 42))
    assert list(pond.us.roads) == line((8, 42), (10, 42))


def test_a_piece_that_cannot_point_where_it_is_told_says_so(table, pond):
    table = table(pond)
    table.tap((4, 39))
    table.keys("1")
    table.tap((4, 36))
    assert "does not fit" not in table.words("ghost")
    table.tap((4, 42))
    assert "does not fit that way" in table.words("ghost")


@pytest.mark.parametrize(("column", "blocks"), [(8, True), (9, True), (10, False)])
def test_a_tower_that_would_block_a_road_is_warned_of(table, pond, column, blocks):
    pond.road((8, 42), (10, 42))
    table = table(pond)
    table.tap((column, 42))
    table.click("Vane")
    assert ("blocks the road" in table.words("ghost")) == blocks


def test_a_tower_stays_in_hand_and_is_aimed_by_dragging(table, pond):
    table, standing = table(pond, look_at=(5, 43)), pond.us.structures
    table.tap((6, 41))
    table.click("Battery", "CONFIRM")
    table.tap((3, 41))
    table.seat.wait(0.4)
    table.click("CONFIRM")
    table.tap((10, 38))
    assert "Battery" in table.words("ghost") and len(standing) == 5
    table.stroke((6, 43), (6, 46))
    assert len(standing) == 5
    table.seat.wait(0.4)
    table.click("CONFIRM", "Pylon", "CONFIRM", "Wall", "CONFIRM")
    assert [standing[at(*place)].facing for place in ((6, 41), (3, 41), (6, 43))] == [7, 7, 2]
    assert len(standing) == 7 and "wall" in pond.us.powers and "ghost" not in table.panels()
    table.stroke((3, 41), (0, 41))
    assert standing[at(3, 41)].facing == 4
    table.tap((3, 41))
    table.click("Aim", "CONFIRM")
    assert standing[at(3, 41)].facing == 5


def test_a_finger_sees_what_would_fall_with_a_tower_before_it_is_built(table, pond):
    pond.road((8, 41), (11, 41), (11, 36))
    pond.build("mast", (11, 35))
    table = table(pond)
    table.tap((6, 41))
    table.click("Vane")
    table.tap((11, 40))
    assert "cuts off 5 tiles of road and 1 tower" in table.words("ghost")
    shaded = max(table.game.view.state.plan.marks[-2:], key=len)
    assert len(shaded) == 5 and at(11, 40) not in pond.us.structures
    table.click("CONFIRM")
    assert at(11, 40) in pond.us.structures


def test_only_its_own_key_or_button_builds_on_a_suggested_site_that_is_warned_of(table, pond):
    table, standing = table(pond, look_at=(5, 43)), pond.us.structures
    table.tap((6, 41))
    table.click("Battery")
    x, y = table.seat.middle("CONFIRM")
    table.router.mouse_moved(x, y)
    table.seat.press_at(x, y)
    count = len(standing)
    assert at(6, 41) in standing and "BUILD ANYWAY (B)" in table.words("ghost")
    for _ in range(2):
        table.keys("Return")
        table.seat.press_at(x, y)
        table.seat.wait(0.7)
    assert len(standing) == count and "Not built. Nothing of his" in table.words("ghost")
    table.keys("B")
    table.click("BUILD ANYWAY")
    assert len(standing) == count + 2


def test_a_wall_is_cast_by_its_key_and_shows_its_time_and_then_its_recharge(table, pond):
    table, rules = table(pond), pond.match.rules
    lasts, recharges = rules.power_seconds["wall"], rules.recharge_seconds

    def labels():
        return table.seat.session.lay_out().describe()["labels"]

    table.keys("8", "8")
    assert sheltered(pond.match, pond.match.tilemap.frame.tile_at(pond.us.powers["wall"].at))
    assert f"Wall (8) {lasts} s left" in table.words("powers") and f"Wall: {lasts} s" in labels()
    pond.run(lasts + 1)
    assert f"in {recharges - lasts - 1} s" in table.words("powers")
    assert not any(label.startswith("Wall") for label in labels())
    table.click("Cast Tailwind")
    assert "tailwind" in pond.us.powers
