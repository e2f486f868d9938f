"""One frame of the sailing game, pass by pass."""

import math
from collections.abc import Iterator

import moderngl

from tidegrid.core.arrays import Ints
from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.chase import Chase, Pose, boat_motion, camera_for, without_motion
from tidegrid.games.sail.view.effects import Effects
from tidegrid.games.sail.view.models import boat as boat_model
from tidegrid.games.sail.view.models.scenery import gull
from tidegrid.games.sail.view.palette import FOG_END, SHADOW_RUN
from tidegrid.games.sail.view.scenery import arrange_scenery
from tidegrid.games.sail.view.sea_floor import SeaFloor
from tidegrid.games.sail.view.water import Water, is_sharp
from tidegrid.games.sail.view.water_cache import CACHE_TILES
from tidegrid.games.sail.view.wildlife import Gulls, vent_particles
from tidegrid.render.camera import Camera
from tidegrid.render.canvas import Size
from tidegrid.render.culling import TileCuller
from tidegrid.render.gpu import Gpu
from tidegrid.render.instances import attitude, one_instance
from tidegrid.render.models import Model
from tidegrid.render.particles import ParticleLayer
from tidegrid.render.quality import Quality
from tidegrid.render.shadows import ShadowMap, StillShadows
from tidegrid.render.sky import Sky
from tidegrid.render.stage import Stage

SKYLINE = 14.0  # gulls and smoke stay below this
OVERHANG = 3.0  # and stray no further than this from their tile
BOAT_SHADOW_WIDTH = 18.0
BOAT_SHADOW_OFFSET = SHADOW_RUN * boat_model.HEIGHT * 0.3


class SailScene:
    def __init__(
        self,
        gpu: Gpu,
        quality: Quality,
        reduced_motion: bool,
        world: World,
        chase: Chase,
        effects: Effects,
    ) -> None:
        """`reduced_motion` is for reduced motion."""
        self._gpu, self._quality, self._reduced_motion = gpu, quality, reduced_motion
        self._world, self._chase, self._effects = world, chase, effects
        scenery = arrange_scenery(world)
        self._vents = scenery.vents
        self._scenery = [(Model(gpu, quality, mesh), index) for mesh, index in scenery.models]
        self._boat, self._gull = Model(gpu, quality, boat_model.boat()), Model(gpu, quality, gull())
        self._water = Water(gpu, quality, world)
        self._sea_floor = SeaFloor(gpu, world.grid, self._water.cache.noise)
        self._sky, self._particles = Sky(gpu), ParticleLayer(gpu)
        self._stage = Stage(gpu, world.grid.half_extent)

        texels = quality.shadow_texels
        self._shadows = StillShadows(gpu, texels, world.grid, CACHE_TILES, FOG_END, self._scenery)
        self._boat_shadow = ShadowMap(
            gpu, quality.moving_shadow_texels, BOAT_SHADOW_WIDTH, sways=True, filtered=quality.fine
        )
        self._culler = TileCuller(world.grid, FOG_END, (0, SKYLINE), OVERHANG)
        self._changed = DirtyTracker()

    def draw(self, surface: moderngl.Framebuffer, size: Size, blend: float) -> Iterator[str]:
        pose = self._chase.pose(blend)
        pose = without_motion(pose) if self._reduced_motion else pose
        camera = camera_for(pose, size, looks_ahead=not self._reduced_motion)
        focus = complex(pose.focus_x, pose.focus_z)
        self._boat_shadow.centre = complex(pose.x, pose.z) + BOAT_SHADOW_OFFSET
        self._choose_what_shows(camera, focus)
        self._move_models(pose)
        yield "culling"

        still, lighting = self._shadows.follow(focus), self._effects.lighting()
        self._stage.set(camera, focus, pose.time, lighting, (still, self._boat_shadow))
        self._shadows.draw()
        self._boat_shadow.clear()
        self._boat_shadow.use()
        self._boat.cast(self._boat_instance)
        yield "shadows"

        self._water.cache.ripple(pose.time)
        yield "ripples"

        self._stage.open(surface)
        # From the back to the front, with no depth test, which is quicker: all else is above them.
        self._gpu.context.enable_only(moderngl.CULL_FACE)
        if camera.sees_sky:
            self._sky.draw()
        if self._sees_rim:
            self._sea_floor.draw()
        self._water.draw()
        yield "water"

        self._gpu.context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        self._boat.draw()
        self._gull.draw()
        for model, _ in self._scenery:
            model.draw()
        yield "models"

        with self._stage.overlaid(surface):
            self._particles.draw()
        yield "particles"

    def _choose_what_shows(self, camera: Camera, focus: complex) -> None:
        """Buffers are rewritten only when their contents change, which most frames skip."""
        effects = self._effects
        self._culler.update(camera, focus)
        tiles, view, changed = self._culler.tiles, self._culler.revision, self._changed
        if changed("tiles", view):
            self._show_tiles(tiles)
        if changed("chart", view, effects.explored_revision):
            self._water.cache.show(
                tiles, effects.explored_times(tiles, glinting=not self._reduced_motion)
            )
        # At the rim few tiles could be merged, and the sea floor takes a draw call of its own.
        merging = not (self._quality.fine or self._sees_rim) and is_sharp(camera)
        if changed("water", view, merging):
            self._water.show(tiles, merging)
        if changed("particles", view, effects.pool.emitted):
            alive = effects.pool.alive(
                math.inf if self._reduced_motion else self._chase.pose(0).time
            )
            self._particles.show(alive.tobytes() + self._smoke.tobytes())

    def _show_tiles(self, tiles: Ints) -> None:
        for model, index in self._scenery:
            model.show(index.on(tiles))
        self._gulls = Gulls(self._world, tiles)
        self._smoke = vent_particles(self._vents.on(tiles), glow=self._quality.fine)
        grid = self._world.grid
        outermost = abs(grid.centres[tiles].view(float)).max(initial=0)
        self._sees_rim = outermost > grid.half_extent - grid.tile_size

    def _move_models(self, pose: Pose) -> None:
        rise, pitch, roll = boat_motion(pose)
        turn = attitude(math.radians(pose.heading), pitch, roll)
        self._boat_instance = one_instance((pose.x, rise, pose.z), turn)
        self._boat.show(self._boat_instance)
        self._gull.show(self._gulls.at(pose.time))
