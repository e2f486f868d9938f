"""The process's one GL context for drawing with no display, which threads take turns on."""

import ctypes
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache
from typing import Any

import moderngl

from tidegrid.core.errors import TidegridError
from tidegrid.render.gl.context import GL_VERSION, Gpu, no_opengl
from tidegrid.render.gl.current import other_context_aside

_turn = threading.RLock()
_in_use = threading.Event()


@contextmanager
def headless_gpu() -> Iterator[Gpu]:
    """Makes the context current on this thread. Two live contexts would draw into each other."""
    with _turn:
        if is_forked():
            raise TidegridError(
                "This process was forked after its parent had rendered. Render in the children "
                'only, or start them with multiprocessing.get_context("spawn").'
            )
        if _in_use.is_set():  # a context remembers only one predecessor, so it is entered only once
            yield _create()[0]
            return
        with other_context_aside(), (gpu := _create()[0]).context:
            _in_use.set()
            try:
                gpu.context.gc()
                yield gpu
            finally:
                _in_use.clear()


def is_forked() -> bool:
    """Whether the context is a parent's. Without the driver's threads, drawing would hang."""
    return _create.cache_info().currsize > 0 and _create()[1] != os.getpid()


@cache
def _create() -> tuple[Gpu, int]:
    if sys.platform == "win32":
        return _new_gpu_on_own_thread(), os.getpid()
    return _new_gpu(), os.getpid()


def _new_gpu() -> Gpu:
    options: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        context = moderngl.create_context(require=GL_VERSION, standalone=True, **options)
    except Exception as error:  # moderngl raises the base class
        raise no_opengl(error) from error
    return Gpu(context)


if sys.platform == "win32":
    from ctypes.wintypes import MSG

    def _new_gpu_on_own_thread() -> Gpu:
        """Windows ties the context to a hidden window, which ends with the thread that made it."""
        made: Future[Gpu] = Future()

        def own_the_window() -> None:
            try:
                gpu = _new_gpu()
            except Exception as error:
                made.set_exception(error)
                return
            ctypes.windll.opengl32.wglMakeCurrent(None, None)  # or no other thread could have it
            made.set_result(gpu)
            # Programs that send a message to every window wait for this one to take it.
            while ctypes.windll.user32.GetMessageW(ctypes.byref(MSG()), None, 0, 0) > 0:
                pass

        threading.Thread(target=own_the_window, daemon=True).start()
        return made.result()
