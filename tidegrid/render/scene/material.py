"""Materials: the shaders that a thing is drawn with, their uniforms, and its layer."""

from collections.abc import Mapping
from enum import Enum, auto
from pathlib import Path
from typing import Any, get_args

from tidegrid.render.gl.context import Blend, Depth, RenderState
from tidegrid.render.gl.source import Define, find_shader


class Layer(Enum):
    """The pass that draws a material. Within a layer, things are drawn in the order added."""

    LIGHTS = auto()  # into the light map
    GROUND = auto()  # what everything else stands on, from back to front with no depth test
    SUBMERGED = auto()  # seen only through water; with no refraction, it is blended over the ground
    OPAQUE = auto()
    WATER = auto()  # after the opaque things, so that what they hide is not shaded
    DECALS = auto()  # blended, and lying on a surface
    TRANSPARENT = auto()
    OVERLAY = auto()  # blended over the whole world, such as health bars
    HUD = auto()  # at the window's own resolution


class Material:
    """A pair of shaders and their uniforms. The default is lit, shadowed and fogged.

    `fragment` names a file in `shaders/`, or else one of your own. `vertex` defaults to the
    `.vert` file beside it, or else to `engine/model.vert`. Other keywords are uniforms, by their
    names in the GLSL: numbers, sequences of numbers, a CSS color for a `vec3`, or a `Texture` for
    a sampler.

    `defines` become `#define`s, and `includes` names files to include in place of others.
    `state` replaces the layer's own. Only the uniforms can be changed once it has been drawn.
    After you edit a shader's file, or one that it includes, make a new material.
    """

    def __init__(
        self,
        fragment: str | Path = "engine/model.frag",
        vertex: str | Path | None = None,
        *,
        layer: Layer = Layer.OPAQUE,
        state: RenderState | None = None,
        defines: Mapping[str, Define] = {},
        includes: Mapping[str, str] = {},
        **uniforms: Any,
    ) -> None:
        if not isinstance(layer, Layer):
            raise TypeError(f"layer must be a Layer, such as Layer.TRANSPARENT, not {layer!r}")
        if state and not (state.depth in get_args(Depth) and state.blend in get_args(Blend)):
            raise ValueError(
                f"{state} needs a depth of {get_args(Depth)}, a blend of {get_args(Blend)}"
            )
        self.fragment = find_shader(fragment)
        sibling = self.fragment.with_suffix(".vert")
        self.vertex = find_shader(vertex or (sibling if sibling.exists() else "engine/model.vert"))
        self.layer, self.state, self.defines, self.includes = layer, state, defines, includes
        self.uniforms, self.revision = uniforms, 0

    def set(self, **uniforms: Any) -> None:
        """Changes uniforms, from the next frame on."""
        self.uniforms.update(uniforms)
        self.revision += 1
