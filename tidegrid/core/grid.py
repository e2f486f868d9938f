"""A square grid of tiles centred on the origin, and a spatial index of records by tile."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tidegrid.core.arrays import Ints, Points


@dataclass(frozen=True)
class Grid:
    """A square grid of tiles centred on the origin.

    A tile's number is row × tiles + column, counted from the north-west corner.
    """

    tiles: int
    tile_size: int

    @cached_property
    def half_extent(self) -> float:
        return self.tiles * self.tile_size / 2

    @cached_property
    def centres(self) -> Points:
        axis = (np.arange(self.tiles) + 0.5) * self.tile_size - self.half_extent
        return (axis[None, :] + 1j * axis[:, None]).ravel()

    def tiles_at(self, points: Points) -> Ints:
        """The tile under each point. The points must be on the grid."""
        pairs = ((points.view(float) + self.half_extent) / self.tile_size).astype(np.intp)
        return pairs[1::2] * self.tiles + pairs[::2]

    def column_row(self, point: complex) -> tuple[int, int]:
        """The column and row of the tile nearest to a point, which may be off the grid."""
        column = int((point.real + self.half_extent) / self.tile_size)
        row = int((point.imag + self.half_extent) / self.tile_size)
        last = self.tiles - 1
        if 0 <= column <= last and 0 <= row <= last:  # the usual case, and much the quicker
            return column, row
        return min(max(column, 0), last), min(max(row, 0), last)

    def nearest_tile(self, point: complex) -> int:
        """The number of the tile nearest to a point, which may be off the grid."""
        column, row = self.column_row(point)
        return row * self.tiles + column

    def around(self, point: complex, reach: int) -> Ints:
        """The tiles within `reach` columns and rows of the point's own."""
        column, row = self.column_row(point)
        columns = np.arange(max(column - reach, 0), min(column + reach + 1, self.tiles))
        rows = np.arange(max(row - reach, 0), min(row + reach + 1, self.tiles))
        return (rows[:, None] * self.tiles + columns).ravel()

    def block(self, point: complex, side: int) -> Ints:
        """The square of `side` tiles round a point, moved to lie on the grid."""
        side = min(side, self.tiles)
        column, row = (
            min(max(at - side // 2, 0), self.tiles - side) for at in self.column_row(point)
        )
        return (np.arange(row, row + side)[:, None] * self.tiles + np.arange(side) + column).ravel()
