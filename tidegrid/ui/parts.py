"""Small pieces of HUD that the engine and the games share."""

from msgspec.structs import replace

from tidegrid.ui.icons import Glyph, star
from tidegrid.ui.widgets import CELL, CENTRE, Box, Button, Icon, Text

RETICLE = Icon(Glyph((star(0j, 1),), (star(0j, 0.78),)), 22)  # where a gamepad points


def slot(text: str, width: float, height: float, size: float = 14) -> Box:
    """Text in the middle of a fixed space, so that its neighbours hold still as it changes."""
    return Box((Text(text, size),), align=CENTRE, min_size=(width, height))


def text_button(label: str, action: str, face: Box, reach: tuple[float, float]) -> Button:
    return Button(label, action, replace(face, skin=CELL), reach)


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds + 1e-6), 60))
