import numpy as np
import pytest

from tests.helpers import distance_to_land, open_sea
from tidegrid.games.sail.sim.fleet import HULL_RADIUS, Helm, launch
from tidegrid.games.sail.sim.shore import afloat
from tidegrid.games.sail.sim.step import step
from tidegrid.games.sail.sim.world import generate_world

SEA = open_sea()


def sail(fleet, helm, seconds, world=SEA):
    for _ in range(round(seconds * 60)):
        step(world, fleet, helm)
    return fleet


@pytest.mark.parametrize(
    ("helm", "speed"),
    [(Helm(1), 13), (Helm(1, boost=True), 20), (Helm(-1), -6), (Helm(0, 0, True), 0)],
)
def test_top_speeds(helm, speed):
    assert sail(launch(SEA), helm, 12).speed[0] == pytest.approx(speed, abs=0.05)


def test_boost_also_accelerates_harder():
    assert (
        sail(launch(SEA), Helm(1, 0, True), 0.3).speed > 1.3 * sail(launch(SEA), Helm(1), 0.3).speed
    )


def test_the_boat_coasts_and_brakes_before_it_reverses():
    coasting, braking = (sail(sail(launch(SEA), Helm(1), 6), Helm(t), 0.4) for t in (0, -1))
    assert 0 < braking.speed < coasting.speed < 12
    assert sail(coasting, Helm(), 12).speed < 0.1


def test_north_is_minus_z_and_right_is_east():
    assert sail(launch(SEA), Helm(1), 3).position[0].imag < -20
    turned = sail(launch(SEA), Helm(1, 1), 1.5)
    assert turned.position[0].real > 5
    assert 60 < turned.heading[0] < 140


def test_it_turns_harder_with_speed_but_also_at_rest():
    resting = sail(launch(SEA), Helm(0, 1), 0.5).heading[0]
    assert 10 < resting < 0.7 * sail(sail(launch(SEA), Helm(1), 5), Helm(1, 1), 0.5).heading[0]


def test_a_faint_current_drifts_an_idle_boat_within_its_first_tile():
    fleet = sail(launch(SEA), Helm(), 20)
    assert 1 < abs(fleet.position[0]) < 8
    assert fleet.explored_count[0] == 1


def test_each_tile_counts_once():
    fleet, seen = launch(SEA), set()
    assert fleet.explored_count[0] == 0
    for _ in range(900):
        seen.add(step(SEA, fleet, Helm(1, 0.5)).tiles[0])
        assert fleet.explored_count[0] == len(seen)
    assert len(seen) > 4


def test_a_boat_in_a_fleet_sails_as_it_would_alone():
    world, random = generate_world(), np.random.default_rng(1)
    helm = Helm(random.uniform(-1, 1, 8), random.uniform(-0.2, 0.2, 8), random.random(8) < 0.5)
    fleet = sail(launch(world, 8), helm, 20, world)
    for boat in range(8):
        alone = sail(launch(world), Helm(*(field[boat] for field in helm)), 20, world)
        assert alone.position[0] == pytest.approx(fleet.position[boat], abs=1e-4)
        assert alone.explored_count[0] == fleet.explored_count[boat]


@pytest.mark.parametrize("seed", "abc")
def test_wild_helming_never_leaves_the_water(seed):
    world, random = generate_world(seed, 14), np.random.default_rng(2)
    fleet = launch(world, 200)
    for _ in range(12):
        helm = Helm(random.choice([-1.0, 1, 1], 200), random.uniform(-1, 1, 200) ** 3, True)
        for _ in range(150):
            step(world, fleet, helm)
            assert distance_to_land(world, fleet.position).min() > HULL_RADIUS - 1e-6
            assert abs(fleet.position.view(float)).max() < world.grid.half_extent


def rammers(world):
    """Boats at full speed, aimed at every island from all round."""
    bearings = np.tile(np.arange(0, 360, 15.0), world.has_island.sum())
    targets = world.island_centres[world.has_island].repeat(24)
    fleet = launch(world, len(bearings))
    fleet.heading[:], fleet.speed[:] = bearings, 20
    fleet.position = afloat(world, targets - 12 * np.exp(1j * np.radians(bearings - 90)))
    return fleet, targets


def test_an_island_slows_the_boat_and_never_holds_it():
    world = generate_world("7", 16)
    fleet, targets = rammers(world)
    slowest, farthest = fleet.speed.copy(), np.zeros(len(targets))
    for _ in range(6 * 60):
        step(world, fleet, Helm(1, 0, True))
        slowest = np.minimum(slowest, fleet.speed)
        farthest = np.maximum(farthest, abs(fleet.position - targets))
    assert np.median(slowest) < 8
    assert farthest.min() > 16


@pytest.mark.parametrize("heading", [0, 10, 45, 300])
def test_the_rim_turns_the_boat_along_it(heading):
    fleet = launch(SEA)
    fleet.position[:], fleet.heading[:] = -570j, heading
    assert sail(fleet, Helm(1), 6).speed[0] > 11
    assert abs(fleet.position[0].real) > 25


def test_the_boat_can_turn_out_of_a_corner_of_the_map():
    fleet = launch(SEA)
    fleet.position[:], fleet.heading[:] = 572 - 572j, 45
    corner = sail(fleet, Helm(1), 0.7).position[0]
    assert fleet.speed[0] < 3
    assert abs(sail(sail(fleet, Helm(1, 1), 3), Helm(1), 2).position[0] - corner) > 20


def test_full_ahead_with_no_steering_leaves_any_corner():
    world = open_sea(28)
    corners = np.repeat([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j], 17)
    fleet = launch(world, len(corners))
    fleet.position[:] = corners * (world.grid.half_extent - 12)
    fleet.heading[:] = np.degrees(np.angle(corners)) + 90 + np.tile(np.linspace(-40, 40, 17), 4)
    for _ in range(8 * 60):
        step(world, fleet, Helm(throttle=1))
    assert abs(fleet.position - corners * world.grid.half_extent).min() > 20
