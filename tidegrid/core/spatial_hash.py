"""A spatial hash, which finds the pairs of nearby points in time linear in their number."""

import numpy as np

from tidegrid.core.arrays import Floats, Ints, Points

STRIDE = 1 << 15  # cells in a row; points must lie within half as many of the origin
Pairs = tuple[
    Ints, Ints, Points, Floats
]  # two indices, the offset from first to second, its length


def pairs_among(points: Points, radius: float) -> Pairs:
    """The pairs of points closer than `radius`, each listed once."""
    cells = _cells(points, radius)
    order = cells.argsort(kind="stable")
    cells, count = cells[order], len(points)
    # Once sorted by cell, the neighbours that come after a point lie in two contiguous runs.
    starts = np.concatenate([np.arange(1, count + 1), cells.searchsorted(cells + (STRIDE - 1))])
    ends = cells.searchsorted(np.concatenate([cells + 2, cells + (STRIDE + 2)]))
    runs, others = _expand(starts, ends)
    return _within(points, order[runs % count], points, order[others], radius)


def pairs_between(these: Points, those: Points, radius: float) -> Pairs:
    """The pairs closer than `radius` that have one point from each array."""
    cells = _cells(those, radius)
    order = cells.argsort(kind="stable")
    cells = cells[order]
    rows = (_cells(these, radius) + np.array([[-STRIDE], [0], [STRIDE]])).ravel()
    runs, others = _expand(cells.searchsorted(rows - 1), cells.searchsorted(rows + 2))
    return _within(these, runs % max(len(these), 1), those, order[others], radius)


def _cells(points: Points, size: float) -> Ints:
    places = (points.view(float) * (1 / size) + STRIDE // 2).astype(np.intp)
    return places[1::2] * STRIDE + places[::2]


def _expand(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """For every index in every range [start, end): the range's number, and the index."""
    lengths = ends - starts
    runs = np.arange(len(lengths)).repeat(lengths)
    return runs, np.arange(len(runs)) + (ends - lengths.cumsum())[runs]


def _within(these: Points, first: Ints, those: Points, second: Ints, radius: float) -> Pairs:
    offsets = those[second] - these[first]
    squares = offsets.real**2 + offsets.imag**2
    close = (squares < radius * radius).nonzero()[0]
    return first[close], second[close], offsets[close], np.sqrt(squares[close])
