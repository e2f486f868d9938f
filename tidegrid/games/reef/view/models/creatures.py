"""The creatures' meshes, for a spacing of 1. They face −z, and have more parts when `close`."""

import math
from dataclasses import replace
from itertools import pairwise

from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.view.models import livery
from tidegrid.games.reef.view.models.guard import guard
from tidegrid.games.reef.view.models.livery import DARK, EYE, MAIN, STEEL, TRIM
from tidegrid.render import Mesh, MeshBuilder, Paint, Point, Sway, rgb, ring


def _urchin(close: bool) -> Mesh:
    """A dark ball, all spines."""
    builder, body = MeshBuilder(), Paint(rgb("#8a5cc8"), emissive=0.3, base_shade=0.6)
    waist = ring(0.3, [0.3] * 5)
    builder.wall(ring(0, [0.16] * 5), waist, body)
    livery.cone(builder, waist, (0, 0.56, 0), body)
    spine = replace(MAIN, emissive=1.0, sway=lambda p: Sway((0, 0.1 * abs(p[0]), 0), 2.5, p[2] * 5))
    for index in range(12):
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


def _wings(builder: MeshBuilder, span: float, height: float) -> None:
    nose, tail = (0, height + 0.07, -0.36), (0, height + 0.07, 0.24)
    front, back = (span * 0.55, height, -0.2), (span * 0.5, height, 0.12)
    inner, tip = [nose, tail, back, front], [front, back, (span, height, 0.12)]
    for part, paint in ((inner, MAIN), (tip, replace(MAIN, color=(1.25, 1.25, 1.25)))):
        for side in (part, livery.flipped(part)):
            builder.face(side, livery.swaying(paint, _flap))


def _ray(close: bool) -> Mesh:
    builder = MeshBuilder()
    _wings(builder, 0.56, 0.4)
    whip = livery.swaying(MAIN, lambda point: Sway((0.3 * (point[2] - 0.2), 0, 0), 5.5, 1.5))
    builder.face([(0.045, 0.47, 0.2), (-0.045, 0.47, 0.2), (0, 0.44, 0.72)], whip)
    horn = [(0.05, 0.47, -0.3), (0.16, 0.45, -0.26), (0.12, 0.45, -0.48)]
    for side in (horn, livery.flipped(horn)):
        builder.face(side, TRIM)
    if close:
        builder.box((0, 0.45, -0.08), (0.2, 0.09, 0.46), replace(MAIN, base_shade=0.85), taper=0.55)
        for x in (-0.09, 0.09):
            builder.box((x, 0.48, -0.24), (0.05, 0.05, 0.06), EYE)
    return builder.build()


def _nautilus(close: bool) -> Mesh:
    """A ray's wings under a great striped shell."""
    builder = MeshBuilder()
    _wings(builder, 0.6, 0.16)
    coil = []
    for n in range(8):
        turn, radius = n * math.pi / 4.5 - 0.5, 0.42 - 0.025 * n
        y, z = 0.4 + radius * math.sin(turn), 0.08 - radius * math.cos(turn)
        coil.append((y, z, 0.17 - 0.014 * n))
    for index, ((y, z, half), (next_y, next_z, next_half)) in enumerate(pairwise(coil)):
        paint = Paint(rgb("#fdf3e4"), emissive=0.3) if index % 2 else MAIN
        edge = [(half, y, z), (next_half, next_y, next_z)]
        builder.face([(-half, y, z), (-next_half, next_y, next_z), *edge[::-1]], paint)
        cheek = [*edge, (0.2, 0.4, 0.08)]
        for side in (cheek, livery.flipped(cheek)):
            builder.face(side, paint)
    builder.box((0, 0.14, -0.36), (0.3, 0.2, 0.3), TRIM, taper=0.6)
    for x in (-1, 1) if close else ():
        curl = [
            (x * 0.2, 0.4 + 0.2 * 0.85**n * math.sin(n), 0.08 - 0.2 * 0.85**n * math.cos(n))
            for n in range(7)
        ]
        for start, end in pairwise(curl):
            builder.rod(start, end, 0.03, DARK)
        builder.box((x * 0.12, 0.24, -0.4), (0.07, 0.07, 0.09), EYE)
        feeler = livery.swaying(MAIN, lambda p: Sway((0, 0.4 * (p[2] + 0.45), 0), 4, p[0] * 9))
        builder.rod((x * 0.05, 0.18, -0.46), (x * 0.15, 0.14, -0.72), 0.035, feeler)
    return builder.build()


def _leviathan(close: bool) -> Mesh:
    def swim(point: Point) -> Sway:
        return Sway((0.13 * max(point[2] + 0.3, 0.05), 0, 0), rate=2.4, phase=-point[2] * 3.5)

    def hoop(z: float, radius: float) -> list[Point]:
        return [(x, 0.3 + 0.85 * y, z) for x, _, y in ring(0, [radius] * 6)]

    builder = MeshBuilder()
    profile = ((-0.56, 0.15), (-0.38, 0.27), (-0.1, 0.28), (0.2, 0.18), (0.5, 0.05))
    hoops = [hoop(z, radius) for z, radius in profile]
    builder.face(hoops[0], Paint(rgb("#3a0f22")))
    for index in range(4):
        paint = replace(DARK if index == 2 else MAIN, base_shade=1)
        builder.wall(hoops[index + 1], hoops[index], livery.swaying(paint, swim))
    main, trim = livery.swaying(MAIN, swim), livery.swaying(TRIM, swim)
    fin = [(0.24, 0.24, -0.28), (0.24, 0.24, -0.02), (0.54, 0.14, 0.08)]
    fluke = [(0, 0.3, 0.42), (0, 0.3, 0.58), (0.3, 0.32, 0.72)]
    eye = [(0.15, 0.46, -0.47), (0.2, 0.46, -0.36), (0.23, 0.39, -0.43)]
    tusk = [(0.05, 0.3, -0.55), (0.15, 0.3, -0.52), (0.1, 0.36, -0.76)]
    for part, paint in ((fin, main), (fluke, main), (eye, EYE), (tusk, STEEL)):
        builder.sheet(part, paint)
        builder.sheet(livery.flipped(part), paint)
    for z, y in ((-0.32, 0.5), (-0.12, 0.52), (0.08, 0.46)):
        roots = [(x, y, z + dz) for x, _, dz in ring(0, [0.08] * 3)]
        livery.cone(builder, roots, (0, y + 0.2, z + 0.08), trim)
    for x, y, z in hoops[0] if close else ():  # teeth
        builder.rod((x, y, z), (x * 0.55, 0.3 + (y - 0.3) * 0.55, z - 0.04), 0.018, STEEL)
    mesh = builder.build()
    mesh.vertices["position"] *= (1.3, 1.4, 1.05)
    return mesh


def _drowned(close: bool) -> Mesh:
    """A skeleton in rags, with its arms out."""

    def lurch(point: Point) -> Sway:
        return Sway((0.17 * point[1], 0, 0), rate=2.0)

    builder = MeshBuilder()
    bone = Paint(rgb("#e6efc4"), emissive=0.7, sway=lurch)
    rags = Paint((0.9, 0.88, 0.85), detail=1, emissive=0.5, base_shade=0.45, sway=lurch)
    builder.box((0, -0.1, 0.08), (0.46, 0.55, 0.32), rags, taper=0.6)
    chest = livery.swaying(MAIN, lurch)
    builder.box((0, 0.45, 0.06), (0.3, 0.22, 0.22), chest, taper=1.3, lean=-0.08j)
    builder.box((0.03, 0.67, -0.1), (0.24, 0.26, 0.24), bone, taper=1.1)
    arm = [(0.13, 0.66, 0), (0.24, 0.66, 0), (0.24, 0.56, -0.55), (0.15, 0.56, -0.55)]
    for side in (arm, livery.flipped(arm)):
        builder.face(side, bone)
    eye = replace(rags, color=(1.2,) * 3, emissive=1)
    for x in (-1, 1) if close else ():
        builder.box((0.03 + x * 0.06, 0.79, -0.21), (0.07, 0.07, 0.07), eye)
        builder.rod((x * 0.19, 0.64, 0), (x * 0.2, 0.55, -0.55), 0.05, bone)
        builder.rod((x * 0.1, 0, 0.08), (x * 0.13, -0.3, 0.08 + x * 0.1), 0.05, bone)
    return builder.build()


def distant() -> Mesh:
    """The lowest LOD, for any creature that is only a few pixels across."""
    builder = MeshBuilder()
    livery.cone(builder, ring(0.1, [0.66] * 4), (0, 0.7, 0), replace(MAIN, emissive=0.6))
    return builder.build()


MODELS = dict(zip(Kind, (guard, _urchin, _ray, _nautilus, _leviathan, _drowned), strict=True))
