"""The smooth corals that a camera sees from close by. An instance's tint colors what is grey."""

import math

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.core.streams import stream
from tidegrid.games.reef.view.models.sculpt import Lod, Sculptor, spline
from tidegrid.render import Mesh, Paint, Point, Sway, rgb

HOLLOW = Paint(rgb("#28123c"))


def _flesh(light: float) -> Paint:
    """From 0 in a crevice to 1 at a growing edge, which glows."""
    return Paint((0.42 + 0.68 * light,) * 3, emissive=0.1 + 0.6 * light**3)


def _turns(count: int) -> Floats:
    return np.linspace(0, math.tau, count, endpoint=False)


def _turned(radii: Floats, heights: Floats, turns: Floats, at: complex = 0j) -> Floats:
    return np.dstack(
        [at.real + radii * np.sin(turns), heights + 0 * turns, at.imag + radii * np.cos(turns)]
    )


def antlers(lod: Lod) -> Mesh:
    """A bush that forks, and is palest at its tips."""
    builder, random = Sculptor(Lod.CLOSE), stream("", "antlers")
    levels, sides = (3, 5) if lod is Lod.PORTRAIT else (2, 3)

    def branch(start: Floats, way: complex, level: int) -> None:
        end = start + np.array([way.real, 2 / levels, way.imag]) * random.uniform(0.7, 1.15)
        thick, is_tip = 0.15 - 0.032 * level, level == levels - 1
        bend = (start + end) / 2 + (0.15 * way.real, -0.08, 0.15 * way.imag)
        rings = [(start, thick), (bend, 0.88 * thick), (end, 0.78 * thick)][:: 4 - levels]
        rings += [(end + (end - bend) * 0.1, 0.0)] * is_tip
        knots = [(*at, radius, radius) for at, radius in rings]
        builder.limb(knots, lambda along, _: _flesh((level + along) / levels), sides)
        for turn in () if is_tip else (-0.8, 0.7):
            branch(end - (0, 0.06, 0), way * 1j**turn * 0.85, level + 1)

    for stem in range(levels + 1):
        branch(np.array([0, -0.1, 0]), 1j ** (stem * 4 / (levels + 1)) * 0.46, 0)
    return builder.build()


def brain(lod: Lod) -> Mesh:
    """A dome with winding ridges."""
    builder = Sculptor(lod)
    rows, columns = (14, 30) if builder.is_portrait else (4, 7)
    up, turns = np.linspace(-0.35, math.pi / 2, rows)[:, None], _turns(columns)
    ridges = np.sin(7 * turns + 2.4 * np.sin(7 * up)) * np.cos(up) ** 0.5 * builder.is_portrait
    out = 0.95 + 0.05 * ridges

    def coat(along: float, around: float) -> Paint:
        ridge = ridges[round(along * (rows - 1)), round(around * columns)]
        return _flesh(0.25 + 0.45 * along + 0.25 * ridge)

    builder.surface(_turned(out * np.cos(up), out * np.sin(up), turns), coat, closed=True)
    return builder.build()


def plates(lod: Lod) -> Mesh:
    """Tiers of frilled dishes, with pale rims."""
    builder = Sculptor(lod)
    turns = _turns(24 if builder.is_portrait else 6)
    profile = np.array([(0.12, -0.55), (0.55, -0.2), (1, 0), (0.9, 0.04), (0, -0.08)])
    out, up = profile[:: 1 if builder.is_portrait else 2].T[..., None]
    for tier, radius in enumerate((1.45, 1.1, 0.7)[: 2 + builder.is_portrait]):
        frill = out**2 * (np.sin(5 * turns + tier) + 0.6 * np.sin(2 * turns + 2 * tier))
        heights = 0.45 + 0.45 * tier + up + 0.07 * frill
        grid = _turned(radius * out * (1 + 0.06 * frill), heights, turns, 0.25 * 1j ** (1.5 * tier))
        builder.surface(grid, lambda along, _: _flesh(1 - 1.8 * abs(along - 0.55)), closed=True)
    return builder.build()


def sea_fan(lod: Lod) -> Mesh:
    """Ribs that fork in one cupped plane."""
    builder, random = Sculptor(Lod.CLOSE), stream("", "fan")
    levels = 5 if lod is Lod.PORTRAIT else 2

    def sway(point: Point) -> Sway:
        return Sway((0, 0, 0.06 * point[1]), rate=1.3)

    def rib(start: complex, turn: float, level: int) -> None:
        end = start + 1j ** (1 + turn) * 2.9 / levels * 0.87**level * random.uniform(0.8, 1.2)
        knots = [
            (at.real, at.imag, 0.2 * at.real**2, *[0.09 * 0.8 ** (level + n)] * 2)
            for n, at in enumerate((start, end))
        ]
        light = _flesh((level + 1) / levels)
        builder.limb(knots, Paint(light.color, emissive=0.7, sway=sway), 3, (0, 0, 1))
        for aside in (-0.22, 0.22) if level < levels - 1 else ():
            rib(end, 0.9 * turn + aside, level + 1)

    for turn in -0.55, 0, 0.55:
        rib(-0.1j, turn, 0)
    return builder.build()


def tubes(lod: Lod) -> Mesh:
    """A cluster of sponges, with pale lips and dark mouths."""
    builder = Sculptor(lod)
    profile = np.array([(0.5, -0.1), (0.95, 0.4), (0.9, 0.85), (1, 1), (0.72, 0.99), (0, 0.8)])
    out, up = (spline(profile, 2) if builder.is_portrait else profile[[0, 3, 5]]).T[..., None]

    def coat(along: float, _: float) -> Paint:
        return HOLLOW if along > 0.85 else _flesh(min(1.5 * along, 1))

    for index, height in enumerate((2.1, 1.5, 1.1, 1.7, 0.7)[: 3 + 2 * builder.is_portrait]):
        lean = 1j ** (index * 1.53) * (0.12 + 0.09 * index)
        grid = _turned((0.16 + 0.05 * height) * out, height * up, _turns(1 + 4 * lod), lean)
        grid += np.dstack([lean.real * up, 0 * up, lean.imag * up]) * 1.1
        builder.surface(grid, coat, closed=True)
    return builder.build()
