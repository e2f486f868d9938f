"""Menu pages as plain data, which a function rebuilds whenever they are needed."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from tidegrid.input.bindings import Device
from tidegrid.render import Rgba
from tidegrid.ui import Glyph, Widget
from tidegrid.ui.style import MUTED, TEXT_COLOR
from tidegrid.ui.widgets import DotMap


class Cell(NamedTuple):
    """A button or a text field in a menu row."""

    label: str
    act: Callable[[], object]
    text: str | None = None  # what it shows, if not its label
    style: Literal["button", "danger", "chosen", "arrow", "field", "suggestion"] = "button"
    icon: Glyph | DotMap | None = None
    color: Rgba = TEXT_COLOR
    help: str = ""  # overrides its row's help
    brief: str = ""  # what it shows where its text would be cut short

    @property
    def destructive(self) -> bool:
        return self.style == "danger"


class Row(NamedTuple):
    """A row of cells, with an optional label and help text."""

    cells: Sequence[Cell]
    label: str = ""
    help: str = ""
    adjust: Callable[[int], object] | None = None  # takes left and right, as -1 and 1
    picture: DotMap | None = None  # before its label


class Page(NamedTuple):
    """A menu page: a title, rows of cells, and how it takes input."""

    title: str
    rows: Sequence[Row]
    note: str = ""
    first_row: int = 0  # where the focus starts
    typed: Callable[[str], None] | None = None  # takes text, with "\b" for a backspace
    capture: tuple[Device, Callable[[str | None], None]] | None = None  # gets the next press
    audible: bool = False  # the game's sound keeps playing
    shows_scene: bool = False  # it stands aside, and leaves the scene undimmed
    table: bool = False  # wide, with low rows
    fixed_rows: int = 0  # how many of the first rows show on every sheet
    note_color: Rgba = MUTED
    tip: str = ""  # under the rows, if they all fit with it
    banner: Callable[[float], Widget] | None = None  # for a width; over the rows, in a tall window


PageMaker: TypeAlias = Callable[[], Page]


def button(label: str, act: Callable[[], object], help: str = "", danger: bool = False) -> Row:
    return Row([Cell(label, act, style="danger" if danger else "button")], help=help)


def confirmation(title: str, note: str, keep: Cell, destroy: Cell) -> Page:
    """A page that asks for confirmation before a destructive action."""
    return Page(title, [Row([keep]), Row([destroy._replace(style="danger")])], note)


def stepper(label: str, value: str, adjust: Callable[[int], object], help: str = "") -> Row:
    """A row that shows a value between arrows for the previous and the next."""
    cells = (
        Cell(f"{label} previous", lambda: adjust(-1), "◀", "arrow"),
        Cell(label, lambda: adjust(1), value),
        Cell(f"{label} next", lambda: adjust(1), "▶", "arrow"),
    )
    return Row(cells, label, help, adjust)
