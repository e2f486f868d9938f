"""A page of the menu, as data. A function makes it afresh whenever it is needed."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from tidegrid.input.bindings import Device
from tidegrid.render.color import Rgba
from tidegrid.ui.icons import Glyph
from tidegrid.ui.style import MUTED, TEXT_COLOR


class Cell(NamedTuple):
    """Something to press."""

    label: str
    act: Callable[[], object]
    text: str | None = None  # what it shows, if not its label
    style: Literal["button", "danger", "chosen", "arrow", "field", "suggestion"] = "button"
    icon: Glyph | None = None
    color: Rgba = TEXT_COLOR
    help: str = ""  # in place of its row's
    brief: str = ""  # what it shows where its text would be cut short

    @property
    def destructive(self) -> bool:
        return self.style == "danger"


class Row(NamedTuple):
    cells: Sequence[Cell]
    label: str = ""
    help: str = ""
    adjust: Callable[[int], object] | None = None  # takes left and right, as -1 and 1


class Page(NamedTuple):
    title: str
    rows: Sequence[Row]
    note: str = ""
    first_row: int = 0  # where the focus starts
    typed: Callable[[str], None] | None = None  # takes text, with "\b" for a backspace
    capture: tuple[Device, Callable[[str | None], None]] | None = None  # takes the next press
    audible: bool = False  # the game's sound goes on
    table: bool = False  # wide, with low rows
    fixed_rows: int = 0  # the first few, which show on every sheet
    note_color: Rgba = MUTED


PageMaker: TypeAlias = Callable[[], Page]


def button(label: str, act: Callable[[], object], help: str = "", danger: bool = False) -> Row:
    return Row([Cell(label, act, style="danger" if danger else "button")], help=help)


def confirmation(title: str, note: str, keep: Cell, destroy: Cell) -> Page:
    """Asks before something is lost."""
    return Page(title, [Row([keep]), Row([destroy._replace(style="danger")])], note)


def stepper(label: str, value: str, adjust: Callable[[int], object], help: str = "") -> Row:
    cells = (
        Cell(f"{label} previous", lambda: adjust(-1), "◀", "arrow"),
        Cell(label, lambda: adjust(1), value),
        Cell(f"{label} next", lambda: adjust(1), "▶", "arrow"),
    )
    return Row(cells, label, help, adjust)
