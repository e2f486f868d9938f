"""Type aliases for the numpy arrays that the engine passes around."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Bools: TypeAlias = NDArray[np.bool_]
Bytes: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Points: TypeAlias = NDArray[np.complexfloating[Any, Any]]  # x + zj on the ground plane
Records: TypeAlias = NDArray[np.void]
Size: TypeAlias = tuple[int, int]  # width and height, in pixels


def lifted(points: Points, height: float | Floats) -> Floats:
    """Points on the ground plane as rows of x, y, z."""
    rows = np.empty((len(points), 3), np.float32)
    rows[:, 0], rows[:, 1], rows[:, 2] = points.real, height, points.imag
    return rows


def smoothstep(values: Floats, start: float, end: float) -> Floats:
    """Eases from 0 at `start` to 1 at `end`, which may be the lesser."""
    fraction = np.clip((values - start) / (end - start), 0, 1)
    return fraction * fraction * (3 - 2 * fraction)
