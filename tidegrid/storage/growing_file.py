"""Incremental writes of a growing archive, at a cost in proportion to what was added."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tidegrid.storage.archive import Archive, pack, pack_increment
from tidegrid.storage.files import (
    explaining_failure,
    numbered_unused,
    open_once_free,
    sync,
    write_atomically,
)

GROWTH = 0.1  # the file is rewritten once its increments reach this fraction of the whole
DIRECTORY_BYTES = 1024  # more than the zip directory of any recording takes


class GrowingFile:
    """The file of a recording in progress: appended to, and now and then rewritten whole."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: Archive | None = None
        self._whole = b""  # the file's bytes before any increment
        self._size = self._size_limit = 0

    def write(self, archive: Archive) -> str | None:
        """Replaces the file with one plain archive. Returns a notice for the player, if any."""
        whole, notice = pack(archive, compress=True), None
        if self._was_modified():
            taken, self.path = self.path, numbered_unused(self.path)
            notice = f"{taken} was changed from outside, so it is kept. Recording to {self.path}"
        write_atomically(self.path, whole)
        self._written, self._whole, self._size = archive, whole, len(whole)
        self._size_limit = len(whole) + int(GROWTH * unpacked_size(archive))
        return notice

    def extend(self, archive: Archive) -> str | None:
        """Appends what has changed since the last call, or rewrites the file if that is due."""
        if self._written and not self._was_modified() and self._append(archive, self._written):
            return None
        return self.write(archive)

    def _was_modified(self) -> bool:
        """Whether something else changed the file, judged by the zip directory's checksums."""
        directory = self._whole[-DIRECTORY_BYTES:]
        with (
            explaining_failure(self.path),
            suppress(FileNotFoundError),
            open_once_free(self.path, "rb") as file,
        ):
            file.seek(len(self._whole) - len(directory))
            return file.read(len(directory)) != directory
        return False

    def _append(self, archive: Archive, old: Archive) -> bool:
        starts = {name: _kept_length(old.arrays[name], new) for name, new in archive.arrays.items()}
        increment = pack_increment(archive, starts, self._whole, self._size)
        with explaining_failure(self.path):
            # Any other size means that an earlier append failed.
            intact = self.path.exists() and self.path.stat().st_size == self._size
            if not intact or self._size + len(increment) > self._size_limit:
                return False
            with open_once_free(self.path, "ab") as file:
                file.write(increment)
                sync(file)
        self._written, self._size = archive, self._size + len(increment)
        return True


def unpacked_size(archive: Archive) -> int:
    return sum(array.nbytes for array in archive.arrays.values())


def _kept_length(old: NDArray[Any], new: NDArray[Any]) -> int:
    """The old array's length if the new one begins with it, or else 0."""
    start = new[: len(old)]
    # An archive's arrays never change, so two views of one buffer need no comparing.
    same_memory = start.ctypes.data == old.ctypes.data and len(start) == len(old)
    return len(old) if same_memory or np.array_equal(start, old) else 0
