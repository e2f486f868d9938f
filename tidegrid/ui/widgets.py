"""The widgets that a HUD is made of. Lengths are in points.

A game describes its HUD afresh whenever it changes. Widgets are immutable and hashable, so the
layout of every part that did not change is found in a cache.

A `SceneGame` also takes shorthand, which `checks.py` turns into the types that are declared here.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from tidegrid.render import Rgba
from tidegrid.ui.icons import Glyph
from tidegrid.ui.style import ACCENT, BODY, TEXT_COLOR, Skin

START, CENTRE, END = 0.0, 0.5, 1.0


class Text(Struct, frozen=True, cache_hash=True):
    """A text label, which wraps between words when it is too wide."""

    text: str
    size: float = BODY
    color: Rgba = TEXT_COLOR
    weight: Literal["Regular", "Semibold"] = "Regular"
    tracking: float = 0  # extra space after each letter
    align: float = START
    break_after: str = ""  # if given, lines break only after this mark
    elide: Literal["", "start", "end"] = ""  # if given, it stays on one line and loses this part
    outline: Rgba | None = None  # lets it be read over the world with no panel


class Space(Struct, frozen=True, cache_hash=True):
    """An empty spacer."""

    width: float = 0
    height: float = 0


class Meter(Struct, frozen=True, cache_hash=True):
    """A horizontal progress bar."""

    fraction: float
    width: float
    color: Rgba = ACCENT
    height: float = 3


class BarChart(Struct, frozen=True, cache_hash=True):
    """A bar chart. Each bar is a fraction of the height, and a color."""

    bars: tuple[tuple[float, Rgba], ...]
    bar_width: float
    height: float
    rule: float  # the fraction of the height at which a reference line is drawn


class Icon(Struct, frozen=True, cache_hash=True):
    """A square vector icon in one color."""

    glyph: Glyph
    size: float
    color: Rgba = TEXT_COLOR


class Picture(Struct, frozen=True, cache_hash=True):
    """A bitmap image, for a `DotMap`."""

    width: int
    pixels: bytes  # premultiplied RGBA


class DotMap(Struct, frozen=True, cache_hash=True):
    """A picture with square dots on it, such as a minimap.

    Each dot has a position, as fractions across and down, a size and a color.
    """

    picture: Picture
    size: tuple[float, float]
    dots: tuple[tuple[complex, float, Rgba], ...]


class Box(Struct, frozen=True, cache_hash=True):
    """A container that stacks its children in a column, or in a row."""

    children: "tuple[Widget, ...]"
    row: bool = False
    gap: float = 0
    align: float = START  # across the direction of the box
    padding: tuple[float, float] = (0, 0)  # horizontal, then vertical
    min_size: tuple[float, float] = (0, 0)
    skin: Skin | None = None
    max_width: float = 1e6


class Button(Struct, frozen=True, cache_hash=True):
    """A button, which holds its action for as long as a finger or the mouse is down on it."""

    label: str
    action: str
    face: "Widget"
    reach: tuple[float, float] = (0, 0)  # how far its hit area extends past its face
    on_release: bool = False  # it counts as tapped only once the pointer lifts from it
    destructive: bool = False  # it loses something, so stray input must not press it


Widget: TypeAlias = Text | Space | Meter | BarChart | Icon | DotMap | Box | Button


class Panel(Struct, frozen=True, cache_hash=True):
    """A top-level widget. Where two want the same place, the later one gives way."""

    name: str
    anchor: tuple[float, float]  # START, CENTRE or END: across, then down
    content: Widget
    max_width: float = 1e6
    slides: bool = False  # may give way sideways as well as towards the middle
    optional: bool = False  # where there is no room for it, it is left out
    at: complex | None = None  # a pixel to float at instead, under the others and taking no input
    popup: bool = False  # at that pixel it takes input, stays on screen, and hides what it covers
    dodges: bool = False  # at that pixel it stays on screen, clear of the rest, and takes input
    on_top: bool = False  # it floats above the others instead
    over: str | None = None  # the action of a button to float over, above everything
    dialog: bool = False  # keys and gamepads move among its buttons, as in a menu
    unprompted: bool = False  # it appears unasked, so it ignores input that was meant for the game
    dims: bool = True  # when modal, it dims what is behind it
    lets_through: bool = False  # a press on it reaches the world
