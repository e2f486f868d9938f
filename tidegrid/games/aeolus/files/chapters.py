"""A recording's lines, one for each step, compressed in chapters so that a seek unpacks one."""

import zlib
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tidegrid.core.arrays import Bytes, Ints
from tidegrid.storage.track import Track

MAX_CHAPTER_BYTES = 64 << 20


class ChapterWriter:
    """Compresses lines into chapters. It only appends, so its file can grow by increments."""

    def __init__(self, chapter_steps: int) -> None:
        self._chapter_steps, self._steps = chapter_steps, 0
        self._packed, self._starts = Track(np.uint8), Track(np.int64)
        self._packer = zlib.compressobj(3)

    @property
    def at_chapter_start(self) -> bool:
        return self._steps % self._chapter_steps == 0

    def add(self, line: bytes) -> None:
        if self.at_chapter_start:
            if self._steps:
                self._append(self._packer.flush())
                self._packer = zlib.compressobj(3)
            self._starts.grow(1)[0] = len(self._packed.records)
        self._append(self._packer.compress(line + b"\n"))
        self._steps += 1

    def arrays(self) -> tuple[Bytes, Ints]:
        """Every chapter so far, and where each starts."""
        self._append(self._packer.flush(zlib.Z_SYNC_FLUSH))
        return self._packed.records, self._starts.records

    def _append(self, packed: bytes) -> None:
        self._packed.grow(len(packed))[:] = np.frombuffer(packed, np.uint8)


class Chapters:
    """Reads lines from compressed chapters. It raises ValueError if one is damaged."""

    def __init__(self, packed: Bytes, starts: Sequence[int], chapter_steps: int) -> None:
        if not starts:
            raise ValueError("it holds no state")
        self._packed, self._bounds, self._steps = packed, [*starts, len(packed)], chapter_steps
        self._lines = lru_cache(maxsize=1)(self._unpack)
        last = len(starts) - 1
        self.last_step = last * chapter_steps + len(self._lines(last)) - 1

    def lines_up_to(self, step: int) -> list[bytes]:
        """The lines from the start of the step's chapter to the step's own."""
        chapter, line = divmod(step, self._steps)
        lines = self._lines(chapter)
        if line >= len(lines):
            raise ValueError("a chapter is cut short")
        return lines[: line + 1]

    def _unpack(self, chapter: int) -> list[bytes]:
        packed = self._packed[self._bounds[chapter] : self._bounds[chapter + 1]].tobytes()
        try:
            lines = zlib.decompressobj().decompress(packed, MAX_CHAPTER_BYTES).splitlines()
        except zlib.error as error:
            raise ValueError("a chapter cannot be unpacked") from error
        if not 0 < len(lines) <= self._steps:
            raise ValueError("a chapter has the wrong length")
        return lines
