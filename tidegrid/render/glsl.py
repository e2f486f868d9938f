"""Reads shader source from `shaders/`, with includes and switches."""

import re
from collections.abc import Iterable
from importlib.resources import files

INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)


def shader_source(name: str, defines: Iterable[str] = ()) -> str:
    version, body = _expanded(name, set()).split("\n", 1)
    return "\n".join([version, *(f"#define {define}" for define in defines), body])


def _expanded(name: str, included: set[str]) -> str:
    if name in included:
        return ""
    included.add(name)
    text = files("tidegrid.shaders").joinpath(name).read_text(encoding="utf-8")
    return INCLUDE.sub(lambda match: _expanded(match[1], included), text)
