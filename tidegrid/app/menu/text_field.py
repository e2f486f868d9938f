"""A single-line text field, with an on-screen keyboard for touch screens and gamepads."""

from collections.abc import Callable
from functools import partial

from tidegrid.app.menu.menu import Menu
from tidegrid.app.menu.page import Cell, Page, Row

LETTER_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-._")
MAX_LENGTH = 200


class TextField:
    """A single-line text field. While nothing is typed, its value is the suggestion."""

    def __init__(
        self,
        menu: Menu,
        label: str,
        suggestion: str,
        changed: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._menu, self._label, self._changed = menu, label, changed
        self._capitals = False
        self.suggest(suggestion)

    @property
    def text(self) -> str:
        return self._typed.strip() or self._suggestion

    def suggest(self, suggestion: str) -> None:
        self._suggestion, self._typed = suggestion, ""

    def type(self, text: str) -> None:
        if text == "\b":
            self._typed = self._typed[:-1]
        else:
            self._typed = (self._typed + "".join(filter(str.isprintable, text)))[:MAX_LENGTH]
        self._changed(self.text)

    def row(self, help: str) -> Row:
        return Row([self._cell(self.open_keyboard)], self._label, help)

    def type_in_place(self, text: str) -> None:
        """Types on the page that holds the field, then refocuses so that Enter submits it."""
        self.type(text)
        self._menu.refocus()

    def open_keyboard(self) -> None:
        if self._menu.places:
            self._menu.refocus()
        self._menu.open(self._keyboard)

    def _cell(self, act: Callable[[], object]) -> Cell:
        if self._typed:
            return Cell(self._label, act, self._typed, "field")
        return Cell(self._label, act, self._suggestion, "suggestion")

    def _keyboard(self) -> Page:
        letters = [
            Row([Cell(letter, partial(self.type, letter)) for letter in row])
            for row in (map(str.upper, LETTER_ROWS) if self._capitals else LETTER_ROWS)
        ]
        others = (
            Cell("Done", self._menu.back),
            Cell("Capitals", self._toggle_capitals, "abc" if self._capitals else "ABC"),
            Cell("Space", partial(self.type, " ")),
            Cell("Delete", partial(self.type, "\b")),
        )
        rows = [Row([self._cell(self._menu.back)]), *letters, Row(others)]
        return Page(self._label, rows, typed=self.type)

    def _toggle_capitals(self) -> None:
        self._capitals = not self._capitals
