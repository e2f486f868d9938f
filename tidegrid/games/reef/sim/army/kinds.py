"""The six types of creature, and how hard each strikes each other."""

from enum import Enum

from msgspec import Struct


class Kind(Enum):
    """A type of creature."""

    GUARD = "Reef Guard"
    URCHINS = "Urchins"
    RAYS = "Rays"
    NAUTILI = "Nautili"
    LEVIATHANS = "Leviathans"
    DROWNED = "Drowned"


class Stats(Struct, frozen=True):
    """A formation's statistics. Lengths are in metres. Health and attack are each body's."""

    bodies: int
    files: int
    spacing: float
    health: float
    attack: float
    defence: float
    reach: float
    speed: float
    charge: float
    nerve: float | None  # None is fearless
    turn_rate: float = 60  # degrees a second, when free
    wheel_rate: float = 11  # and in a melee
    tires: bool = False
    contagion: float = 1  # its fraction of the fright that a routing friend gives

    @property
    def radius(self) -> float:
        return 0.4 * self.spacing


STATS = {
    Kind.GUARD: Stats(40, 10, 1.5, 10, 10, 10, 0.6, 2.4, 1.3, 54),
    Kind.URCHINS: Stats(40, 10, 1.5, 10, 9, 11, 1.0, 1.8, 1, 54),
    Kind.RAYS: Stats(24, 8, 2, 10, 10, 8, 0.6, 6, 2, 50, turn_rate=120),
    Kind.NAUTILI: Stats(24, 8, 2, 18, 13.5, 13, 0.6, 4.8, 3, 54, turn_rate=120, tires=True),
    Kind.LEVIATHANS: Stats(6, 3, 3.5, 80, 32, 11, 1.2, 2.6, 1.6, 60),
    Kind.DROWNED: Stats(42, 10, 1.5, 14.4, 1.74, 9, 0.5, 1.9, 1, None),
}
FAST = (Kind.RAYS, Kind.NAUTILI)

_ROWS = (
    (1.0, 1.4, 0.9, 0.8, 1.0, 1.5),
    (0.8, 1.0, 1.5, 1.6, 1.6, 1.0),
    (1.2, 0.7, 1.0, 1.0, 0.9, 0.8),
    (1.4, 0.6, 1.0, 1.0, 1.0, 1.0),
    (1.1, 0.8, 1.0, 1.0, 1.0, 1.6),
    (1.0, 1.0, 1.2, 1.0, 0.6, 1.0),
)
MATCHUP = {  # by striker, then struck
    striker: dict(zip(Kind, row, strict=True)) for striker, row in zip(Kind, _ROWS, strict=True)
}


def exchange_rate(ours: Kind, theirs: Kind) -> float:
    return MATCHUP[ours][theirs] / MATCHUP[theirs][ours]


def prey(kind: Kind) -> Kind:
    return max(Kind, key=lambda other: exchange_rate(kind, other))


def predator(kind: Kind) -> Kind:
    return min(Kind, key=lambda other: exchange_rate(kind, other))
