"""A folder that keeps one game in progress, safe from crashes, sync tools and a second window."""

import hashlib
import itertools
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from tidegrid.core.archive import Archive, Format, pack, unpack
from tidegrid.core.errors import TidegridError
from tidegrid.core.files import (
    UNFINISHED,
    explaining_failure,
    explaining_read_failure,
    first_unused,
    is_read_only,
    numbered_unused,
    read_bounded,
    write_atomically,
)
from tidegrid.core.locks import WAIT_SECONDS, Lock

Opened = TypeVar("Opened")
NUMBERED = re.compile(r"save-([1-9][0-9]{0,8})\.npz", re.IGNORECASE)
GIVEN_UP = "given-up.npz"
THIS_WINDOW = os.urandom(3).hex()
IN_USE = "Another Tidegrid window has this game open."


def folder_name(text: str) -> str:
    """Readable, and different for each text even where file names ignore letter case."""
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
    words = "-".join(re.findall("[a-z0-9]+", text.lower()))
    return f"{words[:32]}-{digest[:16]}".lstrip("-")


class KnownFile(NamedTuple):
    """A file, and the bytes that were last read from it or written to it."""

    path: Path
    content: bytes = b""

    def is_replaceable(self) -> bool:
        """It compares bytes, since sync tools and network shares change a file's times."""
        try:
            size = self.path.stat().st_size
        except FileNotFoundError:
            return True
        return (
            0 < size == len(self.content)
            and self.path.read_bytes() == self.content
            and not is_read_only(self.path)
        )


class SaveSlot:
    """The saves of one game. Of `save-1.npz`, `save-2.npz` and so on, the highest is current.

    It replaces or deletes only the very bytes that it last read or wrote. Any other file stays as
    it is, and saving goes on beside it. While another window holds the lock, this one saves to a
    copy. `claim` and `write` return what to tell the player, if anything.
    """

    def __init__(self, folder: Path, window: str = THIS_WINDOW) -> None:
        self.folder = folder
        self.problems: list[str] = []  # met by `load`
        self.others: list[Path] = []  # saves here that are not the current one
        self._file = KnownFile(folder / "save-1.npz")
        self._copy_path = folder / f"second-window-{window}.npz"
        self._main: KnownFile | None = None  # the other window's file, as this one last saw it
        self._unplayed = b""  # the state as it was resumed, until another is written
        self._lock = Lock(folder / "lock")

    @property
    def path(self) -> Path:
        return self._file.path

    def load(self, kind: Format[Opened]) -> Opened | None:
        """This window's copy, or else the highest save that can be read. It writes nothing."""
        self.problems, self._main, self._unplayed = [], None, b""
        self._file, opened, unreadable = KnownFile(self.folder / "save-1.npz"), None, set()
        try:
            with explaining_read_failure(self.folder):
                present = self._listing()
        except TidegridError as error:
            self.problems, present = [str(error)], []
        numbered = sorted(filter(_number, present), key=_number, reverse=True)
        for path in [self._copy_path, *numbered] if self._copy_path in present else numbered:
            try:
                with explaining_read_failure(path):
                    content = read_bounded(path, kind.max_bytes)
                    found = unpack(content, kind)
            except TidegridError as error:
                self.problems.append(f"A save was passed over, and is kept as it is. {error}")
                unreadable.add(path)
            else:
                if opened is None:
                    self._file, opened = KnownFile(path, content), found
        if opened is None:
            self._file = KnownFile(self._next_path(present))
        self.others = [path for path in present if path != self.path]
        if news := [p for p in self.others if p not in unreadable and p.name != GIVEN_UP]:
            more = f" and {len(news) - 1} more" if news[1:] else ""
            self.problems.append(f"Another save is kept, and was not opened: {news[0]}{more}.")
        return opened

    def claim(self, resumed: Archive | None = None) -> str | None:
        """Takes the lock, or else turns to a copy. `resumed` is the game as it was loaded."""
        if resumed and self._file.content:
            self._unplayed = pack(resumed)
        self._make_folder()
        if self._in_copy or self._take_lock():
            return None
        self._main, self._file = self._file, KnownFile(self._copy_path)
        return f"{IN_USE} Its file is not saved over: this window saves to a copy."

    def write(self, archive: Archive) -> str | None:
        """A game that has not changed is not written, so an idle window never outranks play."""
        content = pack(archive)
        if self._needs_no_writing(content, archive):
            return None
        self._unplayed = b""
        _check_that_it_opens(content, archive)
        remark = self.claim()
        with explaining_failure(self.path):
            if self._main and self._main.is_replaceable() and self._take_lock():
                write_atomically(self._main.path, content)
                copy, self._file = self._file, KnownFile(self._main.path, content)
                self._main = None
                if copy.is_replaceable():
                    copy.path.unlink(missing_ok=True)
                return "The other window has closed, so this one now has the save."
            path = self.path
            if not self._file.is_replaceable():
                path = numbered_unused(path) if self._in_copy else self._next_path(self._listing())
                cause = "is read-only" if is_read_only(self.path) else "was changed from outside"
                remark = f"{self.path} {cause}, so it is kept. Saving goes on in {path.name}."
        write_atomically(path, content)
        if path != self.path:
            self.others = [self.path, *self.others]
        self._file = KnownFile(path, content)
        return remark

    def update(self, kind: Format[Opened], change: Callable[[Opened | None], Archive]) -> None:
        """Reads, changes and writes a small file that any window may change at any time."""
        with self._exclusive():
            self.write(change(self.load(kind)))

    def erase(self) -> None:
        """For a game that has ended."""
        self._remove(Path.unlink)

    def give_up(self) -> None:
        """For a game that a new one replaces. The last such game is kept among the others."""
        kept = self.folder / GIVEN_UP
        with suppress(TidegridError):  # the new game's save fails for the same cause, and says so
            if self._remove(lambda path: path.replace(kept)) and kept not in self.others:
                self.others = [kept, *self.others]

    def promote(self, other: Path) -> None:
        """Makes one of the others current, by renaming it. The current one becomes an other."""
        with self._exclusive(), explaining_failure(other):
            other.rename(self._next_path(self._listing()))
            if self._copy_path.exists():
                self._copy_path.rename(numbered_unused(self._copy_path))

    def delete(self, other: Path) -> None:
        if self._in_copy:  # it may be the other window's current save
            raise TidegridError(f"{IN_USE} Delete saves from that one.")
        with explaining_failure(other):
            other.unlink(missing_ok=True)
        self.others = [path for path in self.others if path != other]

    def release(self) -> None:
        self._lock.release()

    @property
    def _in_copy(self) -> bool:
        return not _number(self.path)

    def _needs_no_writing(self, content: bytes, archive: Archive) -> bool:
        if content == self._unplayed and self._main:
            return True
        if content in (self._unplayed, self._file.content) and archive.format:
            with suppress(OSError, ValueError):
                stored = read_bounded(self.path, archive.format.max_bytes)
                if content == self._unplayed and stored != self._file.content:
                    unpack(stored, archive.format)  # another's save may stand, but not its ruin
                return content in (self._unplayed, stored)
        return False

    def _remove(self, remove: Callable[[Path], object]) -> bool:
        if not (self._file.content and (self._in_copy or self._take_lock())):
            return False
        with explaining_failure(self.path):
            if not self._file.is_replaceable():
                return False
            with suppress(FileNotFoundError):
                remove(self.path)
        self._file, self._unplayed = KnownFile(self.path), b""
        return True

    def _make_folder(self) -> None:
        with explaining_failure(self.path):
            self.folder.mkdir(parents=True, exist_ok=True)

    def _take_lock(self, wait_seconds: float = 0) -> bool:
        had_it = self._lock.is_exclusive
        granted = self._lock.acquire(wait_seconds)
        if self._lock.is_exclusive and not had_it:
            for leftover in self.folder.glob(UNFINISHED):  # of a game that was killed
                with suppress(OSError):
                    leftover.unlink()
        return granted

    @contextmanager
    def _exclusive(self) -> Iterator[None]:
        self._make_folder()
        if not self._take_lock(WAIT_SECONDS):
            raise TidegridError(f"{IN_USE} Close that one first.")
        try:
            yield
        finally:
            self.release()

    def _listing(self) -> list[Path]:
        """Every save, under whatever name. `._NAME` is macOS's record of a file's attributes."""
        with suppress(FileNotFoundError, NotADirectoryError):
            paths = sorted(self.folder.iterdir())
            return [p for p in paths if ".npz" in p.name.lower() and not p.name.startswith("._")]
        return []

    def _next_path(self, present: list[Path]) -> Path:
        numbers = itertools.count(max(map(_number, present), default=0) + 1)
        return first_unused(self.folder / f"save-{number}.npz" for number in numbers)


def _number(path: Path) -> int:
    """0 for a name that is not a numbered save's."""
    return int(found[1]) if (found := NUMBERED.fullmatch(path.name)) else 0


def _check_that_it_opens(content: bytes, archive: Archive) -> None:
    """A state that would not open again, as after a crash in mid-step, never replaces a save."""
    if archive.format:
        try:
            unpack(content, archive.format)
        except ValueError as error:
            raise TidegridError(
                f"The new save would not open: {error}. The last one is kept."
            ) from error
