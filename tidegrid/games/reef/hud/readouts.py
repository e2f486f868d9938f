"""The panels that describe a battle, whether it is played or watched."""

import numpy as np

from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.reef.hud import bars, words
from tidegrid.games.reef.hud.minimap import minimap
from tidegrid.games.reef.sim.battle import KILLED, State
from tidegrid.games.reef.view.state import ViewState
from tidegrid.ui import Box, LayoutArea, Panel
from tidegrid.ui.parts import shortened

LOG_ENTRIES = 6
MINIMAP_SECONDS = 0.2  # between redrawings


def is_roomy(area: LayoutArea) -> bool:
    """Whether there is room for the panels at the sides."""
    return area.width >= 900 and area.height >= 580


class Readouts:
    """Builds the top bar, the log and the minimap. It caches the last two."""

    def __init__(self, view_state: ViewState) -> None:
        self._view_state, self._battle = view_state, view_state.battle
        self._changed = DirtyTracker()

    def top_bar(self, area: LayoutArea, pace: Box | None) -> Panel:
        standing, mustered = [0, 0], [0, 0]
        for formation in self._battle.formations:
            if formation.state is State.STANDING:
                standing[formation.side] += formation.count
            mustered[formation.side] += formation.sheet.stats.bodies
        strengths = tuple(zip(standing, mustered, strict=True))
        return bars.top_bar(strengths, words.clock(self._battle.steps), pace, area.width < 600)

    def log(self) -> Panel:
        battle = self._battle
        if self._changed("log", len(battle.log), any(f.killed for f in battle.formations)):
            deaths = np.sort(battle.bodies.gone_at[battle.bodies.fate == KILLED])[:1].tolist()
            meeting = sorted([*(event.step for event in battle.log[:1]), *deaths])[:1]
            told = [event for event in battle.log if event.what in words.LOG_LINES][-LOG_ENTRIES:]
            title = f"{battle.name}, seed “{shortened(battle.seed, 40)}”"
            entries: list[tuple[str, int | None, str]] = [("0:00", None, title)]
            entries += [(words.clock(step), None, "The shoals meet") for step in meeting]
            for event in told:
                side = battle.formations[event.whom].side
                entries.append((words.clock(event.step), side, words.log_line(battle, event)))
            self._log = bars.log(tuple(entries[-LOG_ENTRIES:]))
        return self._log

    def minimap(self, area: LayoutArea) -> Panel:
        view_state = self._view_state
        if self._changed("minimap", view_state.now // MINIMAP_SECONDS, area):
            self._minimap = minimap(view_state, area.screen)
        return self._minimap
