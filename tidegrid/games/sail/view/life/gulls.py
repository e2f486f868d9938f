"""The gulls that circle over islands."""

import cmath

import numpy as np

from tidegrid.core.arrays import Ints, Records, lifted
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.world import World
from tidegrid.render import instance_records

GULL_SPEED = 0.5  # radians a second


class Gulls:
    """The pairs of gulls over some green islands. Where they are follows from the time alone."""

    def __init__(self, world: World, tiles: Ints) -> None:
        tiles = tiles[world.has_island[tiles] & (world.biomes[tiles] != Biome.VOLCANIC)]
        whim = world.island_half_sides[tiles] * 100 % 1  # as good as a random number for each
        chosen = whim < 0.3
        whim = (whim[chosen, None] * 20 + (0, 0.8)).ravel()
        self._centres = world.island_centres[tiles[chosen]].repeat(2)
        self._spokes = (9 + 1.5 * np.sin(whim * 3)) * np.exp(1j * whim)
        self._half_turns = -np.exp(0.5j * whim)  # a quaternion's y and w, as one number
        heights = 13.2 + 0.7 * np.cos(whim * 5)
        self._placed = placed = instance_records(lifted(self._centres, heights), phase=whim * 7)
        self._xz, self._yw = placed["translation"][:, ::2], placed["rotation"][:, 1::2]

    def at(self, time: float) -> Records:
        if len(self._placed):
            half = cmath.rect(1, time * GULL_SPEED / 2)
            self._xz.flat[:] = (self._centres + self._spokes * (half * half)).view(float)
            self._yw.flat[:] = (self._half_turns * half).view(float)
        return self._placed
