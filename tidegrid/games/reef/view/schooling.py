"""How loosely, how high and in what stance each body swims. None of it is in the rules."""

import math
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, Points
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.battle import ALIVE, Battle, Formation
from tidegrid.games.reef.sim.bots.tactics import is_fast
from tidegrid.games.reef.sim.combat import RUN_UP

CLOSES_RANKS = (16.0, 42.0)  # metres from the nearest enemy: in order, and wholly loose
EASE_SECONDS, BODY_HEIGHT = 0.7, 2.0
TIERS, HIGHEST_TIER = 0.035, 5.0  # metres up, by the square of the metres behind the front
SWELL, SWELL_METRES = 0.13, 4.5  # its height by the formation's half width, and its length ÷ 2π
CRUISING, SCATTERING = 1.6, 3.5  # metres up, for fast types that are free, and for routers
STANCE_SECONDS, DASH_SECONDS = 0.25, 1.6  # to take a stance, and that a charge drives on for
LEADERS = {Kind.RAYS: 1.0, Kind.NAUTILI: 0.3, Kind.GUARD: 0.45}  # how far each stands out
BRACED_METRES = 9.0  # behind the front, by which tridents are upright again
LEAD, HIGHEST_DIVE = 1.4, 15.0  # metres that a leader is ahead, and that the last are up
WEDGE, DEEPEST_WEDGE, DIVE = 0.5, 5.0, 0.55  # metres back for each aside, and up for each back


class Swimming(NamedTuple):
    """A value for each body."""

    loose: Floats  # from 0 to 1
    lift: Floats
    stance: Floats  # how far it is braced, charging and the leader, each from 0 to 1
    lag: Points  # from its place in the rules, to make a charge a wedge


def dash_of(formation: Formation) -> float:
    """From 0 to 1: how far a formation is in full charge."""
    if formation.state or not is_fast(formation):
        return 0.0
    running = formation.run_up / RUN_UP if formation.target is not None else 0.0
    return min(max(running, 2 - 2 * formation.since_charge / DASH_SECONDS, 0.0), 1.0)


def lift_shown(distance: float) -> float:
    """The fraction that a camera so far off shows. From above, rising ranks hide each other."""
    return min(max(1.7 - distance / 70, 0.3), 1.0)


class Schooling:
    """Rear ranks rise like a wave, a free formation undulates, and Rays dive on their target."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self.seeds = battle, stream("", "bodies").random(len(battle.owner))
        self._seconds = -math.inf
        self._lift: Floats = np.zeros(len(self.seeds))
        self._stance: Floats = np.zeros((len(self.seeds), 3))
        self._guards = np.array([f.sheet.kind is Kind.GUARD for f in battle.formations])
        self._leads = np.array([LEADERS.get(f.sheet.kind, 0) for f in battle.formations])
        self._cruising = np.array([is_fast(f) * CRUISING for f in battle.formations])

    def height_of(self, formation: Formation, distance: float) -> float:
        """Of its highest body, over the floor, as it was last drawn."""
        return float(self._lift[formation.bodies].max()) * lift_shown(distance) + BODY_HEIGHT

    def advance(self, facing: Points) -> Swimming:
        """`facing` is that of each body's formation."""
        battle, owner = self._battle, self._battle.owner
        rows = [
            (f.anchor, f.side, f.half_width, f.half_depth, f.state, not f.worst_edge, not f.foes)
            for f in battle.formations
        ]
        anchors, *rest = np.array(rows).T
        sides, widths, depths, routing, unflanked, free = (each.real for each in rest)
        apart = np.where(sides[:, None] != sides, abs(anchors[:, None] - anchors), np.inf)
        loose = np.interp(apart.min(axis=1) - widths, CLOSES_RANKS, (0, 1))
        local = (battle.bodies.position - anchors[owner]) * facing.conj()
        behind = np.maximum(depths[owner] - local.real, 0)
        wanted = np.minimum(behind**2 * (TIERS * unflanked)[owner], HIGHEST_TIER)
        swell = 1 + np.sin((local.imag + 0.5 * local.real) / SWELL_METRES + 0.6 * battle.seconds)
        wanted += swell * (SWELL * widths * free * (0.35 + 0.65 * loose))[owner]
        wanted += (self._cruising * free * loose**0.5)[owner]
        wanted *= ~battle.bodies.striking
        passed, self._seconds = abs(battle.seconds - self._seconds), battle.seconds

        braces = (self._guards * (1 - loose) * (routing == 0) * (not battle.outcome))[owner]
        dashes = np.array([dash_of(f) for f in battle.formations])[owner]
        leads = self._leads[owner] * (battle.bodies.slot == 0)
        stance = np.array(
            [braces * np.maximum(1 - behind / BRACED_METRES, 0) ** 0.5, dashes, leads]
        )
        stance *= battle.bodies.fate == ALIVE
        self._stance += (stance.T - self._stance) * (1 - math.exp(-passed / STANCE_SECONDS))
        dash = self._stance[:, 1]
        lag = np.minimum(abs(local.imag) * WEDGE + 0.35 * behind + LEAD, DEEPEST_WEDGE) * dash
        lag *= 1 - np.minimum(2.5 * self._stance[:, 2], 1)
        wanted += (
            np.minimum((behind + lag + 2.5) * DIVE * (0.25 + 1.5 * self.seeds), HIGHEST_DIVE)
            - wanted
        ) * dash

        wanted *= 1 - 0.7 * self._stance[:, 2] * dash  # the leader comes in low, where it will hit
        wanted = np.where(routing[owner], self.seeds * SCATTERING, wanted)
        self._lift += (wanted - self._lift) * (1 - math.exp(-passed / EASE_SECONDS))
        return Swimming(loose[owner], self._lift, self._stance, -lag * facing)
