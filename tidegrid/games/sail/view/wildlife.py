"""What moves over the islands by itself: gulls, and the smoke and glow of vents."""

import cmath

import numpy as np

from tidegrid.core.arrays import Ints, Records, lifted
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.models.scenery import VENT_HEIGHT
from tidegrid.render import instance_records, particles, rgba

UP = np.array([0, 1, 0])
PUFFS = 6
PUFF_SECONDS = 4.2
GULL_SPEED = 0.5  # radians a second


def vent_particles(volcanoes: Records, with_halos: bool) -> Records:
    vents = volcanoes["translation"] + volcanoes["scale"] * UP * VENT_HEIGHT
    phase = volcanoes["phase"]
    order = np.tile(np.arange(PUFFS), len(vents))
    scatter = phase.repeat(PUFFS) + order * 2.4
    smoke = particles(
        len(order),
        origin=vents.repeat(PUFFS, axis=0) + UP * 0.6,
        velocity=lifted(1.0 - 0.5j + 0.3 * np.exp(1j * scatter), 1.9),
        born=phase.repeat(PUFFS) + order * PUFF_SECONDS / PUFFS,
        life=PUFF_SECONDS,
        color=rgba("#d9cfcb", 0.5),
        first_size=0.5,
        last_size=2.7,
        repeats=1,
    )
    if not with_halos:
        return smoke
    halos = particles(
        2 * len(vents),
        origin=vents.repeat(2, axis=0) + UP * 1.2,
        born=(phase[:, None] + (0, 1.4)).ravel(),
        life=2.8,
        color=rgba("#ff7a1f", 0.38),
        first_size=9,
        last_size=12,
        repeats=1,
        additive=0.45,
        softness=1,
    )
    return np.concatenate([halos, smoke])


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
