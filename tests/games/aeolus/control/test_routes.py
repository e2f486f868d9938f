"""Roads drawn with a stroke."""

import cmath
import random
from dataclasses import replace

import pytest

from tests.games.aeolus.pond import QUIET, Pond, at
from tidegrid.games.aeolus.control.routes.spurs import spurs
from tidegrid.games.aeolus.control.routes.stroke import stroke_starts
from tidegrid.games.aeolus.files import v3
from tidegrid.games.aeolus.files.save import SAVED, digest, dump
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.map.tilemap import WATER, TileMap
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.state import Sighting, Structure
from tidegrid.games.aeolus.sim.step import step
from tidegrid.games.aeolus.view.ticker import SIEGE
from tidegrid.input.controls import Controls


class Builder:
    """Draws straight on a planner, and keeps account of what its routes are shown and spend."""

    def __init__(self, match):
        self.match, self.game = match, AeolusGame(match)
        self.planner, self.works = self.game.planner, self.game.planner.works
        self.controls, self.shown, self.spent, self.told = Controls({}), 0, 0, set()
        give = self.works._give

        def watched(command):
            assert isinstance(command, c.Lay | c.Discard)
            assert not c.refusal(match, match.sides[0], command)
            self.spent += command.price(match)[1]
            assert self.spent <= self.shown
            return give(command)

        self.works._give = watched

    def draw(self, start, *points):
        stroke = self.planner.begin_stroke(start, held=True)
        for point in points:
            stroke.trail.draw_to(point)
        forecast = stroke.forecast()
        self.shown += forecast.price
        self.planner.press("confirm")
        return forecast

    def draw_through(self, start, *places):
        corner = self.match.tilemap.frame.corner
        return self.draw(at(*start), *(complex(*place) - corner for place in places))

    def run(self, seconds):
        for _ in range(round(seconds / 0.6)):
            self.game.advance(0.6, self.controls)
            self.told |= {line.text for line in self.game.view.state.ticker.lines}

    def finish(self):
        for _ in range(300):
            if self.works.routes:
                self.run(0.6)
        assert not self.works.routes
        self.run(4.2)

    def said(self, words):
        return any(words in text for text in self.told)


@pytest.fixture
def pond():
    return Pond(wind=-0.9j)


@pytest.fixture
def builder(pond):
    return Builder(pond.match)


@pytest.mark.parametrize("seed", range(8))
def test_any_drag_gives_only_legal_commands_and_spends_no_more_than_was_shown(seed):
    dice, rules = random.Random(seed), replace(RULES, opening_favor=400)
    builder = Builder(match := new_match(generate_map(str(seed % 2)), rules))
    points = match.tilemap.points
    for _ in range(9):
        start = dice.choice([*stroke_starts(match, builder.works).values()])
        line = [points[start]]
        for _ in range(dice.randint(1, 4)):
            line.append(line[-1] + complex(dice.uniform(-8, 12), dice.uniform(-12, 8)))
        forecast = builder.draw(start, *line[1:])
        assert forecast.price or forecast.problem
        if dice.random() < 0.3:
            builder.planner.give(c.Reroll())
        if builder.works.routes and dice.random() < 0.2:
            builder.works.cancel(dice.choice([*builder.works.routes]))
        builder.run(dice.uniform(0, 5))
    builder.finish()
    assert builder.spent and builder.works.allowance == 0


def test_routes_are_laid_side_by_side_for_exactly_their_price_and_leave_few_ends(pond, builder):
    north, east = builder.draw_through((5, 39), (5, 33)), builder.draw_through((8, 42), (14, 42))
    assert north.is_exact and east.is_exact and "quarry" in north.outcome
    assert north.wind > 1.1 and east.wind == pytest.approx(1, abs=0.12)
    builder.run(0.6)
    assert len({segment.piece for segment in pond.us.roads.values()}) == 2
    builder.finish()
    assert {2, 3} <= pond.network.touched and builder.spent == builder.shown
    assert len(pond.network.ends) <= 1


def test_a_loop_follows_the_line_and_touches_the_island_that_it_was_drawn_over(pond, builder):
    loop = builder.draw_through((3, 39), (2, 34), (4, 33), (5, 30), (9, 31), (10, 38), (7, 41))
    builder.finish()
    assert "loop" in loop.outcome and 2 in pond.network.touched
    assert min(pond.us.roads) < at(0, 32) and not builder.said("stops short")
    assert pond.network.severed_by(min(pond.us.roads)) <= 1


@pytest.mark.parametrize("radius", [1.5, 3.5, 5.5])
@pytest.mark.parametrize("seed", "01")
def test_a_loop_touches_the_island_that_it_goes_round(seed, radius):
    builder = Builder(match := new_match(generate_map(seed)))
    tilemap, points = match.tilemap, match.tilemap.points

    def socket_by(point):
        return min(match.networks[0].sockets, key=lambda tile: abs(points[tile] - point))

    for island, side in ((2, 1), (2, -1), (3, 1), (3, -1)):
        home, centre = points[tilemap.centres[0]], points[tilemap.centres[island]]
        out = (centre - home) / abs(centre - home)
        stroke = builder.planner.begin_stroke(socket_by(home + out * (2 + 2.5j * side)), True)
        for angle in (1.9, 1.2, 0.6, 0, -0.6, -1.2, -1.9):
            stroke.trail.draw_to(centre + out * cmath.rect(radius, side * angle))
        stroke.trail.draw_to(points[socket_by(home + out * (2 - 2.5j * side))])
        cells = [tile for each in stroke.quote.steps for tile in each.placing.cells]
        assert island in {tilemap.shore[tile] for tile in cells} and stroke.forecast().circuit


def test_a_small_loop_stays_a_loop_and_closes_if_it_is_let_go_a_tile_short():
    builder = Builder(match := new_match(generate_map("aeolia")))
    loop = builder.draw_through((22, 42), (19, 43), (17, 42), (18, 39), (22, 40))
    builder.finish()
    assert loop.circuit and len(match.networks[0].landings[0]) >= 2


@pytest.mark.parametrize("seed", ["2", "5", "0"])
def test_a_siege_road_keeps_off_his_unseen_island_and_brings_the_spurs_that_it_showed(seed):
    match = new_match(generate_map(seed), replace(QUIET, end_health=1e6))
    builder, tilemap = Builder(match), match.tilemap
    builder.game.runner.step = lambda: builder.game.view.on_step(step(match))  # he does not build
    temple = tilemap.centres[1]
    start = min(match.networks[0].sockets, key=lambda tile: tilemap.apart(tile, temple))
    promise = builder.draw(start, tilemap.points[temple]).outcome
    assert "if the mist hides no land" in promise
    assert all(tilemap.ground[t] != 1 for each in builder.works.steps for t in each.placing.cells)
    while not builder.said("are binding"):
        assert builder.works.routes
        builder.run(0.6)
    assert not builder.said("Put guns on")  # a pause now would find too few sites
    builder.finish()
    assert builder.said("Put guns on")
    match.sides[0].supply, planner = 1000, builder.planner
    planner.hovered = min(match.sides[0].roads, key=lambda tile: tilemap.apart(tile, temple))
    planner.press("battery")
    made = 0
    while not planner.ghost.warning() and tilemap.apart(planner.ghost.tile, temple) <= 6:
        assert builder.game.view.state.ticker.tells_of(SIEGE) == (not made)
        planner.press("confirm")
        made += 1
    assert made >= int(promise.split()[0]) >= 5
    assert not builder.game.view.state.ticker.tells_of(SIEGE)


def test_a_siege_road_goes_on_past_a_temple_that_it_finds_to_the_one_that_it_was_drawn_at():
    match = new_match(generate_map("newcomer"), replace(QUIET, end_health=1e6))
    match.sides[1].structures[at(5, 12)] = Structure("temple", at(5, 12), 250)
    match.rebuild()
    builder = Builder(match)
    builder.game.runner.step = lambda: builder.game.view.on_step(step(match))
    builder.draw_through((22, 41), (4, 5))
    match.sides[0].seen_structures[at(5, 12)] = Sighting("temple", 0, 250, True)
    builder.finish()
    made = sum(match.tilemap.apart(end, at(4, 5)) <= 7 for end in match.networks[0].ends)
    assert made >= 3 and len(match.networks[0].ends) - made <= 1


def test_a_stroke_goes_round_land_and_can_be_extended_from_its_tip(pond, builder):
    builder.draw_through((8, 42), (18, 42))
    (tip,) = builder.works.open_tips()
    builder.draw(tip, pond.match.tilemap.points[at(20, 34)])
    assert len(builder.works.routes) == 1
    builder.finish()
    assert min(pond.match.tilemap.apart(end, at(20, 34)) for end in pond.network.ends) <= 2


def test_a_quote_tells_nothing_of_what_the_fog_hides_and_the_road_finds_its_way_round(pond):
    tilemap = pond.match.tilemap
    land = tilemap.land.copy()
    land[[tile for tile in tilemap.tiles[4] if tile != at(24, 14)]] = WATER
    smaller = TileMap(tilemap.seed, tilemap.frame, land, tilemap.islands, tilemap.wind)
    other = new_match(smaller, pond.match.rules)
    other.sides[1].structures[at(16, 28)] = Structure("mast", at(16, 28), 1)
    builders = Builder(pond.match), Builder(other)
    shown = [each.draw_through((8, 40), (24, 18), (24, 10)) for each in builders]
    assert shown[0] == shown[1] and not shown[0].is_exact
    assert builders[0].works.steps == builders[1].works.steps
    builders[0].finish()
    assert min(pond.us.roads) < at(0, 12)


def test_a_stroke_at_his_temple_ends_in_spurs_and_does_not_land(builder):
    assert "spurs" in builder.draw_through((8, 40), (17, 12), (24, 5)).outcome
    assert len(spurs(builder.works.waters, [s.placing for s in builder.works.steps])) >= 4


def test_a_loose_end_is_no_spur_unless_it_has_a_site_of_its_own_in_range(builder):
    def count(*ends):
        return len(spurs(builder.works.waters, (), at(24, 5), [at(*end) for end in ends]))

    assert (count((24, 12)), count((24, 13))) == (1, 0)
    assert count((24, 12), (24, 10)) == 2  # once the nearer is capped on its other side


def test_a_route_waits_for_favor_and_says_so_until_it_is_called_off(table, pond):
    pond.us.favor = pond.match.rules.piece_price + 2 * pond.match.rules.discard_price
    table = table(pond)
    table.stroke((8, 40), (12, 36), (16, 35), release=False)
    assert any("wait about" in text for text in table.seat.session.lay_out().describe()["labels"])
    table.router.pointer_up("finger", (end := table.pixel((16, 35))).real, end.imag)
    table.seat.wait(0.2)
    assert pond.us.roads and "Waits for Favor" in table.words("routes")
    assert table.game.state()["routes"][0]["waiting"]
    table.click("Call off")
    assert "routes" not in table.panels()


@pytest.mark.parametrize("seconds", [0, 1.2])
def test_roads_that_are_only_planned_are_saved_and_laid_after_a_resume(seconds):
    builder = Builder(new_match(generate_map("aeolia")))
    builder.draw_through((22, 42), (17, 42))
    builder.draw_through((26, 39), (27, 35), (26, 31), (23, 33))
    builder.run(seconds)
    saved = SAVED.open(builder.game.save())
    resumed = Builder(saved.match)
    resumed.game.resume(saved.sitting)
    resumed.shown = builder.shown - builder.spent
    resumed.finish()
    assert {2, 3} <= saved.match.networks[0].touched
    assert resumed.spent and not resumed.said("stops short")


def test_a_save_whose_planned_road_is_off_the_map_is_refused(pond):
    roadworks = v3.Roadworks([v3.Route(-1, (10**7,), [], -1, 0, 0)], 4)
    with pytest.raises(ValueError, match="off the map"):
        SAVED.open(dump(pond.match, v3.Sitting(roadworks)))


def test_a_route_whose_end_is_destroyed_says_why_it_stops(pond, builder):
    builder.draw_through((8, 40), (20, 26))
    builder.run(3.6)
    pond.match.clear(pond.us, builder.works.routes[1].tip)
    pond.match.settle()
    builder.finish()
    assert builder.said("Its end was destroyed")


def test_a_stroke_across_a_road_joins_it_and_one_across_a_gap_mends_it(pond):
    pond.road((8, 41), (11, 41), (11, 21))
    builder = Builder(pond.match)
    assert "cannot cross" in builder.draw_through((7, 39), (9, 35), (15, 35)).problem
    builder.finish()
    for row in (30, 29, 28):
        pond.match.clear(pond.us, at(11, row))
    pond.match.settle()
    assert "Rejoins" in builder.draw_through((11, 31), (11, 26)).outcome
    builder.finish()
    assert at(11, 21) in pond.network.supported


def test_a_stroke_that_a_road_bars_at_once_says_that_roads_cannot_cross():
    builder = Builder(new_match(generate_map("4389")))
    builder.draw_through((6, 40), (12, 38))
    builder.finish()
    assert "cannot cross" in builder.draw_through((6, 41), (7, 37), (5, 35)).problem


@pytest.mark.parametrize(
    ("places", "told"), [([(5, 42)], "Drag out to sea"), ([(5, 36), (5, 39)], "")]
)
def test_a_drag_inland_or_back_to_its_start_lays_nothing(table, pond, places, told):
    table, before = table(pond), digest(pond.match)
    table.stroke((5, 39), *places)
    assert digest(pond.match) == before and told in table.words("ticker")


def test_a_drag_off_the_map_stops_at_the_rim_and_says_so(pond, builder):
    assert "map ends" in builder.draw_through((2, 42), (-4, 36)).problem


@pytest.mark.parametrize("interruption", ["second finger", "escape", "focus"])
def test_an_interrupted_stroke_lays_nothing(table, pond, interruption):
    table = table(pond)
    table.stroke((8, 42), (11, 38), release=False)
    assert table.game.state()["stroke"]["price"]
    if interruption == "second finger":
        table.router.pointer_down("thumb", 300, 300)
    elif interruption == "escape":
        table.keys("Escape")
    else:
        table.seat.session.controls.release_all()
    table.seat.session.advance(0)
    table.router.pointer_up("finger", 800, 300)
    table.seat.session.advance(0)
    assert not pond.us.roads and not table.game.state()["stroke"]


def test_a_stroke_held_at_the_edge_scrolls(table, pond):
    table = table(pond, (390, 844))
    table.stroke((5, 39), (5, 37), release=False)
    before = table.game.state()["camera"]
    table.router.pointer_moved("finger", 388, 2)
    table.seat.wait(0.2)
    assert table.game.state()["camera"] == before
    table.seat.wait(1.8)
    assert table.game.state()["camera"]["y"] < 32 and table.game.state()["stroke"]["pieces"] > 5


def test_a_gamepad_draws_with_its_reticle(table, pond):
    table = table(pond, look_at=(5, 39))
    table.seat.session.controls.legend.device = "gamepad"
    table.seat.pad("A", "A")
    table.router.pad_input(0, "Left stick up", 1.0)
    table.seat.wait(0.4)
    table.seat.pad("A")
    assert at(5, 38) in pond.us.roads
