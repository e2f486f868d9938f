"""The part of the ground that a camera takes in, so that nothing else is drawn."""

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Points
from tidegrid.render.camera import Camera


class Viewport:
    def __init__(self, camera: Camera, spare: float, unit: float = 1.0) -> None:
        """It holds `spare` beyond the view, so that panning changes it only now and then.

        Its lengths are in `unit`s of the world's.
        """
        self._spare, self._unit, self._corners = spare, unit, camera.footprint()
        self._starts = np.array(self._corners) / unit
        sides = np.roll(self._starts, -1) - self._starts
        self._ways = sides.conj() / abs(sides)

    def following(self, camera: Camera) -> "Viewport":
        """Itself, for as long as it still holds all that the camera sees."""
        moves = zip(self._corners, camera.footprint(), strict=True)
        suits = all(abs(now - then) < self._spare * self._unit for then, now in moves)
        return self if suits else Viewport(camera, self._spare, self._unit)

    def holds(self, points: Points, radius: float | Floats) -> Bools:
        inside = ((points[:, None] - self._starts) * self._ways).imag.min(axis=1)
        return inside > -radius - self._spare
