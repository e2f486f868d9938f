"""What is solid: islands, structures and vessels, with their shadows and health."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain, compress
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, Records, lifted
from tidegrid.games.aeolus.sim.map.tilemap import HEADINGS, WATER
from tidegrid.games.aeolus.view.drawing.flotilla import Flotilla
from tidegrid.games.aeolus.view.drawing.gauges import static_gauges
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.models.buildings import DOTS_AHEAD, MOORING_DOTS, building
from tidegrid.games.aeolus.view.models.islands import island_mesh
from tidegrid.games.aeolus.view.palette import LAND, TILE, Guise
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import (
    Billboards,
    Frustum,
    Instances,
    Material,
    Mesh,
    Quality,
    Rgb,
    Scene,
    StaticShadows,
    instance_records,
    set_yaw,
)
from tidegrid.render.culling import homogeneous
from tidegrid.render.scene.shadows import Caster

Key = tuple[str, Guise]
PLAIN, IN_FOG, ASLEEP = (1.0, 1.0, 1.0), (0.52, 0.56, 0.7), (0.6, 0.45, 0.45)
RISING, GHOSTLY, UNLIT = (1.05, 1.15, 1.35), (1.5, 1.5, 1.35), (0.22, 0.2, 0.22)
VANE_SPIN = 1.1  # radians a second


class Figure(NamedTuple):
    """One instance of a structure or of a fitting."""

    at: complex
    turn: float = 0.0
    height: float = 1.0  # as a fraction of its full height
    tint: Rgb = PLAIN
    spins: bool = False
    casts_shadow: bool = True


class Figures:
    """`Instances` of each mesh that is in view, and their shadow map."""

    def __init__(self, scene: Scene, quality: Quality, view_state: ViewState) -> None:
        self._scene, self._view_state = scene, view_state
        self._material = Material(defines={"PER_VERTEX": True})
        self._models: dict[object, Instances] = {}
        self._casters: list[Caster] = []
        self._cast_for: object = None
        # What moves has a blob shadow instead.
        width = (view_state.match.tilemap.frame.height + 4) * TILE
        self._shadows = StaticShadows(width, lambda _: self._casters, filtered=quality.fine)
        scene.static_shadows = self._shadows
        self._shown: dict[Instances, Records] = {}
        self._vanes: list[tuple[Instances, Records, Floats]] = []  # with each one's rate of spin
        self._gauges = scene.add(Billboards())
        self.flotilla = Flotilla(view_state, self._model)

    def _model(self, key: object, mesh: Callable[[], Mesh], order: int = 0) -> Instances:
        """Vessels are drawn first and islands last, so that what is hidden is not shaded."""
        if key not in self._models:
            self._models[key] = self._scene.add(Instances(mesh(), (), self._material, order=order))
        return self._models[key]

    def arrange(self, frustum: Frustum, margin: float) -> None:
        """After a step, or a change of plan or of view."""
        view_state, tilemap = self._view_state, self._view_state.match.tilemap
        knowledge, standing = view_state.knowledge, list(view_state.knowledge.structures())
        tiles = [each.tile for each in standing] + [tilemap.centres[n] for n in knowledge.islands]
        distances = frustum.distances(homogeneous(tilemap.frame.places[tiles] * TILE)) - margin
        islands = list(compress(knowledge.islands, distances[len(standing) :] < 3 * TILE))
        standing = list(compress(standing, distances < 1.5 * TILE))
        figures: dict[Key, list[Figure]] = defaultdict(list)
        for key, figure in (*self._structures(standing), *self._fittings(islands)):
            figures[key].append(figure)

        shown, casting, self._vanes = {}, {}, []
        for key, alike in figures.items():
            model = self._model(key, partial(building, *key), order=1)
            shown[model], casting[model] = _records(alike), [each.casts_shadow for each in alike]
            if key[0] == "vane":
                rates = np.array([VANE_SPIN if each.spins else 0.0 for each in alike])
                self._vanes.append((model, shown[model], rates))
        for island in islands:
            tint = PLAIN if knowledge.seen[tilemap.tiles[island]].any() else IN_FOG
            model = self._model(island, partial(island_mesh, tilemap, island), order=2)
            shown[model], casting[model] = _island_record(tint), [True]
        for model in self._shown.keys() - shown.keys():
            model.set(b"")
        for model, records in shown.items():
            model.set(records)
        self._shown = shown
        if self._cast_for != (casters := (islands, [(*s[:4], s.progress // 1) for s in standing])):
            self._cast_for = casters
            self._casters = [(model.mesh, shown[model][casting[model]]) for model in shown]
            self._shadows.revision += 1
        self.flotilla.on_step()
        self._static_gauges = list(static_gauges(view_state, standing))

    def _structures(self, standing: Iterable[Standing]) -> Iterator[tuple[Key, Figure]]:
        view_state, match = self._view_state, self._view_state.match
        fleets = [sum(v.kind == "hauler" for v in side.vessels) for side in match.sides]
        for each in (*standing, *filter(None, [view_state.shown_plan.structure])):
            at, guise = match.tilemap.points[each.tile], self._view_state.guises[each.role]
            tint = PLAIN if each.progress == 1 else RISING
            tint = IN_FOG if not each.in_sight else tint if each.awake else ASLEEP
            real = each is not view_state.plan.structure
            turn = (each.facing + 2) * math.pi / 4 if each.kind == "battery" else 0.0
            working = real and each.progress == 1 and each.in_sight and each.awake
            height, tint = 0.3 + 0.7 * each.progress, tint if real else GHOSTLY
            yield (each.kind, guise), Figure(at, turn, height, tint, working, real)
            if match.tilemap.ground[each.tile] == WATER:
                yield ("plinth", guise), Figure(at, tint=tint, casts_shadow=real)
            if each.kind == "yard" and each.progress == 1 and real:
                for across in MOORING_DOTS:
                    fleets[each.role] -= 1
                    tint = PLAIN if fleets[each.role] >= 0 and each.in_sight else UNLIT
                    yield ("dot", guise), Figure(at + complex(across, DOTS_AHEAD), tint=tint)

    def _fittings(self, islands: list[int]) -> Iterator[tuple[Key, Figure]]:
        view_state, match = self._view_state, self._view_state.match
        tilemap, points = match.tilemap, match.tilemap.points
        for island in islands:
            if match.ore[island]:
                yield ("gems", "air"), Figure(points[tilemap.islands[island].quarry])
        for side, landings in zip(match.sides, view_state.landings, strict=True):
            guise = view_state.guises[side.role]
            if (home := tilemap.centres[side.role]) not in side.structures:
                yield ("ruin", guise), Figure(points[home])
            for tile, link in landings.items():
                if tilemap.shore[tile] in islands:
                    way = link.bit_length() - 1
                    at = points[tile] + HEADINGS[way] * 0.48
                    yield ("bollards", guise), Figure(at, (way + 1) * math.pi / 2)

    def animate(self, interpolation: float, time: float) -> None:
        for model, records, rates in self._vanes:
            set_yaw(records, time * rates + records["translation"][:, 0])
            model.set(records)
        self._gauges.visible = self._view_state.shows_marks
        gauges = [*self._static_gauges, *self.flotilla.animate(interpolation, time)]
        self._gauges.set(b"".join(chain(*zip(*gauges, strict=True))))  # all the tracks first


def _records(figures: list[Figure]) -> Records:
    at, turn, height, tint, _, _ = zip(*figures, strict=True)
    points, scale = np.array(at), [(TILE, each * TILE, TILE) for each in height]
    phase = points.real * 1.7 + points.imag
    return instance_records(lifted(points, LAND) * TILE, np.array(turn), scale, tint, phase=phase)


@cache
def _island_record(tint: Rgb) -> Records:
    return instance_records(np.zeros((1, 3)), scale=TILE, tint=tint)
