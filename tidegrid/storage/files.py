"""File helpers: size-limited reads, atomic writes, and error messages for the user."""

import errno
import itertools
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Literal, TypeVar

from tidegrid.core.errors import TidegridError

TEMPORARY_GLOB = ".tidegrid-*.tmp"
DISK_FULL = " Free some space on that disk."
NO_PERMISSION = " Its folder must be yours to write to."
NO_FOLDER = " Its folder must exist."
REMEDIES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), DISK_FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), NO_PERMISSION),
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR, errno.EEXIST), NO_FOLDER),
}
UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP)
# What a file gives while another program has it open: on Windows, or on a Windows share.
IN_USE = (errno.EBUSY, errno.EACCES) if sys.platform == "win32" else (errno.EBUSY,)
IN_USE_WAITS = (0.01, 0.02, 0.04, 0.08, *[0.15] * 12)  # seconds; about two in all

Result = TypeVar("Result")


def once_free(use: Callable[..., Result], *args: object) -> Result:
    """Calls a function on an existing file, waiting while another program has that open.

    Virus scanners, indexers and sync tools each hold a file for a moment after it is written.
    """
    waits = iter(IN_USE_WAITS)
    while True:
        try:
            return use(*args)
        except OSError as error:
            if error.errno not in IN_USE:
                raise
            if (wait := next(waits, None)) is None:
                raise OSError(errno.EBUSY, "another program has it open or protects it") from error
        time.sleep(wait)


def open_once_free(path: Path, mode: Literal["rb", "wb", "ab", "r+b"]) -> BinaryIO:
    return once_free(lambda: path.open(mode))


def read_bounded(path: Path, limit: int) -> bytes:
    """Reads a file of at most `limit` bytes. Raises OSError or, before reading, ValueError."""
    if path.stat().st_size > limit:
        raise ValueError(f"it is larger than the limit of {format_size(limit)}")
    if not path.is_file():  # a pipe or a device may never end
        raise ValueError("it is not a plain file")
    return once_free(path.read_bytes)


def read_text(path: Path, limit: int) -> str:
    try:
        return read_bounded(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError("it is not UTF-8 text. Save it again as UTF-8") from error


def format_size(size: int) -> str:
    return f"{size >> 20} MiB" if size >> 20 else f"{size >> 10} KiB"


def first_unused(paths: Iterable[Path]) -> Path:
    return next(path for path in paths if not os.path.lexists(path))


def numbered_unused(path: Path) -> Path:
    """The path itself if it is free, or else `NAME-2`, `NAME-3` and so on."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return first_unused(itertools.chain([path], numbered))


def is_read_only(path: Path) -> bool:
    """Whether a file is write-protected. Checks its mode too, since root can write anything."""
    return path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222)


def check_writable(path: Path) -> None:
    """Raises TidegridError for an unwritable path, before the slow work that would fill it."""
    with explaining_failure(path):
        # Not `tempfile`, which on Windows tries name after name in a folder that refuses them all.
        (probe := _temporary_beside(path)).touch()
        once_free(probe.unlink)
        _check_replaceable(path)


def write_atomically(path: Path, content: bytes, like: Path | None = None) -> None:
    with replacing(path, like) as temporary:
        once_free(temporary.write_bytes, content)


@contextmanager
def replacing(path: Path, like: Path | None = None) -> Iterator[Path]:
    """Yields a temporary file that then replaces `path` atomically, or on failure is removed.

    A replaced file keeps its permissions. A new file takes those of `like`.
    """
    target = Path(os.path.realpath(path))  # so that a link stays a link
    temporary = _temporary_beside(target)
    try:
        with explaining_failure(path):
            _check_replaceable(path)
            _create_like(temporary, like if like and not target.exists() else target)
            yield temporary
            with open_once_free(temporary, "r+b") as file:
                sync(file)
            once_free(temporary.replace, target)
    finally:
        with suppress(OSError):
            once_free(temporary.unlink)


def sync(file: BinaryIO) -> None:
    """Waits until the file is on the disk, where the file system can tell."""
    file.flush()
    try:
        os.fsync(file.fileno())
    except OSError as error:
        if error.errno not in UNSUPPORTED:
            raise


@contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    """Turns an OSError from writing into a TidegridError that suggests a remedy."""
    try:
        yield
    except OSError as error:
        remedy = REMEDIES.get(error.errno or 0, "")
        raise TidegridError(f"Cannot write {path}: {error.strerror or error}.{remedy}") from error


@contextmanager
def explaining_read_failure(path: Path) -> Iterator[None]:
    """Turns an OSError or a ValueError from reading into a TidegridError."""
    try:
        yield
    except OSError as error:
        raise TidegridError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise TidegridError(f"Cannot read {path}: {error}.") from error


def _temporary_beside(path: Path) -> Path:
    return path.parent / TEMPORARY_GLOB.replace("*", os.urandom(6).hex())


def _check_replaceable(path: Path) -> None:
    """Refuses a read-only or special file. A rename checks only the folder's permissions."""
    if path.exists() and not path.is_file():
        raise TidegridError(f"Cannot write {path}: it is not a plain file. Name a file instead.")
    if is_read_only(path):
        raise TidegridError(f"Cannot write {path}: it is read-only, and is left as it is.")


def _create_like(new: Path, old: Path) -> None:
    """Creates an empty file with the other's permissions and owner, if there is another."""
    if not old.exists():
        new.touch()
        return
    status = old.stat()
    new.touch(0o600)
    # Some file systems have neither owners nor modes, and only root may give a file away.
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)
    with suppress(OSError):
        new.chmod(stat.S_IMODE(status.st_mode) | stat.S_IWUSR)
