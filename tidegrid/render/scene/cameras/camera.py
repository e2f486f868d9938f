"""Cameras, and the projection between the world and a picture's pixels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from pyrr import matrix44

from tidegrid.core.angles import direction_of
from tidegrid.core.arrays import Size
from tidegrid.core.checks import finite_number


@dataclass
class Camera:
    """A camera at `eye` that looks at `target`. Looking straight down, it has north at the top.

    It is a perspective one, with a vertical `field_of_view` in degrees, unless it is given a
    `width`: then it is orthographic, and takes in that many world units across, from `far`
    behind the eye to `far` ahead.
    """

    eye: Sequence[float]
    target: Sequence[float] = (0.0, 0.0, 0.0)
    field_of_view: float = 50.0
    width: float | None = None
    near: float = 0.3
    far: float = 2400.0
    _cached: "tuple[object, Projection] | None" = field(
        default=None, init=False, repr=False, compare=False
    )

    @classmethod
    def top_down(cls, centre: Sequence[float], width: float) -> "Camera":
        """An orthographic camera straight above the point (x, z)."""
        (x, z), height = centre, max(width, 1000.0)
        return cls((x, height, z), (x, 0.0, z), width=width, far=2 * height)

    @classmethod
    def above(
        cls, target: complex, heading: float, distance: float, height: float, field_of_view: float
    ) -> "Camera":
        """One that faces `heading`, and stands `distance` short of a point on the ground."""
        foot = target - direction_of(heading) * distance
        eye = foot.real, height, foot.imag
        away = math.hypot(distance, height)
        near, far = min(3.0, away / 10), max(cls.far, 2 * away)
        return cls(eye, (target.real, 0.0, target.imag), field_of_view, near=near, far=far)

    def projection(self, size: Size) -> "Projection":
        """The same object, for as long as neither the camera nor the size changes."""
        key = *self.eye, *self.target, self.field_of_view, self.width, self.near, self.far, size
        if not self._cached or self._cached[0] != key:
            self._cached = key, Projection(self, size)
        return self._cached[1]


class Projection:
    """A camera at one picture size: its axes, view-projection matrix and conversions to pixels."""

    def __init__(self, camera: Camera, size: Size) -> None:
        self.camera, self.size, self._near = camera, size, camera.near
        (x, y, z), (to_x, to_y, to_z) = camera.eye, camera.target
        self.eye, self._perspective = (x, y, z), camera.width is None
        level = math.hypot(to_x - x, to_z - z)
        if not 0 < (distance := math.hypot(level, to_y - y)) < math.inf:
            raise ValueError(f"a camera's eye and target must be finite, and apart: {camera}")
        # By hand, since pyrr's `look_at` is slow and has no answer for straight down.
        ahead_x, ahead_z = ((to_x - x) / level, (to_z - z) / level) if level else (0.0, -1.0)
        cos, sin = level / distance, (y - to_y) / distance  # of the pitch below the horizon
        self.right = (-ahead_z, 0.0, ahead_x)
        self.up = (ahead_x * sin, cos, ahead_z * sin)
        self.back = (-ahead_x * cos, sin, -ahead_z * cos)

        lens = camera.field_of_view, camera.width, camera.near, camera.far
        x_scale, y_scale, z_scale, near, w_from_z, w = _matrix_entries(*lens, size[0] / size[1])
        self._scale = y_scale * size[1] / 2
        # At a distance of one unit. An orthographic view is matched at its target.
        self.pixels_per_unit = self._scale if self._perspective else self._scale * distance
        # The sine of the highest ray's elevation. Below the horizon, that is at a top corner.
        rise, corner = cos / y_scale - sin, math.hypot(1, 1 / x_scale, 1 / y_scale)
        self.highest_sine = rise / corner if self._perspective else -1.0

        # view @ projection, written out: nearly all of the projection is zeros, and in every frame
        # this is quicker than numpy.
        axes = (self.right, self.up, self.back)
        shift = [-(a * x + b * y + c * z) for a, b, c in axes]
        view = (*zip(*axes, strict=True), shift)
        rows = [(a * x_scale, b * y_scale, c * z_scale, c * w_from_z) for a, b, c in view]
        a, b, c, d = rows[3]
        # For row vectors, as in pyrr; read by columns, it is what GLSL wants.
        self.view_projection = (*rows[0], *rows[1], *rows[2], a, b, c + near, d + w)

    @cached_property
    def side_planes(self) -> list[tuple[float, float, float, float]]:
        """They face outwards: clip space keeps w ± x and w ± y positive."""
        m = self.view_projection
        return [
            (s * m[n] - m[3], s * m[n + 4] - m[7], s * m[n + 8] - m[11], s * m[n + 12] - m[15])
            for n, s in ((0, 1), (0, -1), (1, 1), (1, -1))
        ]

    def pixel_of(self, ground: complex, height: float = 0.0) -> complex | None:
        """The pixel, from the top left, of the point x + zj. None if it is behind the camera."""
        x, y, z = ground.real - self.eye[0], height - self.eye[1], ground.imag - self.eye[2]
        right, up, back = (a * x + b * y + c * z for a, b, c in (self.right, self.up, self.back))
        if back > -self._near and self._perspective:
            return None
        scale = self._scale / -back if self._perspective else self._scale
        return complex(*self.size) / 2 + complex(right, -up) * scale

    def ground_at(self, pixel: complex, height: float = 0.0) -> complex:
        """Where the ray through a pixel comes down to a height. Above the horizon it is far off."""
        off = (pixel - complex(*self.size) / 2) / self._scale
        aside = [r * off.real - u * off.imag for r, u in zip(self.right, self.up, strict=True)]
        start, (x, y, z) = self.eye, (-b for b in self.back)
        if self._perspective:
            x, y, z = x + aside[0], y + aside[1], z + aside[2]
        else:
            start = start[0] + aside[0], start[1] + aside[1], start[2] + aside[2]
        reach = (start[1] - height) / max(-y, 0.02)
        return complex(start[0] + x * reach, start[2] + z * reach)

    def footprint(self) -> list[complex]:
        """The ground under the picture's corners, clockwise from the top left."""
        width, height = self.size
        return [self.ground_at(at) for at in (0j, width + 0j, width + height * 1j, height * 1j)]


@lru_cache(maxsize=4)
def _matrix_entries(
    field_of_view: float, width: float | None, near: float, far: float, aspect: float
) -> list[float]:
    """The six entries of a projection matrix that may not be zero."""
    if not 0 < near < far < math.inf:
        raise ValueError(f"a camera needs 0 < near < far, not {near} and {far}")
    if width is None:
        angle = finite_number("field_of_view", field_of_view, 0.01, 179)
        matrix = matrix44.create_perspective_projection(angle, aspect, near, far)
    else:
        x = finite_number("width", width, 1e-6) / 2
        matrix = matrix44.create_orthogonal_projection(-x, x, -x / aspect, x / aspect, -far, far)
    return [float(matrix[at]) for at in ((0, 0), (1, 1), (2, 2), (3, 2), (2, 3), (3, 3))]
