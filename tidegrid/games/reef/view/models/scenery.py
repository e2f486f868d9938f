"""The meshes of rock, coral and kelp. An instance's tint colors whatever is white."""

import math

from tidegrid.core.streams import stream
from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, rgb, ring

WHITE = (1.0, 1.0, 1.0)
STONE = Paint(rgb("#7d7fa8"), Detail.ROCK, base_shade=0.62)
PALE_STONE = Paint(rgb("#a29ac0"), Detail.ROCK, base_shade=0.7)
TURF = Paint(WHITE, Detail.CORAL, emissive=0.1)


def crag(seed: str) -> Mesh:
    """Terraces of rock with living tops. It is 1 in radius and in height."""
    builder, random = MeshBuilder(), stream(seed, "crag")
    foot, middle = -0.25, 0j
    for radius, top in ((1.04, 0.42), (0.76, 0.74), (0.46, 1.0)):
        radii = (radius * random.uniform(0.86, 1.06, 7)).tolist()
        heights = ((foot, 1), (top - 0.07, 0.88), (top, 0.95))
        base, neck, lip = (
            [
                (x * scale + middle.real, y, z * scale + middle.imag)
                for x, y, z in ring(height, radii)
            ]
            for height, scale in heights
        )
        builder.wall(base, neck, STONE)
        builder.wall(neck, lip, PALE_STONE)
        builder.face(lip, TURF)
        foot, middle = top, middle + 0.15 * 1j ** random.uniform(0, 4)
    return builder.build()


def spires() -> Mesh:
    """A cluster of leaning pinnacles, on a mound with the same rim as a crag."""
    builder, random = MeshBuilder(), stream("", "spires")
    radii = random.uniform(0.9, 1.08, 7).tolist()
    builder.wall(ring(-0.25, radii), top := ring(0.42, [r * 0.88 for r in radii]), STONE)
    builder.face(top, TURF)
    for index, (radius, height) in enumerate(((0.34, 1.0), (0.26, 1.45), (0.22, 0.85), (0.2, 1.2))):
        at = 0.44 * 1j ** (index * 1.35) if index else 0j
        foot = [(x + at.real, y, z + at.imag) for x, y, z in ring(0.42, [radius] * 5)]
        tip = [
            (x + at.real * 1.3, y, z + at.imag * 1.3)
            for x, y, z in ring(height, [radius * 0.4] * 5)
        ]
        builder.solid(foot, tip, PALE_STONE)
    return builder.build()


def arch() -> Mesh:
    """It spans 2 along x, and is 1 high."""
    builder, hoops = MeshBuilder(), []
    for step in range(9):
        turn = math.pi * step / 8
        out, thick = complex(math.cos(turn), math.sin(turn)), 0.13 + 0.15 * math.cos(turn) ** 2
        centre = complex(0.85 * out.real, 0.9 * out.imag**0.7 if 0 < step < 8 else -0.2)
        hoop = [(centre + out * x, z) for x, _, z in ring(0, [thick * (1 + step % 2 * 0.2)] * 5)]
        hoops.append([(at.real, at.imag, z * 1.3) for at, z in hoop])
    for step in range(8):
        for side in range(5):
            lower, upper = hoops[step], hoops[step + 1]
            corners = [lower[side - 1], lower[side], upper[side], upper[side - 1]]
            builder.face(
                corners, TURF if side == 2 and 1 < step < 6 else PALE_STONE if step % 2 else STONE
            )
    return builder.build()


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


def stone() -> Mesh:
    builder = MeshBuilder()
    lower, upper = ring(-0.2, (1.3, 1.0, 1.4, 0.9, 1.2)), ring(0.6, (0.7, 0.6, 0.9, 0.4, 0.6))
    builder.solid(lower, upper, Paint(WHITE, Detail.ROCK, base_shade=0.6))
    return builder.build()
