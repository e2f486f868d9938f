"""The report at the end of a battle."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import astuple

from tidegrid.games.reef.control.actions import DETAILS, FIGHT_AGAIN, NEW_BATTLE, REPLAY
from tidegrid.games.reef.hud.portraits import portrait
from tidegrid.games.reef.hud.roster import in_rows
from tidegrid.games.reef.hud.words import clock, turning_point
from tidegrid.games.reef.sim.army.muster import COURT, SIDE_NAMES, TIDE
from tidegrid.games.reef.sim.battle import Battle, Formation, Outcome, State
from tidegrid.games.reef.view.palette import SIDE_COLORS
from tidegrid.games.reef.view.sigils import SIGILS
from tidegrid.render import Rgba
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import dialog, heading, push_button
from tidegrid.ui.style import (
    BANNER,
    BODY,
    CAPTION,
    CELL,
    DANGER,
    GOLD,
    LARGE,
    MUTED,
    PRIMARY,
    SMALL,
    TEXT_COLOR,
)
from tidegrid.ui.widgets import CENTRE, END, START, Box, Icon, Panel, Space, Text, Widget

HEADLINES = {
    Outcome.COURT: ("VICTORY", GOLD),
    Outcome.TIDE: ("DEFEAT", DANGER),
    Outcome.DRAW: ("DRAW", TEXT_COLOR),
}
FIGHT_AGAIN_BUTTONS = (("Fight again", FIGHT_AGAIN), ("New battle", NEW_BATTLE))
COLUMNS = ("Dead", "Fled", "Alive", "Kills", "Flank", "Rear", "Routs")
LINE, FRAME_HEIGHT = 17, 280


class Widths(NamedTuple):
    """The column widths and font size of a report's table."""

    name: int
    column: int
    type_size: float

    @property
    def table(self) -> int:
        return 18 + self.name + self.column * len(COLUMNS)


USUAL, NARROW = Widths(108, 44, SMALL), Widths(70, 32, CAPTION)


def tally(formation: Formation) -> tuple[int, ...]:
    """A formation's figures, in the order of COLUMNS. Those still running count as fled."""
    left = formation.count if formation.state is State.STANDING else 0
    fled = formation.fled + formation.count - left
    return formation.killed, fled, left, *astuple(formation.record)


def _line(widths: Widths, lead: Widget, name: str, cells: Sequence[object], color: Rgba) -> Box:
    text = Text(name, widths.type_size, color, elide="end")
    label = Box((text,), min_size=(widths.name, 0), max_width=widths.name)
    numbers = (
        Box((Text(str(cell), widths.type_size, color),), align=END, min_size=(widths.column, 0))
        for cell in cells
    )
    return Box((lead, Space(4), label, *numbers), row=True, align=CENTRE, min_size=(0, LINE))


def _table(side: int, formations: list[Formation], each: bool, widths: Widths) -> Box:
    tallies = [tally(formation) for formation in formations]
    lines = [_line(widths, Space(14), SIDE_NAMES[side], COLUMNS, SIDE_COLORS[side])]
    for formation, cells in zip(formations, tallies, strict=True) if each else ():
        color = TEXT_COLOR if formation.state is State.STANDING else MUTED
        sigil = Icon(SIGILS[formation.sheet.kind], 14, color)
        lines.append(_line(widths, sigil, formation.sheet.name, cells, color))
    totals = [sum(column) for column in zip(*tallies, strict=True)]
    return Box((*lines, _line(widths, Space(14), "In all", totals, SIDE_COLORS[side])))


def _result(battle: Battle) -> Box:
    assert battle.outcome
    headline, color = HEADLINES[battle.outcome]
    verdict, why = "Both shoals broke at once", ""
    if battle.outcome is not Outcome.DRAW:
        loser = TIDE if battle.outcome is Outcome.COURT else COURT
        ran = any(f.count or f.fled for f in battle.formations if f.side == loser)
        verdict = f"The {SIDE_NAMES[loser]} is {'broken' if ran else 'destroyed'}"
        why = turning_point(battle, loser)
    ending = Text(f"{verdict}, after {clock(battle.steps)}.", LARGE, align=CENTRE)
    return Box(
        (heading(headline, BANNER, color), ending, Text(why, SMALL, MUTED, align=CENTRE)),
        align=CENTRE,
    )


def _hero(battle: Battle) -> list[Box]:
    if battle.outcome is not Outcome.COURT:
        return []
    best = hero_of(battle.standing(COURT))
    deeds = f"Kills {best.record.kills} • Routs {best.record.routed}"
    words = Box(
        (Text(f"{best.sheet.name} won the day", BODY, GOLD, elide="end"), Text(deeds, SMALL, MUTED))
    )
    return [Box((portrait(best.sheet.kind, COURT, 40), words), row=True, gap=8, align=CENTRE)]


def hero_of(formations: Sequence[Formation]) -> Formation:
    return max(formations, key=lambda each: (each.record.routed, each.record.kills))


def result(battle: Battle) -> Panel:
    """The outcome alone, for a replay."""
    return Panel("result", (CENTRE, START), dialog(_result(battle)))


def _tables(battle: Battle, area: LayoutArea) -> Box:
    sides = [[f for f in battle.formations if f.side == side] for side in (0, 1)]
    abreast = area.width > 2 * USUAL.table + 84
    lines = max(map(len, sides)) if abreast else len(battle.formations) + 3
    each = lines * LINE + FRAME_HEIGHT < area.height  # or else only the totals fit
    widths = USUAL if area.width > USUAL.table + 40 else NARROW
    tables = tuple(_table(side, formations, each, widths) for side, formations in enumerate(sides))
    return Box(tables, row=abreast, gap=44 if abreast else 12)


def report(
    battle: Battle, area: LayoutArea, ways_on: Sequence[tuple[str, str]], detailed: bool
) -> Panel:
    """It stands low, to leave the rout in view. `ways_on` are labels and actions, best first."""
    choices = (*ways_on, ("Replay", REPLAY), ("Details", DETAILS))
    buttons = [
        push_button(label, action, 94, CELL if number else PRIMARY)
        for number, (label, action) in enumerate(choices)
    ]
    tables = [_tables(battle, area)] if detailed else _hero(battle)
    content = dialog(_result(battle), *tables, in_rows(buttons, 96, area.width - 40))
    return Panel("report", (CENTRE, END), content, dialog=True, unprompted=True)
