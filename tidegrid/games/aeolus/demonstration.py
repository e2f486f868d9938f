"""WATCH: the champion plays through the real menus."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tidegrid.core.clock import FixedStepClock
from tidegrid.games.aeolus.control.actions import AGAIN, TITLE
from tidegrid.games.aeolus.control.demonstrator import Demonstrator
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.hud.endings import ending
from tidegrid.games.aeolus.hud.status import status
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL, Strategy
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES, STEP_SECONDS
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.input.bindings import SILENCE
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import Archive
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import tag
from tidegrid.ui.style import GOLD
from tidegrid.ui.widgets import END, START, Button, Panel

BEATS_A_STEP = 4
TOUCH_SECONDS, TURN_SECONDS = 0.5, 0.22  # for which a button is lit, and TURN or none
IDLE_PACE = 1.5  # while the hand has nothing to do
LINGER_SECONDS = 8  # after the end
HINT = tag("WATCHING • tap to leave", GOLD)


def patient(champion: Strategy) -> Strategy:
    """The builder. Left to itself, the champion wins before it needs a Temple or a refit."""
    prospering = ("attack_start", "refit_at", "favor_reserve", "tailwind_threshold", "home_guns")
    return replace(champion, **{gene: getattr(TRIAL, gene) for gene in prospering})


class Demonstration(AeolusGame):
    """Any tap leaves it."""

    def __init__(self, tilemap: TileMap, guise: Guise = "air", builder: bool = False) -> None:
        genomes = shipped()
        super().__init__(new_match(tilemap, RULES, *genomes.tempers("ladder")), guise=guise)
        strategy = patient(genomes.champion2) if builder else genomes.champion2
        self.demonstrator = Demonstrator(self.view_state, self.planner, strategy)
        self.view_state.ticker.lines = []
        self._beats, self._beaten = FixedStepClock(STEP_SECONDS / BEATS_A_STEP), 0

    def advance(self, seconds: float, controls: Controls) -> None:
        self.pass_time(seconds, seconds)
        if controls.tapped - {SILENCE} or any(each.phase == "up" for each in controls.gestures):
            controls.tapped.clear()
            controls.tap(TITLE)
        elif self.is_done:
            controls.tap(AGAIN)

    def dismiss(self) -> bool:
        return False

    @property
    def is_done(self) -> bool:
        return self._over_for >= LINGER_SECONDS

    def age(self, seconds: float) -> None:
        super().age(seconds)
        if not (self.match.outcome or self.demonstrator.is_idle):
            self.demonstrator.look(seconds)

    def _is_directed(self) -> bool:
        return self.demonstrator.is_idle and not self.match.outcome

    def pass_time(self, seconds: float, played: float) -> None:
        """The match runs on in slow motion while the hand works, so that each touch can be seen."""
        self.age(seconds)
        lit_for = TURN_SECONDS if self.planner.cue in ("", "turn") else TOUCH_SECONDS
        pace = self._beats.step_seconds / lit_for if self.demonstrator.busy else IDLE_PACE
        for _ in range(self._beats.advance(played * pace)):
            self.beat()
        part = self._beaten % BEATS_A_STEP + self._beats.blend
        self.clock.accumulator = 1.0 if self.match.outcome else part / BEATS_A_STEP

    def beat(self) -> None:
        if not self.match.outcome:
            self.demonstrator.beat()
            self._beaten += 1
            if self._beaten % BEATS_A_STEP == 0:
                self.step()
                self.planner.refresh()

    def _own_panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        hint = [Panel("watching", (START, END), Button("Leave", TITLE, HINT))] * bool(controls)
        if self.shows_ending:
            return ending(self.view_state, area, buttons=False), *hint
        return *status(self.view_state, area), *hint, *self._popups(area, keys=False)

    def state(self) -> dict[str, Any]:
        return {**super().state(), "screen": "watch"}

    def save(self) -> Archive | None:
        return None
