"""What the goal's chip opens: the terms of Zeus's score, or a trial's three medals."""

from tidegrid.games.aeolus.control.actions import STANDING
from tidegrid.games.aeolus.hud.endings import score_table
from tidegrid.games.aeolus.hud.trials import medal_standings
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.ui import END, START, Box, Button, Panel, style


def standing(view_state: ViewState) -> Panel:
    match = view_state.match
    table = medal_standings(match, match.trial) if match.trial else score_table(view_state)
    box = Box((table,), padding=(10, 8), skin=style.SOLID)
    return Panel(
        "standing", (END, START), Button("Close the standing", STANDING, box), optional=True
    )
