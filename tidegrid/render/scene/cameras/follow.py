"""A camera that follows an instance."""

import math

import numpy as np

from tidegrid.core.angles import direction_of, heading_of, turn_between
from tidegrid.core.arrays import Floats, Size
from tidegrid.core.checks import finite_number, whole_number
from tidegrid.render.scene.cameras.camera import Camera, Projection
from tidegrid.render.scene.instances import Instances


class FollowCamera:
    """A camera that trails copy number `index` of some `Instances`.

    It stands `distance` behind its subject and `height` above it, and looks at the point `ahead`
    units in front of it. It swings round as the subject turns, unless `heading` fixes the way
    that it faces, in degrees clockwise from north. `lag` is how many seconds it trails by, and
    `field_of_view` is in vertical degrees. Each is also an attribute, which may be changed.
    While its subject has no such copy, it stays where it is.
    """

    def __init__(
        self,
        subject: Instances,
        distance: float = 12.0,
        height: float = 5.0,
        *,
        ahead: float = 0.0,
        heading: float | None = None,
        lag: float = 0.25,
        field_of_view: float = 50.0,
        index: int = 0,
    ) -> None:
        if not isinstance(subject, Instances) or not len(subject.records):
            raise TypeError(f"a camera follows Instances that have a position, not {subject!r}")
        self.subject, self.index = (
            subject,
            whole_number("index", index, 0, len(subject.records) - 1),
        )
        self.distance = finite_number("distance", distance)
        self.height, self.ahead = finite_number("height", height), finite_number("ahead", ahead)
        self.heading, self.field_of_view = heading, field_of_view
        self.lag = finite_number("lag", lag, 0)
        # Poses are x, y, z and heading.
        self._last_pose: Floats = self._subject_pose()
        self._trailing_by = np.zeros(4)

    def advance(self, seconds: float) -> None:
        """Eases after the subject. `run` and `video` call it. Without it, there is no lag."""
        pose = self._subject_pose()
        gap = self._last_pose + self._trailing_by - pose
        gap[3] = turn_between(0, gap[3])
        self._trailing_by = gap * (math.exp(-seconds / self.lag) if self.lag else 0)
        self._last_pose = pose

    def projection(self, size: Size) -> Projection:
        """The view at a picture size, as `Camera.projection` gives it."""
        x, y, z, heading = (self._subject_pose() + self._trailing_by).tolist()
        way = direction_of(heading)
        eye = x - way.real * self.distance, y + self.height, z - way.imag * self.distance
        target = x + way.real * self.ahead, y, z + way.imag * self.ahead
        return Camera(eye, target, self.field_of_view).projection(size)

    def _subject_pose(self) -> Floats:
        if self.index >= len(self.subject.records):
            return self._last_pose
        x, _, z = self.subject.forward[self.index]
        heading = heading_of(complex(x, z)) if self.heading is None else self.heading
        return np.array([*self.subject.positions[self.index], heading], float)
