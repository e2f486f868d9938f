"""The chip that says how the match stands: Zeus's clock and score, or a trial's goal."""

from tidegrid.games.aeolus.control.actions import STANDING
from tidegrid.games.aeolus.hud.endings import score_table
from tidegrid.games.aeolus.hud.faces import face
from tidegrid.games.aeolus.hud.parts import chip, is_narrow
from tidegrid.games.aeolus.hud.trials import goal_meter, medal_standings
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.systems.verdict import score, seconds_left
from tidegrid.games.aeolus.view.palette import COLORS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.ui import (
    END,
    START,
    Box,
    Button,
    LayoutArea,
    Meter,
    Panel,
    Text,
    Widget,
    minutes,
    row,
    style,
)

WIDTH, TRIAL_WIDTH, MENU_BUTTON = 92, 176, 84
LAST_SECONDS = 60


def goal(view_state: ViewState, area: LayoutArea) -> Panel:
    """Upright it shares the wave chip's row, and otherwise it leaves the corner to the menu."""
    anchor = END if is_narrow(area) else 1 - MENU_BUTTON / (area.width - WIDTH - 64), START
    if trial := view_state.match.trial:
        upright = is_narrow(area)
        anchor = END if upright else 1 - MENU_BUTTON / (area.width - TRIAL_WIDTH - 24), START
        meter = goal_meter(view_state.match, trial, WIDTH + 36 if upright else TRIAL_WIDTH)
        return Panel("goal", anchor, Button("Medals", STANDING, chip(meter)))
    button = Button("Score", STANDING, chip(_clock_and_score(view_state, area)))
    return Panel("goal", anchor, button, optional=True)


def _clock_and_score(view_state: ViewState, area: LayoutArea) -> Widget:
    match = view_state.match
    portrait = [] if area.width < 350 else [face("zeus", 30 if is_narrow(area) else 40)]
    if match.defied:
        return row(*portrait, Text("Zeus defied", style.SMALL, style.MUTED))
    left, (ours, his) = seconds_left(match), (score(match, side) for side in match.sides)
    our_color, his_color = (COLORS[view_state.guises[role]] for role in (AEOLUS, POSEIDON))
    urgent = left <= LAST_SECONDS
    clock = Text(
        f"Verdict in {minutes(left + 0.8)}", style.SMALL, style.WARNING if urgent else style.MUTED
    )
    word, size, places = "lead" if ours > his else "trail" if ours < his else "level", style.BODY, 0
    if ours != his and round(ours) == round(his):  # the tenths take the word's room
        word, size, places = ">" if ours > his else "<", style.SMALL, 1
    our_figure = Text(f"{ours:.{places}f}", size, our_color, "Semibold")
    his_figure = Text(f"{his:.{places}f}", size, his_color, "Semibold")
    mood = style.GOOD if ours > his else style.DANGER if ours < his else style.MUTED
    figures = (
        Box((our_figure,), min_size=(28, 0)),
        Text(word, style.CAPTION, mood),
        Box((his_figure,), align=END, min_size=(28, 0)),
    )
    share = round(WIDTH * ours / ((ours + his) or 1))
    beam = row(Meter(1, share, our_color), Meter(1, WIDTH - share, his_color), gap=2)
    return row(*portrait, Box((clock, row(*figures), beam), align=0.5))


def standing(view_state: ViewState) -> Panel:
    """What the chip opens: the terms of Zeus's score, or a trial's three medals."""
    match = view_state.match
    table = medal_standings(match, match.trial) if match.trial else score_table(view_state)
    box = Box((table,), padding=(10, 8), skin=style.SOLID)
    return Panel(
        "standing", (END, START), Button("Close the standing", STANDING, box), optional=True
    )
