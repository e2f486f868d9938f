"""The rules' promises, each as a small fight on level ground."""

import pytest

from tests.games.reef.duels import (
    EAST,
    NORTH,
    SEEDS,
    SOUTH,
    WEST,
    attack,
    broken,
    happened,
    head_on,
    run,
    set_up,
    struck,
)
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.sheets import make_sheet
from tidegrid.games.reef.sim.battle import Edge, Happening, Outcome, State
from tidegrid.games.reef.sim.orders import Move, give
from tidegrid.games.reef.sim.step import step

GUARD, URCHINS, RAYS, NAUTILI, LEVIATHANS, DROWNED = Kind


def mostly(holds):
    """On 14 of 16 seeds."""
    passed = failed = 0
    for seed in SEEDS:
        passed, failed = (passed + 1, failed) if holds(seed) else (passed, failed + 1)
        assert failed <= 2
        if passed == 14:
            return


def damage(formation):
    return formation.killed * formation.sheet.stats.health + formation.wounds


def first_second(seed, at, facing):
    battle = set_up(seed, (0, GUARD, at, facing), (1, GUARD, 0, SOUTH))
    run(battle, 1)
    return damage(battle.formations[1]), battle.formations[1].pressure


def test_a_blow_in_the_back_does_three_times_the_damage_and_five_times_the_pressure():
    def holds(seed):
        rear, front = first_second(seed, 6j, SOUTH), first_second(seed, -6j, NORTH)
        return rear[0] >= 3 * front[0] > 0 and rear[1] >= 5 * front[1] > 0

    mostly(holds)


def test_a_corner_does_little():
    def holds(seed):
        return 0 < first_second(seed, 14 - 6j, NORTH)[0] < 0.3 * first_second(seed, -6j, NORTH)[0]

    mostly(holds)


def test_pinned_and_flanked_it_breaks_near_a_fifth_lost():
    def holds(seed):
        battle, victim = struck(seed, 26, WEST, pinned=True)
        run(battle, 30, until=lambda: broken(victim))
        return broken(victim) and 0.13 <= victim.killed / 40 <= 0.23

    mostly(holds)


def test_pinned_and_charged_in_the_back_it_breaks_at_once_with_few_lost():
    def holds(seed):
        battle, victim = struck(seed, 22j, SOUTH, pinned=True)
        return run(battle, 9, until=lambda: broken(victim)) <= 2.5 and victim.killed <= 5

    mostly(holds)


def test_unpinned_it_wheels_to_meet_a_flanker_and_holds():
    def holds(seed):
        battle, victim = struck(seed, 26, WEST, pinned=False)
        lasted = run(battle, 9, until=lambda: victim.blows[0].edge is Edge.FRONT)
        run(battle, 10)
        return 3 <= lasted <= 5 and not broken(victim)

    mostly(holds)


def test_the_loser_of_an_even_fight_keeps_a_third():
    def holds(seed):
        run(battle := head_on(seed, GUARD, GUARD), 120, until=lambda: battle.outcome)
        return battle.outcome and min(f.count for f in battle.formations) >= 0.35 * 40

    mostly(holds)


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        *((GUARD, loser) for loser in (URCHINS, RAYS)),
        *((URCHINS, loser) for loser in (RAYS, NAUTILI, LEVIATHANS)),
        *((NAUTILI, GUARD), (LEVIATHANS, DROWNED), (DROWNED, RAYS)),
    ],
)
def test_who_wins_head_on(winner, loser):
    def holds(seed):
        run(battle := head_on(seed, winner, loser), 200, until=lambda: battle.outcome)
        return battle.outcome is Outcome.COURT

    mostly(holds)


def test_routers_do_not_rally_once_every_friend_has_run():
    battle, victim = struck("1", 22j, SOUTH, pinned=True, bystander=True)
    battle.formations[-2].rallied = True
    run(battle, 90)
    assert victim.state is State.GONE and not victim.rallied


def test_routers_flee_kill_nobody_and_rally_only_once():
    battle, victim = struck("1", 22j, SOUTH, pinned=True, bystander=True)
    run(battle, 5, until=lambda: broken(victim))
    kills, at = victim.record.kills, victim.anchor
    give(battle, 1, Move([victim.id], 0j))
    assert not victim.legs
    run(battle, 12)
    assert victim.record.kills == kills and abs(victim.anchor - at) > 25
    run(battle, 30, until=lambda: not broken(victim))
    assert victim.rallied and victim.state is State.STANDING
    victim.pressure = 99
    run(battle, 90)
    assert victim.state is State.GONE and victim.fled == 40 - victim.killed > 0


def test_a_handful_cannot_frighten_a_host():
    host, handful = make_sheet("", GUARD, bodies=500), make_sheet("", RAYS, bodies=9)
    battle, victim = struck("1", 30j, SOUTH, pinned=False, victim=host, striker=handful)
    run(battle, 8)
    assert happened(battle, Happening.REAR) and victim.alarm < 0.5


def test_the_drowned_must_all_be_killed_even_from_behind():
    battle, victim = struck("1", 22j, SOUTH, pinned=True, victim=DROWNED)
    run(battle, 200, until=lambda: battle.outcome)
    assert (victim.killed, victim.pressure) == (42, 0)
    assert happened(battle, Happening.REAR) and not happened(battle, Happening.BREAK)


@pytest.mark.parametrize(("apart", "topples"), [(18, True), (60, False)])
def test_one_break_topples_a_shaken_neighbour(apart, topples):
    stands = [(0, GUARD, x - 6j, NORTH) for x in (0, apart)] + [
        (1, GUARD, x, SOUTH) for x in (0, apart)
    ]
    battle = set_up("1", *stands)
    first, neighbour = battle.formations[2:]
    run(battle, 90, until=lambda: neighbour.killed == 17)
    first.pressure = 99
    run(battle, 4)
    assert broken(first) and broken(neighbour) == topples


def test_only_nautili_tire_and_they_recover():
    battle = set_up(
        "1", (0, NAUTILI, -3j, NORTH), (1, make_sheet("", DROWNED, bodies=200), 7.4j, SOUTH)
    )
    nautili, drowned = battle.formations
    attack(battle, 0, 1)
    run(battle, 30.5)
    assert nautili.vigour < 0.5 and drowned.vigour == 1
    give(battle, 0, Move([0], -50j))
    run(battle, 23)
    assert nautili.vigour == 1


def test_urchins_turn_a_charge_back_on_the_charger():
    def harm(start):
        battle = set_up("1", (0, RAYS, start, NORTH), (1, URCHINS, 0, SOUTH))
        attack(battle, 0, 1)
        run(battle, 9, until=lambda: battle.formations[0].foes)
        run(battle, 2)
        return [damage(f) for f in battle.formations], battle.formations[1].since_shock

    (charging, dealt), since_shock = harm(-25j)
    (walking, usually_dealt), _ = harm(-9j)
    assert charging > 1.25 * walking and dealt < 1.3 * usually_dealt and since_shock > 4


def test_pinned_it_cannot_pivot_but_can_withdraw_with_its_back_turned():
    battle = set_up("1", (0, GUARD, -6j, NORTH), (1, GUARD, 0, SOUTH))
    own = battle.formations[0]
    run(battle, 1)
    give(battle, 0, Move([0], own.anchor, EAST))
    run(battle, 5)
    assert own.facing == NORTH
    give(battle, 0, Move([0], -40j))
    assert run(battle, 5, until=lambda: own.velocity) == pytest.approx(1.5, abs=0.1)
    assert own.facing.imag < -0.9
    assert any(step(battle) is not None and own.blows[1].edge is Edge.REAR for _ in range(10))


def test_a_move_goes_round_the_end_of_a_line():
    line = [(1, GUARD, x, SOUTH) for x in (-18, 0, 18)]
    battle = set_up("1", (0, RAYS, 5 - 30j, NORTH), *line)
    rays, nearest = battle.formations[0], 99
    give(battle, 0, Move([0], 30j, SOUTH))
    while rays.legs and battle.seconds < 40:
        step(battle)
        at = battle.bodies.position
        nearest = min(nearest, abs(at[:24, None] - at[24:]).min())
    assert (rays.anchor, rays.facing) == pytest.approx((30j, SOUTH)) and nearest > 3


def test_the_shallower_fighter_gains_at_most_five_percent():
    def dealt(own_depth):
        battle = set_up("1", (0, GUARD, -6j, NORTH), (1, GUARD, 0, SOUTH))
        step(battle)
        battle.formations[0].depth, battle.formations[1].wounds = own_depth, 0
        step(battle)
        return battle.formations[1].wounds

    assert [dealt(depth) / dealt(12) for depth in (16, 10, 2)] == pytest.approx([1, 1.02, 1.05])
