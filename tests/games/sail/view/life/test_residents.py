"""The creatures that live on tiles."""

import numpy as np
import pytest

from tests.games.sail.view.life.aquarium import DAY, NIGHT, Aquarium, ocean, one_tile_left
from tests.helpers import distance_to_land
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.view.chase import camera_for
from tidegrid.games.sail.view.encounters.act import Course
from tidegrid.games.sail.view.life import habitats, species
from tidegrid.games.sail.view.life.blocks import RECORD, block_mesh
from tidegrid.games.sail.view.life.habitats import Habitats
from tidegrid.games.sail.view.life.residents import Residents, Roster
from tidegrid.games.sail.view.life.visitors import Visitors
from tidegrid.games.sail.view.palette import FOG_END
from tidegrid.games.sail.view.scene import OVERHANG, SKYLINE
from tidegrid.render import TileCuller

WORLD = generate_world()
ALL = np.arange(len(WORLD.biomes))


def census(world=WORLD, fine=False, nocturnal=False):
    homes = Habitats(world, fine, nocturnal)
    return {t: homes.species_of(t) for t in homes.inhabited(np.arange(len(world.biomes))).tolist()}


def home_of(wanted, world=WORLD, nocturnal=False):
    tiles = [tile for tile, each in census(world, False, nocturnal).items() if each is wanted]
    tiles = [tile for tile in tiles if Habitats(world, False, nocturnal).creatures(tile)]
    return min(tiles, key=lambda tile: abs(world.grid.centres[tile]))


def test_each_face_of_a_block_ends_at_the_corner_that_holds_its_normal():
    mesh = block_mesh()
    triangles = mesh.indices.reshape(-1, 3)
    a, b, c = mesh.vertices["corner"][triangles].transpose(1, 0, 2)
    assert len(triangles) == 12
    assert (np.cross(b - a, c - a) / 4 == mesh.vertices["normal"][triangles[:, 2]]).all()


def test_the_default_map_has_every_species_and_the_rare_ones_far_out():
    homes = Habitats(WORLD, fine=False, nocturnal=False)
    found = {tile: each for tile, each in census().items() if homes.creatures(tile)}
    tables = [*habitats.IN_WATER.values(), *habitats.ON_ISLANDS.values()]
    assert set(found.values()) == {each for table in tables for each in table}
    near = {each for tile, each in found.items() if abs(WORLD.grid.centres[tile]) < 100}
    assert near and near.isdisjoint(habitats.FAR_FROM_HOME)


def test_fine_has_all_that_fast_has_and_more():
    fast, fine = census(), census(fine=True)
    common = {tile: each for tile, each in fast.items() if each not in habitats.FAR_FROM_HOME}
    assert common.items() <= fine.items() and len(fine) > 1.15 * len(fast)


def test_no_two_are_alike_and_each_is_the_same_every_time():
    tile = home_of(habitats.SARDINES)
    shoal, again = (Habitats(WORLD, False, False).creatures(tile) for _ in range(2))
    assert [fish[1:] for fish in shoal] == [fish[1:] for fish in again]
    for field in ("size", "stroke", "tint"):
        assert len({getattr(fish, field) for fish in shoal}) == len(shoal) > 5


def test_the_first_frame_shows_fish():
    game = SailGame(WORLD)
    shoals = [tile for tile, each in census().items() if each is habitats.SARDINES]
    camera = camera_for(game.view.chase.pose(1), (640, 360))
    assert Aquarium(game).picture(camera, shoals, size=(640, 360)).any(axis=2).sum() > 25


def test_fish_scatter_from_the_boat_and_regroup():
    world = ocean()
    tile = home_of(habitats.SARDINES, world)
    centre, game = world.grid.centres[tile], SailGame(world)
    game.patch({"explored_tiles": 4000, "x": centre.real, "z": centre.imag + 40})
    aquarium, spreads = Aquarium(game), []
    for away in (40, 0, 40):
        game.patch({"z": centre.imag + away})
        spreads.append(aquarium.points(centre, 36, [tile]).std())
        game.sail(0.5, Helm())
    assert spreads[1] > 1.5 * max(spreads[0], spreads[2]) > 0


@pytest.mark.parametrize("fine", [False, True])
def test_nothing_swims_through_an_island_even_in_fright(fine):
    game = SailGame(WORLD)
    aquarium = Aquarium(game, fine)
    tiles = [tile for tile in census(fine=fine) if not WORLD.has_island[tile]]
    shores = distance_to_land(WORLD, WORLD.grid.centres[tiles])
    for tile in np.take(tiles, shores.argsort()[:16]):
        centre = WORLD.grid.centres[tile]
        game.sail(1.3, Helm())
        game.patch({"x": centre.real, "z": centre.imag})
        game.view.effects.jump_to(game.fleet)
        points = aquarium.points(centre, 44, [tile], NIGHT._replace(sky_light="white"))
        assert distance_to_land(WORLD, points).min() > 0


def test_a_heron_takes_off_and_comes_back():
    tile = home_of(species.herons)
    centre, game = WORLD.island_centres[tile], SailGame(WORLD)
    aquarium, encounters = Aquarium(game), game.view.effects.encounters

    def distance():
        encounters.startled = {t: at for t, at in encounters.startled.items() if t == tile}
        return abs(aquarium.points(centre, 90, [tile]).mean() - centre)

    game.patch({"x": 240, "z": 240})
    standing = distance()
    game.patch({"x": centre.real, "z": centre.imag + 20, "heading": 90, "speed": 8})
    game.sail(1, Helm())
    game.patch({"x": 240, "z": 240, "speed": 0})
    game.sail(4.5, Helm())
    assert distance() > standing + 8
    game.sail(9, Helm())
    assert distance() == pytest.approx(standing, abs=1.5)


def test_no_bird_lives_beside_a_landmark():
    homes, islands = Habitats(WORLD, True, False), [t for t in census() if WORLD.has_island[t]]
    towers = np.array(homes.towers(0j, 300))
    gaps = {tile: abs(towers - WORLD.island_centres[tile]).min() for tile in islands}
    assert any(0 < gap < 28 for gap in gaps.values())
    assert min(gap for tile, gap in gaps.items() if homes.creatures(tile)) > 28


def test_a_guide_fades_out_at_a_landmark():
    guides = one_tile_left().view.effects.encounters.lead.guides
    placements = guides.placements(5.0, Course(0j, 1))
    far, near = (
        np.frombuffer(Visitors([guides]).records(placements, [tower]), RECORD)["manner"][:, 0]
        for tower in (200j, placements[0].ground)
    )
    assert far.min() == 1 and near[0] == 0 and near[-1] > 0.9


@pytest.mark.parametrize("glowing", [species.jellyfish, species.fireflies])
def test_the_life_of_the_night_glows_and_is_gone_by_day(glowing):
    tiles = [
        t for t, each in census(nocturnal=True).items() if each is glowing and t not in census()
    ]
    aquarium, centre = Aquarium(SailGame(WORLD)), WORLD.grid.centres[tiles[0]]
    assert aquarium.from_above(centre, 30, tiles[:1], NIGHT).max() > 190
    assert not aquarium.from_above(centre, 30, tiles[:1], DAY).any()


def test_reduced_motion_stills_them():
    game, tile = SailGame(WORLD), home_of(habitats.SARDINES)
    centre = WORLD.grid.centres[tile]
    aquarium = Aquarium(game, reduced_motion=True)
    before = aquarium.from_above(centre, 60, ALL)
    game.patch({"x": centre.real, "z": centre.imag + 10})
    game.sail(1, Helm(1))
    assert before.any() and (aquarium.from_above(centre, 60, ALL) == before).all()


@pytest.mark.parametrize("zoom", [0, -1])
def test_none_in_view_is_left_out_and_few_are_drawn(zoom, monkeypatch):
    game, size = SailGame(WORLD), (320, 180)
    game.view.chase.set_zoom(zoom)
    aquarium, culler = Aquarium(game), TileCuller(WORLD.grid, FOG_END, SKYLINE, OVERHANG)
    residents = Residents(WORLD, fine=False, nocturnal=False)
    for frame in range(300):
        game.sail(0.1, None)
        camera = camera_for(game.view.chase.pose(1), size)
        culler.update(camera.projection(size), focus := complex(*camera.target[::2]))
        if frame % 10 == 0:
            culled = aquarium.picture(camera, culler.tiles, NIGHT, size)
            with monkeypatch.context() as patch:
                patch.setattr("tidegrid.games.sail.view.life.residents.VIEW_SLACK", 1e3)
                whole = aquarium.picture(camera, ALL, NIGHT, size)
            assert (culled == whole).all()
            records = Roster(residents.groups(culler.tiles, focus, {}), focus).cull(
                camera.projection(size)
            )
            assert len(records) / RECORD.itemsize < 200
