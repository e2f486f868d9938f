"""A match's scene, and what changes in it from frame to frame."""

import math
from collections.abc import Iterator
from operator import sub

import numpy as np

from tidegrid.core.arrays import Records, Size
from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.sim.rules import AEOLUS, STEP_SECONDS
from tidegrid.games.aeolus.sim.systems.combat import is_warded
from tidegrid.games.aeolus.sim.systems.voyages import in_force
from tidegrid.games.aeolus.view.drawing.domes import Dome, Domes
from tidegrid.games.aeolus.view.drawing.figures import Figures
from tidegrid.games.aeolus.view.drawing.lightning import Lightning
from tidegrid.games.aeolus.view.drawing.roads import Roads
from tidegrid.games.aeolus.view.drawing.sea import Sea
from tidegrid.games.aeolus.view.effects.gunfire import JOLT_SECONDS
from tidegrid.games.aeolus.view.effects.sprites import SHAPES
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.games.aeolus.view.palette import ALARM, LAND, TILE, environment
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import (
    QUAD,
    Camera,
    Decals,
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
from tidegrid.render.scene.decals import DECAL

MARGIN = 1.5 * TILE  # what is kept beyond the view, so that panning seldom changes the records
BREAK = Mark(ALARM, 0.75, 0.12, pulse=0.2)
WARD_RADIUS = 2.0
SMALL_MARK = 0.3 * TILE
WALL_SECONDS = 0.6  # to rise, and to fade


class AeolusScene:
    """Keeps a scene in step with what the player knows of a match."""

    def __init__(self, quality: Quality, view_state: ViewState) -> None:
        self._view_state, self._changed = view_state, DirtyTracker()
        self.scene = scene = Scene()
        self._sea = Sea(scene, quality, view_state)
        self._figures = Figures(scene, quality, view_state)
        # The decals, from the lowest up.
        scene.add(self._figures.flotilla.shadows)
        self._roads = Roads(scene, view_state, self._sea)
        unhidden = Material(
            "engine/decal.frag", layer=Layer.DECALS, state=RenderState(blend="alpha")
        )
        self._hidden_marks = scene.add(Drawable(QUAD, unhidden, DECAL))
        self._marks, self._domes = scene.add(Decals()), scene.add(Domes())
        self._lightning = scene.add(Lightning())
        self._lightning.visible = not view_state.reduced_motion
        shaders = {"fragment": "aeolus/sprite.frag", "vertex": "aeolus/sprite.vert"}
        self._sprites = {
            shape: scene.add(Particles(**shaders, defines={shape.upper(): True}))
            for shape in (() if view_state.reduced_motion else SHAPES)
        }
        self._culled_for: list[complex] = []  # the view's footprint

    def update(self, size: Size, interpolation: float, camera: Camera | None = None) -> Camera:
        scene, state, weather = self.scene, self._view_state, self._view_state.weather
        projection = (camera or state.orbit).projection(size)
        scene.time = 0.0 if state.reduced_motion else state.now
        scene.focus = complex(*camera.target[::2]) if camera else state.orbit.target
        moving = () if state.reduced_motion else (weather.storm, weather.flash)
        if self._changed("weather", weather.gloom, moving):
            scene.environment = environment(weather.gloom, *moving)
            self._lightning.show(weather)
        if self._changed("projection", projection):
            self._track(projection)
        self._refresh()
        self._marks.visible = self._hidden_marks.visible = state.shows_marks
        self._figures.animate(interpolation, scene.time)
        self._sea.animate(projection)
        self._roads.animate(interpolation)
        self._domes.show(self._shields(interpolation))
        return projection.camera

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
        if changed("sea", veil, self._frustum):
            self._sea.cull(self._frustum, MARGIN)
        if changed("roads in view", knowledge, match.wind, self._frustum):
            self._roads.cull(self._frustum, MARGIN)
        if changed("figures", state.revision, self._frustum, plan.structure):
            self._figures.arrange(self._frustum, MARGIN)
        if changed("marks", state.revision, plan):
            self._mark(b"".join(each.tobytes() for each in (*plan.marks, *self._cut())))
        if changed("plan", plan, match.wind):
            self._roads.show_plan(plan.road)
        for shape, sprites in self._sprites.items():
            if changed(shape, state.effects.emitted[shape]):
                sprites.set(state.effects.records(shape))

    def _mark(self, records: bytes) -> None:
        """The small marks are where to tap, so they also show faintly through what hides them."""
        self._marks.set(records)
        marks = np.frombuffer(records, DECAL)
        small = marks[marks["size"][:, 0] < SMALL_MARK]
        small["color"][:, 3] *= 0.5
        self._hidden_marks.set(small)

    def _shields(self, interpolation: float) -> Iterator[Dome]:
        """Walls, wards, and the parries of Pylons."""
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
                yield Dome(wall.at, radius, state.guises[side.role], min(left / WALL_SECONDS, 1))
        for at, guise, since in () if state.reduced_motion else state.gunfire.parries:
            if 0 < (age := (state.now - since) / (2 * JOLT_SECONDS)) < 1:
                yield Dome(at, 0.85, guise, math.sin(math.pi * age**0.5), LAND + 0.1)

    def _cut(self) -> Iterator[Records]:
        """Where the player's road is cut."""
        match = self._view_state.match
        roads = match.sides[AEOLUS].roads
        if fraying := [tile for tile, segment in roads.items() if segment.unbinds_at]:
            yield BREAK.at([match.tilemap.points[min(fraying, key=lambda t: roads[t].unbinds_at)]])
