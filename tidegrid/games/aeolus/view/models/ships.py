"""The vessels' meshes, in tiles. They face −z, with the waterline or basket's foot at height 0."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import pairwise

from tidegrid.games.aeolus.view.models.buildings import (
    BRONZE,
    DARK,
    DARK_WOOD,
    IRON,
    LIVERIES,
    MARBLE,
    WOOD,
)
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, rgb

WICKER = Paint(rgb("#c9994f"), Detail.WOOD, base_shade=0.7)
SCARLET, CREAM = Paint(rgb("#ee5a3c"), emissive=0.25), Paint(rgb("#fff0cf"), emissive=0.25)
SILVER, PEWTER = Paint(rgb("#f2f4f8"), emissive=0.2), Paint(rgb("#c4ccda"), emissive=0.2)
FLAME = Paint(rgb("#ffc24a"), emissive=1.0)
HULL = Paint(rgb("#1c2430"), base_shade=0.7)
WAR_SAIL = Paint(rgb("#d8323e"), Detail.CLOTH, emissive=0.5)
TRADE_SAIL = Paint(rgb("#bdf4ee"), Detail.CLOTH, emissive=0.5)
GOLD, FOAM = LIVERIES["air"].trim, LIVERIES["sea"].trim


def _balloon(builder: MeshBuilder) -> None:
    builder.box((0, 0, 0), (0.17, 0.14, 0.17), WICKER, taper=1.25)
    for x, z in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        builder.rod((0.09 * x, 0.14, 0.09 * z), (0.09 * x, 0.52, 0.09 * z), 0.013, DARK)
    builder.lathe((0, 0.27, 0), ((0, 0), (0.055, 0.07), (0, 0.22)), 4, FLAME)
    envelope = ((0.11, 0), (0.27, 0.19), (0.33, 0.38), (0.28, 0.56), (0.15, 0.67), (0, 0.7))
    builder.lathe((0, 0.5, 0), envelope, 10, SCARLET, CREAM)


def _hydrogen_ship(builder: MeshBuilder) -> None:
    builder.box((0, 0.1, 0), (0.15, 0.14, 0.36), WICKER, taper=1.2)
    envelope = ((0, -0.54), (0.14, -0.4), (0.23, -0.1), (0.23, 0.14), (0.13, 0.36))
    builder.lathe((0, 0.52, 0), envelope, 8, SILVER, PEWTER, lying=True)
    builder.lathe((0, 0.52, 0), ((0.13, 0.36), (0.22, 0.54)), 8, GOLD, lying=True)  # the scoop
    builder.lathe((0, 0.52, 0), ((0.22, 0.54), (0, 0.4)), 8, BRONZE, lying=True)
    for x, y in ((0.25, 0), (-0.25, 0), (0, 0.26)):
        builder.sheet([(0, 0.52, 0.22), (x, 0.52 + y, 0.56), (0, 0.52, 0.52)], SCARLET)


def _priest(builder: MeshBuilder, foot: float, trim: Paint) -> None:
    builder.lathe((0, foot, 0), ((0.15, 0), (0.07, 0.36)), 6, MARBLE)
    head = ((0, 0), (0.085, 0.07), (0.07, 0.15), (0, 0.18))
    builder.lathe((0, foot + 0.35, 0), head, 5, Paint(rgb("#e6b088")))
    builder.rod((0.17, foot, -0.05), (0.17, foot + 0.62, -0.05), 0.022, DARK_WOOD)
    builder.lathe((0.17, foot + 0.6, -0.05), ((0, 0), (0.08, 0.08), (0, 0.18)), 4, trim)


def _winged_priest(builder: MeshBuilder) -> None:
    builder.lathe((0, 0, 0), ((0, 0), (0.24, 0.12), (0, 0.12)), 7, GOLD)
    _priest(builder, 0.12, GOLD)
    wing = Paint(MARBLE.color, emissive=0.7, sway=lambda p: Sway((0, 0.5 * p[0] ** 2, 0), 5.0))
    for x in (1, -1):
        corners = [(0.15 * x, 0.12, -0.12), (0.55 * x, 0.24, 0.06), (0.15 * x, 0.12, 0.16)]
        builder.sheet(corners, wing)


def _hull(
    builder: MeshBuilder, length: float, beam: float, height: float, paint: Paint, trim: Paint
) -> None:
    def outline(y: float, swell: float, rise: float) -> list[Point]:
        x, z = beam / 2 * swell, length / 2 * (0.6 + 0.4 * swell)
        half = [(-x, y, -z * 0.35), (-x, y, z * 0.5)]
        return [(0, y + rise, -z), *half, (0, y + rise, z), *((-a, b, c) for a, b, c in half[::-1])]

    builder.wall(outline(0, 0.7, 0), outline(height, 1, 0.05), paint)
    builder.wall(outline(height, 1, 0.05), outline(height, 0.72, 0.02), trim)
    builder.face(outline(height, 0.72, 0.02), WOOD)


def _square_sail(builder: MeshBuilder, z: float, width: float, top: float, paint: Paint) -> None:
    builder.rod((0, 0.1, z), (0, top + 0.06, z), 0.022, DARK_WOOD)
    x, low = width / 2, 0.26
    rows = [(top, z), ((top + low) / 2, z - 0.13), (low, z - 0.06)]
    for (y, near), (below, far) in pairwise(rows):
        builder.sheet([(-x, y, near), (x, y, near), (x, below, far), (-x, below, far)], paint)


def _oars(builder: MeshBuilder) -> None:
    oar = Paint(
        CREAM.color, emissive=0.5, sway=lambda p: Sway((0, 0, 0.4 * (abs(p[0]) - 0.15)), 5.0)
    )
    for z in (-0.2, -0.06, 0.08, 0.22):
        for x in (1, -1):
            blade = [(0.15 * x, 0.14, z), (0.42 * x, 0.03, z), (0.42 * x, 0.03, z + 0.06)]
            builder.sheet(blade, oar)


def _trader(builder: MeshBuilder) -> None:
    _hull(builder, 0.92, 0.36, 0.14, DARK_WOOD, FOAM)
    _oars(builder)
    _square_sail(builder, 0, 0.42, 0.62, TRADE_SAIL)


def _great_trader(builder: MeshBuilder) -> None:
    _hull(builder, 1.1, 0.42, 0.16, DARK_WOOD, FOAM)
    _oars(builder)
    _square_sail(builder, -0.16, 0.46, 0.7, TRADE_SAIL)
    _square_sail(builder, 0.22, 0.36, 0.58, TRADE_SAIL)


def _sea_priest(builder: MeshBuilder) -> None:
    _hull(builder, 0.66, 0.4, 0.1, LIVERIES["sea"].marble, FOAM)
    _priest(builder, 0.1, FOAM)


def _skiff(builder: MeshBuilder) -> None:
    _hull(builder, 0.76, 0.28, 0.1, HULL, FOAM)
    for x in (0.26, -0.26):  # wing and wing, so that it shows from every side
        builder.sheet([(0, 0.16, -0.24), (x, 0.18, 0.2), (0, 0.76, 0.04)], WAR_SAIL)


def _trireme(builder: MeshBuilder) -> None:
    _hull(builder, 1.1, 0.32, 0.15, HULL, FOAM)
    builder.lathe((0, 0.07, 0), ((0.07, 0.42), (0, 0.72)), 4, BRONZE, lying=True)
    builder.rod((0, 0.18, 0.5), (0, 0.46, 0.58), 0.045, BRONZE)
    _square_sail(builder, 0, 0.56, 0.78, WAR_SAIL)
    _oars(builder)


def _barge(builder: MeshBuilder) -> None:
    builder.box((0, 0, 0), (0.58, 0.18, 1.02), HULL, taper=1.12)
    builder.box((0, 0.18, 0), (0.56, 0.02, 1.02), WOOD)
    builder.box((0, 0.2, 0.28), (0.46, 0.34, 0.4), IRON, taper=0.9)
    builder.box((0, 0.54, 0.28), (0.52, 0.2, 0.46), WAR_SAIL, taper=0.1)
    for x in (0.17, -0.17):
        builder.rod((x, 0.2, -0.34), (0, 0.56, -0.16), 0.04, DARK_WOOD)
    builder.rod((0, 0.3, 0.04), (0, 0.92, -0.44), 0.045, BRONZE)
    builder.lathe((0, 0.86, -0.46), ((0, 0), (0.13, 0.11), (0, 0.24)), 5, FOAM)


def _kite(builder: MeshBuilder) -> None:
    wing = replace(WAR_SAIL, sway=lambda p: Sway((0, 0.3 * p[0] ** 2, 0), 6.0))
    for x in (0.44, -0.44):
        builder.sheet([(0, 0.42, -0.4), (x, 0.34, 0.22), (0, 0.42, 0.1)], wing)
    builder.rod((0, 0.44, -0.44), (0, 0.42, 0.4), 0.025, GOLD)
    builder.box((0, 0.18, -0.04), (0.1, 0.2, 0.16), HULL)


def _war_airship(builder: MeshBuilder) -> None:
    _hull(builder, 0.8, 0.26, 0.14, HULL, GOLD)
    _oars(builder)
    envelope = ((0, -0.56), (0.16, -0.34), (0.21, 0.05), (0.12, 0.42), (0, 0.72))
    builder.lathe((0, 0.52, 0), envelope, 8, WAR_SAIL, HULL, lying=True)


def _siege_balloon(builder: MeshBuilder) -> None:
    builder.box((0, 0, 0), (0.44, 0.2, 0.9), HULL, taper=1.12)
    builder.lathe((0, 0.2, 0), ((0.1, 0.2), (0.13, 0.7), (0, 0.7)), 6, BRONZE, lying=True)
    for z in (0.28, -0.24):
        builder.rod((0, 0.2, z), (0, 0.5, z), 0.03, IRON)
        envelope = ((0.08, 0), (0.3, 0.26), (0.22, 0.5), (0, 0.58))
        builder.lathe((0, 0.45, z), envelope, 8, WAR_SAIL, HULL)


MAKERS: dict[tuple[str, Guise], Callable[[MeshBuilder], None]] = {
    ("hauler", "air"): _balloon,
    ("refitted", "air"): _hydrogen_ship,
    ("priest", "air"): _winged_priest,
    ("skiff", "air"): _kite,
    ("trireme", "air"): _war_airship,
    ("barge", "air"): _siege_balloon,
    ("hauler", "sea"): _trader,
    ("refitted", "sea"): _great_trader,
    ("priest", "sea"): _sea_priest,
    ("skiff", "sea"): _skiff,
    ("trireme", "sea"): _trireme,
    ("barge", "sea"): _barge,
}


@cache
def ship(name: str, guise: Guise) -> Mesh:
    MAKERS[name, guise](builder := MeshBuilder())
    return builder.build()
