"""Keeps a planner's popups between frames."""

from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.hud.parts import PULSES
from tidegrid.games.aeolus.hud.popups.bar import ghost_bar, stroke_bar
from tidegrid.games.aeolus.hud.popups.buttons import OfferButtons
from tidegrid.games.aeolus.hud.popups.labels import stroke_label, vessel_card
from tidegrid.games.aeolus.hud.popups.menu import Menu
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.ui import LayoutArea, Panel

PULSES_A_SECOND = 5


class PopupCache:
    """The popups of a planner, which are made again only when they would differ."""

    def __init__(self, view_state: ViewState, planner: Planner) -> None:
        self._view_state, self._planner, self._changed = view_state, planner, DirtyTracker()

    def panels(self, area: LayoutArea, hovers: bool = False, explained: str = "") -> list[Panel]:
        """`hovers` is whether a ghost follows the pointer; `explained`, the action under it."""
        planner, state = self._planner, self._view_state
        beat = int(state.now * PULSES_A_SECOND) if planner.cue and not state.reduced_motion else 0
        if self._changed("popups", planner.revision, area, hovers, explained, beat):
            buttons = OfferButtons(state, planner, PULSES[beat % len(PULSES)])
            self._panels = []
            if planner.ghost:
                self._panels = [ghost_bar(state, planner, area, buttons, hovers)]
            elif planner.stroke and not planner.stroke.held:
                self._panels = [stroke_bar(state, planner, area, buttons)]
            elif planner.spot != NONE:
                self._panels = [Menu(state, planner, area, buttons).panel(explained)]
            self._forecast = planner.stroke and planner.stroke.forecast()
        return self._panels + self._labels(area)

    def _labels(self, area: LayoutArea) -> list[Panel]:
        planner, state = self._planner, self._view_state
        if planner.stroke and self._forecast:
            return [stroke_label(state, self._forecast._replace(at=planner.stroke.trail.end), area)]
        if planner.vessel in state.fleet:
            return [vessel_card(state, planner.vessel, area)]
        if planner.receipt and state.now < planner.receipt[1] and not planner.busy:
            return [stroke_label(state, planner.receipt[0], area)]
        return []
