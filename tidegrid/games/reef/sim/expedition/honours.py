"""What a battle does to a veteran: its losses, its renown, and its tier and traits."""

import math
from collections.abc import Iterator

from msgspec.structs import astuple, replace

from tidegrid.games.reef.sim.army.kinds import STATS
from tidegrid.games.reef.sim.army.sheets import TIERS, TRAITS, Tier
from tidegrid.games.reef.sim.battle import Battle, Formation, Happening, Record, State
from tidegrid.games.reef.sim.expedition.state import Veteran

RENOWN = dict(zip(Tier, (0, 6, 15, 28, 45), strict=True))  # that each tier takes
KILLS_A_POINT, ROUT_POINTS, STOOD_POINTS = 8, 2, 2
WOUNDED = {"easy": 0.7, "normal": 0.5, "hard": 0.4}  # the fraction of the fallen who recover
FEWEST = 0.2  # of its full size: a formation that ran with any fewer is no more


def after_battle(veteran: Veteran, fought: Formation, battle: Battle, difficulty: str) -> Veteran:
    """Those who fled come back. A formation rises by one tier at most."""
    survivors = veteran.bodies - fought.killed
    bodies = survivors + math.floor(fought.killed * WOUNDED[difficulty])
    if fought.state is not State.STANDING and (not survivors or bodies < veteran.size * FEWEST):
        bodies = 0
    deeds, lost = fought.record, veteran.bodies - bodies
    held = fought.state is State.STANDING and not fought.rallied and bool(fought.killed)
    renown = deeds.flank_attacks + deeds.rear_attacks + deeds.kills // KILLS_A_POINT
    veteran = replace(
        veteran,
        bodies=bodies,
        record=Record(*map(sum, zip(astuple(veteran.record), astuple(deeds), strict=True))),
        battles=veteran.battles + 1,
        dead=veteran.dead + lost,
        renown=veteran.renown + renown + ROUT_POINTS * deeds.routed + STOOD_POINTS * held,
        news="",
    )
    tier = next_tier(veteran)
    if not bodies or not tier or veteran.renown < RENOWN[tier]:
        return veteran
    if len(veteran.traits) >= TIERS[tier][0]:
        return replace(veteran, tier=tier, news=f"Now {tier.value}")
    trait, deed = next(
        (trait, deed)
        for trait, deed in _earned(fought, battle)
        if trait not in veteran.traits and TRAITS[trait].suits(STATS[veteran.kind])
    )
    news = f"Now {tier.value}, and {trait} ({TRAITS[trait].effect}): {deed}"
    return replace(veteran, tier=tier, traits=(*veteran.traits, trait), news=news)


def next_tier(veteran: Veteran) -> Tier | None:
    return next((tier for tier in Tier if RENOWN[tier] > RENOWN[veteran.tier]), None)


def _earned(fought: Formation, battle: Battle) -> Iterator[tuple[str, str]]:
    """Traits, each with its deed, the most telling first. Anyone has earned the last three."""
    deeds, size = fought.record, fought.sheet.stats.bodies
    suffered = {event.what for event in battle.log if event.whom == fought.id}
    dealt = {event.what for event in battle.log if event.by == fought.id}
    stood = Happening.BREAK not in suffered
    claims = (
        (fought.rallied, "Aloof", "it ran, and came back"),
        (stood and Happening.REAR in suffered, "Steadfast", "it held when struck from behind"),
        (stood and Happening.FLANK in suffered, "Nimble", "it held when flanked"),
        (Happening.IMPALED in dealt, "Long-Spined", "it took a charge on its spines"),
        (deeds.rear_attacks, "Crashing", "it struck from behind"),
        (deeds.flank_attacks, "Swift", "it turned a flank"),
        (fought.vigour < 0.8, "Tireless", "it fought until it was spent"),
        (stood and fought.killed >= size / 4, "Braced", f"it lost {fought.killed} and held"),
        (deeds.kills >= size / 4, "Keen", f"it killed {deeds.kills}"),
        (stood and fought.killed, "Steadfast", "it held the line"),
        *((True, trait, "long service") for trait in ("Hardy", "Braced", "Keen")),
    )
    return ((trait, deed) for earned, trait, deed in claims if earned)
