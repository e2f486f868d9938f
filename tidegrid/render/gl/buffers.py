"""Vertex and uniform buffers. Each makes its own GLSL declaration, so the two cannot disagree."""

import math
import struct
from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import Any

import moderngl
import numpy as np

SCALARS = {np.dtype("f4"): ("float", "vec", "f4"), np.dtype("i4"): ("int", "ivec", "i4")}
STD140 = {"float": (1, 1), "vec2": (2, 2), "vec3": (3, 4), "vec4": (4, 4), "mat4": (16, 4)}


def attribute_declarations(*records: np.dtype[np.void]) -> str:
    """The GLSL inputs for some record types: the field `name` becomes `in_name`."""
    lines = []
    for record in records:
        if record != np.dtype([(name, record[name]) for name in record.names or ()]):
            raise ValueError(f"{record} has gaps. Pack it with numpy's recfunctions.repack_fields")
        for name in record.names or ():
            count = math.prod(record[name].shape)
            if record[name].base not in SCALARS or not 1 <= count <= 4:
                raise ValueError(
                    f"the field {name} must be 1 to 4 float32 or int32 values, not {record[name]}"
                )
            scalar, vector, _ = SCALARS[record[name].base]
            lines.append(f"in {scalar if count == 1 else f'{vector}{count}'} in_{name};")
    return "\n".join(lines)


class VertexBuffer:
    """A buffer of records of one numpy type, for vertices or for instances."""

    def __init__(self, context: moderngl.Context, record: np.dtype[np.void]) -> None:
        self._record = record
        self._buffer = context.buffer(reserve=max(record.itemsize, 4), dynamic=True)

    def upload(self, data: bytes) -> int:
        """Replaces the contents, and returns the number of records."""
        # Fresh storage, so that a GPU still drawing from the old one need not be waited for.
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        return len(data) // self._record.itemsize

    def binding(self, program: moderngl.Program, divisor: str = "") -> tuple[Any, ...]:
        """As `Context.vertex_array` takes it. Fields that the program does not read are skipped."""
        formats, attributes = [], []
        for name in self._record.names or ():
            count = self._record[name].itemsize // 4
            if f"in_{name}" in program:
                formats.append(f"{count}{SCALARS[self._record[name].base][2]}")
                attributes.append(f"in_{name}")
            else:
                formats.append(f"{count}x4")
        return self._buffer, " ".join(formats) + divisor, *attributes


class UniformBlock:
    """A std140 uniform block, laid out from its fields' names and GLSL types."""

    def __init__(self, context: moderngl.Context, name: str, fields: Mapping[str, str]) -> None:
        members = "".join(f"    {kind} {field};\n" for field, kind in fields.items())
        self.declaration = f"layout(std140) uniform {name} {{\n{members}}} {name.lower()};"
        self._spans: dict[str, range] = {}  # in floats
        end = 0
        for field, kind in fields.items():
            count, alignment = STD140[kind]
            start = end + -end % alignment
            self._spans[field] = range(start, end := start + count)
        self._data = bytearray((end + -end % 4) * 4)
        self._buffer = context.buffer(self._data, dynamic=True)

    def setter(self, *fields: str) -> Callable[..., None]:
        """A function that takes all the numbers of some neighbouring fields, in order."""
        names = list(self._spans)
        if fields != tuple(names[names.index(fields[0]) :][: len(fields)]):
            raise ValueError(f"{fields} are not neighbours, in this order, among {names}")
        spans = [self._spans[field] for field in fields]
        gaps = [0, *(after.start - before.stop for before, after in pairwise(spans))]
        layout = "".join(f"{4 * gap}x{len(span)}f" for gap, span in zip(gaps, spans, strict=True))
        return partial(struct.Struct(layout).pack_into, self._data, 4 * spans[0].start)

    def upload(self) -> None:
        """Sends the block to the GPU, and binds it to point 0, where every program reads it."""
        self._buffer.orphan()
        self._buffer.write(self._data)
        self._buffer.bind_to_uniform_block(0)
