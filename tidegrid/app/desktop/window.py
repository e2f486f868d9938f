"""The desktop window."""

import locale
import math
import time

import moderngl
from PIL import Image

from tidegrid.app.desktop.placement import Placement
from tidegrid.app.desktop.video import monitors, video_driver
from tidegrid.app.settings.options import Settings
from tidegrid.core.arrays import Size
from tidegrid.render.gl.context import no_opengl
from tidegrid.sdl import SdlWindow, as_text, sdl2
from tidegrid.ui import Display
from tidegrid.ui.display import Rect

NOT_WINDOWED = sdl2.SDL_WINDOW_FULLSCREEN | sdl2.SDL_WINDOW_MINIMIZED
SETTLE_SECONDS = 0.3  # X11 tells of a new size before it tells that the window is maximised


class SdlLoader:
    """Gives moderngl the functions of SDL's context, whichever library that came from."""

    def load_opengl_function(self, name: str) -> int:
        return sdl2.SDL_GL_GetProcAddress(name.encode()) or 0

    def __enter__(self) -> None:
        """The window's context is always current."""

    def __exit__(self, *error: object) -> None:
        """And it stays so."""


class Window(SdlWindow):
    """An SDL window with an OpenGL 3.3 context, hidden until `appear`. It needs `start_video`."""

    def __init__(self, size: Size) -> None:
        try:
            super().__init__(title="", size=size, gl_version=(3, 3), visible=False)
        except ValueError as error:
            raise no_opengl(as_text(sdl2.SDL_GetError())) from error
        sdl2.SDL_StopTextInput()
        self._settings: Settings | None = None
        self._placement: Placement | None = None
        self._settles_at = math.inf

    def init_mgl_context(self) -> None:
        if not self._context:
            sdl2.SDL_GL_CreateContext(self._window)  # to fail again: a later call erased the cause
            raise no_opengl(as_text(sdl2.SDL_GetError()))
        moderngl.init_context(SdlLoader())
        self._ctx = moderngl.get_context()

    def appear(self, title: str, icon: Image.Image, placement: Placement | None) -> None:
        """With no placement, the desktop chooses."""
        self.rename(title)
        pixels, layout = icon.tobytes(), (*icon.size, 32, icon.width * 4)
        surface = sdl2.SDL_CreateRGBSurfaceWithFormatFrom(
            pixels, *layout, sdl2.SDL_PIXELFORMAT_RGBA32
        )
        sdl2.SDL_SetWindowIcon(self._window, surface)
        sdl2.SDL_FreeSurface(surface)
        if placement:
            self._placement, self.position = placement, placement.window[:2]
        self.show()
        if placement:
            self.position = placement.window[:2]  # X11 put the title bar there, and not the content
            if placement.maximized:
                sdl2.SDL_MaximizeWindow(self._window)

    def placement(self) -> Placement | None:
        """Where the window is or, unless it is an ordinary window just now, where it last was."""
        flags = sdl2.SDL_GetWindowFlags(self._window)
        if self._placement and not flags & NOT_WINDOWED:
            screen = monitors()[max(sdl2.SDL_GetWindowDisplayIndex(self._window), 0)].bounds
            maximized = bool(flags & sdl2.SDL_WINDOW_MAXIMIZED)
            rect = self._placement.window if maximized else Rect(*self.position, *self.size)
            self._placement = Placement(screen, rect, maximized)
        return self._placement

    def moved(self) -> None:
        self._settles_at = time.monotonic() + SETTLE_SECONDS

    def note_place(self) -> None:
        """Call it each frame. A window that is maximised later goes back to this place."""
        if time.monotonic() > self._settles_at:
            self._settles_at = math.inf
            self.placement()

    def rename(self, title: str) -> None:
        if video_driver() != "x11":  # Windows cannot set some of its own locales back by name
            self.title = title
            return
        original = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, "C")  # X11 tools cannot search for SDL's UTF-8 form
        self.title = title
        locale.setlocale(locale.LC_CTYPE, original)

    def apply_settings(self, settings: Settings) -> None:
        """Applies vsync and fullscreen. A window created fullscreen could never be resized."""
        if settings is not self._settings:
            self._settings = settings
            self.vsync = settings.vsync
            if self.fullscreen != settings.fullscreen:
                self.placement()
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
