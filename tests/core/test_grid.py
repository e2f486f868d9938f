import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tidegrid.core.grid import Grid, TileIndex

GRID = Grid(tiles=6, tile_size=10)
tile_lists = st.lists(st.integers(0, 35))


def test_the_first_tile_is_the_north_west_corner():
    assert GRID.centres[[0, 1, 6]].tolist() == [-25 - 25j, -15 - 25j, -25 - 15j]
    assert GRID.tiles_at(GRID.centres).tolist() == list(range(36))


def test_neighbourhoods_stop_at_the_rim():
    assert GRID.around(-99 - 99j, 1).tolist() == [0, 1, 6, 7]


@given(tile_lists, tile_lists)
def test_an_index_finds_exactly_the_records_on_the_tiles_asked_for(homes, asked):
    records = np.array([(n,) for n in range(len(homes))], [("n", int)])
    index = TileIndex(GRID, np.array(homes, int), records)
    expected = [n for tile in asked for n, home in enumerate(homes) if home == tile]
    assert index.on(np.array(asked, int))["n"].tolist() == expected
