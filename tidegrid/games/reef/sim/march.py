"""Moves each formation's anchor and facing. Its bodies follow in `swim.py`."""

import cmath
import math

from tidegrid.games.reef.sim.approach import flush_with, station
from tidegrid.games.reef.sim.battle import STEP_SECONDS, Battle, Edge, Formation, Leg, State
from tidegrid.games.reef.sim.orders import SHUFFLE, unit
from tidegrid.games.reef.sim.ranks import reform
from tidegrid.games.reef.sim.routes import CLEARANCE, plan_route

REPLAN_STEPS = 10
MANY_FORMATIONS = 30  # among more, a search is dear, so each plans less often
ABOUT_TURN = math.radians(125)
BREAK_OFF_SECONDS = 1.5
WHEEL_DELAY = 1.0
SQUARE_UP_WITHIN = 12.0  # metres from its target, where an attacker turns to meet it flat
CHARGING_PACE = 0.7
FOLLOW_UP_WITHIN = 22.0
ROUT_PACE = 1.2
PASS_ROOM = 0.6  # of its half width, kept from a friend ahead
# A melee is a corner's when under this fraction of the shorter edge has strikers, after this long.
CORNER_FRACTION, CORNER_SECONDS, CLOSING_SPEED = 0.6, 4.0, 1.2


def march(battle: Battle, formation: Formation) -> None:
    before = formation.anchor
    if formation.state is State.ROUTING:
        _flee(battle, formation)
    elif _held(formation):
        _wheel(formation)
        _close_in(battle, formation)
    elif formation.legs:
        formation.wheeling = 0.0
        _follow(battle, formation, formation.legs[0])
    if battle.field.generated:
        formation.anchor = battle.field.off_the_rocks(formation.anchor)
    formation.velocity = (formation.anchor - before) / STEP_SECONDS
    speed = abs(formation.velocity)
    running = speed > CHARGING_PACE * formation.sheet.stats.speed
    formation.run_up = formation.run_up + speed * STEP_SECONDS if running else 0.0


def _held(formation: Formation) -> bool:
    if formation.breaking_off is None:
        return bool(formation.foes)
    formation.breaking_off += STEP_SECONDS
    if formation.breaking_off > BREAK_OFF_SECONDS and not formation.touching:
        formation.breaking_off = None
        return False
    return bool(formation.foes) and formation.breaking_off < BREAK_OFF_SECONDS


def _wheel(formation: Formation) -> None:
    struck = [blows for blows in formation.blows.values() if blows.solid]
    if formation.pinned or not struck:
        return
    formation.wheeling += STEP_SECONDS
    if formation.wheeling > WHEEL_DELAY:
        attacker = max(struck, key=lambda blows: blows.strikers).at
        _turn(formation, attacker - formation.anchor, formation.sheet.stats.wheel_rate)


def _close_in(battle: Battle, formation: Formation) -> None:
    """Two that touch only by a corner would fight for minutes, so it slides past or closes up."""
    if len(formation.foes) != 1 or formation.in_melee < CORNER_SECONDS:
        return
    foe = battle.formations[formation.foes[0]]
    edge = foe.edge_towards(formation.anchor)
    outward, _ = foe.outward(edge, formation.anchor)
    shared = min(formation.half_width, foe.half_depth if edge is Edge.FLANK else foe.half_width)
    strikers = blows.strikers if (blows := foe.blows.get(formation.id)) else 0
    if strikers * formation.sheet.stats.spacing >= 2 * shared * CORNER_FRACTION:
        return
    if any(n != formation.id and each.solid and each.edge is edge for n, each in foe.blows.items()):
        return  # a friend has the rest of that edge
    if formation.legs and formation.target is None and formation.breaking_off is None:
        aim = formation.route[0] if formation.route else formation.legs[0].to
        if abs(aim - formation.anchor) > SHUFFLE and not _barred(
            battle, formation, aim - formation.anchor
        ):
            formation.breaking_off = BREAK_OFF_SECONDS
            return
    way = flush_with(formation, foe, outward) - formation.anchor
    formation.anchor += unit(way) * min(abs(way), CLOSING_SPEED * STEP_SECONDS)
    if not formation.pinned:
        _turn(formation, -outward, formation.sheet.stats.wheel_rate)


def _turn(formation: Formation, wanted: complex, degrees_a_second: float) -> float:
    """Turns it for one step, and returns the radians that are left to turn."""
    error = cmath.phase(wanted / formation.facing)
    most = math.radians(degrees_a_second) * STEP_SECONDS
    if abs(error) > 1e-9:
        formation.facing = unit(formation.facing * cmath.rect(1, min(max(error, -most), most)))
    return max(abs(error) - most, 0)


def _follow(battle: Battle, formation: Formation, leg: Leg) -> None:
    if leg.target is None:
        aim = _by_route(battle, formation, leg.to, CLEARANCE)
        near = aim == leg.to and abs(aim - formation.anchor) < SHUFFLE
        last = len(formation.legs) == 1
        facing = (leg.facing if last else None) or formation.facing if near else None
        turning = _advance(battle, formation, aim, facing, leg.pace)
        if near and not (last and (turning or formation.anchor != leg.to)):
            _next_leg(formation)
        return

    target = battle.formations[leg.target]
    if target.state is State.GONE:
        _next_leg(formation)
        return
    stand, outward = station(battle, formation, target)
    off = (formation.anchor - stand) / outward
    # It aims short of the edge by as much as it is off to the side, and so curves in square.
    # From behind that edge, it first gets out in front of it.
    lead = min(abs(off.imag) * 0.9, off.real * 0.8 if off.real > -1 else formation.half_depth)
    goal = battle.field.off_the_rocks(battle.field.clamp(stand + outward * max(lead, 0)))
    aim = _by_route(battle, formation, goal, clearance=-formation.half_width / 4)
    near = not formation.route and abs(off) < SQUARE_UP_WITHIN
    _advance(battle, formation, aim, -outward if near else None, None if near else leg.pace)


def _next_leg(formation: Formation) -> None:
    formation.legs, formation.route = formation.legs[1:], None


def follow_up(battle: Battle, broken: Formation) -> None:
    """Redirects a broken formation's attackers to a neighbour that is still in a melee."""
    for attacker in battle.formations:
        if attacker.target == broken.id:
            _next_leg(attacker)
            busy = [f for f in battle.standing(broken.side) if f.foes]
            nearest = min(busy, key=lambda f: f.gap_to(attacker.anchor), default=None)
            if not attacker.legs and nearest and nearest.gap_to(attacker.anchor) < FOLLOW_UP_WITHIN:
                attacker.legs = [Leg(nearest.id)]


def _by_route(battle: Battle, formation: Formation, goal: complex, clearance: float) -> complex:
    every = REPLAN_STEPS * (3 if len(battle.formations) > MANY_FORMATIONS else 1)
    if formation.route is None or (battle.steps + formation.id) % every == 0:
        formation.route = plan_route(battle, formation, goal, clearance)
    while formation.route and abs(formation.route[0] - formation.anchor) < 1.0:
        del formation.route[0]
    return formation.route[0] if formation.route else goal


def _advance(
    battle: Battle, formation: Formation, aim: complex, facing: complex | None, pace: float | None
) -> float:
    """Moves and turns it for one step, and returns the radians that are left to turn.

    With no facing given, it faces the way it goes.
    """
    stats, way = formation.sheet.stats, aim - formation.anchor
    wanted = facing or way or formation.facing
    if abs(cmath.phase(wanted / formation.facing)) > ABOUT_TURN:
        formation.facing = -formation.facing
        reform(battle, formation)
    turning = _turn(formation, wanted, stats.turn_rate)
    if not way or _barred(battle, formation, way) or _waits_at_a_pass(battle, formation, way):
        return turning
    askew = max(turning * 1.5, abs(cmath.phase(way / formation.facing)))
    speed = min(stats.speed, pace or math.inf) * min(max(1.6 - askew * 0.7, 0.45), 1)
    speed *= battle.field.pace(formation.anchor, way)
    stride = speed * STEP_SECONDS * (_squeezed(battle, formation, way) if formation.crowded else 1)
    formation.anchor = aim if abs(way) <= stride else formation.anchor + way / abs(way) * stride
    return turning


def _squeezed(battle: Battle, formation: Formation, way: complex) -> float:
    """The fraction of its speed kept among friends. Of two going one way, the leader is faster."""
    friends = (f for f in battle.standing(formation.side) if f is not formation)
    friend = min(friends, key=lambda f: abs(f.anchor - formation.anchor), default=None)
    if not friend or (unit(friend.velocity) / unit(way)).real < 0.5:
        return 0.5
    leads = ((formation.anchor - friend.anchor) / (unit(way) + unit(friend.velocity))).real
    return 1.0 if (leads, friend.id) > (0, formation.id) else 0.3


def _waits_at_a_pass(battle: Battle, formation: Formation, way: complex) -> bool:
    """Beside an outcrop there is no room for two, so it keeps behind a friend that is ahead."""
    ahead = formation.anchor + unit(way) * formation.half_depth
    if formation.foes or all(
        r.gap_to(ahead) > 2 * formation.half_width for r in battle.field.outcrops
    ):
        return False
    for friend in battle.standing(formation.side):
        if friend is not formation and friend.gap_to(ahead) < formation.half_width * PASS_ROOM:
            going = unit(way) + unit(friend.velocity)
            in_step = friend.foes or abs(going) > 1.5
            if in_step and ((friend.anchor - formation.anchor) / going).real > 0:
                return True
    return False


def _barred(battle: Battle, formation: Formation, way: complex) -> bool:
    """Whether an enemy in its melee is in the way. It cannot break off through one."""
    for foe in formation.foes:
        enemy = battle.formations[foe]
        outward, _ = enemy.outward(enemy.edge_towards(formation.anchor), formation.anchor)
        if (unit(way) / outward).real < -0.3:
            return True
    return False


def _flee(battle: Battle, formation: Formation) -> None:
    if (battle.steps + formation.id) % REPLAN_STEPS == 0 or not formation.route:
        formation.route = [escape_from(battle, formation)]
    _turn(formation, formation.route[0], 40)
    speed = formation.sheet.stats.speed * battle.field.pace(formation.anchor, formation.facing)
    formation.anchor += formation.facing * (speed * ROUT_PACE * STEP_SECONDS)


def escape_from(battle: Battle, formation: Formation) -> complex:
    """The way to flee: from enemies, the nearest above all, and towards its own side's deep."""
    ways = [formation.anchor - enemy.anchor for enemy in battle.standing(1 - formation.side)]
    away = unit(sum(way / (abs(way) ** 3 + 1) for way in ways))
    return unit(away + (0.8j if formation.side else -0.8j))
