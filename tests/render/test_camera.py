import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyrr import matrix44

from tidegrid.core.grid import Grid
from tidegrid.render.camera import FAR, NEAR, Camera
from tidegrid.render.culling import TileCuller
from tidegrid.render.quality import choose_quality


@given(st.floats(-720, 720), st.floats(1, 100), st.floats(1, 100))
def test_the_matrix_is_a_look_at_and_a_perspective(heading, distance, height):
    camera = Camera(30 - 40j, heading, distance, height, 50, (1600, 900))
    view = matrix44.create_look_at(camera.eye, (30.0, 0, -40), (0.0, 1, 0))
    expected = view @ matrix44.create_perspective_projection(50, 16 / 9, NEAR, FAR)
    assert camera.view_projection == pytest.approx(expected.ravel().tolist(), abs=1e-6)


def test_it_can_look_straight_down():
    assert np.isfinite(Camera(0j, 0, 0, 50, 50, (100, 100)).view_projection).all()


@pytest.mark.parametrize("tiles", [28, 280])
def test_culling_keeps_what_is_in_view_and_little_else(tiles):
    grid = Grid(tiles, 18)
    culler = TileCuller(grid, 216, (0, 14), 3)
    points = np.array(
        [grid.centres.real, np.zeros(tiles**2), grid.centres.imag, np.ones(tiles**2)]
    ).T
    for frame in range(200):
        focus = frame * (0.1 - 0.2j)
        camera = Camera(focus, frame * 0.3, 50, 82, 50, (1280, 720))
        culler.update(camera, focus)
        x, y, _, w = (points @ np.reshape(camera.view_projection, (4, 4))).T
        in_view = ((abs(x) < w) & (abs(y) < w)).nonzero()[0]
        assert set(in_view) <= set(culler.tiles)
        assert 36 < len(in_view) < len(culler.tiles) < 2.5 * len(in_view)
    assert culler.revision < 50


@pytest.mark.parametrize(
    ("renderer", "name"), [("llvmpipe (LLVM 15.0.6, 128 bits)", "fast"), ("Apple M2", "fine")]
)
def test_auto_quality_follows_the_renderer(renderer, name):
    assert choose_quality("auto", renderer).name == name
