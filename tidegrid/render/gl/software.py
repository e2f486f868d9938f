"""Recognises a software rasteriser, and tunes its threads."""

import os
import sys
from contextlib import suppress
from pathlib import Path

NAMES = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


def is_software(renderer: str) -> bool:
    return any(name in renderer.lower() for name in NAMES)


def spread_rasteriser_threads() -> None:
    """Gives each of this process's llvmpipe threads a core of its own.

    They wake together many times a frame, and Linux often queues them on one core, for seconds
    on end, which halves the frame rate. Other counts of threads are left to the kernel.
    Only a program that owns its process should call it, once it has a context.
    """
    if sys.platform == "linux":
        with suppress(OSError):
            tasks = Path("/proc/self/task").iterdir()
            workers = [t for t in tasks if (t / "comm").read_bytes().startswith(b"llvmpipe-")]
            cores = os.sched_getaffinity(0)
            if len(workers) == len(cores):
                for worker, core in zip(workers, cores, strict=True):
                    os.sched_setaffinity(int(worker.name), {core})
