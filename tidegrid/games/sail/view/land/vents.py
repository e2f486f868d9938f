"""The smoke and glow of volcanoes."""

import numpy as np

from tidegrid.core.arrays import Records, lifted
from tidegrid.games.sail.view.models.scenery import VENT_HEIGHT
from tidegrid.render import particles, rgba

UP = np.array([0, 1, 0])
PUFFS = 6
PUFF_SECONDS = 4.2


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
