"""Where an attacker goes to meet its target."""

from tidegrid.games.reef.sim.battle import Battle, Formation, State

PRESS = 0.3  # how far past flush it aims
QUEUE_WITHIN, QUEUE_GAP = 24.0, 2.5
FILLED = 0.6  # of an edge; a few survivors do not fill it


def station(battle: Battle, attacker: Formation, target: Formation) -> tuple[complex, complex]:
    """Where an attacker should stand, and the outward direction of the edge that it will strike.

    That is the edge that faces it. Behind friends it waits its turn; but once the enemy's line has
    been broken, it laps round to a free edge.
    """
    outward, _ = target.outward(target.edge_towards(attacker.anchor), attacker.anchor)
    outward = _open_edge(battle, attacker, target, outward)
    stand = flush_with(attacker, target, outward)
    if abs(attacker.anchor - stand) > QUEUE_WITHIN + attacker.half_depth:
        return stand, outward
    wait = _queue(battle, attacker, target, outward)
    if wait and any(f.side == target.side and (f.state or f.rallied) for f in battle.formations):
        spots = {
            way: flush_with(attacker, target, way) for way in (outward * t for t in (1j, -1j, -1))
        }
        melees = [f for f in battle.formations if f.foes and f is not target]
        for way in sorted(spots, key=lambda way: abs(spots[way] - attacker.anchor)):
            clear = all(f.gap_to(spots[way]) > 2 for f in melees)
            if (
                clear
                and _is_open(battle, spots[way], target)
                and not _queue(battle, attacker, target, way)
            ):
                return spots[way], way
    return stand + outward * wait, outward


def _is_open(battle: Battle, spot: complex, target: Formation) -> bool:
    """Whether it is clear of outcrops, and of any melee but the target's own."""
    for other in battle.formations:
        is_near = other.foes and abs(spot - other.anchor) <= other.half_width + other.half_depth
        if (
            is_near
            and other is not target
            and target.id not in other.foes
            and not other.gap_to(spot)
        ):
            return False
    return battle.field.off_the_rocks(spot) == spot


def _open_edge(battle: Battle, attacker: Formation, target: Formation, wanted: complex) -> complex:
    """An edge that something lies against cannot be struck, so it takes the nearest that can."""
    if _is_open(battle, flush_with(attacker, target, wanted), target):
        return wanted
    spots = {way: flush_with(attacker, target, way) for way in (wanted * t for t in (1j, -1j, -1))}
    free = (way for way, spot in spots.items() if _is_open(battle, spot, target))
    return min(free, key=lambda way: abs(spots[way] - attacker.anchor), default=wanted)


def flush_with(attacker: Formation, target: Formation, outward: complex) -> complex:
    extent = target.half_width if _is_flank(target, outward) else target.half_depth
    return target.anchor + outward * (extent + attacker.half_depth - PRESS)


def _is_flank(target: Formation, outward: complex) -> bool:
    return abs((outward / target.facing).imag) > 0.5


def _queue(battle: Battle, attacker: Formation, target: Formation, outward: complex) -> float:
    """The depth of the friends that will fill that edge first."""
    stand = flush_with(attacker, target, outward)
    own_way = abs(attacker.anchor - stand)
    ahead = [
        friend
        for friend in battle.formations
        if (target.id in friend.foes if friend.foes else friend.target == target.id)
        and friend is not attacker
        and friend.state is State.STANDING
        and (friend.foes or abs(friend.anchor - stand) < own_way)
        and abs(target.outward(target.edge_towards(friend.anchor), friend.anchor)[0] - outward)
        < 0.5
    ]
    length = target.half_depth if _is_flank(target, outward) else target.half_width
    if sum(friend.half_width for friend in ahead) < length * FILLED:
        return 0.0
    return sum(2 * friend.half_depth + QUEUE_GAP for friend in ahead)
