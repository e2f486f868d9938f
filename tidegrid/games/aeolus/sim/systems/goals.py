"""How far a match has come towards a trial's goals."""

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.state import Outcome
from tidegrid.games.aeolus.sim.systems.verdict import score, seconds_left, temple_health
from tidegrid.games.aeolus.sim.trial import Goal, Measure

LIMITS: tuple[Measure, ...] = ("seconds", "road")
Medals = tuple[bool, bool, bool]
NO_MEDALS: Medals = (False, False, False)


def measured(match: Match, measure: Measure) -> float:
    us, him = match.sides
    match measure:
        case "felled":
            return float(match.tilemap.centres[POSEIDON] not in him.structures)
        case "tides":  # one is outlasted when the next comes
            return max(match.tide.launched - 1, 0)
        case "supply":
            return int(us.supply)
        case "favor":
            return int(us.favor)
        case "islands":
            return len(match.networks[AEOLUS].claimed)
        case "sighted":
            return sum(match.sights[AEOLUS][centre] for centre in match.tilemap.centres)
        case "lead":
            return round(score(match, us) - score(match, him), 1)
        case "health":
            return int(100 * temple_health(match, us))
        case "seconds":
            return match.seconds_played
        case "road":
            return len(us.roads)


def is_met(match: Match, goal: Goal) -> bool:
    amount = measured(match, goal.measure)
    return amount <= goal.amount if goal.measure in LIMITS else amount >= goal.amount


def ruling(match: Match, goal: Goal) -> Outcome | None:
    """Zeus ends a trial when its goal is met or its time is up. A lead counts only then."""
    is_late = seconds_left(match) <= 0
    if (is_late or goal.measure != "lead") and is_met(match, goal):
        return Outcome(AEOLUS, "verdict")
    return Outcome(POSEIDON, "verdict") if is_late else None


def medals(match: Match) -> Medals:
    """Those that a finished trial has earned."""
    if not (match.trial and match.outcome and match.outcome.winner == AEOLUS):
        return NO_MEDALS
    return True, is_met(match, match.trial.goals[1]), is_met(match, match.trial.goals[2])
