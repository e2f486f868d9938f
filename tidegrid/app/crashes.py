"""Crash logs, and the notice that tells the player where the last one is."""

import time
import traceback
from collections.abc import Sequence
from contextlib import suppress

from tidegrid.core.about import about
from tidegrid.core.errors import TidegridError
from tidegrid.storage.files import explaining_failure, numbered_unused, write_atomically
from tidegrid.storage.folders import logs_folder

UNSEEN = "unseen"  # a marker file that names the log which no window has reported yet


def log_crash(errors: Sequence[BaseException], renderer: str) -> str:
    """Writes a crash log. Returns a sentence with its path or, failing that, the log's text."""
    tracebacks = ("".join(traceback.format_exception(error)) for error in errors)
    text = "\n".join([f"{about()}\n{renderer}\n", *tracebacks])
    with suppress(TidegridError):
        path = numbered_unused(logs_folder() / time.strftime("crash-%Y%m%d-%H%M%S.log"))
        with explaining_failure(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text.encode(errors="backslashreplace"))
        write_atomically(path.with_name(UNSEEN), path.name.encode())
        return f"The details are in {path}"
    return f"No log could be written, so here are the details:\n{text}"


def unseen_crash() -> str:
    """A notice of the last crash, given once, since a desktop launch has no terminal."""
    with suppress(OSError, ValueError):
        marker = logs_folder() / UNSEEN
        name = marker.read_text("utf-8")
        marker.unlink()
        return f"Tidegrid crashed last time. The details are in {marker.with_name(name)}"
    return ""
