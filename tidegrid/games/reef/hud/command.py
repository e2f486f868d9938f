"""The HUD and the marks of a battle that the player commands."""

import math
from collections.abc import Iterator

from tidegrid.games.reef.control.selection import SelectionController
from tidegrid.games.reef.hud import bars, cards, floats, words
from tidegrid.games.reef.hud.readouts import Readouts, is_roomy
from tidegrid.games.reef.sim.army.muster import COURT, TIDE
from tidegrid.games.reef.sim.battle import Formation
from tidegrid.games.reef.sim.bots.lesson import OPENING, Advice, Stage
from tidegrid.games.reef.sim.bots.tactics import is_fast
from tidegrid.games.reef.sim.orders import arrangement
from tidegrid.games.reef.view import marks
from tidegrid.games.reef.view.lines import Line
from tidegrid.games.reef.view.palette import EDGE_COLORS, EDGE_WORDS
from tidegrid.games.reef.view.sigils import RIGHT_CLICK
from tidegrid.games.reef.view.state import ViewState
from tidegrid.input.controls import Controls
from tidegrid.ui import Box, Icon, LayoutArea, Panel, tag
from tidegrid.ui.parts import reticle
from tidegrid.ui.style import BODY, GOLD, LARGE

CARD_FROM = 40.0  # any closer, the card would cover the fight
RING_METRES, REFUSAL_SECONDS = 6.0, 3.5


class CommandHud:
    """Builds the panels, floating labels and ground lines for the player in command."""

    def __init__(
        self, view_state: ViewState, selector: SelectionController, readouts: Readouts
    ) -> None:
        self._view_state, self._battle = view_state, view_state.battle
        self._selector, self._readouts = selector, readouts
        self.advice: Advice | None = None
        self.shows_card, self.shows_help = True, False
        self.is_placing = False
        self.title = ""  # of the battle, told while placing
        self._refusal, self._refused_at = "", -math.inf

    def refuse(self, why: str) -> None:
        self._refusal, self._refused_at = why, self._view_state.now

    def docked(self, area: LayoutArea, controls: Controls, pace: Box, started: bool) -> list[Panel]:
        battle, group, flash = self._battle, self._selector.selection, self._view_state.flash
        own = (formation for formation in battle.formations if formation.side == COURT)
        joined = bool(battle.log)
        faces = tuple(cards.face_of(each, flash, each in group, joined) for each in own)
        panels = [self._readouts.top_bar(area, pace), cards.card_bar(faces, area.width)]
        if self.shows_help and not is_roomy(area):
            return [bars.help_panel(controls.legend, controls.touch)]
        waits = not started and (battle.steps or self.is_placing)
        if objective := self._waiting(controls) if waits else self._objective(controls):
            width = area.width - 400 if is_roomy(area) else area.width
            panels.append(bars.objective(objective, width))
        panels.append(cards.selection_panel(words.selection_line(group)))
        if self.is_placing:
            panels.append(bars.BEGIN)
        if controls.touch:
            panels.append(bars.SELECT_ALL)
        if is_roomy(area):
            if self.shows_help:
                panels.append(bars.help_panel(controls.legend, controls.touch))
            else:
                panels.append(self._readouts.log())
            panels.append(self._readouts.minimap(area))
            inspected = self._selector.inspected
            is_close = inspected is None and self._view_state.orbit.distance < CARD_FROM
            shown = group[:1] if inspected is None else [battle.formations[inspected]]
            panels += map(cards.sheet_panel, shown if self.shows_card and not is_close else ())
        return panels

    def floating(self, area: LayoutArea, controls: Controls) -> Iterator[Panel]:
        view_state, selector = self._view_state, self._selector
        if prediction := selector.prediction():
            enemy, edge, _ = prediction
            blow = EDGE_WORDS[edge].replace("FLANKED", "FLANK")
            label = tag(f"You would strike their {blow}", EDGE_COLORS[edge])
            yield from floats.over(view_state, area, enemy.anchor, label, -34)
        elif (hovered := selector.hovered) and not self._is_ringed(hovered):
            yield from floats.over(view_state, area, hovered.anchor, floats.who_is(hovered), -34)
        if rays := self._unselected_rays():
            label = tag("Select these", GOLD, LARGE)
            yield from floats.over(view_state, area, rays[0].anchor, label, 30)
        elif (advice := self.advice) and advice.at is not None and advice.stage in OPENING:
            verb = _order_verb(controls)
            icon = Icon(RIGHT_CLICK, 20, GOLD) if verb == "Right-click" else None
            label = tag(f"{verb} here", GOLD, BODY, icon)
            yield from floats.over(view_state, area, advice.at + self._ring() * 1j, label, 4)
        if self.is_placing:
            yield from floats.ground_labels(view_state, area)
        if selector.box and selector.box[0] != selector.box[1]:
            yield floats.selection_box(*selector.box, area)
        if controls.legend.device == "gamepad":
            yield reticle(area)

    def lines(self) -> list[Line]:
        battle, selector, group = self._battle, self._selector, self._selector.selection
        lines = [line for formation in group for line in marks.selected(battle, formation)]
        lines += marks.under_attack(battle)
        if self.is_placing:
            lines.append(marks.own_ground(battle.field))
            lines += marks.current(battle.field) if battle.field.generated else ()
        if selector.preview and group:
            lines += marks.previewed(group, arrangement(battle, group, selector.preview))
        if selector.hovered:
            lines.append(marks.hovered(selector.hovered))
        if prediction := selector.prediction():
            lines.append(marks.struck_edge(*prediction))
        if self.advice and (at := self.advice.at) is not None:
            rays = [formation.anchor for formation in self._advised_rays()]
            start = sum(rays) / len(rays) if rays else at
            lines += marks.arrow(start, at, self._ring(), self._view_state.terrain.height(at))
        return lines

    def _advised_rays(self) -> list[Formation]:
        """The player's Rays, if the advice points to a place for them."""
        if not self.advice or self.advice.at is None or self.advice.stage is Stage.FINISH:
            return []
        return [formation for formation in self._battle.standing(COURT) if is_fast(formation)]

    def _unselected_rays(self) -> list[Formation]:
        return [] if any(map(is_fast, self._selector.selection)) else self._advised_rays()

    def _is_ringed(self, formation: Formation) -> bool:
        at = self.advice.at if self.advice else None
        return at is not None and formation.gap_to(at) < 2 * self._ring()

    def _ring(self) -> float:
        return RING_METRES + 4 if self.advice and self.advice.target is not None else RING_METRES

    def _waiting(self, controls: Controls) -> str:
        """What to do before the clock runs."""
        if not self.is_placing:
            return words.RESUMED_OBJECTIVE.format(pause=controls.legend.name("pause"))
        if self._view_state.now < self._refused_at + REFUSAL_SECONDS:
            return self._refusal
        verb = _order_verb(controls).removesuffix(" on")
        return self.title + words.PLACING_OBJECTIVE.format(order=verb[0].lower() + verb[1:])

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
        text = words.OBJECTIVES[self.advice.stage]
        first = f"{verb} or Ctrl-click" if verb == "Right-click" else verb
        lower = verb[0].lower() + verb[1:]
        return text.format(order=verb, first_order=first, lower_order=lower, all=everyone)


def _order_verb(controls: Controls) -> str:
    if controls.legend.device == "gamepad":
        return f"Press {controls.legend.name('order')} on"
    return "Tap" if controls.touch else "Right-click"
