"""Draws what is solid: islands, structures and vessels, with their shadows and health."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import compress

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.core.particles import lifted, particles
from tidegrid.games.aeolus.sim.chart import HEADINGS, WATER
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.buildings import DOTS_AHEAD, MOORING_DOTS, building
from tidegrid.games.aeolus.view.islands import island_mesh
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.palette import ALARM, GOOD, INKS, LAND, TILE, TO_SUN, Guise
from tidegrid.games.aeolus.view.ships import ship
from tidegrid.games.aeolus.view.spectacle import Spectacle
from tidegrid.games.aeolus.view.viewport import Viewport
from tidegrid.render.camera import Camera
from tidegrid.render.color import Rgb, Rgba, rgba
from tidegrid.render.gpu import Gpu
from tidegrid.render.instances import face, instances
from tidegrid.render.materials import material_textures
from tidegrid.render.mesh import Mesh
from tidegrid.render.models import Model
from tidegrid.render.quality import Quality
from tidegrid.render.shadows import ShadowMap

Key = tuple[str, Guise]
Row = tuple[complex, float, float, Rgb]  # place, turn, share of its height, and tint
PLAIN, IN_FOG, ASLEEP = (1.0, 1.0, 1.0), (0.52, 0.56, 0.7), (0.6, 0.45, 0.45)
RISING, GHOSTLY, UNLIT = (1.05, 1.15, 1.35), (1.5, 1.5, 1.35), (0.22, 0.2, 0.22)
VANE_SPIN = 1.1  # radians a second
SUN_SLANT = -complex(TO_SUN[0], TO_SUN[2]) / TO_SUN[1]
SHADE, TRACK = rgba("#02122a", 0.55), rgba("#0a1420", 0.85)
BAR_HEIGHTS = {"great temple": 2.1, "mast": 1.9}


class Figures:
    def __init__(self, gpu: Gpu, quality: Quality, spectacle: Spectacle) -> None:
        self._gpu, self._quality, self._spectacle = gpu, quality, spectacle
        self._materials = gpu.pixel_layers(material_textures())
        self._models: dict[object, Model] = {}
        width = (spectacle.match.chart.frame.height + 4) * TILE
        # What moves has a blot of shade instead.
        self.shadows = ShadowMap(
            gpu, quality.shadow_texels, width, sways=False, filtered=quality.fine
        )
        self._cast: object = None
        self._still: dict[Model, Records] = {}
        self._spinning: dict[Model, Records] = {}
        self._ships: dict[Model, slice] = {}

    def _model(self, key: object, mesh: Callable[[], Mesh]) -> Model:
        if key not in self._models:
            self._models[key] = Model(self._gpu, self._quality, mesh(), "NOTHING_MOVING_CASTS")
        return self._models[key]

    def arrange(self, view: Viewport) -> None:
        """After a step, or a change of plan or of view."""
        spectacle, chart = self._spectacle, self._spectacle.match.chart
        knowledge = spectacle.knowledge
        standing = list(knowledge.structures())
        places = chart.frame.places[[each.tile for each in standing]]
        standing = list(compress(standing, view.holds(places, 1.5)))
        places = chart.frame.places[[chart.centres[island] for island in knowledge.islands]]
        islands = list(compress(knowledge.islands, view.holds(places, 3)))
        rows: dict[Key, list[Row]] = defaultdict(list)
        for key, row in (*self._structures(standing), *self._fittings(islands)):
            rows[key].append(row)
        placed = {self._model(key, partial(building, *key)): _placed(r) for key, r in rows.items()}
        vanes = [self._models[key] for key in rows if key[0] == "vane"]
        self._spinning = {model: placed[model] for model in vanes}
        for island in islands:
            lit = PLAIN if knowledge.seen[chart.tiles[island]].any() else IN_FOG
            model = self._model(island, partial(island_mesh, chart, island))
            placed[model] = instances(np.zeros((1, 3)), scale=TILE, tint=lit)
        for model, records in placed.items():
            if model not in self._still or self._still[model].tobytes() != records.tobytes():
                model.show(records)
        self._still = placed
        casters = islands, [(*each[:4], each.progress // 1) for each in standing]
        if self._cast != casters:
            self._cast = casters
            self._cast_shadows()
        self._launch()
        self._gauges = list(self._structure_gauges(standing))

    def _cast_shadows(self) -> None:
        self.shadows.clear()
        self.shadows.use()
        for model, records in self._still.items():
            model.cast(records[records["tint"][:, 0] != GHOSTLY[0]])

    def _structures(self, standing: Iterable[Standing]) -> Iterator[tuple[Key, Row]]:
        spectacle, match = self._spectacle, self._spectacle.match
        fleets = [sum(v.kind == "hauler" for v in side.vessels) for side in match.sides]
        for each in (*standing, *filter(None, [spectacle.plan.structure])):
            at, guise = match.chart.points[each.tile], self._spectacle.guises[each.role]
            tint = PLAIN if each.progress == 1 else RISING
            tint = IN_FOG if not each.in_sight else tint if each.awake else ASLEEP
            tint = GHOSTLY if each is spectacle.plan.structure else tint
            turn = (each.facing + 2) * math.pi / 4 if each.kind == "battery" else 0.0
            yield (each.kind, guise), (at, turn, 0.3 + 0.7 * each.progress, tint)
            if match.chart.ground[each.tile] == WATER:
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
        spectacle, match, chart = (
            self._spectacle,
            self._spectacle.match,
            self._spectacle.match.chart,
        )
        for island in islands:
            if match.ore[island]:
                yield ("gems", "air"), (chart.points[chart.islands[island].quarry], 0, 1, PLAIN)
        for side, landings in zip(match.sides, spectacle.landings, strict=True):
            if (home := chart.centres[side.role]) not in side.structures:
                yield ("ruin", spectacle.guises[side.role]), (chart.points[home], 0, 1, PLAIN)
            for tile, link in landings.items():
                if chart.shore[tile] not in islands:
                    continue
                way = link.bit_length() - 1
                at = chart.points[tile] + HEADINGS[way] * 0.48
                yield (
                    ("bollards", self._spectacle.guises[side.role]),
                    (at, (way + 1) * math.pi / 2, 1, PLAIN),
                )

    def _structure_gauges(
        self, standing: Iterable[Standing]
    ) -> Iterator[tuple[complex, float, float, Rgba]]:
        match, seen = self._spectacle.match, self._spectacle.knowledge.seen
        for each in standing:
            at, height = match.chart.points[each.tile], LAND + BAR_HEIGHTS.get(each.kind, 1.4)
            if each.health < 1:
                yield at, height, each.health, GOOD if each.role == AEOLUS else ALARM
            if each.progress < 1 and each.in_sight:
                yield at, height + 0.22, each.progress, INKS[self._spectacle.guises[each.role]]
        for side in match.sides:
            for tile in match.networks[side.role].ends:
                if (share := side.roads[tile].health / match.rules.end_health) < 1 and seen[tile]:
                    yield (
                        match.chart.points[tile],
                        0.9,
                        share,
                        GOOD if side.role == AEOLUS else ALARM,
                    )

    def _launch(self) -> None:
        """Lays the vessels out as arrays, a slice for each model, so that a frame has no loop."""
        specs = self._spectacle.match.rules.specs
        fleet = sorted(self._spectacle.fleet.values(), key=lambda each: (each.model, each.role))
        self._ships = {}
        for index, each in enumerate(fleet):
            key = each.model, self._spectacle.guises[each.role]
            model = self._model(key, partial(ship, *key))
            self._ships[model] = slice(self._ships.get(model, slice(index, 0)).start, index + 1)
        poses = np.array([(each.before, each.after) for each in fleet], complex).reshape(-1, 2, 3)
        self._from, self._change = poses[:, 0], poses[:, 1] - poses[:, 0]
        self._ids = np.array([each.vessel.id for each in fleet], float)
        self._adrift = np.flatnonzero([each.vessel.task == "adrift" for each in fleet])
        self._burns = np.array(
            [(each.model, self._spectacle.guises[each.role]) == ("hauler", "air") for each in fleet]
        )
        self._afloat = instances(np.zeros((len(fleet), 3)), scale=TILE, phase=self._ids * 2.4)
        shares = [v.health / (specs[v.kind].health * v.strength) for _, v, *_ in fleet]
        self._hurt = [
            (n, share, GOOD if fleet[n].role == AEOLUS else ALARM)
            for n, share in enumerate(shares)
            if share < 1
        ]
        self._blots = particles(
            len(fleet),
            life=1e9,
            color=SHADE,
            first_size=TILE,
            last_size=TILE,
            lies_flat=1,
            softness=1,
        )

    def move(self, blend: float, time: float, camera: Camera) -> tuple[Records, Records]:
        """Returns particles: blots of shade, and gauges."""
        at, height, heading = (self._from + self._change * blend).T
        height = height.real + 0.025 * np.sin(time * 2 + self._ids)
        placed = self._afloat
        placed["place"] = lifted(at, height) * TILE
        face(placed, heading.real + math.pi / 2)
        if len(self._adrift):
            spin = time * 1.4 + self._ids[self._adrift]
            tumble = np.column_stack(
                [0.4 * np.sin(spin * 1.7), np.sin(spin), 0.4 * np.cos(spin * 1.3), np.cos(spin)]
            )
            placed["rotation"][self._adrift] = tumble / np.linalg.norm(
                tumble, axis=1, keepdims=True
            )
        burn = (
            np.maximum(np.sin(time * (2.2 + self._ids * 0.37 % 1.5) + self._ids), 0) ** 4
            * self._burns
        )
        placed["tint"] = 1 + burn[:, None] * (0.45, 0.28, 0.02)
        for model, rows in self._ships.items():
            model.show(placed[rows])
        for model, records in self._spinning.items():
            face(records, time * VANE_SPIN * (records["tint"][:, 0] == 1) + records["place"][:, 0])
            model.show(records)
        self._blots["origin"] = lifted(at + SUN_SLANT * height * 1.5, 0.03) * TILE
        moving = [(at.item(n), height.item(n) + 1.2, share, ink) for n, share, ink in self._hurt]
        return self._blots, _gauges([*self._gauges, *moving], camera)

    def draw(self) -> None:
        self._gpu.bind(u_materials=self._materials)
        for model in (*self._ships, *self._still):
            model.draw()


def _placed(rows: list[Row]) -> Records:
    at, turn, share, tint = map(np.array, zip(*rows, strict=True))
    scale = np.column_stack([np.ones(len(rows)), share, np.ones(len(rows))]) * TILE
    return instances(lifted(at, LAND) * TILE, turn, scale, tint, phase=at.real * 1.7 + at.imag)


def _gauges(gauges: list[tuple[complex, float, float, Rgba]], camera: Camera) -> Records:
    if not gauges:
        return particles(0)
    at, height, share, ink = map(np.array, zip(*gauges, strict=True))
    width, origin = 0.8 * TILE, lifted(at, height) * TILE
    made = particles(2 * len(gauges), life=1e9, color=TRACK, first_size=(width + 0.5, 1.3))
    tracks, fills = made[: len(gauges)], made[len(gauges) :]
    tracks["origin"], fills["color"] = origin, ink
    fills["origin"] = origin + np.outer((share - 1) * width / 2, camera.right)
    fills["first_size"] = np.column_stack([share.clip(0) * width, np.full(len(gauges), 0.8)])
    made["last_size"] = made["first_size"]
    return made
