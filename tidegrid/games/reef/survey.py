"""How far a scripted player gets in many expeditions."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tidegrid.core.parallel import run_seeds
from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.sim.army.sheets import strength
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.bots.scripts import SCRIPTS
from tidegrid.games.reef.sim.expedition.campaign import (
    conclude,
    next_battle,
    offers,
    reinforce,
    set_out,
)
from tidegrid.games.reef.sim.expedition.state import BATTLES, Expedition, Phase
from tidegrid.games.reef.sim.step import step

LONGEST_SECONDS = 480  # a battle that is still on by then is lost


def play_out(difficulty: str, player: str, seed: str) -> Expedition:
    """It always takes the reinforcement that adds the most strength."""
    expedition = set_out(seed, difficulty)
    while not expedition.is_over:
        if expedition.phase is Phase.CAMP:
            choices = (reinforce(expedition, offer) for offer in offers(expedition))
            expedition = max(choices, key=lambda each: sum(strength(v.sheet) for v in each.living))
        _, battle = next_battle(expedition)
        script, tide = SCRIPTS[player](battle), Commander(TIDE)
        while not battle.outcome and battle.seconds < LONGEST_SECONDS:
            script(battle)
            tide.command(battle)
            step(battle)
        expedition = conclude(expedition, battle)
    return expedition


def survey(difficulty: str, player: str, seeds: Sequence[int], jobs: int | None) -> dict[str, Any]:
    won = [each.won for each in run_seeds(partial(play_out, difficulty, player), seeds, jobs)]
    ended = [won.count(number) for number in range(BATTLES)]
    return {"expeditions": len(seeds), "finished": won.count(BATTLES), "lost_in_battle": ended}


def as_text(difficulty: str, player: str, results: dict[str, Any]) -> str:
    count, finished = results["expeditions"], results["finished"]
    return (
        f"On {difficulty}, the {player} script finished {finished} of {count} "
        f"({finished / count:.0%}). Lost in battles 1 to {BATTLES}: "
        f"{', '.join(map(str, results['lost_in_battle']))}."
    )
