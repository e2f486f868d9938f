"""One frame of a match, pass by pass."""

from collections.abc import Iterator

import moderngl
import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.sim.rules import AEOLUS, STEP_SECONDS, TOWERS
from tidegrid.games.aeolus.sim.systems.voyages import in_force
from tidegrid.games.aeolus.view.figures import Figures
from tidegrid.games.aeolus.view.marks import MARK, Mark
from tidegrid.games.aeolus.view.palette import ALARM, COLORS, GUISES, NO_FOG, TILE, lighting
from tidegrid.games.aeolus.view.ribbons import GHOST, STRAND, Ribbons, Stretch, strands
from tidegrid.games.aeolus.view.sea import Sea
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render.batch import Batch
from tidegrid.render.camera import Camera
from tidegrid.render.canvas import Size
from tidegrid.render.gpu import Gpu
from tidegrid.render.particles import ParticleLayer
from tidegrid.render.quality import Quality
from tidegrid.render.stage import Stage
from tidegrid.render.viewport import Viewport

SPARE = 1.5  # tiles beyond the view
HOSTILE = Mark(ALARM, 0.56, 0.08)
BREAK = Mark(ALARM, 0.75, 0.12, pulse=0.2)


class AeolusScene:
    def __init__(self, gpu: Gpu, quality: Quality, view_state: ViewState) -> None:
        self._gpu, self._view_state = gpu, view_state
        self._stage = Stage(gpu, half_extent=NO_FOG)
        self._sea, self._figures = (
            Sea(gpu, quality, view_state.match.tilemap),
            Figures(gpu, quality, view_state),
        )
        self._roads = {guise: Ribbons(gpu) for guise in GUISES}
        self._ghost, self._marks = Ribbons(gpu), Batch(gpu, gpu.program("aeolus/mark"), MARK)
        self._blots, self._sparks, self._clouds, self._gauges = (
            ParticleLayer(gpu) for _ in range(4)
        )
        self._view = Viewport(view_state.orbit.camera((1, 1)), SPARE, TILE)
        self._changed = DirtyTracker()

    def _refresh(self, camera: Camera) -> None:
        view_state, match = self._view_state, self._view_state.match
        knowledge, plan = view_state.knowledge, view_state.plan
        if self._changed("camera", camera):
            self._view = self._view.following(camera)
        if self._changed("roads", knowledge, match.wind):
            for role, guise in enumerate(view_state.guises):
                parts = knowledge.roads(role, {} if view_state.reduced_motion else view_state.relit)
                self._roads[guise].show(np.concatenate([np.zeros(0, STRAND), *parts]))
            self._veil = knowledge.explored.tobytes(), knowledge.seen.tobytes(), match.wind
        if self._changed("veil", self._veil):
            self._sea.veil(knowledge.explored, knowledge.seen, match.wind.field)
        if self._changed("sea", self._veil, self._view):
            self._sea.cull(self._view)
        if self._changed("figures", view_state.revision, self._view, plan.structure):
            self._figures.arrange(self._view)
        if self._changed("marks", view_state.revision, plan):
            self._marks.show(np.concatenate([*plan.marks, *self._omens()]))
            road = {tile: Stretch(links) for tile, links in plan.road.items()}
            self._ghost.show(strands(match, road, view_state.guises[AEOLUS], AEOLUS, GHOST))
        self._sparks.follow(view_state.effects.pool, view_state.now)
        if self._changed("clouds", view_state.clouds.puffs.tobytes()):
            self._clouds.show(view_state.clouds.puffs)

    def _omens(self) -> Iterator[Records]:
        """Walls, his towers, and where the player's road is cut."""
        match = self._view_state.match
        for side in match.sides:
            if in_force(match, side, "wall"):
                at, color = side.powers["wall"].at, COLORS[self._view_state.guises[side.role]]
                if self._view_state.sees(side.role, at):
                    yield Mark(color, match.rules.wall_radius, 0.16, inside=0.22, pulse=0.015).at(
                        [at]
                    )
        seen = match.sides[AEOLUS].seen_structures
        yield HOSTILE.at([match.tilemap.points[tile] for tile in seen if seen[tile].kind in TOWERS])
        roads = match.sides[AEOLUS].roads
        if fraying := [tile for tile, segment in roads.items() if segment.unbinds_at]:
            yield BREAK.at([match.tilemap.points[min(fraying, key=lambda t: roads[t].unbinds_at)]])

    def draw(self, surface: moderngl.Framebuffer, size: Size, blend: float) -> Iterator[str]:
        view_state, context, match = self._view_state, self._gpu.context, self._view_state.match
        orbit, time = view_state.orbit, 0.0 if view_state.reduced_motion else view_state.now
        camera = orbit.camera(size)
        self._stage.set(
            camera, orbit.target, time, lighting(view_state.gloom), (self._figures.shadows,) * 2
        )
        self._refresh(camera)
        blots, gauges = self._figures.move(blend, time, camera)
        self._blots.show(blots)
        self._gauges.show(gauges)
        yield "arranging"

        self._stage.open(surface)
        self._figures.draw()
        yield "figures"

        context.enable_only(moderngl.DEPTH_TEST)
        self._sea.draw(view_state.blown, view_state.gloom, view_state.swell)
        yield "sea"

        moment = (match.now - 1 + blend) * STEP_SECONDS, match.rules.bind_seconds
        road, shadow = (*moment, 0), (*moment, 1)
        with self._stage.overlaid(surface):
            self._sea.draw_wind(max(orbit.distance * 0.055, 1.2 * TILE))
            self._roads["sea"].draw(u_moment=road)
            self._roads["air"].draw(u_moment=shadow)
            self._blots.draw()
            self._roads["air"].draw(u_moment=road)
            self._marks.draw()
            self._ghost.draw(u_moment=road)
            yield "roads and marks"

            if not view_state.reduced_motion:
                self._sparks.draw()
                self._clouds.draw()
            context.enable_only(moderngl.BLEND)
            self._gauges.draw()
        yield "particles"
