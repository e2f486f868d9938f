"""The meshes of coral, weed and kelp. An instance's tint colors whatever is white."""

import math

from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, rgb, ring

WHITE = (1.0, 1.0, 1.0)


def staghorn() -> Mesh:
    builder, paint = MeshBuilder(), Paint(WHITE, Detail.CORAL, emissive=0.4, base_shade=0.55)
    for index, height in enumerate((2.1, 1.5, 1.7, 1.3)):
        lean = 1j ** (index * 1.33) * 0.85 if index else 0j
        lower = [(x + lean.real * 0.2, y, z + lean.imag * 0.2) for x, y, z in ring(0, [0.24] * 3)]
        upper = [(x + lean.real, y, z + lean.imag) for x, y, z in ring(height, [0.17] * 3)]
        builder.solid(lower, upper, paint)
    return builder.build()


def table() -> Mesh:
    builder = MeshBuilder()
    for lift, radius, shade in ((0.0, 1.5, 0.8), (0.55, 0.95, 1.0)):
        paint = Paint((shade,) * 3, Detail.CORAL, emissive=0.2, base_shade=0.45)
        rim = ring(lift + 0.55, [radius, radius * 0.85] * 3)
        builder.solid(ring(lift, [radius * 0.4] * 6), rim, paint)
    return builder.build()


def fan() -> Mesh:
    def sway(point: Point) -> Sway:
        return Sway((0, 0, 0.1 * point[1]), rate=1.3)

    builder = MeshBuilder()
    rim = [
        (math.sin(n * 0.36) * 1.7, math.cos(n * 0.36) * 2.3, -0.7 - n % 2 * 0.2)
        for n in range(-3, 4)
    ]
    for rib in range(6):
        paint = Paint((1 - rib % 2 * 0.18,) * 3, Detail.CORAL, emissive=0.6, sway=sway)
        builder.sheet([(0, 0, 0), rim[rib], rim[rib + 1]], paint)
    return builder.build()


def kelp() -> Mesh:
    """One blade, 1 high, that leans over at the top so that it shows from above."""

    def sway(point: Point) -> Sway:
        return Sway((0.11 * point[1], 0, 0.05 * point[1]), rate=1.1, phase=-point[1] * 3.5)

    builder = MeshBuilder()
    joints = (
        (0, 0.012, 0, 0),
        (0.34, 0.06, 0.04, 0.02),
        (0.7, 0.075, -0.03, 0.1),
        (1, 0.008, 0.05, 0.3),
    )
    edges = [((x - half, y, z), (x + half, y, z)) for y, half, x, z in joints]
    for level in range(3):
        paint = Paint((0.55 + 0.24 * level,) * 3, Detail.LEAF, emissive=0.7, sway=sway)
        builder.sheet([*edges[level], *edges[level + 1][::-1]], paint)
    return builder.build()


def sponges() -> Mesh:
    """A cluster of tubes, with dark mouths."""
    builder, paint = MeshBuilder(), Paint(WHITE, Detail.CORAL, emissive=0.35, base_shade=0.5)
    for index, height in enumerate((1.9, 1.3, 0.9)):
        at = 1j ** (index * 1.4) * 0.3
        lower = [(x + at.real, y, z + at.imag) for x, y, z in ring(-0.2, [0.2] * 5)]
        upper = [(x + at.real * 2, y, z + at.imag * 2) for x, y, z in ring(height, [0.36] * 5)]
        builder.wall(lower, upper, paint)
        builder.face(upper, Paint(rgb("#2a2458")))
    return builder.build()


def grass() -> Mesh:
    """A tuft of sea grass, 1 high."""

    def sway(point: Point) -> Sway:
        return Sway((0.22 * point[1], 0, 0.1 * point[1]), rate=1.6, phase=point[0] * 2)

    builder, paint = MeshBuilder(), Paint(WHITE, emissive=0.6, sway=sway)
    for blade in range(7):
        way, height = 1j ** (blade * 1.53), 1 - 0.07 * blade
        root, tip, half = way * 0.07 * blade, way * (0.15 + 0.11 * blade), way * 0.06j
        corners = [
            (at.real, y, at.imag)
            for at, y in ((root - half, -0.1), (root + half, -0.1), (tip, height))
        ]
        builder.face(corners, paint, (0.5, 0.5, 1.15))
        builder.face(corners[::-1], paint, (1.15, 0.5, 0.5))
    return builder.build()


def starfish() -> Mesh:
    builder, rim = MeshBuilder(), ring(0.15, [1, 0.36] * 5)
    for index in range(10):
        builder.face([rim[index - 1], rim[index], (0, 0.4, 0)], Paint(WHITE, emissive=0.3))
    return builder.build()
