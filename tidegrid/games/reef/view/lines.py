"""Polylines that lie on the sea floor."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tidegrid.games.reef.view.place.terrain import Terrain
from tidegrid.render import Rgba
from tidegrid.render.scene.effects.decals import LINE


class Pen(NamedTuple):
    """The style of a line."""

    color: Rgba
    width: float  # points
    dash: float = 0


class Line(NamedTuple):
    """A polyline, in the coordinates of the rules."""

    points: Sequence[complex]
    pen: Pen
    velocity: complex = 0j
    dotted: bool = False  # a dot at each point, and nothing between
    level: float | None = None  # a height to hold, in place of the floor's


def line_records(terrain: Terrain, lines: list[Line]) -> bytes:
    ends, counts = [], []
    for points, _, _, dotted, _ in lines:
        ends += [(point, point) for point in points] if dotted else list(pairwise(points))
        counts.append(len(points) if dotted else len(points) - 1)
    rows = np.empty((len(ends), LINE.itemsize // 4), np.float32)
    if ends:
        rows[:, :6] = terrain.on_floor(np.array(ends).ravel()).reshape(-1, 6)
        held = [np.nan if line.level is None else line.level for line in lines]
        levels = np.repeat(held, counts)[:, None]
        rows[:, 1:5:3] = np.where(np.isnan(levels), rows[:, 1:5:3], levels)
        styles = [(v.real, -v.imag, *pen.color, pen.width, pen.dash) for _, pen, v, *_ in lines]
        rows[:, 6:] = np.repeat(styles, counts, axis=0)
    return rows.tobytes()
