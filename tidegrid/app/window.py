"""The desktop window."""

import locale
import os

from tidegrid.app.settings.options import Settings
from tidegrid.core.errors import TidegridError
from tidegrid.render.gl.context import NO_GL_REMEDY
from tidegrid.sdl import SdlWindow, sdl2
from tidegrid.ui import Display

INVISIBLE_DRIVERS = (b"offscreen", b"dummy", b"evdev")  # SDL falls back on these with no display
HINTS = {
    b"SDL_WINDOWS_DPI_SCALING": b"1",
    b"SDL_TOUCH_MOUSE_EVENTS": b"0",  # a finger would otherwise count as the mouse too
    b"SDL_ENABLE_SCREEN_KEYBOARD": b"0",  # the menu has its own
    b"SDL_MOUSE_FOCUS_CLICKTHROUGH": b"1",
    b"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": b"0",
}


def _sdl_error() -> str:
    return str(sdl2.SDL_GetError().decode(errors="replace"))


class Window(SdlWindow):
    """An SDL window with an OpenGL 3.3 context. Raises TidegridError if there is no display."""

    def __init__(self, title: str, size: tuple[int, int]) -> None:
        for hint, value in HINTS.items():
            sdl2.SDL_SetHint(hint, value)
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tidegrid")  # or a taskbar says "python"
        started = sdl2.SDL_Init(sdl2.SDL_INIT_VIDEO) == 0
        if not started or sdl2.SDL_GetCurrentVideoDriver() in INVISIBLE_DRIVERS:
            raise TidegridError(
                "There is no display to open a window on. Run this from a desktop (on Linux, "
                "check DISPLAY), or draw a picture without one: tidegrid shot out.png"
            )
        try:
            super().__init__(title="", size=size, gl_version=(3, 3))
        except ValueError as error:
            raise TidegridError(f"Cannot open a window ({_sdl_error()}). {NO_GL_REMEDY}") from error
        self.rename(title)
        sdl2.SDL_StopTextInput()
        self._settings: Settings | None = None

    def rename(self, title: str) -> None:
        """Sets the title, in the C locale: X11 tools cannot search for SDL's UTF-8 form."""
        original = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, "C")
        self.title = title
        locale.setlocale(locale.LC_CTYPE, original)

    def init_mgl_context(self) -> None:
        if not self._context:
            raise TidegridError(f"Cannot start OpenGL ({_sdl_error()}). {NO_GL_REMEDY}")
        super().init_mgl_context()

    def apply_settings(self, settings: Settings) -> None:
        """Applies vsync and fullscreen. A window created fullscreen could never be resized."""
        if settings is not self._settings:
            self._settings = settings
            self.vsync = settings.vsync
            if self.fullscreen != settings.fullscreen:
                self.fullscreen = settings.fullscreen

    def has_pixels(self) -> bool:
        hidden = sdl2.SDL_WINDOW_MINIMIZED | sdl2.SDL_WINDOW_HIDDEN
        return not sdl2.SDL_GetWindowFlags(self._window) & hidden and min(self.buffer_size) > 0

    def bring_forward(self) -> None:
        if not self.has_pixels():
            sdl2.SDL_RestoreWindow(self._window)
        sdl2.SDL_RaiseWindow(self._window)

    def display(self, settings: Settings) -> Display:
        size, ratio = self.buffer_size, self.pixel_ratio
        return Display(size, ratio, settings.insets, settings.interface_scale)

    def refresh_rate(self) -> int:
        mode = sdl2.SDL_DisplayMode()
        sdl2.SDL_GetCurrentDisplayMode(sdl2.SDL_GetWindowDisplayIndex(self._window), mode)
        return int(mode.refresh_rate) or 60

    def flip(self) -> None:
        sdl2.SDL_GL_SwapWindow(self._window)
