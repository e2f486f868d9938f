"""Where the rock, kelp and bones are. What is tall is an obstacle, or is off the field."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, Points, Records
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.ground.field import Patch
from tidegrid.games.reef.view.models import plants, rocks
from tidegrid.games.reef.view.models.sculpt import Lod
from tidegrid.games.reef.view.models.skeleton import skeleton
from tidegrid.games.reef.view.place.cover import Cover
from tidegrid.games.reef.view.place.terrain import Terrain
from tidegrid.render import Mesh, rgb
from tidegrid.render.scene.instances import instance_records

TURF = ("#58989c", "#649c90", "#7890b0", "#508ca0")
KELP = ("#4fae4c", "#86c044", "#36985c")
ROCKS: dict[str, Callable[[], Mesh]] = {
    **{f"crag {n}": partial(rocks.crag, n) for n in range(len(rocks.CRAGS))},
    **{each.__name__: each for each in (rocks.arch, rocks.massif)},
}
MODELS: dict[str, tuple[Callable[[], Mesh], tuple[str, ...]]] = {
    **{name: (make, TURF) for name, make in ROCKS.items()},
    "kelp": (plants.kelp, KELP),
    "skeleton": (skeleton, TURF),
}
WALL_CRAGS, ARCHES = 24, (3, 8, 11, 21)  # and which of those places have arches instead
MASSIFS = 22
SKELETON_METRES, SKELETON_HEIGHT = 23.0, 1.9  # low enough to swim over
BLADES_A_SQUARE_METRE, MOST_BLADES = 0.14, 130


class Bed(NamedTuple):
    """All the scenery of one kind."""

    name: str
    mesh: Mesh
    placed: Records
    points: Points
    radii: Floats
    heights: Floats  # over the floor
    sizes: Floats  # the greater of its own radius and height

    @property
    def casts_shadows(self) -> bool:
        return self.name not in ("massif", "skeleton")


@cache
def _mesh(name: str) -> Mesh:
    return MODELS[name][0]()


@cache
def near_mesh(name: str) -> Mesh:
    """For where it has its detail texture."""
    return rocks.weathered(_mesh(name), 1) if name in ROCKS else _mesh(name)


@cache
def close_mesh(name: str) -> Mesh:
    """For a low camera that is near it."""
    if name in ROCKS:
        return rocks.weathered(_mesh(name), 3)
    return plants.leafy_kelp() if name == "kelp" else skeleton(Lod.PORTRAIT)


def plant(terrain: Terrain, cover: Cover) -> list[Bed]:
    garden = _Garden(terrain)
    ground = terrain.field.ground
    garden.wall()
    for rock in ground.outcrops:
        garden.crag(rock.at, rock.radius, min(rock.radius * 1.15, 18))
    for bed in ground.kelp:
        garden.kelp(bed, min(round(BLADES_A_SQUARE_METRE * math.pi * bed.radius**2), MOST_BLADES))
    garden.massifs()
    if not ground.kelp[1:]:  # so not on every field
        garden.skeleton(cover)
    return garden.beds()


class _Garden:
    """Collects the scenery of one field."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain, self._scale = terrain, terrain.field.scale
        self._random = stream(terrain.field.ground.name, "garden")
        self._rows: dict[str, list[tuple[complex, ...]]] = defaultdict(list)

    def _add(
        self, name: str, at: complex, wide: float, tall: float, turn: float | None = None
    ) -> None:
        turn = self._random.uniform(0, math.tau) if turn is None else turn
        self._rows[name].append((at, wide, tall, turn))

    def _way(self) -> complex:
        return complex(1j ** self._random.uniform(0, 4))

    def crag(self, at: complex, radius: float, height: float) -> None:
        self._add(f"crag {self._random.integers(len(rocks.CRAGS))}", at, radius, height)

    def kelp(self, bed: Patch, blades: int, tall: float = 6.0) -> None:
        for number in range(blades):  # a sunflower's spiral covers it evenly
            at = bed.at + bed.radius * math.sqrt((number + 0.5) / blades) * 1j ** (1.528 * number)
            size = tall * self._random.uniform(0.7, 1.25) * self._scale**0.5
            self._add("kelp", at + self._way() * 0.7, size, size)

    def skeleton(self, cover: Cover) -> None:
        """On the barest and most level of some places that are off the line of battle."""
        terrain, random, half = self._terrain, self._random, SKELETON_METRES / 2 * self._scale**0.5
        middles = random.uniform(-60, 60, 40) + 1j * random.choice((-24, -20, 20, 24), 40)
        turns = random.uniform(-0.6, 0.6, 40) + math.pi * random.integers(0, 2, 40)
        along = np.exp(-1j * turns)[:, None] * np.linspace(-half, half, 9)
        texels = terrain.texels(middles[:, None] * self._scale + along)
        clutter = np.maximum(cover.reef, cover.kelp)[texels].max(axis=1)
        best = (8 * np.maximum(clutter, 0.4) + np.ptp(terrain.heights[texels], axis=1)).argmin()
        self._add("skeleton", middles[best] * self._scale, half, SKELETON_HEIGHT, turns[best])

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
            radius = random.uniform(11, 16) * scale
            room = radius + (number % 2 * 8 + 5) * scale
            at = complex(way.real * (corner.real + room), way.imag * (corner.imag + room))
            # Lower on the side that the camera starts from.
            height = random.uniform(20, 36) * scale * (0.7 if way.imag < -0.5 else 1)
            if number in ARCHES:
                turn = math.pi / 2 - math.atan2(way.imag**5, way.real**5)
                self._add("arch", at, 19 * scale, 36 * scale, turn=turn)
            else:
                self.crag(at, radius, height)
            if number % 2:
                self.kelp(Patch(at - way * radius * 0.9, 4 * scale), 4, tall=17 * scale**0.5)

    def beds(self) -> list[Bed]:
        beds = []
        for name, rows in self._rows.items():
            points, *rest = np.array(rows).T
            wide, tall, turn = (each.real for each in rest)
            mesh, tints = _mesh(name), np.array(list(map(rgb, MODELS[name][1])))
            tint = tints[self._random.integers(0, len(tints), len(rows))]
            places, sizes = self._terrain.on_floor(points), np.transpose([wide, tall, wide])
            placed = instance_records(places, turn, sizes, tint, phase=points.real * 0.15)
            extent = abs(mesh.vertices["position"]).max(axis=0)
            radii, heights = wide * extent[0], tall * extent[1]
            beds.append(Bed(name, mesh, placed, points, radii, heights, np.maximum(radii, heights)))
        return beds
