"""How loosely and how high each body swims. None of it is in the rules."""

import math

import numpy as np

from tidegrid.core.arrays import Floats, Points
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.battle import Battle, Formation
from tidegrid.games.reef.sim.bots.tactics import is_fast

CLOSES_RANKS = (16.0, 42.0)  # metres from the nearest enemy: in order, and wholly loose
EASE_SECONDS, BODY_HEIGHT = 0.7, 2.0
TIERS, HIGHEST_TIER = 0.035, 5.0  # metres up, by the square of the metres behind the front
SWELL, SWELL_METRES = 0.13, 4.5  # its height by the formation's half width, and its length ÷ 2π
CRUISING, SCATTERING = 1.6, 3.5  # metres up, for fast types that are free, and for routers


def lift_shown(distance: float) -> float:
    """The fraction that a camera so far off shows. From above, rising ranks hide each other."""
    return min(max(1.7 - distance / 70, 0.3), 1.0)


class Schooling:
    """Rear ranks rise like a wave, a free formation undulates, and Rays dive on their target."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self.seeds = battle, stream("", "bodies").random(len(battle.owner))
        self._seconds = -math.inf
        self._lift: Floats = np.zeros(len(self.seeds))
        self._cruising = np.array([is_fast(f) * CRUISING for f in battle.formations])

    def height_of(self, formation: Formation, distance: float) -> float:
        """Of its highest body, over the floor, as it was last drawn."""
        return float(self._lift[formation.bodies].max()) * lift_shown(distance) + BODY_HEIGHT

    def advance(self, facing: Points) -> tuple[Floats, Floats]:
        """Each body's looseness from 0 to 1, and its height. `facing` is its formation's."""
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
        wanted = np.where(routing[owner], self.seeds * SCATTERING, wanted * ~battle.bodies.striking)
        passed, self._seconds = abs(battle.seconds - self._seconds), battle.seconds
        self._lift += (wanted - self._lift) * (1 - math.exp(-passed / EASE_SECONDS))
        return loose[owner], self._lift
