"""Particles as plain records. Each is written once; the vertex shader does the moving."""

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Floats, Points, Records

PARTICLE = np.dtype(
    [
        ("origin", "f4", 3),
        ("velocity", "f4", 3),
        ("born", "f4"),
        ("life", "f4"),
        ("color", "f4", 4),
        ("first_size", "f4", 2),
        ("last_size", "f4", 2),
        ("turn", "f4"),
        ("gravity", "f4"),
        ("lies_flat", "f4"),  # 1 lies on the ground, 0 faces the camera
        ("repeats", "f4"),  # 1 starts again whenever its life ends
        ("shine", "f4"),  # 1 adds light, 0 covers what is behind
        ("softness", "f4"),  # 1 is a round blur, 0 a crisp rectangle
    ]
)


def particles(count: int, **fields: ArrayLike) -> Records:
    """Each field takes one value for all, or one for each. The rest are zero."""
    made = np.zeros(count, PARTICLE)
    for name, value in fields.items():
        made[name] = value
    return made


def lifted(points: Points, height: float | Floats) -> Floats:
    """Points on the ground plane as rows of x, y, z."""
    rows = np.empty((len(points), 3), np.float32)
    rows[:, 0], rows[:, 1], rows[:, 2] = points.real, height, points.imag
    return rows


class ParticlePool:
    """A ring in which new particles replace the oldest."""

    def __init__(self, capacity: int) -> None:
        self.records = particles(capacity, born=-2, life=1)
        self.emitted = 0

    def emit(self, new: Records) -> None:
        self.records.put(np.arange(self.emitted, self.emitted + len(new)), new, mode="wrap")
        self.emitted += len(new)

    def clear(self) -> None:
        self.records["born"], self.records["life"] = -2, 1
        self.emitted += 1

    def alive(self, time: float) -> Records:
        return self.records.compress(time < self.records["born"] + self.records["life"])
