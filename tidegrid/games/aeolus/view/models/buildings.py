"""The structures' meshes, in tiles, standing at height 0. A Battery faces −z."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tidegrid.games.aeolus.view.palette import LAND, Guise
from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, rgb

MARBLE = Paint(rgb("#fbf7ee"), Detail.CLOTH, base_shade=0.86)
WOOD = Paint(rgb("#b27b45"), Detail.WOOD, base_shade=0.8)
DARK_WOOD = Paint(rgb("#6b4426"), Detail.WOOD)
DARK = Paint(rgb("#231a1c"))
BRONZE, DARK_BRONZE = Paint(rgb("#d9973a"), emissive=0.15), Paint(rgb("#96601f"))
RUST, DARK_RUST = Paint(rgb("#b5502a"), Detail.ROCK), Paint(rgb("#7a3320"), Detail.ROCK)
IRON = Paint(rgb("#3d4048"))
NAVY, DARK_NAVY = Paint(rgb("#2f4aae"), emissive=0.3), Paint(rgb("#1f3080"), emissive=0.3)
STONE = Paint(rgb("#4b5a6b"), Detail.ROCK, base_shade=0.6)
MOORING_DOTS = (-0.22, 0.0, 0.22)  # across the Yard's apron
DOTS_AHEAD = 0.4


class Livery(NamedTuple):
    """The paints that tell one side's structures from the other's."""

    trim: Paint
    roof: Paint
    marble: Paint
    stripe: Paint | None = None  # on guns, which would otherwise look the same on both sides


LIVERIES: dict[Guise, Livery] = {
    "air": Livery(Paint(rgb("#ffcf4a"), emissive=0.45), Paint(rgb("#e8703e"), Detail.WOOD), MARBLE),
    "sea": Livery(
        Paint(rgb("#4df0ff"), emissive=0.7),
        Paint(rgb("#0c7f86"), Detail.WOOD),
        Paint(rgb("#b4e4de"), Detail.CLOTH, base_shade=0.8),
        Paint(rgb("#16b3ac"), emissive=0.3),
    ),
}


def _gable(builder: MeshBuilder, foot: Point, size: Point, roof: Paint, ends: Paint) -> None:
    (x, y, z), (width, height, depth) = foot, size
    west, east, north, south = x - width / 2, x + width / 2, z - depth / 2, z + depth / 2
    top = y + height
    builder.face([(west, y, north), (west, y, south), (x, top, south), (x, top, north)], roof)
    builder.face([(east, y, south), (east, y, north), (x, top, north), (x, top, south)], roof)
    builder.face([(west, y, south), (east, y, south), (x, top, south)], ends)
    builder.face([(east, y, north), (west, y, north), (x, top, north)], ends)


def _pennant(builder: MeshBuilder, top: Point, length: float, paint: Paint) -> None:
    x, y, z = top
    flying = Paint(
        paint.color, emissive=0.6, sway=lambda p: Sway((0, 0.1 * (p[0] - x), 0.4 * (p[0] - x)), 6.0)
    )
    builder.sheet([(x, y, z), (x, y - length * 0.5, z + 0.04), (x + length, y - 0.08, z)], flying)


def _great_temple(builder: MeshBuilder, livery: Livery) -> None:
    marble = livery.marble
    builder.box((0, 0, 0), (1.42, 0.09, 1.42), marble)
    builder.box((0, 0.09, 0), (1.26, 0.09, 1.26), marble)
    builder.box((0, 0.18, 0), (0.62, 0.72, 0.62), Paint(rgb("#6f6a78"), base_shade=0.6))
    spaced = (-0.5, -0.17, 0.17, 0.5)
    for x, z in ((x, z) for x in spaced for z in spaced if 0.5 in (abs(x), abs(z))):
        builder.lathe((x, 0.18, z), ((0.085, 0), (0.065, 0.72)), 5, marble)
    builder.box((0, 0.9, 0), (1.18, 0.06, 1.18), livery.trim)
    builder.box((0, 0.96, 0), (1.24, 0.06, 1.24), marble)
    _gable(builder, (0, 1.02, 0), (1.32, 0.36, 1.26), livery.roof, marble)
    builder.box((0, 1.36, 0), (0.07, 0.05, 1.3), livery.trim)
    flame = Paint(livery.trim.color, emissive=1.45, sway=lambda p: Sway((0, 0.03, 0), 3.0))
    builder.lathe((0, 1.42, 0), ((0, 0), (0.15, 0.2), (0, 0.52)), 4, flame)


def _temple(builder: MeshBuilder, livery: Livery) -> None:
    """A round temple, so that it is never taken for the Great Temple."""
    marble = livery.marble
    stairs = ((0.52, 0), (0.52, 0.07), (0.44, 0.07), (0.44, 0.14), (0, 0.14))
    builder.lathe((0, 0, 0), stairs, 10, marble)
    for turn in (n * math.tau / 6 for n in range(6)):
        at = (0.33 * math.cos(turn), 0.14, 0.33 * math.sin(turn))
        builder.lathe(at, ((0.065, 0), (0.05, 0.6)), 5, marble)
    builder.lathe((0, 0.14, 0), ((0.1, 0), (0, 0.3)), 4, livery.trim)
    builder.lathe((0, 0.74, 0), ((0.42, 0), (0.42, 0.08), (0.33, 0.09)), 10, marble)
    builder.lathe((0, 0.83, 0), ((0.33, 0), (0.27, 0.15), (0.14, 0.26), (0, 0.29)), 10, livery.roof)
    builder.lathe((0, 1.1, 0), ((0.05, 0), (0, 0.2)), 4, livery.trim)


def _yard(builder: MeshBuilder, livery: Livery) -> None:
    builder.box((0, 0, 0.03), (0.92, 0.05, 0.96), DARK_WOOD)
    for x in (-0.3, 0.3):
        builder.box((x, 0.05, -0.1), (0.08, 0.4, 0.6), WOOD)
    builder.box((0, 0.05, -0.2), (0.52, 0.39, 0.36), DARK)
    roof = Paint(rgb("#d9a561"), Detail.WOOD)
    _gable(builder, (0, 0.45, -0.12), (0.84, 0.26, 0.62), roof, WOOD)
    builder.rod((0.4, 0, 0.26), (0.4, 1.25, 0.26), 0.035, DARK_WOOD)
    _pennant(builder, (0.4, 1.25, 0.26), 0.42, livery.trim)


def _vane(builder: MeshBuilder, livery: Livery) -> None:
    """A gun with four barrels. The whole model turns."""
    builder.lathe((0, 0, 0), ((0.26, 0), (0.12, 0.16)), 6, IRON)
    drum = ((0.3, 0), (0.34, 0.24), (0.3, 0.48))
    builder.lathe((0, 0.16, 0), drum, 8, RUST, livery.stripe or DARK_RUST)
    builder.lathe((0, 0.64, 0), ((0.3, 0), (0.2, 0.03), (0, 0.03)), 8, livery.stripe or RUST)
    builder.lathe((0, 0.66, 0), ((0.09, 0), (0, 0.24)), 4, livery.trim)
    for turn in (n * math.tau / 4 for n in range(4)):
        x, z = math.cos(turn), math.sin(turn)
        builder.rod((0.25 * x, 0.42, 0.25 * z), (0.53 * x, 0.42, 0.53 * z), 0.075, IRON)


def _battery(builder: MeshBuilder, livery: Livery) -> None:
    def afloat(paint: Paint) -> Paint:
        return replace(paint, sway=lambda _: Sway((0, 0.025, 0), 1.6))

    builder.lathe((0, 0, 0), ((0.17, 0), (0.05, 0.14), (0.04, 0.4)), 5, IRON)
    builder.box((0, 0.32, -0.02), (0.2, 0.15, 0.42), afloat(DARK_WOOD))
    hull = ((0, -0.56), (0.15, -0.42), (0.26, -0.12), (0.26, 0.1))
    stripe = afloat(livery.stripe or DARK_NAVY)
    builder.lathe((0, 0.7, 0), hull, 8, afloat(NAVY), stripe, lying=True)
    builder.lathe((0, 0.7, 0), ((0.26, 0.1), (0.25, 0.2)), 8, afloat(livery.trim), lying=True)
    builder.lathe((0, 0.7, 0), ((0.25, 0.2), (0.17, 0.38), (0, 0.48)), 8, afloat(NAVY), lying=True)
    for x, y in ((0.3, 0), (-0.3, 0), (0, 0.3)):
        fin = [(0, 0.7, 0.2), (x, 0.7 + y, 0.5), (x, 0.7 + y, 0.62), (0, 0.7, 0.54)]
        builder.sheet(fin, afloat(livery.trim))
    barrel = ((0.06, 0.1), (0.055, 0.62), (0.085, 0.62), (0.085, 0.72), (0, 0.72))
    builder.lathe((0, 0.42, 0), barrel, 5, afloat(IRON), lying=True)


def _pylon(builder: MeshBuilder, livery: Livery) -> None:
    builder.box((0, 0, 0), (0.56, 0.12, 0.56), DARK_BRONZE, taper=0.8)
    builder.box((0, 0.12, 0), (0.32, 0.92, 0.32), BRONZE, taper=0.45)
    for z, tip in ((0.19, 0.27), (-0.19, -0.27)):
        shield = ((0.27, 0), (0.2, z - tip), (0, 2 * (z - tip)))[:: 1 if z < 0 else -1]
        builder.lathe((0, 0.5, z), shield, 8, BRONZE, DARK_BRONZE, lying=True)
    orb = Paint(livery.trim.color, emissive=1.4, sway=lambda _: Sway((0, 0.03, 0), 2.5))
    builder.lathe((0, 1.08, 0), ((0, 0), (0.13, 0.13), (0, 0.28)), 4, orb)


def _mast(builder: MeshBuilder, livery: Livery) -> None:
    for turn in (n * math.tau / 3 for n in range(3)):
        builder.rod((0.28 * math.sin(turn), 0, 0.28 * math.cos(turn)), (0, 0.8, 0), 0.03, MARBLE)
    builder.rod((0, 0, 0), (0, 1.75, 0), 0.045, MARBLE)
    builder.lathe((0, 1.15, 0), ((0.08, 0), (0.2, 0.16), (0.16, 0.16), (0, 0.08)), 6, DARK_WOOD)
    builder.lathe((0, 1.5, 0), ((0, 0), (0.1, 0.1), (0, 0.24)), 4, livery.trim)


def _ruin(builder: MeshBuilder, livery: Livery) -> None:
    builder.box((0, 0, 0), (1.42, 0.09, 1.42), STONE)
    for x, z, height in (
        (-0.5, 0.5, 0.6),
        (-0.17, 0.5, 0.2),
        (0.5, 0.5, 0.36),
        (0.5, -0.5, 0.66),
        (-0.5, -0.17, 0.3),
    ):
        column = ((0.085, 0), (0.07, height), (0, height + 0.06))
        builder.lathe((x, 0.09, z), column, 5, livery.marble)
    builder.box((0.1, 0.09, -0.05), (0.6, 0.22, 0.5), livery.roof, taper=0.5, lean=0.2 + 0.1j)


def _plinth(builder: MeshBuilder, livery: Livery) -> None:
    """The base under a tower at sea."""
    sea = livery is LIVERIES["sea"]
    under = ((0.52, -LAND), (0.42, -0.04)) if sea else ((0, -LAND + 0.04), (0.42, -0.04))
    builder.lathe((0, 0, 0), under, 7, STONE if sea else MARBLE)
    builder.lathe((0, 0, 0), ((0.42, -0.04), (0.46, 0.08), (0.38, 0.08)), 7, livery.trim)
    builder.lathe((0, 0, 0), ((0.38, 0.08), (0, 0.08)), 7, STONE if sea else MARBLE)


def _bollards(builder: MeshBuilder, livery: Livery) -> None:
    """The two posts where a road lands."""
    for x in (-0.3, 0.3):
        builder.lathe((x, -LAND, 0), ((0.08, 0), (0.06, LAND + 0.22)), 4, livery.marble)
        builder.lathe((x, 0.22, 0), ((0.09, 0), (0, 0.14)), 4, livery.trim)


def _dot(builder: MeshBuilder, livery: Livery) -> None:
    lamp = Paint(livery.trim.color, emissive=1)
    builder.lathe((0, 0.05, 0), ((0.085, 0), (0.07, 0.08), (0, 0.1)), 6, lamp)


def _gems(builder: MeshBuilder, livery: Livery) -> None:
    for x, z, height, color in (
        (-0.1, 0.1, 0.36, "#ff5fb0"),
        (0.12, 0.16, 0.26, "#ffd94a"),
        (-0.2, -0.08, 0.24, "#b583ff"),
        (0.04, -0.04, 0.2, "#ff8f4a"),
    ):
        gem = Paint(rgb(color), emissive=0.55)
        builder.lathe((x, 0, z), ((0.06, 0), (0.1, height * 0.6), (0, height)), 4, gem)


MAKERS: dict[str, Callable[[MeshBuilder, Livery], None]] = {
    "great temple": _great_temple,
    "temple": _temple,
    "yard": _yard,
    "vane": _vane,
    "battery": _battery,
    "pylon": _pylon,
    "mast": _mast,
    "ruin": _ruin,
    "plinth": _plinth,
    "bollards": _bollards,
    "dot": _dot,
    "gems": _gems,
}


@cache
def building(name: str, guise: Guise) -> Mesh:
    MAKERS[name](builder := MeshBuilder(), LIVERIES[guise])
    return builder.build()
