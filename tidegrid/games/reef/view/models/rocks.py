"""The meshes of rock. An instance's tint colors the growth on whatever faces up."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tidegrid.core.arrays import Floats, Ints
from tidegrid.core.streams import stream
from tidegrid.games.reef.view.models.sculpt import vertex_normals
from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, rgb, ring

STONE = Paint(rgb("#8484b0"), Detail.ROCK)
TURF = Paint((1, 1, 1), Detail.CORAL, emissive=0.1)
OVERGROWN = 0.74  # how nearly a face must look up
# Heights and radii, from the foot up.
DOME = ((-0.25, 1.0), (0.4, 0.96), (0.85, 0.6))
HEAD = ((-0.25, 1.05), (0.22, 0.9), (0.55, 0.62), (0.78, 0.82), (0.96, 0.5))
STACK = ((-0.2, 1.0), (0.45, 0.72), (0.94, 0.46))

Lump = tuple[Sequence[tuple[float, float]], int, complex, float, float]
CRAGS: tuple[tuple[Lump, ...], ...] = (  # each a profile, its sides, place, radius and height
    (
        (HEAD, 7, 0.1j, 0.86, 1.0),
        (DOME, 5, 0.5 - 0.35j, 0.46, 0.42),
        (DOME, 5, -0.55 - 0.25j, 0.44, 0.3),
    ),
    ((DOME, 8, 0j, 1.0, 0.55), (HEAD, 6, 0.2 + 0.1j, 0.5, 1.1)),
    (
        (DOME, 7, 0j, 1.0, 0.4),
        (STACK, 5, -0.2 + 0.2j, 0.5, 1.45),
        (STACK, 5, 0.42 - 0.15j, 0.38, 0.95),
    ),
)


def crag(number: int) -> Mesh:
    """A heap of weathered rock, 1 in radius and about 1 in height."""
    return _heap(CRAGS[number], str(number))


def weathered(rock: Mesh, subdivisions: int) -> Mesh:
    """The same rock, rounded, with ledges, hollows and turf."""
    places, numbers = np.unique(rock.vertices["position"], axis=0, return_inverse=True)
    triangles = numbers.ravel()[rock.indices].reshape(-1, 3)
    for _ in range(subdivisions):
        places, triangles = _subdivided(places, triangles)
    ways, phases = (stream("", name).normal(0, 1, (12, 3)) for name in ("ways", "phases"))
    waves = np.arange(12) * 1.6 + 5
    lumps = np.sin(places @ ways.T * waves + 9 * phases[:, 0]) @ (1 / waves)
    ledges = abs((places[:, 1] * 6 + lumps) % 1 - 0.3)
    relief = 0.11 * lumps + 0.09 * (ledges - 0.3)
    places = places + vertex_normals(places, triangles) * relief[:, None]
    vertices = np.repeat(rock.vertices[:1], len(places))
    vertices["position"], vertices["normal"] = places, vertex_normals(places, triangles)
    is_turf = vertices["normal"][:, 1] + 0.5 * lumps > OVERGROWN - 0.1
    shade = ((0.62 + 0.4 * places[:, 1]).clip(0, 1) * (1 + 6 * relief)).clip(0.25, 1.1)
    vertices["color"] = np.where(is_turf[:, None], TURF.color, STONE.color) * shade[:, None]
    vertices["detail"], vertices["emissive"] = STONE.detail, 0
    return Mesh(vertices, triangles)


def _subdivided(places: Floats, triangles: Ints) -> tuple[Floats, Ints]:
    """Four triangles for each, with every vertex drawn towards its neighbours."""
    pairs = np.sort(np.stack([triangles, np.roll(triangles, -1, axis=1)], axis=-1))
    keys, numbers = np.unique(pairs @ (len(places), 1), return_inverse=True)
    edges = np.column_stack(np.divmod(keys, len(places)))
    corners = np.hstack([triangles, numbers.reshape(-1, 3) + len(places)])
    triangles = corners[:, [0, 3, 5, 1, 4, 3, 2, 5, 4, 3, 4, 5]].reshape(-1, 3)
    places = np.vstack([places, places[edges].mean(axis=1)])
    sums = np.zeros_like(places)
    np.add.at(sums, triangles, places[triangles].mean(axis=1, keepdims=True))
    return (places + sums / np.bincount(triangles.ravel())[:, None]) / 2, triangles


def massif() -> Mesh:
    """Plain enough to stand far off."""
    return _heap(((DOME, 7, 0j, 1.0, 1.0),), "massif")


def stone() -> Mesh:
    return _heap(((DOME[::2], 5, 0j, 1.2, 0.7),), "stone")


def _heap(lumps: Sequence[Lump], seed: str) -> Mesh:
    builder, random = MeshBuilder(), stream(seed, "rock")
    for profile, sides, at, radius, height in lumps:
        rings: list[list[Point]] = []
        for level, (up, out) in enumerate(profile):
            turns = (np.arange(sides) + level / 2 + random.uniform(-0.2, 0.2, sides)) / sides
            rim = at + np.exp(-1j * math.tau * turns) * radius * out * random.uniform(
                0.88, 1.1, sides
            )
            ups = height * (up + random.uniform(-0.07, 0.07, sides))
            rings.append(list(zip(rim.real.tolist(), ups.tolist(), rim.imag.tolist(), strict=True)))
        for side in range(sides):
            for lower, upper in pairwise(rings):
                _facet(builder, [lower[side - 1], lower[side], upper[side - 1]])
                _facet(builder, [lower[side], upper[side], upper[side - 1]])
            _facet(builder, [rings[-1][side - 1], rings[-1][side], (at.real, height, at.imag)])
    return builder.build()


def _facet(builder: MeshBuilder, corners: list[Point]) -> None:
    """It is darker towards the floor."""
    normal = np.cross(*np.subtract(corners[1:], corners[0]))
    paint = TURF if normal[1] > OVERGROWN * np.linalg.norm(normal) else STONE
    builder.face(corners, paint, [min(0.72 + 0.45 * y, 1.1) for _, y, _ in corners])


def arch() -> Mesh:
    """It spans 2 along x, and is 1 high."""
    builder, random, hoops = MeshBuilder(), stream("", "arch"), []
    for step in range(9):
        turn = math.pi * step / 8
        out, thick = complex(math.cos(turn), math.sin(turn)), 0.13 + 0.15 * math.cos(turn) ** 2
        centre = complex(0.85 * out.real, 0.9 * out.imag**0.7 if 0 < step < 8 else -0.2)
        section = ring(0, (thick * random.uniform(0.8, 1.3, 5)).tolist())
        hoops.append([((at := centre + out * x).real, at.imag, z * 1.3) for x, _, z in section])
    for lower, upper in pairwise(hoops):
        for side in range(5):
            _facet(builder, [lower[side - 1], lower[side], upper[side]])
            _facet(builder, [lower[side - 1], upper[side], upper[side - 1]])
    return builder.build()


def scatter_over(rock: Mesh, count: int, random: np.random.Generator) -> Floats:
    """Places on it at random, off the floor, and most of them facing up."""
    corners = rock.vertices["position"][rock.indices.reshape(-1, 3)].astype(float)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    areas = np.linalg.norm(normals, axis=1)
    odds = np.maximum(normals[:, 1] + 0.9 * areas, 0) * (corners[..., 1].mean(axis=1) > 0.05)
    faces = corners[random.choice(len(corners), count, p=odds / odds.sum())]
    return np.asarray((faces * random.dirichlet((1, 1, 1), count)[..., None]).sum(axis=1))
