"""Classic against a human: how it opens, and what a newcomer should do next."""

from enum import Enum, auto
from typing import NamedTuple

from tidegrid.games.reef.sim.battle import Battle, Edge, Formation, Happening, State
from tidegrid.games.reef.sim.commander import Commander
from tidegrid.games.reef.sim.muster import COURT, TIDE
from tidegrid.games.reef.sim.orders import Attack, give, last_stand
from tidegrid.games.reef.sim.tactics import is_fast, would_be_impaled

HOLD_SECONDS = 30.0
BEHIND_THE_END = 22 + 10j
WELL_BACK = 14.0  # north of where the lines meet, with room for a charge


class Stage(Enum):
    GO_ROUND = auto()
    WAIT = auto()
    STRIKE = auto()
    ROLL_UP = auto()
    FINISH = auto()


class Advice(NamedTuple):
    stage: Stage
    at: complex | None = None  # where to right-click
    target: int | None = None


def open_lesson(battle: Battle) -> Commander:
    """The Court's line is already marching to pin, so the Rays are all there is to think about."""
    line = [f for f in battle.standing(COURT) if not is_fast(f)]
    pace = min(f.sheet.stats.speed for f in line)
    for own in line:
        opposite = min(battle.standing(TIDE), key=lambda enemy: abs(enemy.anchor - own.anchor))
        give(battle, COURT, Attack([own.id], opposite.id, pace=pace))
    return Commander(TIDE, holds_fast_until=HOLD_SECONDS)


def advise(battle: Battle) -> Advice:
    rays, enemies = [f for f in battle.standing(COURT) if is_fast(f)], battle.standing(TIDE)
    broken = any(e.what is Happening.BREAK and battle.formations[e.whom].side for e in battle.log)
    free = [f for f in rays if not f.foes and f.target is None]
    if not enemies:
        return Advice(Stage.FINISH)
    if not broken and free == rays != []:
        end = max(enemies, key=lambda enemy: enemy.anchor.real)
        behind = all(last_stand(f)[0].imag > WELL_BACK - 3 for f in rays)
        if not behind:
            north = max(end.anchor.imag, WELL_BACK)
            return Advice(Stage.GO_ROUND, complex(end.anchor.real, north) + BEHIND_THE_END)
    if free and (victim := _exposed(free[0], enemies)):
        return Advice(Stage.ROLL_UP if broken else Stage.STRIKE, victim.anchor, victim.id)
    if not broken and rays:
        return Advice(Stage.WAIT)
    idle = [f for f in battle.standing(COURT) if not f.foes and not _has_work(battle, f)]
    if not idle:
        return Advice(Stage.ROLL_UP)
    nearest = min(
        enemies,
        key=lambda enemy: (would_be_impaled(idle[0], enemy), abs(enemy.anchor - idle[0].anchor)),
    )
    return Advice(Stage.FINISH, nearest.anchor, nearest.id)


def _exposed(rays: Formation, enemies: list[Formation]) -> Formation | None:
    exposed = [e for e in enemies if e.pinned and e.edge_towards(rays.anchor) is not Edge.FRONT]
    return min(exposed, key=lambda enemy: abs(enemy.anchor - rays.anchor), default=None)


def _has_work(battle: Battle, formation: Formation) -> bool:
    if formation.target is None:
        return bool(formation.legs)
    return battle.formations[formation.target].state is State.STANDING
