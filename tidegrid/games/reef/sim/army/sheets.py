"""A formation's sheet: its name, tier and traits, and the statistics that follow from them."""

import math
from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.army.kinds import STATS, Kind, Stats


class Tier(Enum):
    """A formation's rarity."""

    COMMON = "Common"
    UNCOMMON = "Uncommon"
    RARE = "Rare"
    EPIC = "Epic"
    LEGENDARY = "Legendary"


TIERS = {  # how many traits, and the multiplier of attack and defence
    Tier.COMMON: (0, 1.0),
    Tier.UNCOMMON: (1, 1.04),
    Tier.RARE: (2, 1.08),
    Tier.EPIC: (3, 1.12),
    Tier.LEGENDARY: (3, 1.18),
}


class Trait(NamedTuple):
    """A bonus that a formation of a higher tier can have."""

    effect: str
    apply: Callable[[Stats], Stats]
    suits: Callable[[Stats], bool] = lambda _: True


def _can_fear(stats: Stats) -> bool:
    return stats.nerve is not None


TRAITS = {
    "Braced": Trait("+18% defence", lambda s: replace(s, defence=s.defence * 1.18)),
    "Long-Spined": Trait("+0.4 m reach", lambda s: replace(s, reach=s.reach + 0.4)),
    "Tireless": Trait("no fatigue", lambda s: replace(s, tires=False), lambda s: s.tires),
    "Keen": Trait("+12% attack", lambda s: replace(s, attack=s.attack * 1.12)),
    "Swift": Trait("+15% speed", lambda s: replace(s, speed=s.speed * 1.15)),
    "Steadfast": Trait("+8 nerve", lambda s: replace(s, nerve=s.nerve and s.nerve + 8), _can_fear),
    "Crashing": Trait("+0.4 charge", lambda s: replace(s, charge=s.charge + 0.4)),
    "Nimble": Trait("+50% wheel rate", lambda s: replace(s, wheel_rate=s.wheel_rate * 1.5)),
    "Hardy": Trait("+15% health", lambda s: replace(s, health=s.health * 1.15)),
    "Aloof": Trait("slow to catch panic", lambda s: replace(s, contagion=0.5), _can_fear),
}

FEARLESS_WORTH = 2.0
EPITHETS = (
    *("Amber", "Ashen", "Brine", "Cinder", "Dusk", "Ebb", "Ember", "Fathom", "Flint", "Gale"),
    *("Glass", "Gloam", "Iron", "Ivory", "Kelp", "Moon", "Neap", "Night", "Opal", "Pearl"),
    *("Riptide", "Salt", "Shale", "Silt", "Slate", "Spray", "Storm", "Sun", "Surf", "Wrack"),
)
COMPANIES = {
    Kind.GUARD: ("Watch", "Wall", "Blades", "Shields", "Ward", "Keep"),
    Kind.URCHINS: ("Spines", "Thorns", "Hedge", "Needles", "Barbs", "Burrs"),
    Kind.RAYS: ("Wings", "Darts", "Gliders", "Kites", "Veils", "Skimmers"),
    Kind.NAUTILI: ("Coils", "Whorls", "Rams", "Lancers", "Spirals", "Horns"),
    Kind.LEVIATHANS: ("Maws", "Titans", "Hulks", "Elders", "Jaws", "Giants"),
    Kind.DROWNED: ("Crew", "Wake", "Lost", "Bones", "Choir", "Hands"),
}


class Sheet(Struct, frozen=True):
    """The description of a formation that stays the same through a battle."""

    name: str
    kind: Kind
    tier: Tier
    traits: tuple[str, ...]
    stats: Stats  # with tier and traits counted in


def make_sheet(seed: str, kind: Kind, tier: Tier = Tier.COMMON, bodies: int | None = None) -> Sheet:
    """The seed draws its name and its traits."""
    suitable = [name for name, trait in TRAITS.items() if trait.suits(STATS[kind])]
    drawn = stream(seed, "traits").random(len(suitable)).argsort()[: TIERS[tier][0]]
    epithet, company = stream(seed, "name").random(2)
    companies = COMPANIES[kind]
    name = f"{EPITHETS[int(epithet * len(EPITHETS))]} {companies[int(company * len(companies))]}"
    return sheet_of(name, kind, tier, tuple(suitable[index] for index in drawn), bodies)


def sheet_of(
    name: str, kind: Kind, tier: Tier, traits: tuple[str, ...], bodies: int | None
) -> Sheet:
    usual, bonus = STATS[kind], TIERS[tier][1]
    bodies = bodies or usual.bodies
    stats = replace(
        usual,
        bodies=bodies,
        files=min(max(round(usual.files * math.sqrt(bodies / usual.bodies)), 1), bodies),
        attack=usual.attack * bonus,
        defence=usual.defence * bonus,
    )
    for trait in traits:
        stats = TRAITS[trait].apply(stats) if trait in TRAITS else stats
    return Sheet(name, kind, tier, traits, stats)


def strength(sheet: Sheet) -> float:
    """A rough worth in a fight, for comparing shoals: about one for each body of Reef Guard."""
    stats = sheet.stats
    each = math.sqrt(stats.attack * stats.defence * stats.health / 1000)
    dash = (stats.charge * stats.speed / 3.12) ** 0.2
    return stats.bodies * each * dash * (FEARLESS_WORTH if stats.nerve is None else 1)
