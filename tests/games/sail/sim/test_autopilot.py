import numpy as np
import pytest

from tests.helpers import distance_to_land
from tidegrid.games.sail.sim.autopilot import Autopilot
from tidegrid.games.sail.sim.fleet import HULL_RADIUS, launch
from tidegrid.games.sail.sim.step import step
from tidegrid.games.sail.sim.world import DEFAULT_SEED, generate_world


def tour(world, fleet, autopilot):
    track = []
    while not fleet.explored.all() and fleet.seconds < 1200:
        step(world, fleet, autopilot.helm(fleet))
        track.append(fleet.position[0])
    return np.array(track)


@pytest.mark.parametrize("seed", [DEFAULT_SEED, *"123456789"])
def test_it_explores_every_tile_and_is_never_inside_an_island(seed):
    world = generate_world(seed)
    fleet = launch(world)
    track = tour(world, fleet, Autopilot(world))
    assert fleet.explored_count[0] == 784
    assert distance_to_land(world, track).min() > HULL_RADIUS - 1e-6


def test_it_sails_on_when_the_map_is_done():
    world = generate_world("small", 8)
    fleet, autopilot = launch(world), Autopilot(world)
    tour(world, fleet, autopilot)
    tiles = {step(world, fleet, autopilot.helm(fleet)).tiles[0] for _ in range(200 * 60)}
    assert len(tiles) == 64
