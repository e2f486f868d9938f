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
IN_USE = "Another Tidegrid window is saving this game, so what you play here is not saved."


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
        self._seen: object = None
        self._lock = FileLock(folder / "lock", blocking=False, thread_local=False)

    def load(self, kind: Format[Opened]) -> Opened | None:
        """Changes nothing on disk."""
        self.problems = []
        present: list[Path] = []
        with suppress(OSError):
            present = sorted(self.folder.glob("save-*.npz"))
        for self.path in present:
            try:
                self._seen = self._fingerprint()
                return read_archive(self.path, kind)
            except TidegridError as error:
                self.problems.append(f"{error} The file is kept; move it away to end this notice.")
        names = (self.folder / f"save-{number}.npz" for number in itertools.count(1))
        self.path, self._seen = next(name for name in names if name not in present), None
        return None

    def claim(self) -> None:
        """Makes this the only window that writes here, or raises TidegridError."""
        with explaining_failure(self.path):
            self.folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                try:
                    self._lock.acquire()
                except Timeout as error:
                    raise TidegridError(IN_USE) from error
                for leftover in self.folder.glob(UNFINISHED):
                    leftover.unlink()
        if self._fingerprint() not in (self._seen, None):
            self.release()
            raise TidegridError(
                "Another window has saved this game since, so what you play here is not saved. "
                "Start Tidegrid again to go on from that save."
            )

    def write(self, archive: Archive) -> None:
        self.claim()
        write_atomically(self.path, pack(archive))
        self._seen = self._fingerprint()

    def release(self) -> None:
        self._lock.release()

    def _fingerprint(self) -> object:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_mtime_ns, status.st_size
        return None
