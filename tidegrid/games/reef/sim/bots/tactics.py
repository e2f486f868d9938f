"""What a commander reads from the field: threats, openings and places to stand."""

import math

import numpy as np

from tidegrid.games.reef.sim.army.kinds import FAST, Kind, exchange_rate
from tidegrid.games.reef.sim.battle import Battle, Edge, Formation
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.games.reef.sim.orders import unit
from tidegrid.games.reef.sim.placing import Stand

MATCHUP_METRES = 6.0  # how much further it is worth going for twice the exchange rate
WARNING_SECONDS = 3.5  # of an enemy's approach
THREAT_METRES, INTERCEPT_SECONDS = 30.0, 5.0
SCREEN_METRES = 18.0
REACH_SECONDS = 14.0  # of travel to a flank
STAGE_OUTSIDE, SPARE_OUTSIDE = 15.0, 6.0
CHARGE_RUN_UP, SPARE_RUN_UP = 12.0, 6.0
COVER, BLOCKED = 4.0, 12.0  # to a waiting formation, in metres of height


def is_fast(formation: Formation) -> bool:
    return formation.sheet.kind in FAST


def cost(own: Formation, enemy: Formation) -> float:
    """The cost of taking on an enemy, in metres."""
    way = (enemy.anchor - own.anchor) / own.facing
    sideways = abs(way.imag) * 0.5  # which crosses a neighbour's path
    rate = exchange_rate(own.sheet.kind, enemy.sheet.kind)
    return abs(way) + sideways - MATCHUP_METRES * math.log2(rate)


def would_be_impaled(own: Formation, enemy: Formation) -> bool:
    spines = enemy.sheet.kind is Kind.URCHINS and enemy.edge_towards(own.anchor) is Edge.FRONT
    return spines and is_fast(own)


def threat_to(own: Formation, enemies: list[Formation]) -> Formation | None:
    """The nearest enemy that is coming straight at it, and will soon be there."""
    coming = [
        enemy
        for enemy in enemies
        if enemy.velocity
        and own.gap_to(enemy.anchor) < abs(enemy.velocity) * WARNING_SECONDS + enemy.half_depth
        and (unit(enemy.velocity) * unit(own.anchor - enemy.anchor).conjugate()).real > 0.8
    ]
    return min(coming, key=lambda enemy: own.gap_to(enemy.anchor), default=None)


def is_screened(formation: Formation, friends: list[Formation]) -> bool:
    """Whether it is in a second line, behind one of its own side."""
    for friend in friends:
        way = (friend.anchor - formation.anchor) / formation.facing
        near = formation.half_depth < way.real < 2 * formation.half_depth + SCREEN_METRES
        if near and abs(way.imag) < friend.half_width and not formation.foes:
            return True
    return False


def within_reach(own: Formation, enemy: Formation) -> bool:
    return enemy.gap_to(own.anchor) < own.sheet.stats.speed * REACH_SECONDS + own.half_width


def raiders(own: Formation, friends: list[Formation], enemies: list[Formation]) -> list[Formation]:
    """Free enemies within its reach that are near a friend who cannot turn to meet them."""
    reach = own.sheet.stats.speed * INTERCEPT_SECONDS
    return [
        enemy
        for enemy in enemies
        if not enemy.foes
        and enemy.gap_to(own.anchor) < reach
        and any(friend.foes and friend.gap_to(enemy.anchor) < THREAT_METRES for friend in friends)
    ]


def run_up(battle: Battle, own: Formation, enemy: Formation) -> Stand | None:
    """Where to go to hit its back or flank. None if it is there, or there is no such place."""
    edges = (Edge.REAR, Edge.FLANK) if is_fast(own) else (Edge.FLANK, Edge.REAR)
    distance = own.half_depth + (CHARGE_RUN_UP if is_fast(own) else SPARE_RUN_UP)
    for edge in edges:
        if enemy.edge_towards(own.anchor) >= edge:
            return None
        outward, extent = enemy.outward(edge, own.anchor)
        spot = enemy.anchor + outward * (extent + distance)
        melees = [other for other in battle.formations if other.foes and other is not enemy]
        if is_open(battle.field, spot) and all(other.gap_to(spot) > 3 for other in melees):
            return spot, -outward
    return None


def is_open(field: Field, spot: complex) -> bool:
    """Whether it is on the field and off the rocks."""
    return field.clamp(spot, 4) == spot == field.off_the_rocks(spot)


def strongpoint(field: Field, line: list[Formation]) -> list[Stand]:
    """Where a line should wait: ahead of where it stands, on the best ground that it can reach.

    Height counts, and so do an outcrop at a flank and kelp in front, which stops a charge. A line
    may split round an outcrop, but it never waits behind one or in kelp.
    """
    ahead = line[0].facing

    def worth(shift: complex) -> float:
        places = [formation.anchor + shift for formation in line]
        total = -float(field.depth(np.array(places)).sum())
        for formation, at in zip(line, places, strict=True):
            gaps = [rock.gap_to(at) for rock in field.outcrops]
            total -= BLOCKED * (min(gaps, default=math.inf) < formation.half_width * 0.8)
            flanks = (at + ahead * side * (formation.half_width + 3) for side in (1j, -1j))
            total += COVER * sum(field.off_the_rocks(flank) != flank for flank in flanks)
            total += COVER * (field.in_kelp(at + ahead * 10) - field.in_kelp(at))
        return total

    shifts = (ahead * complex(on, aside) for on in range(4, 37, 4) for aside in (0, -7, 7, -14, 14))
    best = max(shifts, key=worth)
    return [(formation.anchor + best, ahead) for formation in line]


def stage(own: Formation, line: list[Formation], inside_it: list[Formation]) -> Stand:
    """Where to wait: beyond the nearer end of the line, and beyond those already waiting there."""
    east = math.copysign(1, own.anchor.real - sum(f.anchor.real for f in line) / len(line))
    end = max(line, key=lambda f: f.anchor.real * east)
    ahead = -1j if own.side else 1j
    beyond = (f for f in inside_it if (f.anchor - end.anchor).real * east > 0)
    waiting = sum(2 * f.half_width + 3 for f in beyond)
    aside = end.half_width + own.half_width + waiting
    if is_fast(own):
        return end.anchor + east * (aside + STAGE_OUTSIDE) - ahead * 6, ahead
    return end.anchor + east * (aside + SPARE_OUTSIDE) + end.velocity * 2, ahead


def way_out(own: Formation, foes: list[Formation]) -> complex:
    return unit(sum(unit(own.anchor - foe.anchor) for foe in foes)) or own.facing * 1j
