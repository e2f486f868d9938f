"""The desktop window, and the events that arrive in it."""

import ctypes
import locale
import os
from typing import Any

from tidegrid.core.errors import TidegridError
from tidegrid.render.gpu import NO_GL_REMEDY
from tidegrid.shell.controls import Controls
from tidegrid.shell.sdl import SdlWindow, sdl2
from tidegrid.ui.display import Display, Insets
from tidegrid.ui.hud import Hud

INVISIBLE_DRIVERS = (b"offscreen", b"dummy", b"evdev")  # SDL falls back on these with no display
HINTS = {
    b"SDL_WINDOWS_DPI_SCALING": b"1",
    b"SDL_TOUCH_MOUSE_EVENTS": b"0",  # a finger would otherwise count as the mouse too
    b"SDL_MOUSE_FOCUS_CLICKTHROUGH": b"1",
    b"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": b"0",
}
TRACKPADS = (sdl2.SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE, sdl2.SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
MOUSE = "mouse"


def _sdl_error() -> str:
    return str(sdl2.SDL_GetError().decode(errors="replace"))


class Window(SdlWindow):
    """Reads SDL's queue itself: the backend drops fingers, focus and the places of keys."""

    def __init__(self, title: str, size: tuple[int, int], fullscreen: bool) -> None:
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
        self._name_plainly(title)
        sdl2.SDL_StopTextInput()  # or an input method would swallow held letters
        # Set afterwards, since a window that is born fullscreen can never be resized.
        self.fullscreen = fullscreen

    def _name_plainly(self, title: str) -> None:
        """In a UTF-8 locale SDL writes the name in a form that X11 tools cannot search for."""
        usual = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, "C")
        self.title = title
        locale.setlocale(locale.LC_CTYPE, usual)

    def init_mgl_context(self) -> None:
        if not self._context:
            raise TidegridError(f"Cannot start OpenGL ({_sdl_error()}). {NO_GL_REMEDY}")
        super().init_mgl_context()

    def display(self, insets: Insets) -> Display | None:
        """None while there is nothing to draw on."""
        hidden = sdl2.SDL_WINDOW_MINIMIZED | sdl2.SDL_WINDOW_HIDDEN
        if sdl2.SDL_GetWindowFlags(self._window) & hidden or min(*self.buffer_size, *self.size) < 1:
            return None
        return Display(self.buffer_size, self.pixel_ratio, insets)

    def refresh_rate(self) -> int:
        mode = sdl2.SDL_DisplayMode()
        sdl2.SDL_GetCurrentDisplayMode(sdl2.SDL_GetWindowDisplayIndex(self._window), mode)
        return int(mode.refresh_rate) or 60

    def flip(self) -> None:
        sdl2.SDL_GL_SwapWindow(self._window)

    def read_events(self, controls: Controls, hud: Hud) -> None:
        event = sdl2.SDL_Event()
        while sdl2.SDL_PollEvent(ctypes.byref(event)):
            match event.type:
                case sdl2.SDL_QUIT:
                    self.close()
                case sdl2.SDL_WINDOWEVENT:
                    self._on_window(event.window, controls)
                case sdl2.SDL_KEYDOWN | sdl2.SDL_KEYUP if not event.key.repeat:
                    self._on_key(event.key, controls)
                case sdl2.SDL_FINGERDOWN | sdl2.SDL_FINGERMOTION | sdl2.SDL_FINGERUP:
                    self._on_finger(event.tfinger, controls, hud)
                case sdl2.SDL_MOUSEBUTTONDOWN if event.button.button == sdl2.SDL_BUTTON_LEFT:
                    controls.press_pointer(MOUSE, hud, *self._in_pixels(event.button))
                case sdl2.SDL_MOUSEBUTTONUP if event.button.button == sdl2.SDL_BUTTON_LEFT:
                    controls.release(MOUSE)
                case sdl2.SDL_MOUSEMOTION:
                    controls.move_pointer(MOUSE, hud, *self._in_pixels(event.motion))
                case sdl2.SDL_MOUSEWHEEL:
                    controls.wheel += event.wheel.preciseY

    def _in_pixels(self, event: Any) -> tuple[float, float]:
        return event.x * self.pixel_ratio, event.y * self.pixel_ratio

    def _on_window(self, event: Any, controls: Controls) -> None:
        if event.event == sdl2.SDL_WINDOWEVENT_SIZE_CHANGED:
            self.resize(max(event.data1, 1), max(event.data2, 1))
        elif event.event == sdl2.SDL_WINDOWEVENT_FOCUS_LOST:
            controls.release_all()

    def _on_key(self, event: Any, controls: Controls) -> None:
        key = sdl2.SDL_GetScancodeName(event.keysym.scancode).decode()
        if event.type == sdl2.SDL_KEYUP:
            controls.release(key)
        elif key == "F11":
            self.fullscreen = not self.fullscreen
        else:
            controls.press_key(key)

    def _on_finger(self, event: Any, controls: Controls, hud: Hud) -> None:
        finger = (event.touchId, event.fingerId)
        x, y = event.x * self.buffer_width, event.y * self.buffer_height
        if event.type == sdl2.SDL_FINGERDOWN:
            # A trackpad's fingers are not on the screen.
            kind = sdl2.SDL_GetTouchDeviceType(event.touchId)
            if kind not in TRACKPADS:
                controls.touch = True
                controls.press_pointer(finger, hud, x, y)
        elif event.type == sdl2.SDL_FINGERMOTION:
            controls.move_pointer(finger, hud, x, y)
        else:
            controls.release(finger)
