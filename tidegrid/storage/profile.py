"""A small file that outlasts every game, such as what the player has been taught."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from tidegrid.storage.archive import Archive, Format
from tidegrid.storage.saves import SaveSlot

Value = TypeVar("Value")


class Profile(Generic[Value]):
    """A value on disk, and the changes that wait to be written.

    Changes apply to the file as it is when they are written, so two windows lose none.
    """

    def __init__(
        self,
        folder: Path | None,
        kind: Format[Value],
        dump: Callable[[Value], Archive],
        default: Value,
    ) -> None:
        """With no folder, as in a demo, there is no file."""
        self._slot = SaveSlot(folder) if folder else None
        self._kind, self._dump, self._default = kind, dump, default
        self._unsaved: list[Callable[[Value], Value]] = []

    @property
    def problems(self) -> list[str]:
        return self._slot.problems if self._slot else []

    def read(self) -> Value:
        """The value, with the changes that are not written yet."""
        return self._changed(self._slot.load(self._kind) if self._slot else None)

    def change(self, change: Callable[[Value], Value]) -> None:
        self._unsaved.append(change)

    def write(self) -> None:
        """Writes the changes. If it raises TidegridError, they wait for the next call."""
        if self._slot and self._unsaved:
            self._slot.update(self._kind, lambda stored: self._dump(self._changed(stored)))
            self._unsaved = []

    def _changed(self, stored: Value | None) -> Value:
        value = self._default if stored is None else stored
        for change in self._unsaved:
            value = change(value)
        return value
