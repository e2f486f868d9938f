"""Runs a match with its bots."""

from tidegrid.games.aeolus.sim.bots import player, poseidon
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.commands import give
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, steps
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.sim.step import step


def play_step(match: Match, strategy: Strategy | None = None) -> list[Event]:
    """Lets the bots decide, then steps the match. With no strategy, no bot plays for Aeolus."""
    period = steps(match.rules.decision_seconds)
    if not match.outcome:
        if strategy and match.now % player.PERIOD == 0:
            for command in player.decide(match, strategy):
                give(match, match.sides[AEOLUS], command)
        # Half a period apart, so that no one frame pays for both.
        if match.now % period == period // 2 and not match.tide.lesson:
            for command in poseidon.decide(match):
                give(match, match.sides[POSEIDON], command)
    return step(match)
