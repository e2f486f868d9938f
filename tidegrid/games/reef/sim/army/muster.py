"""Musters, which list the formations of both sides: the presets, and the limits on others."""

from typing import NamedTuple

from tidegrid.games.reef.sim.army.kinds import STATS, Kind
from tidegrid.games.reef.sim.army.sheets import Tier

COURT, TIDE = 0, 1
SIDE_NAMES = ("Coral Court", "Abyssal Tide")
MAX_FORMATIONS, MAX_BODIES = 20, 500


class Entry(NamedTuple):
    """A number of identical formations in a shoal."""

    kind: Kind
    formations: int = 1
    size: int | None = None  # bodies in each; None is the type's usual
    tier: Tier = Tier.COMMON
    seed: str | None = None  # for names and traits, in place of the battle's

    @property
    def bodies(self) -> int:
        return self.size or STATS[self.kind].bodies


class Placement(NamedTuple):
    """Where a shoal lines up."""

    line: float = 37  # from the middle of the field to the middle of the front line
    shift: float = 0  # of the line, to the east
    wings: tuple[int, ...] = (1, -1)  # fast formations take these in turn: east is 1


class Muster(NamedTuple):
    """The two shoals of a battle, and where they line up."""

    shoals: tuple[tuple[Entry, ...], tuple[Entry, ...]]  # each from west to east
    name: str = "Custom"
    placements: tuple[Placement, Placement] = (Placement(), Placement(wings=(-1, 1)))
    new_field: bool = False  # the seed generates the ground, in place of the reef pass


def totals(shoal: tuple[Entry, ...]) -> tuple[int, int]:
    """The shoal's number of bodies, and of formations."""
    return sum(e.formations * e.bodies for e in shoal), sum(e.formations for e in shoal)


def objections(muster: Muster) -> list[str]:
    """The reasons why a battle cannot start with this muster."""
    return [
        f"{name} has {count or 'no'} formations. A side takes 1 to {MAX_FORMATIONS}."
        for name, shoal in zip(SIDE_NAMES, muster.shoals, strict=True)
        if not 1 <= (count := totals(shoal)[1]) <= MAX_FORMATIONS
    ]


_G, _U, _R, _N, _L, _D = Kind
_STORM = tuple(
    Entry(kind, count, 250)
    for kind, count in ((_G, 3), (_U, 2), (_G, 5), (_U, 2), (_G, 4), (_R, 2), (_N, 2))
)
PRESETS = {
    # The Tide overlaps in the west, which leaves the way round the east open.
    "classic": Muster(
        (
            (Entry(_G), Entry(_U), Entry(_G, 2), Entry(_R, 2)),
            (Entry(_G, 2), Entry(_U), Entry(_G, 2), Entry(_R)),
        ),
        "Classic",
        (Placement(wings=(1,)), Placement(shift=-9, wings=(-1,))),
    ),
    "horde": Muster(
        ((Entry(_G), Entry(_U), Entry(_G), Entry(_R, 1, 16)), (Entry(_D, 4),)),
        "Horde",
        (Placement(39), Placement(41, shift=9)),
    ),
    "monsters": Muster(
        (
            (Entry(_L), Entry(_G), Entry(_L), Entry(_N, 2)),
            (Entry(_L), Entry(_U, 1, 53), Entry(_L), Entry(_N, 2)),
        ),
        "Monsters",
    ),
    "shoalstorm": Muster((_STORM, _STORM), "Shoalstorm"),
}
