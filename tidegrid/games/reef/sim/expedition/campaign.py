"""The course of an expedition: setting out, each battle, and the reinforcements between them."""

import itertools
from typing import NamedTuple

from msgspec.structs import replace

from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.army.kinds import FAST, Kind
from tidegrid.games.reef.sim.army.muster import Entry, Muster, Placement
from tidegrid.games.reef.sim.army.sheets import Tier, sheet_of, strength
from tidegrid.games.reef.sim.battle import Battle, Outcome
from tidegrid.games.reef.sim.deploy import draw_sheets, line_up
from tidegrid.games.reef.sim.expedition.enemy import enemy_shoal, host_of
from tidegrid.games.reef.sim.expedition.honours import RENOWN, after_battle
from tidegrid.games.reef.sim.expedition.state import BATTLES, Expedition, Phase, Veteran, enlist
from tidegrid.games.reef.sim.ground.generator import OWNERS, STYLES, name_of

FIRST_SHOAL = (Entry(Kind.GUARD), Entry(Kind.URCHINS), Entry(Kind.GUARD), Entry(Kind.RAYS, 2))
LINE_RECRUITS = (Kind.GUARD, Kind.GUARD, Kind.URCHINS, Kind.LEVIATHANS)
WORTH_REFILLING = 0.08  # of its bodies missing, before an expedition is offered fresh ones
RECRUIT_TIERS = (Tier.COMMON, Tier.UNCOMMON, Tier.RARE)
RECRUIT_STRENGTH = 43  # every recruit is sized to it, so that the choice is one of roles


class Offer(NamedTuple):
    """A reinforcement: a new formation or, with none, bodies to fill every gap in the ranks."""

    recruit: Veteran | None
    bodies: int


def set_out(seed: str, difficulty: str) -> Expedition:
    sheets = draw_sheets(FIRST_SHOAL, f"{seed}/court", set())
    return Expedition(seed, difficulty, tuple(enlist(sheet, 1) for sheet in sheets))


def next_battle(expedition: Expedition) -> tuple[Muster, Battle]:
    """The Court's formations are in the order of `living`."""
    number, living = expedition.number, expedition.living
    seed, tide = (
        _battle_seed(expedition.seed, number),
        enemy_shoal(expedition.seed, expedition.difficulty, number),
    )
    court = tuple(Entry(veteran.kind, 1, veteran.bodies, veteran.tier) for veteran in living)
    wings = (-1, 1) if stream(seed, "wings").random() < 0.5 else (1, -1)
    name = host_of(expedition.seed, number).title
    muster = Muster((court, tide), name, (Placement(), Placement(wings=wings)), new_field=True)
    enemies = draw_sheets(tide, f"{seed}/tide", _names(expedition))
    return muster, line_up([[veteran.sheet for veteran in living], enemies], seed, muster)


def conclude(expedition: Expedition, battle: Battle) -> Expedition:
    """The expedition after a battle that has ended. Anything but a victory ends it."""
    fought = iter(battle.formations)
    roster = tuple(
        after_battle(veteran, next(fought), battle, expedition.difficulty)
        if veteran.bodies
        else veteran
        for veteran in expedition.roster
    )
    if battle.outcome is not Outcome.COURT:
        return replace(expedition, roster=roster, phase=Phase.LOST)
    phase = Phase.WON if expedition.number == BATTLES else Phase.CAMP
    return replace(expedition, roster=roster, phase=phase, won=expedition.won + 1)


def offers(expedition: Expedition) -> tuple[Offer, Offer, Offer]:
    """One for the line, one for the wings, and fresh bodies if enough are missing."""
    number, living = expedition.number, expedition.living
    random, names = stream(expedition.seed, f"offers {number}"), _names(expedition)

    def recruit(kinds: tuple[Kind, ...]) -> Offer:
        kind = kinds[int(random.random() * len(kinds))]
        tier = RECRUIT_TIERS[int(random.random() * min(number / 2, len(RECRUIT_TIERS)))]
        each = strength(sheet_of("", kind, tier, (), 1))
        entry = Entry(kind, 1, round(RECRUIT_STRENGTH / each), tier)
        (sheet,) = draw_sheets((entry,), f"{expedition.seed}/recruit {number} {kind.value}", names)
        return Offer(replace(enlist(sheet, number), renown=RENOWN[tier]), entry.bodies)

    line, owned = recruit(LINE_RECRUITS), {veteran.kind for veteran in living}
    assert line.recruit
    # While it can be, one of the two is of a type that the expedition lacks.
    lacking = tuple(kind for kind in FAST if kind not in owned and line.recruit.kind in owned)
    wing = recruit(lacking or FAST)
    missing = sum(veteran.size - veteran.bodies for veteran in living)
    if missing >= WORTH_REFILLING * sum(veteran.size for veteran in living):
        return line, wing, Offer(None, missing)
    return line, wing, recruit(tuple(k for k in LINE_RECRUITS if k is not line.recruit.kind))


def reinforce(expedition: Expedition, offer: Offer) -> Expedition:
    if offer.recruit:
        roster = (*expedition.roster, offer.recruit)
    else:
        roster = tuple(replace(v, bodies=v.size) if v.bodies else v for v in expedition.roster)
    return replace(expedition, roster=roster, phase=Phase.BATTLE)


def _battle_seed(seed: str, number: int) -> str:
    """Every kind of ground comes up once before any comes again, and no two share a name."""
    random = stream(seed, "grounds")
    styles, owners = (random.random(len(each)).argsort() for each in (STYLES, OWNERS))
    wanted = OWNERS[owners[number]], STYLES[styles[(number - 1) % len(STYLES)]]
    tries = (f"{seed}/{number}.{attempt}" for attempt in itertools.count())
    return next(each for each in tries if name_of(each) == wanted)


def _names(expedition: Expedition) -> set[str]:
    return {part for each in expedition.roster for part in (each.name, each.name.split()[0])}
