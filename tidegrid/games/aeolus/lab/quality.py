"""How good a match was to play, as the mean of five measures from 0 to 1."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, STEPS_A_SECOND, Rules
from tidegrid.games.aeolus.sim.state import Outcome

# What earns a measure its full mark.
SECONDS = 420  # every wave has been met
DAMAGE_TAKEN = 4000  # about thirty guns' worth
FRACTION_IN_COMBAT = 0.6
DELIVERIES_A_MINUTE = 12  # by the poorer side
COMMONEST_FRACTION = 1 / 3  # of the structures built


class Played(NamedTuple):
    """The outcome of one match, and its five measures."""

    seed: str
    won: bool
    seconds: float
    length: float
    pressure: float
    combat: float
    economies: float
    variety: float

    @property
    def quality(self) -> float:
        return fmean(getattr(self, measure) for measure in MEASURES)


MEASURES = Played._fields[3:]


def judge(task: tuple[Rules, str]) -> Played:
    """The trial bot plays a whole match against the even temper."""
    rules, seed = task
    match = new_match(generate_map(seed), rules)
    damage, fighting, built = 0.0, set(), Counter[str]()
    while not match.outcome:
        for event in play_step(match, TRIAL):
            if event.happening == "shot":
                fighting.add(match.now // (2 * STEPS_A_SECOND))
                if event.role == POSEIDON:
                    damage += event.amount
            elif event.happening in ("built", "consecrated") and event.role == AEOLUS:
                built[event.what] += 1
    survived = match.outcome != Outcome(POSEIDON, "temple")
    commonest = max(built.values(), default=1) / max(built.total(), 1)
    measures = (
        match.seconds / SECONDS,
        damage / DAMAGE_TAKEN if survived else 0.0,
        2 * len(fighting) / match.seconds / FRACTION_IN_COMBAT,
        min(side.deliveries for side in match.sides) * 60 / match.seconds / DELIVERIES_A_MINUTE,
        (1 - commonest) / (1 - COMMONEST_FRACTION),
    )
    capped = (round(min(measure, 1), 4) for measure in measures)
    return Played(seed, match.outcome.winner == AEOLUS, match.seconds, *capped)
