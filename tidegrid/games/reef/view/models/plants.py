"""The meshes of weed, kelp and starfish. An instance's tint colors whatever is white."""

from functools import partial

import numpy as np

from tidegrid.games.reef.view.models.sculpt import Lod, Sculptor, spline
from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, ring

WHITE = (1.0, 1.0, 1.0)
# From the foot up: y, half width, x and z.
KELP_JOINTS = (
    (0, 0.012, 0, 0),
    (0.34, 0.06, 0.04, 0.02),
    (0.7, 0.075, -0.03, 0.1),
    (1, 0.008, 0.05, 0.3),
)


def _kelp_sway(point: Point) -> Sway:
    return Sway((0.11 * point[1], 0, 0.05 * point[1]), rate=1.1, phase=-point[1] * 3.5)


def kelp() -> Mesh:
    """One blade, 1 high, that leans over at the top so that it shows from above."""
    builder = MeshBuilder()
    edges = [((x - half, y, z), (x + half, y, z)) for y, half, x, z in KELP_JOINTS]
    for level in range(3):
        paint = Paint((0.55 + 0.24 * level,) * 3, Detail.LEAF, emissive=0.7, sway=_kelp_sway)
        builder.sheet([*edges[level], *edges[level + 1][::-1]], paint)
    return builder.build()


def leafy_kelp() -> Mesh:
    """The same for a close look: a stalk with long leaves, which trail in the current."""

    def coat(along: float, _: float, up: float) -> Paint:
        return Paint((0.4 + 0.45 * up + 0.3 * along,) * 3, emissive=0.65, sway=_kelp_sway)

    builder = Sculptor(Lod.CLOSE)
    stalk = spline([(x, y, z) for y, _, x, z in KELP_JOINTS], 3)
    builder.limb([(*at, 0.006, 0.006) for at in stalk], partial(coat, up=0), 3)
    along = np.linspace(0, 1, 5)[:, None]
    for number, root in enumerate(stalk[1:]):
        way = 1j ** (number * 1.6)
        out, across = np.array([way.real, 0, way.imag]), np.array([-way.imag, 0, way.real])
        spine = root + out * 0.15 * along + np.array([0, 0.24, 0]) * (along - 0.35 * along**2)
        half = across * 0.026 * np.sin(np.pi * along**0.8)
        leaf = np.stack([spine - half, spine + half], axis=1)
        for side in leaf, leaf[:, ::-1]:
            builder.surface(side, partial(coat, up=root[1]))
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
