"""Sets aside another library's GL context on Linux, where EGL and GLX will not share a thread."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

EGL_DRAW, EGL_READ = 0x3059, 0x305A


@contextmanager
def other_context_aside() -> Iterator[None]:
    """Other systems put the last context back by themselves."""
    found = _current() if sys.platform == "linux" else None
    if not found:
        yield
        return
    make_current, (display, *others) = found
    make_current(display, None, None, None)
    try:
        yield
    finally:
        make_current(display, *others)


def _current() -> tuple[Any, list[ctypes.c_void_p]] | None:
    """The call that makes a context current, and its display, two surfaces and context."""
    glx, egl = _library("libGL.so.1"), _library("libEGL.so.1")
    if glx and (context := _ask(glx.glXGetCurrentContext)):
        asks = glx.glXGetCurrentDisplay, glx.glXGetCurrentDrawable, glx.glXGetCurrentReadDrawable
        return glx.glXMakeContextCurrent, [*map(_ask, asks), context]
    if egl and (context := _ask(egl.eglGetCurrentContext)):
        surfaces = (_ask(egl.eglGetCurrentSurface, which) for which in (EGL_DRAW, EGL_READ))
        return egl.eglMakeCurrent, [_ask(egl.eglGetCurrentDisplay), *surfaces, context]
    return None


def _ask(function: Any, *arguments: int) -> ctypes.c_void_p:
    function.restype = ctypes.c_void_p
    return ctypes.c_void_p(function(*arguments))


@cache
def _library(name: str) -> ctypes.CDLL | None:
    """None if it is missing: making the context then says what to install."""
    try:
        return ctypes.CDLL(name)
    except OSError:
        return None
