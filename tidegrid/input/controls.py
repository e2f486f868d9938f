"""Turns keys, gamepads, fingers and the mouse into a game's named actions."""

from collections.abc import Hashable, Mapping
from typing import Literal, NamedTuple

from tidegrid.input.bindings import Actions, BindingLabels, Device, default_bindings

PRESSED = 0.6  # the strength at which a stick or a trigger counts as a press
NOTCHES_PER_SECOND = 9  # while a zoom key is held
MOUSE_BUTTONS = ("left mouse", "middle mouse", "right mouse")
LEFT_MOUSE, MIDDLE_MOUSE, RIGHT_MOUSE = MOUSE_BUTTONS
WORLD_ONLY_BUTTONS = (MIDDLE_MOUSE, RIGHT_MOUSE)  # these never press a button on the HUD


class Gesture(NamedTuple):
    """A mouse or touch event on the world. A pointer that goes down on the HUD makes none."""

    pointer: Hashable  # a mouse button, or a finger
    phase: Literal["down", "move", "up"]
    at: complex  # pixels from the top left


class Controls:
    """The input state for one frame, by the names of actions.

    `tapped` is the set of actions that began in this frame. `held` maps those that are down to
    their strengths, from 0 to 1. `wheel` is this frame's notches of the mouse wheel.
    """

    def __init__(self, actions: Actions, touch: bool = False) -> None:
        self.legend = BindingLabels(default_bindings(actions))
        self.touch = touch  # whether to show the touch controls
        self.wheel = 0.0  # notches this frame, away from the player
        self.tapped: set[str] = set()  # actions that began in this frame
        self.pointed: dict[str, complex] = {}  # by action: where on its button the pointer is
        self.gestures: list[Gesture] = []  # this frame's
        self.screen = (1, 1)  # pixels
        self.hover: complex | None = None  # the mouse, while it is in the window
        self.over_hud = False
        self.hovered = ""  # the action of the button under the mouse
        # Strengths, 0 to 1. A press that began and ended within the frame counts, so none is lost.
        self.held: dict[str, float] = {}
        self.wants_to_quit = False
        self._sources: dict[Hashable, dict[str, float]] = {}
        self._dirty = False  # whether `end_frame` has anything to reset

    def axis(self, negative: str, positive: str) -> float:
        """From −1 to 1, for a pair of actions such as "left" and "right"."""
        return self.held.get(positive, 0.0) - self.held.get(negative, 0.0)

    @property
    def pointing(self) -> complex | None:
        """The pixel of the world under the mouse, or under a gamepad's reticle."""
        if self.legend.device == "gamepad":
            return complex(*self.screen) / 2
        return None if self.over_hud else self.hover

    def tap(self, action: str) -> None:
        """Triggers an action from code: on behalf of another action, or by the game's choice."""
        self.tapped.add(action)
        self._dirty = True

    def quit(self) -> None:
        """Ends a `SceneGame` after this frame: its window closes, or `play` or `video` returns."""
        self.wants_to_quit = True

    def zoom(self, seconds: float) -> float:
        """This frame's zoom from the wheel and the zoom actions, in wheel notches."""
        return self.wheel + self.axis("zoom_out", "zoom_in") * NOTCHES_PER_SECOND * seconds

    def set_input(
        self, source: Hashable, device: Device, name: str, strength: float, tap: bool
    ) -> None:
        """Sets the strength of a key or a gamepad input. `tap` marks a new press."""
        bound = self.legend.bindings[device]
        actions = [action for action, names in bound.items() if name in names]
        self._hold(source, dict.fromkeys(actions, strength) if strength else {})
        if tap:
            self.tapped.update(actions)

    def press_pointer(self, pointer: Hashable, buttons: Mapping[str, complex]) -> None:
        """Taps and holds the actions of the buttons under a pointer."""
        self._sources[pointer] = {}
        self.move_pointer(pointer, buttons)
        self.tapped.update(buttons)

    def is_down(self, pointer: Hashable) -> bool:
        """Whether a mouse button or a finger is down on the HUD."""
        return pointer in self._sources

    def move_pointer(self, pointer: Hashable, buttons: Mapping[str, complex]) -> None:
        """Holds the buttons now under a pointer, so a thumb can slide from one to another."""
        self._hold(pointer, dict.fromkeys(buttons, 1.0))
        self.pointed.update(buttons)

    def gesture(self, gesture: Gesture) -> None:
        """Adds a mouse or touch event to `gestures`."""
        self.gestures.append(gesture)
        self._dirty = True

    def release(self, source: Hashable) -> None:
        """Lets go of all that one key or pointer holds."""
        self._sources.pop(source, None)
        self._dirty = True

    def release_all(self) -> None:
        """Lets go of everything, as when the window loses focus."""
        self._sources.clear()
        self.hover, self.hovered = None, ""
        self._dirty = True
        self.end_frame()

    def end_frame(self) -> None:
        """Forgets the taps, gestures and wheel of the frame that has ended."""
        self.wheel = 0.0
        if self._dirty:
            self._dirty = False
            self.gestures, self.tapped, self.pointed, self.held = [], set(), {}, {}
            for strengths in self._sources.values():
                self._merge_held(strengths)

    def _hold(self, source: Hashable, strengths: dict[str, float]) -> None:
        self._sources[source], self._dirty = strengths, True
        self._merge_held(strengths)

    def _merge_held(self, strengths: Mapping[str, float]) -> None:
        for action, strength in strengths.items():
            self.held[action] = max(self.held.get(action, 0.0), strength)
