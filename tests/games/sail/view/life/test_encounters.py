"""Dolphins, whales, the lead to the last tiles, and the finale."""

import pickle

import numpy as np
import pytest

from tests.games.sail.view.life.aquarium import (
    DAY,
    NIGHT,
    SIDE,
    Aquarium,
    finish,
    ocean,
    one_tile_left,
)
from tests.helpers import distance_to_land
from tidegrid.core.angles import direction_of
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.view.chase import camera_for
from tidegrid.games.sail.view.encounters.act import Course
from tidegrid.games.sail.view.encounters.dolphins import BowRiders, Pod
from tidegrid.games.sail.view.encounters.lead import nearest_unexplored
from tidegrid.games.sail.view.encounters.whales import Whale
from tidegrid.render import Camera, particles, swell_at


def acts(game, kind=object):
    return [act for act in game.view.effects.encounters.acts if isinstance(act, kind)]


def placements(game, act, time=None):
    boat = Course(game.fleet.position.item(0), direction_of(game.fleet.heading.item(0)))
    return act.placements(game.fleet.seconds if time is None else time, boat)


def test_dolphins_join_a_fast_boat_leap_with_splashes_and_leave_a_slow_one():
    game = SailGame(ocean())
    game.sail(15, Helm(0.6))
    assert not acts(game)
    game.sail(6, Helm(1))
    (pod,), heights, drops = acts(game, BowRiders), [], 0
    for _ in range(15):
        game.sail(0.2, Helm(1))
        heights.append(placements(game, pod)[0].y)
        drops += game.view.effects.pool.alive(game.fleet.seconds)["gravity"].any()
    assert min(heights) < -1 and max(heights) > 2 and drops
    assert (placements(game, pod)[0].ground - game.fleet.position[0]).imag < -4  # ahead
    game.patch({"speed": 0})
    game.sail(6, Helm())
    assert not acts(game)


def test_a_voyage_meets_dolphins_and_whales_that_keep_off_the_land_and_never_pop():
    game, met, shown = SailGame(generate_world()), [], []
    for _ in range(4 * 300):
        game.sail(0.25, None)
        for act in acts(game, (Pod, Whale)):
            met += [] if act in met else [act]
            for (_, size), at in zip(act.cast, placements(game, act), strict=True):
                reach = complex(at.ahead_x, at.ahead_z) * size * (11 if type(act) is Whale else 2.8)
                if at.presence > 0:
                    shown += [at.ground - reach, at.ground, at.ground + reach]
    assert {type(act).__name__ for act in met} == {"BowRiders", "Whale", "Breach"}
    assert distance_to_land(game.world, np.array(shown)).min() > 0
    for act in met:
        assert not any(p.presence for t in (act.start, act.end) for p in placements(game, act, t))


@pytest.mark.parametrize("seed", range(6))
def test_the_nearest_unexplored_tile_is_found(seed):
    grid, random = ocean(40).grid, np.random.default_rng(seed)
    place = complex(*random.uniform(-350, 350, 2))
    explored = (random.random(1600) < 0.9) | (abs(grid.centres - place) < seed * 70)
    wanted = np.where(explored, np.inf, abs(grid.centres - place)).argmin()
    assert nearest_unexplored(grid, explored, place) == wanted


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("heading", [0, 130, 290])
def test_gulls_in_view_point_to_the_nearest_of_the_last_tiles(heading, reduced_motion):
    game = SailGame(ocean(28))
    game.patch({"explored_tiles": 779, "x": 20, "z": -5, "heading": heading})
    boat, left = game.fleet.position[0], game.world.grid.centres[~game.fleet.explored[0]]
    aquarium = Aquarium(game, reduced_motion=reduced_motion)
    gulls, way = aquarium.points(boat, 70, lighting=NIGHT), min(left - boat, key=abs)
    assert abs(np.angle((gulls.mean() - boat) / way)) < 0.1
    camera = camera_for(game.view.chase.pose(1), (640, 360))
    assert (aquarium.picture(camera, (), NIGHT, (640, 360)).min(axis=2) > 200).sum() > 100


def test_the_guides_have_dark_wings_to_show_on_bright_water():
    game = SailGame(ocean(28))
    game.patch({"explored_tiles": 779})
    bright = DAY._replace(fog_color="white", zenith_color="white")
    picture = Aquarium(game).from_above(game.fleet.position[0], 70, lighting=bright)
    assert (picture.max(axis=2) < 80).sum() > 100


@pytest.mark.parametrize("fine", [False, True])
def test_from_above_a_lantern_is_hottest_in_the_middle_and_has_a_halo(fine):
    game = finish(one_tile_left())
    finale = game.view.effects.encounters.finale
    finale.first_lanterns = [finale.lanterns[0]._replace(place=100j, lit=finale.start + 5, whim=0)]
    camera = Camera((0, 200, 130), (0, 0, 130), field_of_view=20)
    picture = Aquarium(game, fine, reduced_motion=True).picture(camera, size=(512, 512))
    green = picture[..., 1]
    row, column = np.unravel_index(green.argmax(), green.shape)
    outwards = green[row, column : column + 30]
    assert outwards[0] > 230 and outwards[-1] < 30 and ((outwards > 30) & (outwards < 99)).sum() > 2


def test_gulls_come_when_nothing_new_has_been_in_view_and_go_when_it_is_found():
    game = SailGame(ocean())
    lead = game.view.effects.encounters.lead
    game.sail(12, Helm())
    assert not lead.guides
    game.patch({"explored_tiles": 100})
    game.sail(5, Helm())
    assert not lead.guides
    game.sail(5, Helm())
    goal = lead.guides.goal
    assert list(lead.beacons) == [game.world.grid.nearest_tile(goal)]
    game.patch({"x": goal.real, "z": goal.imag})
    game.sail(4, Helm())
    assert not (lead.guides or lead.beacons or acts(game))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_whole_of_a_last_tile_is_lit_until_it_is_explored(reduced_motion):
    game = SailGame(generate_world())
    game.patch({"explored_tiles": 779})
    centre = game.world.grid.centres[~game.fleet.explored[0]][0]
    aquarium = Aquarium(game, reduced_motion=reduced_motion)
    assert len(aquarium.points(centre, 17)) == SIDE**2
    game.patch({"x": centre.real, "z": centre.imag})
    game.sail(0.1, Helm())
    game.patch({"x": 0, "z": 0})
    game.sail(2, Helm())
    assert not len(aquarium.points(centre, 12))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_last_tile_earns_a_finale_that_ends(reduced_motion):
    game = finish(one_tile_left())
    aquarium, boat = Aquarium(game, reduced_motion=reduced_motion), game.fleet.position[0]
    game.sail(5, Helm())
    first = aquarium.from_above(boat, 120)
    assert first.any(axis=2).mean() > 0.01 and acts(game, Whale) and acts(game, Pod)
    game.sail(7, Helm())
    assert (aquarium.from_above(boat, 120) == first).all() == reduced_motion
    game.sail(7, Helm())
    assert not aquarium.from_above(boat, 120).any()


def test_a_voyage_that_is_loaded_or_patched_finished_has_no_finale():
    played, patched = finish(one_tile_left()), one_tile_left()
    patched.patch({"explored_tiles": 256})
    for game in (SailGame(played.world, fleet=played.fleet), patched):
        game.sail(3, Helm(1))
        assert not acts(game)


def test_a_copy_made_in_the_finale_goes_on_alike():
    game = finish(one_tile_left())
    copy = pickle.loads(pickle.dumps(game))
    for each in (game, copy):
        each.sail(5, Helm(1))
    assert (game.view.effects.pool.records == copy.view.effects.pool.records).all()


def test_the_wake_takes_the_light_of_the_hour():
    game = SailGame(ocean())
    game.sail(3, Helm(1))
    aquarium, boat = Aquarium(game), game.fleet.position[0]
    day, night = (aquarium.from_above(boat, 40, lighting=light).max() for light in (DAY, NIGHT))
    assert day > 100 and night < 0.4 * day


def test_in_fine_the_wake_rides_the_swell():
    game = SailGame(ocean())
    game.sail(1, Helm())
    for pick in (min, max):
        x = pick(range(-90, 90), key=lambda x: swell_at(complex(x), game.fleet.seconds)[0])
        game.view.effects.pool.clear()
        mark = particles(1, origin=(x, 0, 0), born=0.9, life=9, color="white", first_size=0.2)
        game.view.effects.pool.emit(mark)
        side_view = Camera((x, 0, 50), (x, 0, 0), width=4)
        rows, _ = (Aquarium(game, fine=True).picture(side_view).min(axis=2) > 150).nonzero()
        clearance = (0.5 - rows.mean() / SIDE) * 4 - swell_at(complex(x), game.fleet.seconds)[0]
        assert 0.05 < clearance < 0.25
