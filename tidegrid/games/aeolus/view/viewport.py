"""The part of the map that a camera takes in, so that nothing else is drawn."""

import numpy as np

from tidegrid.core.arrays import Bools, Points
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.render.camera import Camera

SPARE = 1.5  # tiles kept beyond the view, so that panning changes what is drawn only now and then


def _corners(camera: Camera, size: tuple[int, int]) -> list[complex]:
    """Clockwise."""
    width, height = size
    return [
        camera.ground_at(at) / TILE for at in (0j, width + 0j, width + height * 1j, height * 1j)
    ]


class Viewport:
    def __init__(self, camera: Camera, size: tuple[int, int]) -> None:
        self._corners = _corners(camera, size)
        self._starts = np.array(self._corners)
        sides = np.roll(self._starts, -1) - self._starts
        self._ways = sides.conj() / abs(sides)

    def suits(self, camera: Camera, size: tuple[int, int]) -> bool:
        moves = zip(self._corners, _corners(camera, size), strict=True)
        return all(abs(now - then) < SPARE for then, now in moves)

    def holds(self, points: Points, radius: float) -> Bools:
        inside = ((points[:, None] - self._starts) * self._ways).imag
        return (inside > -radius - SPARE).all(axis=1)
