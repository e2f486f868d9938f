"""The wording of a trial's goals."""

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.systems.goals import measured
from tidegrid.games.aeolus.sim.trial import Goal, Measure, Trial
from tidegrid.ui.parts import minutes

GOALS: dict[Measure, str] = {
    "felled": "Fell his Great Temple",
    "tides": "Outlast {} waves",
    "supply": "Hold {} Supply",
    "favor": "Hold {} Favor",
    "islands": "Hold {} islands",
    "sighted": "Have {} islands in sight at once",
    "lead": "Lead by {} in Zeus's score",
    "health": "Keep your Great Temple at {}%",
    "seconds": "Win within {}",
    "road": "Win with {} tiles laid, or fewer",
}


def _figure(measure: Measure, amount: float) -> str:
    return minutes(amount) if measure == "seconds" else f"{amount:.0f}"


def goal_text(goal: Goal) -> str:
    if goal == Goal("lead", 1):
        return "Lead in Zeus's score"
    return GOALS[goal.measure].format(_figure(*goal))


def first_goal_text(trial: Trial) -> str:
    """The goal that wins a trial, with its time."""
    goal, allowed = trial.goals[0], minutes(trial.rules.verdict_seconds)
    time = {"tides": "", "lead": f" at {allowed}"}.get(goal.measure, f" by {allowed}")
    return goal_text(goal) + time


def progress_text(match: Match, goal: Goal) -> str:
    amount = measured(match, goal.measure)
    if goal.measure == "lead":
        return f"{amount:+.0f}"
    return "" if goal.measure == "felled" else _figure(goal.measure, amount)
