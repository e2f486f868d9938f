"""A match's scene, and what changes in it from frame to frame."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from operator import sub

from tidegrid.core.arrays import Size
from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.sim.rules import STEP_SECONDS
from tidegrid.games.aeolus.sim.systems.combat import is_warded
from tidegrid.games.aeolus.sim.systems.voyages import in_force
from tidegrid.games.aeolus.view.drawing.domes import Dome, Domes
from tidegrid.games.aeolus.view.drawing.figures import Figures
from tidegrid.games.aeolus.view.drawing.markings import Markings
from tidegrid.games.aeolus.view.drawing.roads import Roads
from tidegrid.games.aeolus.view.drawing.waters.lightning import Lightning
from tidegrid.games.aeolus.view.drawing.waters.sea import Sea
from tidegrid.games.aeolus.view.effects.emitters import CRASH_SECONDS, LINGER
from tidegrid.games.aeolus.view.effects.gunfire import JOLT_SECONDS
from tidegrid.games.aeolus.view.effects.sprites import FINE_ONLY, SHAPES, Shape
from tidegrid.games.aeolus.view.palette import LAND, TILE, environment
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import (
    QUAD,
    Camera,
    Drawable,
    Frustum,
    Layer,
    Material,
    Particles,
    Projection,
    Quality,
    RenderState,
    Scene,
)
from tidegrid.render.scene.effects.particles import PARTICLE

MARGIN = 0.6 * TILE  # what is kept beyond the view, so that panning seldom changes the records
JOINTS = {"ring": 28, "trail": 6, "shell": 8}  # of the shapes that are strips
SHAKE_SECONDS = 0.8
WARD_RADIUS = 2.0
WALL_SECONDS = 0.6  # to rise, and to fade


def _drawable_for(shape: Shape) -> Drawable:
    if shape == "light":
        return Particles(
            "engine/light.frag", vertex="aeolus/effects/flash.vert", layer=Layer.LIGHTS
        )
    if shape not in JOINTS:
        shaders = {"fragment": "aeolus/effects/sprite.frag", "vertex": "aeolus/effects/sprite.vert"}
        return Particles(**shaders, defines={shape.upper(): True})
    state = RenderState("test", "alpha", cull=False)
    defines = {"JOINTS": float(JOINTS[shape]), "LINGER": LINGER}
    fragment = "aeolus/trail.frag" if shape == "trail" else f"aeolus/effects/{shape}.frag"
    material = Material(fragment, layer=Layer.TRANSPARENT, state=state, defines=defines)
    return Drawable(2 * (JOINTS[shape] + 1), material, PARTICLE)


class AeolusScene:
    """Keeps a scene in step with what the player knows of a match."""

    def __init__(self, quality: Quality, view_state: ViewState) -> None:
        self._view_state, self._changed = view_state, DirtyTracker()
        self._fine = quality.fine
        self.scene = scene = Scene()
        self._sea = Sea(scene, quality, view_state)
        self._figures = Figures(scene, quality, view_state)
        # The decals, from the lowest up.
        scene.add(self._figures.flotilla.shadows)
        self._roads = Roads(scene, view_state, self._sea, quality.fine)
        self._markings, self._domes = Markings(scene, view_state), scene.add(Domes(28, 5))
        self._small_domes = scene.add(Domes(12, 3))
        self._air = Material("aeolus/sea/air.frag", layer=Layer.OVERLAY)
        if quality.fine:
            scene.add(Drawable(QUAD, self._air, order=-1))
        self._lightning = scene.add(Lightning())
        self._lightning.visible = not view_state.reduced_motion
        shapes = [each for each in SHAPES if quality.fine or each not in FINE_ONLY]
        shapes = [] if view_state.reduced_motion else shapes
        self._sprites = {shape: scene.add(_drawable_for(shape)) for shape in shapes}
        self._culled_for: list[complex] = []  # the view's footprint

    def update(self, size: Size, interpolation: float, camera: Camera | None = None) -> Camera:
        scene, state, weather = self.scene, self._view_state, self._view_state.weather
        projection = (camera or state.orbit).projection(size)
        scene.time = 0.0 if state.reduced_motion else state.now
        scene.focus = complex(*camera.target[::2]) if camera else state.orbit.target
        rain, flash = (0.0, 0.0) if state.reduced_motion else (weather.storm, weather.flash)
        has_sky = projection.highest_sine > 0  # from above, the water mirrors a plain one
        if self._changed("weather", weather.gloom, rain, flash, has_sky):
            lighting = environment(weather.gloom, rain, flash, self._fine)
            scene.environment = lighting._replace(has_sky=has_sky)
            self._lightning.show(weather)
            self._air.set(u_weather=(weather.gloom, flash))
        if self._changed("projection", projection):
            self._track(projection)
        self._refresh()
        self._figures.animate(interpolation, scene.time)
        self._sea.animate(projection)
        self._roads.animate(interpolation)
        self._domes.show(self._shields(interpolation))
        self._small_domes.show(self._parries())
        return projection.camera if camera else self._shaken(projection.camera)

    def _shaken(self, camera: Camera) -> Camera:
        """As a Great Temple hits the ground."""
        state = self._view_state
        falls = [each for each in state.gunfire.wrecks if each.name == "great temple"]
        age = state.now - falls[0].since - CRASH_SECONDS if falls else math.inf
        if state.reduced_motion or not 0 <= age < SHAKE_SECONDS:
            return camera
        jolt = cmath.rect(0.12 * TILE * (1 - age / SHAKE_SECONDS) ** 2, age * 38)
        eye, target = ((x + jolt.real, y, z + jolt.imag) for x, y, z in (camera.eye, camera.target))
        return replace(camera, eye=eye, target=target)

    def _track(self, projection: Projection) -> None:
        corners, before = projection.footprint(), self._culled_for
        if not before or max(map(abs, map(sub, corners, before))) >= MARGIN:
            self._culled_for, self._frustum = corners, Frustum(projection, circles=True)

    def _refresh(self) -> None:
        """Gathers again whichever records are out of date."""
        state, match, changed = self._view_state, self._view_state.match, self._changed
        knowledge, plan = state.knowledge, state.shown_plan
        is_still = not changed("clock", state.now) or state.reduced_motion
        if changed("roads", knowledge, match.wind):
            self._roads.gather()
            self._known = knowledge.explored.tobytes(), knowledge.seen.tobytes(), match.wind
        veil = self._known, state.jumps, match.now < match.tide.surge_until and knowledge
        if changed("veil", veil):
            self._sea.veil(at_once=changed("jumps", state.jumps) or is_still)
        if changed("sea", veil, self._frustum, self._fine and knowledge):
            self._sea.cull(self._frustum, MARGIN)
        if changed("roads in view", knowledge, match.wind, self._frustum):
            self._roads.cull(self._frustum, MARGIN)
        if changed("figures", state.revision, self._frustum, plan.structure):
            self._figures.arrange(self._frustum, MARGIN)
        if changed("marks", state.revision, plan, state.shows_marks, self._frustum):
            self._markings.gather(self._frustum, MARGIN)
        if changed("plan", plan, match.wind):
            self._roads.show_plan(plan.road)
        for shape, sprites in self._sprites.items():
            if changed(shape, state.effects.emitted[shape]):
                sprites.set(state.effects.records(shape))

    def _shields(self, interpolation: float) -> Iterator[Dome]:
        """Walls and wards."""
        state, match = self._view_state, self._view_state.match
        for side in match.sides:
            if is_warded(match, side) and side.role in state.knowledge.islands:
                home = match.tilemap.points[match.tilemap.centres[side.role]]
                yield Dome(home, WARD_RADIUS, state.guises[side.role], foot=LAND)
            if in_force(match, side, "wall") and state.sees(side.role, side.powers["wall"].at):
                wall = side.powers["wall"]
                left = (wall.until - match.now + 1 - interpolation) * STEP_SECONDS
                # It is half up at once, since it may be cast while the match is paused.
                risen = 0.75 + (match.rules.power_seconds["wall"] - left) / WALL_SECONDS
                radius = match.rules.wall_radius * min(max(risen, 0.75), 1)
                flare = 0.0 if state.reduced_motion else state.gunfire.wall_flare(side.role)
                opacity = min(left / WALL_SECONDS, 1)
                yield Dome(wall.at, radius, state.guises[side.role], opacity, flare=flare)

    def _parries(self) -> Iterator[Dome]:
        state = self._view_state
        for at, guise, since in () if state.reduced_motion else state.gunfire.parries:
            if 0 < (age := (state.now - since) / (2 * JOLT_SECONDS)) < 1:
                yield Dome(at, 0.7, guise, math.sin(math.pi * age**0.5), LAND + 0.1)
