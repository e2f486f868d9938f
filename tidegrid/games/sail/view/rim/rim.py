"""The drawables of the map's edge."""

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.view.materials import on_map
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.games.sail.view.rim.sea_floor import sea_floor_mesh
from tidegrid.render import Drawable, Layer, Material


class Rim:
    """Shows what lies past the edge, when the edge is in view."""

    def __init__(self, setup: SceneSetup) -> None:
        self._grid = setup.world.grid
        floor = Material("sail/sea_floor.frag", layer=Layer.GROUND, **on_map(setup.world))
        self._floor = setup.scene.add(Drawable(sea_floor_mesh(self._grid), floor))

    def set_tiles(self, tiles: Ints) -> None:
        outermost = abs(self._grid.centres[tiles].view(float)).max(initial=0)
        self._floor.visible = outermost > self._grid.half_extent - self._grid.tile_size

    def update(self, moment: Moment) -> None:
        pass
