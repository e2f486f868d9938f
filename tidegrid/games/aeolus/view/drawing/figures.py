"""What is solid: islands, structures and vessels, with their shadows and health."""

from collections import defaultdict
from functools import cache, lru_cache, partial
from itertools import compress

import numpy as np

from tidegrid.core.arrays import Floats, Records, lifted
from tidegrid.games.aeolus.view.drawing import placing
from tidegrid.games.aeolus.view.drawing.flotilla import Flotilla
from tidegrid.games.aeolus.view.drawing.footings import footings
from tidegrid.games.aeolus.view.drawing.gauges import gauges, static_gauges
from tidegrid.games.aeolus.view.drawing.lamps import lamps
from tidegrid.games.aeolus.view.drawing.placing import PLAIN, Figure, Key
from tidegrid.games.aeolus.view.drawing.stock import AT_SEA, GROUND, PROPS, STRUCTURES, Stock
from tidegrid.games.aeolus.view.drawing.wrecks import Wrecks
from tidegrid.games.aeolus.view.effects.emitters import FALL_SECONDS
from tidegrid.games.aeolus.view.effects.gunfire import JOLT_SECONDS
from tidegrid.games.aeolus.view.models.flood import flood_mesh
from tidegrid.games.aeolus.view.models.islands import country_of, ground_mesh, props_mesh
from tidegrid.games.aeolus.view.models.meadows import meadow_mesh
from tidegrid.games.aeolus.view.models.skerries import skerries, skerry_mesh
from tidegrid.games.aeolus.view.palette import TILE, sun_slant
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import (
    BlobShadows,
    Frustum,
    Instances,
    Lights,
    Quality,
    Rgb,
    Scene,
    StaticShadows,
    instance_records,
    set_yaw,
)
from tidegrid.render.culling import homogeneous
from tidegrid.render.scene.shadows import Caster

ON_ROADS = ("vane", "battery", "pylon", "mast", "plinth")
VANE_SPIN = 1.4  # radians a second
LAND_IN_HAZE = (0.84, 0.89, 1.0)  # still light enough for dark towers to show on it


class Figures:
    """`Instances` of each mesh that is in view, and their shadow map."""

    def __init__(self, scene: Scene, quality: Quality, view_state: ViewState) -> None:
        self._view_state, self._stock = view_state, Stock(scene, quality)
        self._island_meshes = [(props_mesh, PROPS), (ground_mesh, GROUND)]
        if quality.fine:
            self._island_meshes.append((meadow_mesh, PROPS))
        self._casters: list[Caster] = []
        self._cast_for: object = None
        self._cast: set[object] = set()
        # What moves has a blob shadow instead.
        width = (view_state.match.tilemap.frame.height + 4) * TILE
        self._shadows = scene.static_shadows = StaticShadows(
            width, lambda _: self._casters, filtered=quality.fine, heights=(-2.0, 4 * TILE)
        )
        self._shown: dict[Instances, Records] = {}
        self._vanes: list[tuple[Instances, Floats]] = []  # with each one's rate of spin
        self._rows: dict[int, tuple[Instances, int]] = {}  # of each structure, by its tile
        self._village_ages: dict[int, float] = {}
        self._jolted: set[Instances] = set()
        rocks, sizes = skerries(tilemap := view_state.match.tilemap)
        nearest = [tilemap.frame.tile_at(rock) for rock in rocks.tolist()]
        self._skerry_tiles = np.add.outer(nearest, tilemap.frame.disc(1))
        self._skerries = instance_records(
            lifted(rocks, 0) * TILE, sizes * 50, sizes[:, None] * TILE
        )
        self._lamps = scene.add(Lights()) if quality.fine else None
        self._footings = scene.add(BlobShadows()) if quality.fine else None
        self._gauges = scene.add(gauges())
        self.flotilla = Flotilla(view_state, self._stock, sun_slant(quality.fine))
        self._wrecks = Wrecks(self._stock)

    def arrange(self, frustum: Frustum, margin: float) -> None:
        """After a step, or a change of plan or of view."""
        view_state, tilemap = self._view_state, self._view_state.match.tilemap
        knowledge, standing = view_state.knowledge, view_state.standing
        tiles = [each.tile for each in standing] + [tilemap.centres[n] for n in knowledge.islands]
        distances = frustum.distances(homogeneous(tilemap.frame.places[tiles] * TILE)) - margin
        islands = list(compress(knowledge.islands, distances[len(standing) :] < 3.3 * TILE))
        standing = list(compress(standing, distances < 2 * TILE))
        figures: dict[Key, list[Figure]] = defaultdict(list)
        for key, figure in (
            *placing.structures(view_state, standing),
            *placing.fittings(view_state, islands),
            *placing.villages(view_state, islands, self._village_ages),
        ):
            figures[key].append(figure)

        shown, casting, self._vanes, self._rows = {}, {}, [], {}
        for key, alike in figures.items():
            model = self._stock.named(*key, AT_SEA if key[0] in ON_ROADS else STRUCTURES)
            shown[model], casting[model] = (
                _records(tuple(alike)).copy(),
                [e.casts_shadow for e in alike],
            )
            self._rows |= {e.tile: (model, n) for n, e in enumerate(alike) if e.tile is not None}
            if key[0] == "vane":
                self._vanes.append((model, np.array([VANE_SPIN * each.spins for each in alike])))
        sea_islands = placing.sea_islands(view_state)
        for island in islands:
            country = country_of(tilemap, island, island in sea_islands)
            tint = PLAIN if knowledge.seen[tilemap.tiles[island]].any() else LAND_IN_HAZE
            for mesh, order in self._island_meshes:
                model = self._stock.of(
                    (mesh, island, country), partial(mesh, tilemap, island, country), order
                )
                shown[model], casting[model] = _island_record(tint), [True]
        rocks, _ = skerries(tilemap)
        # Their surf shows as far as the mist has thinned, so they must too.
        kept = knowledge.explored[self._skerry_tiles].any(axis=1)
        kept &= frustum.sees(rocks * TILE, TILE + margin)
        self._stock.of("skerry", skerry_mesh, PROPS).set(self._skerries[kept])
        if self._footings:
            self._footings.set(footings(view_state, standing))
        if self._lamps:
            self._lamps.set(lamps(view_state, standing))
        for model in self._shown.keys() - shown.keys():
            model.set(b"")
        for model, records in shown.items():
            model.set(records)
        self._shown, self._jolted = shown, set()
        # Only what has come into view or changed calls for a new map, which is slow to draw.
        casters = {(*each[:4], each.progress // 1) for each in view_state.standing}
        present: set[object] = {
            *islands,
            *((key, e.at) for key, alike in figures.items() for e in alike if e.casts_shadow),
        }
        if self._cast_for != casters or not present <= self._cast:
            self._cast_for, self._cast = casters, present
            self._casters = [
                (self._stock.meshes[model], shown[model][casting[model]]) for model in shown
            ]
            self._shadows.revision += 1
        self.flotilla.on_step(frustum, margin)
        self._static_gauges = b"".join(static_gauges(view_state, standing))

    def animate(self, interpolation: float, time: float) -> None:
        state = self._view_state
        for model, rates in self._vanes:
            records = self._shown[model]
            records["rotation"] = 0
            set_yaw(records, time * rates + records["translation"][:, 0])
            model.set(records)
        if not state.reduced_motion:
            self._jolt()
            self._wrecks.animate(state.gunfire.wrecks, state.now)
        if state.match.outcome:
            self._flood()
        self._gauges.visible = state.shows_marks and not state.match.outcome
        self._gauges.set(self._static_gauges + b"".join(self.flotilla.animate(interpolation, time)))

    def _flood(self) -> None:
        """The sea rises through the island where the god of the air has lost his Great Temple."""
        state, tilemap = self._view_state, self._view_state.match.tilemap
        home = state.guises.index("air")
        if tilemap.centres[home] not in state.match.sides[home].structures:
            left = 0 if state.reduced_motion else max(1 - state.over_for / FALL_SECONDS, 0)
            model = self._stock.of("flood", partial(flood_mesh, tilemap, home), GROUND)
            scale = np.array([1, 1 - 0.2 * left, 1]) * TILE
            model.set(instance_records(np.zeros((1, 3)), scale=scale))

    def _jolt(self) -> None:
        state, jolted = self._view_state, dict[Instances, Records]()
        for tile, (since, push) in state.gunfire.jolts.items():
            if tile in self._rows and 0 <= (age := (state.now - since) / JOLT_SECONDS) < 1:
                model, row = self._rows[tile]
                if model not in jolted:
                    jolted[model] = self._shown[model].copy()
                left = (1 - age) ** 2
                jolted[model]["translation"][row, ::2] += (
                    push.real * left * TILE,
                    push.imag * left * TILE,
                )
        for model in self._jolted | jolted.keys():
            model.set(jolted.get(model, self._shown[model]))
        self._jolted = set(jolted)


@lru_cache(maxsize=128)
def _records(figures: tuple[Figure, ...]) -> Records:
    """Most are the same as at the last step."""
    at, foot, turn, size, height, tint, _, _, lean, _ = map(np.array, zip(*figures, strict=True))
    scale = np.column_stack([size, size * height, size]) * TILE
    records = instance_records(
        lifted(at, foot) * TILE, turn, scale, tint, phase=at.real * 1.7 + at.imag
    )
    rotation = records["rotation"]
    rotation[:, 2] = lean / 2
    rotation /= np.linalg.norm(rotation, axis=1, keepdims=True)
    return records


@cache
def _island_record(tint: Rgb) -> Records:
    return instance_records(np.zeros((1, 3)), scale=TILE, tint=tint)
