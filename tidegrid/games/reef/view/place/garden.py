"""Where the rock, coral and kelp stand. What is tall is an obstacle, or is off the field."""

import cmath
import math
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, Points, Records
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.ground.field import Patch
from tidegrid.games.reef.view.models import corals, plants, rocks
from tidegrid.games.reef.view.models.sculpt import Lod
from tidegrid.games.reef.view.place.terrain import Terrain
from tidegrid.render import Mesh, rgb
from tidegrid.render.scene.instances import instance_records

CORAL = ("#c58cf5", "#ffd25e", "#ff92c4", "#8fb0ff", "#a4f0a0")  # none is a side's color
THICKET = ("#ffc83c", "#ff6eb4", "#8ce878", "#e05cd0", "#ffa0c8")  # nor that of a router
TURF = ("#4aa884", "#68b070", "#9a7cc4", "#c07c9c", "#44989c")
KELP = ("#4fae4c", "#86c044", "#36985c")
GRASS = ("#3fb08c", "#62c08a", "#2f9c94")
CORALS = (plants.staghorn, plants.table, plants.fan, plants.sponges)
ROCKS: dict[str, Callable[[], Mesh]] = {
    **{f"crag {n}": partial(rocks.crag, n) for n in range(len(rocks.CRAGS))},
    **{each.__name__: each for each in (rocks.arch, rocks.massif)},
}
LITTER = {  # too small to show from far above, or to cast a shadow
    "grass": (plants.grass, GRASS),
    "starfish": (plants.starfish, CORAL),
    "stone": (rocks.stone, TURF),
}
THICKETS = {  # only for a camera that is close by
    each.__name__: each
    for each in (corals.antlers, corals.brain, corals.plates, corals.sea_fan, corals.tubes)
}
MODELS: dict[str, tuple[Callable[[], Mesh], tuple[str, ...]]] = {
    **{name: (make, TURF) for name, make in ROCKS.items()},
    **{each.__name__: (each, CORAL) for each in CORALS},
    "kelp": (plants.kelp, KELP),
    **LITTER,
}
SMOOTHED = {"staghorn": "antlers", "table": "plates", "fan": "sea_fan", "sponges": "tubes"}
WALL_CRAGS, ARCHES = 34, (5, 12, 16, 29)  # and which of those places have arches instead
MASSIFS = 22
THICKET_METRES, CORALS_A_THICKET = 7.0, 9  # along the slope of a shelf
CORALS_A_CRAG, CORALS_AT_ITS_FOOT = 110, 26
BLADES_A_SQUARE_METRE, MOST_BLADES = 0.14, 130
MEADOWS, TUFTS_EACH = 70, 13  # at a scale of 1


class Bed(NamedTuple):
    """All the scenery of one kind."""

    name: str
    mesh: Mesh
    placed: Records
    points: Points
    radii: Floats
    heights: Floats  # over the floor
    sizes: Floats  # the greater of its own radius and height
    smooth: Mesh | None  # in place of its mesh, wherever the thickets show

    @property
    def casts_shadows(self) -> bool:
        return self.name != "massif" and self.name not in LITTER | THICKETS


@cache
def _mesh(name: str, lod: Lod = Lod.CLOSE) -> Mesh:
    return THICKETS[name](lod) if name in THICKETS else MODELS[name][0]()


@cache
def _perches(name: str) -> Floats:
    return rocks.perches(_mesh(name))


def plant(terrain: Terrain, fine: bool = False) -> list[Bed]:
    """At `fine` every coral is modelled in full, and thickets cover the crags too."""
    garden = _Garden(terrain)
    ground = terrain.field.ground
    garden.wall()
    for rock in ground.outcrops:
        garden.crag(rock.at, rock.radius, min(rock.radius * 0.85, 16), corals=7)
    for bed in ground.kelp:
        garden.kelp(bed, min(round(BLADES_A_SQUARE_METRE * math.pi * bed.radius**2), MOST_BLADES))
    for shelf in ground.shelves:
        garden.fringe(shelf)
    garden.massifs()
    garden.litter()
    for shelf in ground.shelves:
        garden.thickets(shelf)
    if fine:
        garden.overgrow()
    return garden.beds(Lod.PORTRAIT if fine else Lod.CLOSE)


class _Garden:
    """Collects the scenery of one field."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain, self._scale = terrain, terrain.field.scale
        self._random = stream(terrain.field.ground.name, "garden")
        self._rows: dict[str, list[tuple[complex, ...]]] = defaultdict(list)

    def _add(
        self,
        name: str,
        at: complex,
        wide: float,
        tall: float,
        lift: float = 0,
        turn: float | None = None,
    ) -> None:
        turn = self._random.uniform(0, math.tau) if turn is None else turn
        self._rows[name].append((at, wide, tall, lift, turn))

    def _way(self) -> complex:
        return complex(1j ** self._random.uniform(0, 4))

    def _coral(self, at: complex, size: float, lift: float = 0) -> None:
        size *= self._random.uniform(0.75, 1.3)
        self._add(CORALS[self._random.integers(len(CORALS))].__name__, at, size, size, lift)

    def crag(self, at: complex, radius: float, height: float, corals: int) -> None:
        name, turn = (
            f"crag {self._random.integers(len(rocks.CRAGS))}",
            self._random.uniform(0, math.tau),
        )
        self._add(name, at, radius, height, turn=turn)
        for x, y, z in self._random.choice(_perches(name), corals, replace=False).tolist():
            place = at + complex(x, -z) * radius * 0.96 * cmath.rect(1, -turn)
            below = self._terrain.height(at) - self._terrain.height(place)
            self._coral(place, radius * 0.15, below + height * y - radius * 0.05)

    def kelp(self, bed: Patch, blades: int, tall: float = 6.0) -> None:
        for number in range(blades):  # a sunflower's spiral covers it evenly
            at = bed.at + bed.radius * math.sqrt((number + 0.5) / blades) * 1j ** (1.528 * number)
            size = tall * self._random.uniform(0.7, 1.25) * self._scale**0.5
            self._add("kelp", at + self._way() * 0.7, size, size)

    def fringe(self, shelf: Patch) -> None:
        """Low enough to swim over."""
        for _ in range(7):
            middle = shelf.at + self._way() * shelf.radius * self._random.uniform(0.72, 0.95)
            for _ in range(2):
                self._coral(middle + self._way() * self._random.uniform(0.5, 1.8), 0.48)
            size = self._random.uniform(0.4, 0.9)
            self._add("stone", middle + self._way() * 2, size, size * 0.7)

    def thickets(self, shelf: Patch) -> None:
        """Tall ones on its slope, and lower ones that straggle out over the plain."""
        random = self._random
        count = round(math.tau * shelf.radius / THICKET_METRES / self._scale)
        for number in range(count):
            way = 1j ** (4 * (number + random.uniform(-0.4, 0.4)) / count)
            self._thicket(
                shelf.at + way * (shelf.radius - random.uniform(-3, 7) * self._scale), 1.2
            )
            self._thicket(shelf.at + way * (shelf.radius + 6 + number * 7 % 13), 0.55)

    def overgrow(self) -> None:
        """Corals all over each crag, a few of them great, and a skirt of them round its foot."""
        random, names, height = self._random, list(THICKETS), self._terrain.height
        for name in [name for name in self._rows if name.startswith("crag")]:
            for at, radius, tall, _, turn in self._rows[name]:
                spots = rocks.scatter_over(_mesh(name), CORALS_A_CRAG, random) * (
                    radius,
                    tall,
                    radius,
                )
                for x, y, z in spots.tolist():
                    place = at + complex(x, -z) * cmath.rect(1, -turn.real)
                    size = radius.real**0.5 * (0.3 + 0.55 * random.random() ** 3)
                    lift = height(at) - height(place) + y - 0.2 * size
                    self._add(names[random.integers(len(names))], place, size, size, lift)
                for _ in range(CORALS_AT_ITS_FOOT):
                    out = random.random()
                    size = (1.7 - 1.1 * out) * random.uniform(0.7, 1.2)
                    place = at + self._way() * (radius + 4 * out)
                    self._add(names[random.integers(len(names))], place, size, size)

    def _thicket(self, middle: complex, tallest: float) -> None:
        """Largest in the middle."""
        random, names = self._random, list(THICKETS)
        for x, y in random.normal(0, 1.25, (CORALS_A_THICKET, 2)).tolist():
            size = tallest * random.uniform(0.75, 1.15) / (1 + 0.15 * (x * x + y * y))
            at = middle + complex(x, y) * tallest
            self._add(names[random.integers(len(names))], at, size, size)

    def litter(self) -> None:
        """Small meadows, each with a stone, and now and then a starfish or a young coral."""
        random, corner = self._random, self._terrain.field.corner
        for number in range(round(MEADOWS * min(self._scale, 3) ** 2)):
            middle = complex(
                corner.real * random.uniform(-1, 1), corner.imag * random.uniform(-1, 1)
            )
            for x, y in random.normal(0, 1.5, (TUFTS_EACH, 2)).tolist():
                size = 1.25 / (1 + 0.1 * (x * x + y * y))
                self._add("grass", middle + complex(1.6 * x, y), 1, size)
            size = random.uniform(0.3, 0.8)
            self._add("stone", middle + self._way() * 2, size, size)
            for _ in range(number % 3):
                self._add("starfish", middle + self._way() * random.uniform(4, 10), 0.4, 0.4)

    def _round_the_field(self, number: int, count: int) -> complex:
        """One of `count` places on a rounded square."""
        way = 1j ** (4 * (number + self._random.uniform(-0.2, 0.2)) / count)
        return complex(way / (way.real**6 + way.imag**6) ** (1 / 6))

    def massifs(self) -> None:
        """The reef goes on behind its wall, into the fog."""
        corner, scale = self._terrain.field.corner, self._scale
        for number in range(2 * MASSIFS):
            way, row = self._round_the_field(number, 2 * MASSIFS), number % 2
            room, radius = (52 + 42 * row) * scale, self._random.uniform(22, 30 + 10 * row) * scale
            at = complex(way.real * (corner.real + room), way.imag * (corner.imag + room))
            height = radius * self._random.uniform(0.9, 1.6) * (0.55 if way.imag < -0.5 else 1)
            self._add("massif", at, radius, height)

    def wall(self) -> None:
        """A rounded rectangle of crags and arches, with kelp between, just off the field."""
        corner, scale, random = self._terrain.field.corner, self._scale, self._random
        for number in range(WALL_CRAGS):
            way = self._round_the_field(number, WALL_CRAGS)
            radius = random.uniform(11, 17) * scale
            room = radius + (number % 2 * 7 + 1) * scale
            at = complex(way.real * (corner.real + room), way.imag * (corner.imag + room))
            # Lower on the side that the camera starts from.
            height = random.uniform(20, 36) * scale * (0.7 if way.imag < -0.5 else 1)
            if number in ARCHES:
                turn = math.pi / 2 - math.atan2(way.imag**5, way.real**5)
                self._add("arch", at, 19 * scale, 36 * scale, turn=turn)
            else:
                self.crag(at, radius, height, corals=3)
            foot = complex(way.real * corner.real, way.imag * corner.imag)
            for _ in range(2):
                self._coral(foot + self._way() * 3 * scale, 1.7 * scale)
            if number % 2:
                self.kelp(Patch(at - way * radius * 0.9, 4 * scale), 4, tall=17 * scale**0.5)

    def beds(self, lod: Lod) -> list[Bed]:
        beds = []
        for name, rows in self._rows.items():
            points, *rest = np.array(rows).T
            wide, tall, lift, turn = (each.real for each in rest)
            mesh = _mesh(name, lod) if name in THICKETS else _mesh(name)
            smooth = _mesh(SMOOTHED[name], lod) if name in SMOOTHED and lod > Lod.CLOSE else None
            colors = THICKET if name in THICKETS else MODELS[name][1]
            places, tints = self._terrain.on_floor(points), np.array(list(map(rgb, colors)))
            places[:, 1] += lift
            tint = tints[self._random.integers(0, len(tints), len(rows))]
            sizes = np.transpose([wide, tall, wide])
            placed = instance_records(places, turn, sizes, tint, phase=points.real * 0.15)
            extent = abs(mesh.vertices["position"]).max(axis=0)
            radii, heights = wide * extent[0], tall * extent[1]
            beds.append(
                Bed(
                    name,
                    mesh,
                    placed,
                    points,
                    radii,
                    heights + lift,
                    np.maximum(radii, heights),
                    smooth,
                )
            )
        return beds
