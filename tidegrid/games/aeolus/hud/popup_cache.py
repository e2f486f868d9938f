"""Keeps a planner's popups between frames."""

from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.hud.popups import popups
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.ui import LayoutArea, Panel

PULSES_A_SECOND = 5


class PopupCache:
    """The popups of a planner, which are made again only when they would differ."""

    def __init__(self, view_state: ViewState, planner: Planner) -> None:
        self._view_state, self._planner, self._changed = view_state, planner, DirtyTracker()

    def panels(self, area: LayoutArea, keys: bool) -> list[Panel]:
        planner, state = self._planner, self._view_state
        beat = int(state.now * PULSES_A_SECOND) if planner.cue and not state.reduced_motion else 0
        projection = planner.busy and state.orbit.projection(area.screen)
        if self._changed("popups", planner.revision, area, keys, beat, projection):
            self._panels = popups(state, planner, area, keys, beat)
        return self._panels
