"""Being asked to stop: by Ctrl+C, by `kill`, or by the terminal closing."""

import signal
from collections.abc import Callable


def on_termination(act: Callable[[], object]) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):  # Windows has no SIGHUP
            signal.signal(getattr(signal, name), lambda *_: act())
