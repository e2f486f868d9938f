"""A match as a run of states, one for each step.

States are packed in chapters. Each differs little from the last, so they compress well, and a
seek unpacks only one chapter.
"""

import zlib
from functools import lru_cache

import numpy as np

from tidegrid.core.archive import Archive, Format
from tidegrid.core.errors import TidegridError
from tidegrid.core.track import MAX_RECORDING_BYTES
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.save import blank_match, encode, restore, terrain_of
from tidegrid.games.aeolus.sim.state import Event

CHAPTER_STEPS = 25
MAX_CHAPTER_BYTES = 64 << 20


class Tape:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._chapters: list[bytes] = []
        self._packer, self._open, self._steps = zlib.compressobj(3), b"", 0
        self.follow([])

    def follow(self, events: list[Event]) -> None:
        self._open += self._packer.compress(encode(self._match, events) + b"\n")
        self._steps += 1
        if self._steps % CHAPTER_STEPS == 0:
            self._chapters.append(self._open + self._packer.flush())
            self._packer, self._open = zlib.compressobj(3), b""

    def archive(self) -> Archive:
        chapters = self._chapters.copy()
        if self._steps % CHAPTER_STEPS:
            chapters.append(self._open + self._packer.copy().flush())
        facts, arrays = terrain_of(self._match.chart)
        return RECORDING.archive(
            facts,
            **arrays,
            chapters=np.frombuffer(b"".join(chapters), np.uint8),
            ends=np.cumsum([len(chapter) for chapter in chapters], dtype=np.int64),
        )


class Recording:
    def __init__(self, archive: Archive) -> None:
        self.match = blank_match(archive)
        self._packed = archive.array("chapters", np.uint8)
        self._bounds = [0, *archive.array("ends", np.int64).tolist()]
        if len(self._bounds) < 2:
            raise ValueError("it holds no state")
        self._chapter = lru_cache(maxsize=1)(self._unpack)
        last = len(self._bounds) - 2
        self.last_step = last * CHAPTER_STEPS + len(self._chapter(last)) - 1
        restore(self.match, self._chapter(0)[0])

    def show(self, step: int) -> list[Event]:
        """Puts the match in its state at a step, counted from the recording's start."""
        chapter, line = divmod(step, CHAPTER_STEPS)
        try:
            return restore(self.match, self._chapter(chapter)[line])
        except (ValueError, IndexError) as error:
            raise TidegridError(f"The recording is damaged at step {step} ({error}).") from error

    def _unpack(self, chapter: int) -> list[bytes]:
        packed = self._packed[self._bounds[chapter] : self._bounds[chapter + 1]]
        try:
            return zlib.decompressobj().decompress(
                packed.tobytes(), MAX_CHAPTER_BYTES
            ).splitlines() or [b""]
        except zlib.error as error:
            raise ValueError("a chapter cannot be unpacked") from error


RECORDING = Format("aeolus recording", 1, MAX_RECORDING_BYTES, Recording)
