"""A match's scene, and what changes in it from frame to frame."""

from collections.abc import Iterator
from operator import sub

from tidegrid.core.arrays import Records, Size
from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.sim.rules import AEOLUS, STEP_SECONDS, TOWERS
from tidegrid.games.aeolus.sim.systems.voyages import in_force
from tidegrid.games.aeolus.view.drawing.figures import Figures
from tidegrid.games.aeolus.view.drawing.sea import Sea
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.games.aeolus.view.palette import ALARM, COLORS, TILE, environment
from tidegrid.games.aeolus.view.ribbons import GHOST, Stretch, ribbons, strands
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import Camera, Decals, Frustum, Particles, Projection, Quality, Scene

MARGIN = 1.5 * TILE  # what is kept beyond the view, so that panning seldom changes the records
HOSTILE = Mark(ALARM, 0.56, 0.08)
BREAK = Mark(ALARM, 0.75, 0.12, pulse=0.2)


class AeolusScene:
    """Keeps a scene in step with what the player knows of a match."""

    def __init__(self, quality: Quality, view_state: ViewState) -> None:
        self._view_state, self._changed = view_state, DirtyTracker()
        self.scene = scene = Scene()
        self._sea = Sea(scene, quality, view_state.match.tilemap)
        self._figures = Figures(scene, quality, view_state)
        # The decals, from the lowest up.
        self._lanes, self._road_shadows = scene.add(ribbons()), scene.add(ribbons())
        scene.add(self._figures.flotilla.shadows)
        self._roads, self._marks = scene.add(ribbons()), scene.add(Decals())
        self._ghost = scene.add(ribbons())
        self._sparks, self._clouds = scene.add(Particles()), scene.add(Particles())
        self._sparks.visible = self._clouds.visible = not view_state.reduced_motion
        self._culled_for: list[complex] = []  # the view's footprint

    def update(self, size: Size, interpolation: float, camera: Camera | None = None) -> Camera:
        scene, state, match = self.scene, self._view_state, self._view_state.match
        projection = (camera or state.orbit).projection(size)
        scene.time = 0.0 if state.reduced_motion else state.now
        scene.focus = complex(*camera.target[::2]) if camera else state.orbit.target
        if self._changed("gloom", state.gloom):
            scene.environment = environment(state.gloom)
        if self._changed("projection", projection):
            self._track(projection)
        self._refresh()
        self._marks.visible = state.shows_marks
        self._figures.animate(interpolation, scene.time)
        wisp_size = max(state.orbit.distance * 0.055, 1.2 * TILE)
        self._sea.set_weather(state.blown, state.gloom, state.swell, wisp_size)
        moment = (match.now - 1 + interpolation) * STEP_SECONDS, match.rules.bind_seconds, 0
        for road in (self._lanes, self._roads, self._ghost):
            road.material.set(u_moment=moment)
        self._road_shadows.material.set(u_moment=(*moment[:2], 1))
        return projection.camera

    def _track(self, projection: Projection) -> None:
        corners, before = projection.footprint(), self._culled_for
        if not before or max(map(abs, map(sub, corners, before))) >= MARGIN:
            self._culled_for, self._frustum = corners, Frustum(projection, circles=True)

    def _refresh(self) -> None:
        """Gathers again whichever records are out of date."""
        state, match, changed = self._view_state, self._view_state.match, self._changed
        knowledge, plan = state.knowledge, state.shown_plan
        if changed("roads", knowledge, match.wind):
            for role, guise in enumerate(state.guises):
                parts = knowledge.roads(role, {} if state.reduced_motion else state.relit)
                records = b"".join(part.tobytes() for part in parts)
                for road in (self._roads, self._road_shadows) if guise == "air" else (self._lanes,):
                    road.set(records)
            self._veil = knowledge.explored.tobytes(), knowledge.seen.tobytes(), match.wind
        if changed("veil", self._veil):
            self._sea.veil(knowledge.explored, knowledge.seen, match.wind.field)
        if changed("sea", self._veil, self._frustum):
            self._sea.cull(self._frustum, MARGIN)
        if changed("figures", state.revision, self._frustum, plan.structure):
            self._figures.arrange(self._frustum, MARGIN)
        if changed("marks", state.revision, plan):
            self._marks.set(b"".join(each.tobytes() for each in (*plan.marks, *self._omens())))
            ghost = {tile: Stretch(links) for tile, links in plan.road.items()}
            self._ghost.set(strands(match, ghost, state.guises[AEOLUS], AEOLUS, GHOST))
        self._sparks.sync(state.effects.pool, state.now)
        if changed("clouds", puffs := state.clouds.puffs.tobytes()):
            self._clouds.set(puffs)

    def _omens(self) -> Iterator[Records]:
        """Walls, his towers, and where the player's road is cut."""
        match = self._view_state.match
        for side in match.sides:
            if in_force(match, side, "wall"):
                at, color = side.powers["wall"].at, COLORS[self._view_state.guises[side.role]]
                if self._view_state.sees(side.role, at):
                    wall = Mark(color, match.rules.wall_radius, 0.16, inside=0.22, pulse=0.015)
                    yield wall.at([at])
        seen = match.sides[AEOLUS].seen_structures
        yield HOSTILE.at([match.tilemap.points[tile] for tile in seen if seen[tile].kind in TOWERS])
        roads = match.sides[AEOLUS].roads
        if fraying := [tile for tile, segment in roads.items() if segment.unbinds_at]:
            yield BREAK.at([match.tilemap.points[min(fraying, key=lambda t: roads[t].unbinds_at)]])
