from dataclasses import replace

import pytest

from tests.games.aeolus.pond import Pond, at
from tidegrid.games.aeolus.sim.commands import Aim, Build, Cast, Defy, Salvage, give
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.rules import CRAFT, RULES, WAVES
from tidegrid.games.aeolus.sim.sight import explored
from tidegrid.games.aeolus.sim.state import Outcome
from tidegrid.games.aeolus.sim.systems.verdict import score
from tidegrid.games.aeolus.sim.systems.waves import wave_numbered

EAST, SOUTH, WEST, NORTH = 0, 2, 4, 6
HARMLESS = {kind: replace(spec, damage=0) for kind, spec in RULES.specs.items()}


def facing_his_lane(**rules):
    """Our road ends at (11, 24). His lane runs along row 20, and ends at (5, 20)."""
    pond = Pond(**rules)
    pond.road((8, 41), (11, 41), (11, 23))
    pond.road((21, 7), (18, 7), (18, 20), (3, 20), side=pond.him)
    return pond


def test_a_battery_fires_only_when_finished_in_its_arc_and_not_while_it_is_aimed():
    pond = facing_his_lane()
    mast = pond.build("mast", (11, 20), side=pond.him)
    pond.build("battery", (11, 24), SOUTH)
    pond.run(4)
    assert mast.health == 60
    pond.do(Aim(at(11, 24), NORTH))
    assert pond.until(lambda: mast.health < 60) == 3
    assert mast.health == 28 and pond.until(lambda: mast.health < 0) == 2


def test_a_battery_takes_armed_enemies_first():
    pond = facing_his_lane()
    mast = pond.build("mast", (10, 20), side=pond.him)
    pond.do(Build("battery", at(11, 25), NORTH))
    pond.do(Build("vane", at(13, 20)), pond.him)
    pond.until(lambda: pond.happened("wrecked", 1))
    assert pond.happened("wrecked", 1)[0].what == "vane" and mast.health == 60


@pytest.mark.parametrize(
    ("pylons", "wall", "taken"), [(0, False, 14), (1, False, 5.6), (2, False, 5.6), (0, True, 3.5)]
)
def test_pylons_and_walls_take_their_share_and_pylons_do_not_stack(pylons, wall, taken):
    pond = facing_his_lane()
    mast = pond.build("mast", (11, 23))
    shields = [pond.build("pylon", (11, 24 + n)) for n in range(pylons)]
    if wall:
        pond.do(Cast("wall", at(11, 25)))
        assert "recharges in 20 s" in give(pond.match, pond.us, Cast("wall", at(11, 25)))
    pond.raider("trireme", (11, 20))
    pond.run(0.2)
    assert mast.health == pytest.approx(60 - taken)
    assert sum(220 - pylon.health for pylon in shields) == pytest.approx(8.4 * bool(pylons))


def test_a_craft_sees_as_far_as_it_shoots_though_its_lane_does_not():
    pond = facing_his_lane()
    gun = pond.build("battery", (11, 25), SOUTH)
    assert not pond.match.sights[1][gun.tile]
    pond.raider("skiff", (11, 20)).until = 10**6
    pond.run(4)
    assert gun.health == 130 and gun.tile not in pond.him.seen_structures
    pond.raider("barge", (11, 20)).until = 10**6
    pond.run(4)
    assert gun.health < 130 and gun.tile in pond.him.seen_structures


def test_firing_gives_a_gun_away():
    pond = facing_his_lane()
    gun = pond.build("battery", (11, 25), SOUTH)
    pond.raider("skiff", (11, 20)).until = 10**6
    pond.do(Aim(gun.tile, NORTH))
    pond.run(6)
    assert pond.happened("sunk", 1) and gun.tile in pond.him.seen_structures


def test_what_was_seen_stays_as_it_was_and_the_shroud_stays_clear():
    pond = facing_his_lane()
    assert set(pond.us.seen_roads) == {at(11, 20)}
    pond.build("mast", (11, 24))
    pond.build("mast", (14, 20), side=pond.him)
    pond.do(Salvage(at(11, 24)))
    pond.do(Salvage(at(14, 20)), pond.him)
    pond.run(20)
    assert at(13, 20) not in pond.him.roads and at(13, 20) in pond.us.seen_roads
    assert pond.us.seen_structures[at(14, 20)].kind == "mast"
    shroud = ~explored(pond.match.tilemap, pond.us)
    assert not shroud[at(14, 20)] and shroud[at(24, 5)]


def test_waves_keep_their_times_are_announced_and_turn_to_wrath():
    pond = Pond(waves=WAVES, verdict_seconds=2000)
    times = {"warning": [], "wave": []}
    while pond.match.seconds < 700:
        pond.events.clear()
        pond.run(0.2)
        for happening, seen in times.items():
            seen += [pond.match.seconds] * len(pond.happened(happening, 1))
    assert times["wave"] == [40, 80, 125, 170, 220, 270, 320, 370, *range(420, 700, 30)]
    assert times["warning"] == [time - 8 for time in times["wave"]]
    strengths = [wave_numbered(pond.match, number).strength for number in range(9, 15)]
    assert strengths == pytest.approx([1.2, 1.35, 1.5, 1.65, 1.8, 1.8])
    craft = [vessel for vessel in pond.him.vessels if vessel.kind in CRAFT]
    assert len(craft) == 40 and craft[0].health == pytest.approx(30 * 0.7)


def bring_wave(pond, number):
    pond.match.tide.launched, pond.match.tide.next_at = number - 1, pond.match.now + 1
    pond.run(0.2)


def test_a_surge_wears_what_stands_by_his_lanes_and_a_fog_bank_halves_sight():
    pond = facing_his_lane(specs=HARMLESS)
    near, far = pond.build("mast", (11, 23)), pond.build("mast", (11, 24))
    bring_wave(pond, 6)
    pond.run(20)
    assert (near.health, far.health) == (30, 60)
    bring_wave(pond, 7)
    sight = pond.match.sights[0]
    assert sight[at(20, 23)], "a Mast sees over it"
    assert [sight[at(5, 42 + n)] for n in (3, 5)] == [1, 0]
    pond.run(20)
    assert pond.match.sights[0][at(5, 47)]


def test_a_wave_leaves_his_foremost_temple_and_waits_at_the_lanes_end():
    pond = Pond()
    pond.road((24, 8), (24, 12), side=pond.him)
    pond.claim(4, pond.him)
    pond.road((24, 16), (24, 25), side=pond.him)
    bring_wave(pond, 1)
    assert pond.happened("wave", 1)[0].at == pond.match.tilemap.points[at(24, 14)]
    pond.run(15)
    assert {v.tile for v in pond.him.vessels if v.kind == "skiff"} == {at(24, 25)}


def test_wave_five_comes_by_a_lane_that_he_lays_and_snaps_a_supply_line_that_a_repair_saves():
    pond = Pond()
    pond.road((8, 42), (12, 42))
    pond.claim(3)
    pond.road((14, 40), (14, 36), (9, 36), (9, 33), (7, 33))
    pond.build("mast", (14, 38))
    pond.build("mast", (8, 33))
    pond.us.vessels.clear()
    pond.him.supply = 0
    pond.match.tide.launched = 3
    pond.run(70, play_step)
    assert len(pond.us.structures) == 6

    bring_wave(pond, 5)
    pond.until(lambda: pond.happened("frayed"), 90)
    assert pond.happened("wrecked")[0].what in ("mast", "temple")
    shooters = [v for v in pond.him.vessels if v.ready_at]
    assert shooters and all(v.tile in pond.match.networks[1].supported for v in shooters)
    severed = [tile for tile, segment in pond.us.roads.items() if segment.unbinds_at]
    assert len(severed) >= 10
    pond.him.vessels.clear()
    pond.run(2.8)
    pond.do(pond.piece("two", at(14, 39), at(14, 38)))
    pond.run(10)
    assert set(severed) <= set(pond.network.supported)


def test_batteries_raised_under_a_wall_kill_the_guns_and_then_the_temple():
    pond = Pond()
    pond.road((8, 41), (11, 41), (11, 12), (20, 12))
    pond.build("battery", (23, 7), SOUTH + 1, pond.him)
    pond.road((20, 11), (20, 9))
    pond.road((21, 9), (22, 9), (22, 8), (23, 8))
    pond.do(Cast("wall", at(21, 9)))
    sites = [(22, 8), (22, 9), (21, 9), (20, 9)]
    for site in sites:
        pond.do(Build("battery", at(*site), NORTH + 1))
    pond.run(5)
    assert all(at(*site) in pond.us.structures for site in sites)
    pond.until(lambda: pond.match.outcome)
    fallen = [event.what for event in pond.happened("wrecked", 1)]
    assert sorted(fallen[:2]) == ["battery", "vane"] and fallen[2:] == ["great temple"]
    assert pond.match.outcome == Outcome(0, "temple")
    assert give(pond.match, pond.us, Defy()) == "There is no verdict to defy."


def test_a_healthy_temple_with_few_holdings_loses_the_verdict_and_can_defy_it():
    pond = Pond(verdict_seconds=60)
    pond.road((24, 8), (24, 12), side=pond.him)
    pond.claim(4, pond.him)
    pond.him.structures[at(24, 5)].health = 855
    pond.until(lambda: pond.match.outcome)
    assert (pond.match.seconds, pond.match.outcome) == (60, Outcome(1, "verdict"))
    assert score(pond.match, pond.us) == pytest.approx(100 + 15 + 2 + 0.02 * 2006, abs=0.051)
    assert give(pond.match, pond.us, Cast("tailwind")) == "The match is over."
    pond.do(Defy())
    pond.run(60)
    assert pond.match.seconds == 120 and not pond.match.outcome


def test_a_tie_goes_to_poseidon():
    pond = Pond(verdict_seconds=1)
    pond.run(1)
    assert score(pond.match, pond.us) == score(pond.match, pond.him)
    assert pond.match.outcome == Outcome(1, "verdict")
