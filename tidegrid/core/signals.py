"""Handlers for termination signals: Ctrl+C, `kill`, or the terminal closing."""

import signal
import sys
from collections.abc import Callable


def interrupt() -> None:
    """Unwinds as Ctrl+C does, which removes unfinished files and stops worker processes."""
    raise KeyboardInterrupt


def on_termination(act: Callable[[], object]) -> None:
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        numbers.append(signal.SIGBREAK)
    # Windows has no SIGHUP, and under `nohup` it must stay ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, lambda *_: act())
