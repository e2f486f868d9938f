"""A perspective camera that looks down at a point on the ground."""

import math
from functools import lru_cache

from pyrr import matrix44

from tidegrid.core.angles import direction_of

NEAR = 3.0
FAR = 2400.0


class Camera:
    """Stands `height` above the ground and `distance` short of `target`, facing `heading`."""

    def __init__(
        self,
        target: complex,
        heading: float,
        distance: float,
        height: float,
        field_of_view: float,
        size: tuple[int, int],
    ) -> None:
        ahead = direction_of(heading)
        foot = target - ahead * distance
        pitch = math.atan2(height, distance)
        level, down = math.cos(pitch), math.sin(pitch)
        half_view = math.radians(field_of_view) / 2

        self.eye = (foot.real, height, foot.imag)
        self.right = (-ahead.imag, 0.0, ahead.real)
        self.up = (ahead.real * down, level, ahead.imag * down)
        self.pixels_per_unit = size[1] / 2 / math.tan(half_view)  # at a distance of one unit
        self.sees_sky = pitch < half_view

        # From the angles, since `look_at` is slow and has no answer for straight down.
        back = (-ahead.real * level, down, -ahead.imag * level)
        axes = (self.right, self.up, back)
        shift = [-(x * foot.real + y * height + z * foot.imag) for x, y, z in axes]
        wide, tall, deep, near = _projection(field_of_view, size[0] / size[1])
        rows = [(x * wide, y * tall, z * deep, -z) for x, y, z in (*zip(*axes, strict=True), shift)]
        x, y, z, w = rows.pop()
        # For row vectors, as in pyrr; read by columns, it is what GLSL wants.
        self.view_projection = (*rows[0], *rows[1], *rows[2], x, y, z + near, w)
        self._back, self._size = back, size

    def pixel_of(self, ground: complex, height: float = 0.0) -> complex | None:
        """From the top left. None for a point behind the camera."""
        way = (ground.real - self.eye[0], height - self.eye[1], ground.imag - self.eye[2])
        right, up, back = (
            x * way[0] + y * way[1] + z * way[2] for x, y, z in (self.right, self.up, self._back)
        )
        if back > -NEAR:
            return None
        return complex(*self._size) / 2 + complex(right, -up) * (self.pixels_per_unit / -back)

    def ground_at(self, pixel: complex, height: float = 0.0) -> complex:
        """Where the line of sight through a pixel comes down to a height."""
        off = (pixel - complex(*self._size) / 2) / self.pixels_per_unit
        x, y, z = (
            r * off.real - u * off.imag - b
            for r, u, b in zip(self.right, self.up, self._back, strict=True)
        )
        reach = (self.eye[1] - height) / max(-y, 0.02)
        return complex(self.eye[0] + x * reach, self.eye[2] + z * reach)

    def footprint(self) -> list[complex]:
        """The ground under the screen's corners, clockwise from the top left."""
        width, height = self._size
        return [self.ground_at(at) for at in (0j, width + 0j, width + height * 1j, height * 1j)]


@lru_cache(maxsize=4)
def _projection(field_of_view: float, aspect: float) -> list[float]:
    """The four numbers that vary in a perspective matrix."""
    matrix = matrix44.create_perspective_projection(field_of_view, aspect, NEAR, FAR)
    return [float(matrix[at]) for at in ((0, 0), (1, 1), (2, 2), (3, 2))]
