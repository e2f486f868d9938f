"""Finds each body's nearest enemy, and which bodies are close enough to strike."""

from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, Ints, Points
from tidegrid.core.spatial_hash import pairs_between
from tidegrid.games.reef.sim.battle import Battle

STRAY = 1.5  # metres that a body may leave its slot by, to reach an enemy


class Contacts(NamedTuple):
    """Each body that has an enemy within its reach plus STRAY, and the nearest such enemy."""

    body: Ints
    enemy: Ints
    gap: Floats  # edge to edge
    towards: Points  # unit length


def find_contacts(battle: Battle, live: Ints) -> Contacts:
    position, radius = battle.bodies.position, battle.radius
    court, tide = live[: (split := battle.side[live].searchsorted(1))], live[split:]
    sight = 2 * battle.widest + battle.longest_reach + STRAY
    first, second, ways, lengths = pairs_between(position[court], position[tide], sight)
    first, second = court[first], tide[second]
    gaps, towards = lengths - radius[first] - radius[second], ways / (lengths + 1e-9)

    body, gaps = np.concatenate([first, second]), np.concatenate([gaps, gaps])
    least = np.full(len(position), np.inf)
    np.minimum.at(least, body, gaps)
    nearest = (gaps == least[body]).nonzero()[0]
    chosen = np.full(len(position), -1)
    chosen[body[nearest]] = nearest  # of two that are equally near, the later
    chosen = chosen[chosen >= 0]
    enemy, towards = np.concatenate([second, first]), np.concatenate([towards, -towards])
    return Contacts(body[chosen], enemy[chosen], gaps[chosen], towards[chosen])
