"""Retells the HUD for a player who is Poseidon. The rules and their roles stay as they are."""

import re
from functools import lru_cache

from msgspec.structs import replace

from tidegrid.games.aeolus.hud.sigils import BOAT, SIGILS
from tidegrid.ui.widgets import Box, Button, Icon, Panel, Text, Widget

SWAPS = {
    **{"Poseidon": "Aeolus", "POSEIDON": "AEOLUS", "air road": "sea lane", "sea lane": "air road"},
    **{"road": "lane", "Road": "Lane", "lane": "road", "hauler": "trireme", "Hauler": "Trireme"},
    **{"skiff": "kite", "trireme": "war airship", "siege barge": "siege balloon"},
    **{"Hydrogen refit": "Second bank of oars", "hydrogen": "more oars"},
    **{"Wind Wall": "Sea Wall", "Tidal Surge": "Gale", "Tailwind": "Current"},
    **{"the tides go on": "the storms go on", "Who ropes my sky?": "Who stirs my winds?"},
    **{"Oars out.": "Cast off.", "Rise, waters.": "Blow, winds.", "Drown.": "Be scattered."},
}
_ANY = re.compile(
    "|".join(rf"\b{re.escape(words)}" for words in sorted(SWAPS, key=len, reverse=True))
)


def retell(words: str) -> str:
    return _ANY.sub(lambda found: SWAPS[found[0]], words)


@lru_cache(maxsize=512)
def _retold(widget: Widget) -> Widget:
    match widget:
        case Text():
            return replace(widget, text=retell(widget.text))
        case Icon() if widget.glyph in (SIGILS["hauler"], SIGILS["refit"]):
            return replace(widget, glyph=BOAT)
        case Box():
            return replace(widget, children=tuple(map(_retold, widget.children)))
        case Button():
            return replace(widget, label=retell(widget.label), face=_retold(widget.face))
    return widget


def retold(panel: Panel) -> Panel:
    return replace(panel, content=_retold(panel.content))
