"""One frame of a battle, pass by pass."""

import math
from collections.abc import Iterator

import moderngl
import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.core.dirty import DirtyTracker
from tidegrid.core.particles import particles
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.battle import STEP_SECONDS
from tidegrid.games.reef.view.banners import Banners
from tidegrid.games.reef.view.creatures import Creatures
from tidegrid.games.reef.view.floor import Floor
from tidegrid.games.reef.view.lines import Lines
from tidegrid.games.reef.view.palette import lighting
from tidegrid.games.reef.view.shout import Burst
from tidegrid.games.reef.view.state import ViewState
from tidegrid.render.canvas import Size
from tidegrid.render.color import rgba
from tidegrid.render.gpu import Gpu
from tidegrid.render.particles import ParticleLayer
from tidegrid.render.quality import Quality
from tidegrid.render.stage import Stage

ZOOM_GRAIN = 0.02  # a smaller change of zoom would move no banner by a pixel
FLAKES = {"fast": 420, "fine": 1400}


def marine_snow(count: int, corner: complex, scale: float) -> Records:
    random = stream("", "snow")
    x, y, z, born, size = random.random((5, count))
    return particles(
        count,
        origin=np.transpose(
            [
                (2 * x - 1) * corner.real,
                (12 + 50 * y) * scale,
                (2 * z - 1) * corner.imag + 30 * y * scale,
            ]
        ),
        velocity=np.array([0.35, -1.1, 0.1]) * scale,
        born=-10 * born,
        life=10,
        color=rgba("#dff6ff", 0.8),
        first_size=(0.35 + 0.4 * size[:, None]) * scale**0.75,
        last_size=(0.35 + 0.4 * size[:, None]) * scale**0.75,
        repeats=1,
        softness=1,
    )


class ReefScene:
    def __init__(self, gpu: Gpu, quality: Quality, view_state: ViewState) -> None:
        self._gpu, self._view_state = gpu, view_state
        battle, terrain = view_state.battle, view_state.terrain
        self._stage = Stage(gpu, half_extent=1e6)  # there is no rim to thicken the fog at
        self._floor, self._creatures = (
            Floor(gpu, quality, terrain),
            Creatures(gpu, quality, battle, terrain),
        )
        self._marks, self._banners = Lines(gpu, terrain), Banners(gpu, terrain)
        self._snow, self._particles = ParticleLayer(gpu), ParticleLayer(gpu)
        self._snow.show(
            marine_snow(FLAKES[quality.name], battle.field.corner * 1.2, battle.field.scale)
        )
        self._burst, self._changed = Burst(gpu), DirtyTracker()

    def draw(self, surface: moderngl.Framebuffer, size: Size, blend: float) -> Iterator[str]:
        view_state, context = self._view_state, self._gpu.context
        orbit, time = view_state.orbit, 0.0 if view_state.reduced_motion else view_state.now
        camera, early = orbit.camera(size), (1 - blend) * STEP_SECONDS
        pixels_a_point = view_state.points_share * size[1]
        if self._changed("bodies", view_state.revision):
            self._creatures.on_step(view_state.before)
        if self._changed("view", view_state.revision, camera):
            self._creatures.choose(camera, size)
        metres = view_state.metres_a_point(size)
        if self._changed("banners", view_state.revision, round(math.log(metres) / ZOOM_GRAIN)):
            self._banners.show(view_state.battle.formations, metres, view_state.flash)
        if self._changed("marks", view_state.lines):
            self._marks.show(view_state.lines)
        self._particles.follow(view_state.pool, view_state.now)
        yield "culling"

        self._stage.set(camera, orbit.target, time, lighting(orbit.distance))
        self._stage.open(surface)
        self._floor.draw_ground(time, size)
        yield "floor"

        solid = moderngl.DEPTH_TEST | moderngl.CULL_FACE
        context.enable_only(solid)
        self._floor.draw_garden()
        yield "garden"

        context.enable_only(moderngl.BLEND)
        self._creatures.draw_shadows(blend)
        self._marks.draw(early, pixels_a_point)
        yield "shadows and marks"

        context.enable_only(solid)
        self._creatures.draw(blend)
        yield "bodies"

        if not view_state.reduced_motion:
            with self._stage.overlaid(surface):
                self._particles.draw()
                self._snow.draw()
        context.enable_only(moderngl.BLEND)
        self._banners.draw(early, pixels_a_point, size)
        if (shout := view_state.shout) and not view_state.reduced_motion:
            side = view_state.battle.formations[shout.event.whom].side
            self._burst.draw(side, shout.swell(view_state.now))
        yield "particles and banners"
