"""The return road that is offered for a quarry."""

import re

from tests.games.aeolus.control.test_routes import Builder
from tests.games.aeolus.pond import QUIET, Pond, at
from tidegrid.games.aeolus.control.routes.loops import present_pay
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match


def test_the_loop_that_is_offered_costs_and_pays_what_it_showed():
    builder = Builder(match := new_match(generate_map("4389"), QUIET))
    builder.draw_through((4, 39), (4, 35))
    builder.finish()
    builder.planner.open(at(4, 35), 0j)
    builder.planner.refresh()
    builder.planner.press("loop")
    shown = builder.planner.stroke.forecast()
    builder.shown += shown.price
    builder.planner.press("confirm")
    builder.finish()
    assert builder.spent == builder.shown and "a minute" in shown.worth
    paid = present_pay(match, match.tilemap.ground[at(4, 35)])
    assert paid == int(re.search(r"\+(\d+)", shown.outcome)[1]) > 0


def test_it_is_offered_on_the_road_too_and_stays_put_under_the_mouse(table):
    pond = Pond(wind=lambda at: 0.9j * (at.real > 5) - 0.9j * (at.real <= 5))
    pond.road((4, 39), (4, 35))
    table, favor = table(pond, look_at=(5, 37)), pond.us.favor
    table.tap((4, 37))
    table.click("Loop")
    line = table.game.planner.stroke.line
    table.hover((10, 37))
    assert table.game.planner.stroke.line == line and pond.us.favor == favor
    table.click("CONFIRM")
    assert pond.us.favor < favor


def test_the_menu_offers_no_loop_where_none_pays_and_says_so(table):
    pond = Pond(wind=0.01)
    pond.road((4, 39), (4, 35))
    table = table(pond, look_at=(5, 37))
    table.tap((5, 33))
    assert "No return road would pay" in table.words("orders")
    assert "Temple" in table.words("orders") and "Loop" not in table.words("orders")
