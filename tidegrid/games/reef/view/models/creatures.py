"""The creatures' meshes, for a spacing of 1. They face −z."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.view.models import livery
from tidegrid.games.reef.view.models.guard import guard
from tidegrid.games.reef.view.models.leviathan import leviathan
from tidegrid.games.reef.view.models.livery import GLOW, MAIN, ORNAMENT, TRIM
from tidegrid.games.reef.view.models.ray import flat_wings, ray
from tidegrid.games.reef.view.models.sculpt import Lod
from tidegrid.render import Mesh, MeshBuilder, Paint, Point, Sway, rgb


def _urchin(_: Lod, side: int) -> Mesh:
    """A dark ball, all spines. Those in front are long, and levelled like pikes."""
    builder, middle, count = MeshBuilder(), np.array([0, 0.42, 0]), 46
    body = MAIN if side == TIDE else Paint(rgb("#8c1c48"), emissive=0.3)
    profile = ((0, -0.24), (0.2, -0.15), (0.27, 0.02), (0.19, 0.18), (0, 0.24))
    builder.lathe((0, 0.42, 0), profile, 7, body)
    paints = (TRIM, TRIM, TRIM, ORNAMENT) if side == TIDE else (MAIN, MAIN, MAIN, ORNAMENT)
    for index in range(count):  # a sunflower's spiral covers it evenly
        y = 1 - 1.8 * (index + 0.5) / count
        level = 1j ** (index * 1.528) * math.sqrt(1 - y * y)
        way = np.array([level.real, y, level.imag])
        across = np.cross(way, (0, 1, 0)) / abs(level)
        tip = middle + way * (0.5 + 0.06 * (index % 3)) + (0, 0, -0.5 * max(-way[2], 0) ** 3)
        quiver = Sway((0, 0.04, 0), 2.5, index)
        paint = replace(
            paints[index % 4],
            emissive=0.9,
            sway=partial(_at_the_tip, quiver),
        )
        sides = (across, -across + np.cross(across, way), -across - np.cross(across, way))
        root = [middle + way * 0.2 + each * 0.026 for each in sides]
        for corner in range(3):
            builder.face(_points(root[corner], root[corner - 1], tip), paint, (0.55, 0.55, 1.2))
    for x in (-0.09, 0.09):
        builder.box((x, 0.44, -0.25), (0.08, 0.07, 0.06), GLOW, taper=0.7)
    return builder.build()


def _at_the_tip(sway: Sway, point: Point) -> Sway:
    return sway if math.dist(point, (0, 0.42, 0)) > 0.4 else Sway()


def _points(*places: Floats) -> list[Point]:
    return [(x, y, z) for x, y, z in np.array(places).tolist()]


def _nautilus(_: Lod, side: int) -> Mesh:
    """A ray's wings under a great striped shell."""
    builder = MeshBuilder()
    flat_wings(builder, 0.6, 0.16, -0.2 if side == TIDE else 0.12)
    coil = []
    for n in range(17):  # a logarithmic spiral, from its mouth under the front and over the back
        turn, size = -1.2 - n * 0.5, 0.93**n
        place = 0, 0.5 + 0.3 * size * math.sin(turn), 0.1 - 0.3 * size * math.cos(turn)
        coil.append((place, 0.17 * size**0.6, 0.19 * size))
    bands = (MAIN, TRIM, MAIN, GLOW) if side == TIDE else (TRIM, MAIN, TRIM, ORNAMENT)
    livery.tube(builder, coil, bands, sides=6)
    head = (
        ((0, 0.22, -0.36), 0.08, 0.07),
        ((0, 0.24, -0.2), 0.15, 0.14),
        ((0, 0.22, 0), 0.14, 0.15),
    )
    livery.tube(builder, head, (MAIN, MAIN, TRIM, TRIM, TRIM, MAIN))
    feeler = livery.swaying(TRIM, lambda p: Sway((0, 0.3 * (p[2] + 0.34), 0), 4, p[0] * 19))
    for x in (-1, 1):
        builder.box((x * 0.13, 0.24, -0.24), (0.07, 0.08, 0.08), GLOW, taper=0.7)
        for out, up in ((0.06, 0.3), (0.2, 0.2), (0.1, 0.08)):
            builder.rod((x * 0.04, 0.22, -0.34), (x * out, up, -0.68), 0.02, feeler)
    return builder.build()


def _lurch(point: Point) -> Sway:
    return Sway((0.14 * point[1], 0, 0), rate=2.0)


def _flutter(point: Point) -> Sway:
    return Sway((0.09, 0, 0.05), 2.6, point[0] * 14) if point[1] < 0.4 else _lurch(point)


def _drowned(_: Lod, side: int) -> Mesh:
    """A hooded skeleton in trailing rags, with one arm out and a cutlass in the other."""
    builder = MeshBuilder()
    bone = Paint(rgb("#b4f0d8"), emissive=0.7, sway=_lurch)
    rags, hood, eye, black = (
        livery.swaying(each, _lurch) for each in (MAIN, TRIM, GLOW, livery.BLACK)
    )
    for tatter in range(7):
        x, z = 0.2 * math.sin(turn := (tatter - 3) * 0.62), 0.13 * math.cos(turn)
        hem = (x * 1.3, -0.15 + 0.16 * (tatter % 3), z + 0.22)
        paint = replace(hood if tatter % 3 == 1 else rags, sway=_flutter)
        builder.sheet(
            [(x - z * 0.9, 0.72, z + x * 0.4), (x + z * 0.9, 0.72, z - x * 0.4), hem], paint
        )
    cowl = (
        ((0, 1.06, 0.12), 0.01, 0.01),
        ((0, 0.93, -0.02), 0.14, 0.11),
        ((0, 0.68, 0.02), 0.2, 0.12),
    )
    livery.tube(builder, cowl, (hood, rags, hood, hood, rags))
    skull = (
        ((0, 0.95, -0.1), 0.06, 0.05),
        ((0, 0.86, -0.12), 0.105, 0.09),
        ((0, 0.71, -0.16), 0.05, 0.04),
    )
    livery.tube(builder, skull, (bone,) * 6)
    builder.rod((0, 0.7, -0.02), (0, 0.18, 0.06), 0.03, bone)
    for x in (-1, 1):
        builder.box((x * 0.045, 0.815, -0.2), (0.06, 0.06, 0.04), black)
        builder.box((x * 0.045, 0.83, -0.215), (0.025, 0.025, 0.02), eye)
        for rib in range(3):
            y = 0.62 - 0.085 * rib
            builder.rod((0, y, -0.12), (x * (0.15 - 0.025 * rib), y - 0.04, -0.02), 0.02, bone)
        builder.rod((x * 0.2, 0.66, 0), (x * 0.27, 0.5, -0.16), 0.03, bone)
        builder.rod((x * 0.27, 0.5, -0.16), (x * 0.22, 0.62, -0.42), 0.026, bone)
    rust = Paint(rgb("#8a6a5c"), emissive=0.5, sway=_lurch)
    builder.sheet(
        [(0.22, 0.6, -0.42), (0.26, 0.92, -0.6), (0.3, 1.1, -0.5), (0.25, 0.85, -0.49)], rust
    )
    return builder.build()


MODELS = dict(zip(Kind, (guard, _urchin, ray, _nautilus, leviathan, _drowned), strict=True))
