"""Formations as cards with portraits, and two shoals' strength side by side."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tidegrid.games.reef.hud.portraits import portrait
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.muster import SIDE_NAMES
from tidegrid.games.reef.sim.army.sheets import Sheet, Tier, strength
from tidegrid.games.reef.view.palette import SIDE_COLORS, TIER_COLORS
from tidegrid.ui import CENTRE, END, START, Box, Meter, Text, Widget, row, style

ODDS = (  # the least ratio of strengths, and what to call it
    (1.5, "You are far stronger"),
    (1.12, "You are stronger"),
    (0.9, "Evenly matched"),
    (0.67, "They are stronger"),
    (0.0, "They are far stronger"),
)
CHIP, NAMED_CHIP = 34, 70


def card_skin(tier: Tier) -> style.Skin:
    return style.CELL if tier is Tier.COMMON else replace(style.CELL, edge=TIER_COLORS[tier])


def in_rows(cards: Sequence[Widget], each: float, room: float, align: float = CENTRE) -> Box:
    """As many to a row as fit, and the rows as even as they can be."""
    rows = -(-len(cards) // max(int((room + 4) // (each + 5)), 1))
    count = -(-len(cards) // rows)
    lines = (row(*cards[first : first + count], gap=4) for first in range(0, len(cards), count))
    return Box(tuple(lines), gap=4, align=align)


def comparison(
    shoals: Sequence[Sequence[Sheet]], width: float, itemised: Sequence[int] = (0, 1)
) -> Box:
    """Both sides' strength on one scale and what the `itemised` sides are made of."""
    worth = [sum(map(strength, sheets)) for sheets in shoals]
    half = width // 2 - 8
    sides = []
    for side, sheets in enumerate(shoals):
        color, align = SIDE_COLORS[side], END if side else START
        parts: list[Widget] = [
            Text(
                f"{SIDE_NAMES[side]}: strength {worth[side]:.0f}", style.SMALL, color, elide="end"
            ),
            Meter(worth[side] / max(*worth, 1), half, color, 6),
        ]
        if len(itemised) > 1 and sheets:
            parts.append(_chips(sheets, side, half))
        sides.append(Box(tuple(parts), gap=4, align=align, min_size=(half, 0), max_width=half))
    odds = next(words for least, words in ODDS if worth[0] >= least * worth[1])
    alone = [_chips(shoals[side], side, width - 2) for side in itemised if len(itemised) == 1]
    lines: tuple[Widget, ...] = Box(tuple(sides), row=True, gap=14), *alone, Text(odds, style.SMALL)
    return Box(lines, gap=3, align=CENTRE)


def _chips(sheets: Sequence[Sheet], side: int, room: float) -> Box:
    """One for each type and tier, with its number of bodies."""
    bodies: Counter[tuple[Kind, Tier]] = Counter()
    for sheet in sheets:
        bodies[sheet.kind, sheet.tier] += sheet.stats.bodies
    named = len(bodies) * (NAMED_CHIP + 5) <= room
    chips = [
        Box(
            (
                portrait(kind, side, CHIP),
                Text(f"{count} {kind.value.split()[-1]}" if named else str(count), style.CAPTION),
            ),
            align=CENTRE,
            padding=(3, 3),
            skin=card_skin(tier),
        )
        for (kind, tier), count in bodies.items()
    ]
    rows = in_rows(chips, NAMED_CHIP if named else CHIP + 6, room, END if side else START)
    return replace(rows, min_size=(room, 0))
