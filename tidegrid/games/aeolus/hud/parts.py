"""Skins and widgets that several of the HUD's panels use."""

from tidegrid.games.aeolus.control.foresight import Circuit
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.sim.map import wind
from tidegrid.games.aeolus.sim.rules import Rules
from tidegrid.games.aeolus.sim.state import Side
from tidegrid.games.aeolus.view.palette import FAVOR_COLOR, NARROW, SUPPLY_COLOR
from tidegrid.render import Rgba, rgba
from tidegrid.ui import Box, Icon, LayoutArea, Text, Widget, row
from tidegrid.ui.style import GOOD, MUTED, PANEL, SMALL, TEXT_COLOR, WARNING, Skin

WIND_COLORS = {"TAILWIND": GOOD, "FAIR WIND": TEXT_COLOR, "HEADWIND": WARNING}
FOCUSED = Skin(rgba("#ffc83d", 0.24), rgba("#ffd866"), radius=8, shadow=0)
PULSES = [
    Skin(rgba(code, 0.97), rgba("#ffffff"), radius=8, shadow=0) for code in ("#ffbe2e", "#ffe9a6")
]
DIMMED = Skin(rgba("#9fd4ff", 0.03), rgba("#d8efff", 0.06), radius=8, shadow=0)


def is_narrow(area: LayoutArea) -> bool:
    return area.width < NARROW


def chip(content: Widget) -> Box:
    return Box((content,), padding=(8, 6), skin=PANEL)


def wind_both_ways(rules: Rules, outward: float) -> Box:
    """The wind's multiplier on the way out, and on the way back."""
    parts = []
    for way, multiplier in (("out", round(outward, 2)), ("back", round(2 - round(outward, 2), 2))):
        label = wind.label(rules, multiplier)
        figure = Text(f"{label} ×{multiplier:.2f}", SMALL, WIND_COLORS[label], "Semibold")
        parts.append(row(Text(way, SMALL, MUTED), figure, gap=3))
    return row(*parts, gap=8)


def wind_round(circuit: Circuit) -> Box:
    """The wind that a loop is paid by, and then its two legs."""
    color = GOOD if circuit.whole > 1 else TEXT_COLOR
    whole = Text(f"round trip ×{circuit.whole:.2f}", SMALL, color, "Semibold")
    return row(
        whole, Text(f"out ×{circuit.out:.2f}, home ×{circuit.home:.2f}", SMALL, MUTED), gap=8
    )


def amount(text: str, in_favor: bool, size: float = SMALL, color: Rgba | None = None) -> Box:
    glyph, own_color = (sigils.FAVOR, FAVOR_COLOR) if in_favor else (sigils.SUPPLY, SUPPLY_COLOR)
    return row(
        Icon(glyph, size * 0.9, color or own_color),
        Text(text, size, color or own_color, "Semibold"),
        gap=size / 5,
    )


def balances(side: Side, size: float) -> tuple[Box, Box]:
    return amount(f"{int(side.supply)}", False, size), amount(f"{int(side.favor)}", True, size)
