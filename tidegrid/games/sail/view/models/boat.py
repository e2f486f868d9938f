"""The boat's meshes, bow towards −z, with the waterline at y = 0."""

import math
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cache, partial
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


Step = Callable[[MeshBuilder], None]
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
SAIL_COLORS = {".": "#ffeec6", ":": "#fae3b4", "#": "#c8894a", "p": "#4f9fe6", "q": "#7cbcee"}
FLAG_COLOR = "#ffd92e"

MAST_Z, MAST_TOP = 0.3, 9.9
HEIGHT = MAST_TOP + 0.3
SAIL_HEAD, SAIL_WIDTH = 7.9, 6.4
# From the head down. The dark hem parts it from the foam, and two level patches would be eyes.
SAIL_CLOTHS = (
    "#.:.:#",
    "#.p.:#",
    "#.:.qq",
    "######",
)
SEAMS_ACROSS, SEAMS_DOWN = (-0.5, -0.46, -0.33, 0.03, 0.26, 0.46, 0.5), (0, 0.17, 0.64, 0.94, 1)
FLAG_HEIGHT, FLAG_LENGTH = 9.35, 2.0
RUDDER_Z = 4.62
SAILOR: Point = (-0.62, 1.15, 3.62)
LANTERN_HOOK: Point = (1.0, 4.0, 5.2)

# Half the hull's width at points along it, from stern to stem.
OUTLINE = [(1.45, 4.5), (2.0, 3.0), (2.0, -2.0), (1.45, -4.0), (0.2, -5.6)]
# Heights, and a radius at each, of discs that hold the boat between them however it leans.
BOUNDS = ((0.0, 5.6), (3.2, 7.3), (SAIL_HEAD + 0.4, 5.5), (HEIGHT, 3.3))


@cache
def boat(detailed: bool = True) -> Mesh:
    """With RIGGED vertices, and the sail slack. Details are what shows only from near by."""
    steps: dict[Joint, tuple[list[Step], list[Step]]] = {
        Joint.FIXED: (
            [partial(_hull, detailed=detailed), _fittings, _cabin, _mast],
            [_gear, _stays],
        ),
        Joint.YARD: ([_yard], [_lifts]),
        Joint.FLAG: ([partial(_flag, stride=1 if detailed else 2)], []),
        Joint.RUDDER: ([_rudder], [_tiller]),
        Joint.SAILOR: ([_hat, _jersey if detailed else _coat], []),
        Joint.LANTERN: ([_flame], [_lantern]),
    }
    parts = [
        _rigged(_built(*always, *(details if detailed else ())), joint)
        for joint, (always, details) in steps.items()
    ]
    slack, full = _sail(0.0, detailed), _sail(1.0, detailed)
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
        for corners in _panels((-0.5, -0.2, 0.2, 0.5), (0, 0.5, 1)):
            builder.sheet([_sail_point(*at, 0.7) for at in corners], Paint("white", sway=swing))

    def hull(builder: MeshBuilder) -> None:
        builder.solid(_side(0.0), _side(1.5), HULL)
        builder.solid(_outline(1.5, 1, 1, 2), _outline(2.3, 1.03, 1.05, 2), HULL)
        builder.box((0, 1.5, 2.1), (2.4, 1.4, 1.8), CABIN)
        _bowsprit(builder)

    return _built(hull, _mast, sail)


def _built(*steps: Step) -> Mesh:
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


def _hull(builder: MeshBuilder, detailed: bool) -> None:
    heights = (-1.2, 0.0, 0.85, 1.05, 1.5) if detailed else (0.0, 1.5)
    paints = (BOTTOM, HULL, STRIPE, STRAKE) if detailed else (HULL,)
    for (low, high), paint in zip(pairwise(heights), paints, strict=True):
        builder.wall(_side(low), _side(high), paint)
    inner, deck = _outline(1.5, 0.82, 0.93), _outline(1.15, 0.82, 0.93)
    builder.wall(_side(1.5), inner, RAIL)
    if detailed:
        builder.wall(inner, deck, RAIL)
    builder.face(deck if detailed else inner, DECK)
    forecastle, top = _outline(2.3, 1.03, 1.05, 2), _outline(2.3, 0.76, 0.99, 2)
    builder.wall(_outline(1.15, 0.96, 0.98, 2), forecastle, replace(HULL, base_shade=0.9))
    builder.wall(forecastle, top, RAIL)
    builder.face(top, DECK)
    _bowsprit(builder)


def _bowsprit(builder: MeshBuilder) -> None:
    builder.rod((0, 2.35, -4.9), (0, 3.0, -6.9), 0.2, SPAR)


def _cabin(builder: MeshBuilder) -> None:
    builder.wall(rectangle((0, 1.15, 2.1), 2.3, 1.7), rectangle((0, 2.55, 2.1), 2.3, 1.7), CABIN)
    builder.box((0, 2.55, 2.1), (2.5, 0.4, 1.95), ROOF, taper=0.8)


def _fittings(builder: MeshBuilder) -> None:
    builder.box((0.55, 2.3, -3.2), (0.8, 0.6, 0.8), CABIN)
    builder.box((0.5, 1.8, 2.9), (0.75, 0.5, 0.18), WINDOW)


def _gear(builder: MeshBuilder) -> None:
    builder.box((0, 2.0, -5.65), (0.42, 1.0, 0.55), RAIL, lean=-0.3j)
    builder.lathe((-0.8, 2.3, -2.6), [(0.36, 0), (0.46, 0.42), (0.36, 0.85), (0, 0.85)], 6, RAIL)
    builder.box((0, 1.8, 2.1), (2.38, 0.48, 0.7), WINDOW)
    for x in (-0.78, 0.78):  # stern windows
        builder.box((x, 1.08, 4.38), (0.5, 0.34, 0.26), WINDOW)
    x, y, z = LANTERN_HOOK
    builder.box((x + 0.15, 1.5, 4.3), (0.2, y - 1.4, 0.2), SPAR, lean=-0.15 + 0.15j)
    builder.box((x, y, z - 0.35), (0.18, 0.18, 1.0), SPAR)
    builder.box((0, MAST_TOP, MAST_Z), (0.4, 0.25, 0.4), BRASS)


def _mast(builder: MeshBuilder) -> None:
    builder.box((0, 1.15, MAST_Z), (0.46, MAST_TOP - 1.15, 0.46), SPAR, taper=0.55)


def _stays(builder: MeshBuilder) -> None:
    builder.rod((0, 3.0, -6.7), (0, SAIL_HEAD + 0.7, MAST_Z), 0.07, ROPE)
    for side in (-1, 1):
        builder.rod((side * 1.95, 2.3, -2.2), (0, SAIL_HEAD - 0.6, MAST_Z), 0.07, ROPE)


def _yard(builder: MeshBuilder) -> None:
    builder.box((0, SAIL_HEAD - 0.08, MAST_Z + 0.4), (SAIL_WIDTH * 1.08, 0.3, 0.32), SPAR)


def _lifts(builder: MeshBuilder) -> None:
    for x in (-SAIL_WIDTH / 2, SAIL_WIDTH / 2):
        builder.rod((x, SAIL_HEAD + 0.2, MAST_Z + 0.4), (0, SAIL_HEAD + 0.9, MAST_Z), 0.07, ROPE)


def _panels(across: Sequence[float], down: Sequence[float]) -> list[list[tuple[float, float]]]:
    """The corners of each panel between some seams, row by row."""
    return [
        [(left, top), (left, foot), (right, foot), (right, top)]
        for (top, foot), (left, right) in product(pairwise(down), pairwise(across))
    ]


def _halved(seams: Sequence[float]) -> list[float]:
    """With another seam down the middle of each wide cloth."""
    return sorted([*seams, *((a + b) / 2 for a, b in pairwise(seams) if b - a > 0.18)])


def _sail_point(across: float, down: float, fill: float) -> Point:
    """Across is from -0.5 to 0.5, and down from 0 to 1. The foot lies aft, to show from above."""
    middle, slack = math.cos(across * math.pi), 1 - fill
    round_side = math.sin(down * math.pi)
    width = 0.95 + fill * (0.1 * round_side + 0.05 * down) - slack * 0.1 * round_side
    fold = 0.2 * down * math.cos((across + 0.5) * 9 * math.pi)
    belly = middle * (0.55 * round_side + 0.75 * down)
    y = (
        SAIL_HEAD
        - down * (4.45 - 0.45 * fill)
        + middle * (fill * (0.75 * down**2) - slack * 0.2 * down)
    )
    z = 0.42 + (1.85 + 0.75 * fill) * down ** (1 + 0.25 * slack) - fill * belly + slack * fold
    return across * SAIL_WIDTH * width, y, MAST_Z + z


def _sail(fill: float, detailed: bool) -> Mesh:
    """A detailed one has its sheets, the ropes from its lower corners to the rail."""

    def ripple(point: Point) -> Sway:
        loose = min(SAIL_HEAD - point[1], max(point[1] - 2, 0), 2.2) / 2.2
        return Sway((0, 0.06 * loose, 0.2 * loose), 2.6, point[0] * 0.9 + point[1] * 0.7)

    builder = MeshBuilder()
    seams = [_halved(each) if detailed else each for each in (SEAMS_ACROSS, SEAMS_DOWN)]
    for corners in _panels(*seams):
        left, top = corners[0]
        cloth = SAIL_CLOTHS[bisect(SEAMS_DOWN, top) - 1][bisect(SEAMS_ACROSS, left) - 1]
        color = rgb(SAIL_COLORS[cloth])
        paint = Paint(color, Detail.CLOTH, 0.22, night_emissive=0.36, translucency=0.8, sway=ripple)
        builder.sheet([_sail_point(*at, fill) for at in corners], paint)
    for side in (-1, 1) if detailed else ():
        clew = _sail_point(side / 2, 1, fill)
        builder.rod((side * 1.62, 1.5, 3.8), clew, 0.07, replace(ROPE, sway=ripple))
    return builder.build()


def _flag(builder: MeshBuilder, stride: int) -> None:
    """It streams along +x, and lies askew so that it shows from above as well as from the side."""

    def flutter(point: Point) -> Sway:
        return Sway((0, 0.08 * point[0], 0.17 * point[0]), rate=8.0, phase=-point[0] * 2.4)

    paint = Paint(FLAG_COLOR, night_emissive=0.45, translucency=1.0, sway=flutter)
    edges = [
        [(x * FLAG_LENGTH, FLAG_HEIGHT + up, MAST_Z - up * min(4 * x, 0.9)) for up in (half, -half)]
        for x, half in ((0.04, 0.5), (0.28, 0.44), (0.52, 0.36), (0.76, 0.25), (1.0, 0.08))
    ]
    for (top, bottom), (next_top, next_bottom) in pairwise(edges[::stride]):
        builder.sheet([top, bottom, next_bottom, next_top], paint)


def _rudder(builder: MeshBuilder) -> None:
    blade, head = (0, -0.8, RUDDER_Z + 0.3), (0, 0.8, RUDDER_Z + 0.22)
    builder.solid(rectangle(blade, 0.3, 1.6), rectangle(head, 0.3, 1.1), CABIN)


def _tiller(builder: MeshBuilder) -> None:
    builder.box((0, 0.8, RUDDER_Z), (0.3, 1.3, 0.4), SPAR)
    builder.box((0, 1.9, RUDDER_Z - 0.65), (0.16, 0.16, 1.2), DECK)


def _coat(builder: MeshBuilder) -> None:
    builder.box(SAILOR, (0.74, 1.5, 0.5), COAT)


def _jersey(builder: MeshBuilder) -> None:
    x, y, z = SAILOR
    builder.box(SAILOR, (0.56, 0.5, 0.42), IRON)
    for stripe in range(4):
        builder.box((x, y + 0.5 + stripe * 0.18, z), (0.74, 0.18, 0.5), (COAT, STRIPE)[stripe % 2])
    builder.box((x + 0.6, y + 0.8, z), (0.2, 0.36, 0.22), STRIPE, lean=-0.2)
    builder.box((x - 0.52, y + 0.6, z), (0.2, 0.56, 0.22), STRIPE, lean=0.08)
    builder.box((x, y + 1.22, z), (0.56, 0.5, 0.52), SKIN)


def _hat(builder: MeshBuilder) -> None:
    x, y, z = SAILOR
    builder.sheet(rectangle((x, y + 1.7, z + 0.04), 0.95, 0.95), OILSKIN)
    builder.box((x, y + 1.72, z), (0.62, 0.3, 0.6), OILSKIN, taper=0.75)


def _flame(builder: MeshBuilder) -> None:
    x, y, z = LANTERN_HOOK
    builder.box((x, y - 0.95, z), (0.46, 0.65, 0.46), FLAME, taper=1.35)


def _lantern(builder: MeshBuilder) -> None:
    x, y, z = LANTERN_HOOK
    builder.box((x, y - 0.3, z), (0.56, 0.3, 0.56), BRASS, taper=0.2)
    builder.box((x, y - 1.07, z), (0.5, 0.12, 0.5), IRON)
