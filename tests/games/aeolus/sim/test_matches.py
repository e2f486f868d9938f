"""Whole matches on generated maps."""

import random
from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from tests.games.aeolus.audit import Audit
from tidegrid.games.aeolus import DEFAULT_SEED
from tidegrid.games.aeolus.files.save import SAVE, digest, dump
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.bots import player, poseidon
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import CRAFT, RULES, SPECS
from tidegrid.games.aeolus.sim.state import Outcome, Structure

DEFENDER = changed(TRIAL, attack_start=1e6, home_guns=5)
RUSH = changed(TRIAL, attack_start=0, temples=0, fleet=3, home_guns=0, refit_at=600, shields=0)


def play_out(match, strategy):
    while not match.outcome:
        play_step(match, strategy)
    return match


def begun(seed, **rules):
    return new_match(generate_map(str(seed)), replace(RULES, **rules))


def test_a_defender_on_the_reference_map_meets_every_wave_and_keeps_delivering():
    match = play_out(begun(DEFAULT_SEED), DEFENDER)
    assert match.seconds == 600 and match.tide.launched == 15
    assert match.sides[0].deliveries >= 63


@pytest.mark.parametrize("seed", [11, 12, 13])
def test_every_lane_is_connected_or_collapsing_and_every_craft_is_on_one(seed):
    audit = Audit(match := begun(seed))
    while not match.outcome:
        play_step(match, TRIAL)
        if match.now % 10 == 0 and not match.outcome:
            audit.check()
    assert audit.lanes_seen > 5000 and audit.craft_seen > 50


@pytest.mark.parametrize("seed", [40045, 40083])  # on which his own lanes shut him in
def test_a_player_who_stops_giving_orders_and_defies_zeus_falls(seed):
    match = new_match(generate_map(str(seed)), RULES, *shipped().tempers("ladder"))
    builder = changed(shipped().builder, attack_start=1e6)
    while match.seconds < 1200 and not match.outcome:
        play_step(match, builder if match.seconds < 300 else None)
        if match.outcome:
            c.give(match, match.sides[0], c.Defy())
    assert match.outcome == Outcome(1, "temple")


def test_the_audit_notices_a_stray_lane_and_a_stray_craft():
    match = begun(11)
    for _ in range(300):
        play_step(match)
    Audit(match).check()
    him = match.sides[1]
    craft = next(vessel for vessel in him.vessels if vessel.kind in CRAFT)
    craft.at = match.tilemap.frame.corner
    with pytest.raises(AssertionError, match="open water"):
        Audit(match).check()
    him.roads[match.tilemap.frame.tile_at(craft.at)] = next(iter(him.roads.values()))
    with pytest.raises(AssertionError, match="hangs on nothing"):
        Audit(match).check()


def test_a_rush_wins_with_an_economy_but_never_on_the_opening_purse():
    won = [play_out(begun(n, verdict_seconds=200), RUSH).outcome for n in range(6)]
    assert won.count(Outcome(0, "temple")) >= 2
    for seed in range(6):
        match, fired = begun(seed, verdict_seconds=200), False
        while not match.outcome:
            match.sides[0].vessels.clear()  # so it earns no Supply
            events = play_step(match, changed(RUSH, gun_reserve=35, fleet=0))
            fired |= any(event[:2] == ("built", 0) and event.what == "battery" for event in events)
        assert fired and match.outcome != Outcome(0, "temple")


def test_no_bot_sees_through_the_fog():
    match = begun(3)
    for _ in range(50):
        play_step(match, TRIAL)
    for side, decide in ((0, lambda m: player.decide(m, TRIAL)), (1, poseidon.decide)):
        twins = [SAVE.open(dump(match)) for _ in range(2)]
        hider = twins[1].sides[1 - side]
        for tile in match.tilemap.plots[hider.role]:
            hider.structures.setdefault(tile, Structure("battery", tile, 130))
        twins[1].launch(hider, "barge", match.tilemap.centres[hider.role])
        twins[1].changed(hider)
        twins[1].settle()
        orders = []
        for twin in twins:
            orders.append([])
            twin.sides[side].supply = 500
            for _ in range(3):
                for order in decide(twin):
                    orders[-1].append((order, c.give(twin, twin.sides[side], order)))
        assert orders[0] and orders[0] == orders[1]


def any_command(dice, match, side):
    """Mostly near its own things, so that many are legal."""
    network = match.networks[side.role]
    near = [*network.sockets, *network.end_sockets, *side.roads, *side.structures]
    near += match.tilemap.plots[dice.choice(sorted(network.touched))]
    tile = (
        dice.choice(near) if dice.random() < 0.9 else dice.randint(-9, match.tilemap.frame.size + 9)
    )
    few = dice.randint(-1, 8)
    ends = list(network.end_sockets) or [tile]
    return dice.choice(
        [
            *[c.Lay(dice.randint(-1, 3), dice.choice([tile, *ends[-3:]]), few)] * 8,
            *[c.Build(dice.choice([kind for kind in SPECS if kind not in CRAFT][:7]), tile, few)]
            * 3,
            *(c.Reroll(), c.Discard(few), c.Unbind(tile), c.Salvage(tile), c.Aim(tile, few)),
            *(c.Bless(tile), c.Repair(tile), c.Offering()),
            *(c.BuyHauler(), c.Refit(), c.SendPriest(dice.randint(-1, 20)), c.Defy()),
            c.SendPriest(dice.choice(sorted(network.touched))),
            c.Cast(dice.choice(["wall", "tailwind"]), tile),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_random_commands_never_break_a_match_or_its_save(seed):
    dice, purse = random.Random(seed), 100 + 2000 * (seed % 2)
    audit = Audit(match := begun(seed, opening_supply=purse, opening_favor=purse))
    obeyed, twin = set(), None
    while not match.outcome:
        for role in (0, 1) if dice.random() < 0.5 else ():
            command = any_command(dice, match, match.sides[role])
            purses = match.sides[role].supply, match.sides[role].favor
            if c.give(match, match.sides[role], command):
                assert purses == (match.sides[role].supply, match.sides[role].favor)
            else:
                obeyed.add(type(command))
            if twin:
                c.give(twin, twin.sides[role], command)
        for each in filter(None, (match, twin)):
            play_step(each, TRIAL)
        if match.now % 15 == 0 and not match.outcome:
            audit.check()
        if match.now % 200 == 0:
            assert not twin or digest(twin) == digest(match)
            twin = SAVE.open(dump(match))
    assert len(obeyed) >= 8 and audit.collapses_seen
