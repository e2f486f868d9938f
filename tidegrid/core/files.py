"""Writing a file without ever leaving half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from tidegrid.core.errors import TidegridError


def check_writable(path: Path) -> None:
    """For refusing a bad path before the slow work that would fill it."""
    with _explained(path):
        TemporaryFile(dir=path.parent).close()


def write_atomically(path: Path, content: bytes) -> None:
    """On failure, whatever was at `path` is still there."""
    temporary = path.parent / f".tidegrid-{os.urandom(6).hex()}.tmp"
    try:
        with _explained(path):
            with temporary.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TidegridError(
            f"Cannot write {path}: {error.strerror}. "
            "Choose a file in a folder that exists, has room and is yours to write to."
        ) from error
