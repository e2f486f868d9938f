"""The boat's meshes, bow towards −z, with the waterline at y = 0."""

import math
from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum
from functools import cache
from itertools import pairwise, product

import numpy as np

from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, rgb
from tidegrid.render.scene.mesh import VERTEX, rectangle


class Joint(IntEnum):
    """How sail/boat/boat.vert moves a vertex."""

    FIXED = 0
    YARD = 1
    CLOTH = 2
    FLAG = 3
    RUDDER = 4
    SAILOR = 5
    LANTERN = 6


# `rig` is how far the vertex moves as the sail fills, and then its `Joint`.
RIGGED = np.dtype([*VERTEX.descr, ("rig", "f4", 4)])


def _paint(color: str, detail: int = 0, shade: float = 1.0, translucency: float = 0.2) -> Paint:
    """All of the boat keeps a little of its color at night, so that it stands out."""
    return Paint(color, detail, base_shade=shade, night_emissive=0.1, translucency=translucency)


BOTTOM = _paint("#5a3230", shade=0.7)
HULL = _paint("#b86c34", Detail.WOOD, shade=0.72)
STRIPE = _paint("#f7e6c0", translucency=0.5)
STRAKE = _paint("#2c74a8", Detail.WOOD)
RAIL = _paint("#96522a", Detail.WOOD)
DECK = _paint("#e8b470", Detail.WOOD, translucency=0.4)
CABIN = _paint("#c98545", Detail.WOOD, shade=0.8)
ROOF = _paint("#dc503a", Detail.WOOD, translucency=0.35)
SPAR, IRON, BRASS = _paint("#7d4a28"), _paint("#3a3440"), _paint("#f2b93c")
ROPE = _paint("#c9a878", translucency=1.0)
WINDOW = Paint("#ffcf66", emissive=0.9, night_emissive=0.45)
FLAME = Paint("#ffd27a", emissive=1.0, night_emissive=1.35)
COAT, SKIN, OILSKIN = _paint("#27468c"), _paint("#f5bd92"), _paint("#ffcd2e", translucency=0.5)
SAIL_COLORS = {".": "#fff9ea", ":": "#f8edd6", "p": "#62aef0", "q": "#86c6f5"}
FLAG_COLOR = "#ffd92e"

MAST_Z, MAST_TOP = -0.3, 10.9
HEIGHT = MAST_TOP + 0.3
SAIL_HEAD, SAIL_WIDTH = 8.5, 6.6
SAIL_CLOTHS = (  # from the head down
    ".:.:.:.:.",
    ".:.:.:qq.",
    ".pp:.:qq.",
    ".pp:.:.:.",
    ".pp:.:.:.",
    ".:.:.p.:.",
    ".:.:.:.:.",
)
FLAG_HEIGHT, FLAG_LENGTH = 10.25, 2.5
RUDDER_Z = 4.62
SAILOR: Point = (-0.62, 1.15, 3.62)
LANTERN_HOOK: Point = (1.0, 4.0, 5.2)

# Half the hull's width at points along it, from stern to stem.
OUTLINE = [(1.45, 4.5), (2.0, 3.0), (2.0, -1.8), (1.35, -3.6), (0.2, -5.1)]
# Heights, and a radius at each, of discs that hold the boat between them however it leans.
BOUNDS = ((0.0, 5.2), (3.2, 7.3), (SAIL_HEAD + 0.4, 5.7), (HEIGHT, 3.3))


@cache
def boat() -> Mesh:
    """With RIGGED vertices, and the sail slack."""
    parts = [
        _rigged(_built(_hull, _cabin, _cargo, _mast, _stays), Joint.FIXED),
        _rigged(_built(_yard), Joint.YARD),
        _rigged(_built(_flag), Joint.FLAG),
        _rigged(_built(_rudder), Joint.RUDDER),
        _rigged(_built(_sailor), Joint.SAILOR),
        _rigged(_built(_lantern), Joint.LANTERN),
    ]
    slack, full = _sail(0.0), _sail(1.0)
    sail = _rigged(slack, Joint.CLOTH)
    sail.vertices["rig"][:, :3] = full.vertices["position"] - slack.vertices["position"]
    sail.vertices["rig"][slack.vertices["position"][:, 1] < 2] = 0  # the sheets are made fast
    return _joined([sail, *parts])


@cache
def shadow_caster() -> Mesh:
    """A plainer boat. Its sail's sway has no rate, so an instance's `phase` swings it round."""

    def swing(point: Point) -> Sway:
        return Sway((MAST_Z - point[2], 0, point[0]))

    def sail(builder: MeshBuilder) -> None:
        for corners in _panels(4, 2):
            builder.sheet([_sail_point(*at, 0.7) for at in corners], Paint("white", sway=swing))

    return _built(_hull, _cabin, _mast, sail)


def _built(*steps: Callable[[MeshBuilder], None]) -> Mesh:
    builder = MeshBuilder()
    for step in steps:
        step(builder)
    return builder.build()


def _rigged(mesh: Mesh, joint: Joint) -> Mesh:
    vertices = np.zeros(len(mesh.vertices), RIGGED)
    vertices[list(VERTEX.names or ())] = mesh.vertices
    vertices["rig"][:, 3] = joint
    return Mesh(vertices, mesh.indices)


def _joined(meshes: list[Mesh]) -> Mesh:
    firsts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes[:-1])])
    indices = [mesh.indices + first for mesh, first in zip(meshes, firsts, strict=True)]
    return Mesh(np.concatenate([mesh.vertices for mesh in meshes]), np.concatenate(indices))


def _outline(height: float, width: float, length: float, first: int = 0) -> list[Point]:
    starboard = [(x * width, height, z * length) for x, z in OUTLINE[first:]]
    return [*starboard, *((-x, y, z) for x, y, z in reversed(starboard))]


def _side(height: float) -> list[Point]:
    """The hull flares evenly, from the keel to the gunwale."""
    return _outline(height, 1 + (height - 1.5) * 0.3 / 2.2, 1 + (height - 1.5) * 0.1)


def _hull(builder: MeshBuilder) -> None:
    strakes = zip(
        pairwise((-1.2, 0.0, 0.85, 1.05, 1.5)), (BOTTOM, HULL, STRIPE, STRAKE), strict=True
    )
    for (low, high), paint in strakes:
        builder.wall(_side(low), _side(high), paint)
    inner, deck = _outline(1.5, 0.82, 0.93), _outline(1.15, 0.82, 0.93)
    builder.wall(_side(1.5), inner, RAIL)
    builder.wall(inner, deck, RAIL)
    builder.face(deck, DECK)
    forecastle, top = _outline(2.3, 1.03, 1.05, 2), _outline(2.3, 0.76, 0.99, 2)
    builder.wall(_outline(1.15, 0.96, 0.98, 2), forecastle, replace(HULL, base_shade=0.9))
    builder.wall(forecastle, top, RAIL)
    builder.face(top, DECK)
    builder.box((0, 2.0, -5.15), (0.42, 1.0, 0.55), RAIL, lean=-0.3j)
    builder.rod((0, 2.35, -4.0), (0, 3.05, -6.8), 0.2, SPAR)


def _cabin(builder: MeshBuilder) -> None:
    builder.box((0, 1.15, 2.1), (2.3, 1.4, 1.7), CABIN)
    builder.box((0, 2.55, 2.1), (2.75, 0.4, 2.05), ROOF, taper=0.8)
    builder.box((0, 1.8, 2.1), (2.38, 0.48, 0.7), WINDOW)
    builder.box((0.5, 1.8, 2.9), (0.75, 0.5, 0.18), WINDOW)


def _cargo(builder: MeshBuilder) -> None:
    builder.lathe((-0.7, 2.3, -2.6), [(0.36, 0), (0.46, 0.42), (0.36, 0.85), (0, 0.85)], 6, RAIL)
    builder.box((0.65, 2.3, -2.7), (0.8, 0.6, 0.8), CABIN)
    builder.box((0, 2.3, -3.9), (0.75, 0.18, 0.75), STRIPE, taper=0.8)
    for x in (-0.78, 0.78):  # stern windows
        builder.box((x, 1.08, 4.38), (0.5, 0.34, 0.26), WINDOW)
    x, y, z = LANTERN_HOOK
    builder.box((x + 0.15, 1.5, 4.3), (0.2, y - 1.4, 0.2), SPAR, lean=-0.15 + 0.15j)
    builder.box((x, y, z - 0.35), (0.18, 0.18, 1.0), SPAR)


def _mast(builder: MeshBuilder) -> None:
    builder.box((0, 1.15, MAST_Z), (0.46, MAST_TOP - 1.15, 0.46), SPAR, taper=0.55)
    builder.box((0, MAST_TOP, MAST_Z), (0.4, 0.25, 0.4), BRASS)


def _stays(builder: MeshBuilder) -> None:
    builder.rod((0, 3.0, -6.6), (0, 9.4, MAST_Z), 0.07, ROPE)
    for side in (-1, 1):
        builder.rod((side * 1.95, 2.3, -2.0), (0, 7.9, MAST_Z), 0.07, ROPE)


def _yard(builder: MeshBuilder) -> None:
    z, reach = MAST_Z + 0.4, SAIL_WIDTH * 0.54
    builder.box((0, SAIL_HEAD - 0.08, z), (2 * reach, 0.3, 0.32), SPAR)
    for side in (-1, 1):
        builder.rod((side * (reach - 0.3), SAIL_HEAD + 0.2, z), (0, 9.6, MAST_Z), 0.07, ROPE)


def _panels(columns: int, rows: int) -> list[list[tuple[float, float]]]:
    """The corners of each panel, row by row: across from -0.5 to 0.5, and down from 0 to 1."""
    corners = (0, 0), (0, 1), (1, 1), (1, 0)
    return [
        [((column + a) / columns - 0.5, (row + b) / rows) for a, b in corners]
        for row, column in product(range(rows), range(columns))
    ]


def _sail_point(across: float, down: float, fill: float) -> Point:
    """The foot lies well aft, so that the sail shows from above."""
    middle, slack = math.cos(across * math.pi), 1 - fill
    round_side = math.sin(down * math.pi)
    width = 0.95 + fill * (0.1 * round_side + 0.05 * down) - slack * 0.1 * round_side
    fold = 0.2 * down * math.cos((across + 0.5) * len(SAIL_CLOTHS[0]) * math.pi)
    belly = middle * (0.55 * round_side + 0.75 * down)
    y = (
        SAIL_HEAD
        - down * (4.75 - 0.45 * fill)
        + middle * (fill * (0.75 * down**2) - slack * 0.2 * down)
    )
    z = 0.42 + (2.0 + 1.0 * fill) * down ** (1 + 0.25 * slack) - fill * belly + slack * fold
    return across * SAIL_WIDTH * width, y, MAST_Z + z


def _sail(fill: float) -> Mesh:
    """With its sheets, the ropes from its lower corners to the rail."""

    def ripple(point: Point) -> Sway:
        loose = min(SAIL_HEAD - point[1], max(point[1] - 2, 0), 2.2) / 2.2
        return Sway((0, 0.06 * loose, 0.2 * loose), 2.6, point[0] * 0.9 + point[1] * 0.7)

    builder = MeshBuilder()
    panels = _panels(len(SAIL_CLOTHS[0]), len(SAIL_CLOTHS))
    for corners, cloth in zip(panels, "".join(SAIL_CLOTHS), strict=True):
        color = rgb(SAIL_COLORS[cloth])
        paint = Paint(color, Detail.CLOTH, 0.22, night_emissive=0.36, translucency=0.8, sway=ripple)
        builder.sheet([_sail_point(*at, fill) for at in corners], paint)
    for side in (-1, 1):
        clew = _sail_point(side / 2, 1, fill)
        builder.rod((side * 1.62, 1.5, 3.8), clew, 0.07, replace(ROPE, sway=ripple))
    return builder.build()


def _flag(builder: MeshBuilder) -> None:
    """It streams along +x, and lies askew so that it shows from above as well as from the side."""

    def flutter(point: Point) -> Sway:
        return Sway((0, 0.08 * point[0], 0.17 * point[0]), rate=8.0, phase=-point[0] * 2.4)

    paint = Paint(FLAG_COLOR, night_emissive=0.45, translucency=1.0, sway=flutter)
    edges = [
        [(x * FLAG_LENGTH, FLAG_HEIGHT + up, MAST_Z - up * min(4 * x, 0.9)) for up in (half, -half)]
        for x, half in ((0.04, 0.5), (0.28, 0.44), (0.52, 0.36), (0.76, 0.25), (1.0, 0.08))
    ]
    for (top, bottom), (next_top, next_bottom) in pairwise(edges):
        builder.sheet([top, bottom, next_bottom, next_top], paint)


def _rudder(builder: MeshBuilder) -> None:
    blade, head = (0, -0.8, RUDDER_Z + 0.3), (0, 0.8, RUDDER_Z + 0.22)
    builder.solid(rectangle(blade, 0.3, 1.6), rectangle(head, 0.3, 1.1), CABIN)
    builder.box((0, 0.8, RUDDER_Z), (0.3, 1.3, 0.4), SPAR)
    builder.box((0, 1.9, RUDDER_Z - 0.65), (0.16, 0.16, 1.2), DECK)


def _sailor(builder: MeshBuilder) -> None:
    x, y, z = SAILOR
    builder.box(SAILOR, (0.56, 0.5, 0.42), IRON)
    for stripe in range(4):
        builder.box((x, y + 0.5 + stripe * 0.18, z), (0.74, 0.18, 0.5), (COAT, STRIPE)[stripe % 2])
    builder.box((x + 0.6, y + 0.8, z), (0.2, 0.36, 0.22), STRIPE, lean=-0.2)
    builder.box((x - 0.52, y + 0.6, z), (0.2, 0.56, 0.22), STRIPE, lean=0.08)
    builder.box((x, y + 1.22, z), (0.56, 0.5, 0.52), SKIN)
    builder.box((x, y + 1.62, z + 0.04), (0.95, 0.1, 0.95), OILSKIN)
    builder.box((x, y + 1.72, z), (0.62, 0.3, 0.6), OILSKIN, taper=0.75)


def _lantern(builder: MeshBuilder) -> None:
    x, y, z = LANTERN_HOOK
    builder.box((x, y - 0.3, z), (0.56, 0.3, 0.56), BRASS, taper=0.2)
    builder.box((x, y - 0.95, z), (0.46, 0.65, 0.46), FLAME, taper=1.35)
    builder.box((x, y - 1.07, z), (0.5, 0.12, 0.5), IRON)
