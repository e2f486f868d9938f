"""The drawables of everything that lives, and of the voyage's own particles."""

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.fleet import STEP_SECONDS
from tidegrid.games.sail.view.life.gulls import Gulls
from tidegrid.games.sail.view.materials import on_map, solid_material
from tidegrid.games.sail.view.models.birds import gull
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.render import Instances, Particles
from tidegrid.render.scene.particles import NEAR_FADE


class Wildlife:
    """Shows the creatures of the tiles in view."""

    def __init__(self, setup: SceneSetup) -> None:
        self._setup, scene, world = setup, setup.scene, setup.world
        self._flock = scene.add(Instances(gull(), material=solid_material(world, setup.quality)))
        self._particles = scene.add(Particles(**on_map(world, NEAR_FADE=NEAR_FADE)))

    def set_tiles(self, tiles: Ints) -> None:
        self._gulls = Gulls(self._setup.world, tiles)

    def update(self, moment: Moment) -> None:
        self._flock.set(self._gulls.at(moment.pose.time))
        if not self._setup.reduced_motion:
            self._particles.sync(self._setup.effects.pool, moment.pose.time - STEP_SECONDS)
