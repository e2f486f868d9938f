"""The pages that open or delete a game's other saves: copies, older ones and those given up."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tidegrid.app.hud.notices import Notices
from tidegrid.app.menu.menu import Menu
from tidegrid.app.menu.page import Cell, Page, button, confirmation
from tidegrid.core.errors import TidegridError
from tidegrid.storage.files import explaining_read_failure
from tidegrid.storage.save_folder import REPLACED, number_of
from tidegrid.storage.saves import SaveSlot

TITLE = "Other saves"


class Entry(NamedTuple):
    """A save file in the list, with its description and whether it can be opened."""

    path: Path
    label: str
    details: str
    opens: bool


class SavesPages:
    """The list of a slot's other saves, and the page that opens or deletes each."""

    def __init__(
        self,
        menu: Menu,
        notices: Notices,
        slot: SaveSlot,
        paths: list[Path],
        resume: Callable[[Path], None],
    ) -> None:
        """Reads each file once, here. Deleting a save later also removes it from `paths`."""
        self._menu, self._notices, self._slot, self._resume = menu, notices, slot, resume
        self._paths, self._entries = paths, [self._read(path) for path in paths]

    def index(self) -> Page:
        rows = [
            button(entry.label, partial(self._menu.open, partial(self._page, entry)), entry.details)
            for entry in self._entries
        ]
        return Page(TITLE, rows, "If you open one, your present game is kept in this list.")

    def _read(self, path: Path) -> Entry:
        try:
            label = self._slot.describe(path) or path.name
            with explaining_read_failure(path):
                date = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
        except TidegridError as error:
            return Entry(path, path.name, str(error).replace(str(path), path.name), opens=False)
        name = "Replaced by a later game" if number_of(path, REPLACED) else path.name
        return Entry(path, label, f"{name} • {date}", opens=True)

    def _page(self, entry: Entry) -> Page:
        def confirm() -> Page:
            delete = Cell("Delete for good", partial(self._delete, entry))
            return confirmation("Delete?", note, Cell("Keep it", self._menu.back), delete)

        note = f"{entry.label} • {entry.details}" if entry.opens else entry.details
        open_it = button("Open", partial(self._resume, entry.path))
        first = open_it if entry.opens else button("Keep it", self._menu.back)
        return Page("Save", [first, button("Delete", partial(self._menu.open, confirm))], note)

    def _delete(self, entry: Entry) -> None:
        try:
            self._slot.delete(entry.path)
            self._paths.remove(entry.path)
            self._entries.remove(entry)
        except TidegridError as error:
            self._notices.problem(TITLE, str(error))
        for _ in range(2 if self._entries else 3):  # to the list, or past it if it is empty
            self._menu.back()
