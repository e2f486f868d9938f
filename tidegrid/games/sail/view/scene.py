"""The sailing game's scene, and what changes in it from frame to frame."""

from tidegrid.core.arrays import Size
from tidegrid.games.sail.sim.world import TILE_SIZE
from tidegrid.games.sail.view.boat import Boat
from tidegrid.games.sail.view.chase import Chase, camera_for, without_motion
from tidegrid.games.sail.view.climate import Climate
from tidegrid.games.sail.view.land.scenery import Scenery
from tidegrid.games.sail.view.life.wildlife import Wildlife
from tidegrid.games.sail.view.materials import CACHE_TILES
from tidegrid.games.sail.view.palette import FOG_END
from tidegrid.games.sail.view.parts import Moment, Part, SceneSetup
from tidegrid.games.sail.view.rim.rim import Rim
from tidegrid.games.sail.view.sea.water import Sea
from tidegrid.render import Camera, StaticShadows, TileCuller

SKYLINE = 20.0  # what stands on a tile stays below this
OVERHANG = 3.0  # and strays no further than this from it
HIGHEST_CASTER = 64.0


class SailScene:
    """Keeps a scene in step with a voyage. Its parts hold only what is on the tiles in view."""

    def __init__(self, setup: SceneSetup, chase: Chase, climate: Climate) -> None:
        self._reduced_motion, self._chase, self._climate = setup.reduced_motion, chase, climate
        self.scene, grid = setup.scene, setup.world.grid
        rim, sea, boat = Rim(setup), Sea(setup, chase), Boat(setup)
        scenery = Scenery(setup)
        self._parts: list[Part] = [rim, sea, boat, scenery, Wildlife(setup)]

        width = CACHE_TILES * TILE_SIZE
        self._roam = max(grid.half_extent - width / 2, 0)  # of the static maps' centre
        self.scene.static_shadows = self._shadows = StaticShadows(
            width,
            scenery.casters,
            slack=width / 2 - FOG_END if self._roam else 0,
            step=TILE_SIZE,
            filtered=setup.quality.fine,
            heights=(-8.0, HIGHEST_CASTER),
        )
        self._culler, self._tiles_revision = TileCuller(grid, FOG_END, SKYLINE, OVERHANG), 0

    def update(self, size: Size, interpolation: float, camera: Camera | None = None) -> Camera:
        """A given `camera` takes the place of the one that follows the boat."""
        scene, pose = self.scene, self._chase.pose(interpolation)
        pose = without_motion(pose) if self._reduced_motion else pose
        focus = complex(*camera.target[::2]) if camera else complex(pose.focus_x, pose.focus_z)
        camera = camera or camera_for(pose, size, looks_ahead=not self._reduced_motion)
        scene.focus = focus
        scene.time, scene.environment = pose.time, self._climate.environment
        if roam := self._roam:
            x, z = min(max(focus.real, -roam), roam), min(max(focus.imag, -roam), roam)
            self._shadows.centre = complex(x, z)
        projection, culler = camera.projection(size), self._culler
        culler.update(projection, focus)
        if self._tiles_revision != culler.revision:
            self._tiles_revision = culler.revision
            for part in self._parts:
                part.set_tiles(culler.tiles)
        moment = Moment(pose, projection, focus, scene.environment.lighting)
        for part in self._parts:
            part.update(moment)
        return camera
