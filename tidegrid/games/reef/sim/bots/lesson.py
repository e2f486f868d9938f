"""The lesson in the Classic battle: its opening orders, and the hints for a newcomer."""

from enum import Enum, auto
from typing import NamedTuple

from tidegrid.games.reef.sim.army.muster import COURT, PRESETS, TIDE, Muster
from tidegrid.games.reef.sim.battle import Battle, Edge, Formation, State
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.bots.tactics import is_fast
from tidegrid.games.reef.sim.orders import Attack, give, last_stand

HOLD_SECONDS, READING_SECONDS = 30.0, 3.0
BEHIND_THE_END = 22 + 10j
WELL_BACK = 14.0  # north of where the lines meet, with room for a charge


class Stage(Enum):
    """A step of the lesson. Each has its own objective text."""

    GO_ROUND = auto()
    WAIT = auto()
    STRIKE = auto()
    CHARGE = auto()
    ROLL_UP = auto()
    FIGHT_ON = auto()
    FINISH = auto()


OPENING = (Stage.GO_ROUND, Stage.WAIT, Stage.STRIKE, Stage.CHARGE)


class Advice(NamedTuple):
    """A hint: the stage, and the place or enemy to point at."""

    stage: Stage
    at: complex | None = None  # where to right-click
    target: int | None = None


def has_lesson(muster: Muster) -> bool:
    """Whether the muster has Classic's shoals, placements and field, whatever it is called."""
    classic = PRESETS["classic"]
    return muster._replace(name=classic.name) == classic


def open_lesson(battle: Battle) -> Commander:
    """Orders the Court's line to pin, leaving the player the Rays. Returns the Tide's commander."""
    line = [f for f in battle.standing(COURT) if not is_fast(f)]
    pace = min(f.sheet.stats.speed for f in line)
    for own in line:
        opposite = min(battle.standing(TIDE), key=lambda enemy: abs(enemy.anchor - own.anchor))
        give(battle, COURT, Attack([own.id], opposite.id, pace=pace))
    return Commander(TIDE, holds_fast_until=HOLD_SECONDS)


def advise(battle: Battle) -> Advice:
    own, enemies = battle.standing(COURT), battle.standing(TIDE)
    rays = [formation for formation in own if is_fast(formation)]
    free = [formation for formation in rays if not formation.foes and formation.target is None]
    victim = _exposed(free[0], enemies) if free else None
    if rays and not any(f.state or f.rallied for f in battle.formations):
        return _first_blow(rays, free, enemies, victim)
    routing = any(f.side == TIDE and f.state is State.ROUTING for f in battle.formations)
    stage = Stage.ROLL_UP if routing and len(enemies) > 2 else Stage.FIGHT_ON
    if victim:
        return Advice(stage, victim.anchor, victim.id)
    idle = [each for each in own if not each.foes and not _has_work(battle, each)]
    if enemies and idle and 2 * len(idle) >= len(own):
        nearest = min(enemies, key=lambda enemy: abs(enemy.anchor - idle[0].anchor))
        return Advice(Stage.FINISH, nearest.anchor, nearest.id)
    return Advice(stage)


class Tutor:
    """Gives the current advice. After the first blow, it holds each hint long enough to be read."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self._advice, self._since = battle, advise(battle), battle.seconds

    def advice(self) -> Advice:
        battle, held, fresh = self._battle, self._advice, advise(self._battle)
        target = None if held.target is None else battle.formations[held.target]
        stale = held.stage in OPENING or (target and target.state is not State.STANDING)
        if (fresh.stage, fresh.target) == (held.stage, held.target):
            self._advice = fresh
        elif stale or battle.seconds - self._since >= READING_SECONDS:
            self._advice, self._since = fresh, battle.seconds
        elif target:
            self._advice = held._replace(at=target.anchor)
        return self._advice


def _first_blow(
    rays: list[Formation], free: list[Formation], enemies: list[Formation], victim: Formation | None
) -> Advice:
    if not free:
        return Advice(Stage.CHARGE)
    if free == rays and any(last_stand(formation)[0].imag < WELL_BACK - 3 for formation in rays):
        end = max(enemies, key=lambda enemy: enemy.anchor.real).anchor
        return Advice(Stage.GO_ROUND, complex(end.real, max(end.imag, WELL_BACK)) + BEHIND_THE_END)
    return Advice(Stage.STRIKE, victim.anchor, victim.id) if victim else Advice(Stage.WAIT)


def _exposed(rays: Formation, enemies: list[Formation]) -> Formation | None:
    exposed = [e for e in enemies if e.pinned and e.edge_towards(rays.anchor) is not Edge.FRONT]
    return min(exposed, key=lambda enemy: abs(enemy.anchor - rays.anchor), default=None)


def _has_work(battle: Battle, formation: Formation) -> bool:
    if formation.target is None:
        return bool(formation.legs)
    return battle.formations[formation.target].state is State.STANDING
