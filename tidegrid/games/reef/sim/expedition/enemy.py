"""The Tide that an expedition meets in each battle."""

from typing import NamedTuple

from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.army.kinds import STATS, Kind
from tidegrid.games.reef.sim.army.muster import Entry
from tidegrid.games.reef.sim.army.sheets import Tier, make_sheet, strength

G, U, R, N, L, D = Kind


class Host(NamedTuple):
    """One shoal that the Tide may send. Its formations are sized to suit the battle."""

    title: str
    kinds: tuple[Kind, ...]  # from west to east
    champion: Tier = Tier.COMMON  # of the one in the middle


HOSTS = (  # for each battle, those that the seed chooses between
    (Host("Pickets", (G, G, G, G)), Host("Foragers", (U, G, G, U))),
    (Host("The Wreck's Crew", (G, D, G, G)), Host("Outriders", (G, G, G, R, R))),
    (
        Host("The Hedge", (U, G, U, G, U), Tier.UNCOMMON),
        Host("The Hunting Pod", (G, G, L, G, G), Tier.UNCOMMON),
    ),
    (
        Host("Raiders", (G, G, U, G, G, R, R), Tier.RARE),
        Host("The Lancers", (G, U, G, G, G, N), Tier.RARE),
    ),
    (
        Host("The Maws", (G, L, U, L, G, G, R), Tier.RARE),
        Host("The Drowned Choir", (G, D, G, L, U, G, R), Tier.RARE),
    ),
    (
        Host("The Vanguard", (G, U, G, G, U, G, G, R), Tier.EPIC),
        Host("The Night Host", (G, G, U, L, G, U, G, N), Tier.EPIC),
    ),
    (Host("The Abyssal Throne", (G, U, G, G, L, G, U, G, N), Tier.LEGENDARY),),
)
STRENGTHS = (123, 156, 189, 222, 254, 288, 325)  # at normal
DIFFICULTY_STRENGTHS = {"easy": 0.68, "normal": 1.0, "hard": 1.15}


def host_of(seed: str, number: int) -> Host:
    choices = HOSTS[number - 1]
    return choices[int(stream(seed, f"host {number}").random() * len(choices))]


def enemy_shoal(seed: str, difficulty: str, number: int) -> tuple[Entry, ...]:
    """It does not depend on how the expedition has fared."""
    host = host_of(seed, number)
    usual = sum(strength(make_sheet("", kind)) for kind in host.kinds)
    scale = STRENGTHS[number - 1] * DIFFICULTY_STRENGTHS[difficulty] / usual
    middle = (len(host.kinds) - 1) // 2
    return tuple(
        Entry(
            kind,
            1,
            round(STATS[kind].bodies * scale),
            host.champion if n == middle else Tier.COMMON,
        )
        for n, kind in enumerate(host.kinds)
    )
