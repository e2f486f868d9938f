"""A match as the shell sees it, when nobody is playing it: in a picture or a replay."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tidegrid.app.game import Game
from tidegrid.audio.synthesis import Mix, Sounds
from tidegrid.core.clock import FixedStepClock
from tidegrid.games.aeolus.control.actions import ACTIONS
from tidegrid.games.aeolus.files.recording import Recorder
from tidegrid.games.aeolus.hud import status
from tidegrid.games.aeolus.hud.endings import ending
from tidegrid.games.aeolus.report import report
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, STEP_SECONDS
from tidegrid.games.aeolus.view.director import Director
from tidegrid.games.aeolus.view.palette import GUISES, Guise
from tidegrid.games.aeolus.view.scene import AeolusScene
from tidegrid.games.aeolus.view.sounds import synthesise
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.input.controls import Controls
from tidegrid.input.orbit_input import OrbitInput
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality
from tidegrid.storage.archive import Archive
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import minutes, shortened
from tidegrid.ui.widgets import Panel

ENDING_AFTER_SECONDS = 1.8  # time to see a temple fall
SYNTHESISERS = {guise: partial(synthesise, guise) for guise in GUISES}


def summary(match: Match) -> str:
    wave = f"wave {match.tide.launched}" if match.tide.launched else "before the first wave"
    if match.outcome and match.outcome.ending == "verdict":
        wave = "at the verdict"
    return f"{minutes(match.seconds_played)}, {wave}, seed {shortened(match.tilemap.seed, 40)}"


class WatchedMatch(Game):
    name = "aeolus"
    title = "Tidegrid: Aeolus"
    actions = ACTIONS

    def __init__(
        self,
        match: Match,
        strategy: Strategy | None = None,
        guise: Guise = "air",
        fogless: bool = False,
    ) -> None:
        """With a strategy, a bot plays for Aeolus."""
        self.match, self.strategy, self.clock = match, strategy, FixedStepClock(STEP_SECONDS)
        self.view_state = ViewState(match, guise, fogless)
        self.eye, self.director = (
            OrbitInput(self.view_state.orbit, free=True),
            Director(self.view_state),
        )
        self._recorder: Recorder | None = None
        self._screen: tuple[int, int] | None = None
        self._over_for = 0.0

    def pass_time(self, seconds: float, played: float) -> None:
        """`played` is how much of the match passes in those real seconds."""
        self.age(seconds)
        if not self.match.outcome:
            for _ in range(self.clock.advance(played)):
                self.step()
        if self.match.outcome:
            self.clock.accumulator = 1.0

    def age(self, seconds: float) -> None:
        self.view_state.tick(seconds)
        self._over_for = (self._over_for + seconds) * bool(self.match.outcome)
        if self._is_directed():
            self.director.update(seconds)

    def _is_directed(self) -> bool:
        return not self.eye.used

    def step(self) -> None:
        if not self.match.outcome:
            self.view_state.on_step(events := play_step(self.match, self.strategy))
            self.director.note(events)
            if self._recorder:
                self._recorder.on_step(events)

    def skip(self, seconds: float) -> None:
        """Plays on at once. Only the last few seconds leave anything to see."""
        steps = self.clock.advance(seconds)
        for _ in range(steps - (shown := min(steps, 50))):
            self.director.note(play_step(self.match, self.strategy))
        self.view_state.jump()
        for _ in range(shown):
            self.age(STEP_SECONDS)
            self.step()
        self.view_state.tick(0.05)
        self.director.cut()

    @property
    def shows_ending(self) -> bool:
        outcome = self.match.outcome
        return bool(
            outcome and (outcome.ending == "verdict" or self._over_for >= ENDING_AFTER_SECONDS)
        )

    def _fit(self, area: LayoutArea) -> None:
        if not self._screen and not (self.eye.used or self._is_directed()):
            self.view_state.go_home(area.screen)
        self._screen = area.screen

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        self._fit(area)
        return self._own_panels(area, controls)

    def _own_panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        if self.shows_ending:
            return [ending(self.view_state, area, buttons=False)]
        return status.status(self.view_state, area)

    def summary(self) -> str:
        return summary(self.match)

    def scene(self, gpu: Gpu, quality: Quality, reduced_motion: bool) -> AeolusScene:
        self.view_state.reduced_motion = reduced_motion
        return AeolusScene(gpu, quality, self.view_state)

    def synthesiser(self) -> Callable[[], Sounds]:
        return SYNTHESISERS[self.view_state.guises[AEOLUS]]

    def listen(self) -> Mix:
        return self.view_state.listen()

    def state(self) -> dict[str, Any]:
        return {"screen": "watch", **report(self.view_state, self._screen or (1280, 720))}

    def record(self) -> Callable[[], Archive]:
        self._recorder = self._recorder or Recorder(self.match)
        return self._recorder.archive
