"""One frame of a match, pass by pass."""

from collections.abc import Iterator

import moderngl

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.sim.rules import AEOLUS, STEP_SECONDS, TOWERS
from tidegrid.games.aeolus.sim.voyages import in_force
from tidegrid.games.aeolus.view.figures import Figures
from tidegrid.games.aeolus.view.marks import Mark, Marks
from tidegrid.games.aeolus.view.palette import ALARM, GUISES, INKS, NO_FOG, TILE, lighting
from tidegrid.games.aeolus.view.ribbons import GHOST, Ribbons, Stretch, strands
from tidegrid.games.aeolus.view.sea import Sea
from tidegrid.games.aeolus.view.spectacle import Spectacle
from tidegrid.games.aeolus.view.viewport import Viewport
from tidegrid.render.camera import Camera
from tidegrid.render.canvas import Size
from tidegrid.render.gpu import Gpu
from tidegrid.render.particles import ParticleLayer
from tidegrid.render.quality import Quality
from tidegrid.render.stage import Stage

HOSTILE = Mark(ALARM, 0.56, 0.08)
BREAK = Mark(ALARM, 0.75, 0.12, pulse=0.2)


class AeolusScene:
    def __init__(self, gpu: Gpu, quality: Quality, spectacle: Spectacle) -> None:
        self._gpu, self._spectacle = gpu, spectacle
        self._stage = Stage(gpu, half_extent=NO_FOG)
        self._sea, self._figures = (
            Sea(gpu, quality, spectacle.match.chart),
            Figures(gpu, quality, spectacle),
        )
        self._roads = {guise: Ribbons(gpu) for guise in GUISES}
        self._ghost, self._marks = Ribbons(gpu), Marks(gpu)
        self._blots, self._sparks, self._clouds, self._gauges = (
            ParticleLayer(gpu) for _ in range(4)
        )
        self._view = Viewport(spectacle.orbit.camera((1, 1)), (1, 1))
        self._shown: dict[str, object] = {}

    def _is_new(self, part: str, *sources: object) -> bool:
        is_new, self._shown[part] = self._shown.get(part) != sources, sources
        return is_new

    def _refresh(self, camera: Camera, size: Size) -> None:
        spectacle, match = self._spectacle, self._spectacle.match
        knowledge, plan = spectacle.knowledge, spectacle.plan
        if self._is_new("camera", camera) and not self._view.suits(camera, size):
            self._view = Viewport(camera, size)
        if self._is_new("roads", knowledge, match.wind):
            for role, guise in enumerate(spectacle.guises):
                self._roads[guise].show(
                    knowledge.roads(role, {} if spectacle.calm else spectacle.relit)
                )
            self._veil = knowledge.explored.tobytes(), knowledge.seen.tobytes(), match.wind
        if self._is_new("veil", self._veil):
            self._sea.veil(knowledge.explored, knowledge.seen, match.wind.field)
        if self._is_new("sea", self._veil, self._view):
            self._sea.cull(self._view)
        if self._is_new("figures", spectacle.revision, self._view, plan.structure):
            self._figures.arrange(self._view)
        if self._is_new("marks", spectacle.revision, plan):
            self._marks.show((*plan.marks, *self._omens()))
            road = {tile: Stretch(links) for tile, links in plan.road.items()}
            self._ghost.show(iter([strands(match, road, spectacle.guises[AEOLUS], AEOLUS, GHOST)]))
        if self._is_new("sparks", spectacle.effects.pool.emitted):
            self._sparks.show(spectacle.effects.pool.alive(spectacle.now))
        if self._is_new("clouds", spectacle.clouds.tobytes()):
            self._clouds.show(spectacle.clouds)

    def _omens(self) -> Iterator[Records]:
        """Walls, his towers, and where the player's road is cut."""
        match = self._spectacle.match
        for side in match.sides:
            if in_force(match, side, "wall"):
                at, ink = side.powers["wall"].at, INKS[self._spectacle.guises[side.role]]
                if self._spectacle.sees(side.role, at):
                    yield Mark(ink, match.rules.wall_radius, 0.16, inside=0.22, pulse=0.015).at(
                        [at]
                    )
        seen = match.sides[AEOLUS].seen_structures
        yield HOSTILE.at([match.chart.points[tile] for tile in seen if seen[tile].kind in TOWERS])
        roads = match.sides[AEOLUS].roads
        if fraying := [tile for tile, segment in roads.items() if segment.unbinds_at]:
            yield BREAK.at([match.chart.points[min(fraying, key=lambda t: roads[t].unbinds_at)]])

    def draw(self, surface: moderngl.Framebuffer, size: Size, blend: float) -> Iterator[str]:
        spectacle, context, match = self._spectacle, self._gpu.context, self._spectacle.match
        orbit, time = spectacle.orbit, 0.0 if spectacle.calm else spectacle.now
        camera = orbit.camera(size)
        self._stage.set(
            camera, orbit.target, time, lighting(spectacle.gloom), (self._figures.shadows,) * 2
        )
        self._refresh(camera, size)
        blots, gauges = self._figures.move(blend, time, camera)
        self._blots.show(blots)
        self._gauges.show(gauges)
        yield "arranging"

        self._stage.open(surface)
        self._figures.draw()
        yield "figures"

        context.enable_only(moderngl.DEPTH_TEST)
        self._sea.draw(spectacle.blown, spectacle.gloom, spectacle.swell)
        yield "sea"

        surface.depth_mask = False
        context.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
        moment = (match.now - 1 + blend) * STEP_SECONDS, match.rules.bind_seconds
        self._sea.draw_wind(max(orbit.distance * 0.055, 1.2 * TILE))
        self._roads["sea"].draw(*moment)
        self._roads["air"].draw(*moment, as_shadow=True)
        self._blots.draw()
        self._roads["air"].draw(*moment)
        self._marks.draw()
        self._ghost.draw(*moment)
        yield "roads and marks"

        self._gauges.draw()
        if not spectacle.calm:
            self._sparks.draw()
            self._clouds.draw()
        surface.depth_mask = True
        yield "particles"
