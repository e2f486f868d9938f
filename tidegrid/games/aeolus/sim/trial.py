"""What a trial is made of. It is data over the ordinary rules."""

from typing import Literal, NamedTuple, TypeAlias

from tidegrid.games.aeolus.sim.rules import Rules
from tidegrid.games.aeolus.sim.state import Temper

Measure: TypeAlias = Literal[
    "felled", "tides", "supply", "favor", "islands", "sighted", "lead", "health", "seconds", "road"
]


class Goal(NamedTuple):
    """An amount to reach or, for seconds and road, to keep within."""

    measure: Measure
    amount: float = 1


class Trial(NamedTuple):
    """A set map with its own rules, of which `verdict_seconds` is the time allowed."""

    name: str  # as files and the command line know it
    title: str
    twist: str  # a template for `Vocabulary.fill`, as is the next
    hint: str
    seed: str
    rules: Rules
    goals: tuple[Goal, Goal, Goal]  # the first wins it; the others are judged at that moment
    temper: Temper
    head_start: float = 0  # seconds that he has had to build
    his_temples: int = 0  # that he raises in that time, and that the player is shown
    fogbound: bool = False
