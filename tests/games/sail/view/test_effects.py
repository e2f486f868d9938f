import pytest

from tests.helpers import game_in, open_sea
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.view.chase import camera_for, without_motion


def alive(game):
    return game.view.effects.pool.alive(game.fleet.seconds)


@pytest.mark.parametrize(("speed", "leaves_wake"), [(4.0, False), (4.5, True)])
def test_wake_begins_above_its_speed(speed, leaves_wake):
    game = SailGame(open_sea())
    game.sail(8, Helm(speed / 13))
    assert alive(game)["lies_flat"].any() == leaves_wake


def test_wake_grows_and_is_gone_within_a_second():
    game = SailGame(open_sea())
    game.sail(3, Helm(1))
    wake = alive(game)[alive(game)["lies_flat"] == 1]
    assert (wake["last_size"] > wake["first_size"]).all()
    game.patch({"speed": 0})
    game.sail(0.99, Helm())
    assert not alive(game)["lies_flat"].any()


def test_a_tile_glints_once():
    game = SailGame(open_sea())
    game.sail(0.1, Helm())
    assert len(alive(game))
    game.sail(1.5, Helm())
    assert not len(alive(game))


def test_a_bump_throws_spray():
    game = game_in(Biome.OCEAN)
    island = game.world.island_centres[game.world.has_island][0]
    game.patch({"x": island.real, "z": island.imag + 12, "speed": 18})
    assert not alive(game)["gravity"].any()
    game.sail(0.4, Helm(1))
    assert alive(game)["gravity"].any()


def test_the_camera_rests_high_behind_the_boat_and_eases_after_it():
    game = SailGame(open_sea())
    game.patch({"heading": 90})
    assert camera_for(game.view.chase.pose(1), (1280, 720)).eye == pytest.approx((-34, 82, 0))
    game.patch({"heading": 350})
    game.sail(0.5, Helm(1, 1))  # through north, where headings wrap
    pose = game.view.chase.pose(1)
    assert 350 < pose.camera_heading < pose.heading - 5 < 390


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize("zoom", [-1, -0.5, 0])
def test_with_reduced_motion_the_water_shows_on_every_side_of_the_boat(zoom, size):
    game = SailGame(open_sea())
    game.view.chase.set_zoom(zoom)
    pose = without_motion(game.view.chase.pose(1))
    view = camera_for(pose, size, looks_ahead=False).projection(size)
    for way in (1, 1j, -1, -1j):
        pixel = view.pixel_of(complex(pose.x, pose.z) + 25 * way)
        assert 0 < pixel.real < size[0] and 0 < pixel.imag < size[1]
