import pytest

import tidegrid as tg

FLAT = """#version 330 core
#include "lib/output.glsl"
{declarations}
void main() {{ output_color({color}); }}
"""


@pytest.fixture
def shader(tmp_path):
    """Writes a fragment shader that gives one color, for the default vertex shader."""

    def write(color, declarations="", name="own.frag"):
        (path := tmp_path / name).write_text(FLAT.format(color=color, declarations=declarations))
        return path

    return write


@pytest.fixture
def scene():
    """Black, with no fog."""
    made = tg.Scene()
    made.environment = tg.Lighting(fog_color="black", fog_start=1e5, fog_end=2e5)
    return made
