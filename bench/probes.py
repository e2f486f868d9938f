"""Instruments that watch a frame from outside, so the game carries none."""

import platform
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

import moderngl
import psutil

# A software driver does its drawing, or waits for it, inside these.
DRIVER_CALLS = (
    (moderngl.VertexArray, "render"),
    (moderngl.Framebuffer, "use"),
    (moderngl.Framebuffer, "clear"),
    (moderngl.Context, "copy_framebuffer"),
)


class DriverMeter:
    def __init__(self) -> None:
        self.seconds = 0.0
        self.draws = 0

    @contextmanager
    def watching(self) -> Iterator[None]:
        with ExitStack() as stack:
            for owner, name in DRIVER_CALLS:
                stack.enter_context(patch.object(owner, name, self._timed(getattr(owner, name))))
            yield

    def _timed(self, call: Callable[..., None]) -> Callable[..., None]:
        is_draw = call.__name__ == "render"

        def timed(*args: Any, **options: Any) -> None:
            began = time.thread_time()
            call(*args, **options)
            self.seconds += time.thread_time() - began
            self.draws += is_draw

        return timed


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return float(psutil.Process().memory_info().peak_wset / 1e6)
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 * (1 if sys.platform == "darwin" else 1024)


def megabytes_now() -> float:
    return float(psutil.Process().memory_info().rss / 1e6)


def heap_megabytes() -> float:
    """In use, by Python, numpy and the driver together."""
    heap = psutil.heap_info()
    return float(heap.heap_used + heap.mmap_used) / 1e6


def on_one_core() -> None:
    process = psutil.Process()
    if hasattr(process, "cpu_affinity"):
        process.cpu_affinity((process.cpu_affinity() or [0])[:1])


def stolen_seconds() -> float:
    """Processor time that a virtual machine's host has given to others, since it started."""
    return float(getattr(psutil.cpu_times(), "steal", 0.0))


def machine() -> str:
    return f"{platform.machine()}, {psutil.cpu_count()} cores, Python {platform.python_version()}"
