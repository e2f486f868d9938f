"""Melee: which formations strike which, on what edge, for what damage, and which bodies die."""

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.reef.sim.army.kinds import MATCHUP, Kind
from tidegrid.games.reef.sim.battle import (
    ALIVE,
    KILLED,
    STEP_SECONDS,
    Battle,
    Blows,
    Edge,
    Formation,
    Happening,
    State,
)
from tidegrid.games.reef.sim.contact import Contacts
from tidegrid.games.reef.sim.ranks import close_up

DAMAGE_RATE = 0.26
EDGE_MULTIPLIERS = (1.0, 2.2, 3.5)
OFF_ARC = 0.5
HYSTERESIS = 5.0  # degrees
SOLID_STRIKERS, USUAL_BODIES = 3, 40
ENGAGEMENT_LAPSES = 2.0  # seconds without a blow
DEPTH_BONUS_A_METRE, MOST_DEPTH_BONUS = 0.01, 0.05
RUN_UP, CHARGE_SECONDS, REARM_SECONDS = 8.0, 4.0, 5.0
SPENT, TIRING_SECONDS, RECOVERY_SECONDS = 0.45, 30.0, 20.0
DRAIN_SECONDS = 5.0


def fight(battle: Battle, contacts: Contacts) -> None:
    """Runs one step of melee. All damage is worked out before any body dies."""
    for formation in battle.formations:
        _begin_step(formation)
    standing = np.array([f.state is State.STANDING for f in battle.formations])
    strikes = (contacts.gap <= battle.reach[contacts.body]) & standing[battle.owner[contacts.body]]
    strikers, victims = contacts.body[strikes], contacts.enemy[strikes]
    battle.bodies.striking[:] = False
    battle.bodies.striking[strikers] = True
    damage = _exchange_blows(battle, strikers, victims) if len(strikers) else {}
    for formation in battle.formations:
        if formation.state is not State.GONE:
            _suffer(battle, formation, damage.get(formation.id, {}))
            _tire(formation)


def _begin_step(formation: Formation) -> None:
    formation.foes, formation.touching = [], False
    formation.pinned, formation.worst_edge = False, Edge.FRONT
    for striker, blows in list(formation.blows.items()):
        blows.strikers, blows.solid = 0, False
        blows.idle += STEP_SECONDS
        if blows.idle > ENGAGEMENT_LAPSES:
            del formation.blows[striker]


def _exchange_blows(battle: Battle, strikers: Ints, victims: Ints) -> dict[int, dict[int, float]]:
    """The damage to each formation, by striker."""
    formations, position = battle.formations, battle.bodies.position
    keys = battle.owner[strikers] * len(formations) + battle.owner[victims]
    counts = np.bincount(keys)
    pairs = counts.nonzero()[0]
    sums = np.zeros((2, len(counts)), complex)
    np.add.at(sums[0], keys, position[strikers])
    np.add.at(sums[1], keys, position[victims])
    middles = (sums[:, pairs] / counts[pairs]).tolist()

    meetings = [
        (formations[key // len(formations)], formations[key % len(formations)], count, at, on)
        for key, count, at, on in zip(pairs.tolist(), counts[pairs].tolist(), *middles, strict=True)
    ]
    for meeting in meetings:
        _meet(battle, *meeting)
    each = np.zeros(len(counts))
    damage: dict[int, dict[int, float]] = {}
    for key, (striker, victim, count, _, _) in zip(pairs.tolist(), meetings, strict=True):
        each[key] = blow = _damage_a_second(striker, victim) * STEP_SECONDS
        damage.setdefault(victim.id, {})[striker.id] = blow * count
    np.add.at(battle.bodies.struck, victims, each[keys])
    return damage


def _meet(
    battle: Battle, striker: Formation, victim: Formation, count: int, at: complex, on: complex
) -> None:
    """Notes that one formation strikes another with `count` bodies.

    `at` is the middle of the strikers, and `on` that of the bodies that they strike.
    """
    blows = victim.blows.get(striker.id)
    if blows is None:
        blows = victim.blows[striker.id] = Blows(victim.edge_towards(at))
    else:
        bearing = victim.bearing_of(at)
        if not -45 - HYSTERESIS <= bearing - 90 * blows.edge <= 45 + HYSTERESIS:
            blows.edge = victim.edge_towards(at)
    blows.at, blows.strikers, blows.idle = at, count, 0.0
    blows.ahead = striker.bearing_of(on) <= 45 + HYSTERESIS
    if victim.state is not State.STANDING:
        return

    striker.touching = victim.touching = True
    for arriving in (striker, victim):  # one that is outreached is struck before it strikes
        if arriving.run_up >= RUN_UP and arriving.clear >= REARM_SECONDS:
            arriving.since_charge = 0.0
    if striker.since_charge < 1 and not blows.charged and striker.sheet.stats.charge > 1:
        _land_charge(battle, striker, victim, blows)
    enough = min(SOLID_STRIKERS, striker.count, victim.count)
    brushing = not blows.ahead and blows.edge is not Edge.FRONT  # neither faces the other
    blows.solid = (count >= enough or striker.sheet.kind is Kind.LEVIATHANS) and not brushing
    if blows.solid:
        _engage(battle, striker, victim, blows)


def _land_charge(battle: Battle, striker: Formation, victim: Formation, blows: Blows) -> None:
    blows.charged = True
    if _impales(victim, blows):
        battle.report(Happening.IMPALED, striker, victim.id)
    else:
        victim.since_shock = 0.0
        battle.report(Happening.CHARGE, victim, striker.id)


def _impales(victim: Formation, blows: Blows) -> bool:
    return victim.sheet.kind is Kind.URCHINS and blows.edge is Edge.FRONT


def _engage(battle: Battle, striker: Formation, victim: Formation, blows: Blows) -> None:
    if victim.id not in striker.foes:
        striker.foes.append(victim.id)
        victim.foes.append(striker.id)
    victim.pinned |= blows.edge is Edge.FRONT
    if _enough_to_frighten(striker, victim, blows):
        victim.worst_edge = max(victim.worst_edge, blows.edge)
    if blows.edge > blows.counted:
        blows.counted = blows.edge
        striker.record.flank_attacks += blows.edge is Edge.FLANK
        striker.record.rear_attacks += blows.edge is Edge.REAR
        battle.report(Happening[blows.edge.name], victim, striker.id)


def _enough_to_frighten(striker: Formation, victim: Formation, blows: Blows) -> bool:
    """Whether enough bodies strike. A larger victim takes more, in step with its edges' length."""
    weight = blows.strikers * (SOLID_STRIKERS if striker.sheet.kind is Kind.LEVIATHANS else 1)
    needed = SOLID_STRIKERS * max(victim.count / USUAL_BODIES, 1) ** 0.5
    return weight >= min(int(needed), victim.count)


def _impetus(formation: Formation) -> float:
    fading = max(1 - formation.since_charge / CHARGE_SECONDS, 0)
    return 1 + (formation.sheet.stats.charge - 1) * fading


def _damage_a_second(striker: Formation, victim: Formation) -> float:
    """The damage that each striking body deals in a second."""
    blows, returned = victim.blows[striker.id], striker.blows.get(victim.id)
    charge = _impetus(striker) if blows.charged and not _impales(victim, blows) else 1
    if returned and returned.charged and _impales(striker, returned):
        charge = max(charge, _impetus(victim))
    return (
        DAMAGE_RATE
        * (striker.sheet.stats.attack * striker.vigour / victim.sheet.stats.defence)
        * MATCHUP[striker.sheet.kind][victim.sheet.kind]
        * EDGE_MULTIPLIERS[blows.edge]
        * (1 if blows.ahead else OFF_ARC)
        * charge
        * (1 + min(max(victim.depth - striker.depth, 0) * DEPTH_BONUS_A_METRE, MOST_DEPTH_BONUS))
        * striker.luck
    )


def _suffer(battle: Battle, formation: Formation, damage: dict[int, float]) -> None:
    stats, total = formation.sheet.stats, sum(damage.values())
    fraction_a_second = total / (stats.health * stats.bodies * STEP_SECONDS)
    formation.drain += (fraction_a_second - formation.drain) * (STEP_SECONDS / DRAIN_SECONDS)
    formation.wounds += total
    while total and formation.wounds >= stats.health and formation.count:
        formation.wounds -= stats.health
        battle.formations[max(damage, key=damage.__getitem__)].record.kills += 1
        _kill_most_struck(battle, formation)


def _kill_most_struck(battle: Battle, formation: Formation) -> None:
    bodies, own = battle.bodies, formation.bodies
    struck = np.where(bodies.fate[own] == ALIVE, bodies.struck[own], -1)
    fallen = formation.first + int(struck.argmax())
    bodies.fate[fallen], bodies.gone_at[fallen] = KILLED, battle.steps
    formation.count -= 1
    if formation.state is State.STANDING:
        close_up(battle, formation, fallen)


def _tire(formation: Formation) -> None:
    formation.since_charge += STEP_SECONDS
    if formation.touching:
        formation.in_melee, formation.clear = formation.in_melee + STEP_SECONDS, 0.0
    else:
        formation.clear += STEP_SECONDS
        if formation.clear >= 1:
            formation.in_melee = 0.0
    if formation.sheet.stats.tires:
        rate = -1 / TIRING_SECONDS if formation.touching else 1 / RECOVERY_SECONDS
        formation.vigour = min(max(formation.vigour + (1 - SPENT) * rate * STEP_SECONDS, SPENT), 1)
