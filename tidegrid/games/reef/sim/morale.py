"""Pressure, breaking, flight and rallying."""

import math

import numpy as np

from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.battle import (
    FLED,
    STEP_SECONDS,
    Battle,
    Edge,
    Formation,
    Happening,
    State,
)
from tidegrid.games.reef.sim.march import escape_from, follow_up
from tidegrid.games.reef.sim.ranks import front_of, living, reform

PER_PERCENT_LOST = 0.8
STRUCK_ON = {Edge.FLANK: 41.0, Edge.REAR: 85.0}
LOSING, IN_MELEE = 24.0, 12.0
LOSING_RATIO, TREND_AFTER_SECONDS = 1.2, 3.0  # any sooner, and a trend would be mere luck
SHOCK, SHOCK_SECONDS = 6.0, 4.0
CONTAGION, CONTAGION_RANGE = 12.0, 26.0
RISE, FALL = (1 - math.exp(-STEP_SECONDS / seconds) for seconds in (1.5, 5.0))
RALLY_SECONDS, RALLY_RANGE, RALLY_STRENGTH = 10.0, 25.0, 0.4
SCATTER = 1.7


def update_morale(battle: Battle) -> None:
    routers = [f for f in battle.formations if f.state is State.ROUTING]
    for formation in battle.formations:
        if formation.state is not State.GONE:
            formation.trend = _trend(battle, formation)
            if formation.sheet.stats.nerve is not None:
                gap = target_pressure(formation, routers) - formation.pressure
                formation.pressure += gap * (RISE if gap > 0 else FALL)
                formation.since_shock += STEP_SECONDS
    for formation in battle.formations:
        if formation.state is State.ROUTING:
            _run(battle, formation)
        if formation.state is not State.GONE and not formation.count:
            _vanish(battle, formation)
        elif formation.state is State.STANDING and formation.alarm >= 1:
            _break(battle, formation)


def target_pressure(formation: Formation, routers: list[Formation]) -> float:
    stats = formation.sheet.stats
    pressure = PER_PERCENT_LOST * 100 * (1 - formation.count / stats.bodies)
    if formation.worst_edge:
        pressure += STRUCK_ON[formation.worst_edge]
    elif formation.foes:
        pressure += LOSING if formation.trend < 0 else IN_MELEE
    if formation.since_shock < SHOCK_SECONDS:
        pressure += SHOCK
    for router in routers:
        friend = router.side == formation.side and router is not formation
        if friend and formation.gap_to(router.anchor) < CONTAGION_RANGE:
            pressure += CONTAGION * stats.contagion
    return pressure


def _trend(battle: Battle, formation: Formation) -> int:
    if not formation.foes or formation.in_melee < TREND_AFTER_SECONDS:
        return 0
    theirs = max(battle.formations[foe].drain for foe in formation.foes)
    return (theirs > formation.drain * LOSING_RATIO) - (formation.drain > theirs * LOSING_RATIO)


def _break(battle: Battle, formation: Formation) -> None:
    weights = {n: (each.solid, each.edge, each.strikers) for n, each in formation.blows.items()}
    by = max(weights, key=weights.__getitem__, default=-1)
    if by >= 0:
        battle.formations[by].record.routed += 1
    battle.report(Happening.BREAK, formation, by)
    formation.state, formation.safe = State.ROUTING, 0.0
    formation.legs, formation.route, formation.breaking_off = [], None, None
    formation.facing = escape_from(battle, formation)
    members, spacing = living(battle, formation), formation.sheet.stats.spacing
    random = stream(battle.seed, f"rout {formation.id}")
    jitter = random.uniform(-1, 1, 2 * len(members)).view(complex)
    spread = (battle.bodies.position[members] - formation.anchor) * SCATTER + jitter * spacing * 2
    from_front = formation.anchor + spread - front_of(formation)
    battle.bodies.offset[members] = from_front / formation.facing
    follow_up(battle, formation)


def _vanish(battle: Battle, formation: Formation) -> None:
    battle.report(Happening.LEFT if formation.fled else Happening.DESTROYED, formation)
    formation.state, formation.legs, formation.velocity = State.GONE, [], 0j
    follow_up(battle, formation)


def _run(battle: Battle, formation: Formation) -> None:
    if battle.steps % 5:
        return
    members, corner = living(battle, formation), battle.field.corner
    at = battle.bodies.position[members]
    out = members[(np.abs(at.real) > corner.real) | (np.abs(at.imag) > corner.imag)]
    battle.bodies.fate[out], battle.bodies.gone_at[out] = FLED, battle.steps
    formation.count, formation.fled = formation.count - len(out), formation.fled + len(out)

    enemies = battle.standing(1 - formation.side)
    hunted = any(enemy.gap_to(formation.anchor) < RALLY_RANGE for enemy in enemies)
    formation.safe = 0.0 if hunted else formation.safe + 5 * STEP_SECONDS
    fit = formation.count >= RALLY_STRENGTH * formation.sheet.stats.bodies and formation.alarm < 0.5
    # With nobody left who never ran, a rally could only drag out a lost battle.
    line_holds = any(not friend.rallied for friend in battle.standing(formation.side))
    if fit and line_holds and formation.safe >= RALLY_SECONDS and not formation.rallied:
        formation.state, formation.rallied, formation.route = State.STANDING, True, None
        formation.anchor = battle.field.clamp(formation.anchor, min(formation.half_width, 30))
        formation.facing = -formation.facing
        reform(battle, formation)
        battle.report(Happening.RALLY, formation)
