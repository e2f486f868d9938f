import tracemalloc

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tidegrid.core import spatial_hash
from tidegrid.core.spatial_hash import BATCH, overlapping, pairs_between

clouds = st.lists(st.builds(complex, st.integers(-20, 20), st.integers(-20, 20)), max_size=40).map(
    lambda points: np.array(points, complex) / 2
)
radii = st.sampled_from([0.3, 1.1, 4.1, 50.0])


def check_between(these, those, radius):
    first, second, ways, lengths = pairs_between(these, those, radius)
    assert sorted(zip(first, second, strict=True)) == [
        *map(tuple, np.argwhere(abs(these[:, None] - those) < radius))
    ]
    assert (ways == those[second] - these[first]).all() and np.allclose(lengths, abs(ways))


def check_overlapping(points, widest):
    sizes = widest * np.resize([1, 0.4, 0.75], len(points))
    first, second, ways, lengths = overlapping(points, sizes, widest)
    touch = abs(points[:, None] - points) < sizes[:, None] + sizes
    found = sorted(map(sorted, zip(first, second, strict=True)))
    assert found == np.argwhere(np.triu(touch, 1)).tolist()
    assert (ways == points[second] - points[first]).all() and np.allclose(lengths, abs(ways))


def crowds(count):
    """Two, so far apart that the cells between them cannot be numbered in 16 bits."""
    points = np.random.default_rng(0).uniform(-15, 15, 2 * count).view(complex)
    return points + np.resize([-300 - 300j, 300 + 300j], count)


@given(clouds, clouds, radii)
def test_it_finds_the_pairs_that_trying_them_all_would(these, those, radius):
    check_between(these, those, radius)
    check_overlapping(these, radius)


def test_it_finds_them_in_many_batches_on_a_wide_field():
    points = crowds(2 * BATCH)
    check_between(points[:BATCH], points[BATCH:], 1.6)
    check_overlapping(points, 0.8)


def test_discs_that_only_touch_do_not_overlap():
    assert not len(overlapping(np.array([0j, 1.25]), np.array([0.5, 0.75]), 0.75)[0])


def test_the_order_of_the_pairs_does_not_depend_on_the_batches(monkeypatch):
    """Sums of floats depend on their order, and so does a battle."""
    points = crowds(300)

    def search():
        return *overlapping(points, np.full(300, 0.8), 0.8), *pairs_between(points, points + 1, 2)

    whole = search()
    monkeypatch.setattr(spatial_hash, "BATCH", 7)
    assert all(map(np.array_equal, whole, search()))


def test_scattered_points_need_little_memory():
    points = np.array([0, 0.5, 9000 + 9000j, -9000 - 9000j])
    tracemalloc.start()
    first, second, *_ = overlapping(points, np.full(4, 0.5), 0.5)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert sorted([*first, *second]) == [0, 1] and peak < 30e6
