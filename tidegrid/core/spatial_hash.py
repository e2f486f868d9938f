"""Finds the pairs of points that lie close together, in time linear in their number."""

import numpy as np

from tidegrid.core.arrays import Floats, Ints, Points

ROW = 1 << 15  # cells; the points must lie within half as many of the origin
Pairs = tuple[Ints, Ints, Points, Floats]  # two indices, the way from first to second, its length


def pairs_among(points: Points, radius: float) -> Pairs:
    """Each pair once."""
    cells = _cells(points, radius)
    order = cells.argsort(kind="stable")
    cells, count = cells[order], len(points)
    # Sorted by cell, the half of a point's neighbours that follow it lie in two runs.
    starts = np.concatenate([np.arange(1, count + 1), cells.searchsorted(cells + (ROW - 1))])
    ends = cells.searchsorted(np.concatenate([cells + 2, cells + (ROW + 2)]))
    runs, others = _expand(starts, ends)
    return _within(points, order[runs % count], points, order[others], radius)


def pairs_between(these: Points, those: Points, radius: float) -> Pairs:
    cells = _cells(those, radius)
    order = cells.argsort(kind="stable")
    cells = cells[order]
    rows = (_cells(these, radius) + np.array([[-ROW], [0], [ROW]])).ravel()
    runs, others = _expand(cells.searchsorted(rows - 1), cells.searchsorted(rows + 2))
    return _within(these, runs % max(len(these), 1), those, order[others], radius)


def _cells(points: Points, size: float) -> Ints:
    places = (points.view(float) * (1 / size) + ROW // 2).astype(np.intp)
    return places[1::2] * ROW + places[::2]


def _expand(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Every number in every run, with the run that it is in."""
    lengths = ends - starts
    runs = np.arange(len(lengths)).repeat(lengths)
    return runs, np.arange(len(runs)) + (ends - lengths.cumsum())[runs]


def _within(these: Points, first: Ints, those: Points, second: Ints, radius: float) -> Pairs:
    ways = those[second] - these[first]
    squares = ways.real**2 + ways.imag**2
    close = (squares < radius * radius).nonzero()[0]
    return first[close], second[close], ways[close], np.sqrt(squares[close])
