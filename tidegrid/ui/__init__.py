"""The HUD toolkit: widgets, their layout, a font atlas, and the quads that show them.

In a `SceneGame`'s HUD, a color may also be a CSS string or three numbers, a panel's anchor a place
such as "top left", and a widget a string, or a list for a column.
"""

from tidegrid.ui import style
from tidegrid.ui.display import Display, LayoutArea
from tidegrid.ui.icons import Glyph
from tidegrid.ui.parts import (
    dialog,
    heading,
    icon_button,
    label,
    minutes,
    plate,
    push_button,
    row,
    tag,
)
from tidegrid.ui.widgets import (
    CENTRE,
    END,
    START,
    Box,
    Button,
    Icon,
    Meter,
    Panel,
    Space,
    Text,
    Widget,
)

__all__ = [
    "CENTRE",
    "END",
    "START",
    "Box",
    "Button",
    "Display",
    "Glyph",
    "Icon",
    "LayoutArea",
    "Meter",
    "Panel",
    "Space",
    "Text",
    "Widget",
    "dialog",
    "heading",
    "icon_button",
    "label",
    "minutes",
    "plate",
    "push_button",
    "row",
    "style",
    "tag",
]
