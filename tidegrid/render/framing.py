"""Chooses a camera that frames a scene's contents."""

import math
from collections.abc import Iterable
from itertools import product

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.render.scene.cameras.orbit import Lens, Orbit
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.instances import Instances
from tidegrid.render.scene.rotations import rotated

LENS = Lens(40.0, (math.radians(26), math.radians(26)))
HEADING, MARGIN = -30.0, 1.12
WHEN_EMPTY = np.array([(-10.0, 0, -10), (10, 0, 10)])


def framing_camera(drawables: Iterable[Drawable]) -> Orbit:
    """Takes in the instances that cast shadows, since a ground does not, or else all of them."""
    shown = [each for each in drawables if isinstance(each, Instances) and each.visible]
    shown = [each for each in shown if len(each.records) and each.mesh.is_standard]
    subjects = [each for each in shown if each.casts_shadow] or shown
    points = np.concatenate([np.empty((0, 3)), *map(_corners, subjects)])
    points = points[np.isfinite(points).all(axis=1)]
    if not len(points) or not np.ptp(points, axis=0).any():
        points = WHEN_EMPTY
    x, y, z = centre = (points.min(axis=0) + points.max(axis=0)) / 2
    probe = Orbit((0, 0), (1, 1), LENS)
    probe.heading = HEADING
    view = probe.projection((16, 10))
    right, up, back = np.array([view.right, view.up, view.back]) @ (points - centre).T
    spread = np.maximum(abs(right) / LENS.breadth, abs(up)) * MARGIN
    distance = float((spread / math.tan(math.radians(LENS.field_of_view / 2)) + back).max())
    distance = max(distance, 1.25 * float(back.max()))  # clear of the near plane
    orbit = Orbit((abs(x) + distance, abs(z) + distance), (distance / 10, distance * 3), LENS)
    orbit.heading, orbit.height = HEADING, float(y)
    orbit.look_at(complex(x, z), distance)
    return orbit


def _corners(instances: Instances) -> Floats:
    """Of the box round each copy."""
    positions, records = instances.mesh.vertices["position"], instances.records[:, None]
    box = np.array(list(product(*zip(positions.min(axis=0), positions.max(axis=0), strict=True))))
    placed = records["translation"] + rotated(records["rotation"], box * records["scale"])
    return placed.reshape(-1, 3)
