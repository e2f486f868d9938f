"""Menu navigation: the stack of open pages, and the focus on the top one."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from tidegrid.app.menu.page import Page, PageMaker

Command: TypeAlias = Literal["up", "down", "left", "right", "accept", "back"]
# The actions of a menu's buttons. A cell's is "row column".
BACK, PREVIOUS_SHEET, NEXT_SHEET = "back", "earlier", "later"


@dataclass
class OpenPage:
    """An entry in the page stack: the page's factory, the focused cell and the visible sheet."""

    make: PageMaker
    row: int
    column: int = 0
    sheet: int = 0
    pointed: str = ""  # the action of the destructive cell under the pointer


class Menu:
    """A stack of pages, navigated by keys, a gamepad or a pointer."""

    def __init__(self) -> None:
        self.places: list[OpenPage] = []
        self.sheets = range(1)  # the first row of each sheet, set by the layout

    def open(self, make: PageMaker) -> None:
        """Pushes a page. The focus never starts on a destructive cell."""
        page = make()
        cells = [(r, c) for r, row in enumerate(page.rows) for c in range(len(row.cells))]
        safe = [(r, c) for r, c in cells if not page.rows[r].cells[c].destructive]
        if not safe:
            raise ValueError(f"the page {page.title!r} needs a choice that is not destructive")
        first = (page.first_row, 0)
        self.places.append(OpenPage(make, *(first if first in safe else safe[0])))

    def refocus(self) -> None:
        """Returns the focus to where it starts on the top page."""
        self.open(self.places.pop().make)

    def back(self) -> None:
        del self.places[-1:]

    def close(self) -> None:
        self.places.clear()

    def page(self) -> Page | None:
        if not self.places:
            return None
        place = self.places[-1]
        page = place.make()
        place.row = min(place.row, len(page.rows) - 1)  # rows may have gone
        place.column = min(place.column, len(page.rows[place.row].cells) - 1)
        return page

    def command(self, command: Command) -> None:
        place, page = self.places[-1], self.page()
        assert page
        rows = page.rows
        row = rows[place.row]
        step = -1 if command in ("up", "left") else 1
        match command:
            case "back":
                self.back()
            case "accept":
                row.cells[1 if row.adjust else place.column].act()
            case "left" | "right" if row.adjust:
                row.adjust(step)
            case "left" | "right":
                place.column = (place.column + step) % len(row.cells)
            case _:
                place.row = (place.row + step) % len(rows)
                across = 0 if row.adjust or len(row.cells) == 1 else place.column + 0.5
                place.column = int(across / len(row.cells) * len(rows[place.row].cells))

    def scroll(self, rows: int) -> None:
        place = self.places[-1]
        self._try_focus(min(max(place.row + rows, 0), len(place.make().rows) - 1), 0)

    def hover(self, action: str) -> None:
        """Moves the focus to the button under the pointer. An empty action means none."""
        self.places[-1].pointed = ""
        is_cell = action not in ("", BACK, PREVIOUS_SHEET, NEXT_SHEET)
        if is_cell and not self._try_focus(*_cell_of(action)):
            self.places[-1].pointed = action

    def _try_focus(self, row: int, column: int) -> bool:
        """Focuses a cell, unless it is destructive: a nudged mouse must not arm Enter."""
        place = self.places[-1]
        rows = place.make().rows
        if row >= len(rows) or column >= len(rows[row].cells):
            return False
        if safe := not rows[row].cells[column].destructive:
            place.row, place.column = row, column
        return safe

    def click(self, action: str) -> None:
        place = self.places[-1]
        if action == BACK:
            self.back()
        elif action in (PREVIOUS_SHEET, NEXT_SHEET):
            place.sheet = (place.sheet + (1 if action == NEXT_SHEET else -1)) % len(self.sheets)
            place.row, place.column = self.sheets[place.sheet], 0
        else:
            row, column = _cell_of(action)
            self._try_focus(row, column)
            place.make().rows[row].cells[column].act()


def _cell_of(action: str) -> tuple[int, int]:
    row, column = map(int, action.split())
    return row, column
