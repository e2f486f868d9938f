import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tidegrid.core.spatial_hash import pairs_among, pairs_between

clouds = st.lists(st.builds(complex, st.integers(-20, 20), st.integers(-20, 20)), max_size=40).map(
    lambda points: np.array(points, complex) / 2
)
radii = st.sampled_from([0.3, 1.1, 4.1, 50.0])


@given(clouds, clouds, radii)
def test_it_finds_the_pairs_that_trying_them_all_would(these, those, radius):
    first, second, ways, lengths = pairs_between(these, those, radius)
    assert sorted(zip(first, second, strict=True)) == [
        *map(tuple, np.argwhere(abs(these[:, None] - those) < radius))
    ]
    assert (ways == those[second] - these[first]).all() and np.allclose(lengths, abs(ways))
    among = sorted(map(sorted, zip(*pairs_among(these, radius)[:2], strict=True)))
    assert among == np.argwhere(np.triu(abs(these[:, None] - these) < radius, 1)).tolist()
