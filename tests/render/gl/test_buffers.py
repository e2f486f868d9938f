from itertools import chain

import moderngl
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tidegrid as tg
from tests.render.looking import from_above
from tidegrid.render.gl.buffers import STD140, UniformBlock, attribute_declarations
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import offscreen

KINDS = st.lists(st.sampled_from(["float", "vec2", "vec3", "vec4", "mat4"]), min_size=1, max_size=6)


@given(KINDS)
def test_a_block_is_laid_out_as_the_driver_reads_it(kinds):
    """A vertex shader copies the last number of each field to its output."""
    fields = {f"f{number}": kind for number, kind in enumerate(kinds)}
    last = {"float": "", "vec2": ".y", "vec3": ".z", "vec4": ".w", "mat4": "[3].w"}
    reads = ", ".join(f"test.{name}{last[kind]}" for name, kind in fields.items())
    with headless_gpu() as gpu:
        block = UniformBlock(gpu.context, "Test", fields)
        numbers = [[0] * (STD140[kind][0] - 1) + [n + 1] for n, kind in enumerate(kinds)]
        block.setter(*fields)(*chain(*numbers))
        block.upload()
        source = f"""#version 330 core
        {block.declaration}
        out float read[{len(kinds)}];
        void main() {{ read = float[]({reads}); }}"""
        program = gpu.context.program(source, varyings=["read"])
        result = gpu.context.buffer(reserve=4 * len(kinds))
        gpu.use(offscreen(gpu, (1, 1)).framebuffer)
        gpu.context.vertex_array(program, []).transform(result, moderngl.POINTS, 1)
        assert np.frombuffer(result.read(), "f4").tolist() == list(range(1, len(kinds) + 1))


def test_a_records_fields_become_attributes_of_their_own_types(scene, shader, tmp_path):
    (tmp_path / "own.vert").write_text("""#version 330 core
        #include <attributes>
        #include "lib/corner.glsl"
        flat out vec4 v_color;
        void main() {
            v_color = vec4(in_count == 7, in_rest, 1.0);
            gl_Position = vec4(strip_corner() * 2.0 - 1.0, 0.0, 1.0);
        }""")
    record = np.dtype([("unread", "f4", 3), ("count", "i4"), ("rest", "f4", 2)])
    quad = scene.add(
        tg.Drawable(4, tg.Material(shader("v_color", "flat in vec4 v_color;")), record)
    )
    quad.set(np.array([((9, 9, 9), 7, (0.2, 0.4))], record))
    assert from_above(scene)[0, 0].tolist() == [255, 51, 102]


def test_records_with_gaps_are_refused():
    some_fields = np.zeros(1, [("a", "f4"), ("b", "f4"), ("c", "f4")])[["a", "c"]]
    with pytest.raises(ValueError, match="has gaps"):
        attribute_declarations(some_fields.dtype)


@pytest.mark.parametrize("field", [("x", "f8"), ("x", "i8"), ("x", "f4", 5)])
def test_a_field_that_no_attribute_can_hold_is_refused(field):
    with pytest.raises(ValueError, match="the field x must be"):
        attribute_declarations(np.dtype([field]))
