"""Writes saves, recordings and screenshots on a thread of its own, so that no frame waits."""

import itertools
import math
import os
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from tidegrid.core.archive import Archive, pack
from tidegrid.core.errors import TidegridError
from tidegrid.core.files import check_writable, explaining_failure, in_units, write_atomically
from tidegrid.core.folders import screenshots_folder
from tidegrid.core.saves import SaveSlot
from tidegrid.core.track import MAX_RECORDING_BYTES
from tidegrid.shell.game import Game
from tidegrid.shell.notices import PROBLEM_SECONDS, Notices
from tidegrid.shell.pictures import save_picture

SAVE_SECONDS = 3.0
# A recording is written whole, so it waits for this share of growth: then the work stays linear.
RECORDING_GROWTH = 1.1
SCREENSHOT, SAVE, RECORDING = "screenshot", "save", "recording"
CONSEQUENCES = {
    SCREENSHOT: "The screenshot was not saved.",
    SAVE: "Your progress is not saved.",
    RECORDING: "The recording is not saved.",
}


def check_new_recording(path: Path) -> None:
    check_writable(path)
    if path.exists() and path.stat().st_size:
        raise TidegridError(f"{path} already exists. Record under another name, or remove it.")


class Keeper:
    def __init__(self, notices: Notices, recording: Path | None) -> None:
        self._notices, self._first_recording = notices, recording
        self._thread = ThreadPoolExecutor(1)
        self._jobs: deque[tuple[str, Future[str | None]]] = deque()
        self._slot: SaveSlot | None = None
        self._recording: Path | None = None
        self.failures: dict[str, TidegridError] = {}  # of the latest job on each topic

    def begin(self, game: Game, slot: SaveSlot | None, recorded: bool) -> None:
        self._game, self._slot = game, slot
        self._played, self._save_at = 0.0, SAVE_SECONDS
        self._notices.clear(SAVE)
        self.failures.pop(SAVE, None)
        if slot:
            self._submit(SAVE, slot.claim)
        self._record_at = math.inf
        if recorded and (first := self._first_recording) and (tape := game.record()):
            # A recording holds one map, so each later game gets a file of its own.
            if self._recording:
                first = _unused(first)
                self._notices.news("next recording", f"Recording to {first}")
            else:
                _claim(first)
            self._recording, self._tape = first, tape
            self._record()

    def advance(self, played: float) -> None:
        self._played += played
        if self._jobs:
            self._report(wait=False)
        elif self._played >= self._save_at:
            self._save()
        elif self._recording and self._played >= self._record_at:
            self._record()

    def checkpoint(self) -> None:
        self._save()
        if self.recording:
            self._record()

    def flush(self) -> None:
        """Returns once everything is on disk, or has been reported."""
        self.checkpoint()
        self._report(wait=True)

    def release(self) -> None:
        if self._slot:
            self._slot.release()

    @property
    def recording(self) -> bool:
        return self._recording is not None and self._record_at < math.inf

    def screenshot(self, picture: Image.Image) -> None:
        def write() -> str:
            path = screenshots_folder() / time.strftime("tidegrid-%Y%m%d-%H%M%S.png")
            with explaining_failure(path):
                path.parent.mkdir(parents=True, exist_ok=True)
            save_picture(picture, path := _unused(path))
            return f"Saved {path}"

        self._submit(SCREENSHOT, write)

    def _save(self) -> None:
        self._save_at = self._played + SAVE_SECONDS
        if slot := self._slot:
            archive = self._game.save()
            self._submit(SAVE, lambda: slot.write(archive) if archive else slot.erase())

    def _record(self) -> None:
        assert self._recording
        path, archive = self._recording, self._tape()
        self._record_at = max(self._played + SAVE_SECONDS, self._played * RECORDING_GROWTH)
        # The next one might be too large to open.
        if _size(archive) * RECORDING_GROWTH**2 > MAX_RECORDING_BYTES:
            self._record_at = math.inf
            limit = in_units(MAX_RECORDING_BYTES)
            self._notices.problem("full", f"Recording has stopped: {path} is near {limit}.")
        self._submit(RECORDING, lambda: write_atomically(path, pack(archive, compress=True)))

    def _submit(self, topic: str, job: Callable[[], str | None]) -> None:
        self._jobs.append((topic, self._thread.submit(job)))

    def _report(self, wait: bool) -> None:
        while self._jobs and (wait or self._jobs[0][1].done()):
            topic, job = self._jobs.popleft()
            try:
                news = job.result()
            except TidegridError as error:
                self.failures[topic] = error
                lasts = PROBLEM_SECONDS if topic == SCREENSHOT else math.inf
                self._notices.problem(topic, f"{CONSEQUENCES[topic]} {error}", lasts)
            else:
                self.failures.pop(topic, None)
                self._notices.clear(topic)
                if news:
                    self._notices.news(topic, news)


def _claim(path: Path) -> None:
    """Of two windows that were started together on one name, the later is refused."""
    with explaining_failure(path), path.open("ab", buffering=0) as file:
        if file.tell():
            check_new_recording(path)
        file.write(b"\0")


def _size(archive: Archive) -> int:
    return sum(array.nbytes for array in archive.arrays.values())


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not os.path.lexists(name))
