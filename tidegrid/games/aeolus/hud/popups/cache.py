"""Keeps a planner's popups between frames."""

from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.hud.parts import PULSES
from tidegrid.games.aeolus.hud.popups.bar import ghost_bar, stroke_bar
from tidegrid.games.aeolus.hud.popups.buttons import OfferButtons
from tidegrid.games.aeolus.hud.popups.labels import Place, clear_place, stroke_label, vessel_card
from tidegrid.games.aeolus.hud.popups.menu import Menu
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.ui import LayoutArea, Panel

PULSES_A_SECOND = 5


class PopupCache:
    """The popups of a planner, which are made again only when they would differ."""

    def __init__(self, view_state: ViewState, planner: Planner) -> None:
        self._view_state, self._planner, self._changed = view_state, planner, DirtyTracker()
        self._place: Place | None = None  # of a stroke's label

    def panels(
        self, area: LayoutArea, hovers: bool = False, explained: str = "", anyway_key: str = ""
    ) -> list[Panel]:
        """`hovers` is whether a ghost follows the pointer; `explained`, the action under it."""
        planner, state = self._planner, self._view_state
        beat = int(state.now * PULSES_A_SECOND) if planner.cue and not state.reduced_motion else 0
        if self._changed("popups", planner.revision, area, hovers, explained, anyway_key, beat):
            buttons = OfferButtons(state, planner, PULSES[beat % len(PULSES)])
            self._panels = []
            if planner.ghost:
                self._panels = [ghost_bar(state, planner, area, buttons, hovers, anyway_key)]
            elif planner.stroke and not planner.stroke.held:
                self._panels = [stroke_bar(state, planner, area, buttons)]
            elif planner.spot != NONE:
                self._panels = [Menu(state, planner, area, buttons).panel(explained)]
            self._forecast = planner.stroke and planner.stroke.forecast()
        return self._panels + self._labels(area)

    def _labels(self, area: LayoutArea) -> list[Panel]:
        planner, state = self._planner, self._view_state
        if planner.vessel in state.fleet:
            return [vessel_card(state, planner.vessel, area)]
        forecast = self._forecast
        if planner.receipt and state.now < planner.receipt[1] and not planner.busy:
            forecast = planner.receipt[0]
        if not forecast:
            self._place = None
            return []
        if self._changed("label", forecast, area, state.orbit.projection(area.screen)):
            self._place = clear_place(state, forecast, area, self._place, not self._panels)
            self._label = stroke_label(state, forecast, self._place)
        return [self._label]
