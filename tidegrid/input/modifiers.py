"""The modifier keys: Ctrl for the right button, Alt and Cmd for the system's own shortcuts."""

from collections.abc import Mapping

from tidegrid.input.bindings import STORE, Bound
from tidegrid.sdl import sdl2

CTRL = {sdl2.KMOD_LCTRL: "Left Ctrl", sdl2.KMOD_RCTRL: "Right Ctrl"}
# GUI is Cmd, the Windows key or Super. Right Alt is left out, since many layouts type with it.
SYSTEM = {sdl2.KMOD_LALT: "Left Alt", sdl2.KMOD_LGUI: "Left GUI", sdl2.KMOD_RGUI: "Right GUI"}
ENTER = ("Return", "Keypad Enter")


def makes_right_click(state: int, bound: Bound) -> bool:
    """Whether the left button stands for the right one, given SDL's modifier state."""
    return _is_held(CTRL, state, {name: keys for name, keys in bound.items() if name != STORE})


def is_system_shortcut(key: str, state: int, bound: Bound) -> bool:
    """Whether a key is meant for the desktop, as in Cmd+M or Alt+Tab, which the game gets too."""
    return key not in SYSTEM.values() and _is_held(SYSTEM, state, bound)


def switches_fullscreen(key: str, state: int) -> bool:
    return key in ENTER and bool(state & sdl2.KMOD_ALT)


def _is_held(modifiers: Mapping[int, str], state: int, bound: Bound) -> bool:
    """A key that is bound to an action is no modifier."""
    held = (key for mask, key in modifiers.items() if state & mask)
    return any(all(key not in keys for keys in bound.values()) for key in held)
