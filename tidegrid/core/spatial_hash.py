"""A spatial hash, which finds the pairs of nearby points in time linear in their number.

It keeps a table of the cells in the points' bounding box.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from tidegrid.core.arrays import Floats, Ints, Points

MIDDLE = 1 << 14  # points must lie within so many cells of the origin
MOST_CELLS = 1 << 20  # scattered points get larger cells, which bounds the table
BATCH = 1024  # runs at a time, so that the arrays stay in the cache and their memory is reused
Pairs = tuple[
    Ints, Ints, Points, Floats
]  # two indices, the offset from first to second, its length


def overlapping(points: Points, radii: Floats, widest: float) -> Pairs:
    """The pairs of discs that overlap, each listed once. No radius may exceed `widest`."""
    cells, width, area = _cells(points, 2 * widest)
    order, before = _sort(cells, area)
    cells, points, radii, each = cells[order], points[order], radii[order], np.arange(len(order))
    # Once sorted by cell, the neighbours that come after a point lie in two contiguous runs.
    starts = np.concatenate([each + 1, before[cells + (width - 1)]])
    ends = before[np.concatenate([cells + 2, cells + (width + 2)])]
    first, second, ways, lengths = _joined(
        _within(points, one, points, other, radii.take(one) + radii.take(other))
        for one, other in _candidates(np.concatenate([each, each]), starts, ends)
    )
    return order[first], order[second], ways, lengths


def pairs_between(these: Points, those: Points, radius: float) -> Pairs:
    """The pairs closer than `radius` that have one point from each array."""
    cells, width, area = _cells(np.concatenate([these, those]), radius)
    order, before = _sort(cells[len(these) :], area)
    rows = (cells[: len(these)] + np.array([[-width], [0], [width]])).ravel()
    starts, ends = before[rows - 1], before[rows + 2]
    runs = (starts < ends).nonzero()[0]  # few, where two crowds meet only at their edges
    return _joined(
        _within(these, one, those, order[other], radius)
        for one, other in _candidates(runs % max(len(these), 1), starts[runs], ends[runs])
    )


def _cells(points: Points, size: float) -> tuple[Ints, int, int]:
    """Each point's cell in a grid with an empty border, and the grid's width and area in cells."""
    places = (points.view(float) * (1 / size) + MIDDLE).astype(np.intp).reshape(-1, 2).T.copy()
    places -= places.min(axis=1, keepdims=True, initial=2 * MIDDLE) - 1
    columns, rows = places
    width, height = places.max(axis=1, initial=0).tolist()
    if width * height > MOST_CELLS:
        return _cells(points, 2 * size)
    return rows * (width + 2) + columns, width + 2, (width + 2) * (height + 2)


def _sort(cells: Ints, area: int) -> tuple[Ints, Ints]:
    """The points in order of cell, and for each cell the number of points in those before it."""
    # numpy sorts 16-bit keys by radix, several times as fast as wider ones.
    order = np.lexsort((cells.astype(np.uint16), (cells >> 16).astype(np.uint16)))
    return order, np.bincount(cells + 1, minlength=area + 1).cumsum()


def _candidates(points: Ints, starts: Ints, ends: Ints) -> Iterator[tuple[Ints, Ints]]:
    """Each point beside every index in its run [start, end), in one batch or more."""
    for at in range(0, len(points) or 1, BATCH):
        batch = slice(at, at + BATCH)
        lengths = ends[batch] - starts[batch]
        runs = np.arange(len(lengths)).repeat(lengths)
        skipped = ends[batch] - lengths.cumsum()
        yield points[batch].take(runs), np.arange(len(runs)) + skipped.take(runs)


def _within(
    these: Points, first: Ints, those: Points, second: Ints, limits: Floats | float
) -> Pairs:
    offsets = those.take(second) - these.take(first)
    lengths = np.sqrt(offsets.real**2 + offsets.imag**2)
    close = (lengths < limits).nonzero()[0]
    return first[close], second[close], offsets[close], lengths[close]


def _joined(batches: Iterable[Pairs]) -> Pairs:
    first, second, ways, lengths = map(np.concatenate, zip(*batches, strict=True))
    return first, second, ways, lengths
