"""The life of a voyage, drawn with no water or land, so that every other pixel is a creature's."""

from dataclasses import replace

import numpy as np

from tests.helpers import open_sea
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.view.chase import without_motion
from tidegrid.games.sail.view.life.wildlife import Wildlife
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.render import Camera, Lighting, Scene
from tidegrid.render.quality import FAST, FINE

SIDE = 256
DAY = Lighting(fog_color="black", zenith_color="black", fog_start=1e4, fog_end=2e4, lamps=0.0)
DIM = (0.2, 0.2, 0.2)
NIGHT = DAY._replace(sky_light=DIM, ground_light=DIM, sun_light=DIM, lamps=1.0)


def ocean(size=64):
    world = open_sea(size)
    return replace(world, biomes=np.zeros_like(world.biomes))


def one_tile_left(world=None):
    """A voyage that is two seconds' sailing from its end."""
    game = SailGame(world or ocean(16))
    game.fleet.explored[0] = True
    game.fleet.explored[0, game.world.grid.nearest_tile(9 - 27j)] = False
    game.fleet.explored_count[0] = len(game.world.biomes) - 1
    game.patch({"x": 9, "z": 0, "speed": 13})
    return game


def finish(game):
    game.sail(2, Helm(1))
    assert game.fleet.explored.all()
    game.patch({"speed": 0})
    return game


class Aquarium:
    def __init__(self, game, fine=False, reduced_motion=False):
        self.game, self._still, self._quality = game, reduced_motion, FINE if fine else FAST
        self._scene = scene = Scene()
        scene.static_shadows = None
        setup = SceneSetup(scene, game.world, game.view.effects, self._quality, reduced_motion)
        self._life = Wildlife(setup)

    def picture(self, camera, tiles=(), lighting=DAY, size=(SIDE, SIDE)):
        pose, scene = self.game.view.chase.pose(1), self._scene
        pose = without_motion(pose) if self._still else pose
        scene.time, scene.environment = pose.time, lighting
        scene.focus = focus = complex(*camera.target[::2])
        self._life.set_tiles(np.asarray(tiles, int))
        self._life.update(Moment(pose, camera.projection(size), focus, lighting))
        return np.asarray(scene.render(camera, size, self._quality.name)).astype(int)

    def from_above(self, centre, width, tiles=(), lighting=DAY):
        return self.picture(Camera.top_down((centre.real, centre.imag), width), tiles, lighting)

    def points(self, centre, width, tiles=(), lighting=DAY):
        """The ground under each pixel that shows something."""
        shown = self.from_above(centre, width, tiles, lighting).max(axis=2) > 45
        rows, columns = shown.nonzero()
        return centre + ((columns + 0.5 + 1j * (rows + 0.5)) / SIDE - (0.5 + 0.5j)) * width
