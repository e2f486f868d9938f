"""The boat's mesh, bow towards −z, with its waterline at y = 0."""

import math
from dataclasses import replace
from itertools import pairwise

from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, rgb

HULL = Paint(rgb("#ad6431"), Detail.WOOD, base_shade=0.6)
RAIL = Paint(rgb("#8d4b26"), Detail.WOOD)
DECK = Paint(rgb("#e3ac68"), Detail.WOOD, translucency=0.4)
CABIN = Paint(rgb("#b9733a"), Detail.WOOD, base_shade=0.8)
ROOF = Paint(rgb("#d2503c"), Detail.WOOD, translucency=0.25)
SPAR = Paint(rgb("#7d4a28"))
LAMP = Paint(rgb("#ffd977"), emissive=1.0, night_emissive=1.0)
SAIL_COLOR, PATCH_COLOR, FLAG_COLOR = rgb("#fff8e6"), rgb("#6db3ee"), rgb("#ffd92e")

MAST_Z, MAST_TOP = -0.1, 9.7
SAIL_FOOT, SAIL_HEAD, SAIL_WIDTH = 3.6, 8.0, 6.2
SAIL_BRACE = 0.22  # radians off square, so that the sail shows from the side too
SAIL_CLOTHS = (".......", ".....pp", ".pp....", ".pp....", ".......")  # from the head down
HEIGHT = MAST_TOP + 1

# Half the hull's width at points along it, from stern to stem.
OUTLINE = [(1.45, 4.5), (2.0, 3.0), (2.0, -1.8), (1.35, -3.6), (0.2, -5.1)]


def boat() -> Mesh:
    builder = MeshBuilder()
    _hull(builder)
    _cabin(builder)
    _rig(builder)
    return builder.build()


def _outline(height: float, width: float, length: float, stations: slice) -> list[Point]:
    starboard = [(x * width, height, z * length) for x, z in OUTLINE[stations]]
    return [*starboard, *((-x, y, z) for x, y, z in reversed(starboard))]


def _hull(builder: MeshBuilder) -> None:
    whole, bow = slice(None), slice(2, None)
    gunwale, inner = _outline(1.5, 1, 1, whole), _outline(1.5, 0.8, 0.92, whole)
    deck = _outline(1.15, 0.8, 0.92, whole)
    builder.wall(_outline(-0.7, 0.7, 0.78, whole), gunwale, HULL)
    builder.wall(gunwale, inner, RAIL)
    builder.wall(inner, deck, RAIL)
    builder.face(deck, DECK)
    forecastle, top = _outline(2.3, 1.03, 1.05, bow), _outline(2.3, 0.76, 0.99, bow)
    builder.wall(_outline(1.15, 0.96, 0.98, bow), forecastle, replace(HULL, base_shade=0.9))
    builder.wall(forecastle, top, RAIL)
    builder.face(top, DECK)
    builder.box((0, 2.25, -5.6), (0.3, 0.3, 1.9), SPAR)
    builder.box((0, -0.3, 4.3), (0.25, 1.5, 0.9), RAIL)


def _cabin(builder: MeshBuilder) -> None:
    builder.box((0, 1.15, 3.1), (2.0, 1.3, 1.6), CABIN)
    builder.box((0, 2.45, 3.1), (2.35, 0.35, 1.9), ROOF, taper=0.85)
    builder.box((0, 1.7, 3.1), (2.08, 0.45, 0.6), LAMP)
    for x in (-0.48, 0.48):
        builder.box((x, 1.7, 3.85), (0.45, 0.45, 0.18), LAMP)


def _sail_point(across: float, down: float) -> Point:
    """A point on the sail, `across` from -0.5 to 0.5 and `down` from 0 to 1. The foot lies aft."""
    middle = math.cos(across * math.pi)
    belly = (0.5 * math.sin(down * math.pi) + 0.5 * down) * middle
    x, z = across * SAIL_WIDTH * (0.92 + 0.12 * down), 0.4 - belly + 2.1 * down**1.1
    y = SAIL_HEAD + (SAIL_FOOT + 0.5 * middle - SAIL_HEAD) * down  # the foot arches
    cos, sin = math.cos(SAIL_BRACE), math.sin(SAIL_BRACE)
    return x * cos - z * sin, y, MAST_Z + x * sin + z * cos


def _billow(point: Point) -> Sway:
    slack = math.sin((SAIL_HEAD - point[1]) / (SAIL_HEAD - SAIL_FOOT) * 2.6)
    return Sway((0, 0.06 * slack, 0.24 * slack), rate=2.6, phase=point[0] * 0.7 + point[1] * 0.5)


def _flutter(point: Point) -> Sway:
    return Sway((0, 0.08 * point[0], 0.22 * point[0]), rate=8.0, phase=-point[0] * 2.2)


def _rig(builder: MeshBuilder) -> None:
    builder.box((0, 1.15, MAST_Z), (0.42, MAST_TOP - 0.15, 0.42), SPAR, taper=0.7)
    (x, y, z), (far_x, _, far_z) = _sail_point(-0.54, 0), _sail_point(0.54, 0)
    yard = [(x, z - 0.16), (x, z + 0.16), (far_x, far_z + 0.16), (far_x, far_z - 0.16)]
    builder.solid([(a, y - 0.1, b) for a, b in yard], [(a, y + 0.2, b) for a, b in yard], SPAR)

    rows, columns = len(SAIL_CLOTHS), len(SAIL_CLOTHS[0])
    for row, cloths in enumerate(SAIL_CLOTHS):
        for column, cloth in enumerate(cloths):
            corners = [(column, row), (column, row + 1), (column + 1, row + 1), (column + 1, row)]
            red, green, blue = PATCH_COLOR if cloth == "p" else SAIL_COLOR
            # Darker in the hollow of the belly. It glows, as light comes through cloth.
            shade = 1 - 0.1 * math.sin((column + 0.5) / columns * math.pi) * (1 - row / rows)
            color = red * shade, green * shade, blue * shade
            paint = Paint(color, Detail.CLOTH, translucency=1.0, sway=_billow)
            builder.sheet([_sail_point(a / columns - 0.5, b / rows) for a, b in corners], paint)

    # The flag flies askew, so that it shows from above as well as from behind.
    flag = Paint(FLAG_COLOR, translucency=1.0, sway=_flutter)
    edges = [
        ((x, MAST_TOP + 0.45 + half, MAST_Z - half), (x, MAST_TOP + 0.45 - half, MAST_Z + half))
        for x, half in ((0.1, 0.42), (0.8, 0.4), (1.5, 0.3), (2.2, 0.14))
    ]
    for (top, bottom), (next_top, next_bottom) in pairwise(edges):
        builder.sheet([top, bottom, next_bottom, next_top], flag)
