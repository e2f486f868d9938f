"""The ghost: a preview of a command that has been chosen but not yet paid for."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from tidegrid.games.aeolus.sim.commands import Command
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.state import Plan, ViewState

C = TypeVar("C", bound=Command)


class Ghost(Generic[C]):
    """Base class for an unconfirmed command. Implement `tile`, `describe` and `plan`.

    It follows a hovering pointer, and otherwise rests where it was last put.
    """

    def __init__(self, view_state: ViewState, command: C) -> None:
        self._view_state, self._words = view_state, view_state.words
        self._match = match = view_state.match
        self._side, self._tilemap = match.sides[AEOLUS], match.tilemap
        self.command = self._resting = command
        self._followed: C | None = None

    @property
    def tile(self) -> int:
        raise NotImplementedError

    @property
    def at(self) -> complex:
        return self._tilemap.points[self.tile]

    @property
    def cells(self) -> dict[int, int]:
        return {self.tile: 0}

    @property
    def is_following(self) -> bool:
        return self._followed is not None

    @property
    def can_turn(self) -> bool:
        return len(self.turns()) > 1

    @property
    def warns_unasked(self) -> bool:
        """Whether it has a warning about a place that the player did not choose."""
        return False

    @property
    def is_one_more(self) -> bool:
        """Whether it offers, unasked, a repeat of what has just been paid for."""
        return False

    @property
    def is_settling(self) -> bool:
        """Whether it was paid for so lately that a press now would be a slip."""
        return False

    def turns(self) -> Sequence[C]:
        return [self.command]

    def towards(self, point: complex, reach: float) -> C | None:
        """What a pointer there means, if anything. It snaps to what is within `reach`."""
        return None

    def why_not_at(self, point: complex) -> str:
        return "Confirm it, or cancel."

    def put(self, command: C) -> None:
        self.command = self._resting = command

    def turn(self) -> None:
        turns = self.turns()
        following = turns.index(self.command) + 1 if self.command in turns else 0
        self.put(turns[following % len(turns)])

    def follow(self, point: complex | None, reach: float) -> bool:
        """Returns whether it moved. A turn lasts for as long as the pointer means the same."""
        wanted = None if point is None else self.towards(point, reach)
        if moved := wanted != self._followed:
            self._followed, self.command = wanted, wanted or self._resting
        return moved

    def keep_up(self) -> str:
        """Adapts it to the match as it now is. Returns why it can no longer be done, if so."""
        return self.command.objection(self._match, self._side)

    def carry_on(self) -> bool:
        """Readies it to be used again, now that it has been paid for. False if it is spent."""
        return False

    def describe(self) -> tuple[str, str]:
        """Its name, and what it would do."""
        raise NotImplementedError

    def warning(self) -> str:
        return ""

    def plan(self) -> Plan:
        raise NotImplementedError
