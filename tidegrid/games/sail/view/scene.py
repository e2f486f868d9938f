"""The sailing game's scene, and what changes in it from frame to frame."""

import math
from collections.abc import Iterator
from functools import partial

from tidegrid.core.arrays import Ints, Size
from tidegrid.core.dirty import DirtyTracker
from tidegrid.core.grid import Grid, TileIndex
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.chase import Chase, boat_motion, camera_for, without_motion
from tidegrid.games.sail.view.effects import Effects
from tidegrid.games.sail.view.materials import CACHE_TILES, on_map
from tidegrid.games.sail.view.models import boat
from tidegrid.games.sail.view.models.scenery import gull
from tidegrid.games.sail.view.palette import FOG_END, SHADOW_RUN
from tidegrid.games.sail.view.scenery import arrange_scenery
from tidegrid.games.sail.view.water import Water, is_sharp
from tidegrid.games.sail.view.wildlife import Gulls, vent_particles
from tidegrid.render import (
    Camera,
    DynamicShadows,
    Instances,
    Material,
    Mesh,
    Particles,
    Projection,
    Quality,
    Scene,
    StaticShadows,
    TileCuller,
)
from tidegrid.render.scene.instances import pack_instance
from tidegrid.render.scene.particles import NEAR_FADE
from tidegrid.render.scene.shadows import Caster

SKYLINE = 14.0  # gulls and smoke stay below this
OVERHANG = 3.0  # and stray no further than this from their tile
BOAT_SHADOW_WIDTH = 18.0
BOAT_SHADOW_OFFSET = SHADOW_RUN * boat.HEIGHT * 0.3


class SailScene:
    """Keeps a scene in step with a voyage. It holds only what is on the tiles in view."""

    def __init__(
        self, quality: Quality, reduced_motion: bool, world: World, chase: Chase, effects: Effects
    ) -> None:
        self._quality, self._reduced_motion = quality, reduced_motion
        self._world, self._chase, self._effects = world, chase, effects
        self.scene = scene = Scene()
        self._water = Water(scene, world)
        solid, scenery = Material(**on_map(world, PER_VERTEX=True)), arrange_scenery(world)
        self._boat = scene.add(Instances(boat.boat(), material=solid))
        self._flock = scene.add(Instances(gull(), material=solid))
        self._scenery = [(scene.add(Instances(m, (), solid)), index) for m, index in scenery.models]
        self._vents, self._particles = (
            scenery.vents,
            Particles(**on_map(world, NEAR_FADE=NEAR_FADE)),
        )
        scene.add(self._particles)

        width = CACHE_TILES * TILE_SIZE
        self._roam = max(world.grid.half_extent - width / 2, 0)  # of the static map's centre
        scene.static_shadows = self._shadows = StaticShadows(
            width,
            partial(_casters, world.grid, scenery.models),
            slack=width / 2 - FOG_END if self._roam else 0,
            step=TILE_SIZE,
        )
        self._boat_shadow = DynamicShadows(BOAT_SHADOW_WIDTH, [self._boat], filtered=quality.fine)
        scene.dynamic_shadows = self._boat_shadow
        self._culler = TileCuller(world.grid, FOG_END, SKYLINE, OVERHANG)
        self._changed = DirtyTracker()

    def update(self, size: Size, interpolation: float) -> Camera:
        scene, pose = self.scene, self._chase.pose(interpolation)
        pose = without_motion(pose) if self._reduced_motion else pose
        camera = camera_for(pose, size, looks_ahead=not self._reduced_motion)
        scene.focus = focus = complex(pose.focus_x, pose.focus_z)
        scene.time, scene.environment = pose.time, self._effects.environment
        if roam := self._roam:
            x, z = min(max(focus.real, -roam), roam), min(max(focus.imag, -roam), roam)
            self._shadows.centre = complex(x, z)
        self._boat_shadow.centre = complex(pose.x, pose.z) + BOAT_SHADOW_OFFSET
        projection = camera.projection(size)
        if self._changed("zoom", pose.zoom, size):
            self._is_sharp = is_sharp(projection)
        self._cull(projection, focus)
        rise, pitch, roll = boat_motion(pose)
        yaw = math.radians(pose.heading)
        self._boat.set(pack_instance((pose.x, rise, pose.z), yaw, pitch, roll))
        self._flock.set(self._gulls.at(pose.time))
        self._water.cache.ripple(pose.time)
        return camera

    def _cull(self, projection: Projection, focus: complex) -> None:
        """Records are gathered again only when they change, which most frames skip."""
        self._culler.update(projection, focus)
        effects, changed = self._effects, self._changed
        tiles, view = self._culler.tiles, self._culler.revision
        if changed("tiles", view):
            self._set_tiles(tiles)
        if changed("explored", view, effects.explored_revision):
            explored_at = effects.explored_times(tiles, glinting=not self._reduced_motion)
            self._water.cache.set_tiles(tiles, explored_at)
        # At the rim few tiles could be merged, and the sea floor takes a draw call of its own.
        merging = not (self._quality.fine or self._water.floor.visible) and self._is_sharp
        if changed("water", view, merging):
            self._water.set_tiles(tiles, merging)
        if changed("particles", view, effects.pool.emitted):
            time = math.inf if self._reduced_motion else self._chase.pose(0).time
            self._particles.set(effects.pool.alive(time).tobytes() + self._smoke.tobytes())

    def _set_tiles(self, tiles: Ints) -> None:
        for instances, index in self._scenery:
            instances.set(index.on(tiles))
        self._gulls = Gulls(self._world, tiles)
        self._smoke = vent_particles(self._vents.on(tiles), with_halos=self._quality.fine)
        grid = self._world.grid
        outermost = abs(grid.centres[tiles].view(float)).max(initial=0)
        self._water.floor.visible = outermost > grid.half_extent - grid.tile_size


def _casters(grid: Grid, models: list[tuple[Mesh, TileIndex]], centre: complex) -> Iterator[Caster]:
    tiles = grid.around(centre, CACHE_TILES // 2 + 1)
    return ((mesh, index.on(tiles)) for mesh, index in models)
