"""A linked GLSL program, whose uniforms are checked by name and by type."""

import reprlib
import struct
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import moderngl
import numpy as np

from tidegrid.render.gl.source import ShaderError, Source

# The samplers that the renderer binds for every program, and their texture units.
SHARED = {"u_detail": 1, "u_static_shadows": 2, "u_dynamic_shadows": 3}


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
        self.types = vertex.uniform_types() | fragment.uniform_types()
        members = {key: self.handle[key] for key in self.handle}
        active = {key: each for key, each in members.items() if isinstance(each, moderngl.Uniform)}
        own = [key for key, kind in self.types.items() if "sampler" in kind and key not in SHARED]
        self.units = {key: unit for unit, key in enumerate([*SHARED, *own], 1) if key in active}
        for key, unit in self.units.items():
            active.pop(key).value = unit
        self._uniforms = {key: (each, _packer(each)) for key, each in active.items()}
        self._required = {*active, *self.units}.difference(SHARED)
        self.owner: object = None  # a token of whoever set the uniforms last

    def set_uniform(self, key: str, value: Any) -> None:
        """One that is declared but unused is ignored, since a variant may compile it out."""
        if key in self._uniforms:
            uniform, pack = self._uniforms[key]
            try:
                uniform.write(pack(*_numbers(value)))
            except (struct.error, TypeError, ValueError, OverflowError):
                raise self.wrong_value(key, value) from None
        elif key not in self.types:
            known = ", ".join(sorted(self.types.keys() - SHARED)) or "none"
            raise ShaderError(f"{self.name} has no uniform {key}. It declares: {known}.")

    def check_complete(self, keys: Iterable[str]) -> None:
        """Materials share programs, so a uniform that one left out would keep another's value."""
        if missing := ", ".join(sorted(self._required.difference(keys))):
            raise ShaderError(f"{self.name}: the material gives no value for {missing}.")

    def wrong_value(self, key: str, value: object) -> ShaderError:
        kind = self.types.get(key, "uniform")
        return ShaderError(f"{self.name}: {kind} {key} cannot be set to {reprlib.repr(value)}.")


def _packer(uniform: Any) -> Callable[..., bytes]:
    return struct.Struct(f"{uniform.dimension * uniform.array_length}{uniform.fmt[-1]}").pack


def _numbers(value: Any) -> Sequence[Any]:
    """The first two cases are only quicker than the third."""
    if type(value) is tuple and value and type(value[0]) in (float, int):
        return value
    return (value,) if type(value) is float else np.ravel(value).tolist()
