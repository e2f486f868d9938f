"""Turns keys, gamepads, fingers and the mouse into a game's named actions."""

from collections.abc import Hashable, Mapping
from typing import Literal, NamedTuple

from tidegrid.input.bindings import Actions, Device, Legend, default_bindings

PRESSED = 0.6  # the strength at which a stick or a trigger counts as a press
NOTCHES_A_SECOND = 9  # while a zoom key is held
LEFT_MOUSE, MIDDLE_MOUSE, RIGHT_MOUSE = "left mouse", "middle mouse", "right mouse"


class Gesture(NamedTuple):
    """A pointer at work on the world. One that goes down on the HUD makes none."""

    pointer: Hashable  # a mouse button, or a finger
    phase: Literal["down", "move", "up"]
    at: complex  # pixels from the top left


class Controls:
    def __init__(self, actions: Actions, touch: bool = False) -> None:
        self.legend = Legend(default_bindings(actions))
        self.touch = touch  # show touch controls?
        self.wheel = 0.0  # notches this frame, away from the player
        self.tapped: set[str] = set()  # actions that began in this frame
        self.pointed: dict[str, complex] = {}  # where on its button a pointer came this frame
        self.gestures: list[Gesture] = []  # this frame's
        self.screen = (1, 1)  # pixels
        self.hover: complex | None = None  # the mouse, while it is in the window
        self.over_hud = False
        # From 0 to 1. It includes a press that began and ended within the frame, so none is lost.
        self.held: dict[str, float] = {}
        self._sources: dict[Hashable, dict[str, float]] = {}
        self._settled = True

    def axis(self, negative: str, positive: str) -> float:
        return self.held.get(positive, 0.0) - self.held.get(negative, 0.0)

    @property
    def pointing(self) -> complex | None:
        """The pixel of the world under the mouse, or under a gamepad's reticle."""
        if self.legend.device == "gamepad":
            return complex(*self.screen) / 2
        return None if self.over_hud else self.hover

    def tap(self, action: str) -> None:
        """For an action that stands for another, or that a game takes by itself."""
        self.tapped.add(action)
        self._settled = False

    def zoom(self, seconds: float) -> float:
        """In notches of the wheel."""
        return self.wheel + self.axis("zoom_out", "zoom_in") * NOTCHES_A_SECOND * seconds

    def set_input(
        self, source: Hashable, device: Device, name: str, strength: float, tap: bool
    ) -> None:
        """`tap` says that this is a new press."""
        actions = [
            action for action, names in self.legend.bindings[device].items() if name in names
        ]
        self._hold(source, dict.fromkeys(actions, strength) if strength else {})
        if tap:
            self.tapped.update(actions)

    def press_pointer(self, pointer: Hashable, buttons: Mapping[str, complex]) -> None:
        self._sources[pointer] = {}
        self.move_pointer(pointer, buttons)
        self.tapped.update(buttons)

    def is_down(self, pointer: Hashable) -> bool:
        return pointer in self._sources

    def move_pointer(self, pointer: Hashable, buttons: Mapping[str, complex]) -> None:
        """A thumb may slide from one button to another without lifting."""
        self._hold(pointer, dict.fromkeys(buttons, 1.0))
        self.pointed.update(buttons)

    def gesture(self, gesture: Gesture) -> None:
        self.gestures.append(gesture)
        self._settled = False

    def release(self, source: Hashable) -> None:
        self._sources.pop(source, None)
        self._settled = False

    def release_all(self) -> None:
        self._sources.clear()
        self.hover = None
        self._settled = False
        self.end_frame()

    def end_frame(self) -> None:
        self.wheel = 0.0
        if not self._settled:
            self.gestures = []
            self.tapped, self.pointed, self.held, self._settled = set(), {}, {}, True
            for strengths in self._sources.values():
                self._raise_to(strengths)

    def _hold(self, source: Hashable, strengths: dict[str, float]) -> None:
        self._sources[source], self._settled = strengths, False
        self._raise_to(strengths)

    def _raise_to(self, strengths: Mapping[str, float]) -> None:
        for action, strength in strengths.items():
            self.held[action] = max(self.held.get(action, 0.0), strength)
