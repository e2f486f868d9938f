"""Coral, kelp and rocks: their models, and where they grow."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, Points, Records
from tidegrid.core.streams import stream
from tidegrid.games.reef.view.terrain import Terrain
from tidegrid.render.color import rgb
from tidegrid.render.detail import Detail
from tidegrid.render.scene.instances import instance_records
from tidegrid.render.scene.mesh import Mesh, MeshBuilder, Paint, Point, Sway, ring

WHITE = (1.0, 1.0, 1.0)
CORAL_TINTS = ("#b585e8", "#f0c968", "#e890c0", "#8fa8f5", "#9fe0a8")  # none is a side's color
KELP_TINTS = ("#58b060", "#7cbc58", "#3f9c74")
ROCK_TINTS = ("#5f8c9c", "#6f9aa0", "#527a92")


class Bed(NamedTuple):
    """All the plants of one kind: their mesh, instance records and places."""

    mesh: Mesh
    placed: Records
    points: Points
    shades: Floats  # how wide a shadow each casts


def _staghorn() -> Mesh:
    builder = MeshBuilder()
    for index, height in enumerate((2.1, 1.5, 1.7, 1.2, 1.4)):
        lean = 1j ** (index * 1.03) * 0.85 if index else 0j
        foot = (lean.real * 0.2, 0, lean.imag * 0.2)
        builder.box(
            foot,
            (0.36, height, 0.36),
            Paint(WHITE, Detail.CORAL, emissive=0.35, base_shade=0.5),
            0.8,
            lean,
        )
    return builder.build()


def _table() -> Mesh:
    builder = MeshBuilder()
    for lift, radius, shade in ((0.0, 1.5, 0.78), (0.55, 0.95, 1.0)):
        rim = ring(lift + 0.55, [radius, radius * 0.85] * 3 + [radius])
        builder.solid(
            ring(lift, [radius * 0.55] * 7),
            rim,
            Paint((shade,) * 3, Detail.CORAL, emissive=0.15, base_shade=0.45),
        )
    return builder.build()


def _kelp() -> Mesh:
    def sway(point: Point) -> Sway:
        return Sway((0.2 * point[1], 0, 0.07 * point[1]), rate=1.1, phase=-point[1] * 0.8)

    builder = MeshBuilder()
    for x, z, tall in ((0, 0, 5.5), (0.8, 0.4, 4.0), (-0.7, 0.5, 3.2)):
        edges = [
            (
                (x - half + bend, tall * up, z - half * 0.5),
                (x + half + bend, tall * up, z + half * 0.5),
            )
            for up, half, bend in (
                (0, 0.1, 0),
                (0.35, 0.36, 0.25),
                (0.7, 0.3, -0.15),
                (1, 0.03, 0.25),
            )
        ]
        for level in range(3):
            paint = Paint((0.6 + 0.2 * level,) * 3, Detail.LEAF, emissive=0.7, sway=sway)
            builder.sheet([*edges[level], *edges[level + 1][::-1]], paint)
    return builder.build()


def _rock() -> Mesh:
    builder = MeshBuilder()
    builder.solid(
        ring(-0.2, (1.3, 1.0, 1.4, 0.9, 1.2)),
        ring(0.9, (0.7, 0.6, 0.9, 0.4, 0.6)),
        Paint(WHITE, Detail.ROCK, base_shade=0.55),
    )
    return builder.build()


def plant(terrain: Terrain) -> list[Bed]:
    """In clumps, and thickest on the shelves' outer rims, where they hide the least fighting."""
    field, random = terrain.field, stream("", "garden")
    shelves = np.array(
        [complex(x * field.shelf_x, y * field.shelf_y) for x in (-1, 1) for y in (-1, 1)]
    )

    def clumps(count: int, each: int, reach: tuple[float, float]) -> Points:
        home = shelves[np.arange(count) % 4]
        turn = (
            np.angle(home)
            + random.uniform(-1, 1, count) ** 3 * 1.0
            + random.uniform(-1.9, 1.9, count)
        )
        middles = home + np.exp(1j * turn) * field.shelf_radius * random.uniform(*reach, count)
        return (
            middles.repeat(each) + random.normal(0, 1.7, 2 * count * each).view(complex)
        ) * field.scale

    def bed(model: Callable[[], Mesh], points: Points, tints: tuple[str, ...], shade: float) -> Bed:
        # Wings form up there in the presets.
        points = points[(abs(abs(points.imag) / field.scale - 48) > 6.5) | (abs(points.real) < 34)]
        size = random.uniform(0.75, 1.45, len(points)) * field.scale**0.85
        tint = np.array([rgb(code) for code in tints])[random.integers(0, len(tints), len(points))]
        turn = random.uniform(-0.7, 0.7, len(points)) * (1 if model is _kelp else 5)
        placed = instance_records(
            terrain.on_floor(points), turn, size[:, None], tint, phase=points.real * 0.15
        )
        return Bed(model(), placed, points, size * shade)

    strays = (
        random.uniform(-88, 88, 22) + 1j * random.choice((-1, 1), 22) * random.uniform(9, 13, 22)
    ) * field.scale
    return [
        bed(_staghorn, clumps(24, 3, (0.6, 0.85)), CORAL_TINTS, 1.0),
        bed(_table, clumps(24, 2, (0.62, 0.88)), CORAL_TINTS, 1.5),
        bed(_kelp, clumps(20, 4, (0.8, 1.08)), KELP_TINTS, 0.9),
        bed(
            _rock,
            np.append(clumps(24, 2, (0.88, 1.05)), strays[abs(strays.real) > 50 * field.scale]),
            ROCK_TINTS,
            1.3,
        ),
    ]
