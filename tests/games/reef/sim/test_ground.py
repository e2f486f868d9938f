"""Generated fields, placing, and melees that meet by a corner."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from tests.games.reef import fields
from tests.games.reef.duels import EAST, LEVEL, NORTH, SOUTH, attack, happened, run, set_up
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.muster import PRESETS, Entry, Muster
from tidegrid.games.reef.sim.battle import Happening
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.deploy import deploy
from tidegrid.games.reef.sim.ground.field import Ground, Patch
from tidegrid.games.reef.sim.orders import Attack, Move, give
from tidegrid.games.reef.sim.placing import place
from tidegrid.games.reef.sim.step import step


def on_ground(battle, **features):
    battle.field = replace(LEVEL, generated=Ground("Test", (), (), **features))
    return battle


def test_nothing_starts_in_an_obstacle_and_obstacles_keep_apart():
    giants = Muster(((Entry(Kind.LEVIATHANS, 2, 200),), (Entry(Kind.RAYS, 1, 1),)), new_field=True)
    storm = PRESETS["shoalstorm"]._replace(new_field=True)
    battles = [
        *map(fields.on_field, range(200)),
        *(deploy(m, s) for m in (giants, storm) for s in "abcde"),
    ]
    for battle in battles:
        obstacles = battle.field.outcrops + battle.field.kelp
        assert not fields.bodies_in_obstacles(battle, obstacles)
        assert all(
            one.gap_to(other.at) > other.radius + 7 for one, other in combinations(obstacles, 2)
        )
    assert len({battle.field for battle in battles}) == len(battles)
    assert fields.on_field(7).field == battles[7].field


@pytest.mark.parametrize("number", range(2))
def test_everyone_can_be_reached_and_no_melee_idles(number):
    stuck, unreachable, idle = fields.faults_of(number)
    assert (stuck, unreachable) == (0, []) and idle < 15


@pytest.mark.parametrize(
    ("features", "pace"),
    [({"kelp": (Patch(0j, 60),)}, 0.6), ({"current": 0.2j}, 1.2), ({"current": -0.2j}, 0.8)],
)
def test_kelp_and_the_current_change_a_formations_speed(features, pace):
    battle = on_ground(
        set_up("1", (0, Kind.GUARD, -20j, NORTH), (1, Kind.GUARD, 60j, SOUTH)), **features
    )
    give(battle, 0, Move([0], 20j))
    run(battle, 5)
    assert abs(battle.formations[0].velocity) == pytest.approx(2.4 * pace)


@pytest.mark.parametrize(("kelp", "charges"), [((), 1), ((Patch(0j, 14),), 0)])
def test_kelp_stops_a_charge(kelp, charges):
    battle = on_ground(
        set_up("1", (0, Kind.RAYS, -40j, NORTH), (1, Kind.GUARD, 0, SOUTH)), kelp=kelp
    )
    attack(battle, 0, 1)
    run(battle, 20, until=lambda: battle.formations[0].foes)
    assert battle.formations[0].foes and len(happened(battle, Happening.CHARGE)) == charges


def test_an_outcrop_guards_a_flank():
    battle = set_up("1", (0, Kind.RAYS, -55, EAST), (1, Kind.GUARD, 0, SOUTH))
    on_ground(battle, outcrops=(Patch(-16 + 0j, 9),))
    attack(battle, 0, 1)
    run(battle, 30, until=lambda: battle.formations[0].foes)
    rays, guard = battle.formations
    assert rays.foes and abs(rays.anchor.imag) > guard.half_depth


def test_the_tide_waits_on_high_ground_and_then_attacks():
    battle = deploy(PRESETS["classic"], "1")
    battle.field = replace(battle.field, generated=Ground("Test", (Patch(-9 + 18j, 30),), ()))
    tide, middle = Commander(1), battle.formations[8]
    for seconds, holds in ((25, True), (35, False)):
        while battle.seconds < seconds:
            tide.command(battle)
            step(battle)
        assert (not middle.legs and middle.depth == 7 and middle.anchor.imag < 30) == holds


def corner_to_corner():
    battle = set_up("1", (0, Kind.RAYS, 11.5 - 6.4j, NORTH), (1, Kind.DROWNED, 0, SOUTH))
    run(battle, 1)
    assert battle.formations[0].foes
    return battle, battle.formations[0]


def test_two_that_meet_by_a_corner_close_up_and_fight():
    battle, rays = corner_to_corner()
    few = battle.bodies.striking.sum()
    run(battle, 12)
    assert battle.bodies.striking.sum() >= 1.5 * few and rays.foes and rays.anchor.real < 10


def test_one_that_is_caught_by_a_corner_on_its_way_slides_past():
    battle, rays = corner_to_corner()
    give(battle, 0, Move([0], 60 - 6j))
    rays.breaking_off = None  # as when the order came before the melee
    run(battle, 14)
    assert not rays.foes and rays.anchor.real > 30


def test_everyone_sent_at_one_enemy_keeps_out_of_each_others_melees():
    battle, tide = deploy(PRESETS["horde"], "2"), Commander(1)
    give(battle, 0, Attack(range(4), 5, pace=1.8))
    while battle.seconds < 60:
        tide.command(battle)
        step(battle)
        assert all(abs(a.anchor - b.anchor) > 5 for a, b in combinations(battle.standing(0), 2))


def test_a_placed_formation_is_there_at_once_with_its_bodies():
    battle = deploy(PRESETS["horde"], "1")
    place(battle, Move([0], -60 - 45j, 1))
    guard = battle.formations[0]
    assert (guard.anchor, guard.facing) == pytest.approx((-60 - 45j, 1))
    assert battle.bodies.position[guard.bodies].mean() == pytest.approx(guard.anchor)


@pytest.mark.parametrize(
    ("to", "why"),
    [(-60 - 20j, "outside your own ground"), (3 - 39j, "stand on"), (-60 - 45j, "in an outcrop")],
)
def test_a_placement_that_does_not_fit_says_why_and_moves_nobody(to, why):
    battle = on_ground(deploy(PRESETS["horde"], "1"), outcrops=(Patch(-70 - 45j, 5),))
    before = battle.bodies.position.copy()
    with pytest.raises(ValueError, match=why):
        place(battle, Move([0], to))
    assert (battle.bodies.position == before).all()


def test_friends_take_a_pass_in_turn():
    stands = [(0, Kind.GUARD, x - 30j, NORTH) for x in (-18, 0, 18)]
    battle = set_up("1", *stands, (1, Kind.GUARD, 65j, SOUTH))
    on_ground(battle, outcrops=(Patch(-33, 25), Patch(33, 25)))
    group, crowded = battle.standing(0), 0
    give(battle, 0, Move(range(3), 35j))
    while battle.seconds < 70:
        step(battle)
        crowded += any(each.crowded for each in group)
    assert crowded < 100 and min(each.anchor.imag for each in group) > 34
