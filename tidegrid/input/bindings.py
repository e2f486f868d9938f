"""A game's actions, the keys and buttons that do them, and what the player calls those."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias

Device: TypeAlias = Literal["keys", "gamepad"]
DEVICES: tuple[Device, ...] = ("keys", "gamepad")


class Action(NamedTuple):
    label: str
    keys: tuple[str, ...] = ()  # named by their place on a US keyboard
    gamepad: tuple[str, ...] = ()


Actions: TypeAlias = Mapping[str, Action]
Bound: TypeAlias = Mapping[str, tuple[str, ...]]  # each action's inputs on one device
Bindings: TypeAlias = Mapping[Device, Bound]

SILENCE = "silence"  # the session obeys it, in any game that has it
MUTE_ACTION: Actions = {SILENCE: Action("Mute", ("M",))}


def default_bindings(actions: Actions) -> Bindings:
    return {
        device: {name: getattr(action, device) for name, action in actions.items()}
        for device in DEVICES
    }


class Legend:
    """Names inputs for the HUD. A new one is made on any change, so it can key a cache."""

    def __init__(
        self, bindings: Bindings, device: Device = "keys", keycap: Callable[[str], str] = str
    ) -> None:
        """`keycap` gives what is printed on the key at a place."""
        self.bindings, self.device, self.keycap = bindings, device, keycap

    def names(self, action: str, device: Device | None = None) -> tuple[str, ...]:
        """On the device that was used last, unless another is given."""
        inputs = self.bindings[device or self.device][action]
        return tuple(map(self.keycap, inputs)) if (device or self.device) == "keys" else inputs

    def name(self, action: str) -> str:
        """The shortest fair way to say how to do it."""
        names = self.names(action)
        if len(names) == 2 and names[0].replace("Left ", "Right ") == names[1]:
            return names[0].removeprefix("Left ")
        return names[0] if names else "(not set)"
