"""Converts a battle in progress to and from its file."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from tidegrid.games.reef.files import parts, v1, v2, v3
from tidegrid.games.reef.files.checks import checked_save
from tidegrid.games.reef.files.formations import load_formation, store_formation
from tidegrid.games.reef.sim.army.muster import Entry, Muster, Placement
from tidegrid.games.reef.sim.battle import Battle, Bodies
from tidegrid.games.reef.sim.bots.commander import Commander, Plan
from tidegrid.storage.archive import Archive, Format

AnyPlan = TypeVar("AnyPlan", Plan, v1.Plan)
STORED = (
    Format("reef save", 1, 16 << 20, v1.read_save)
    .upgraded(v2.read_save, v2.migrate_save)
    .upgraded(v3.read_save, v3.migrate_save)
    .then(checked_save)
)


class Saved(NamedTuple):
    """The live objects that a save holds."""

    muster: Muster  # for fighting again
    battle: Battle
    commander: Commander
    groups: Mapping[int, list[int]] = {}  # the player's control groups, by digit


def dump(saved: Saved) -> Archive:
    facts, arrays = store(saved)
    return STORED.archive(facts, **arrays)


def store(saved: Saved) -> v3.Save:
    battle, bodies = saved.battle, saved.battle.bodies
    field, ground = parts.store_field(battle.field)
    facts = v3.SaveFacts(
        muster=_store_muster(saved.muster),
        seed=battle.seed,
        field=field,
        ground=ground,
        formations=[store_formation(formation) for formation in battle.formations],
        steps=battle.steps,
        log=parts.store_log(battle.log),
        commander=_store_commander(saved.commander),
        groups=dict(saved.groups),
    )
    arrays = {
        "position": bodies.position,
        "slot": bodies.slot,
        "offset": bodies.offset,
        "outer": bodies.outer,
        "struck": bodies.struck,
        "striking": bodies.striking,
        "fate": bodies.fate,
        "gone_at": bodies.gone_at,
    }
    typed = {name: arrays[name].astype(dtype) for name, dtype in v1.BODY_ARRAYS.items()}
    return v3.Save(facts, typed)


def load(stored: v3.Save) -> Saved:
    facts, arrays = stored.facts, {name: array.copy() for name, array in stored.bodies.items()}
    bodies = Bodies(
        position=arrays["position"],
        slot=arrays["slot"],
        offset=arrays["offset"],
        outer=arrays["outer"],
        struck=arrays["struck"],
        striking=arrays["striking"],
        fate=arrays["fate"],
        gone_at=arrays["gone_at"],
    )
    battle = Battle(
        seed=facts.seed,
        name=facts.muster.name,
        field=parts.load_field(facts.field, facts.ground),
        formations=[load_formation(formation) for formation in facts.formations],
        bodies=bodies,
        steps=facts.steps,
        log=parts.load_log(facts.log),
    )
    muster = _load_muster(facts.muster)._replace(new_field=bool(facts.ground))
    return Saved(muster, battle, _load_commander(facts.commander), facts.groups)


def _store_muster(muster: Muster) -> v1.Muster:
    def entry(live: Entry) -> v1.Entry:
        kind, tier = parts.STORED_KINDS[live.kind], parts.STORED_TIERS[live.tier]
        return v1.Entry(kind, live.formations, live.size, tier, live.seed)

    court, tide = (tuple(map(entry, shoal)) for shoal in muster.shoals)
    south, north = (v1.Placement(p.line, p.shift, p.wings) for p in muster.placements)
    return v1.Muster(shoals=(court, tide), name=muster.name, placements=(south, north))


def _load_muster(stored: v1.Muster) -> Muster:
    def entry(each: v1.Entry) -> Entry:
        kind, tier = parts.KINDS[each.kind], parts.TIERS[each.tier]
        return Entry(kind, formations=each.formations, size=each.size, tier=tier, seed=each.seed)

    court, tide = (tuple(map(entry, shoal)) for shoal in stored.shoals)
    south, north = (Placement(line=p.line, shift=p.shift, wings=p.wings) for p in stored.placements)
    return Muster(shoals=(court, tide), name=stored.name, placements=(south, north))


def _store_commander(live: Commander) -> v1.Commander:
    plans = {number: _copy_plan(plan, v1.Plan) for number, plan in live.plans.items()}
    return v1.Commander(side=live.side, holds_fast_until=live.holds_fast_until, plans=plans)


def _load_commander(stored: v1.Commander) -> Commander:
    plans = {number: _copy_plan(plan, Plan) for number, plan in stored.plans.items()}
    return Commander(side=stored.side, holds_fast_until=stored.holds_fast_until, plans=plans)


def _copy_plan(old: Plan | v1.Plan, into: type[AnyPlan]) -> AnyPlan:
    return into(
        hesitation=old.hesitation,
        target=old.target,
        chosen_at=old.chosen_at,
        waited=old.waited,
        rests_until=old.rests_until,
    )


SAVE = STORED.then(load)
