"""Draws particles, over everything solid, in one call."""

from tidegrid.core.dirty import DirtyTracker
from tidegrid.core.particles import PARTICLE, ParticlePool
from tidegrid.render.batch import Batch
from tidegrid.render.gpu import Gpu


class ParticleLayer(Batch):
    """Draw it inside `Stage.overlaid`."""

    def __init__(self, gpu: Gpu) -> None:
        super().__init__(gpu, gpu.program("particle"), PARTICLE)
        self._changed = DirtyTracker()

    def follow(self, pool: ParticlePool, time: float) -> None:
        """The shader hides the dead, so only a birth needs a new buffer."""
        if self._changed("births", pool.emitted):
            self.show(pool.alive(time))
