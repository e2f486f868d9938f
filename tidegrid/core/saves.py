"""A folder that keeps one game in progress, safe from crashes, sync tools and a second window."""

import hashlib
import itertools
import re
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tidegrid.core.archive import Archive, Format, pack, unpack, written_at
from tidegrid.core.errors import TidegridError
from tidegrid.core.files import (
    UNFINISHED,
    explaining_failure,
    explaining_read_failure,
    first_unused,
    is_read_only,
    read_bounded,
    write_atomically,
)
from tidegrid.core.locks import WAIT_SECONDS, Lock

Opened = TypeVar("Opened")
OWN_NAME = re.compile(r"save-([1-9][0-9]{0,8})\.npz")


def folder_name(text: str) -> str:
    """Readable, and different for each text even where file names ignore letter case."""
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
    words = "-".join(re.findall("[a-z0-9]+", text.lower()))
    return f"{words[:32]}-{digest[:16]}".lstrip("-")


class SaveSlot:
    """The saves of one game: `save-1.npz`, `save-2.npz` and so on.

    It replaces or deletes only the very bytes that it last read or wrote. Any other file stays as
    it is, and saving goes on beside it. `claim` and `write` return what to tell the player, if
    anything.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "save-1.npz"
        self.problems: list[str] = []
        self._content = b""  # of `path`, as last read or written
        self._copy: Path | None = None  # where this window saves while another has the game
        self._lock = Lock(folder / "lock")

    def load(self, kind: Format[Opened]) -> Opened | None:
        """The latest save that can be read. It changes nothing on disk."""
        self.problems, self._copy = [], None
        numbered, copies = self._listing()
        found = []
        for number, path in sorted(numbered.items()):
            try:
                with explaining_read_failure(path):
                    content = read_bounded(path, kind.max_bytes)
                    opened = unpack(content, kind)
                found.append(((written_at(content), number), path, content, opened))
            except TidegridError as error:
                self.problems.append(f"A save was passed over, and is kept as it is. {error}")
        found.sort(key=lambda each: each[0])
        _, self.path, self._content, latest = (
            found.pop() if found else (None, self._next_path(), b"", None)
        )
        others = {"An older save": [each[1] for each in found], "A copy of a save": copies}
        self.problems += [
            f"{what} is kept, and was not opened: {path}. "
            f"To play it instead, quit and swap its name with {self.path.name}."
            for what, paths in others.items()
            for path in paths
        ]
        return latest

    def claim(self, wait_seconds: float = 0) -> str | None:
        """Makes this the only window that writes the save, or else gives it a copy to write."""
        with explaining_failure(self.path):
            self.folder.mkdir(parents=True, exist_ok=True)
            if self._lock.held or (self._copy and not self._is_replaceable()):
                return None
        if self._lock.acquire(wait_seconds):
            for leftover in self.folder.glob(UNFINISHED):
                with suppress(OSError):
                    leftover.unlink()
        elif not self._copy:
            names = (f"{self.path.stem} (window {n}).npz" for n in itertools.count(2))
            self._copy = first_unused(self.folder / name for name in names)
            return (
                "Another Tidegrid window has this game open, and its file is not saved over. "
                f"This window saves to a copy: {self._copy}"
            )
        return None

    def write(self, archive: Archive) -> str | None:
        content = _packed_and_checked(archive)
        remark = self.claim()
        if self._copy and not self._lock.held:
            write_atomically(self._copy, content)
            return remark
        with explaining_failure(self.path):
            path = self.path if self._is_replaceable() else self._next_path()
            if path != self.path:
                cause = "is read-only" if is_read_only(self.path) else "was changed from outside"
                remark = f"{self.path} {cause}, so it is kept. Saving goes on in {path.name}."
        write_atomically(path, content)
        self.path, self._content = path, content
        if self._copy:
            remark = "The other window has closed, so this one now has the save."
            self._erase_copy()
        return remark

    def write_and_release(self, archive: Archive) -> None:
        """For a small file that any window may change at any time. Load it first."""
        try:
            self.claim(WAIT_SECONDS)
            self.write(archive)
        finally:
            self.release()

    def erase(self) -> None:
        if self._copy and self._copy.exists():
            self._erase_copy()
        if self._content:
            self.claim()
            with explaining_failure(self.path):
                if self._lock.held and self._is_replaceable():
                    self.path.unlink(missing_ok=True)
                    self._content = b""

    def release(self) -> None:
        self._lock.release()

    def _erase_copy(self) -> None:
        assert self._copy
        with explaining_failure(self._copy):
            self._copy.unlink(missing_ok=True)
        if self._lock.held:
            self._copy = None

    def _is_replaceable(self) -> bool:
        """It compares bytes, since sync tools and network shares change a file's times."""
        if not self.path.exists():
            return True
        return (
            0 < self.path.stat().st_size == len(self._content)
            and self.path.read_bytes() == self._content
            and not is_read_only(self.path)
        )

    def _listing(self) -> tuple[dict[int, Path], list[Path]]:
        """The slot's own files by their numbers, and copies that something else has named."""
        numbered, copies = {}, []
        with suppress(OSError):
            for path in sorted(self.folder.iterdir()):
                if own := OWN_NAME.fullmatch(path.name):
                    numbered[int(own[1])] = path
                elif ".npz" in path.name.lower() and not path.name.startswith("."):
                    copies.append(path)
        return numbered, copies

    def _next_path(self) -> Path:
        return self.folder / f"save-{max(self._listing()[0], default=0) + 1}.npz"


def _packed_and_checked(archive: Archive) -> bytes:
    """A state that would not open again, as after a crash in mid-step, never replaces a save."""
    content = pack(archive)
    if archive.format:
        try:
            unpack(content, archive.format)
        except ValueError as error:
            raise TidegridError(
                f"The new save would not open: {error}. The last one is kept."
            ) from error
    return content
