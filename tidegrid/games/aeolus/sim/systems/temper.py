"""Poseidon's temper: a difficulty that adapts during a match, and between matches."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, RULES
from tidegrid.games.aeolus.sim.state import Event, Outcome, Temper
from tidegrid.games.aeolus.sim.systems.verdict import fraction

RUNGS = ("calm", "stern", "angry", "enraged")


def no_calmer_than(ladder: tuple[Temper, ...], rung: int) -> tuple[Temper, ...]:
    """A ladder that he will not go down from that rung. The rungs keep their numbers."""
    return tuple(ladder[max(each, rung)] for each in range(len(ladder)))


def is_closing(match: Match) -> bool:
    """Whether a road of the player's runs at his Great Temple."""
    tilemap = match.tilemap
    home, temple = tilemap.centres[AEOLUS], tilemap.centres[POSEIDON]
    near = match.rules.closing_within * tilemap.apart(home, temple)
    return any(tilemap.apart(tile, temple) < near for tile in match.networks[AEOLUS].supported)


def take_stock(match: Match) -> None:
    """Moves his temper a rung up or down if the score is uneven. Called at each wave's warning."""
    tide, rules, ours = match.tide, match.rules, fraction(match)
    may_relent = tide.launched >= rules.unrelenting_waves and not is_closing(match)
    soothed = may_relent and ours < rules.soothed_below
    rung = tide.rung + (ours > rules.angered_above) - soothed
    if 0 <= rung < len(tide.ladder) and tide.ladder[rung] != tide.temper:
        rise, tide.rung = rung - tide.rung, rung
        if rise > 0:
            tide.climbed_to = max(tide.climbed_to, rung)
        match.events.append(Event("temper", POSEIDON, what=tide.temper.name, amount=rise))


class Memory(Struct, frozen=True):
    """What Poseidon remembers of the player between matches."""

    skill: float = RULES.first_skill  # from 0 to 1
    peak: float = RULES.first_peak  # a rung
    taught: bool = False  # the tutorial was finished or skipped

    @property
    def opening_rung(self) -> int:
        rung = round(RULES.skill_weight * self.skill + RULES.peak_weight * self.peak)
        return min(rung, len(RUNGS) - 1)


Change: TypeAlias = Callable[[Memory], Memory]


def learning_from(match: Match) -> Change:
    """The change to his memory from a finished match. It stays valid if the match then goes on."""
    outcome, rules, climbed_to = match.outcome, match.rules, match.tide.climbed_to
    assert outcome
    if outcome == Outcome(AEOLUS, "temple"):  # a rush ends before the score can anger him
        climbed_to = max(climbed_to, min(match.tide.rung + 1, len(RUNGS) - 1))
    result = fraction(match) if outcome.ending == "verdict" else float(outcome.winner == AEOLUS)

    def learn(memory: Memory) -> Memory:
        skill = memory.skill + (result - memory.skill) * rules.learning
        return replace(memory, skill=skill, peak=max(climbed_to, memory.peak - rules.forgetting, 0))

    return learn
