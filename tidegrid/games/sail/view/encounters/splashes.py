"""The particles that creatures throw up."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Points, lifted
from tidegrid.render import ParticlePool, particles, rgba

DROP = particles(1, color=rgba("#ffffff", 0.95), gravity=22, turn=math.pi / 4)
FOAM = particles(1, color=rgba("#f2fcff", 0.8), lies_flat=1)
MIST = particles(1, color=rgba("#ffffff", 0.75), gravity=11, life=2.0)
SPARK = particles(1, color=(1.4, 1.0, 0.3, 1.0), additive=0.1, gravity=2.5, life=1.8)


class Noise(NamedTuple):
    """A splash or a whale's blow, for the soundscape."""

    place: complex
    size: float
    is_blow: bool


class Splashes:
    """Emits splashes, rings of foam, spouts and sparks into a pool."""

    def __init__(self, pool: ParticlePool, random: np.random.Generator) -> None:
        self._pool, self.random = pool, random
        self.noises: deque[Noise] = deque(maxlen=8)  # that are yet to be heard

    def splash(self, place: complex, size: float, now: float, carried: complex = 0j) -> None:
        """A crown of drops that moves on at `carried`, and then a ring. A dolphin's size is 1."""
        drops = DROP.repeat(count := round(9 * size**1.3))
        outward, lift = self._spokes(count), self.random.uniform(0.5, 1, count)
        upward = lift * 8 * size**0.55
        drops["origin"] = lifted(place + outward * (1.9 - 1.1 * lift) * size, 0.2)
        drops["velocity"] = lifted(carried + outward * (4.6 - 3 * lift) * size**0.6, upward)
        drops["born"], drops["life"] = now, upward / 10
        drops["first_size"], drops["last_size"] = (1.15 - 0.7 * lift[:, None]) * size**0.35, 0.3
        self._pool.emit(drops)
        self.ring(place, size, now)
        self.noises.append(Noise(place, size, is_blow=False))

    def ring(self, place: complex, size: float, now: float) -> None:
        """Dashes of foam, end to end, that spread and thin out."""
        foam = FOAM.repeat(count := round(8 * size**0.7))
        outward, life = self._spokes(count), 0.95 * size**0.6
        foam["origin"] = lifted(place + outward * 1.2 * size, 0.08)
        foam["velocity"] = lifted(outward * 2.0 * size / life, 0)
        foam["born"], foam["life"], foam["turn"] = now, life, np.angle(outward)
        foam["first_size"] = 0.6 * size**0.5, 6 * size / count
        foam["last_size"] = 0.25, 12 * size / count
        self._pool.emit(foam)

    def spout(self, place: complex, size: float, now: float, carried: complex) -> None:
        """A whale's blow: a jet that lasts half a second, and falls as a fountain."""
        mist = MIST.repeat(count := 40)
        delays = np.linspace(0, 0.55, count)
        outward = self.random.permutation(self._spokes(count)) * self.random.uniform(0, 2.6, count)
        upward = self.random.uniform(9, 15, count) * size**0.5
        mist["origin"] = lifted(place + carried * delays, 1.8 * size)
        mist["velocity"] = lifted(carried * 0.7 + outward * size, upward)
        mist["born"], mist["turn"] = now + delays, np.angle(outward)
        mist["first_size"], mist["last_size"] = 0.4 * size, 1.3 * size
        self._pool.emit(mist)
        self.noises.append(Noise(place, size, is_blow=True))

    def burst(self, place: complex, speed: float, now: float) -> None:
        """A ring of sparks that runs out over the water."""
        outward = self._spokes(22)
        self.sparks(place + outward * 4, outward * speed, now)

    def sparks(self, places: Points, velocities: Points, now: float) -> None:
        """Golden crosses, each of two bars."""
        sparks = SPARK.repeat(2 * (count := len(places)))
        sparks["origin"] = lifted(places.repeat(2), 2.0)
        upward = self.random.uniform(2, 4, count)
        sparks["velocity"] = lifted(velocities, upward).repeat(2, axis=0)
        sparks["born"], sparks["turn"] = now, (0, math.pi / 2) * count
        sparks["first_size"], sparks["last_size"] = (1.0, 0.5), (2.4, 0.35)
        self._pool.emit(sparks)

    def _spokes(self, count: int) -> Points:
        """Unit vectors, spread nearly evenly round a circle."""
        steps = np.arange(count) + self.random.uniform(0, 0.6, count)
        return np.exp(steps * (1j * math.tau / count))
