"""Starts SDL's video system, and reads the desktop's screens from it."""

import ctypes
import os
import sys

from tidegrid.app.desktop.placement import Monitor
from tidegrid.app.desktop.wayland import has_title_bars
from tidegrid.core.errors import IS_BUNDLE, TidegridError
from tidegrid.sdl import as_text, sdl2
from tidegrid.ui.display import Rect

INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")  # SDL falls back on these with no display
HINTS = {  # a variable of the same name in the environment outranks each
    b"SDL_WINDOWS_DPI_SCALING": b"1",
    b"SDL_TOUCH_MOUSE_EVENTS": b"0",  # a finger would otherwise count as the mouse too
    b"SDL_ENABLE_SCREEN_KEYBOARD": b"0",  # the menu has its own
    b"SDL_MOUSE_FOCUS_CLICKTHROUGH": b"1",
    b"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": b"0",
}
WAYLAND_PANEL = 48  # points; Wayland does not tell a program where the panels are


def start_video() -> None:
    """Raises TidegridError if there is no display."""
    for hint, value in HINTS.items():
        sdl2.SDL_SetHint(hint, value)
    if sys.platform == "linux" and has_title_bars():  # SDL would prefer XWayland, which blurs
        sdl2.SDL_SetHint(b"SDL_VIDEODRIVER", b"wayland,x11")
    # Without a name of its own, a taskbar shows the window as Python's.
    for driver in ("X11", "WAYLAND"):
        os.environ.setdefault(f"SDL_VIDEO_{driver}_WMCLASS", "tidegrid")
    if sys.platform == "win32" and not IS_BUNDLE:
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Tidegrid.Tidegrid")
    if sdl2.SDL_Init(sdl2.SDL_INIT_VIDEO) != 0 or video_driver() in INVISIBLE_DRIVERS:
        check = " (check DISPLAY or WAYLAND_DISPLAY)" if sys.platform == "linux" else ""
        raise TidegridError(
            f"There is no display to open a window on. Run this from a desktop{check}, "
            "or draw a picture without one: tidegrid shot out.png"
        )


def video_driver() -> str:
    return as_text(sdl2.SDL_GetCurrentVideoDriver())


def monitors() -> list[Monitor]:
    """Each screen, the main one first."""
    found, panel = [], WAYLAND_PANEL if video_driver() == "wayland" else 0
    for index in range(sdl2.SDL_GetNumVideoDisplays()):
        whole, free = sdl2.SDL_Rect(), sdl2.SDL_Rect()
        sdl2.SDL_GetDisplayBounds(index, whole)
        bounds = usable = Rect(whole.x, whole.y, whole.w, whole.h)
        if sdl2.SDL_GetDisplayUsableBounds(index, free) == 0 and not sdl2.SDL_RectEmpty(free):
            usable = Rect(free.x, free.y, free.w, free.h - panel)
        found.append(Monitor(bounds, usable))
    return found
