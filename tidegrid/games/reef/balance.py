"""The balance report: the results of many battles between two commanders."""

from collections.abc import Sequence
from functools import partial
from statistics import mean
from typing import Any

from tidegrid.core.parallel import run_seeds
from tidegrid.games.reef.sim.army.muster import COURT, TIDE, Muster, totals
from tidegrid.games.reef.sim.battle import Battle, Outcome
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.deploy import deploy
from tidegrid.games.reef.sim.step import step

STALEMATE_SECONDS = 240


def automated(muster: Muster, seed: str, seconds: float = STALEMATE_SECONDS) -> Battle:
    battle, commanders = deploy(muster, seed), (Commander(COURT), Commander(TIDE))
    while not battle.outcome and battle.seconds < seconds:
        for commander in commanders:
            commander.command(battle)
        step(battle)
    return battle


def _result(muster: Muster, seed: str) -> tuple[Outcome | None, float]:
    battle = automated(muster, seed)
    return battle.outcome, battle.seconds


def balance(muster: Muster, seeds: Sequence[int], jobs: int | None) -> dict[str, Any]:
    outcomes, seconds = zip(*run_seeds(partial(_result, muster), seeds, jobs), strict=True)
    return {
        "battles": len(seeds),
        "court_wins": outcomes.count(Outcome.COURT),
        "mean_seconds": round(mean(seconds), 1),
        "stalemates": outcomes.count(None),
        "bodies": [totals(shoal)[0] for shoal in muster.shoals],
    }


def as_text(muster: Muster, results: dict[str, Any]) -> str:
    battles, wins = results["battles"], results["court_wins"]
    return (
        f"{muster.name}, {results['bodies'][0]} against {results['bodies'][1]}: "
        f"the Court won {wins} of {battles} ({wins / battles:.0%}); "
        f"mean length {results['mean_seconds']:.0f} s; stalemates {results['stalemates']}."
    )
