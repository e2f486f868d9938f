"""A page for typing a whole number."""

from collections.abc import Callable
from functools import partial

from tidegrid.app.menu.menu import Menu
from tidegrid.app.menu.page import Cell, Page, Row


class NumberPad:
    """An on-screen keypad that passes a whole number in the allowed range to `accept`."""

    def __init__(
        self, menu: Menu, title: str, current: int, allowed: range, accept: Callable[[int], None]
    ) -> None:
        self._menu, self._title, self._allowed, self._accept = menu, title, allowed, accept
        self._current, self._typed = current, ""

    def page(self) -> Page:
        text = self._typed or str(self._current)
        field = Cell("Number", self._done, text, "field" if self._typed else "suggestion")
        digits = [Row([Cell(d, partial(self._type, d)) for d in row]) for row in ("12345", "67890")]
        others = Row([Cell("Done", self._done), Cell("Delete", partial(self._type, "\b"))])
        span = f"{self._allowed[0]} to {self._allowed[-1]}"
        note = f"From {span}."
        if self._number() not in self._allowed:
            note = f"{self._typed} will not do: it must be from {span}."
        return Page(self._title, [Row([field]), *digits, others], note, typed=self._type)

    def _number(self) -> int:
        return int(self._typed or self._current)

    def _type(self, text: str) -> None:
        digits = "".join(letter for letter in text if letter in "0123456789")
        self._typed = self._typed[:-1] if text == "\b" else (self._typed + digits)[:6]

    def _done(self) -> None:
        if self._number() in self._allowed:
            self._menu.back()
            self._accept(self._number())
