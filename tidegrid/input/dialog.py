"""Keyboard and gamepad focus for a dialog on the HUD."""

from collections.abc import Sequence

from tidegrid.ui import Button


class DialogFocus:
    """The focused button of a dialog, which Enter presses. It never starts on a destructive one."""

    def __init__(self) -> None:
        self.action = ""
        self._actions: list[str] = []

    @property
    def is_open(self) -> bool:
        return bool(self._actions)

    def watch(self, buttons: Sequence[Button]) -> None:
        if (actions := [button.action for button in buttons]) != self._actions:
            self._actions = actions
            self.action = next((each.action for each in buttons if not each.destructive), "")

    def move(self, step: int) -> None:
        place = self._actions.index(self.action) + step if self.action else 0
        self.action = self._actions[place % len(self._actions)]
