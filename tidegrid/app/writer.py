"""Writes saves, recordings and screenshots on a thread of its own, so that no frame waits."""

import math
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PIL import Image

from tidegrid.app.export.pictures import save_picture
from tidegrid.app.game import Game, Recordable, Saveable
from tidegrid.app.hud.notices import PROBLEM_SECONDS, Notices
from tidegrid.core.errors import TidegridError
from tidegrid.storage.files import check_writable, explaining_failure, format_size, numbered_unused
from tidegrid.storage.folders import screenshots_folder
from tidegrid.storage.growing_file import GROWTH, GrowingFile, unpacked_size
from tidegrid.storage.saves import SaveSlot
from tidegrid.storage.track import MAX_RECORDING_BYTES

SAVE_SECONDS = 3.0
SCREENSHOT, SAVE, RECORDING, PROFILE = "screenshot", "save", "recording", "profile"
CONSEQUENCES = {
    SCREENSHOT: "The screenshot was not saved.",
    SAVE: "Your progress is not saved.",
    RECORDING: "The recording is not saved.",
    PROFILE: "Your results are not saved.",
}


def check_new_recording(path: Path) -> None:
    check_writable(path)
    if _holds_something(path):
        raise TidegridError(f"{path} already exists. Record under another name, or remove it.")


class BackgroundWriter:
    """Autosaves and records the running game, and reports what could not be written."""

    def __init__(self, notices: Notices, recording: Path | None) -> None:
        self._notices, self._first_recording = notices, recording
        self._thread = ThreadPoolExecutor(1)
        self._jobs: deque[tuple[str, Future[str | None]]] = deque()
        self._slot: SaveSlot | None = None
        self._recording: GrowingFile | None = None
        self._write_profile: Callable[[], None] | None = None
        self.recording = self._has_begun = False
        self.failures: set[str] = set()  # the topics whose latest job failed

    def begin(self, game: Game, slot: SaveSlot | None, recorded: bool) -> None:
        launching, self._has_begun = not self._has_begun, True
        self._slot, self.recording = slot, False
        self._dump = game.save if isinstance(game, Saveable) else None
        self._until_save = SAVE_SECONDS
        self._note_success(SAVE)
        self._note_success(RECORDING)
        if slot:
            self._submit(SAVE, slot.claim)
        if recorded and (path := self._first_recording) and isinstance(game, Recordable):
            # A recording holds one map, so each later game gets a file of its own.
            if not launching and (self._recording or _holds_something(path)):
                path = numbered_unused(path)
                self._notices.news("next recording", f"Recording to {path}")
            else:
                _claim(path)
            self._recording, self._recorder, self.recording = GrowingFile(path), game.record(), True
            self._record(whole=True)

    def advance(self, seconds: float, paused: bool) -> None:
        """It saves while paused too, in case another program has replaced the file."""
        self._until_save -= seconds
        if self._jobs:
            self._report()
        elif self._until_save <= 0:
            self._save()
            if not paused:
                self._record(whole=False)

    def checkpoint(self) -> None:
        """Starts to write everything. The recording is written even if saving raises."""
        try:
            self._save()
        finally:
            self._record(whole=True)

    def flush(self) -> None:
        """Returns once everything is on disk, or has been reported."""
        with ExitStack() as afterwards:
            afterwards.callback(self._report)
            afterwards.callback(lambda: wait([job for _, job in self._jobs]))
            self.checkpoint()

    def release(self) -> None:
        if self._slot:
            self._slot.release()

    @property
    def is_saved(self) -> bool:
        """Whether, after a flush, there is a save and it is up to date."""
        return self._slot is not None and SAVE not in self.failures and not self._jobs

    def save_profile(self, write: Callable[[], None]) -> None:
        """For a small file that outlasts a game, such as an opponent's memory of the player.

        It is written at once, on this thread, and tried again with each save until that works.
        """
        self._write_profile = write
        self._save()

    def screenshot(self, picture: Image.Image) -> None:
        def write() -> str:
            path = screenshots_folder() / time.strftime("tidegrid-%Y%m%d-%H%M%S.png")
            with explaining_failure(path):
                path.parent.mkdir(parents=True, exist_ok=True)
            save_picture(picture, path := numbered_unused(path))
            return f"Saved {path}"

        self._submit(SCREENSHOT, write)

    def _save(self) -> None:
        self._until_save = SAVE_SECONDS
        if self._write_profile:
            try:
                self._write_profile()
            except TidegridError as error:
                self._note_failure(PROFILE, error)
            else:
                self._write_profile = None
                self._note_success(PROFILE)
        if (slot := self._slot) and self._dump:
            archive = self._dump()
            self._submit(SAVE, partial(slot.write, archive) if archive else slot.erase)

    def _record(self, whole: bool) -> None:
        if not (self.recording and (file := self._recording)):
            return
        archive = self._recorder()
        # The file must stay within the limit, with room for increments and for this write.
        if unpacked_size(archive) * (1 + GROWTH) ** 2 > MAX_RECORDING_BYTES:
            self.recording, whole = False, True
            limit = format_size(MAX_RECORDING_BYTES)
            self._notices.problem("full", f"Recording has stopped: {file.path} is near {limit}.")
        self._submit(RECORDING, partial(file.write if whole else file.extend, archive))

    def _submit(self, topic: str, job: Callable[[], str | None]) -> None:
        self._jobs.append((topic, self._thread.submit(job)))

    def _report(self) -> None:
        while self._jobs and self._jobs[0][1].done():
            topic, job = self._jobs.popleft()
            try:
                remark = job.result()
            except TidegridError as error:
                self._note_failure(topic, error)
                continue
            self._note_success(topic)
            if remark and topic == SCREENSHOT:
                self._notices.news(topic, remark)
            elif remark:
                self._notices.problem(f"{topic} file", remark)

    def _note_failure(self, topic: str, error: TidegridError) -> None:
        self.failures.add(topic)
        lasts = PROBLEM_SECONDS if topic == SCREENSHOT else math.inf
        self._notices.problem(topic, f"{CONSEQUENCES[topic]} {error}", lasts)

    def _note_success(self, topic: str) -> None:
        self.failures.discard(topic)
        self._notices.clear(topic)


def _holds_something(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _claim(path: Path) -> None:
    """Of two windows that were started together on one name, the later is refused."""
    with explaining_failure(path), path.open("ab", buffering=0) as file:
        if file.tell():
            check_new_recording(path)
        file.write(b"\0")
