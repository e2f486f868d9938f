"""Arrays of rotations, as quaternions and as yaw, pitch and roll."""

import numpy as np

from tidegrid.core.arrays import Floats


def quaternions(angles: Floats) -> tuple[Floats | float, ...]:
    """The x, y, z and w of rolling right, lifting the nose and turning clockwise, in that order.

    `angles` has three rows of degrees: yaw, pitch and roll.
    """
    if not angles[1:].view(np.int32).any():  # the usual case, at a fraction of the cost
        half = angles[0] * np.float32(-np.pi / 360)
        return 0.0, np.sin(half), 0.0, np.cos(half)
    halves = angles * np.float32(np.pi / 360)
    (cy, cx, cz), (sy, sx, sz) = np.cos(halves), np.sin(halves)
    a, b, c, d = cy * sx, sy * cx, sy * sx, cy * cx
    return a * cz + b * sz, a * sz - b * cz, c * cz - d * sz, d * cz + c * sz


def angles_of(rotations: Floats) -> Floats:
    """The inverse of `quaternions`, for an (n, 4) array."""
    x, y, z, w = rotations.T
    yaw = np.arctan2(-2 * (x * z + w * y), 1 - 2 * (x * x + y * y))
    pitch = np.arcsin(np.clip(2 * (w * x - y * z), -1, 1))
    roll = np.arctan2(-2 * (x * y + w * z), 1 - 2 * (x * x + z * z))
    return np.degrees([yaw, pitch, roll]) + np.float32(0)  # which turns -0 into 0


def rotated(rotations: Floats, vectors: Floats) -> Floats:
    """Vectors turned by quaternions, as `rotated` in `lib/instance.glsl` turns them."""
    axis, w = rotations[..., :3], rotations[..., 3:]
    return vectors + 2 * np.cross(axis, np.cross(axis, vectors) + w * vectors)
