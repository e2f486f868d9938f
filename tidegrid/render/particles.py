"""Draws particles, over everything solid, in one call."""

import moderngl

from tidegrid.core.arrays import Records
from tidegrid.core.particles import PARTICLE
from tidegrid.render.gpu import Gpu, Stream


class ParticleLayer:
    def __init__(self, gpu: Gpu) -> None:
        self._context = gpu.context
        self._stream = Stream(gpu, PARTICLE)
        self._quads = gpu.vertex_array(gpu.program("particle"), instances=self._stream)

    def show(self, particles: Records) -> None:
        self._stream.write(particles)

    def draw(self) -> None:
        """Call this with depth writing off, or particles would cut holes in each other."""
        if not self._stream.count:
            return
        self._context.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
        self._quads.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=self._stream.count)
