"""The particles of a fight: silt, sparks, chips of shell and bubbles."""

import math

import numpy as np

from tidegrid.core.arrays import Floats, Points, Records
from tidegrid.games.reef.view.place.terrain import Terrain
from tidegrid.render import ParticlePool, Rgb, particles, rgba

WAVE = 2.7  # radians to each side that silt rolls out
PUFFS_A_METRE, SPRAY_A_METRE = 6, 44  # of a burst's radius
RING_BUBBLES = 22  # for each metre of a burst's radius
BILLOW, RING, CHIP, STREAK, STAR = 1.0, 0.75, 0.65, 0.5, 0.25  # the softness that gives each shape
BUBBLE = particles(
    1, life=1.8, color=rgba("#e6fbff", 0.85), first_size=0.05, last_size=0.13, softness=RING
)
BUBBLE["gravity"] = -0.9  # metres a second that it sinks
SPARK = particles(
    1,
    life=0.5,
    color=rgba("#ffd9a0"),
    first_size=0.1,
    last_size=0.04,
    additive=0.8,
    softness=STREAK,
)
GLINT = particles(
    1, life=0.3, color=rgba("#fff0c0"), first_size=0.5, last_size=0.2, additive=0.6, softness=STAR
)
SHARD = particles(1, life=1.3, color=rgba("#d8d0ff"), first_size=0.3, last_size=0.26, softness=CHIP)
SILT = particles(
    1, life=1.9, color=rgba("#d4dcc8", 0.36), first_size=0.9, last_size=4.4, softness=BILLOW
)
WAKE = SILT.copy()
WAKE["life"], WAKE["last_size"], WAKE["color"] = 1.6, 2.2, rgba("#b4dcd4", 0.3)


class Debris:
    """A pool of them. Places are the rules', and heights are over the floor."""

    def __init__(self, terrain: Terrain, random: np.random.Generator) -> None:
        self._terrain, self._random = terrain, random
        self.pool = ParticlePool(2400)
        self.now = 0.0  # when those that are emitted are born

    def burst(self, at: complex, height: float, way: complex, radius: float, color: Rgb) -> None:
        """Sparks and chips along a blow, and a wave of silt that rolls out from under it."""
        ways = way * np.exp(1j * np.linspace(-WAVE, WAVE, round(PUFFS_A_METRE * radius)))
        silt = SILT.copy()
        silt["last_size"] *= min(0.3 + 0.2 * radius, 1)
        self.emit(silt, at + ways * 0.4 * radius, 0.55, 1.0, ways * 4.3 * radius)
        self.emit(silt, at - ways[::3] * 0.3 * radius, 0.7, 1.3 * radius, -ways[::3] * 2 * radius)
        spark = SPARK.copy()
        spark["color"][:, :3], spark["life"] = np.square(color), 0.9
        self._ring(at, height, way, radius)
        for kind, speed, share in (spark, 2.5 + 1.3 * radius, 1), (SHARD, 1.5 + 0.9 * radius, 0.07):
            spray = np.full(round(SPRAY_A_METRE * radius * share), at)
            self.emit(kind, spray, height, 0.4 * speed, way * 1.1 * speed, 0.8 * speed)

    def _ring(self, at: complex, height: float, way: complex, radius: float) -> None:
        """Bubbles that spread out across the line of a blow."""
        turns = np.linspace(0, math.tau, round(RING_BUBBLES * radius))
        speeds = (2 + 1.9 * radius) * self._random.uniform(0.85, 1.15, len(turns))
        drifts = way * speeds * (1j * np.cos(turns) + self._random.normal(0, 0.13, len(turns)))
        bubble = BUBBLE.copy()
        bubble["first_size"], bubble["last_size"], bubble["life"] = 0.13, 0.2, 1.1
        self.emit(bubble, np.full(len(turns), at), height, speeds * np.sin(turns), drifts)

    def emit(
        self,
        kind: Records,
        places: Points,
        height: float,
        rise: Floats | float,
        drift: Points | complex = 0j,
        scatter: float = 0.0,
    ) -> None:
        new = np.tile(kind, len(places))
        new["origin"], new["born"] = self._terrain.on_floor(places), self.now
        new["origin"][:, 1] += height
        new["velocity"] = self._random.normal(0, 0.3 * abs(np.mean(rise)) + scatter, (len(new), 3))
        new["velocity"][:, 1] += rise
        new["velocity"][:, 0] += drift.real
        new["velocity"][:, 2] -= drift.imag
        new["last_size"] *= self._random.uniform(0.6, 1.3, (len(new), 1))
        new["turn"] = self._random.uniform(0, 6.3, len(new)) * (new["softness"] != RING)
        self.pool.emit(new)
