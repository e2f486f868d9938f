"""Poseidon's temper: it follows the match, and he remembers the player between matches."""

from collections.abc import Callable
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, RULES
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.sim.verdict import share

RUNGS = ("calm", "stern", "angry", "enraged")


def take_stock(match: Match) -> None:
    """At each warning he weighs the match as Zeus would."""
    tide, rules, ours = match.tide, match.rules, share(match)
    rung = tide.rung + (ours > rules.angered_above) - (ours < rules.soothed_below)
    if rung != tide.rung and 0 <= rung < len(tide.ladder):
        rise, tide.rung = rung - tide.rung, rung
        tide.climbed_to = max(tide.climbed_to, rung * (rise > 0))
        match.events.append(Event("temper", POSEIDON, what=tide.temper.name, amount=rise))


class Memory(Struct, frozen=True):
    skill: Annotated[float, Meta(ge=0, le=1)] = RULES.first_skill
    peak: Annotated[float, Meta(ge=0, le=len(RUNGS) - 1)] = RULES.first_peak
    taught: bool = False  # the tutorial was finished or skipped

    @property
    def opening_rung(self) -> int:
        return min(
            round(RULES.skill_weight * self.skill + RULES.peak_weight * self.peak), len(RUNGS) - 1
        )

    def after(self, match: Match) -> "Memory":
        outcome, rules = match.outcome, match.rules
        assert outcome
        result = share(match) if outcome.ending == "verdict" else float(outcome.winner == AEOLUS)
        skill = self.skill + (result - self.skill) * rules.learning
        peak = max(match.tide.climbed_to, self.peak - rules.forgetting, 0)
        return replace(self, skill=skill, peak=peak)


Change: TypeAlias = Callable[[Memory], Memory]
