"""Draws many copies of a shape in one call."""

import struct
from collections.abc import Sequence

import moderngl
import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.render.gpu import Gpu, Stream
from tidegrid.render.mesh import Mesh


class Batch:
    """There is a copy for each record. The shape is a mesh, or the number of corners in a triangle
    strip that the vertex shader places by itself.
    """

    def __init__(
        self,
        gpu: Gpu,
        program: moderngl.Program,
        record: np.dtype[np.void],
        shape: Mesh | int = 4,
        samplers: tuple[str, ...] = (),
    ) -> None:
        self._copies = Stream(gpu, record)
        if isinstance(shape, Mesh):
            vertices, indices = Stream.of(gpu, shape.vertices), gpu.context.buffer(shape.indices)
            self._mode, self._corners = moderngl.TRIANGLES, len(shape.indices)
        else:
            vertices, indices = None, None
            self._mode, self._corners = moderngl.TRIANGLE_STRIP, shape
        self._array = gpu.vertex_array(
            program, vertices=vertices, instances=self._copies, indices=indices, samplers=samplers
        )
        self._uniforms = {name: gpu.uniform(program, name) for name in program if name[:2] == "u_"}

    def show(self, records: Records | bytes) -> None:
        """Sets what `draw` draws from now on."""
        self._copies.write(records)

    def draw(self, **uniforms: Sequence[float]) -> None:
        if self._copies.count:
            for name, values in uniforms.items():
                if uniform := self._uniforms.get(name):  # the compiler drops what a variant omits
                    uniform.write(struct.pack(f"{len(values)}f", *values))
            self._array.render(self._mode, self._corners, 0, self._copies.count)
