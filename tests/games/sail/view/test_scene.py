"""Each part of the picture, checked on its own terms rather than against a stored image."""

from contextlib import contextmanager

import numpy as np
import pytest

from tests.helpers import SIZE, game_in, open_sea, photograph, pixel_of
from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.view import effects, palette
from tidegrid.games.sail.view.land.islands import arrange_scenery
from tidegrid.games.sail.view.models.scenery import mangrove
from tidegrid.games.sail.view.palette import LOOKS
from tidegrid.render import culling
from tidegrid.render.passes.shadows import ShadowPass
from tidegrid.ui import Display

LARGE = (1280, 720)


@contextmanager
def switched_off(feature):
    with pytest.MonkeyPatch.context() as patch:
        if feature == "shadows":
            patch.setattr(ShadowPass, "_cast", lambda *arguments, **keywords: None)
        elif feature == "fog":
            patch.setattr(palette, "FOG_START", 1e5)
            patch.setattr(palette, "FOG_END", 1e6)
        else:
            patch.setattr(effects, "AIR", effects.AIR[[0, 0, 0, 0]])
        yield


def sunlight(game, quality):
    """Each pixel's brightness, as a share of what it would be with no shadows at all."""
    with switched_off("shadows"):
        unshadowed = photograph(game, LARGE, quality)
    return (photograph(game, LARGE, quality).sum(axis=2) + 1) / (unshadowed.sum(axis=2) + 1)


def trees_near(game):
    meshes = arrange_scenery(game.world).models
    index = next(index for mesh, index in meshes if len(mesh.vertices) == len(mangrove().vertices))
    return index.on(game.world.grid.around(game.fleet.position[0] - 18j, 2))


def check_shadows(quality="fast"):
    game = game_in(Biome.MANGROVE)
    light, boat = sunlight(game, quality), game.fleet.position[0]
    assert 0.5 < light[pixel_of(game, boat + SHADOW_RUN * 6, size=LARGE)] < 0.75
    assert light[pixel_of(game, boat - SHADOW_RUN * 6, size=LARGE)] == 1
    trees = trees_near(game)
    canopies = trees["translation"][:, 1] + 5.5 * trees["scale"][:, 1]
    shadows = trees["translation"][:, 0] + 1j * trees["translation"][:, 2] + SHADOW_RUN * canopies
    assert np.mean([light[pixel_of(game, at, size=LARGE)] < 0.8 for at in shadows]) > 0.4


def check_fog():
    game = SailGame(open_sea())
    game.view.chase.set_zoom(-1)
    frame = photograph(game, LARGE)
    rows = [pixel_of(game, -1j * far, size=LARGE)[0] for far in (50, 120, 160, 210)]
    gaps = [
        abs(frame[row, 800:].mean(axis=0) - np.multiply(LOOKS[0].fog, 255)).sum() for row in rows
    ]
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[0] > 150
    assert gaps[-1] < 10


def check_tint():
    warmth = []
    for biome in Biome:
        game = game_in(biome, zoom=-1)
        frame = photograph(game, LARGE)
        horizon = pixel_of(game, game.fleet.position[0] - 600j, size=LARGE)[0]
        assert np.median(frame[horizon], axis=0) == pytest.approx(
            np.multiply(LOOKS[biome].fog, 255), abs=3
        )
        red, green, _ = frame[pixel_of(game, game.fleet.position[0] + 0.5 + 3.3j, 2.8, LARGE)]
        warmth.append(red / green)  # of the cabin's roof
    assert warmth[Biome.VOLCANIC] > 1.08 * warmth[Biome.OCEAN]


CHECKS = {"shadows": check_shadows, "fog": check_fog, "tint": check_tint}


@pytest.mark.parametrize("feature", CHECKS)
def test_the_feature_shows_and_its_check_fails_without_it(feature):
    CHECKS[feature]()
    with switched_off(feature), pytest.raises(AssertionError):
        CHECKS[feature]()


def test_fine_has_shadows_too():
    check_shadows("fine")


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_an_islands_sunny_side_has_no_acne(quality):
    game = game_in(Biome.OCEAN, zoom=-0.7)
    world = game.world
    tile = (world.has_island & (world.biomes == Biome.CORAL)).nonzero()[0][0]
    centre, half = world.island_centres[tile], world.island_half_sides[tile]
    west = -world.island_facings[tile]
    game.patch({"x": centre.real - 14, "z": centre.imag + 13, "heading": 80})
    light = sunlight(game, quality)
    for along in np.linspace(-0.9, 0.9, 30):
        wall = centre + west * half * complex(1, along)
        assert light[pixel_of(game, wall, 0.7, LARGE)] > 0.98


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_the_boat_receives_an_islands_shadow(quality):
    game = game_in(Biome.MANGROVE)
    trees = trees_near(game)
    darkest = []
    for x, _, z in trees["translation"][np.argsort(-trees["scale"][:, 1])[:3]]:
        game.patch({"x": x + 5, "z": z - 2, "heading": 20})
        light = sunlight(game, quality)
        row, column = pixel_of(game, game.fleet.position[0], 1.5, LARGE)
        darkest.append(light[row - 25 : row + 25, column - 12 : column + 12].mean())
    game.patch({"x": 0, "z": 0, "heading": 20})
    in_the_open = sunlight(game, quality)[row - 25 : row + 25, column - 12 : column + 12].mean()
    assert min(darkest) < in_the_open - 0.02


@pytest.mark.parametrize(("zoom", "size"), [(0, SIZE), (-1, SIZE), (0.2, (300, 640))])
def test_culling_drops_nothing_that_can_be_seen(zoom, size, monkeypatch):
    game = game_in(Biome.CORAL, zoom)
    for heading in (10, 130, 250):
        game.patch({"heading": heading})
        culled = photograph(game, size)
        with monkeypatch.context() as patch:
            patch.setattr(culling, "TILE_MARGIN", 1e4)
            assert (abs(photograph(game, size) - culled).max(axis=2) > 2).sum() < 5


def test_a_long_voyage_on_a_large_map_draws_what_a_fresh_start_would():
    """The chart wraps round and the shadow map moves on, and neither may show."""
    game = SailGame(generate_world("far", 96))
    game.patch({"x": -400, "z": 300, "heading": 60})
    renderer, start = OffscreenRenderer(game), game.fleet.position[0]
    for frame in range(1, 601):
        game.sail(0.1, Helm(1, 0, True))
        renderer.picture(Display((128, 72)), "fast", touch=False)
        if frame % 100 == 0:
            kept = np.asarray(renderer.picture(Display(SIZE), "fast", touch=False))
            assert (abs(photograph(game) - kept).max(axis=2) > 8).mean() < 0.0005
    assert abs(game.fleet.position[0] - start) > 32 * 18


def test_no_sky_leaks_between_tiles():
    game = SailGame(open_sea())
    game.patch({"heading": 33})
    frame = photograph(game, LARGE)[150:400]
    assert not (abs(frame - np.multiply(LOOKS[0].fog, 255)).max(axis=2) < 2).any()


def test_the_dark_sea_floor_shows_past_the_rim_and_fades_into_the_sky():
    game = SailGame(generate_world())
    game.patch({"x": 0, "z": -245})
    frame = photograph(game, LARGE)
    assert frame[pixel_of(game, 30 - 262j, -6, LARGE)].sum() < 220
    assert frame[pixel_of(game, 45 - 335j, -6, LARGE)].sum() > 550


def test_water_moves_while_the_boat_lies_still():
    game = SailGame(open_sea())
    before = photograph(game)
    game.sail(1, Helm())
    game.patch({"x": 0, "z": 0})
    changed = abs(photograph(game) - before).max(axis=2)[80:170] > 4
    assert 0.02 < changed.mean() < 0.6
