"""A battle in progress, as a file."""

from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from tidegrid.core.archive import Archive, Format
from tidegrid.games.reef.sim.battle import (
    ALIVE,
    BODY_FIELDS,
    FLED,
    Battle,
    Bodies,
    Event,
    Formation,
    State,
)
from tidegrid.games.reef.sim.commander import Commander
from tidegrid.games.reef.sim.field import Field
from tidegrid.games.reef.sim.muster import (
    COURT,
    MAX_BODIES,
    MAX_FORMATIONS,
    TIDE,
    Muster,
    objections,
)
from tidegrid.games.reef.sim.ranks import half_extents, living

MAX_STEPS = 10_000_000


class Facts(Struct):
    muster: Muster  # for fighting again
    seed: str
    field: Field
    formations: Annotated[list[Formation], Meta(max_length=2 * MAX_FORMATIONS)]
    steps: Annotated[int, Meta(ge=0, le=MAX_STEPS)]
    log: list[Event]
    commander: Commander


class Saved(NamedTuple):
    muster: Muster
    battle: Battle
    commander: Commander


def dump(saved: Saved) -> Archive:
    muster, battle, commander = saved
    facts = Facts(
        muster,
        battle.seed,
        battle.field,
        battle.formations,
        battle.steps,
        battle.log[-5000:],
        commander,
    )
    return SAVE.archive(
        facts, **{name: getattr(battle.bodies, name).copy() for name in BODY_FIELDS}
    )


def load(archive: Archive) -> Saved:
    facts = archive.facts(Facts)
    count = sum(formation.sheet.stats.bodies for formation in facts.formations)
    bodies = Bodies(
        **{name: archive.array(name, dtype, count).copy() for name, dtype in BODY_FIELDS.items()}
    )
    check_sides([formation.side for formation in facts.formations])
    battle = Battle(
        facts.seed,
        facts.muster.name[:40],
        facts.field,
        facts.formations,
        bodies,
        facts.steps,
        log=facts.log,
    )
    named = [number for event in facts.log for number in (event.whom, max(event.by, 0))]
    named += [plan.target for plan in facts.commander.plans.values() if plan.target is not None]
    sizes = [(e.formations, e.bodies) for shoal in facts.muster.shoals for e in shoal]
    if (
        not all(
            _is_sound(battle, formation, index) for index, formation in enumerate(battle.formations)
        )
        or not set(named) <= set(range(len(battle.formations)))
        or max(abs(bodies.position).max(), abs(bodies.offset).max()) > 8 * abs(facts.field.corner)
        or not (battle.standing(COURT) and battle.standing(TIDE) and facts.commander.side == TIDE)
        or objections(facts.muster)
        or not all(formations > 0 and 0 < size <= MAX_BODIES for formations, size in sizes)
        or not all(
            each.wings and 0 < each.line < 99 > abs(each.shift) for each in facts.muster.placements
        )
    ):
        raise ValueError("its formations do not add up")
    return Saved(facts.muster, battle, facts.commander)


def check_sides(sides: list[int]) -> None:
    if set(sides) != {COURT, TIDE} or sides != sorted(sides):
        raise ValueError("it does not have two sides")


def _is_sound(battle: Battle, formation: Formation, index: int) -> bool:
    if formation.id != index or formation.first != np.searchsorted(battle.owner, index):
        return False
    fates, slots = (
        battle.bodies.fate[formation.bodies],
        battle.bodies.slot[living(battle, formation)],
    )
    named = [*formation.foes, *formation.blows, *(leg.target or 0 for leg in formation.legs)]
    places = [formation.anchor, *(formation.route or ()), *(leg.to for leg in formation.legs)]
    in_ranks = sorted(slots) == list(range(formation.count)) and (
        (formation.half_width, formation.half_depth)
        == half_extents(formation.sheet.stats, formation.count)
    )
    return bool(
        (formation.count, formation.fled) == ((fates == ALIVE).sum(), (fates == FLED).sum())
        and set(named) <= set(range(len(battle.formations)))
        and max(map(abs, places)) < 8 * abs(battle.field.corner)
        and abs(abs(formation.facing) - 1) < 1e-6
        and min(formation.half_width, formation.half_depth) > 0
        and (in_ranks or formation.state is not State.STANDING)
    )


SAVE = Format("reef save", version=1, max_bytes=16 << 20, open=load)
