import subprocess
from pathlib import Path

import pytest

from tidegrid.render.glsl import shader_source

SHADERS = Path(__file__).parents[2] / "shaders"
STAGES = sorted(
    str(p.relative_to(SHADERS)) for p in SHADERS.rglob("*") if p.suffix in (".vert", ".frag")
)
VARIANTS = [(), ("MOVING_SHADOWS",), ("FINE",), ("FINE", "STILL_SHADOWS", "MOVING_SHADOWS")]
VARIANTS[1] += ("COAST", "FOG", "SHROUD", "GRAINED")


@pytest.mark.parametrize("name", STAGES)
def test_every_variant_is_valid_330_core(name):
    for defines in VARIANTS:
        source = shader_source(name, defines)
        assert source.startswith("#version 330 core\n")
        command = ["glslangValidator", "--stdin", "-S", name[-4:]]
        result = subprocess.run(command, input=source, text=True, capture_output=True)
        assert result.returncode == 0, f"{defines}: {result.stdout}"


def test_every_include_is_checked_as_part_of_some_shader():
    sources = "".join(path.read_text() for path in SHADERS.rglob("*.*") if path.suffix != ".pyc")
    for path in SHADERS.rglob("*.glsl"):
        assert f'#include "{path.relative_to(SHADERS)}"' in sources
