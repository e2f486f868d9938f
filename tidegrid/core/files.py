"""Writing a file without ever leaving half of one."""

import os
from contextlib import suppress
from pathlib import Path

from tidegrid.core.errors import TidegridError


def write_atomically(path: Path, content: bytes) -> None:
    """On failure, whatever was at `path` is still there."""
    temporary = path.parent / f".tidegrid-{os.urandom(6).hex()}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise TidegridError(
            f"Cannot write {path}: {error.strerror}. "
            "Choose a file in a folder that exists, has room and is yours to write to."
        ) from error
