"""The small pieces that the panels share."""

from tidegrid.games.aeolus.sim.state import Side
from tidegrid.games.aeolus.view.hud import sigils
from tidegrid.games.aeolus.view.palette import FAVOR_INK, SUPPLY_INK
from tidegrid.render.color import Rgba, rgba
from tidegrid.ui.icons import Glyph
from tidegrid.ui.widgets import CELL, CENTRE, INK, Box, Button, Icon, Skin, Text, Widget

GILT = Skin(rgba("#ffc83d", 0.96), rgba("#fff3c4"), radius=8, shadow=0)
GILT_INK, DIM_INK = rgba("#2c1a00"), rgba("#93a7b8", 0.6)
FOCUSED = Skin(rgba("#ffc83d", 0.24), rgba("#ffd866"), radius=8, shadow=0)
PULSES = [
    Skin(rgba(code, 0.97), rgba("#ffffff"), radius=8, shadow=0) for code in ("#ffbe2e", "#ffe9a6")
]
DIMMED = Skin(rgba("#9fd4ff", 0.03), rgba("#d8efff", 0.06), radius=8, shadow=0)


def row(*parts: Widget, gap: float = 6) -> Box:
    return Box(parts, row=True, gap=gap, align=CENTRE)


def amount(text: str, in_favor: bool, size: float = 12, ink: Rgba | None = None) -> Box:
    glyph, own_ink = (sigils.FAVOR, FAVOR_INK) if in_favor else (sigils.SUPPLY, SUPPLY_INK)
    return row(
        Icon(glyph, size * 0.9, ink or own_ink),
        Text(text, size, ink or own_ink, "Semibold"),
        gap=size / 5,
    )


def balances(side: Side, size: float) -> tuple[Box, Box]:
    return amount(f"{int(side.supply)}", False, size), amount(f"{int(side.favor)}", True, size)


def plate(
    label: str,
    action: str,
    width: float,
    gilt: bool = False,
    text: str = "",
    *extras: Widget,
    skin: Skin | None = None,
) -> Button:
    words = Text(text or label, 15, GILT_INK if gilt or skin else INK, "Semibold", elide="end")
    face = Box(
        (words, *extras),
        True,
        6,
        CENTRE,
        (10, 0),
        (width, 42),
        skin or (GILT if gilt else CELL),
        max(width, 200),
    )
    return Button(label, action, face, reach=(2, 2), on_release=True)


def icon_button(
    label: str, action: str, glyph: Glyph, side: float = 42, skin: Skin = CELL
) -> Button:
    face = Box((Icon(glyph, 15),), align=CENTRE, min_size=(side, side), skin=skin)
    return Button(label, action, face, reach=(3, 3), on_release=True)
