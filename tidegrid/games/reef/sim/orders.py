"""The commands that players and the commander give, and what each does to a formation."""

import cmath
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from tidegrid.games.reef.sim.battle import LONG_AGO, Battle, Formation, Leg, State
from tidegrid.games.reef.sim.ground.field import ROCK_BERTH

MOST_LEGS = 16
LARGE_GROUP, SAME_LINE_GAP = 3, 8.0
SHUFFLE = 5.0  # metres that a formation will step without turning


class Move(NamedTuple):
    """An order to go to a place."""

    formations: Sequence[int]
    to: complex
    facing: complex | None = None
    queued: bool = False


class Attack(NamedTuple):
    """An order to attack a formation."""

    formations: Sequence[int]
    target: int
    queued: bool = False
    pace: float | None = None  # until it is near


class Halt(NamedTuple):
    """An order to stop, and to drop any queued orders."""

    formations: Sequence[int]


Order: TypeAlias = Move | Attack | Halt


def give(battle: Battle, side: int, order: Order) -> None:
    """Applies an order. It ignores invalid ones, and formations that are routed or the enemy's."""
    group = [f for f in battle.standing(side) if f.id in order.formations]
    if not group or battle.outcome:
        return
    match order:
        case Halt():
            for formation in group:
                formation.legs, formation.route, formation.breaking_off = [], None, None
        case Attack() if order.target in range(len(battle.formations)):
            target = battle.formations[order.target]
            if target.side != side and target.state is not State.GONE:
                pace = max(order.pace, 1.0) if order.pace and order.pace > 0 else None
                for formation, own in zip(group, _shared_out(battle, group, target), strict=True):
                    _add(formation, Leg(own.id, pace=pace), order.queued)
        case Move() if cmath.isfinite(order.to) and cmath.isfinite(order.facing or 0):
            pace = min(f.sheet.stats.speed for f in group) if len(group) > 1 else None
            stands = arrangement(battle, group, order)
            for formation, (to, facing) in zip(group, stands, strict=True):
                _add(formation, Leg(None, to, facing, pace), order.queued)


def arrangement(
    battle: Battle, group: list[Formation], move: Move
) -> list[tuple[complex, complex]]:
    """Where each will stand and face. The group keeps its shape, and turns as one."""
    stands = [last_stand(f) if move.queued else (f.anchor, f.facing) for f in group]
    middle = sum(at for at, _ in stands) / len(stands)
    to = battle.field.clamp(move.to)
    before = unit(sum(facing for _, facing in stands)) or stands[0][1]
    after = unit(move.facing or 0) or (unit(to - middle) if abs(to - middle) > SHUFFLE else before)
    turn = after / before
    if turn.real < 0:  # it turns about where it stands, so that its wings need not cross
        turn = -turn
    field, places = battle.field, []
    for formation, (at, _) in zip(group, stands, strict=True):
        place = field.clamp(to + (at - middle) * turn, margin=min(formation.half_width, 30))
        places.append((field.off_the_rocks(place, ROCK_BERTH + 1), after))
    return places


def _shared_out(battle: Battle, group: list[Formation], target: Formation) -> list[Formation]:
    """A target for each of the group. A large group spreads along the target's whole line."""
    if len(group) < LARGE_GROUP:
        return [target] * len(group)
    line = [target]
    for member in line:
        line += [
            other
            for other in battle.standing(target.side)
            if other not in line and member.gap_to(other.anchor) < other.half_width + SAME_LINE_GAP
        ]
    # Those behind others cannot be got at yet, and an attack on one would pile into a friend's.
    middle = sum(own.anchor for own in group) / len(group)
    line = [each for each in line if each is target or not _is_behind(each, line, middle)]
    shift = target.anchor - min((f.anchor for f in group), key=lambda at: abs(at - target.anchor))
    return [min(line, key=lambda enemy: abs(enemy.anchor - f.anchor - shift)) for f in group]


def _is_behind(enemy: Formation, line: list[Formation], seen_from: complex) -> bool:
    outward, extent = enemy.outward(enemy.edge_towards(seen_from), seen_from)
    ahead = enemy.anchor + outward * (extent + SAME_LINE_GAP)
    return any(other is not enemy and other.gap_to(ahead) < 2 for other in line)


def first_advance_pace(group: list[Formation]) -> float | None:
    """The slowest member's speed for a group's first fight, to arrive abreast. Later, None."""
    fresh = len(group) > 1 and all(formation.clear >= LONG_AGO for formation in group)
    return min(formation.sheet.stats.speed for formation in group) if fresh else None


def last_stand(formation: Formation) -> tuple[complex, complex]:
    for leg in reversed(formation.legs):
        if leg.target is None:
            return leg.to, leg.facing or formation.facing
    return formation.anchor, formation.facing


def unit(way: complex) -> complex:
    """The direction at unit length. Zero stays zero."""
    return cmath.rect(1, cmath.phase(way)) if way else 0j


def _add(formation: Formation, leg: Leg, queued: bool) -> None:
    if queued and formation.legs:
        formation.legs = [*formation.legs[: MOST_LEGS - 1], leg]
        return
    formation.legs, formation.route = [leg], None
    # Turning on the spot is no way out of a melee: only a real withdrawal is.
    if leg.target is None and formation.foes and abs(leg.to - formation.anchor) > SHUFFLE:
        formation.breaking_off = formation.breaking_off or 0.0
    else:
        formation.breaking_off = None
