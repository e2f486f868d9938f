"""Where the thousands of small things grow: coral, sea grass, stones and starfish."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, Ints, Records, smoothstep
from tidegrid.core.streams import stream
from tidegrid.games.reef.view.models import corals, plants, rocks
from tidegrid.games.reef.view.models.sculpt import Lod
from tidegrid.games.reef.view.place.cover import EDGE, Cover
from tidegrid.games.reef.view.place.garden import Bed
from tidegrid.games.reef.view.place.terrain import Terrain, noise
from tidegrid.render import Mesh, rgb


class Species(NamedTuple):
    """No color is a side's, nor a router's."""

    model: Callable[[Lod], Mesh]
    size: float
    colors: tuple[str, ...]


SPECIES = (
    Species(corals.antlers, 0.95, ("#f070d0", "#ff70a8", "#ffa8c0", "#f0d458")),
    Species(corals.brain, 1.0, ("#e888c0", "#58d8a0", "#b0e050", "#e8cc58")),
    Species(corals.plates, 1.0, ("#d880d0", "#f080a8", "#50d0a0", "#b8d860")),
    Species(corals.sea_fan, 1.0, ("#e860e0", "#ff58a8", "#f0d048")),
    Species(corals.tubes, 0.9, ("#e078e0", "#ff80b0", "#f0d848")),
    Species(lambda _: plants.grass(), 1.0, ("#48c088", "#80d478", "#38b098")),
    Species(lambda _: rocks.stone(), 0.8, ("#88c8b8", "#a8d0c8", "#b8b8d8")),
    Species(lambda _: plants.starfish(), 0.4, ("#ffd25e", "#ff92c4")),
)
CORAL_ODDS = (0.28, 0.24, 0.2, 0.12, 0.16)
GRASS, STONE, STARFISH = range(len(CORAL_ODDS), len(SPECIES))
GROWTH = np.dtype(
    [
        *(("foot", "f4", 3), ("size", "f4"), ("turn", "f4"), ("tint", "f4", 3)),
        *(("species", "i4"), ("on_floor", "?")),
    ]
)
# Each count is for a scale of 1, and grows with the scale, as does each one's area.
COLONIES, COLONY_SIZE, COLONY_METRES = 1400, 4, 1.5
TUFTS, STONES, STARFISHES = 1700, 260, 70
CORALS_A_CRAG, CORALS_AN_OUTCROP = 20, 70
LARGEST_SCALE, TALLEST = 4.0, 1.5


@cache
def mesh_of(species: int, lod: Lod) -> Mesh:
    return SPECIES[species].model(lod)


def grow(terrain: Terrain, cover: Cover, garden: list[Bed]) -> Records:
    """GROWTH records, from north to south."""
    grower = _Grower(terrain)
    on_reef = smoothstep(cover.reef, EDGE, EDGE + 0.04)
    on_sand = 1 - on_reef
    parts = (
        grower.colonies(
            on_reef * np.interp(terrain.inside, (-30, 0, 22), (0.04, 0.16, 1)), cover.reef
        ),
        grower.strewn(GRASS, TUFTS, on_sand * smoothstep(cover.meadow, EDGE, EDGE + 0.05)),
        grower.strewn(STONE, STONES, np.exp(-(((cover.reef - EDGE) / 0.05) ** 2)) + 0.02),
        grower.strewn(STARFISH, STARFISHES, on_sand),
        *(grower.perched(bed) for bed in garden if bed.name.startswith(("crag", "arch"))),
    )
    growth = np.concatenate(parts)
    return growth[growth["foot"][:, 2].argsort()]


class _Grower:
    """Makes GROWTH records for one field."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain, self._random = terrain, stream(terrain.field.ground.name, "growth")
        self._scale = min(terrain.field.scale, LARGEST_SCALE)

    def colonies(self, density: Floats, reef: Floats) -> Records:
        """A few of one kind and color stand together. They are largest well inside the reef."""
        random, terrain = self._random, self._terrain
        middles = self._places(density, COLONIES)
        # Neighbours tend to share a hue, or the reef would be confetti.
        hues = noise(random, (26, 34))[terrain.texels(middles)]
        species = self._corals(len(middles))
        shade = (1.3 * hues - 0.15 + random.normal(0, 0.12, len(hues))).clip(0, 0.99)
        spread = random.normal(0, COLONY_METRES * self._scale**0.5, (len(middles), COLONY_SIZE, 2))
        points = (middles[:, None] + spread.view(complex)[..., 0] * 0.7).ravel()
        texels = terrain.texels(points)
        sizes = 0.5 + 0.35 * smoothstep(reef[texels], EDGE, EDGE + 0.12)
        sizes *= 1 + 1.1 * smoothstep(terrain.inside[texels], 20, -6)
        sizes *= 0.75 + 0.9 * random.random(len(points)) ** 4
        # Bodies swim over those in the field, so they stay low however great it is.
        tallest = np.interp(terrain.inside[texels], (-10, 2), (4.0, TALLEST / self._scale**0.5))
        sizes = np.minimum(sizes, tallest * random.uniform(0.7, 1, len(points)))
        species, shade = species.repeat(COLONY_SIZE), shade.repeat(COLONY_SIZE)
        return self._records(terrain.on_floor(points), species, sizes, shade, True)

    def strewn(self, species: int, count: int, density: Floats) -> Records:
        feet = self._terrain.on_floor(self._places(density, count))
        sizes, shade = self._random.random((2, len(feet)))
        return self._records(feet, np.full(len(feet), species), 0.6 + 0.7 * sizes, shade, True)

    def perched(self, bed: Bed) -> Records:
        """All over each rock, a few of them great."""
        random, in_field = self._random, self._terrain.inside[self._terrain.texels(bed.points)] > 0
        placed = bed.placed.repeat(np.where(in_field, CORALS_AN_OUTCROP, CORALS_A_CRAG))
        x, y, z = (rocks.scatter_over(bed.mesh, len(placed), random) * placed["scale"]).T
        _, sine, _, cosine = placed["rotation"].T
        turned = (x + 1j * z) * (cosine - 1j * sine) ** 2
        feet = placed["translation"] + np.transpose([turned.real, y - 0.2, turned.imag])
        sizes = (placed["scale"][:, 0] / self._scale) ** 0.5
        sizes *= 0.29 + 0.36 * random.random(len(feet)) ** 3
        return self._records(feet, self._corals(len(feet)), sizes, random.random(len(feet)), False)

    def _corals(self, count: int) -> Ints:
        return self._random.choice(len(CORAL_ODDS), count, p=CORAL_ODDS)

    def _places(self, density: Floats, count: int) -> np.ndarray:
        totals = density.cumsum(dtype=float)
        draws = self._random.random(round(count * self._scale)) * totals[-1]
        points = self._terrain.points.ravel()[totals.searchsorted(draws)]
        jitter = self._random.random((len(points), 2)).view(complex)[:, 0] - (0.5 + 0.5j)
        return np.asarray(points + jitter * self._terrain.texel)

    def _records(
        self, feet: Floats, species: Ints, sizes: Floats, shade: Floats, on_floor: bool
    ) -> Records:
        """`shade` picks each one's color, and is from 0 to 1."""
        records = np.zeros(len(feet), GROWTH)
        records["foot"], records["species"], records["on_floor"] = feet, species, on_floor
        records["turn"] = self._random.uniform(0, math.tau, len(feet))
        for number, (_, size, colors) in enumerate(SPECIES):
            own = species == number
            records["size"][own] = sizes[own] * size * self._scale**0.5
            picks = (shade[own] * len(colors)).astype(int)
            records["tint"][own] = np.array(list(map(rgb, colors)))[picks]
        records["tint"] *= self._random.uniform(0.82, 1.05, (len(feet), 1))
        return records
