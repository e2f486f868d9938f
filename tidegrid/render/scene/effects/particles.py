"""Stateless particles: each record is written once, and the vertex shader moves it by its age."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Records
from tidegrid.render.color import rgba
from tidegrid.render.scene.drawable import QUAD, Drawable
from tidegrid.render.scene.material import Layer, Material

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
        ("additive", "f4"),  # 1 adds light, 0 covers what is behind
        ("softness", "f4"),  # 1 is a round blur, 0 a crisp rectangle
    ]
)


# As a define of NEAR_FADE: the distances from the eye at which particles are gone, and whole.
NEAR_FADE = (18.0, 32.0)


def particles(count: int, **fields: ArrayLike) -> Records:
    """Makes `count` records for `Particles`. Each field takes one value for all, or one for each.

    Give at least `life` in seconds, `color` with its opacity, and `first_size` and `last_size`.
    Each flies from `origin` at `velocity`, under `gravity`, once the scene's time passes `born`.
    `turn` is in radians. `lies_flat`, `repeats`, `additive` and `softness` run from 0 to 1.
    A field that is left out is zero.
    """
    made = np.zeros(count, PARTICLE)
    for name, value in fields.items():
        made[name] = rgba(value) if isinstance(value, str) else value
    return made


class ParticlePool:
    """A ring buffer of particles, in which new ones replace the oldest."""

    def __init__(self, capacity: int) -> None:
        self.records = particles(capacity, born=-2, life=1)
        self.emitted = 0

    def emit(self, new: Records) -> None:
        """Adds records from `particles`, in place of the oldest."""
        self.records.put(np.arange(self.emitted, self.emitted + len(new)), new, mode="wrap")
        self.emitted += len(new)

    def clear(self) -> None:
        """Removes every particle."""
        self.records["born"], self.records["life"] = -2, 1
        # From the ring's start again, or the order of blending would depend on what came before.
        self.emitted += len(self.records) - self.emitted % len(self.records)

    def alive(self, time: float) -> Records:
        """The records that have not yet died at a time."""
        return self.records.compress(time < self.records["born"] + self.records["life"])


class Particles(Drawable):
    """Sprites that fly by themselves. `set` gives it records, which `particles` makes.

    `fragment` and the keywords go to their `Material`. For the usual case, see `Scene.burst`.
    """

    def __init__(self, fragment: str = "engine/particle.frag", **material: Any) -> None:
        material = {"vertex": "engine/particle.vert", "layer": Layer.TRANSPARENT, **material}
        super().__init__(QUAD, Material(fragment, **material), PARTICLE)
        self._emitted = -1

    def sync(self, pool: ParticlePool, time: float) -> None:
        """Shows a pool. The shader hides the dead, so only a birth needs a new buffer."""
        if self._emitted != pool.emitted:
            self._emitted = pool.emitted
            self.set(pool.alive(time))
