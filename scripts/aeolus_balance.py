"""Prints the balance table of docs/aeolus-lab.md. Usage: aeolus_balance.py [PART]..."""

import sys
from collections import Counter
from functools import partial
from statistics import fmean, median

from msgspec.structs import replace

from tidegrid.core.parallel import run_seeds
from tidegrid.games.aeolus.files.save import SAVE, dump
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.lab.census import census
from tidegrid.games.aeolus.lab.duel import Duel
from tidegrid.games.aeolus.sim.bots import player
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL, Strategy
from tidegrid.games.aeolus.sim.commands import Bless, Cast, Defy, Lay, Repair, give
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS, RULES, steps
from tidegrid.games.aeolus.sim.systems.temper import RUNGS

SEEDS = range(80_000, 80_096)
GIVES_UP_AT, LONGEST = 300, 3600  # seconds
SAMPLE_EVERY, MORE_FAVOR = steps(14), 20


def begun(seed: str) -> Match:
    return new_match(generate_map(seed), RULES, *shipped().tempers("ladder"))


def falls_at(seed: str) -> float | None:
    """When a builder falls, who stops giving orders and defies Zeus."""
    match, builder = begun(seed), replace(shipped().builder, attack_start=1e6)
    while not match.outcome and match.seconds < LONGEST:
        play_step(match, builder if match.seconds < GIVES_UP_AT else None)
        if match.outcome:
            give(match, match.sides[AEOLUS], Defy())
    return match.seconds if match.outcome and match.outcome.winner != AEOLUS else None


def favor_orders(match: Match, gift: float) -> tuple[int, int]:
    """How many pieces and Walls the trial bot would buy now with more Favor, and how many rites."""
    twin, needs, rites = SAVE.open(dump(match)), 0, 0
    twin.sides[AEOLUS].favor += gift
    for order in player.decide(twin, TRIAL):
        if not give(twin, twin.sides[AEOLUS], order):
            needs += isinstance(order, Lay) or (isinstance(order, Cast) and order.power == "wall")
            rites += isinstance(order, Bless | Repair)
    return needs, rites


def waiting_on_favor(seed: str) -> tuple[float, float]:
    """For a piece or a Wall, and for those or a rite."""
    match, needs, anything = begun(seed), [], []
    while not match.outcome:
        if match.now % SAMPLE_EVERY == 0:
            richer, now = favor_orders(match, MORE_FAVOR), favor_orders(match, 0)
            needs.append(richer[0] > now[0])
            anything.append(sum(richer) > sum(now))
        play_step(match, TRIAL)
    return fmean(needs), fmean(anything)


def print_results(name: str, strategy: Strategy, temper: str, opening: str | None = None) -> None:
    results = census(Duel("", strategy, *shipped().tempers(temper, opening)), SEEDS, None)
    kills = [result.seconds for result in results if result.killed] or [0]
    endings = Counter(f"{result.winner} by {result.ending}" for result in results)
    print(
        name, temper, opening or "", dict(endings), f"median kill {median(kills):.0f} s", flush=True
    )


def idle() -> None:
    falls = [seconds for seconds in run_seeds(falls_at, SEEDS, None) if seconds]
    print(
        f"fell {len(falls)} of {len(SEEDS)}: median {median(falls):.0f} s, last {max(falls):.0f} s"
    )


def favor() -> None:
    needs, anything = map(fmean, zip(*run_seeds(waiting_on_favor, SEEDS, None), strict=True))
    print(f"waits on Favor: {anything:.1%}; for a piece or a Wall alone, {needs:.1%}")


def tempers() -> None:
    for temper in ("even", *RUNGS):
        print_results("champion", shipped().champion, temper)


def systems() -> None:
    print_results("trial", TRIAL, "ladder")
    print_results("no loops", replace(TRIAL, loops=-1e6), "ladder")


PARTS = {
    "idle": idle,
    "favor": favor,
    "rush": partial(print_results, "champion2", shipped().champion2, "ladder", "angry"),
    "ladder": partial(print_results, "champion2", shipped().champion2, "ladder"),
    "builder": partial(print_results, "builder", shipped().builder, "ladder", "angry"),
    "tempers": tempers,
    "systems": systems,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
