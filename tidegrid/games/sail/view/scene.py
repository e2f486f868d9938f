"""The sailing game's scene, and what changes in it from frame to frame."""

from tidegrid.core.arrays import Ints, Size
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
from tidegrid.render import Camera, Frustum, Projection, StaticShadows, TileCuller
from tidegrid.render.culling import homogeneous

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
        self._grid, self._slack = grid, self._shadows.slack
        self._culler = TileCuller(grid, FOG_END, SKYLINE, OVERHANG)
        self._tiles_revision = 0

    def update(self, size: Size, interpolation: float, camera: Camera | None = None) -> Camera:
        """A given `camera` takes the place of the one that follows the boat."""
        scene, pose = self.scene, self._chase.pose(interpolation)
        pose = without_motion(pose) if self._reduced_motion else pose
        focus = complex(*camera.target[::2]) if camera else complex(pose.focus_x, pose.focus_z)
        camera = camera or camera_for(pose, size, looks_ahead=not self._reduced_motion)
        scene.focus, scene.fog = focus, self._climate.fog
        scene.time, scene.environment = pose.time, self._climate.environment
        if roam := self._roam:
            x, z = min(max(focus.real, -roam), roam), min(max(focus.imag, -roam), roam)
            self._shadows.centre = complex(x, z)
        self._shadows.slack = self._slack if scene.fog else 0
        projection = camera.projection(size)
        if (tiles := self._new_tiles(projection, focus)) is not None:
            for part in self._parts:
                part.set_tiles(tiles)
        moment = Moment(pose, projection, focus, scene.environment.lighting, scene.fog)
        for part in self._parts:
            part.update(moment)
        return camera

    def _new_tiles(self, projection: Projection, focus: complex) -> Ints | None:
        """The tiles in view, if they have changed. With no fog, all that the cache holds."""
        grid, culler = self._grid, self._culler
        if not self.scene.fog:
            self._tiles_revision = -1
            tiles = grid.block(focus, CACHE_TILES)
            centres = homogeneous(grid.centres[tiles], SKYLINE / 2)
            gaps = Frustum(projection, SKYLINE / 2).distances(centres)
            return tiles[gaps < max(gaps.min(), 0) + TILE_SIZE]  # the rim shows with its nearest
        culler.update(projection, focus)
        is_new, self._tiles_revision = self._tiles_revision != culler.revision, culler.revision
        return culler.tiles if is_new else None
