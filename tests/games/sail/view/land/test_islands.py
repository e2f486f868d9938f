"""What is built on the islands and the bed, measured from its records."""

from itertools import product

import numpy as np
import pytest

from tests.helpers import distance_to_land
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.view.land.islands import Arrangement
from tidegrid.games.sail.view.land.site import PIECE
from tidegrid.games.sail.view.models.scenery import Shape, mesh_of
from tidegrid.games.sail.view.scene import OVERHANG, SKYLINE

MAST = 11


def records(packed):
    return np.frombuffer(packed, PIECE)


def points(shape, packed):
    """The corners of some pieces, and the middles of a block's edges and faces, in the world."""
    local = np.unique(mesh_of(shape).vertices["position"], axis=0)
    if shape is Shape.BLOCK:
        local = np.array(list(product((-0.5, 0, 0.5), np.linspace(0, 1, 5), (-0.5, 0, 0.5))))
    pieces = records(packed)[:, None]
    scaled, axis, w = local * pieces["size"], pieces["turn"][..., :3], pieces["turn"][..., 3:]
    turned = scaled + 2 * np.cross(axis, np.cross(axis, scaled) + w * scaled)
    return (pieces["translation"] + turned).reshape(-1, 3)


def solid_points(built, leaves=False):
    groups = [*built.body.items(), *built.trim.items(), (Shape.BLOCK, built.shores + built.specks)]
    return np.concatenate([points(*each) for each in groups if leaves or each[0] != Shape.FRONDS])


def ground(rows):
    return rows[:, 0] + 1j * rows[:, 2]


def everything(world, fine=True):
    arranged = Arrangement(world, fine)
    built = {f"tile {tile}": arranged.on_tile(tile) for tile in range(len(world.biomes))}
    landmarks = arranged.landmarks.within(0j, world.grid.half_extent)
    return built | {each.name: arranged.of_landmark(each) for each in landmarks}


@pytest.mark.parametrize("seed", ["far sea", "a", "b"])
def test_nothing_solid_stands_where_the_boat_can_sail(seed):
    world, strays = generate_world(seed), {}
    for name, built in everything(world).items():
        if built.body:
            rows = solid_points(built)
            low = ground(rows[(rows[:, 1] > 0) & (rows[:, 1] < MAST)])
            if (furthest := distance_to_land(world, low).max()) > 0.35:
                strays[name] = furthest
        if built.bed and (top := points(Shape.BLOCK, built.bed[Shape.BLOCK])[:, 1].max()) > -0.3:
            strays[f"bed of {name}"] = top
    assert not strays


def test_what_is_built_stays_inside_the_bounds_that_it_is_culled_by():
    world = generate_world()
    for name, built in everything(world).items():
        if built.body:
            rows = solid_points(built, leaves=True)
            assert abs(ground(rows) - built.centre).max() <= built.radius, name
            assert rows[:, 1].max() <= built.top + 0.01, name
            if built.is_landmark:
                assert 18 < rows[:, 1].max() < 48, name
            else:
                offsets = ground(rows) - world.grid.centres[world.grid.nearest_tile(built.centre)]
                assert abs(offsets.view(np.float64)).max() < 9 + OVERHANG
                assert rows[:, 1].max() < SKYLINE, name


@pytest.mark.parametrize("fine", [False, True])
def test_every_island_has_a_shore_on_its_own_square(fine):
    world = generate_world()
    shores = records(b"".join(each.shores for each in everything(world, fine).values()))
    tiles = world.grid.tiles_at(ground(shores["translation"]).astype(complex))
    assert sorted(tiles) == world.islands["tile"].tolist()
    assert shores["size"][:, 0] == pytest.approx(2 * world.island_half_sides[tiles], abs=0.05)
    assert ((shores["translation"][:, 1] < -1) == fine).all()


@pytest.mark.parametrize("biome", Biome)
def test_a_biomes_islands_differ_in_height_and_keep_its_mark(biome):
    world = generate_world()
    arranged = Arrangement(world, fine=False)
    tiles = (world.has_island & (world.biomes == biome)).nonzero()[0].tolist()
    islands = [built for tile in tiles if (built := arranged.on_tile(tile)).body]
    tops = [solid_points(each)[:, 1].max() for each in islands]
    assert max(tops) > 1.4 * min(tops)
    for each in islands:
        assert len(records(each.body.get(Shape.FRONDS, b""))) == (biome == Biome.OCEAN)
        assert len(records(each.body.get(Shape.CONE, b""))) == (biome == Biome.VOLCANIC)


def test_both_qualities_show_the_same_islands_whatever_order_they_are_built_in():
    world = generate_world()
    fast, fine = Arrangement(world, False), everything(world)
    for tile in world.islands["tile"].tolist()[::-1]:
        for shape, packed in fast.on_tile(tile).body.items():
            other = records(fine[f"tile {tile}"].body[shape])
            assert records(packed)["translation"] == pytest.approx(other["translation"])
    for each in fast.landmarks.within(0j, 300):
        for shape, packed in fast.of_landmark(each).body.items():
            other = records(fine[each.name].body[shape])
            assert records(packed)["translation"] == pytest.approx(other["translation"]), each.name


def test_fast_has_coral_on_every_open_reef_tile_and_no_other_bed():
    world = generate_world()
    arranged = Arrangement(world, fine=False)
    dressed = {tile for tile in range(784) if arranged.on_tile(tile).bed}
    reefs = set((~world.has_island & (world.biomes == Biome.CORAL)).nonzero()[0].tolist())
    temples = {each.tiles[0] for each in arranged.landmarks.within(0j, 300)} & reefs
    assert dressed == reefs - temples
