"""Turns keys, fingers and the mouse into a game's named actions."""

from collections.abc import Hashable, Mapping, Sequence

from tidegrid.ui.hud import Hud

Bindings = Mapping[str, Sequence[str]]  # action to keys, named by their place on a US keyboard


class Controls:
    def __init__(self, bindings: Bindings, touch: bool = False) -> None:
        self._bindings = bindings
        self._sources: dict[Hashable, set[str]] = {}  # the actions that each key or pointer holds
        self._tapped: set[str] = set()
        self.touch = touch  # show touch controls?
        self.wheel = 0.0  # notches this frame, away from the player

    @property
    def held(self) -> set[str]:
        """Includes a press that began and ended within this frame, so no tap is lost."""
        return self._tapped.union(*self._sources.values())

    def press_key(self, key: str) -> None:
        self._hold(key, {action for action, keys in self._bindings.items() if key in keys})

    def press_pointer(self, pointer: Hashable, hud: Hud, x: float, y: float) -> None:
        self._hold(pointer, hud.actions_at(x, y))

    def move_pointer(self, pointer: Hashable, hud: Hud, x: float, y: float) -> None:
        """A thumb may slide from one button to another without lifting."""
        if pointer in self._sources:
            self._sources[pointer] = hud.actions_at(x, y)

    def release(self, source: Hashable) -> None:
        self._sources.pop(source, None)

    def release_all(self) -> None:
        self._sources.clear()
        self._tapped.clear()

    def end_frame(self) -> None:
        self._tapped.clear()
        self.wheel = 0.0

    def _hold(self, source: Hashable, actions: set[str]) -> None:
        self._sources[source] = actions
        self._tapped |= actions
