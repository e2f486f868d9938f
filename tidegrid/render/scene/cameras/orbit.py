"""A camera that pans over a rectangle of ground, turns round its target, and zooms."""

import math
from typing import NamedTuple

import numpy as np

from tidegrid.core.angles import direction_of
from tidegrid.core.arrays import Size
from tidegrid.render.scene.cameras.camera import Camera, Projection

ZOOM_PER_NOTCH = 0.88
EASE = 14.0  # a second
TILTS = (math.radians(28), math.radians(85))


class Lens(NamedTuple):
    """How an orbit camera frames the ground. Pitches are in radians."""

    field_of_view: float = 36.0
    pitches: tuple[float, float] = (math.radians(36), math.radians(50))  # nearest, and far off
    full_pitch_distance: float = 150.0
    breadth: float = 1.6  # a window narrower than this stands further off, to take in as much


LENS = Lens()


class Orbit:
    """The state of an orbit camera: its target on the ground, its heading and its distance."""

    def __init__(
        self,
        corner: complex | tuple[float, float],
        distances: tuple[float, float],
        lens: Lens = LENS,
    ) -> None:
        """`corner` is how far in x and z it may pan from the origin. `distances` limit zoom."""
        self._corner = complex(*np.ravel(corner).tolist())
        self._distances, self.lens = distances, lens
        self.target, self.heading = 0j, 0.0
        self.distance = self._wanted_distance = distances[1]
        self.height = 0.0  # of its target
        self.pull = 1.0  # multiplies the distance for effect, and leaves the player's zoom alone
        self._projection_is_for: object = None

    def projection(self, size: Size) -> Projection:
        """The same object, for as long as nothing has moved."""
        lens = self.lens
        pose = self.target, self.heading, self.distance, self.pull, self.height, lens, size
        if self._projection_is_for != pose:
            closest, (low, high) = self._distances[0], lens.pitches
            rising = lens.full_pitch_distance - closest
            fraction = min((self.distance - closest) / rising, 1) if rising > 0 else 1
            pitch = low + (high - low) * fraction
            distance = self.distance * self.pull * max(lens.breadth * size[1] / size[0], 1)
            back, up = distance * math.cos(pitch), distance * math.sin(pitch)
            camera = Camera.above(self.target, self.heading, back, up, lens.field_of_view)
            camera.eye = camera.eye[0], up + self.height, camera.eye[2]
            camera.target = self.target.real, self.height, self.target.imag
            self._projection = camera.projection(size)
            self._projection_is_for = pose
        return self._projection

    def tilt(self, radians: float) -> None:
        """Looks down more steeply, within limits, at every distance."""
        pitch = min(max(self.lens.pitches[1] + radians, TILTS[0]), TILTS[1])
        self.lens = self.lens._replace(pitches=(pitch, pitch))

    def look_at(self, target: complex, distance: float | None = None) -> None:
        """Moves at once to the point x + zj, and to a distance if one is given."""
        x, z = self._corner.real, self._corner.imag
        self.target = complex(min(max(target.real, -x), x), min(max(target.imag, -z), z))
        if distance is not None:
            self.distance = self._wanted_distance = self._allowed(distance)

    def drift(self, target: complex, eases: float, distance: float | None = None) -> None:
        """Eases towards a view. `eases` is the time that has passed, in time constants."""
        fraction = 1 - math.exp(-eases)
        nearer = None if distance is None else self.distance + (distance - self.distance) * fraction
        self.look_at(self.target + (target - self.target) * fraction, nearer)

    def pan(self, right: float, ahead: float) -> None:
        """In fractions of the distance, so that it looks as fast at any zoom."""
        self.look_at(
            self.target + direction_of(self.heading) * complex(ahead, right) * self.distance
        )

    def zoom(self, notches: float) -> None:
        """Begins to move in by so many notches of the wheel, or out if negative."""
        self._wanted_distance = self._allowed(
            self._wanted_distance * ZOOM_PER_NOTCH ** min(max(notches, -50), 50)
        )

    def ease(self, seconds: float, towards: complex | None = None) -> None:
        """Goes on with the zoom. `towards` is a point on the ground that holds its place."""
        gap = self._wanted_distance - self.distance
        change = gap if abs(gap) < 0.05 else gap * (1 - math.exp(-EASE * seconds))
        if towards is not None:
            self.look_at(self.target + (self.target - towards) * change / self.distance)
        self.distance += change

    def _allowed(self, distance: float) -> float:
        return min(max(distance, self._distances[0]), self._distances[1])
