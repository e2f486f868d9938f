"""A linked GLSL program, whose uniforms are checked by name and by type."""

import reprlib
import struct
from collections.abc import Callable, Collection, Sequence
from typing import Any

import moderngl
import numpy as np

from tidegrid.render.color import rgb
from tidegrid.render.gl.source import ShaderError, Source

# The samplers that the renderer binds for every program, and their texture units.
_SHARED_NAMES = (
    "u_detail u_value_noise u_cell_noise u_static_shadows u_next_shadows u_dynamic_shadows "
    "u_occlusion u_light_map u_reflection u_refraction u_refraction_depth"
)
SHARED = {name: unit for unit, name in enumerate(_SHARED_NAMES.split(), 1)}


class Program:
    """A vertex and a fragment shader. Each sampler is given a texture unit."""

    def __init__(
        self, context: moderngl.Context, name: str, vertex: Source, fragment: Source
    ) -> None:
        self.name, self.sources = name, (vertex, fragment)
        try:
            self.handle = context.program(vertex.text, fragment.text)
        except moderngl.Error as error:
            stage = fragment if "fragment_shader" in str(error) else vertex
            log = stage.with_file_names(str(error).rpartition("===")[2].strip())
            raise ShaderError(f"{name} does not compile:\n{log}") from None
        # Some drivers link these, and others do not. An include may declare more than it reads.
        outputs = vertex.varyings("out", included=True)
        if unfed := ", ".join(sorted(fragment.varyings("in", included=False) - outputs)):
            known = ", ".join(sorted(outputs))
            raise ShaderError(f"{name} reads {unfed}, but its vertex shader gives only: {known}.")
        self._declared = declared = vertex.uniforms() | fragment.uniforms()
        self.types = {key: each.type for key, each in declared.items()}
        members = {key: self.handle[key] for key in self.handle}
        active = {key: each for key, each in members.items() if isinstance(each, moderngl.Uniform)}
        own = [key for key, kind in self.types.items() if "sampler" in kind and key not in SHARED]
        self.units = {key: unit for unit, key in enumerate([*SHARED, *own], 1) if key in active}
        for key, unit in self.units.items():
            active.pop(key).value = unit
        self._uniforms = {key: (each, *_packing(each)) for key, each in active.items()}
        optional = [key for key in active if key in declared and declared[key].has_default]
        self._defaults = {key: active[key].value for key in optional}
        self._required = {*active, *self.units}.difference(SHARED, optional)
        self.owner: object = None  # a token of whoever set the uniforms last

    def set_uniform(self, key: str, value: Any) -> None:
        """One that is declared but unused is ignored, since a variant may compile it out."""
        if key in self._uniforms:
            uniform, count, pack = self._uniforms[key]
            try:
                numbers = _numbers(value)
                if len(numbers) > count and key in self._declared and self._declared[key].is_array:
                    numbers = numbers[:count]  # a driver may drop an array's unused end
                uniform.write(pack(*numbers))
            except (struct.error, TypeError, ValueError, OverflowError):
                raise self.wrong_value(key, value) from None
        elif key not in self.types:
            known = ", ".join(sorted(self.types.keys() - SHARED)) or "none"
            raise ShaderError(f"{self.name} has no uniform {key}. It declares: {known}.")

    def reset_others(self, keys: Collection[str], attached: Collection[str]) -> None:
        """Gives every uniform but these its default, and raises if it has none.

        Materials share programs, so one that was left alone would keep another's value.
        """
        for key, default in self._defaults.items():
            if key not in keys:
                self.set_uniform(key, default)
        if missing := self._required.difference(keys, attached):
            names = ", ".join(sorted(missing))
            raise ShaderError(f"{self.name}: the material gives no value for {names}.")

    def wrong_value(self, key: str, value: object) -> ShaderError:
        kind = self.types.get(key, "uniform")
        return ShaderError(f"{self.name}: {kind} {key} cannot be set to {reprlib.repr(value)}.")


def _packing(uniform: Any) -> tuple[int, Callable[..., bytes]]:
    """How many numbers a uniform takes, and what packs them as its type."""
    count = uniform.dimension * uniform.array_length
    return count, struct.Struct(f"{count}{uniform.fmt[-1]}").pack


def _numbers(value: Any) -> Sequence[Any]:
    """A value, or a CSS color, as a flat sequence. Floats and tuples skip numpy, for speed."""
    if type(value) is tuple and value and type(value[0]) in (float, int):
        return value
    if isinstance(value, str):
        return rgb(value)
    return (value,) if type(value) is float else np.ravel(value).tolist()
