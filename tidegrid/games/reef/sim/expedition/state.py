"""The state of an expedition, apart from the battle in hand."""

from enum import Enum

from msgspec import Struct

from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.sheets import Sheet, Tier, sheet_of
from tidegrid.games.reef.sim.battle import Record

BATTLES = 7


class Phase(Enum):
    """What an expedition waits for."""

    CAMP = "camp"  # a choice of reinforcement
    BATTLE = "battle"
    WON = "won"
    LOST = "lost"


class Veteran(Struct, frozen=True):
    """A formation of the expedition, with all that it has done and suffered."""

    name: str
    kind: Kind
    tier: Tier
    traits: tuple[str, ...]
    size: int  # at full strength
    bodies: int  # none once it has fallen
    record: Record
    joined: int = 1  # the number of its first battle
    battles: int = 0
    dead: int = 0
    renown: int = 0
    news: str = ""  # what the last battle did for it

    @property
    def last_battle(self) -> int:
        return self.joined + self.battles - 1

    @property
    def sheet(self) -> Sheet:
        return sheet_of(self.name, self.kind, self.tier, self.traits, self.bodies or self.size)


class Expedition(Struct, frozen=True):
    """How far an expedition has got, and who is on it."""

    seed: str
    difficulty: str
    roster: tuple[Veteran, ...]  # the fallen stay on it, for the roll of honour
    phase: Phase = Phase.BATTLE
    won: int = 0

    @property
    def number(self) -> int:
        """Of the battle that is next, in hand, or was the last."""
        return min(self.won + 1, BATTLES)

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def living(self) -> list[Veteran]:
        return [veteran for veteran in self.roster if veteran.bodies]


def enlist(sheet: Sheet, joined: int) -> Veteran:
    bodies = sheet.stats.bodies
    return Veteran(
        sheet.name, sheet.kind, sheet.tier, sheet.traits, bodies, bodies, Record(), joined
    )
