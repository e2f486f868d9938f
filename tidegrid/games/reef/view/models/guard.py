"""The Reef Guard's mesh, for a spacing of 1. It faces −z."""

import math
from dataclasses import replace
from itertools import pairwise

from tidegrid.games.reef.view.models import livery
from tidegrid.games.reef.view.models.livery import DARK, EYE, MAIN, STEEL, TRIM
from tidegrid.render import Mesh, MeshBuilder, Point, Sway, ring

BLADE = livery.swaying(STEEL, lambda point: Sway((0, 0, -0.14 * (point[1] - 0.4)), 3.0))


def guard(close: bool) -> Mesh:
    """A swimmer behind a scallop shell, with a blade held high."""
    builder = MeshBuilder()
    if close:
        _tail(builder)
        _body(builder)
        _scallop(builder)
        builder.box((0.3, 0.46, -0.12), (0.2, 0.05, 0.08), TRIM)
        builder.box((0.3, 0.5, -0.12), (0.09, 0.72, 0.05), BLADE, taper=0.15, lean=0.04 - 0.36j)
    else:
        builder.box((0, 0, 0.05), (0.34, 0.62, 0.3), MAIN, taper=1.6)
        livery.cone(builder, ring(0.62, [0.2] * 4), (0, 1.02, 0.02), TRIM)
        shell = [(-0.12, 0.15, -0.36), (-0.42, 0.5, -0.26), (-0.3, 0.72, -0.24), (0.14, 0.6, -0.3)]
        builder.face(shell, replace(MAIN, emissive=0.75))
        builder.face(shell[::-1], TRIM)
        builder.sheet([(0.28, 0.4, -0.05), (0.44, 0.5, -0.1), (0.36, 1.2, -0.6)], BLADE)
    return builder.build()


def _tail(builder: MeshBuilder) -> None:
    def beat(point: Point) -> Sway:
        return Sway((0.3 * max(0.3 - point[1], 0), 0, 0), rate=3.4, phase=point[1] * 3)

    tail = livery.swaying(DARK, beat)
    builder.box((0, -0.12, 0.22), (0.08, 0.46, 0.08), tail, taper=3, lean=-0.18j)
    fluke = [(0, -0.08, 0.2), (0, -0.14, 0.34), (0.22, -0.16, 0.5)]
    for side in (fluke, livery.flipped(fluke)):
        builder.sheet(side, livery.swaying(replace(MAIN, emissive=0.6), beat))


def _body(builder: MeshBuilder) -> None:
    builder.box((0, 0.32, 0.04), (0.26, 0.34, 0.22), MAIN, taper=1.45)
    builder.box((0.24, 0.46, -0.02), (0.1, 0.2, 0.2), MAIN, lean=0.05j)
    builder.box((0, 0.66, 0.02), (0.2, 0.2, 0.2), replace(TRIM, base_shade=0.8), taper=0.85)
    crest = [(0, 0.84, -0.1), (0, 1.06, -0.02), (0, 0.98, 0.2), (0, 0.7, 0.2)]
    builder.sheet(crest, replace(MAIN, emissive=0.7))
    eyes = [(0.08, 0.73), (-0.08, 0.73), (-0.08, 0.78), (0.08, 0.78)]
    builder.face([(x, y, -0.085) for x, y in eyes], EYE)


def _scallop(builder: MeshBuilder) -> None:
    hinge, turns = (-0.16, 0.16, -0.3), [(n - 2.5) * 0.3 for n in range(6)]
    rim = [
        (-0.16 + 0.42 * math.sin(t), 0.16 + 0.56 * math.cos(t), -0.18 - 0.08 * math.cos(2 * t))
        for t in turns
    ]
    for rib, edge in enumerate(pairwise(rim)):
        builder.sheet([hinge, *edge], replace(STEEL if rib % 2 else MAIN, emissive=0.7))
