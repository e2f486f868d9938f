"""The corals and the schools of fish that `fine` adds off each coast."""

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Points, Records, lifted
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.view.models.corals import MAKERS, coral_mesh
from tidegrid.games.aeolus.view.models.layout import layout
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.render import (
    Drawable,
    Frustum,
    Instances,
    Layer,
    Material,
    RenderState,
    Scene,
    instance_records,
    rgb,
)

# A school's middle and its luck; a fish's angle and distance from the loop that the school swims.
FISH = np.dtype([("school", "f4", 3), ("place", "f4", 2), ("length", "f4"), ("color", "f4", 3)])
# None is pink or violet, as gems are.
CORAL_COLORS = np.array([rgb(each) for each in ("#d89888", "#58a8b8", "#c8b078", "#60b8a0")])
FISH_COLORS = np.array([rgb(each) for each in ("#9ce4f4", "#ff9a70", "#9ce4f4")])
KELP_COLOR = rgb("#58c848")
GARDENS, HEADS, SCHOOL = 3, 8, 16  # round an island, in a garden, and fish in a school


class SeaLife:
    """They show only on water that has been explored and has no lane on it."""

    def __init__(self, scene: Scene, tilemap: TileMap) -> None:
        self._frame, random = tilemap.frame, stream(tilemap.seed, "sea life")
        islands = [layout(tilemap, island) for island in range(len(tilemap.islands))]

        def offshore(count: int, least: float, most: float) -> Points:
            shores = [
                (plan.offshore(plan.bearing(plan.middle + np.exp(1j * turn))), np.exp(1j * turn))
                for plan in islands
                for turn in (np.arange(count) + random.uniform(0, 0.8, count)) * 2 * np.pi / count
            ]
            at, outward = np.array(shores).T
            places: Points = at + outward * random.uniform(least, most, len(at))
            return places

        def drawn_by(vertex: str) -> Material:
            state = RenderState("test", "alpha", cull="coral" in vertex)
            return Material("engine/rain.frag", vertex, layer=Layer.WATER, state=state)

        gardens = offshore(GARDENS, 0.75, 1.1).repeat(HEADS)
        places = gardens + random.normal(0, 0.27, (len(gardens), 2)).view(complex).ravel()
        clearance: Floats = np.min([plan.distance(places) for plan in islands], axis=0)
        hues = np.arange(len(places)) // HEADS + (random.random(len(places)) < 0.35)
        kinds, material = (
            random.integers(len(MAKERS), size=len(places)),
            drawn_by("aeolus/sea/coral.vert"),
        )
        self._kinds: list[tuple[Drawable, Records, Points]] = []
        for kind, name in enumerate(MAKERS):
            own = (kinds == kind) & (clearance > 0.7)
            at, sizes = places[own], random.uniform(0.6, 1.15, (own.sum(), 1)) * TILE
            tint = KELP_COLOR if name == "kelp" else CORAL_COLORS[hues[own] % len(CORAL_COLORS)]
            records = instance_records(lifted(at, 0) * TILE, at.real * 9, sizes, tint)
            corals = scene.add(Instances(coral_mesh(name), (), material, order=2))
            self._kinds.append((corals, records, at))

        schools = offshore(2, 1.3, 2.4)
        fish, at = np.zeros(len(schools) * SCHOOL, FISH), schools.repeat(SCHOOL)
        luck = random.random(len(schools)).repeat(SCHOOL)
        fish["school"] = np.column_stack([at.real * TILE, at.imag * TILE, luck])
        fish["place"] = random.normal(0, (0.32, 1.1), (len(fish), 2))
        fish["length"] = random.uniform(1.1, 1.7, len(fish))
        fish["color"] = FISH_COLORS[np.arange(len(fish)) // SCHOOL % len(FISH_COLORS)]
        self._kinds.append(
            (scene.add(Drawable(6, drawn_by("aeolus/sea/fish.vert"), FISH, 1)), fish, at)
        )
        self._tiles = [
            [self._frame.tile_at(each) for each in at.tolist()] for *_, at in self._kinds
        ]

    def cull(self, frustum: Frustum, margin: float, clear: Bools) -> None:
        """`clear` says, for each tile, whether anything may show on it."""
        for (drawable, records, at), tiles in zip(self._kinds, self._tiles, strict=True):
            drawable.set(records[clear[tiles] & frustum.sees(at * TILE, margin + TILE)])
