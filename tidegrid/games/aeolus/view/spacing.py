"""Keeps drawn vessels a hull apart, where the rules have them on top of one another."""

import numpy as np

from tidegrid.core.arrays import Points
from tidegrid.games.aeolus.view.berths import GOLDEN_ANGLE

GAP, MOST = 0.9, 0.75  # tiles: between two middles, and from a vessel's own place
STIFFNESS, RETURN = (
    0.45,
    0.85,
)  # of an overlap that is undone in a step, and of a nudge that is kept


def nudged(places: Points, nudges: Points) -> Points:
    """Each one's offset from its place, a step later."""
    # Those on the very same spot part in different directions.
    at = places + nudges + 0.01 * np.exp(1j * GOLDEN_ANGLE * np.arange(len(places)))
    apart = at[:, None] - at
    distances = abs(apart) + 1e-9
    pushes = (apart * (np.maximum(GAP - distances, 0) / distances)).sum(axis=1)
    moved: Points = nudges * RETURN + pushes * STIFFNESS
    return moved / np.maximum(abs(moved) / MOST, 1)
