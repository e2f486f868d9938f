"""The copy of a scripted match that is drawn."""

from tidegrid.app.scripting.spectator import Spectator
from tidegrid.games.aeolus.game_view import ENDING_AFTER_SECONDS, AeolusView
from tidegrid.games.aeolus.runner import SHOWN_STEPS
from tidegrid.games.aeolus.script.settings import Setup
from tidegrid.games.aeolus.sim.commands import Command, give
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.rules import AEOLUS, STEP_SECONDS


class MatchSpectator(Spectator[Command]):
    """It repeats the commands of a user's bot, and never calls that bot."""

    step_seconds, shown_seconds = STEP_SECONDS, SHOWN_STEPS * STEP_SECONDS
    aftermath_seconds = ENDING_AFTER_SECONDS + STEP_SECONDS

    def __init__(self, setup: Setup, fog: bool) -> None:
        self._match, self._strategy = setup.new_match(), setup.strategy
        self._view, self._is_shown = AeolusView(self._match, fogless=not fog), True
        super().__init__(self._view)

    def obey(self, order: Command) -> None:
        give(self._match, self._match.sides[AEOLUS], order)
        if self._is_shown:
            self._view.state.notice(self._match.events)

    def step(self, shown: bool) -> None:
        events = play_step(self._match, self._strategy)
        if shown or self._is_shown:  # the view must be told that the events it noticed are over
            self._view.on_step(events)
        else:
            self._view.director.note(events)
        self._is_shown = shown

    def jump(self) -> None:
        self._view.state.jump()

    def tick(self, seconds: float) -> None:
        self._view.tick(seconds, directed=True)

    def cut(self) -> None:
        self._view.director.cut()
        self._view.look_at_any_fall()
