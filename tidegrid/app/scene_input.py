"""The actions of a user's game, and checks on the names that its program asks for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from tidegrid.input.bindings import DEVICES, Action, Actions, Device
from tidegrid.input.controls import Controls

OwnActions = Mapping[str, Action | None]
NameCheck = Callable[[object], None]

USUAL_ACTIONS: Actions = {
    "up": Action("Up", ("W", "Up"), ("Left stick up",)),
    "down": Action("Down", ("S", "Down"), ("Left stick down",)),
    "left": Action("Left", ("A", "Left"), ("Left stick left",)),
    "right": Action("Right", ("D", "Right"), ("Left stick right",)),
    "action": Action("Action", ("Space",), ("A",)),
}


def merged_actions(usual: Actions, own: OwnActions) -> Actions:
    """The usual actions give up their names and inputs to the user's. None removes one."""
    if not isinstance(own, Mapping):
        raise TypeError(f"actions must be a dictionary of names and Actions, not {own!r}")
    added = {name: _checked_action(name, each) for name, each in own.items() if each is not None}

    def free(action: Action, device: Device) -> tuple[str, ...]:
        taken = {name for each in added.values() for name in getattr(each, device)}
        return tuple(name for name in getattr(action, device) if name not in taken)

    kept = {
        name: Action(each.label, *(free(each, device) for device in DEVICES))
        for name, each in usual.items()
        if name not in own
    }
    return kept | added


def suggestion(name: object, known: Iterable[str]) -> str:
    """A sentence with the known name that is most like this one, or "" if none is close."""
    spellings = {each.lower(): each for each in known}
    close = get_close_matches(str(name).lower(), spellings, 1, 0.7)
    return f" Did you mean {spellings[close[0]]!r}?" if close else ""


@contextmanager
def checking_names(controls: Controls, check: NameCheck) -> Iterator[None]:
    """Calls `check` with each name that is looked for in the controls, and is not there."""
    tapped, held = _Tapped(controls.tapped), _Held(controls.held)
    tapped.check = held.check = check
    controls.tapped, controls.held = tapped, held
    try:
        yield
    finally:
        controls.tapped, controls.held = set(controls.tapped), dict(controls.held)


class _Tapped(set[str]):
    """`Controls.tapped`, with a check on the names that it lacks."""

    check: NameCheck

    def __contains__(self, name: object) -> bool:
        if not (found := super().__contains__(name)):
            self.check(name)
        return found


class _Held(dict[str, float]):
    """`Controls.held`, with a check on the names that it lacks. Their strength is 0."""

    check: NameCheck

    def __contains__(self, name: object) -> bool:
        if not (found := super().__contains__(name)):
            self.check(name)
        return found

    def __missing__(self, name: str) -> float:
        self.check(name)
        return 0.0

    def get(self, name: str, default: Any = None, /) -> Any:
        if not super().__contains__(name):
            self.check(name)
        return super().get(name, default)


def _checked_action(name: str, action: Action) -> Action:
    if not isinstance(action, Action):
        raise TypeError(f"actions[{name!r}] must be an Action(label, keys), not {action!r}")
    inputs = (_inputs(name, device, getattr(action, device)) for device in DEVICES)
    return Action(action.label, *inputs)


def _inputs(action: str, device: Device, given: str | Iterable[str]) -> tuple[str, ...]:
    """Takes the spellings that the settings file does."""
    from tidegrid.input import names  # here, since it loads SDL, though it opens no display

    found: list[str] = []
    for typed in [given] if isinstance(given, str) else given:
        if not (inputs := names.inputs_named(device, str(typed))):
            close = suggestion(typed, [*names.bindable(device), *names.ALIASES[device]])
            if str(typed).title() in names.RESERVED[device]:
                close = " The window keeps it for itself."
            advice = close or f" Give {names.describe(device)}."
            raise ValueError(f"The action {action!r} cannot have {typed!r} in {device}.{advice}")
        found += inputs
    return tuple(dict.fromkeys(found))
