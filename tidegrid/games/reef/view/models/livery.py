"""The paints and shapes that the creatures share."""

from collections.abc import Callable
from dataclasses import replace

from tidegrid.render import MeshBuilder, Paint, Point, Sway, rgb

# Materials 1 and 2 take their side's color and its trim.
MAIN = Paint((1, 1, 1), detail=1, emissive=0.3, base_shade=0.7)
DARK = Paint((0.5, 0.48, 0.55), detail=1, base_shade=0.7)
TRIM = Paint((1, 1, 1), detail=2, emissive=0.3)
STEEL = Paint(rgb("#f4fbff"), emissive=0.8)
EYE = Paint(rgb("#fff27a"), emissive=1.0)


def swaying(paint: Paint, sway: Callable[[Point], Sway]) -> Paint:
    return replace(paint, sway=sway)


def cone(builder: MeshBuilder, rim: list[Point], tip: Point, paint: Paint) -> None:
    for index in range(len(rim)):
        builder.face([rim[index - 1], rim[index], tip], paint)


def flipped(points: list[Point]) -> list[Point]:
    return [(-x, y, z) for x, y, z in reversed(points)]
