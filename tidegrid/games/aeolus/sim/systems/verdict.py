"""The score, and Zeus's verdict when time runs out."""

from typing import NamedTuple

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, STEP_SECONDS, steps
from tidegrid.games.aeolus.sim.state import Outcome, Side


class Term(NamedTuple):
    """One line of a side's score."""

    name: str
    amount: float
    points: float


def temple_health(match: Match, side: Side) -> float:
    """The Great Temple's health, from 0 to 1."""
    temple = side.structures.get(match.tilemap.centres[side.role])
    fraction = temple.health / match.rules.specs["great temple"].health if temple else 0.0
    return min(max(fraction, 0.0), 1.0)  # a save from other rules may hold more


def terms(match: Match, side: Side) -> list[Term]:
    rules, network = match.rules, match.networks[side.role]
    trunk = network.ways_home(network.touched - {1 - side.role})  # or any scribble would score
    counts = {
        "Great Temple": (temple_health(match, side), rules.score_temple),
        "Islands": (len(network.claimed), rules.score_island),
        "Road": (len(trunk - side.structures.keys()), rules.score_segment),
        "Vessels": (len(side.vessels), rules.score_vessel),
        "Supply and Favor": (int(side.supply) + int(side.favor), rules.score_wealth),
    }
    return [Term(name, count, count * each) for name, (count, each) in counts.items()]


def score(match: Match, side: Side) -> float:
    """A side's score, rounded to a tenth as it is shown."""
    return round(sum(term.points for term in terms(match, side)), 1)


def fraction(match: Match) -> float:
    """Aeolus's fraction of the sum of the two scores."""
    ours, his = (score(match, side) for side in match.sides)
    return ours / (ours + his)


def seconds_left(match: Match) -> float:
    return (steps(match.rules.verdict_seconds) + match.tide.waited - match.now) * STEP_SECONDS


def verdict(match: Match) -> Outcome:
    ahead = score(match, match.sides[AEOLUS]) > score(match, match.sides[POSEIDON])
    return Outcome(AEOLUS if ahead else POSEIDON, "verdict")
