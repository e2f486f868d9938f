"""Draws lines that lie on the sea floor and are as wide at any zoom."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tidegrid.games.reef.view.terrain import Terrain
from tidegrid.render.batch import Batch
from tidegrid.render.color import Rgba
from tidegrid.render.gpu import Gpu

MARK = np.dtype(
    [
        ("start", "f4", 3),
        ("end", "f4", 3),
        ("velocity", "f4", 2),
        ("color", "f4", 4),
        ("style", "f4", 2),
    ]
)


class Pen(NamedTuple):
    color: Rgba
    width: float  # points
    dash: float = 0


class Line(NamedTuple):
    points: Sequence[complex]
    pen: Pen
    velocity: complex = 0j
    dotted: bool = False  # a dot at each point, and nothing between
    level: float | None = None  # a height to hold, in place of the floor's


class Lines:
    def __init__(self, gpu: Gpu, terrain: Terrain) -> None:
        self._terrain, self._quads = terrain, Batch(gpu, gpu.program("reef/mark"), MARK)

    def show(self, lines: list[Line]) -> None:
        ends, counts = [], []
        for points, _, _, dotted, _ in lines:
            ends += [(point, point) for point in points] if dotted else list(pairwise(points))
            counts.append(len(points) - (not dotted))
        rows = np.empty((len(ends), MARK.itemsize // 4), np.float32)
        if ends:
            rows[:, :6] = self._terrain.on_floor(np.array(ends).ravel()).reshape(-1, 6)
            levels = np.repeat(
                [np.nan if line.level is None else line.level for line in lines], counts
            )[:, None]
            rows[:, 1:5:3] = np.where(np.isnan(levels), rows[:, 1:5:3], levels)
            styles = [(v.real, -v.imag, *pen.color, pen.width, pen.dash) for _, pen, v, *_ in lines]
            rows[:, 6:] = np.repeat(styles, counts, axis=0)
        self._quads.show(rows.ravel().view(MARK))

    def draw(self, early: float, pixels_a_point: float) -> None:
        self._quads.draw(u_moment=(early, pixels_a_point))
