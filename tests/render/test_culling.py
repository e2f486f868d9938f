import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tidegrid.core.grid import Grid
from tidegrid.render import Camera, Frustum, TileCuller
from tidegrid.render.culling import homogeneous


@pytest.mark.parametrize("width", [None, 120])
@pytest.mark.parametrize("eye", [(0, 80, 50), (40, 10, -30), (0, 90, 0)])
def test_the_frustum_holds_exactly_the_points_that_project_into_the_picture(eye, width):
    projection = Camera(eye, width=width).projection((160, 90))
    points = np.random.default_rng(1).uniform(-150, 150, 4000).view(complex)
    x, y, _, w = np.reshape(projection.view_projection, (4, 4)).T @ homogeneous(points)
    in_view, frustum = (abs(x) < w) & (abs(y) < w), Frustum(projection)
    assert (frustum.sees(points, 0) == in_view).all()
    assert (Frustum(projection, circles=True).sees(points, 10) <= frustum.sees(points, 10)).all()
    assert 20 < in_view.sum() < frustum.sees(points, 10).sum() < len(points)


@pytest.mark.parametrize("tiles", [28, 280])
def test_tile_culling_keeps_what_is_in_view_and_little_else(tiles):
    grid = Grid(tiles, 18)
    culler, points = TileCuller(grid, 216, 14, 3), homogeneous(grid.centres).T
    for frame in range(200):
        focus = frame * (0.1 - 0.2j)
        projection = Camera.above(focus, frame * 0.3, 50, 82, 50).projection((1280, 720))
        culler.update(projection, focus)
        x, y, _, w = (points @ np.reshape(projection.view_projection, (4, 4))).T
        in_view = ((abs(x) < w) & (abs(y) < w)).nonzero()[0]
        assert set(in_view) <= set(culler.tiles)
        assert 36 < len(in_view) < len(culler.tiles) < 2.5 * len(in_view)
    assert culler.revision < 50


@given(st.lists(st.tuples(st.integers(0, 359), st.integers(15, 90)), min_size=2, max_size=5))
def test_tile_culling_misses_nothing_when_the_camera_jumps(poses):
    grid = Grid(28, 18)
    culler = TileCuller(grid, 216, 14, 3)
    for heading, height in poses:
        projection = Camera.above(3 + 4j, heading, 50, height, 50).projection((1280, 720))
        culler.update(projection, 3 + 4j)
        in_view = Frustum(projection).sees(grid.centres, 9) & (abs(grid.centres) < 200)
        assert set(in_view.nonzero()[0]) <= set(culler.tiles)
