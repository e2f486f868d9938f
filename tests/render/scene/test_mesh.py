import numpy as np
import pytest

import tidegrid as tg
from tests.render.looking import from_above

BOX = tg.Mesh.box((20, 1, 10), "red")


@pytest.mark.parametrize("kind", [np.int64, np.int32, np.uint16, np.uint8])
def test_indices_of_any_integer_type_draw_the_same_mesh(scene, kind):
    scene.add(tg.Instances(tg.Mesh(BOX.vertices, BOX.indices.astype(kind)), [(0, 0, 0)]))
    expected = np.zeros((64, 64), bool)
    expected[27:37, 22:42] = True
    assert ((from_above(scene)[..., 0] > 0) == expected).all()


@pytest.mark.parametrize("indices", [[], [0, 1], [0.0, 1.0, 2.0], [0, 1, 24], [-1, 0, 1]])
def test_indices_that_are_not_triangles_of_its_vertices_are_refused(indices):
    with pytest.raises(ValueError, match="indices must be"):
        tg.Mesh(BOX.vertices, indices)


@pytest.mark.parametrize("eye", [*np.eye(3) * 30, *np.eye(3) * -30])
def test_a_box_is_closed(scene, eye):
    scene.add(tg.Instances(tg.Mesh.box((4, 4, 4), "red"), [(0, 0, 0)]))
    red, green, _ = scene.render(tg.Camera(eye), (64, 64), "fast").getpixel((32, 32))
    assert red > 100 and green == 0
