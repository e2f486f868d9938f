"""The creatures' meshes, for a spacing of 1. They face −z, and have more parts when `close`."""

import math
from dataclasses import replace
from itertools import pairwise

from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.view.models import livery
from tidegrid.games.reef.view.models.guard import guard
from tidegrid.games.reef.view.models.leviathan import leviathan
from tidegrid.games.reef.view.models.livery import DARK, GLOW, MAIN, ORNAMENT, TRIM
from tidegrid.render import Mesh, MeshBuilder, Paint, Point, Sway, rgb, ring


def _urchin(close: bool, side: int) -> Mesh:
    """A dark ball, all spines."""
    builder, body = MeshBuilder(), MAIN if side == TIDE else Paint(rgb("#b8305c"), emissive=0.3)
    waist = ring(0.3, [0.3] * 5)
    builder.wall(ring(0, [0.16] * 5), waist, body)
    livery.cone(builder, waist, (0, 0.56, 0), body)
    paints = (GLOW, TRIM, MAIN) if side == TIDE else (ORNAMENT, MAIN, MAIN)
    for index in range(12):
        paint = ORNAMENT if index == 6 else paints[index % 3]
        spine = replace(
            paint, emissive=1, sway=lambda p: Sway((0, 0.1 * abs(p[0]), 0), 2.5, p[2] * 5)
        )
        level, turn = 0.95 if index % 3 else 0.55, index * math.tau / 12
        x, z, y = math.sin(turn) * level, math.cos(turn) * level, math.sqrt(1 - level**2)
        root, tip = (x * 0.2, 0.32 + y * 0.2, z * 0.2), (x * 0.66, 0.32 + y * 0.72, z * 0.66)
        sides = [(root[0] + z * way, root[1], root[2] - x * way) for way in (0.1, -0.1)]
        if close:
            top = (root[0] * 0.7, root[1] + 0.12, root[2] * 0.7)
            livery.cone(builder, [top, *sides[::-1]], tip, replace(spine, emissive=0.6))
        else:
            builder.sheet([*sides, tip], spine)
    return builder.build()


def _flap(point: Point) -> Sway:
    return Sway((0, 0.75 * point[0] ** 2, 0), rate=5.5, phase=-point[2] * 2)


def _wings(builder: MeshBuilder, span: float, height: float, sweep: float, close: bool) -> None:
    nose, tail = (0, height + 0.07, -0.36), (0, height + 0.07, 0.24)
    front, back = (span * 0.55, height, -0.2), (span * 0.5, height, 0.12)
    inner, tip = [nose, tail, back, front], [front, back, (span, height, sweep)]
    for part, paint in ((inner, MAIN), (tip, ORNAMENT)):
        for wing in (part, livery.flipped(part)):
            (builder.sheet if close else builder.face)(wing, livery.swaying(paint, _flap))


def _ray(close: bool, side: int) -> Mesh:
    builder = MeshBuilder()
    _wings(builder, 0.58, 0.4, -0.26 if side == TIDE else 0.2, close)
    whip = livery.swaying(MAIN, lambda point: Sway((0.3 * (point[2] - 0.2), 0, 0), 5.5, 1.5))
    builder.face([(0.045, 0.47, 0.2), (-0.045, 0.47, 0.2), (0, 0.44, 0.72)], whip)
    horn = [(0.05, 0.47, -0.3), (0.16, 0.45, -0.26), (0.12, 0.45, -0.48)]
    for each in (horn, livery.flipped(horn)):
        builder.face(each, TRIM)
    if close:
        hull = (
            ((0, 0.45, -0.36), 0.08, 0.03),
            ((0, 0.46, -0.15), 0.15, 0.09),
            ((0, 0.46, 0.26), 0.04, 0.03),
        )
        livery.tube(builder, hull, (DARK, MAIN, TRIM, TRIM, TRIM, MAIN))
        for x in (-0.09, 0.09):
            builder.box((x, 0.48, -0.27), (0.05, 0.05, 0.06), GLOW)
    return builder.build()


def _nautilus(close: bool, side: int) -> Mesh:
    """A ray's wings under a great striped shell."""
    builder = MeshBuilder()
    _wings(builder, 0.6, 0.16, -0.2 if side == TIDE else 0.12, close)
    coil = []
    for n in range(8):
        turn, radius = n * math.pi / 4.5 - 0.5, 0.42 - 0.025 * n
        y, z = 0.4 + radius * math.sin(turn), 0.08 - radius * math.cos(turn)
        coil.append((y, z, 0.17 - 0.014 * n))
    for index, ((y, z, half), (next_y, next_z, next_half)) in enumerate(pairwise(coil)):
        paint = (GLOW if side == TIDE and index % 4 == 1 else TRIM) if index % 2 else MAIN
        edge = [(half, y, z), (next_half, next_y, next_z)]
        builder.face([(-half, y, z), (-next_half, next_y, next_z), *edge[::-1]], paint)
        cheek = [*edge, (0.2, 0.4, 0.08)]
        for each in (cheek, livery.flipped(cheek)):
            builder.face(each, paint)
    builder.box((0, 0.14, -0.36), (0.3, 0.2, 0.3), TRIM, taper=0.6)
    for x in (-1, 1) if close else ():
        curl = [
            (x * 0.2, 0.4 + 0.2 * 0.85**n * math.sin(n), 0.08 - 0.2 * 0.85**n * math.cos(n))
            for n in range(7)
        ]
        for start, end in pairwise(curl):
            builder.rod(start, end, 0.03, DARK)
        builder.box((x * 0.12, 0.24, -0.4), (0.07, 0.07, 0.09), GLOW)
        feeler = livery.swaying(MAIN, lambda p: Sway((0, 0.4 * (p[2] + 0.45), 0), 4, p[0] * 9))
        builder.rod((x * 0.05, 0.18, -0.46), (x * 0.15, 0.14, -0.72), 0.035, feeler)
    return builder.build()


def _drowned(close: bool, side: int) -> Mesh:
    """A skeleton in rags, with its arms out."""

    def lurch(point: Point) -> Sway:
        return Sway((0.17 * point[1], 0, 0), rate=2.0)

    builder = MeshBuilder()
    bone = Paint(rgb("#b4f0d8"), emissive=0.7, sway=lurch)
    rags = Paint((0.9, 0.88, 0.85), detail=1, emissive=0.5, base_shade=0.45, sway=lurch)
    builder.box((0, -0.1, 0.08), (0.46, 0.55, 0.32), rags, taper=0.6)
    chest = livery.swaying(TRIM, lurch)
    builder.box((0, 0.45, 0.06), (0.3, 0.22, 0.22), chest, taper=1.3, lean=-0.08j)
    builder.box((0.03, 0.67, -0.1), (0.24, 0.26, 0.24), bone, taper=1.1)
    arm = [(0.13, 0.66, 0), (0.24, 0.66, 0), (0.24, 0.56, -0.55), (0.15, 0.56, -0.55)]
    for each in (arm, livery.flipped(arm)):
        builder.face(each, bone)
    eye = livery.swaying(GLOW, lurch)
    for x in (-1, 1) if close else ():
        builder.box((0.03 + x * 0.06, 0.79, -0.21), (0.07, 0.07, 0.07), eye)
        builder.rod((x * 0.19, 0.64, 0), (x * 0.2, 0.55, -0.55), 0.05, bone)
        builder.rod((x * 0.1, 0, 0.08), (x * 0.13, -0.3, 0.08 + x * 0.1), 0.05, bone)
    return builder.build()


MODELS = dict(zip(Kind, (guard, _urchin, _ray, _nautilus, leviathan, _drowned), strict=True))
