"""The SDL event loop. The window's own backend would drop touch, gamepad and focus events."""

import ctypes
from typing import Any

from tidegrid.app.desktop.window import Window
from tidegrid.app.router import Router
from tidegrid.app.session import Session
from tidegrid.input import gamepads, modifiers
from tidegrid.input.controls import LEFT_MOUSE, MIDDLE_MOUSE, RIGHT_MOUSE
from tidegrid.input.names import key_at, scancodes
from tidegrid.sdl import as_text, sdl2

TRACKPADS = (sdl2.SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE, sdl2.SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
MOUSE_BUTTONS = {
    sdl2.SDL_BUTTON_LEFT: LEFT_MOUSE,
    sdl2.SDL_BUTTON_MIDDLE: MIDDLE_MOUSE,
    sdl2.SDL_BUTTON_RIGHT: RIGHT_MOUSE,
}
PASTE_MODIFIERS = sdl2.KMOD_CTRL | sdl2.KMOD_GUI
FONT_RANGE_END = "\u0530"  # the font covers Latin, Greek and Cyrillic


def keycap(key: str) -> str:
    """A key's label in the player's keyboard layout, given its name on a US keyboard."""
    printed = as_text(sdl2.SDL_GetKeyName(sdl2.SDL_GetKeyFromScancode(scancodes()[key])))
    if len(printed) == 1 and printed < FONT_RANGE_END:
        return printed.upper() if len(printed.upper()) == 1 else printed
    return printed if len(printed) > 1 else key


class EventReader:
    """The SDL event pump: passes input to the router, and window events to the app."""

    def __init__(self, window: Window, session: Session, router: Router) -> None:
        self._window, self._session, self._router = window, session, router
        self._gamepads = gamepads.Gamepads()
        self._event = sdl2.SDL_Event()
        self._typing = False
        # As of the event in hand: SDL's own is that of the newest event in its queue.
        self._modifiers = 0
        self._pressed_as: dict[int, str] = {}  # a button stays what it was when it went down
        session.name_keys(keycap)

    def read(self) -> bool:
        """Handles all pending events. Returns whether there were any."""
        session, had_input = self._session, False
        self._sync_text_input()  # the game may have opened a page since the last event
        while sdl2.SDL_PollEvent(ctypes.byref(self._event)):
            was_paused, had_input = bool(session.menu.places), True
            self._handle(self._event)
            if was_paused or session.menu.places:
                session.lay_out()  # the next event must see the page that this one led to
                self._sync_text_input()
        self._window.note_place()
        return had_input

    def _sync_text_input(self) -> None:
        """Enables text input only while a page takes it: an IME would swallow held keys."""
        page = self._session.menu.page()
        if self._typing != bool(page and page.typed):
            self._typing = not self._typing
            (sdl2.SDL_StartTextInput if self._typing else sdl2.SDL_StopTextInput)()

    def _handle(self, event: Any) -> None:
        router = self._router
        match event.type:
            case sdl2.SDL_MOUSEMOTION:
                router.mouse_moved(*self._in_pixels(event.motion))
            case sdl2.SDL_KEYDOWN:
                self._on_key(event.key)
            case sdl2.SDL_KEYUP:
                self._modifiers = event.key.keysym.mod
                router.key_up(key_at(event.key.keysym.scancode))
            case kind if kind in gamepads.EVENTS:
                self._gamepads.handle(event, router, self._session.store.now.dead_zone)
            case sdl2.SDL_FINGERDOWN | sdl2.SDL_FINGERMOTION | sdl2.SDL_FINGERUP:
                self._on_finger(event.tfinger)
            case sdl2.SDL_MOUSEBUTTONDOWN if event.button.button in MOUSE_BUTTONS:
                self._on_press(event.button)
            case sdl2.SDL_MOUSEBUTTONUP if event.button.button in self._pressed_as:
                pointer = self._pressed_as.pop(event.button.button)
                router.pointer_up(pointer, *self._in_pixels(event.button))
            case sdl2.SDL_MOUSEWHEEL:
                router.wheel(event.wheel.preciseY)
            case sdl2.SDL_TEXTINPUT:
                router.typed(as_text(event.text.text))
            case sdl2.SDL_KEYMAPCHANGED:
                self._session.name_keys(keycap)
            case sdl2.SDL_WINDOWEVENT:
                self._on_window(event.window)
            case sdl2.SDL_QUIT:
                self._session.request_quit()
                if not self._session.finished:
                    self._window.bring_forward()  # to show the prompt that delays quitting

    def _in_pixels(self, event: Any) -> tuple[float, float]:
        return event.x * self._window.pixel_ratio, event.y * self._window.pixel_ratio

    def _on_press(self, event: Any) -> None:
        pointer, bound = MOUSE_BUTTONS[event.button], self._session.controls.legend.bindings["keys"]
        if pointer == LEFT_MOUSE and modifiers.makes_right_click(self._modifiers, bound):
            pointer = RIGHT_MOUSE
        self._pressed_as[event.button] = pointer
        self._router.pointer_down(pointer, *self._in_pixels(event))

    def _on_key(self, event: Any) -> None:
        key, state = key_at(event.keysym.scancode), event.keysym.mod
        self._modifiers, bound = state, self._session.controls.legend.bindings["keys"]
        if self._typing and event.keysym.sym == sdl2.SDLK_v and state & PASTE_MODIFIERS:
            self._router.typed(as_text(sdl2.SDL_GetClipboardText()))
        elif modifiers.switches_fullscreen(key, state):
            self._router.key_down("F11", bool(event.repeat))
        elif not modifiers.is_system_shortcut(key, state, bound):
            self._router.key_down(key, bool(event.repeat))

    def _on_window(self, event: Any) -> None:
        match event.event:
            case sdl2.SDL_WINDOWEVENT_SIZE_CHANGED:
                self._window.resize(max(event.data1, 1), max(event.data2, 1))
                self._window.moved()
            case sdl2.SDL_WINDOWEVENT_MOVED:
                self._window.moved()
            case sdl2.SDL_WINDOWEVENT_FOCUS_LOST | sdl2.SDL_WINDOWEVENT_MINIMIZED:
                self._session.focus(False)
            case sdl2.SDL_WINDOWEVENT_LEAVE:
                self._router.mouse_left()
            case sdl2.SDL_WINDOWEVENT_FOCUS_GAINED:
                self._session.focus(True)

    def _on_finger(self, event: Any) -> None:
        if sdl2.SDL_GetTouchDeviceType(event.touchId) in TRACKPADS:
            return  # those fingers are not on the screen
        width, height = self._window.buffer_size
        act = {
            sdl2.SDL_FINGERDOWN: self._router.pointer_down,
            sdl2.SDL_FINGERMOTION: self._router.pointer_moved,
            sdl2.SDL_FINGERUP: self._router.pointer_up,
        }[event.type]
        act((event.touchId, event.fingerId), event.x * width, event.y * height)
