"""Ready-made widgets that the engine and all the games build their HUDs from."""

from functools import lru_cache

from tidegrid.core.checks import known_name
from tidegrid.render import Rgba
from tidegrid.ui import style
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.icons import RING, Glyph
from tidegrid.ui.style import Skin
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Icon, Panel, Text, Widget

BUTTON_HEIGHT = 38
DARK_SKINS = (style.CELL, style.PANEL, style.SOLID, style.TAG)
PLACES = {
    f"{down} {across}".strip() or "centre": (x, y)
    for down, y in (("top", START), ("", CENTRE), ("bottom", END))
    for across, x in (("left", START), ("", CENTRE), ("right", END))
}


def anchor_of(place: str) -> tuple[float, float]:
    """The anchor of a place such as "top left"."""
    return PLACES[known_name("place", "centre" if place == "center" else place, PLACES)]


def label(text: str, place: str = "top left", size: float = style.FIGURE) -> Panel:
    """A panel of plain text, which may have several lines. With no text, it shows nothing.

    `place` is "centre", an edge such as "top", or a corner such as "bottom right". `size` is in
    points.
    """
    anchor, text = anchor_of(place), str(text)
    lines = tuple(Text(line, size, weight="Semibold") for line in text.split("\n"))
    skin = style.PANEL if text else None
    return Panel(place, anchor, Box(lines, align=anchor[0], padding=style.PADDING, skin=skin))


def row(*parts: Widget, gap: float = 6) -> Box:
    """A box with its parts side by side, centred."""
    return Box(parts, row=True, gap=gap, align=CENTRE)


def heading(words: str, size: float = style.LARGE, color: Rgba = style.ACCENT) -> Text:
    """Text in spaced capitals."""
    return Text(words.upper(), size, color, tracking=size / 7)


def slot(text: str, width: float, height: float) -> Box:
    """Text in the middle of a fixed space, so that its neighbours hold still as it changes."""
    return Box((Text(text),), align=CENTRE, min_size=(width, height))


def reading(
    label: str,
    value: str | Widget,
    width: float,
    size: float = style.FIGURE,
    color: Rgba = style.MUTED,
) -> Box:
    """A labelled value. Give it the width of its longest value, so that it never jitters."""
    figure = Text(value, size) if isinstance(value, str) else value
    return Box((Text(label, style.SMALL, color), figure), align=CENTRE, min_size=(width, 0))


def plate(content: Widget) -> Box:
    """A dark background that keeps its content readable over the world."""
    return Box((content,), padding=style.TAG_PADDING, skin=style.TAG)


@lru_cache(maxsize=64)
def tag(words: str, color: Rgba, size: float = style.BODY, icon: Icon | None = None) -> Box:
    """A few words on a `plate`, after an icon if one is given."""
    text = Text(words, size, color, "Semibold")
    return plate(row(icon, text, gap=4) if icon else row(text))


def tray(buttons: Widget) -> Box:
    return Box((buttons,), padding=(4, 4), skin=style.PANEL)


def dialog(*parts: Widget, max_width: float = 1e6) -> Box:
    """A solid panel with its parts in a centred column."""
    padding, skin = style.DIALOG_PADDING, style.SOLID
    return Box(parts, gap=10, align=CENTRE, padding=padding, skin=skin, max_width=max_width)


def push_button(
    label: str,
    action: str,
    width: float = 120,
    skin: Skin = style.CELL,
    *extras: Widget,
    text: str = "",
    destructive: bool = False,
) -> Button:
    """A text button. It shows `text`, or else its label, followed by the extras."""
    words = Text(text or label, style.BODY, _text_color_on(skin), "Semibold", elide="end")
    size, widest = (width, BUTTON_HEIGHT), max(width, 200)
    face = Box((words, *extras), True, 6, CENTRE, (8, 0), size, skin, widest)
    return Button(label, action, face, reach=(2, 3), on_release=True, destructive=destructive)


def icon_button(
    label: str, action: str, glyph: Glyph, skin: Skin = style.CELL, side: float = BUTTON_HEIGHT
) -> Button:
    """A square button with an icon. `label` names it to the control pipe."""
    icon = Icon(glyph, 15, _text_color_on(skin))
    face = Box((icon,), align=CENTRE, min_size=(side, side), skin=skin)
    return Button(label, action, face, reach=(2, 3), on_release=True)


def reticle(area: LayoutArea) -> Panel:
    """The ring in the middle of the screen that a gamepad aims with."""
    return Panel("", (CENTRE, CENTRE), Icon(RING, 22), at=complex(*area.screen) / 2)


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def minutes(seconds: float) -> str:
    """A time such as "1:05"."""
    return "{}:{:02}".format(*divmod(int(seconds + 1e-6), 60))


def time_of_day(hour: float) -> str:
    return "{:02}:{:02}".format(*divmod(round(hour * 60) % (24 * 60), 60))


def _text_color_on(skin: Skin) -> Rgba:
    return style.TEXT_COLOR if skin in DARK_SKINS else style.ON_PRIMARY
