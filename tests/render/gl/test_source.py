import re
import subprocess
import sys

import pytest

import tidegrid as tg
from tidegrid.render.gl.source import ShaderError, Source


@pytest.mark.parametrize(
    "position", ["0:4(12):", "0(4) :", "ERROR: 0:4:"], ids=["mesa", "nvidia", "amd"]
)
def test_each_drivers_log_gets_a_file_and_a_line(shader, position):
    log = Source(shader("vec4(1)"), {"A": 1}).with_file_names(f"{position} a mistake")
    assert re.search(r"output\.glsl:2: a mistake", log)


def test_a_file_is_included_once_and_may_be_replaced(shader, tmp_path):
    (tmp_path / "a.glsl").write_text('#include "a.glsl"\n// the usual')
    (tmp_path / "b.glsl").write_text("// the other")
    path = shader("vec4(1)", '#include "a.glsl"\n#include "a.glsl"')
    assert Source(path).text.count("the usual") == 1
    text = Source(path, includes={"a.glsl": "b.glsl"}).text
    assert "the other" in text and "the usual" not in text


def test_a_shader_with_no_version_is_told_so(tmp_path):
    (path := tmp_path / "own.frag").write_text("void main() {}")
    with pytest.raises(ShaderError, match=r"own\.frag must start with the line: #version"):
        Source(path)


def test_a_users_file_may_have_the_name_of_one_of_the_engines(shader, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert shader("vec4(1)", name="sky.frag") == tg.Material("sky.frag").fragment


def test_a_missing_file_is_named_with_the_line_that_wants_it(shader):
    with pytest.raises(ShaderError, match=r"own\.frag:3: There is no shader file .*gone\.glsl"):
        Source(shader("vec4(1)", '#include "gone.glsl"'))
    with pytest.raises(ShaderError, match=r"no shader file .*gone\.frag"):
        tg.Material("gone.frag")


def test_a_clone_finds_its_shaders_with_no_editable_install():
    code = "import sys; sys.modules['tidegrid.shaders'] = None\n"
    code += "from tidegrid.render.gl.source import Source; print(Source('engine/blit.frag').text)"
    assert "void main" in subprocess.check_output([sys.executable, "-c", code], text=True)
