"""A second run of a scripted game, which has the view."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.game import Game, View

Order = TypeVar("Order")


class Spectator(ABC, Generic[Order]):
    """Base class for a copy of a game that repeats a script's orders, when a picture is wanted.

    A view costs more than the rules, and its effects need the seconds before the picture. So the
    game itself runs with no view, and nothing that is drawn can change it.
    """

    step_seconds: float
    shown_seconds: float  # before a picture; anything earlier leaves nothing to see
    aftermath_seconds: float  # the most that passes between pictures, once the game is over

    def __init__(self, view: View) -> None:
        self.renderer = OffscreenRenderer(Game(view))
        self._steps = self._obeyed = 0
        self._beyond = 0.0

    @abstractmethod
    def obey(self, order: Order) -> None:
        """Carries out an order that the game has accepted."""

    @abstractmethod
    def step(self, shown: bool) -> None:
        """Runs one step of the rules."""

    @abstractmethod
    def jump(self) -> None:
        """Resets the view, after steps that were not shown."""

    @abstractmethod
    def tick(self, seconds: float) -> None:
        """Moves the effects and the camera on."""

    @abstractmethod
    def cut(self) -> None:
        """Points the camera at the action at once."""

    def catch_up(self, orders: Sequence[tuple[int, Order]], steps: int, beyond: float) -> None:
        """Plays to `beyond` seconds after a step. Each order has the step that it followed."""
        first_shown = steps - round(self.shown_seconds / self.step_seconds)
        while self._steps < steps:
            self._obey_due(orders)
            if shown := self._steps >= first_shown:
                self._pass(self.step_seconds - self._beyond)
            self.step(shown)
            self._steps, self._beyond = self._steps + 1, 0.0
            if self._steps == first_shown:
                self.jump()
                self.cut()
        self._obey_due(orders)
        self._pass(min(beyond - self._beyond, self.aftermath_seconds))
        self._beyond = beyond

    def _obey_due(self, orders: Sequence[tuple[int, Order]]) -> None:
        while self._obeyed < len(orders) and orders[self._obeyed][0] <= self._steps:
            self.obey(orders[self._obeyed][1])
            self._obeyed += 1

    def _pass(self, seconds: float) -> None:
        ticks = math.ceil(seconds / self.step_seconds - 1e-6)
        for _ in range(ticks):
            self.tick(seconds / ticks)
