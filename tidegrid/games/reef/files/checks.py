"""Checks that the parts of a file agree with each other. They use none of the rules."""

from collections.abc import Iterable

import numpy as np

from tidegrid.games.reef.files import expedition_v1, v1, v3

FAR = 8  # times the field's radius: nothing gets that far away


def checked_save(save: v3.Save) -> v3.Save:
    facts, bodies = save
    formations, limit = facts.formations, FAR * facts.field.radius
    _check_ground(facts.ground, limit)
    _check_sides([formation.side for formation in formations])
    named = [
        *_named_in(facts.log),
        *(plan.target or 0 for plan in facts.commander.plans.values()),
        *(number for group in facts.groups.values() for number in group),
    ]
    first = 0
    for index, formation in enumerate(formations):
        if (formation.id, formation.first) != (index, first):
            raise ValueError("its formations are out of order")
        _check_formation(formation, save, limit)
        named += [*formation.foes, *formation.blows, *(leg.target or 0 for leg in formation.legs)]
        first += formation.sheet.stats.bodies
    _check_numbers(named, len(formations))
    if max(abs(bodies["position"]).max(), abs(bodies["offset"]).max()) > limit:
        raise ValueError("a body is off the field")
    if {f.side for f in formations if f.state == v1.STANDING} != {0, 1}:
        raise ValueError("a side has nobody standing")
    if facts.commander.side != 1:
        raise ValueError("its commander is on the player's side")
    counts = (sum(entry.formations for entry in shoal) for shoal in facts.muster.shoals)
    if not all(0 < count <= v1.MAX_FORMATIONS // 2 for count in counts):
        raise ValueError("its muster has too few or too many formations")
    if not all(all(placement.wings) for placement in facts.muster.placements):
        raise ValueError("its muster has a wing that is on neither side")
    return save


def checked_recording(recording: v3.Recording) -> v3.Recording:
    facts, samples = recording.facts, recording.samples.records
    _check_ground(facts.ground, FAR * facts.field.radius)
    _check_sides([side for side, _ in facts.sheets])
    if not len(samples) or recording.samples.steps[-1] > v1.MAX_STEPS:
        raise ValueError("samples are missing")
    _check_numbers([*_named_in(facts.log), max(int(samples["target"].max()), 0)], len(facts.sheets))
    highest = max(samples["state"].max(), samples["worst_edge"].max(), recording.fate.max())
    if highest > 2 or abs(samples["anchor"]).max() > FAR * facts.field.radius:
        raise ValueError("a value is out of range")
    return recording


def checked_expedition(save: expedition_v1.Save) -> expedition_v1.Save:
    facts, battle = save
    living = [veteran for veteran in facts.roster if veteran.bodies]
    if any(veteran.bodies > veteran.size for veteran in living):
        raise ValueError("a formation has more bodies than its size")
    if (facts.won == expedition_v1.BATTLES) != (facts.phase == "won"):
        raise ValueError("its count of victories does not suit its stage")
    if facts.phase in ("camp", "battle") and not living:
        raise ValueError("it goes on with nobody left")
    if battle:
        sheets = [each.sheet for each in checked_save(battle).facts.formations if not each.side]
        fielded = [(sheet.name, sheet.stats.bodies) for sheet in sheets]
        if facts.phase != "battle" or fielded != [(each.name, each.bodies) for each in living]:
            raise ValueError("its battle is not its roster's")
    return save


def _check_ground(ground: v3.Ground | None, limit: float) -> None:
    if ground:
        places = [patch.at for patch in (*ground.shelves, *ground.outcrops, *ground.kelp)]
        places += [end for trench in ground.trenches for end in (trench.start, trench.end)]
        if max(map(abs, places), default=0) > limit or abs(ground.current) > 0.9:
            raise ValueError("its ground is out of range")


def _check_formation(formation: v1.Formation, save: v3.Save, limit: float) -> None:
    own = slice(formation.first, formation.first + formation.sheet.stats.bodies)
    fates = save.bodies["fate"][own]
    slots = np.sort(save.bodies["slot"][own][fates == v1.ALIVE])
    if (formation.count, formation.fled) != (len(slots), (fates == v1.FLED).sum()):
        raise ValueError(f"the bodies of formation {formation.id} do not add up")
    in_ranks = len(slots) and (slots == np.arange(len(slots))).all()
    if formation.state == v1.STANDING and not in_ranks:
        raise ValueError(f"formation {formation.id} has gaps in its ranks")
    places = [formation.anchor, *(formation.route or ()), *(leg.to for leg in formation.legs)]
    facings = [formation.facing, *(leg.facing for leg in formation.legs if leg.facing is not None)]
    if max(map(abs, places)) > limit or any(abs(abs(facing) - 1) > 1e-6 for facing in facings):
        raise ValueError(f"formation {formation.id} is out of place")


def _check_sides(sides: list[int]) -> None:
    if set(sides) != {0, 1} or sides != sorted(sides):
        raise ValueError("it does not have two sides")


def _named_in(log: list[v1.Event]) -> list[int]:
    return [number for event in log for number in (event.whom, max(event.by, 0))]


def _check_numbers(numbers: Iterable[int], formations: int) -> None:
    if not set(numbers) <= set(range(formations)):
        raise ValueError("it names a formation that is not there")
