"""A battle's scene, and what changes in it from frame to frame."""

import math

import numpy as np

from tidegrid.core.arrays import Records, Size
from tidegrid.core.dirty import DirtyTracker
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.battle import STEP_SECONDS
from tidegrid.games.reef.view.banners import Banners
from tidegrid.games.reef.view.creatures import OVER_THE_FLOOR, Creatures
from tidegrid.games.reef.view.floor import Floor
from tidegrid.games.reef.view.lines import line_records
from tidegrid.games.reef.view.palette import SHOUTS, environment
from tidegrid.games.reef.view.shout import Burst
from tidegrid.games.reef.view.state import ViewState
from tidegrid.render import Camera, Layer, Lines, Particles, Quality, Scene, particles, rgba
from tidegrid.render.scene.particles import NEAR_FADE

ZOOM_STEP = 0.02  # a smaller change of zoom would move no banner by a pixel
PHOTO_SIGHT = 110.0  # a close photo keeps the fog of a camera this far off
FLAKES = {"fast": 420, "fine": 1400}


def marine_snow(count: int, corner: complex, scale: float) -> Records:
    random = stream("", "snow")
    x, y, z, born, size = random.random((5, count))
    across, along = (2 * x - 1) * corner.real, (2 * z - 1) * corner.imag + 30 * y * scale
    return particles(
        count,
        origin=np.transpose([across, (12 + 50 * y) * scale, along]),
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
    """Keeps a scene in step with a battle."""

    def __init__(self, quality: Quality, view_state: ViewState) -> None:
        self._view_state, battle, terrain = view_state, view_state.battle, view_state.terrain
        self.scene = scene = Scene()
        scene.static_shadows = None  # the plants' are baked into the floor, and bodies have blobs
        self._floor = Floor(scene, quality, terrain)
        self._creatures = Creatures(scene, quality, battle, terrain)
        unfogged = {"lib/fog.glsl": "lib/no_fog.glsl"}
        self._lines = scene.add(Lines(Layer.GROUND, state=OVER_THE_FLOOR, includes=unfogged))
        self._particles, self._banners = (
            Particles(defines={"NEAR_FADE": NEAR_FADE}),
            scene.add(Banners(terrain)),
        )
        self._burst, self._changed = Burst(), DirtyTracker()
        if not view_state.reduced_motion:
            snow = Particles(defines={"NEAR_FADE": NEAR_FADE})
            snow.set(
                marine_snow(FLAKES[quality.name], battle.field.corner * 1.2, battle.field.scale)
            )
            for drawable in (self._particles, snow, self._burst):
                scene.add(drawable)

    def update(self, size: Size, interpolation: float, camera: Camera | None = None) -> Camera:
        scene, state, changed = self.scene, self._view_state, self._changed
        projection, formations = (camera or state.orbit).projection(size), state.battle.formations
        focus, distance = state.orbit.target, state.orbit.distance
        if camera:
            focus = complex(*camera.target[::2])
            # The fog keeps pace with this camera too, from where the player's had it.
            own = state.orbit.projection(size).camera
            distance *= math.dist(camera.eye, camera.target) / math.dist(own.eye, own.target)
            distance = max(distance, min(state.orbit.distance, PHOTO_SIGHT))
        camera, scene.time = projection.camera, 0.0 if state.reduced_motion else state.now
        scene.focus = focus
        if changed("zoom", distance):
            scene.environment = environment(distance)
        if changed("bodies", state.revision):
            self._creatures.on_step(state.before)
        # To the metre, since the camera drifts a little in nearly every frame.
        if changed("view", state.revision, size, *map(round, (*projection.eye, *camera.target))):
            self._creatures.choose_lods(projection)
        metres = state.metres_a_point(size)
        if changed("banners", state.revision, round(math.log(metres) / ZOOM_STEP)):
            self._banners.place(formations, metres, state.flash)
        if changed("lines", state.lines):
            self._lines.set(line_records(state.terrain, state.lines))
        self._particles.sync(state.pool, state.now)

        lag, pixels_a_point = (1 - interpolation) * STEP_SECONDS, state.point_height * size[1]
        self._floor.animate(scene.time)
        self._creatures.interpolate(interpolation)
        self._lines.material.set(u_lag=lag, u_pixels_per_point=pixels_a_point)
        self._banners.fit(lag, pixels_a_point)
        self._lines.visible = self._banners.visible = state.shows_marks
        self._burst.visible = state.shows_marks and state.shout is not None
        if shout := state.shout:
            _, color = SHOUTS[formations[shout.event.whom].side]
            self._burst.material.set(u_swell=shout.swell(state.now), u_color=color)
        return camera
