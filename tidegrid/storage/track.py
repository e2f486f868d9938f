"""Tracks: the arrays of timed records that a recording is made of."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tidegrid.core.arrays import Records

MAX_RECORDING_BYTES = 256 << 20


class Track:
    """An append-only numpy array with amortized growth."""

    def __init__(self, dtype: DTypeLike) -> None:
        self._records = np.zeros(4, dtype)
        self._count = 0

    @property
    def records(self) -> NDArray[Any]:
        """The records so far. Another thread may read them, since they never change."""
        return self._records[: self._count]

    def thin(self) -> None:
        """Keeps every other record."""
        self._records = self.records[::2].copy()
        self._count = len(self._records)

    def grow(self, count: int) -> NDArray[Any]:
        """Adds blank records, for the caller to fill at once."""
        start, self._count = self._count, self._count + count
        if self._count > len(self._records):
            spare = np.zeros(self._count, self._records.dtype)
            self._records = np.concatenate([self._records, spare])
        return self._records[start : self._count]


class StoredTrack:
    """A track read from a file, looked up by its `step` field, which never decreases."""

    def __init__(self, records: Records) -> None:
        self.records = records
        self.steps = self.records["step"].astype(np.int64)
        if (np.diff(self.steps, prepend=0) < 0).any():
            raise ValueError("its steps are out of order")

    def between(self, after: int, until: int) -> Records:
        first, last = self.steps.searchsorted((after, until), side="right")
        return self.records[first:last]

    def around(self, step: int) -> tuple[np.void, np.void, float]:
        """The records either side of a step, and the interpolation fraction between them."""
        later = int(self.steps.searchsorted(step, side="right"))
        earlier, later = max(later - 1, 0), min(later, len(self.steps) - 1)
        span = self.steps.item(later) - self.steps.item(earlier)
        fraction = (step - self.steps.item(earlier)) / span if span else 0.0
        return self.records[earlier], self.records[later], fraction
