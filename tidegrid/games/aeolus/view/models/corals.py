"""What grows on a reef, in pale colors for an instance to tint."""

import math
from functools import cache

from tidegrid.games.aeolus.view.models.shapes import around, horn
from tidegrid.render import Mesh, MeshBuilder, Paint, Sway, rgb

PALE, DEEP = Paint(rgb("#ffffff")), Paint(rgb("#d0c4d8"))


def _heads(builder: MeshBuilder) -> None:
    for x, z, size in ((0, 0, 0.2), (0.2, 0.12, 0.12), (-0.15, 0.17, 0.1)):
        builder.lathe((x, 0, z), ((size, 0), (size * 0.8, size), (0, size * 1.4)), 5, PALE, DEEP)


def _antlers(builder: MeshBuilder) -> None:
    for n, (x, z) in enumerate(around(5, 0.2)):
        tall = 0.26 + 0.07 * (n % 3)
        path = [(0, 0, 0), (x * 0.85, tall * 0.5, z * 0.85), (x * 1.1, tall * 1.2, z * 1.1)]
        horn(builder, path, (0.05, 0.06, 0), DEEP, PALE, sides=3)


def _tables(builder: MeshBuilder) -> None:
    for x, y, z, size in ((0, 0.26, 0, 0.19), (0.16, 0.15, 0.13, 0.15), (-0.15, 0.1, 0.12, 0.12)):
        builder.lathe((x, y, z), ((size * 0.5, -0.1), (size, 0), (0, -0.02)), 6, PALE)


def _kelp(builder: MeshBuilder) -> None:
    for n, (x, z) in enumerate(around(5, 0.13)):
        blade = Paint(PALE.color, sway=lambda at: Sway((0.18 * at[1], 0, 0), 1.4, at[0] * 9))
        tall, lean = 0.36 + 0.1 * (n % 3), 0.1 * math.sin(n * 2.0)
        middle = [(x + lean + side * 0.055, tall * 0.55, z) for side in (1, -1)]
        builder.sheet([(x, 0, z), middle[0], (x * 1.8, tall, z), middle[1]], blade)


MAKERS = {"heads": _heads, "antlers": _antlers, "tables": _tables, "kelp": _kelp}


@cache
def coral_mesh(name: str) -> Mesh:
    MAKERS[name](builder := MeshBuilder())
    return builder.build()
