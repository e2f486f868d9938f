"""A folder that keeps one game in progress, safe from crashes and from a second window."""

import hashlib
import itertools
import re
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from tidegrid.core.archive import Archive, Format, pack, read_archive
from tidegrid.core.errors import TidegridError
from tidegrid.core.files import UNFINISHED, explaining_failure, write_atomically

Opened = TypeVar("Opened")
ABSENT = (0, -1)


def folder_name(text: str) -> str:
    """Readable, and different for each text even where file names ignore letter case."""
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
    words = "-".join(re.findall("[a-z0-9]+", text.lower()))
    return f"{words[:32]}-{digest[:16]}".lstrip("-")


class SaveSlot:
    """A file that cannot be read stays as it is, and saving goes on under the next number."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "save-1.npz"
        self.problems: list[str] = []
        self._seen = ABSENT
        self._lock = FileLock(folder / "lock", blocking=False, thread_local=False)

    def load(self, kind: Format[Opened]) -> Opened | None:
        """The latest save that can be read. It changes nothing on disk."""
        present: list[Path] = []
        with suppress(OSError):
            present = sorted(self.folder.glob("save-*.npz"), key=_fingerprint, reverse=True)
        names = (self.folder / f"save-{number}.npz" for number in itertools.count(1))
        self.path, self._seen = next(name for name in names if name not in present), ABSENT
        self.problems, opened = [], None
        for path in present:
            try:
                seen, found = _fingerprint(path), read_archive(path, kind)
            except TidegridError as error:
                self.problems.append(f"A save was passed over, and is kept as it is. {error}")
                continue
            if opened is None:
                self.path, self._seen, opened = path, seen, found
            else:
                self.problems.append(
                    f"An older save is kept too: {path}. To play it, move {self.path.name} away."
                )
        return opened

    def claim(self) -> None:
        """Makes this the only window that writes here, or raises TidegridError."""
        with explaining_failure(self.path):
            self.folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                try:
                    self._lock.acquire()
                except Timeout as error:
                    raise TidegridError("Another Tidegrid window has this game open.") from error
                for leftover in self.folder.glob(UNFINISHED):
                    leftover.unlink()
        if _fingerprint(self.path) not in (self._seen, ABSENT):
            self.release()
            raise TidegridError(
                "Another window has saved this game since. Start Tidegrid again to go on from it."
            )

    def write(self, archive: Archive) -> None:
        self.claim()
        write_atomically(self.path, pack(archive))
        self._seen = _fingerprint(self.path)

    def write_and_release(self, archive: Archive) -> None:
        """For a small file that any window may change at any time. Load it first."""
        try:
            self.write(archive)
        finally:
            self.release()

    def erase(self) -> None:
        self.claim()
        with explaining_failure(self.path):
            self.path.unlink(missing_ok=True)
        self._seen = ABSENT

    def release(self) -> None:
        self._lock.release()


def _fingerprint(path: Path) -> tuple[int, int]:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return ABSENT
