"""Makes GL objects for a scene's plain ones, and binds them."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

import moderngl
import numpy as np

from tidegrid.render.detail import detail_textures
from tidegrid.render.frame import FrameUniforms
from tidegrid.render.gl.buffers import attribute_declarations
from tidegrid.render.gl.context import Gpu, RenderState
from tidegrid.render.gl.draw_call import DrawCall
from tidegrid.render.gl.program import SHARED, Program
from tidegrid.render.gl.source import Define, ShaderError
from tidegrid.render.noise import cell_texture, noise_texture
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.material import Material
from tidegrid.render.scene.mesh import UV_VERTEX, Mesh
from tidegrid.render.scene.texture import RenderTexture, Texture

GlTexture = moderngl.Texture | moderngl.TextureArray


IMMUTABLE = (tuple, float, int, Texture)  # others may be changed in place, so they are always sent
UNSET = object()


class BoundMaterial:
    """A material with its program and GL textures. It sends only the uniforms that change."""

    def __init__(
        self, resources: "Resources", material: Material, program: Program, state: RenderState
    ) -> None:
        self._resources, self._material, self._program = resources, material, program
        self._gpu, self._bound = resources.gpu, resources.bound
        self._revision: int | None = None  # the material's, when last sent
        self._state, self._token = state, object()
        self._sent: dict[str, object] = {}
        self._textures: dict[int, GlTexture] = {}  # by unit
        self._attached: set[str] = set()

    def attach(self, **textures: GlTexture | None) -> None:
        """Gives a pass's own GL textures to those of these samplers that the program reads."""
        for key, texture in textures.items():
            if texture and key in self._program.units:
                self._textures[self._program.units[key]] = texture
                self._attached.add(key)

    def use(self) -> None:
        """Sets the state, the uniforms and the textures for the draw calls that follow."""
        self._gpu.set_state(self._state)
        if self._program.owner is not self._token:
            self._send_all()
        elif self._revision != self._material.revision:
            self._program.owner, self._revision = None, self._material.revision  # in case it raises
            for key, value in self._material.uniforms.items():
                if self._sent.get(key, UNSET) is not value:
                    self._send(key, value)
            self._program.owner = self._token
        self.bind_textures()

    def bind_textures(self) -> None:
        bound = self._bound
        for unit, texture in self._textures.items():
            if bound.get(unit) is not texture:
                bound[unit] = texture
                texture.use(unit)

    def _send_all(self) -> None:
        self._program.owner, self._revision = None, self._material.revision
        for key, value in self._material.uniforms.items():
            self._send(key, value)
        self._program.reset_others(self._material.uniforms, self._attached)
        self._program.owner = self._token

    def _send(self, key: str, value: object) -> None:
        program = self._program
        if key not in program.units:
            program.set_uniform(key, value)
        elif isinstance(value, Texture) and value.sampler == program.types[key]:
            self._textures[program.units[key]] = self._resources.texture(value)
        else:
            raise program.wrong_value(key, value)
        self._sent[key] = value
        if not isinstance(value, IMMUTABLE):
            self._sent[key], self._revision = UNSET, None


class Draw(NamedTuple):
    """What draws one drawable: use the material, and then make the call."""

    material: BoundMaterial
    call: DrawCall


class Resources:
    """One renderer's programs and textures. A GL texture lives as long as its `Texture` does."""

    def __init__(self, gpu: Gpu) -> None:
        self.gpu, self.uniforms = gpu, FrameUniforms(gpu)
        self.defines: dict[str, Define] = {}  # for every program
        self.is_warming_up = False  # in this frame, passes are to call `warm_up`
        self.bound: dict[int, GlTexture] = {}  # by unit, in this frame
        self._materials: WeakValueDictionary[Hashable, BoundMaterial] = WeakValueDictionary()
        self._textures: WeakKeyDictionary[Texture, GlTexture] = WeakKeyDictionary()
        self._framebuffers: WeakKeyDictionary[Texture, moderngl.Framebuffer] = WeakKeyDictionary()
        self._detail = self._upload(Texture(detail_textures()))
        self._noise = self._upload(Texture(noise_texture(), smooth=True))
        self._cells = self._upload(Texture(cell_texture(), smooth=True))

    def smooth_detail(self, smooth: bool) -> None:
        """`fine` filters the detail texture, and its shaders keep the texels crisp."""
        self._detail.filter = (moderngl.LINEAR if smooth else moderngl.NEAREST,) * 2

    def begin_frame(self) -> None:
        """Forgets what is bound, since other code may have used the context between frames."""
        self.bound.clear()
        self._detail.use(SHARED["u_detail"])
        self._noise.use(SHARED["u_value_noise"])
        self._cells.use(SHARED["u_cell_noise"])

    def prepare(
        self,
        drawable: Drawable,
        state: RenderState,
        vertex: str = "",
        defines: Mapping[str, Define] = {},
    ) -> Draw:
        """Makes what draws a drawable.

        `state` is the pass's own, which the material may replace. `vertex` replaces the material's.
        """
        shape, material, record = drawable.shape, drawable.material, drawable.record
        geometry = shape if isinstance(shape, int) else (shape.vertices, shape.indices)
        records = [record] if isinstance(shape, int) else [shape.vertices.dtype, record]
        includes = {
            "<frame>": self.uniforms.declaration,
            "<attributes>": attribute_declarations(*records),
            **material.includes,
        }
        defines = {**self.defines, **_mesh_defines(shape), **defines, **material.defines}
        program = self.gpu.program(vertex or material.vertex, material.fragment, defines, includes)
        state = material.state or state
        if isinstance(shape, int) and state.blend != "off":
            state = state._replace(cull=False)  # decals and sprites face either way
        bound = BoundMaterial(self, material, program, state)
        texture = None if isinstance(shape, int) else shape.texture
        bound = self._materials.setdefault((material, program, state, texture), bound)
        if texture:
            bound.attach(u_mesh_texture=self.texture(texture))
        return Draw(bound, DrawCall(self.gpu.context, program, geometry, record))

    def warm_up(self, draw: Draw) -> None:
        """Draws one blank record, unseen. Drivers finish compiling a shader at its first draw."""
        with suppress(ShaderError):  # a uniform may be set only once there is something to draw
            draw.material.use()
        draw.material.bind_textures()
        with self.gpu.discarding():
            draw.call.draw(bytes(draw.call.record_size))

    def texture(self, texture: Texture) -> GlTexture:
        if (made := self._textures.get(texture)) is None:
            made = self._textures[texture] = self._upload(texture)
        return made

    def framebuffer(self, texture: RenderTexture) -> moderngl.Framebuffer:
        if (made := self._framebuffers.get(texture)) is None:
            context = self.gpu.context
            depth = context.depth_renderbuffer(texture.size) if texture.depth else None
            made = self._framebuffers[texture] = context.framebuffer(self.texture(texture), depth)
            if depth:
                made.clear()
        return made

    def build_mipmaps(self, texture: RenderTexture) -> None:
        made = self.texture(texture)
        kept = made.filter
        made.build_mipmaps()
        made.filter = kept  # moderngl resets it

    def _upload(self, texture: Texture) -> GlTexture:
        *sides, channels = texture.pixels.shape
        context = self.gpu.context
        create: Any = context.texture if len(sides) == 2 else context.texture_array
        dtype = "f1" if texture.pixels.dtype == np.uint8 else "f4"
        data = np.ascontiguousarray(texture.pixels)
        made = create(tuple(sides[::-1]), channels, data, dtype=dtype)
        minified, magnified = (moderngl.LINEAR if on else moderngl.NEAREST for on in texture.smooth)
        if texture.mipmaps:
            made.build_mipmaps()
            minified = moderngl.LINEAR_MIPMAP_LINEAR
        made.filter = minified, magnified
        made.repeat_x, made.repeat_y = texture.repeat
        return made


def _mesh_defines(shape: Mesh | int) -> dict[str, Define]:
    if isinstance(shape, int) or shape.vertices.dtype != UV_VERTEX:
        return {}
    channels = shape.texture.pixels.shape[-1] if shape.texture else 0
    return {"HAS_TEXCOORD": True, "HAS_TEXTURE": channels > 0, "ALPHA_TEST": channels == 4}
