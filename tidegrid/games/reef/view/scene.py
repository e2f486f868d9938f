"""A battle's scene, and what changes in it from frame to frame."""

import math

from tidegrid.core.arrays import Size
from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.reef.sim.battle import STEP_SECONDS
from tidegrid.games.reef.view.banners import Banners
from tidegrid.games.reef.view.clashes import GLARES, Clashes
from tidegrid.games.reef.view.creatures import OVER_THE_FLOOR, Creatures
from tidegrid.games.reef.view.lines import line_records
from tidegrid.games.reef.view.palette import environment, immersion_of, waters_of
from tidegrid.games.reef.view.place.floor import Floor
from tidegrid.games.reef.view.place.impostors import draw_atlas
from tidegrid.games.reef.view.place.scenery import Scenery
from tidegrid.games.reef.view.place.undergrowth import Undergrowth
from tidegrid.games.reef.view.place.water import Water
from tidegrid.games.reef.view.schooling import lift_shown
from tidegrid.games.reef.view.shout import ShoutEffect
from tidegrid.games.reef.view.state import ViewState
from tidegrid.render import Camera, Layer, Lines, Material, Particles, Quality, Scene

ZOOM_STEP = 0.02  # a smaller change of zoom would move no banner by a pixel
PHOTO_SIGHT = 110.0  # a close photo keeps the fog of a camera this far off
NEAR_HEIGHT = 42.0  # under this, the eye is given the floor and scenery with their detail
BANNERS_FROM = 20.0  # any closer, the bodies speak for themselves
BLOW_WATCHED = 1.0  # seconds for which a banner makes way for the news of its formation
THIN_LINES_WITHIN = 80.0


class ReefScene:
    """Keeps a scene in step with a battle."""

    def __init__(self, quality: Quality, view_state: ViewState) -> None:
        self._view_state, battle, terrain = view_state, view_state.battle, view_state.terrain
        self.scene = scene = Scene()
        site, atlas, self._fine = view_state.site, draw_atlas(scene), quality.fine
        self._floor = Floor(scene, quality, site, atlas)
        self._scenery = Scenery(scene, quality, site.garden, battle.field)
        solid = self._scenery.plant_material
        self._undergrowth = Undergrowth(scene, quality, site.growth, atlas, solid)
        self._clashes = Clashes(scene, quality)
        self._creatures = Creatures(scene, quality, battle, terrain, view_state.schooling)
        unfogged = {"lib/fog.glsl": "lib/no_fog.glsl"}
        self._lines = scene.add(Lines(Layer.GROUND, state=OVER_THE_FLOOR, includes=unfogged))
        self._particles = scene.add(
            Particles(
                "reef/effects/debris.frag",
                vertex="reef/effects/debris.vert",
                defines={"GLARES": GLARES},
            )
        )
        self._creatures.streaks.visible = not view_state.reduced_motion
        self._water = Water(scene, quality, battle.field, view_state.reduced_motion)
        self._banners, self._shout = scene.add(Banners(terrain)), ShoutEffect(scene)
        self._waters = waters_of(battle.field)
        self._lens = Material("reef/effects/lens.frag")
        self._changed, self._size = DirtyTracker(), (1, 1)
        scene.warm_ups.append(self._warm_up)

    def _warm_up(self) -> None:
        """Adds what only a low camera sees."""
        self._creatures.add_meshes()
        _, caustics = self._floor.prepare(True, self._size)
        self._water.set_ripples(caustics[0])

    def update(self, size: Size, interpolation: float, camera: Camera | None = None) -> Camera:
        scene, state, changed = self.scene, self._view_state, self._changed
        projection, formations = (camera or state.orbit).projection(size), state.battle.formations
        focus, distance = state.orbit.target, state.orbit.distance
        is_photo, self._size = camera is not None, size
        if camera:
            focus = complex(*camera.target[::2])
            # The fog keeps pace with this camera too, from where the player's had it.
            own = state.orbit.projection(size).camera
            distance *= math.dist(camera.eye, camera.target) / math.dist(own.eye, own.target)
            distance = max(distance, min(state.orbit.distance, PHOTO_SIGHT))
        camera, scene.time = projection.camera, 0.0 if state.reduced_motion else state.now
        scene.focus = focus
        scale, immersion = state.battle.field.scale, immersion_of(camera)
        if changed("light", distance, immersion):
            scene.environment = environment(self._waters, distance, scale, immersion)
        away = math.dist(camera.eye, camera.target)
        scene.post_effect = self._lens if is_photo and self._fine and immersion else None
        self._lens.set(u_distances=(camera.near, camera.far, away))
        lift = lift_shown(away)
        if changed("bodies", state.revision, round(lift, 1)):
            self._creatures.on_step(state.before, state.impacts, lift)
        # To the metre, since the camera drifts a little in nearly every frame.
        view = size, *map(round, (*projection.eye, *camera.target))
        near = self._fine or immersion > 0 or projection.eye[1] < NEAR_HEIGHT * scale**0.5
        if changed("scenery", near, *view):
            self._scenery.show(projection, near)
            self._undergrowth.show(projection, near)
        if near:
            self._scenery.keep_clear(camera.target)
        if changed("view", state.revision, *view):
            self._creatures.choose_lods(projection)
        metres = state.metres_a_point(size)
        struck = [each.event.whom for each in state.floats if state.now - each.born < BLOW_WATCHED]
        if changed("banners", state.revision, round(math.log(metres) / ZOOM_STEP), *struck):
            self._banners.place(formations, metres, state.flash, struck)
        if changed("lines", state.lines):
            self._lines.set(line_records(state.terrain, state.lines))
        self._particles.sync(state.impacts.debris.pool, state.now)

        lag, pixels_a_point = (1 - interpolation) * STEP_SECONDS, state.point_height * size[1]
        caustics, blend = self._floor.show(near, size, scene.time)
        self._water.show(projection, caustics)
        overtime = 0.0 if state.reduced_motion else state.overtime
        seconds = state.battle.seconds - lag + overtime
        glare = self._clashes.show(state.impacts.clashes, seconds, camera.target)
        self._creatures.interpolate(interpolation, seconds, overtime, lift)
        self._creatures.light(glare, caustics, blend)
        self._particles.material.set(u_glare=glare)
        self._lines.material.set(
            u_lag=lag,
            u_pixels_per_point=pixels_a_point * min(distance / THIN_LINES_WITHIN + 0.4, 1),
        )
        self._banners.fit(lag, pixels_a_point)
        self._lines.visible = self._banners.visible = state.shows_marks and not state.overtime
        self._banners.visible &= distance > BANNERS_FROM
        self._shout.show(state, projection, state.shows_marks and not state.reduced_motion)
        return camera
