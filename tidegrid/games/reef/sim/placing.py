"""Placing formations within their own ground, before a battle begins."""

from collections.abc import Iterator

from tidegrid.games.reef.sim.army.muster import COURT
from tidegrid.games.reef.sim.battle import Battle, Formation
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.games.reef.sim.orders import Move, arrangement
from tidegrid.games.reef.sim.ranks import fall_in

FRONT_LINE = 27.0  # south of the middle
EDGE_ROOM = 8.0  # at a scale of 1: beyond it the floor falls away

Stand = tuple[complex, complex]  # a place and a facing


def own_ground(field: Field) -> tuple[complex, complex]:
    """The south-west and north-east corners of the Court's."""
    inner = field.corner - EDGE_ROOM * field.scale * (1 + 1j)
    return -inner, complex(inner.real, -FRONT_LINE)


def stands_for(battle: Battle, move: Move) -> dict[Formation, Stand]:
    """Where a move would put each formation. Unless it gives a facing, they keep theirs."""
    group = [own for own in battle.standing(COURT) if own.id in move.formations]
    if not group:
        return {}
    move = move._replace(facing=move.facing or sum(own.facing for own in group), queued=False)
    return dict(zip(group, arrangement(battle, group, move), strict=True))


def objection(battle: Battle, stands: dict[Formation, Stand]) -> str:
    """Why they cannot stand there, or nothing if they can."""
    low, high = own_ground(battle.field)
    others = {own: (own.anchor, own.facing) for own in battle.standing(COURT)} | stands
    for formation, stand in stands.items():
        name, corners = formation.sheet.name, list(_corners(formation, stand))
        if not all(
            low.real <= z.real <= high.real and low.imag <= z.imag <= high.imag for z in corners
        ):
            return f"{name} would be outside your own ground, which the line marks."
        for rock in battle.field.outcrops:
            if formation.gap_to(_seen_from(formation, stand, rock.at)) < rock.radius:
                return f"{name} would stand in an outcrop."
        for other, theirs in others.items():
            if other is not formation and _overlap(formation, stand, other, theirs):
                return f"{name} would stand on {other.sheet.name}."
    return ""


def place(battle: Battle, move: Move) -> None:
    """Carries out a move at once. Raises ValueError, and moves nobody, if it does not fit."""
    if battle.steps:
        raise ValueError("The battle has begun.")
    stands = stands_for(battle, move)
    if why := objection(battle, stands):
        raise ValueError(why)
    for formation, (at, facing) in stands.items():
        formation.anchor, formation.facing, formation.legs = at, facing, []
        fall_in(battle, formation)


def _corners(formation: Formation, stand: Stand) -> Iterator[complex]:
    at, facing = stand
    for ahead, aside in ((1, 1), (1, -1), (-1, -1), (-1, 1)):
        yield at + facing * complex(ahead * formation.half_depth, aside * formation.half_width)


def _seen_from(formation: Formation, stand: Stand, point: complex) -> complex:
    """The point that lies to the formation now as this one would after the move."""
    return formation.anchor + (point - stand[0]) / stand[1] * formation.facing


def _overlap(one: Formation, stand: Stand, other: Formation, theirs: Stand) -> bool:
    """The separating-axis test."""
    ours, others = list(_corners(one, stand)), list(_corners(other, theirs))
    for axis in (stand[1], stand[1] * 1j, theirs[1], theirs[1] * 1j):
        first, second = ([(z / axis).real for z in corners] for corners in (ours, others))
        if max(first) <= min(second) or max(second) <= min(first):
            return False
    return True
