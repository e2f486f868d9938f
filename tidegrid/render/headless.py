"""The one context that a process uses to draw without a display."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import moderngl

from tidegrid.core.errors import TidegridError
from tidegrid.render.gpu import GL_VERSION, NO_GL_REMEDY, Gpu

_turn = threading.RLock()


@contextmanager
def headless_gpu() -> Iterator[Gpu]:
    """The shared context, current on this thread. Two live contexts would draw into each other."""
    with _turn:
        gpu, owner = _create()
        if owner != os.getpid():  # the driver's threads did not come along, so drawing would hang
            raise TidegridError(
                "This process was forked after its parent had rendered. Render in the children "
                'only, or start them with multiprocessing.get_context("spawn").'
            )
        with gpu.context:
            gpu.context.gc()
            yield gpu


@cache
def _create() -> tuple[Gpu, int]:
    options: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        context = moderngl.create_context(require=GL_VERSION, standalone=True, **options)
    except Exception as error:  # moderngl raises the base class
        raise TidegridError(f"Cannot start OpenGL ({error}). {NO_GL_REMEDY}") from error
    return Gpu(context), os.getpid()
