"""A trial that the player plays."""

from collections.abc import Callable
from typing import Any

from tidegrid.games.aeolus.files.medals import Result
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.systems.goals import Medals, medals
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.storage.archive import Archive


class TrialGame(AeolusGame):
    """A match that ends in medals, which are handed to `award`."""

    def __init__(
        self, match: Match, paused: bool, guise: Guise, award: Callable[[Medals], Result]
    ) -> None:
        super().__init__(match, paused, guise)
        self._award = award

    def _finish(self) -> None:
        if any(earned := medals(self.match)):
            self.result = self._award(earned)
        self.view.look_at_any_fall()

    def state(self) -> dict[str, Any]:
        trial = self.match.trial
        return {**super().state(), "trial": trial and trial.name, "medals": medals(self.match)}

    def save(self) -> Archive | None:
        """Its ruling cannot be defied, so nothing is left to resume."""
        return None if self.match.outcome else super().save()
