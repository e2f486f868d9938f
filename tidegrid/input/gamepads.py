"""Gamepad input through SDL, reported as named inputs with a strength from 0 to 1."""

from collections.abc import Callable
from typing import Any, Protocol

from tidegrid.input.names import AXES, BUTTONS
from tidegrid.sdl import as_text, sdl2

TRIGGER_DEAD_ZONE = 0.2
FULL_TILT = 0.95  # a worn stick may not reach its rim
AXIS_RANGE = 32767
EVENTS = range(sdl2.SDL_CONTROLLERAXISMOTION, sdl2.SDL_CONTROLLERDEVICEREMOVED + 1)


class PadListener(Protocol):
    """The receiver of gamepad input, and of connections and disconnections."""

    def pad_input(self, pad: int, name: str, strength: float) -> None: ...

    def pad_plugged(self, pad: int, name: str, plugged: bool) -> None: ...


class Gamepads:
    """The connected gamepads. Opens and closes them, and translates their SDL events."""

    def __init__(self) -> None:
        # SDL then sends a "device added" event for each gamepad that is already connected.
        sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)
        self._open: dict[int, tuple[Any, str]] = {}

    def handle(self, event: Any, listener: PadListener, dead_zone: float) -> None:
        """`dead_zone` is the fraction of a stick's travel that counts as at rest."""
        match event.type:
            case sdl2.SDL_CONTROLLERAXISMOTION if event.caxis.axis < len(AXES):
                _report_axis(event.caxis, listener.pad_input, dead_zone)
            case sdl2.SDL_CONTROLLERBUTTONDOWN | sdl2.SDL_CONTROLLERBUTTONUP:
                button = event.cbutton
                if button.button < len(BUTTONS):
                    listener.pad_input(button.which, BUTTONS[button.button], float(button.state))
            case sdl2.SDL_CONTROLLERDEVICEADDED:
                if handle := sdl2.SDL_GameControllerOpen(event.cdevice.which):
                    pad = sdl2.SDL_JoystickGetDeviceInstanceID(event.cdevice.which)
                    name = as_text(sdl2.SDL_GameControllerName(handle)) or "Gamepad"
                    self._open[pad] = handle, name
                    listener.pad_plugged(pad, name, True)
            case sdl2.SDL_CONTROLLERDEVICEREMOVED if event.cdevice.which in self._open:
                handle, name = self._open.pop(event.cdevice.which)
                sdl2.SDL_GameControllerClose(handle)
                listener.pad_plugged(event.cdevice.which, name, False)


def _report_axis(motion: Any, report: Callable[[int, str, float], None], dead_zone: float) -> None:
    if motion.axis >= sdl2.SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        dead_zone = TRIGGER_DEAD_ZONE
    for name, sign in zip(AXES[motion.axis], (-1, 1), strict=True):
        if name:
            strength = (sign * motion.value / AXIS_RANGE - dead_zone) / (FULL_TILT - dead_zone)
            report(motion.which, name, min(max(strength, 0.0), 1.0))
