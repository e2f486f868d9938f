"""The names of keys and gamepad inputs, and the spellings that the settings file accepts."""

import re
from functools import cache

from tidegrid.input.bindings import Device
from tidegrid.sdl import as_text, sdl2

# In SDL's order. Each axis has a name for its negative half and its positive one.
BUTTONS = (
    *("A", "B", "X", "Y", "Back", "Guide", "Start", "Left stick click", "Right stick click"),
    *("LB", "RB", "D-pad up", "D-pad down", "D-pad left", "D-pad right"),
)
AXES = (
    ("Left stick left", "Left stick right"),
    ("Left stick up", "Left stick down"),
    ("Right stick left", "Right stick right"),
    ("Right stick up", "Right stick down"),
    ("", "LT"),
    ("", "RT"),
)
FIXED_NAMES = {  # SDL has none for the first, and renames the others to suit the system
    sdl2.SDL_SCANCODE_NONUSBACKSLASH: "<",
    sdl2.SDL_SCANCODE_LALT: "Left Alt",
    sdl2.SDL_SCANCODE_RALT: "Right Alt",
    sdl2.SDL_SCANCODE_LGUI: "Left GUI",
    sdl2.SDL_SCANCODE_RGUI: "Right GUI",
    sdl2.SDL_SCANCODE_APPLICATION: "Application",
}
RESERVED: dict[Device, tuple[str, ...]] = {
    "keys": ("Escape", "F3", "F11", "F12"),
    "gamepad": ("Start", "Guide"),
}
ALIASES: dict[Device, dict[str, tuple[str, ...]]] = {
    "keys": {
        **{name: (f"Left {name}", f"Right {name}") for name in ("Shift", "Ctrl", "Alt")},
        **{f"{name} arrow": (name,) for name in ("Up", "Down", "Left", "Right")},
        "Enter": ("Return",),
        "Spacebar": ("Space",),
    },
    "gamepad": {"Left trigger": ("LT",), "Right trigger": ("RT",)},
}


def key_at(scancode: int) -> str:
    """The name of the key that a US keyboard has at a scancode."""
    return FIXED_NAMES.get(scancode) or as_text(sdl2.SDL_GetScancodeName(scancode))


@cache
def scancodes() -> dict[str, int]:
    return {key_at(code): code for code in reversed(range(sdl2.SDL_NUM_SCANCODES)) if key_at(code)}


def bindable(device: Device) -> list[str]:
    names = scancodes() if device == "keys" else (*BUTTONS, *sum(AXES, ()))
    return [name for name in names if name and name not in RESERVED[device]]


def describe(device: Device) -> str:
    """The inputs that can be bound on a device, in words for an error message."""
    if device == "gamepad":
        return ", ".join(bindable(device))
    return (
        "a letter, digit or sign of a US keyboard, Up, Down, Left, Right, Space, Return, Tab, "
        "Shift, Left Ctrl, Home, PageUp, Keypad 0, F1 and the like, but not "
        + ", ".join(RESERVED[device])
    )


def inputs_named(device: Device, typed: str) -> tuple[str, ...]:
    """The inputs that a typed name stands for. Empty if the name is unknown."""
    return _spellings(device).get(_normalized(typed), ())


@cache
def _spellings(device: Device) -> dict[str, tuple[str, ...]]:
    known = {name: (name,) for name in bindable(device)} | ALIASES[device]
    return {_normalized(name): inputs for name, inputs in known.items()}


def _normalized(name: str) -> str:
    return re.sub(r"\s|(?<=[a-z])[-_](?=[a-z0-9])", "", name.lower())
