import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyrr import matrix44

from tidegrid.render import Camera, Orbit

COORDINATE = st.integers(-100, 100).map(float)
POINT = st.tuples(COORDINATE, COORDINATE, COORDINATE)
SIZE = (1600, 900)


@given(POINT, POINT)
def test_the_matrix_is_a_look_at_and_a_perspective(eye, target):
    if eye[::2] != target[::2]:
        view = matrix44.create_look_at(eye, target, (0.0, 1, 0))
        expected = view @ matrix44.create_perspective_projection(40, 16 / 9, 1, 500)
        matrix = Camera(eye, target, 40, near=1, far=500).projection(SIZE).view_projection
        assert matrix == pytest.approx(expected.ravel().tolist(), abs=1e-6)


@pytest.mark.parametrize("width", [None, 80])
@given(st.integers(0, 1600), st.integers(0, 900))
def test_picking_undoes_projection_and_both_agree_with_the_matrix(width, column, row):
    projection = Camera((10, 60, 30), (5, 0, -5), width=width).projection(SIZE)
    ground = projection.ground_at(complex(column, row), height=2)
    assert projection.pixel_of(ground, 2) == pytest.approx(complex(column, row), abs=1e-6)
    x, y, _, w = (ground.real, 2, ground.imag, 1) @ np.reshape(projection.view_projection, (4, 4))
    assert ((1 + x / w) * 800, (1 - y / w) * 450) == pytest.approx((column, row), abs=1e-6)


def test_top_down_has_north_up_and_takes_in_its_width_at_any_height():
    projection = Camera.top_down((30, -40), 160).projection(SIZE)
    assert projection.ground_at(0j) == pytest.approx(30 - 80 + (-40 - 45) * 1j)
    assert projection.pixel_of(110 - 40j, height=50) == pytest.approx(1600 + 450j)


@given(st.integers(5, 5000), st.integers(0, 5000))
def test_an_orbit_looks_down_on_its_target_from_any_distance(nearest, further):
    projection = Orbit((10, 10), (nearest, nearest + further)).projection(SIZE)
    _, _, z, w = (0, 0, 0, 1) @ np.reshape(projection.view_projection, (4, 4))
    assert projection.eye[1] > nearest / 2 and abs(z) < w


def test_a_camera_that_is_moved_gets_a_new_viewport():
    camera = Camera(np.array([0.0, 5, 9]))
    before = camera.projection(SIZE)
    assert camera.projection(SIZE) is before
    camera.eye[1] += 1
    assert camera.projection(SIZE).eye == (0, 6, 9)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"eye": (0, 0, 0)}, "apart"),
        ({"eye": (0, math.nan, 1)}, "finite"),
        ({"eye": (0, 1, 1), "field_of_view": 180}, "field_of_view"),
        ({"eye": (0, 1, 1), "near": 0}, "near"),
        ({"eye": (0, 1, 1), "width": 0}, "width"),
    ],
)
def test_a_camera_that_can_see_nothing_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        Camera(**options).projection(SIZE)
