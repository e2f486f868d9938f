"""A camera that pans over a rectangle of ground, turns round its target, and zooms."""

import math

from tidegrid.core.angles import direction_of
from tidegrid.render.camera import Camera

FIELD_OF_VIEW = 36.0
NEAR_PITCH, FAR_PITCH = math.radians(36), math.radians(50)
FULL_PITCH_DISTANCE = 150.0
ZOOM_PER_NOTCH = 0.88
EASE = 14.0  # a second


class Orbit:
    def __init__(self, corner: complex, distances: tuple[float, float]) -> None:
        """`corner` is half the ground's size, which is centred on the origin."""
        self._corner, self._distances = corner, distances
        self.target, self.heading = 0j, 0.0
        self.distance = self._wanted_distance = distances[1]
        self._camera_is_for: object = None

    def camera(self, size: tuple[int, int]) -> Camera:
        """The same object, for as long as nothing has moved."""
        if self._camera_is_for != (pose := (self.target, self.heading, self.distance, size)):
            closest = self._distances[0]
            share = min((self.distance - closest) / (FULL_PITCH_DISTANCE - closest), 1)
            pitch = NEAR_PITCH + (FAR_PITCH - NEAR_PITCH) * share
            # A narrow window stands further off, so that it takes in as much from side to side.
            distance = self.distance * max(1.6 * size[1] / size[0], 1)
            back, up = distance * math.cos(pitch), distance * math.sin(pitch)
            self._camera = Camera(self.target, self.heading, back, up, FIELD_OF_VIEW, size)
            self._camera_is_for = pose
        return self._camera

    def look_at(self, target: complex, distance: float | None = None) -> None:
        x, z = self._corner.real, self._corner.imag
        self.target = complex(min(max(target.real, -x), x), min(max(target.imag, -z), z))
        if distance is not None:
            self.distance = self._wanted_distance = self._allowed(distance)

    def pan(self, right: float, ahead: float) -> None:
        """In shares of the distance, so that it looks as fast at any zoom."""
        self.look_at(
            self.target + direction_of(self.heading) * complex(ahead, right) * self.distance
        )

    def zoom(self, notches: float) -> None:
        self._wanted_distance = self._allowed(
            self._wanted_distance * ZOOM_PER_NOTCH ** min(max(notches, -50), 50)
        )

    def ease(self, seconds: float) -> None:
        gap = self._wanted_distance - self.distance
        self.distance += gap if abs(gap) < 0.05 else gap * (1 - math.exp(-EASE * seconds))

    def _allowed(self, distance: float) -> float:
        return min(max(distance, self._distances[0]), self._distances[1])
