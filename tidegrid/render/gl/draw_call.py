"""One instanced draw call: a program, a vertex array and an instance buffer."""

import moderngl
import numpy as np

from tidegrid.core.arrays import Ints, Records
from tidegrid.render.gl.buffers import VertexBuffer
from tidegrid.render.gl.program import Program

Geometry = tuple[Records, Ints] | int


class DrawCall:
    """Draws some geometry once for each instance record.

    The geometry is vertices and triangle indices, or else the number of vertices in a triangle
    strip that the vertex shader places from `gl_VertexID`.
    """

    def __init__(
        self,
        context: moderngl.Context,
        program: Program,
        geometry: Geometry,
        record: np.dtype[np.void],
    ) -> None:
        self._instances, self.record_size = VertexBuffer(context, record), record.itemsize
        self._uploaded, self._count = b"", 0
        bindings, index_buffer = [self._instances.binding(program.handle, "/i")], None
        if isinstance(geometry, int):
            self._mode, self._vertex_count = moderngl.TRIANGLE_STRIP, geometry
        else:
            vertices, indices = geometry
            self._vertices = VertexBuffer(context, vertices.dtype)
            self._vertices.upload(vertices.tobytes())
            bindings.append(self._vertices.binding(program.handle))
            index_buffer = context.buffer(indices.astype(np.uint32))
            self._mode, self._vertex_count = moderngl.TRIANGLES, len(indices)
        used = [binding for binding in bindings if binding[2:]]
        self._array = context.vertex_array(program.handle, used, index_buffer)

    def draw(self, instances: bytes) -> None:
        """The instance buffer is rewritten only if the records have changed."""
        if instances != self._uploaded:
            self._uploaded, self._count = instances, self._instances.upload(instances)
        self._array.render(self._mode, self._vertex_count, 0, self._count)
