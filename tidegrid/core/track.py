"""A growing list of timed records: what a recording is made of."""

import numpy as np

from tidegrid.core.archive import Archive
from tidegrid.core.arrays import Records

MAX_RECORDING_BYTES = 256 << 20


class Track:
    """Every record has a field `step`, which never falls."""

    def __init__(self, dtype: np.dtype[np.void]) -> None:
        self._records = np.zeros(4, dtype)
        self._count = 0

    @property
    def records(self) -> Records:
        """Safe to hand to another thread: what has been added never changes."""
        return self._records[: self._count]

    def thin(self) -> None:
        """Keeps every other record."""
        self._records = self.records[::2].copy()
        self._count = len(self._records)

    def grow(self, count: int) -> Records:
        """Adds blank records, for the caller to fill at once."""
        start, self._count = self._count, self._count + count
        if self._count > len(self._records):
            spare = np.zeros(self._count, self._records.dtype)
            self._records = np.concatenate([self._records, spare])
        return self._records[start : self._count]


class StoredTrack:
    def __init__(self, archive: Archive, name: str, dtype: np.dtype[np.void]) -> None:
        self.records: Records = archive.array(name, dtype)
        self.steps = self.records["step"].astype(np.int64)
        if (np.diff(self.steps, prepend=0) < 0).any():
            raise ValueError(f"`{name}` is out of order")

    def between(self, after: int, until: int) -> Records:
        first, last = self.steps.searchsorted((after, until), side="right")
        return self.records[first:last]

    def around(self, step: int) -> tuple[np.void, np.void, float]:
        """The records either side of a step, and how far it lies from one to the other."""
        later = int(self.steps.searchsorted(step, side="right"))
        earlier, later = max(later - 1, 0), min(later, len(self.steps) - 1)
        span = self.steps.item(later) - self.steps.item(earlier)
        share = (step - self.steps.item(earlier)) / span if span else 0.0
        return self.records[earlier], self.records[later], share
