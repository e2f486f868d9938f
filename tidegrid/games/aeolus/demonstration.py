"""WATCH: the champion plays through the real menus."""

from collections.abc import Sequence
from typing import Any

from tidegrid.app.game import Game
from tidegrid.app.hud.pace import GameSpeed
from tidegrid.core.clock import FixedStepClock
from tidegrid.games.aeolus.control.actions import ACTIONS, AGAIN, TITLE
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.control.teaching.demonstrator import Demonstrator
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.hud.popups.cache import PopupCache
from tidegrid.games.aeolus.report import plan_report
from tidegrid.games.aeolus.runner import MatchRunner
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.bots.trial_bots import TRIAL_BOTS
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES, STEP_SECONDS
from tidegrid.games.aeolus.sim.trial import Trial
from tidegrid.games.aeolus.sim.trials.opening import new_trial
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.input.bindings import SILENCE
from tidegrid.input.controls import Controls
from tidegrid.ui import CENTRE, END, START, Button, LayoutArea, Panel, Text, plate, tag
from tidegrid.ui.style import GOLD, LARGE

BEATS_A_STEP = 4
TOUCH_SECONDS, TURN_SECONDS = 0.5, 0.22  # for which a button is lit, and TURN or none
IDLE_PACE = 1.5  # while the hand has nothing to do
LINGER_SECONDS = 8  # after the end
LEAVE = Panel(
    "watching", (START, END), Button("Leave", TITLE, tag("WATCHING • tap to leave", GOLD))
)


class Demonstration(Game):
    """The controller of WATCH: a bot works the planner, a touch at a time. Any tap leaves it."""

    name = "aeolus"
    actions = ACTIONS
    view: AeolusView

    def __init__(self, match: Match, strategy: Strategy, guise: Guise = "air") -> None:
        self.match = match
        super().__init__(AeolusView(self.match, guise), FixedStepClock(STEP_SECONDS))
        self._runner, self.planner = MatchRunner(self.view, self.clock), Planner(self.view.state)
        self.record = self._runner.record
        self.demonstrator = Demonstrator(self.view.state, self.planner, strategy)
        self._popups = PopupCache(self.view.state, self.planner)
        self._beats, self._beaten = FixedStepClock(STEP_SECONDS / BEATS_A_STEP), 0

    def advance(self, seconds: float, controls: Controls) -> None:
        self.pass_time(seconds)
        if controls.tapped - {SILENCE} or any(each.phase == "up" for each in controls.gestures):
            controls.tapped.clear()
            controls.tap(TITLE)
        elif self.is_done:
            controls.tap(AGAIN)

    @property
    def is_done(self) -> bool:
        return self.view.over_for >= LINGER_SECONDS

    def pass_time(self, seconds: float) -> None:
        """The match runs on in slow motion while the hand works, so that each touch can be seen."""
        self.view.tick(seconds, directed=self.demonstrator.is_idle and not self.match.outcome)
        if not (self.match.outcome or self.demonstrator.is_idle):
            self.demonstrator.look(seconds)
        lit_for = TURN_SECONDS if self.planner.cue in ("", "turn") else TOUCH_SECONDS
        pace = self._beats.step_seconds / lit_for if self.demonstrator.busy else IDLE_PACE
        for _ in range(self._beats.advance(seconds * pace)):
            self.beat()
        part = self._beaten % BEATS_A_STEP + self._beats.interpolation
        self.clock.accumulator = 1.0 if self.match.outcome else part / BEATS_A_STEP

    def beat(self) -> None:
        if not self.match.outcome:
            self.demonstrator.beat()
            self._beaten += 1
            if self._beaten % BEATS_A_STEP == 0:
                self._runner.step()
                self.view.look_at_any_fall()
                self.planner.refresh()

    def resize(self, area: LayoutArea) -> None:
        self.planner.scale = area.scale
        self.view.resize(area, frames_home=not self.demonstrator.is_idle)

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        panels, leave = [*self.view.panels(area)], [LEAVE] if controls else []
        if self.view.shows_ending:
            return panels + leave
        text = Text(self.view.state.words.fill(self.demonstrator.caption), LARGE, GOLD, "Semibold")
        caption = Panel("caption", (CENTRE, END), plate(text))
        return [*panels, *leave, caption, *self._popups.panels(area)]

    def state(self) -> dict[str, Any]:
        return {
            **self.view.describe(),
            "caption": self.view.state.words.fill(self.demonstrator.caption),
            **GameSpeed().state(),
            **plan_report(self.view.state, self.planner),
        }


def of_the_champion(tilemap: TileMap, guise: Guise = "air") -> Demonstration:
    match = new_match(tilemap, RULES, *shipped().tempers("ladder"))
    return Demonstration(match, shipped().champion2, guise)


def of_a_trial(trial: Trial, guise: Guise = "air") -> Demonstration:
    return Demonstration(new_trial(trial), TRIAL_BOTS[trial.name], guise)
