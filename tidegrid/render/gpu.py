"""A GL context and what everything drawn in it shares."""

from collections import defaultdict
from typing import Any, cast

import moderngl
import numpy as np

from tidegrid.core.arrays import Bytes, Records
from tidegrid.render.glsl import shader_source
from tidegrid.render.software import spread_rasteriser_threads

GL_VERSION = 330
FRAME_BINDING = 0
PREMULTIPLIED = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA  # the usual blending
GL_FAILURES = (moderngl.Error, MemoryError)  # what a driver's refusal is raised as
NO_GL_REMEDY = (
    "Tidegrid needs OpenGL 3.3. Update the graphics driver or, on Debian and Ubuntu, run: "
    "sudo apt-get install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libglx-mesa0"
)


class Gpu:
    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        # Dropped objects wait for `context.gc()`, which is called while the context is current.
        context.gc_mode = "context_gc"
        context.blend_func = PREMULTIPLIED
        self.renderer: str = context.info["GL_RENDERER"]
        self._programs: dict[tuple[str, ...], moderngl.Program] = {}
        # Each sampler name has a texture unit to itself; unit 0 is left for uploads.
        self._units: dict[str, int] = defaultdict(lambda: len(self._units) + 1)
        context.default_texture_unit = 0
        spread_rasteriser_threads()

    def program(self, name: str, *defines: str) -> moderngl.Program:
        """`shaders/NAME.vert` and `NAME.frag`, compiled once for each set of defines."""
        key = (name, *defines)
        if key not in self._programs:
            program = self._programs[key] = self.context.program(
                vertex_shader=shader_source(f"{name}.vert", defines),
                fragment_shader=shader_source(f"{name}.frag", defines),
            )
            if "Frame" in program:
                block: Any = program["Frame"]
                block.binding = FRAME_BINDING
        return self._programs[key]

    def uniform(self, program: moderngl.Program, name: str) -> moderngl.Uniform:
        """For values set in every frame: writing bytes is far quicker than `program[name] =`."""
        return cast(moderngl.Uniform, program[name])

    def bind(self, **textures: moderngl.Texture | moderngl.TextureArray) -> None:
        for sampler, texture in textures.items():
            texture.use(self._units[sampler])

    def vertex_array(
        self,
        program: moderngl.Program,
        *,
        vertices: "Stream | None" = None,
        instances: "Stream | None" = None,
        indices: moderngl.Buffer | None = None,
        samplers: tuple[str, ...] = (),
    ) -> moderngl.VertexArray:
        for sampler in samplers:
            if sampler in program:  # the compiler drops what a variant does not use
                program[sampler] = self._units[sampler]
        content = [
            stream.layout(program, rate)
            for stream, rate in ((vertices, ""), (instances, "/i"))
            if stream is not None
        ]
        return self.context.vertex_array(program, content, indices)

    def pixel_texture(self, pixels: Bytes) -> moderngl.Texture:
        """From [row, column, channel]. It repeats, and is magnified without smoothing."""
        height, width, channels = pixels.shape
        texture = self.context.texture((width, height), channels, pixels.tobytes())
        texture.filter = moderngl.NEAREST, moderngl.NEAREST
        return texture

    def pixel_layers(self, pixels: Bytes) -> moderngl.TextureArray:
        """The same, from [layer, row, column, channel]."""
        layers, height, width, channels = pixels.shape
        texture = self.context.texture_array((width, height, layers), channels, pixels.tobytes())
        texture.filter = moderngl.NEAREST, moderngl.NEAREST
        return texture


class Stream:
    """A buffer of records. The float field `name` feeds the shader attribute `in_name`."""

    def __init__(self, gpu: Gpu, dtype: np.dtype[np.void]) -> None:
        self._dtype = dtype
        self._buffer = gpu.context.buffer(reserve=dtype.itemsize, dynamic=True)
        self.count = 0

    @classmethod
    def of(cls, gpu: Gpu, records: Records) -> "Stream":
        stream = cls(gpu, records.dtype)
        stream.write(records)
        return stream

    def write(self, records: Records | bytes) -> None:
        packed = records if isinstance(records, bytes) else records.tobytes()
        self.count = len(packed) // self._dtype.itemsize
        if self.count:
            # Fresh storage, so that a GPU still drawing from the old one need not be waited for.
            self._buffer.orphan(len(packed))
            self._buffer.write(packed)

    def layout(self, program: moderngl.Program, rate: str) -> tuple[Any, ...]:
        formats, attributes = [], []
        for name in self._dtype.names or ():
            floats = self._dtype[name].itemsize // 4
            used = f"in_{name}" in program
            formats.append(f"{floats}f" if used else f"{floats}x4")
            attributes += [f"in_{name}"] * used
        return self._buffer, " ".join(formats) + rate, *attributes
