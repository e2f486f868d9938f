"""The base class of the scripted games that two sides play to an end."""

from abc import abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, Generic

from PIL import Image

from tidegrid.app.scripting.scripted import ScriptedGame, overview_camera
from tidegrid.app.scripting.spectator import Order, Spectator
from tidegrid.core.checks import checked_size, finite_number
from tidegrid.core.clock import MAX_SECONDS, FixedStepClock
from tidegrid.render import Camera
from tidegrid.ui import Display


class Contest(ScriptedGame, Generic[Order]):
    """Base class for a game that takes orders between its steps, and ends with a winner."""

    def __init__(self, step_seconds: float, extent: tuple[float, float]) -> None:
        """`extent` is what an overview takes in: world units along x and z, about the origin."""
        self._clock, self._extent = FixedStepClock(step_seconds), extent
        self._steps = self._steps_over = 0
        self._orders: list[tuple[int, Order]] = []
        self._spectators: dict[Hashable, Spectator[Order]] = {}

    def __getstate__(self) -> dict[str, object]:
        """A copy makes its own spectators, and any `_game`, when it needs them."""
        kept = {name: value for name, value in vars(self).items() if name != "_game"}
        return {**kept, "_spectators": {}}

    @property
    @abstractmethod
    def outcome(self) -> str | None:
        """Who has won, or None until the end."""

    @abstractmethod
    def get_game_state(self) -> dict[str, Any]:
        """The state, as the control pipe gives it."""

    @abstractmethod
    def _step(self) -> None:
        """Runs one step of the rules."""

    def advance(self, seconds: float) -> None:
        """Plays on for so many seconds, at most 3600, or until the end.

        A part of a step carries over, so the result does not depend on how time is cut up.
        """
        due = self._clock.advance(finite_number("seconds", seconds, 0, MAX_SECONDS))
        while due and not self.outcome:
            self._step()
            self._steps, self._steps_over, due = self._steps + 1, 0, due - 1
        self._steps_over += due

    def _play(self, seconds: float) -> None:
        self.advance(seconds)

    def _note(self, order: Order) -> None:
        """Keeps an order that was carried out, for the spectators to repeat."""
        self._orders.append((self._steps, order))

    def _draw(
        self,
        spectate: Callable[[], Spectator[Order]],
        size: tuple[int, int],
        quality: str,
        hud: bool,
        camera: Camera | str | None,
        key: Hashable = None,
    ) -> Image.Image:
        """`spectate` makes the spectator, once for each `key`."""
        size, clock = checked_size(size), self._clock
        if isinstance(camera, str):
            camera = overview_camera(camera, self._extent, size)
        # It is put back only once it has caught up, since an interruption would leave it astray.
        spectator = self._spectators.pop(key, None) or spectate()
        beyond = self._steps_over + clock.interpolation
        seconds = beyond * clock.step_seconds
        if self.outcome and not self._is_filming:  # a picture waits for the ending to settle
            seconds = max(seconds, spectator.aftermath_seconds)
        spectator.catch_up(self._orders, self._steps, seconds)
        self._spectators[key] = spectator
        if not self._is_filming:
            spectator.cut()
        interpolation = min(beyond, 1.0) if self._is_filming else 1.0
        return spectator.renderer.picture(
            Display(size), quality, None, interpolation, bool(hud), camera
        )
