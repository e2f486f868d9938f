"""The Reef Guard's mesh, for a spacing of 1. It faces −z."""

import math
from dataclasses import replace
from itertools import pairwise

from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.view.models import livery
from tidegrid.games.reef.view.models.livery import BLACK, DARK, GLOW, MAIN, ORNAMENT, STEEL, TRIM
from tidegrid.render import Mesh, MeshBuilder, Paint, Point, Sway

SHAFT = replace(TRIM, color=(0.9, 0.8, 0.75), emissive=0.8)
TAIL = (
    ((0, 0.5, 0), 0.1, 0.075),
    ((0, 0.34, 0), 0.125, 0.1),
    ((0, 0.14, 0.05), 0.095, 0.085),
    ((0, 0.0, 0.19), 0.055, 0.055),
    ((0, -0.02, 0.38), 0.022, 0.022),
)
CHEST = (((0, 0.8, -0.03), 0.05, 0.05), ((0, 0.73, -0.03), 0.17, 0.1), ((0, 0.5, 0), 0.1, 0.075))
HEAD = (
    ((0, 1.0, -0.02), 0.04, 0.05),
    ((0, 0.92, -0.04), 0.09, 0.1),
    ((0, 0.79, -0.06), 0.06, 0.07),
)


def _beat(point: Point) -> Sway:
    return Sway(
        (0.26 * max(0.36 - point[1], 0) + 0.14 * max(point[2], 0), 0, 0), 3.4, -point[2] * 5
    )


def _thrust(point: Point) -> Sway:
    """Its rate is below 0, which tells the shader to level it when the body braces."""
    return Sway((0, 0, -0.07 * (point[1] - 0.5)), -1.9)


def guard(close: bool, side: int) -> Mesh:
    """A swimmer with a trident and a shield, and a crest or, for the Tide, an angler's lure."""
    builder = MeshBuilder()
    if close:
        _body(builder, TRIM if side == TIDE else ORNAMENT)
        _shield(builder, jagged=side == TIDE)
        _trident(builder, *((SHAFT, GLOW) if side == TIDE else (DARK, STEEL)))
        (_lure if side == TIDE else _crest)(builder)
    else:
        shoulders = [(0.25, 0.76, 0.02), (0, 0.76, -0.16), (-0.25, 0.76, 0.02), (0, 0.76, 0.16)]
        livery.cone(builder, shoulders, (0, 0.88, 0), TRIM)
        livery.cone(builder, shoulders[::-1], (0, -0.05, 0.3), livery.swaying(MAIN, _beat))
        crest = [(0, 1.16, -0.1), (-0.12, 0.82, 0.08), (0.12, 0.82, 0.08)]
        builder.sheet(crest, ORNAMENT if side == TIDE else replace(MAIN, emissive=0.8))
        shield = [(-0.17, 0.28, -0.3), (-0.44, 0.58, -0.2), (0.1, 0.66, -0.22)]
        builder.face(shield, replace(TRIM, emissive=0.6))
        builder.face(shield[::-1], replace(MAIN, emissive=0.6))
        blade = livery.swaying(GLOW if side == TIDE else STEEL, _thrust)
        builder.sheet([(0.27, 0.3, 0), (0.35, 1.3, -0.5), (0.2, 1.3, -0.5)], blade)
    return builder.build()


def _body(builder: MeshBuilder, fins: Paint) -> None:
    scales, belly = (livery.swaying(paint, _beat) for paint in (MAIN, DARK))
    livery.tube(builder, TAIL, (belly, scales, scales, belly, scales, scales))
    fin = livery.swaying(replace(fins, emissive=0.6), _beat)
    livery.pair(builder, [(0, -0.02, 0.34), (0, -0.02, 0.45), (0.23, 0.02, 0.62)], fin)
    livery.pair(builder, [(0.11, 0.38, 0), (0.1, 0.24, 0.04), (0.24, 0.2, 0.14)], fin)
    livery.tube(builder, CHEST, (MAIN, MAIN, TRIM, TRIM, TRIM, MAIN))
    livery.tube(builder, HEAD, (TRIM, TRIM, MAIN, BLACK, MAIN, TRIM))
    for x in (-1, 1):
        builder.box((x * 0.18, 0.7, -0.03), (0.13, 0.08, 0.17), TRIM, taper=0.5)
        builder.box((x * 0.03, 0.875, -0.125), (0.032, 0.022, 0.02), GLOW)
    builder.rod((0.18, 0.7, -0.03), (0.26, 0.54, 0), 0.04, MAIN)
    builder.rod((0.26, 0.54, 0), (0.27, 0.6, -0.17), 0.035, MAIN)
    builder.rod((-0.18, 0.7, -0.03), (-0.2, 0.52, -0.16), 0.04, MAIN)


def _shield(builder: MeshBuilder, jagged: bool) -> None:
    boss, rim = (-0.17, 0.3, -0.27), []
    for rib in range(7):
        turn, reach = (rib - 3) * 0.3, 0.44 - (0.13 if jagged else 0.02) * (rib % 2)
        x, y = reach * 0.72 * math.sin(turn), reach * math.cos(turn)
        rim.append((x - 0.17, y + 0.3, -0.2 - 0.05 * (rib % 2)))
    paints = (
        (replace(TRIM, color=(1.5, 1.7, 1.4)), TRIM)
        if jagged
        else (TRIM, replace(TRIM, color=(1, 0.8, 0.72)))
    )
    for rib, edge in enumerate(pairwise(rim)):
        builder.sheet([boss, *edge], replace(paints[rib % 2], emissive=0.5))
    builder.box((-0.17, 0.26, -0.27), (0.15, 0.08, 0.05), MAIN, taper=0.6)


def _trident(builder: MeshBuilder, shaft: Paint, points: Paint) -> None:
    points = livery.swaying(points, _thrust)
    builder.rod((0.27, 0.12, 0.06), (0.27, 1.1, -0.4), 0.026, livery.swaying(shaft, _thrust))

    def on_head(aside: float, along: float) -> Point:
        """The head is set aslant, so that its tines show from the side as well as from before."""
        return 0.27 + 0.55 * aside, 1.1 + along + 0.36 * aside, -0.4 - 0.47 * along + 0.76 * aside

    builder.rod(on_head(-0.11, 0), on_head(0.11, 0), 0.026, points)
    for aside, length in ((-0.1, 0.2), (0, 0.32), (0.1, 0.2)):
        tine = [on_head(aside - 0.028, 0), on_head(aside + 0.028, 0), on_head(aside, length)]
        builder.sheet(tine, points)


def _crest(builder: MeshBuilder) -> None:
    root = (0, 0.93, 0)
    rim = [(0, 0.95 + 0.24 * math.cos(t), 0.24 * math.sin(t)) for t in (-0.7, 0, 0.7, 1.4, 2.0)]
    for index, edge in enumerate(pairwise(rim)):
        builder.sheet([root, *edge], ORNAMENT if index % 2 else replace(MAIN, emissive=0.7))


def _lure(builder: MeshBuilder) -> None:
    def bob(point: Point) -> Sway:
        return Sway((0.25 * max(point[1] - 1, 0), 0, 0), 2.3)

    stalk = ((0, 0.98, 0), (0, 1.2, -0.06), (0, 1.2, -0.22))
    for start, end in pairwise(stalk):
        builder.rod(start, end, 0.012, livery.swaying(TRIM, bob))
    builder.box((0, 1.11, -0.23), (0.08, 0.09, 0.08), livery.swaying(ORNAMENT, bob), taper=0.6)
    livery.pair(builder, [(0.08, 0.94, 0), (0.06, 0.84, 0), (0.2, 1.02, 0.12)], TRIM)
