"""The census: one bot's results against Poseidon on many maps."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from tidegrid.core.parallel import run_seeds
from tidegrid.games.aeolus.lab.duel import Duel, Result, fight
from tidegrid.games.aeolus.sim.rules import ROLE_NAMES

FIELDS = ("seed", "winner", "ending", "seconds", "cpu_seconds", "deliveries")


def _on_seed(duel: Duel, seed: str) -> Result:
    return fight(replace(duel, seed=seed))


def census(duel: Duel, seeds: Sequence[int], jobs: int | None) -> list[Result]:
    return run_seeds(partial(_on_seed, duel), seeds, jobs)


def as_rows(results: Sequence[Result]) -> list[dict[str, Any]]:
    return [{field: getattr(result, field) for field in FIELDS} for result in results]


def as_text(results: Sequence[Result]) -> str:
    lines = [f"{'seed':>8}  winner    ending   seconds  deliveries  rungs"]
    lines += [
        f"{r.seed:>8}  {r.winner:9} {r.ending:8} {r.seconds:7.1f}  {r.deliveries:10}  "
        + " ".join(map(str, r.rungs))
        for r in results
    ]
    counts = Counter((result.winner, result.ending) for result in results)
    lines += [
        f"{name.title()} wins {counts[name, 'temple'] + counts[name, 'verdict']}: "
        f"{counts[name, 'temple']} by the temple, {counts[name, 'verdict']} by the verdict"
        for name in ROLE_NAMES
    ]
    return "\n".join([*lines, f"{speed(results):.0f}× real time on one core"])


def speed(results: Sequence[Result]) -> float:
    return sum(result.seconds for result in results) / sum(r.cpu_seconds for r in results)
