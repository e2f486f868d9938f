"""Draws what is solid: islands, structures and vessels, with their shadows and health."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import compress

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.core.particles import lifted
from tidegrid.games.aeolus.sim.map.tilemap import HEADINGS, WATER
from tidegrid.games.aeolus.view.flotilla import Flotilla
from tidegrid.games.aeolus.view.gauges import as_particles, still_gauges
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.models.buildings import DOTS_AHEAD, MOORING_DOTS, building
from tidegrid.games.aeolus.view.models.islands import island_mesh
from tidegrid.games.aeolus.view.palette import LAND, TILE, Guise
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render.camera import Camera
from tidegrid.render.color import Rgb
from tidegrid.render.gpu import Gpu
from tidegrid.render.instances import face, instances
from tidegrid.render.mesh import Mesh
from tidegrid.render.models import Model
from tidegrid.render.quality import Quality
from tidegrid.render.shadows import ShadowMap
from tidegrid.render.viewport import Viewport

Key = tuple[str, Guise]
Row = tuple[complex, float, float, Rgb]  # place, turn, share of its height, and tint
PLAIN, IN_FOG, ASLEEP = (1.0, 1.0, 1.0), (0.52, 0.56, 0.7), (0.6, 0.45, 0.45)
RISING, GHOSTLY, UNLIT = (1.05, 1.15, 1.35), (1.5, 1.5, 1.35), (0.22, 0.2, 0.22)
VANE_SPIN = 1.1  # radians a second


class Figures:
    def __init__(self, gpu: Gpu, quality: Quality, view_state: ViewState) -> None:
        self._gpu, self._quality, self._view_state = gpu, quality, view_state
        self._models: dict[object, Model] = {}
        width = (view_state.match.tilemap.frame.height + 4) * TILE
        # What moves has a blot of shade instead.
        self.shadows = ShadowMap(
            gpu, quality.shadow_texels, width, sways=False, filtered=quality.fine
        )
        self._cast: object = None
        self._still: dict[Model, Records] = {}
        self._spinning: dict[Model, Records] = {}
        self._flotilla = Flotilla(view_state, self._model)

    def _model(self, key: object, mesh: Callable[[], Mesh]) -> Model:
        if key not in self._models:
            self._models[key] = Model(self._gpu, self._quality, mesh(), "NOTHING_MOVING_CASTS")
        return self._models[key]

    def arrange(self, view: Viewport) -> None:
        """After a step, or a change of plan or of view."""
        view_state, tilemap = self._view_state, self._view_state.match.tilemap
        knowledge = view_state.knowledge
        standing = list(knowledge.structures())
        places = tilemap.frame.places[[each.tile for each in standing]]
        standing = list(compress(standing, view.holds(places, 1.5)))
        places = tilemap.frame.places[[tilemap.centres[island] for island in knowledge.islands]]
        islands = list(compress(knowledge.islands, view.holds(places, 3)))
        rows: dict[Key, list[Row]] = defaultdict(list)
        for key, row in (*self._structures(standing), *self._fittings(islands)):
            rows[key].append(row)
        placed = {self._model(key, partial(building, *key)): _placed(r) for key, r in rows.items()}
        vanes = [self._models[key] for key in rows if key[0] == "vane"]
        self._spinning = {model: placed[model] for model in vanes}
        for island in islands:
            lit = PLAIN if knowledge.seen[tilemap.tiles[island]].any() else IN_FOG
            model = self._model(island, partial(island_mesh, tilemap, island))
            placed[model] = instances(np.zeros((1, 3)), scale=TILE, tint=lit)
        for model, records in placed.items():
            if model not in self._still or self._still[model].tobytes() != records.tobytes():
                model.show(records)
        self._still = placed
        casters = islands, [(*each[:4], each.progress // 1) for each in standing]
        if self._cast != casters:
            self._cast = casters
            self._cast_shadows()
        self._flotilla.launch()
        self._gauges = list(still_gauges(view_state, standing))

    def _cast_shadows(self) -> None:
        self.shadows.clear()
        self.shadows.use()
        for model, records in self._still.items():
            model.cast(records[records["tint"][:, 0] != GHOSTLY[0]])

    def _structures(self, standing: Iterable[Standing]) -> Iterator[tuple[Key, Row]]:
        view_state, match = self._view_state, self._view_state.match
        fleets = [sum(v.kind == "hauler" for v in side.vessels) for side in match.sides]
        for each in (*standing, *filter(None, [view_state.plan.structure])):
            at, guise = match.tilemap.points[each.tile], self._view_state.guises[each.role]
            tint = PLAIN if each.progress == 1 else RISING
            tint = IN_FOG if not each.in_sight else tint if each.awake else ASLEEP
            tint = GHOSTLY if each is view_state.plan.structure else tint
            turn = (each.facing + 2) * math.pi / 4 if each.kind == "battery" else 0.0
            yield (each.kind, guise), (at, turn, 0.3 + 0.7 * each.progress, tint)
            if match.tilemap.ground[each.tile] == WATER:
                yield ("plinth", guise), (at, 0, 1, tint)
            if each.kind == "yard" and each.progress == 1 and tint is not GHOSTLY:
                for across in MOORING_DOTS:
                    fleets[each.role] -= 1
                    lit = fleets[each.role] >= 0 and each.in_sight
                    yield (
                        ("dot", guise),
                        (at + complex(across, DOTS_AHEAD), 0, 1, PLAIN if lit else UNLIT),
                    )

    def _fittings(self, islands: list[int]) -> Iterator[tuple[Key, Row]]:
        view_state, match, tilemap = (
            self._view_state,
            self._view_state.match,
            self._view_state.match.tilemap,
        )
        for island in islands:
            if match.ore[island]:
                yield ("gems", "air"), (tilemap.points[tilemap.islands[island].quarry], 0, 1, PLAIN)
        for side, landings in zip(match.sides, view_state.landings, strict=True):
            if (home := tilemap.centres[side.role]) not in side.structures:
                yield ("ruin", view_state.guises[side.role]), (tilemap.points[home], 0, 1, PLAIN)
            for tile, link in landings.items():
                if tilemap.shore[tile] not in islands:
                    continue
                way = link.bit_length() - 1
                at = tilemap.points[tile] + HEADINGS[way] * 0.48
                yield (
                    ("bollards", self._view_state.guises[side.role]),
                    (at, (way + 1) * math.pi / 2, 1, PLAIN),
                )

    def move(self, blend: float, time: float, camera: Camera) -> tuple[Records, Records]:
        """Returns particles: blots of shade, and gauges."""
        for model, records in self._spinning.items():
            face(records, time * VANE_SPIN * (records["tint"][:, 0] == 1) + records["place"][:, 0])
            model.show(records)
        blots, gauges = self._flotilla.move(blend, time)
        return blots, as_particles([*self._gauges, *gauges], camera)

    def draw(self) -> None:
        self._flotilla.draw()
        for model in self._still:
            model.draw()


def _placed(rows: list[Row]) -> Records:
    at, turn, fraction, tint = map(np.array, zip(*rows, strict=True))
    scale = np.column_stack([np.ones(len(rows)), fraction, np.ones(len(rows))]) * TILE
    return instances(lifted(at, LAND) * TILE, turn, scale, tint, phase=at.real * 1.7 + at.imag)
