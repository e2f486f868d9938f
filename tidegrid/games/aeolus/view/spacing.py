"""Keeps drawn boats a hull apart and clear of towers. The rules let them overlap."""

import numpy as np

from tidegrid.core.arrays import Points
from tidegrid.games.aeolus.view.berths import GOLDEN_ANGLE

GAP, MOST = 1.05, 0.9  # tiles: between two middles, and from a vessel's own place
STIFFNESS = 0.25  # the fraction of an overlap that each undoes in a step
KEPT = 0.9  # and of its nudge that it keeps


def nudged(places: Points, nudges: Points, towers: Points) -> Points:
    """Each one's offset from its place, a step later."""
    # Those on the very same spot part in different directions.
    at = places + nudges + 0.01 * np.exp(1j * GOLDEN_ANGLE * np.arange(len(places)))
    apart = at[:, None] - np.concatenate([at, towers])
    distances = abs(apart) + 1e-9
    pushes = (apart * (np.maximum(GAP - distances, 0) / distances)).sum(axis=1)
    moved: Points = nudges * KEPT + pushes * STIFFNESS
    return moved / np.maximum(abs(moved) / MOST, 1)
