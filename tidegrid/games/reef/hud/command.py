"""The HUD and the marks of a battle that the player commands."""

from collections.abc import Iterator

from tidegrid.games.reef.control.selection import SelectionController
from tidegrid.games.reef.hud import bars, cards, floats, words
from tidegrid.games.reef.hud.readouts import Readouts, is_roomy
from tidegrid.games.reef.sim.army.muster import COURT, TIDE
from tidegrid.games.reef.sim.battle import Formation
from tidegrid.games.reef.sim.bots.lesson import Advice, Stage
from tidegrid.games.reef.sim.bots.tactics import is_fast
from tidegrid.games.reef.sim.orders import arrangement
from tidegrid.games.reef.view import marks
from tidegrid.games.reef.view.lines import Line
from tidegrid.games.reef.view.palette import EDGE_COLORS, EDGE_WORDS
from tidegrid.games.reef.view.sigils import RIGHT_CLICK
from tidegrid.games.reef.view.state import ViewState
from tidegrid.input.controls import Controls
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import reticle, tag
from tidegrid.ui.style import GOLD, LARGE
from tidegrid.ui.widgets import Box, Icon, Panel

RING_METRES = 6.0


class CommandHud:
    def __init__(
        self, view_state: ViewState, selector: SelectionController, readouts: Readouts
    ) -> None:
        self._view_state, self._battle = view_state, view_state.battle
        self._selector, self._readouts = selector, readouts
        self.advice: Advice | None = None
        self.shows_card, self.shows_help = True, False

    def docked(self, area: LayoutArea, controls: Controls, pace: Box, started: bool) -> list[Panel]:
        battle, group, flash = self._battle, self._selector.selection, self._view_state.flash
        faces = tuple(
            cards.face_of(f, flash, f in group) for f in battle.formations if f.side == COURT
        )
        panels = [self._readouts.top_bar(area, pace), cards.card_bar(faces, area.width)]
        if self.shows_help and not is_roomy(area):
            return [bars.help_panel(controls.legend, controls.touch)]
        resumed = battle.steps and not started
        if objective := words.RESUMED_OBJECTIVE if resumed else self._objective(controls):
            panels.append(bars.objective(objective, area.width - 400 * is_roomy(area)))
        panels.append(cards.selection_panel(words.selection_line(group)))
        panels += [bars.SELECT_ALL] * controls.touch
        if is_roomy(area):
            left = (
                bars.help_panel(controls.legend, controls.touch)
                if self.shows_help
                else self._readouts.log()
            )
            panels += [left, self._readouts.minimap(area)]
            inspected = self._selector.inspected
            shown = group[:1] if inspected is None else [battle.formations[inspected]]
            panels += map(cards.sheet_panel, shown if self.shows_card else ())
        return panels

    def floating(self, area: LayoutArea, controls: Controls) -> Iterator[Panel]:
        view_state, selector = self._view_state, self._selector
        if prediction := selector.prediction():
            enemy, edge, _ = prediction
            blow = EDGE_WORDS[edge].replace("FLANKED", "FLANK")
            label = tag(f"You would strike their {blow}", EDGE_COLORS[edge])
            yield from floats.over(view_state, area, enemy.anchor, label, -34)
        elif selector.hovered and not self._is_ringed(selector.hovered):
            yield from floats.over(
                view_state, area, selector.hovered.anchor, floats.who_is(selector.hovered), -34
            )
        if rays := self._unselected_rays():
            yield from floats.over(
                view_state, area, rays[0].anchor, tag("Select these", GOLD, LARGE), 30
            )
        elif self.advice and self.advice.at is not None:
            verb = _order_verb(controls)
            label = tag(
                f"{verb} here",
                GOLD,
                LARGE,
                Icon(RIGHT_CLICK, 24, GOLD) if verb == "Right-click" else None,
            )
            yield from floats.beside(view_state, area, self.advice.at, self._ring(), label)
        if selector.box and selector.box[0] != selector.box[1]:
            yield floats.selection_box(*selector.box, area)
        if controls.legend.device == "gamepad":
            yield reticle(area)

    def lines(self) -> list[Line]:
        battle, selector, group = self._battle, self._selector, self._selector.selection
        lines = [line for formation in group for line in marks.selected(battle, formation)]
        lines += marks.under_attack(battle)
        if selector.preview and group:
            lines += marks.previewed(group, arrangement(battle, group, selector.preview))
        if selector.hovered:
            lines.append(marks.hovered(selector.hovered))
        if prediction := selector.prediction():
            lines.append(marks.struck_edge(*prediction))
        if self.advice and (at := self.advice.at) is not None:
            rays = [
                f.anchor
                for f in battle.standing(COURT)
                if is_fast(f) and self.advice.stage is not Stage.FINISH
            ]
            lines += marks.arrow(
                sum(rays) / len(rays) if rays else at,
                at,
                self._ring(),
                self._view_state.terrain.height(at),
            )
        return lines

    def _unselected_rays(self) -> list[Formation]:
        """Those that the lesson is about, if none of them is selected."""
        about_rays = (
            self.advice and self.advice.at is not None and self.advice.stage is not Stage.FINISH
        )
        if not about_rays or any(map(is_fast, self._selector.selection)):
            return []
        return [formation for formation in self._battle.standing(COURT) if is_fast(formation)]

    def _is_ringed(self, formation: Formation) -> bool:
        at = self.advice.at if self.advice else None
        return at is not None and formation.gap_to(at) < 2 * self._ring()

    def _ring(self) -> float:
        return RING_METRES + 4 * bool(self.advice and self.advice.target is not None)

    def _objective(self, controls: Controls) -> str:
        if not self.advice:
            fearless = not any(f.sheet.stats.nerve for f in self._battle.standing(TIDE))
            objective = words.FEARLESS_OBJECTIVE if fearless else words.PLAIN_OBJECTIVE
            return objective if self._battle.seconds < 12 else ""
        if self._unselected_rays():
            return "Select your Rays: they are the last two cards below."
        verb = _order_verb(controls)
        target = self.advice.target
        if target is not None and all(f.rallied for f in self._battle.standing(TIDE)):
            return words.RALLIED_OBJECTIVE.format(order=verb)
        everyone = "Select all" if controls.touch else controls.legend.name("select_all")
        return words.OBJECTIVES[self.advice.stage].format(
            order=verb, lower_order=verb[0].lower() + verb[1:], all=everyone
        )


def _order_verb(controls: Controls) -> str:
    if controls.legend.device == "gamepad":
        return f"Press {controls.legend.name('order')} on"
    return "Tap" if controls.touch else "Right-click"
