"""The drawables of everything that stands still."""

from collections.abc import Iterator

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.view.land.islands import arrange_scenery
from tidegrid.games.sail.view.land.vents import vent_particles
from tidegrid.games.sail.view.materials import CACHE_TILES, on_map, solid_material
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.render import Instances, Particles
from tidegrid.render.scene.particles import NEAR_FADE
from tidegrid.render.scene.shadows import Caster


class Scenery:
    """Shows the models on the tiles in view, and gives those that cast shadows."""

    def __init__(self, setup: SceneSetup) -> None:
        scene, world = setup.scene, setup.world
        self._grid, self._is_fine, self._arranged = (
            world.grid,
            setup.quality.fine,
            arrange_scenery(world),
        )
        solid = solid_material(setup.world, setup.quality)
        self._models = [
            (scene.add(Instances(m, (), solid)), index) for m, index in self._arranged.models
        ]
        self._smoke = scene.add(Particles(**on_map(world, NEAR_FADE=NEAR_FADE)))

    def set_tiles(self, tiles: Ints) -> None:
        for instances, index in self._models:
            instances.set(index.on(tiles))
        self._smoke.set(vent_particles(self._arranged.vents.on(tiles), with_halos=self._is_fine))

    def update(self, moment: Moment) -> None:
        pass

    def casters(self, centre: complex) -> Iterator[Caster]:
        tiles = self._grid.around(centre, CACHE_TILES // 2 + 1)
        return ((mesh, index.on(tiles)) for mesh, index in self._arranged.models)
