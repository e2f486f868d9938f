from tidegrid.core.grid import Grid

GRID = Grid(tiles=6, tile_size=10)


def test_the_first_tile_is_the_north_west_corner():
    assert GRID.centres[[0, 1, 6]].tolist() == [-25 - 25j, -15 - 25j, -25 - 15j]
    assert GRID.tiles_at(GRID.centres).tolist() == list(range(36))


def test_neighbourhoods_stop_at_the_rim():
    assert GRID.around(-99 - 99j, 1).tolist() == [0, 1, 6, 7]
