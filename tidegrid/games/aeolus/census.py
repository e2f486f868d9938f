"""Bot against Poseidon on many maps."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TypedDict

from tidegrid.core.batch import run_seeds
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL, Strategy
from tidegrid.games.aeolus.sim.charting import make_chart
from tidegrid.games.aeolus.sim.contest import play_out
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS, ROLE_NAMES


class Result(TypedDict):
    seed: str
    winner: str
    ending: str
    seconds: float
    cpu_seconds: float
    deliveries: int


def played(seed: str, strategy: Strategy, screens: int) -> Result:
    began = time.process_time()
    match = play_out(new_match(make_chart(seed, screens)), strategy)
    assert match.outcome
    return Result(
        seed=seed,
        winner=ROLE_NAMES[match.outcome.winner],
        ending=match.outcome.ending,
        seconds=match.seconds,
        cpu_seconds=round(time.process_time() - began, 4),
        deliveries=match.sides[AEOLUS].deliveries,
    )


def census(seeds: Sequence[int], jobs: int | None, screens: int) -> list[Result]:
    return run_seeds(partial(played, strategy=TRIAL, screens=screens), seeds, jobs)


def as_text(results: Sequence[Result]) -> str:
    lines = [f"{'seed':>8}  winner    ending   seconds  deliveries"]
    lines += [
        "{seed:>8}  {winner:9} {ending:8} {seconds:7.1f}  {deliveries:10}".format(**result)
        for result in results
    ]
    counts = Counter((result["winner"], result["ending"]) for result in results)
    lines += [
        f"{name.title()} wins {counts[name, 'temple'] + counts[name, 'verdict']}: "
        f"{counts[name, 'temple']} by the temple, {counts[name, 'verdict']} by the verdict"
        for name in ROLE_NAMES
    ]
    speed = sum(r["seconds"] for r in results) / sum(r["cpu_seconds"] for r in results)
    return "\n".join([*lines, f"{speed:.0f}× real time on one core"])
