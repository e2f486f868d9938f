"""Input bindings: a game's actions, their keys and buttons, and the labels shown for those."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias

Device: TypeAlias = Literal["keys", "gamepad"]
DEVICES: tuple[Device, ...] = ("keys", "gamepad")


class Action(NamedTuple):
    """Something that a player can do, with its label and its default bindings."""

    label: str
    keys: tuple[str, ...] = ()  # named by their place on a US keyboard
    gamepad: tuple[str, ...] = ()


Actions: TypeAlias = Mapping[str, Action]
Bound: TypeAlias = Mapping[str, tuple[str, ...]]  # each action's inputs on one device
Bindings: TypeAlias = Mapping[Device, Bound]

SILENCE = "silence"  # the mute action, which the app handles for any game that lists it
MUTE_ACTION: Actions = {SILENCE: Action("Mute", ("M",))}
PHOTO = "photo"  # likewise, for photo mode
PHOTO_ACTION: Actions = {PHOTO: Action("Photo mode", ("P",), ("Right stick click",))}
STORE = "store"  # held only with a digit, so its key is still free to change a click


def default_bindings(actions: Actions) -> Bindings:
    return {
        device: {name: getattr(action, device) for name, action in actions.items()}
        for device in DEVICES
    }


class BindingLabels:
    """The current bindings, with the labels that the HUD shows for them.

    A new one is made on any change, so it can be a cache key.
    """

    def __init__(
        self, bindings: Bindings, device: Device = "keys", keycap: Callable[[str], str] = str
    ) -> None:
        """`keycap` maps a key's US name to its label in the player's keyboard layout."""
        self.bindings, self.device, self.keycap = bindings, device, keycap

    def names(self, action: str, device: Device | None = None) -> tuple[str, ...]:
        """The labels of an action's inputs, by default on the device that was used last."""
        device = device or self.device
        inputs = self.bindings[device][action]
        return tuple(map(self.keycap, inputs)) if device == "keys" else inputs

    def name(self, action: str) -> str:
        """One short label for an action's input. A left and right pair is merged, as "Shift"."""
        names = self.names(action)
        if len(names) == 2 and names[0].replace("Left ", "Right ") == names[1]:
            return names[0].removeprefix("Left ")
        return names[0] if names else "(not set)"
