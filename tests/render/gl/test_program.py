"""The contract between Python and GLSL."""

import numpy as np
import pytest
from PIL import Image

import tidegrid as tg
from tests.render.looking import from_above, slab
from tidegrid.render.gl.source import ShaderError


def middle(scene, material):
    scene.add(slab(material))
    return from_above(scene)[32, 32].tolist()


@pytest.mark.parametrize(
    ("declaration", "color", "value", "expected"),
    [
        ("float x", "vec4(x)", 1, [255] * 3),
        ("int x", "vec4(x == 3)", 3, [255] * 3),
        ("int x", "vec4(x == 3)", np.int64(3), [255] * 3),
        ("uint x", "vec4(x == 3u)", 3, [255] * 3),
        ("bool x", "vec4(x)", True, [255] * 3),
        ("ivec2 x", "vec4(x, 0, 1)", (0, 1), [0, 255, 0]),
        ("vec3 x", "vec4(x, 1)", np.array([0.2, 0.4, 1.0]), [51, 102, 255]),
        ("vec3 x", "vec4(x, 1)", "#3366ff", [51, 102, 255]),
        ("vec3 x[2]", "vec4(x[1], 1)", [(0, 0, 0), (1, 0, 1)], [255, 0, 255]),
        ("vec3 x[2]", "vec4(x[1], 1)", ((0, 0, 0), (1, 0, 1)), [255, 0, 255]),
        ("float x[4]", "vec4(x[1])", (0.0, 1.0, 0.0, 0.0), [255] * 3),
        ("float y = 1.0; uniform highp float x", "vec4(x * y)", 1, [255] * 3),
        ("vec2 y = vec2(1, 0), x", "vec4(y, x)", (1, 1), [255, 0, 255]),
        (
            "lowp sampler2D x",
            "texture(x, vec2(0))",
            tg.Texture(Image.new("RGB", (1, 1), "red")),
            [255, 0, 0],
        ),
        ("mat2 x", "vec4(x[1], 0, 1)", np.eye(2), [0, 255, 0]),
    ],
)
def test_a_uniform_gets_its_own_type(scene, shader, declaration, color, value, expected):
    assert middle(scene, tg.Material(shader(color, f"uniform {declaration};"), x=value)) == expected


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("int", 1.5),
        ("uint", -1),
        ("float", "much"),
        ("float", "red"),
        ("float", None),
        ("vec3", (1, 2)),
        ("vec3", ()),
        ("float", tg.Texture(np.zeros((1, 1, 4), np.uint8))),
        ("sampler2D", 0),
        ("sampler2D", None),
        ("sampler2D", tg.Texture(np.zeros((2, 1, 1, 4), np.uint8))),
    ],
)
def test_a_value_of_the_wrong_type_is_refused_by_name(scene, shader, kind, value):
    color = {"sampler2D": "texture(x, vec2(0))", "vec3": "x.rgbr"}.get(kind, "vec4(x)")
    with pytest.raises(ShaderError, match=rf"own\.frag: {kind} x cannot be set to"):
        middle(scene, tg.Material(shader(color, f"uniform {kind} x;"), x=value))


def test_a_misspelt_uniform_is_refused_with_the_real_names(scene, shader):
    with pytest.raises(ShaderError, match=r"has no uniform pluse\. It declares: pulse\."):
        middle(scene, tg.Material(shader("vec4(pulse)", "uniform float pulse;"), pluse=1))


def test_a_uniform_with_no_value_is_refused(scene, shader):
    with pytest.raises(ShaderError, match="no value for pulse"):
        middle(scene, tg.Material(shader("vec4(pulse)", "uniform float pulse;")))


def test_a_uniform_that_the_compiler_drops_may_still_be_set(scene, shader):
    material = tg.Material(shader("vec4(a)", "uniform float a, unused;"), a=1, unused=2)
    assert middle(scene, material) == [255] * 3


def test_an_array_that_is_changed_in_place_is_sent_again(scene, shader):
    material = tg.Material(shader("vec4(x, 1)", "uniform vec3 x;"), x=(value := np.zeros(3)))
    assert middle(scene, material) == [0, 0, 0]
    value[0] = 1
    assert from_above(scene)[32, 32].tolist() == [255, 0, 0]


def test_a_bad_value_is_refused_in_every_frame_until_it_is_mended(scene, shader):
    material = tg.Material(shader("vec4(x)", "uniform float x;"), x=0.0)
    assert middle(scene, material) == [0, 0, 0]
    material.set(x="much")
    for _ in range(2):
        with pytest.raises(ShaderError):
            from_above(scene)
    material.set(x=1.0)
    assert from_above(scene)[32, 32].tolist() == [255] * 3


def test_two_materials_with_one_program_keep_their_own_values(scene, shader):
    path = shader("x", "uniform vec4 x;")
    scene.add(slab(tg.Material(path, x=(1, 0, 0, 1)), side=40))
    scene.add(slab(tg.Material(path, x=(0, 0, 1, 1)), height=2))
    for _ in range(2):
        assert from_above(scene)[32, [16, 32]].tolist() == [[255, 0, 0], [0, 0, 255]]


def test_a_default_comes_back_after_another_material_has_set_the_uniform(scene, shader):
    path = shader("x", "uniform vec4 x = vec4(0, 0, 1, 1);")
    scene.add(slab(tg.Material(path, x=(1, 0, 0, 1)), side=40))
    assert middle(scene, tg.Material(path, layer=tg.Layer.OVERLAY)) == [0, 0, 255]


def test_a_compile_error_names_the_included_file_and_its_line(scene, shader, tmp_path):
    (tmp_path / "part.glsl").write_bytes(
        "\ufeff// A comment\r\n\r\nfloat x = nothing;\r\n".encode()
    )
    with pytest.raises(ShaderError, match=r"part\.glsl:3: .*nothing"):
        middle(scene, tg.Material(shader("vec4(x)", '#include "part.glsl"')))


def test_a_compile_error_after_includes_and_defines_has_its_own_line(scene, shader):
    with pytest.raises(ShaderError, match=r"own\.frag:4: .*nothing"):
        middle(scene, tg.Material(shader("nothing"), defines={"UNUSED": 1}))


def test_a_compile_error_in_the_vertex_stage_names_that_file(scene, shader, tmp_path):
    (tmp_path / "own.vert").write_text("#version 330 core\nvoid main() { nothing; }")
    with pytest.raises(ShaderError, match=r"own\.vert:2: "):
        middle(scene, tg.Material(shader("vec4(1)")))


def test_an_input_that_the_vertex_shader_does_not_give_is_refused(scene, shader):
    with pytest.raises(
        ShaderError, match=r"reads v_pos, but its vertex shader gives only: .*v_world"
    ):
        middle(scene, tg.Material(shader("vec4(v_pos, 1)", "in vec3 v_normal, v_pos;")))


def test_constants_come_from_python(scene, shader):
    defines = {"TINT": (0.2, 0.4, 1.0), "COUNT": -2, "ON": True, "OFF": False}
    guard = "#if !defined(ON) || defined(OFF)\n#error wrong switches\n#endif"
    material = tg.Material(shader("vec4(TINT, 1) * float(-COUNT / 2)", guard), defines=defines)
    assert middle(scene, material) == [51, 102, 255]
