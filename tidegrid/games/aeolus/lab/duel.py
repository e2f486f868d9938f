"""One match between a strategy and Poseidon, and what is kept of it."""

import time
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from tidegrid.games.aeolus import SCREENS
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS, ROLE_NAMES, RULES
from tidegrid.games.aeolus.sim.state import Temper
from tidegrid.games.aeolus.sim.systems.verdict import fraction

QUICK_SECONDS = 200
KILL = 5  # so that a few seconds saved are not worth a risk of losing


class Duel(Struct, frozen=True):
    """The settings of one match between a strategy and Poseidon."""

    seed: str
    strategy: Strategy
    ladder: tuple[Temper, ...] = (Temper(),)
    rung: int = 0
    screens: int = SCREENS


class Result(Struct, frozen=True):
    """The summary of a finished match."""

    seed: str
    """Of its map."""
    winner: str
    """Either "aeolus", the player, or "poseidon"."""
    ending: str
    """Either "temple", if a Great Temple fell, or "verdict"."""
    seconds: float
    """How long it lasted."""
    cpu_seconds: float
    """The processor time that playing it took."""
    deliveries: int
    """The loads that the player's haulers brought home."""
    fraction: float
    """The player's share of Zeus's score, at the end."""
    rungs: list[int]
    """Each rung of the ladder of tempers that Poseidon stood on, in turn."""

    @property
    def won(self) -> bool:
        """Whether the player won."""
        return self.winner == ROLE_NAMES[AEOLUS]

    @property
    def killed(self) -> bool:
        """Whether the player felled Poseidon's Great Temple."""
        return self.won and self.ending == "temple"

    @property
    def fitness(self) -> float:
        """Aeolus's fitness: quick kills rank first, then verdicts won, then the score fraction."""
        if self.killed:  # speed counts, or a safe kill at 3:00 would outbreed the rush
            return KILL + (QUICK_SECONDS / self.seconds) ** 2
        return self.won + self.fraction


def fight(duel: Duel) -> Result:
    match = new_match(generate_map(duel.seed, duel.screens), RULES, duel.ladder, duel.rung)
    return play_out(duel.seed, match, partial(play_step, match, duel.strategy))


def play_out(seed: str, match: Match, step: Callable[[], object]) -> Result:
    began, rungs = time.process_time(), [match.tide.rung]
    while not match.outcome:
        step()
        if match.tide.rung != rungs[-1]:
            rungs.append(match.tide.rung)
    return Result(
        seed,
        ROLE_NAMES[match.outcome.winner],
        match.outcome.ending,
        match.seconds,
        round(time.process_time() - began, 4),
        match.sides[AEOLUS].deliveries,
        round(fraction(match), 4),
        rungs,
    )
