"""Reading a file of bounded size, and writing one without ever leaving half of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from tidegrid.core.errors import TidegridError

UNFINISHED = ".tidegrid-*.tmp"


def read_bounded(path: Path, limit: int) -> bytes:
    """Raises OSError or, before it has read anything, ValueError."""
    if path.stat().st_size > limit:
        raise ValueError(f"it is larger than the limit of {in_units(limit)}")
    if not path.is_file():  # a pipe or a device may never end
        raise ValueError("it is not a plain file")
    return path.read_bytes()


def read_text(path: Path, limit: int) -> str:
    try:
        return read_bounded(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError("it is not UTF-8 text. Save it again as UTF-8") from error


def in_units(size: int) -> str:
    return f"{size >> 20} MiB" if size >> 20 else f"{size >> 10} KiB"


def check_writable(path: Path) -> None:
    """For refusing a bad path before the slow work that would fill it."""
    with explaining_failure(path):
        TemporaryFile(dir=path.parent).close()
    if path.exists() and not path.is_file():
        raise TidegridError(f"Cannot write {path}: it is not a plain file. Name a file instead.")


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as temporary:
        temporary.write_bytes(content)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a temporary file to fill. On failure, whatever was at `path` is still there."""
    target = Path(os.path.realpath(path))  # so that a link stays a link
    temporary = target.parent / UNFINISHED.replace("*", os.urandom(6).hex())
    try:
        with explaining_failure(path):
            yield temporary
            with temporary.open("r+b") as file:
                os.fsync(file.fileno())
            temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()


@contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TidegridError(
            f"Cannot write {path}: {error.strerror or error}. "
            "Its folder must exist, have room and be yours to write to."
        ) from error
