"""The reason that the player's last press was refused, and how long it stays."""

from collections.abc import Callable

from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.ticker import ANSWER_SECONDS, ANSWERED


class Complaint:
    """A refusal. An open menu or a ghost's bar shows its `text`, and otherwise the ticker does."""

    def __init__(self, view_state: ViewState) -> None:
        self._view_state, self.text = view_state, ""
        self._made_at = 0.0, 0.0  # in real seconds, and in the match's
        self._ask_again: Callable[[], str] | None = None  # for the reason as it is now

    def make(self, reason: str, ask_again: Callable[[], str] | None, on_ticker: bool) -> None:
        view_state = self._view_state
        self._made_at, self._ask_again = (view_state.now, view_state.match.seconds), ask_again
        view_state.cues.append(("refused", 1.0))
        self._show(reason, on_ticker)

    def _show(self, reason: str, on_ticker: bool) -> None:
        self.text = self._view_state.words.translate(reason)
        if on_ticker:
            self._view_state.ticker.answer(self.text, *self._made_at)

    @property
    def is_old(self) -> bool:
        return bool(self.text) and self._view_state.now > self._made_at[0] + ANSWER_SECONDS

    def drop(self) -> None:
        self.text, self._ask_again = "", None
        self._view_state.ticker.withdraw(ANSWERED)

    def review(self, is_busy: bool, on_ticker: bool) -> None:
        """Brings its figures up to date, or drops it if it is untrue or the player has moved on."""
        if not self._ask_again:
            return
        if not (reason := self.text and self._ask_again()):
            self.drop()
        elif is_busy or self._view_state.ticker.tells_of(ANSWERED):
            self._show(reason, on_ticker)
