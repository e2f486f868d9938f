"""Save slots, which keep a game in progress safe from crashes, sync tools and a second window."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tidegrid.core.errors import TidegridError
from tidegrid.storage import files
from tidegrid.storage import save_folder as names
from tidegrid.storage.archive import Archive, Format, pack, read_archive, unpack
from tidegrid.storage.files import explaining_failure, is_read_only, once_free
from tidegrid.storage.locks import Lock
from tidegrid.storage.save_folder import MOST_REPLACED, REPLACED, SAVE, SET_ASIDE, SaveFolder

Opened = TypeVar("Opened")
THIS_WINDOW = os.urandom(3).hex()
WAIT_SECONDS = 0.25  # for another window to finish a write; a frame waits this long
IN_USE = "Another Tidegrid window has this game open."


class KnownFile(NamedTuple):
    """A file, and the bytes that were last read from it or written to it."""

    path: Path
    content: bytes = b""

    def is_intact(self) -> bool:
        """Whether the file still has those bytes. Sync tools and network shares alter its times."""
        with suppress(FileNotFoundError):
            same_size = 0 < self.path.stat().st_size == len(self.content)
            return same_size and once_free(self.path.read_bytes) == self.content
        return False


class SaveSlot:
    """One game's save, in a folder of its own.

    It overwrites only the exact bytes that it last read or wrote. Any other file stays, and saving
    goes on beside it. A window that cannot have the lock saves to a copy, which becomes the save
    once the lock is free, unless the original has been played on.

    `claim` and `write` return what to tell the player, if anything. `write`, `claim` and `erase`
    may run on another thread, but not at once with any method other than `others`.
    """

    def __init__(
        self,
        folder: Path,
        describe: Callable[[Any], str] = lambda _: "",
        progress: Callable[[Any], float] = lambda _: 0,
        window: str = THIS_WINDOW,
        worth: Callable[[Any], float] | None = None,
    ) -> None:
        """`describe` and `progress` say how far a game that `load` returns has got.

        Of too many replaced saves, those of least `worth` go. By default that is their progress.
        """
        self._worth = worth or progress
        self.folder, self._folder, self._lock = folder, SaveFolder(folder), Lock(folder / "lock")
        self._describe, self._progress, self._window = describe, progress, window
        self._format: Format[Any] | None = None
        self._file = KnownFile(folder / "save-1.npz")
        self.problems: list[str] = []  # messages from the last `load`
        self._read_error: TidegridError | None = None  # an I/O error, which may be temporary

    @property
    def path(self) -> Path:
        return self._file.path

    def load(self, kind: Format[Opened]) -> Opened | None:
        """The current save, if one can be read. It changes nothing on disk."""
        self._format, self.problems, self._read_error = kind, [], None
        self._file, opened = KnownFile(self.folder / "save-1.npz"), None
        with self._reporting_failure(self.folder):
            self._file, saves = KnownFile(self._folder.next_in(SAVE)), self._folder.saves()
            readable = self._read_each(self._folder.series(SAVE), kind)
            original = readable[0][0].content if readable else b""
            copies = [path for path in saves if names.is_copy_by(path, self._window)]
            copies += [path for path in saves if names.is_copy_of(path, original)]
            if current := self._read_each(copies[:1], kind) or readable:
                self._file, opened = current[0]
            unknown = [path for path in saves if not names.number_of(path, SAVE)]
            unknown += [file.path for file, _ in readable[1:]]
            unopened = [p for p in unknown if p != self.path and not names.is_retired(p)]
            self._report_unopened(unopened)
        return opened

    def claim(self) -> str | None:
        """Takes the lock, or else switches to saving to a copy."""
        with explaining_failure(self.path):
            self.folder.mkdir(parents=True, exist_ok=True)
            if names.is_copy(self.path):
                with suppress(OSError):  # the copy will do until the next try
                    self._take_over()
            elif not self._take_lock():
                self._switch_to_copy()
                return f"{IN_USE} Its file is not saved over: this window saves to a copy."
        return None

    def write(self, archive: Archive) -> str | None:
        content, earlier = pack(archive), self.path
        notice = self.claim()
        with explaining_failure(self.path):
            intact = self._file.is_intact()
            if intact and content == self._file.content:
                return notice
            _check_that_it_opens(content, archive)
            if os.path.lexists(self.path) and (not intact or is_read_only(self.path)):
                cause = "is read-only" if intact else "was changed from outside"
                notice = self._switch_file(content, cause)
        files.write_atomically(self.path, content, like=earlier)
        self._file = KnownFile(self.path, content)
        return notice

    def update(self, kind: Format[Opened], change: Callable[[Opened | None], Archive]) -> None:
        """Reads, changes and writes a small file that any window may change at any time."""
        with self._exclusive():
            stored = self.load(kind)
            if self._read_error:
                raise self._read_error
            self.write(change(stored))

    def erase(self) -> None:
        """Deletes the save of a game that has ended."""
        self._retire(keep=False)

    def give_up(self) -> None:
        """Retires the save of a game that a new one replaces. It is kept among `others`."""
        with suppress(TidegridError):  # then it stays where it is, and is not written over
            self._retire(keep=True)
            self._prune_replaced()
        self._file = KnownFile(self.path)

    def others(self) -> list[Path]:
        """The folder's other saves, the most recently replaced first."""
        with suppress(OSError):
            others = [path for path in self._folder.saves() if path != self.path]
            return sorted(others, key=lambda path: -names.number_of(path, REPLACED))
        return []

    def describe(self, other: Path) -> str:
        """A summary of another save. Raises TidegridError if it cannot be read."""
        assert self._format
        return self._describe(read_archive(other, self._format))

    def promote(self, other: Path) -> None:
        """Makes another save current, and sets the current one aside. Load it afterwards."""
        with self._exclusive(), explaining_failure(other):
            chosen = self._folder.move(other, SAVE)
            if self._file.is_intact():
                self._folder.move(self.path, SET_ASIDE)
            self._set_aside_all_but(chosen)

    def delete(self, other: Path) -> None:
        if names.number_of(other, SAVE) and names.is_copy(self.path):
            raise TidegridError("This window has only a copy. Open that save before you delete it.")
        with explaining_failure(other), suppress(FileNotFoundError):
            once_free(other.unlink)

    def release(self) -> None:
        self._lock.release()

    def _read_each(self, paths: list[Path], kind: Format[Opened]) -> list[tuple[KnownFile, Opened]]:
        found = []
        for path in paths:
            with self._reporting_failure(path):
                content = files.read_bounded(path, kind.max_bytes)
                found.append((KnownFile(path, content), unpack(content, kind)))
        return found

    @contextmanager
    def _reporting_failure(self, path: Path) -> Iterator[None]:
        try:
            with files.explaining_read_failure(path):
                yield
        except TidegridError as error:
            self.problems.append(f"A save was passed over, and is kept as it is. {error}")
            if isinstance(error.__cause__, OSError):
                self._read_error = error

    def _report_unopened(self, others: list[Path]) -> None:
        if others:
            about = ""
            with suppress(TidegridError):
                about = self.describe(others[0])
            more = f", and {len(others) - 1} more" if others[1:] else ""
            what = f"Another save ({about})" if about else "Another save"
            self.problems.append(f"{what} is kept, and was not opened: {others[0]}{more}.")

    def _switch_to_copy(self) -> None:
        self._file = KnownFile(self.folder / names.copy_name(self._window, self._file.content))

    def _take_over(self) -> None:
        """Makes this window's copy the save, if the original is unchanged and unlocked."""
        original = next(iter(self._folder.series(SAVE)), None)
        content = original.read_bytes() if original else b""
        if names.is_copy_of(self.path, content) and self._file.is_intact() and self._take_lock():
            self._file = self._file._replace(path=self._folder.move(self.path, SAVE))
            if original:
                self._folder.move(original, REPLACED)

    def _switch_file(self, content: bytes, cause: str) -> str:
        """Switches to a new file, since the present one must be kept, and returns a notice.

        The new file becomes the current save, unless this game has been idle and the kept file has
        been played further: then it is a copy.
        """
        kept = f"{self.path} {cause}, so it is kept."
        with suppress(TidegridError, ValueError):
            if self._format and not names.is_copy(self.path):
                theirs = self._progress(read_archive(self.path, self._format))
                then = self._progress(unpack(self._file.content, self._format))
                now = self._progress(unpack(content, self._format))
                if then == now < theirs:
                    self._switch_to_copy()
                    return f"{kept} It has been played further, so this window saves to a copy."
        if names.is_copy(self.path):
            self._folder.move(self.path, SET_ASIDE)
        else:
            self._file = KnownFile(self._folder.next_in(SAVE))
        return f"{kept} Saving goes on in {self.path.name}."

    def _retire(self, keep: bool) -> None:
        if not self._file.content:
            return
        self.claim()
        with explaining_failure(self.path):
            if not self._file.is_intact():
                return
            if not names.is_copy(self.path):
                self._set_aside_all_but(self.path)  # or an older save would come back
            if keep or is_read_only(self.path):
                self._folder.move(self.path, REPLACED if keep else SET_ASIDE)
            else:
                once_free(self.path.unlink)
        self._file = KnownFile(self.path)

    def _prune_replaced(self) -> None:
        """Deletes surplus saves, least played first, so false starts never evict a long game."""
        earlier = self._folder.series(REPLACED)[1:]
        if self._format and len(earlier) >= MOST_REPLACED:
            worth = {}
            for path in earlier:
                with suppress(TidegridError):
                    worth[path] = self._worth(read_archive(path, self._format))
            ranked = sorted(worth, key=worth.__getitem__, reverse=True)
            for path in ranked[MOST_REPLACED - 1 :]:
                with suppress(OSError):
                    path.unlink()

    def _set_aside_all_but(self, current: Path) -> None:
        """Sets the other saves aside. Unreadable ones stay: a newer Tidegrid may want them."""
        for path in self._folder.series(SAVE):
            if path != current and self._format:
                with suppress(TidegridError):
                    read_archive(path, self._format)
                    self._folder.move(path, SET_ASIDE)

    def _take_lock(self, wait_seconds: float = 0) -> bool:
        had_it = self._lock.is_exclusive
        granted = self._lock.acquire(wait_seconds)
        if self._lock.is_exclusive and not had_it:
            for leftover in self.folder.glob(files.TEMPORARY_GLOB):  # left by a killed process
                with suppress(OSError):
                    leftover.unlink()
        return granted

    @contextmanager
    def _exclusive(self) -> Iterator[None]:
        with explaining_failure(self.path):
            self.folder.mkdir(parents=True, exist_ok=True)
        if not self._take_lock(WAIT_SECONDS):
            raise TidegridError(f"{IN_USE} Close that one first.")
        try:
            yield
        finally:
            self.release()


def _check_that_it_opens(content: bytes, archive: Archive) -> None:
    """Refuses to save a state that would not load again, as after a crash in mid-step."""
    if archive.format:
        try:
            unpack(content, archive.format)
        except ValueError as error:
            message = f"The new save would not open: {error}. The last one is kept."
            raise TidegridError(message) from error
