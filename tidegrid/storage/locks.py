"""An inter-process file lock whose failure never prevents saving."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Lock:
    """A file lock. Where the file system has none, as on some network shares, it is granted."""

    def __init__(self, path: Path) -> None:
        # A soft lock would outlive a crash.
        self._lock = FileLock(path, thread_local=False, fallback_to_soft=False)
        self._granted = False

    @property
    def is_exclusive(self) -> bool:
        """Whether the file system really holds the lock, so that others are kept out."""
        return self._lock.is_locked

    def acquire(self, wait_seconds: float = 0) -> bool:
        """Takes the lock. Returns False if another process holds it."""
        if not self._granted:
            with suppress(OSError):
                try:
                    self._lock.acquire(wait_seconds)
                except Timeout:
                    return False
            self._granted = True
        return True

    def release(self) -> None:
        self._granted = False
        with suppress(OSError):
            self._lock.release()
