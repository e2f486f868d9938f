"""Steps a match in real time."""

from collections.abc import Callable

from tidegrid.core.clock import FixedStepClock
from tidegrid.games.aeolus.files.recording import Recorder
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.rules import STEP_SECONDS
from tidegrid.storage.archive import Archive

SHOWN_STEPS = 50  # at the end of a skip; earlier ones leave nothing to see


class MatchRunner:
    """The simulation of a view's match, with its clock and its recorder.

    With a `strategy`, a bot plays for Aeolus.
    """

    def __init__(
        self, view: AeolusView, clock: FixedStepClock, strategy: Strategy | None = None
    ) -> None:
        self.match, self._view, self.clock, self.strategy = view.match, view, clock, strategy
        self._recorder: Recorder | None = None

    def run(self, seconds: float) -> None:
        """Runs the steps that fall due in so much of the match's time."""
        if not self.match.outcome:
            for _ in range(self.clock.advance(seconds)):
                self.step()
        if self.match.outcome:
            self.clock.accumulator = 1.0

    def step(self) -> None:
        if not self.match.outcome:
            self._view.on_step(events := play_step(self.match, self.strategy))
            if self._recorder:
                self._recorder.on_step(events)

    def skip(self, seconds: float, directed: bool = True) -> None:
        """Plays on at once, and cuts to the action."""
        view, steps = self._view, self.clock.advance(seconds)
        for _ in range(steps - SHOWN_STEPS):
            view.director.note(play_step(self.match, self.strategy))
        view.state.jump()
        for _ in range(min(steps, SHOWN_STEPS)):
            view.tick(STEP_SECONDS, directed)
            self.step()
        view.state.tick(0.05)
        view.director.cut()

    def record(self) -> Callable[[], Archive]:
        self._recorder = self._recorder or Recorder(self.match)
        return self._recorder.archive
