"""One match between a strategy and Poseidon, and what is kept of it."""

import time

from msgspec import Struct

from tidegrid.games.aeolus import SCREENS
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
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
    """The summary of a finished duel."""

    seed: str
    winner: str
    ending: str
    seconds: float
    cpu_seconds: float
    deliveries: int
    fraction: float  # of Zeus's score, at the end
    rungs: list[int]  # each that he stood on, in turn

    @property
    def won(self) -> bool:
        return self.winner == ROLE_NAMES[AEOLUS]

    @property
    def killed(self) -> bool:
        return self.won and self.ending == "temple"

    @property
    def fitness(self) -> float:
        """Aeolus's fitness: quick kills rank first, then verdicts won, then the score fraction."""
        if self.killed:  # speed counts, or a safe kill at 3:00 would outbreed the rush
            return KILL + (QUICK_SECONDS / self.seconds) ** 2
        return self.won + self.fraction


def fight(duel: Duel) -> Result:
    began, rungs = time.process_time(), [duel.rung]
    match = new_match(generate_map(duel.seed, duel.screens), RULES, duel.ladder, duel.rung)
    while not match.outcome:
        play_step(match, duel.strategy)
        if match.tide.rung != rungs[-1]:
            rungs.append(match.tide.rung)
    return Result(
        duel.seed,
        ROLE_NAMES[match.outcome.winner],
        match.outcome.ending,
        match.seconds,
        round(time.process_time() - began, 4),
        match.sides[AEOLUS].deliveries,
        round(fraction(match), 4),
        rungs,
    )
