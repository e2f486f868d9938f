"""Each part of the picture, checked on its own terms rather than against a stored image."""

from contextlib import contextmanager

import numpy as np
import pytest

from tests.helpers import SIZE, game_in, open_sea, photograph, pixel_of
from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.presenter import Presenter
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.view import palette
from tidegrid.games.sail.view.palette import LOOKS
from tidegrid.render import culling
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.passes.shadows import ShadowPass
from tidegrid.render.scene.sky.daylight import to_light
from tidegrid.render.scene.sky.lighting import shadow_run
from tidegrid.ui import Display
from tidegrid.ui.hud import Hud

LARGE = (1280, 720)
HOUR = 16
RUN = shadow_run(to_light(HOUR))


def at_hour(game, hour=HOUR):
    game.view.climate.fix(hour, "clear")
    return game


def bare(game, size=SIZE, quality="fast"):
    return np.asarray(
        OffscreenRenderer(game).picture(Display(size), quality, None, hud=False)
    ).astype(int)


@contextmanager
def switched_off(feature):
    with pytest.MonkeyPatch.context() as patch:
        if feature == "shadows":
            patch.setattr(ShadowPass, "_cast", lambda *arguments, **keywords: None)
        elif feature == "fog":
            patch.setattr(palette, "FOG_START", 1e5)
            patch.setattr(palette, "FOG_END", 1e6)
        else:
            patch.setattr(palette, "LOOKS", LOOKS[:1] * 4)
        yield


def sunlight(game, quality, size=SIZE):
    """Each pixel's brightness, as a share of what it would be with no shadows at all."""
    with switched_off("shadows"):
        unshadowed = bare(game, size, quality)
    return (bare(game, size, quality).sum(axis=2) + 1) / (unshadowed.sum(axis=2) + 1)


def islands_near(game, reach=48):
    world = game.world
    near = world.has_island & (abs(world.island_centres - game.fleet.position[0] + 22j) < reach)
    return zip(world.island_centres[near], world.island_half_sides[near], strict=True)


def check_shadows(quality="fast"):
    game = at_hour(game_in(Biome.MANGROVE))
    light, boat = sunlight(game, quality), game.fleet.position[0]
    assert 0.5 < light[pixel_of(game, boat + 1j + RUN * 6)] < 0.87
    assert light[pixel_of(game, boat - RUN * 4)] > 0.97
    lees = [centre + RUN / abs(RUN) * (half + 2) for centre, half in islands_near(game)]
    assert np.mean([light[pixel_of(game, at)] < 0.9 for at in lees]) >= 0.5


def check_fog():
    game = at_hour(SailGame(open_sea()), 12)
    game.view.chase.set_zoom(-1)
    frame = bare(game, LARGE)
    rows = [pixel_of(game, -1j * far, size=LARGE)[0] for far in (50, 120, 160, 210)]
    gaps = [
        abs(frame[row, 500:800].mean(axis=0) - np.multiply(LOOKS[0].fog, 255)).sum() for row in rows
    ]
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[0] > 150
    assert gaps[-1] < 10


def check_tint():
    warmth = []
    for biome in Biome:
        game = at_hour(game_in(biome, zoom=-1), 12)
        frame = bare(game)
        horizon = pixel_of(game, game.fleet.position[0] - 6000j)[0]
        assert np.median(frame[horizon], axis=0) == pytest.approx(
            np.multiply(LOOKS[biome].fog, 255), abs=4
        )
        red, _, blue = game.view.climate.environment.lighting.sky_light
        warmth.append(red / blue)
    assert warmth[Biome.VOLCANIC] > 1.15 * warmth[Biome.OCEAN]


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
    game = at_hour(game_in(Biome.OCEAN, zoom=-0.7))
    world = game.world
    tile = (world.has_island & (world.biomes == Biome.CORAL)).nonzero()[0][0]
    centre, half = world.island_centres[tile], world.island_half_sides[tile]
    west = -world.island_facings[tile]
    game.patch({"x": centre.real - 14, "z": centre.imag + 15, "heading": 80})
    light = sunlight(game, quality, LARGE)
    walls = centre + west * half * (1 + 1j * np.linspace(-0.8, 0.8, 30))
    assert min(light[pixel_of(game, wall, 0.9, LARGE)] for wall in walls) > 0.96


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_the_boat_receives_an_islands_shadow(quality):
    def on_deck(place):
        game.patch({"x": place.real, "z": place.imag, "heading": 20})
        row, column = pixel_of(game, game.fleet.position[0], 1.5)
        return sunlight(game, quality)[row - 8 : row + 12, column - 5 : column + 5].mean()

    game = at_hour(game_in(Biome.MANGROVE))
    lees = [centre + RUN / abs(RUN) * (half + 4) for centre, half in islands_near(game)]
    assert min(map(on_deck, lees[:2])) < on_deck(0j) - 0.02


@pytest.mark.parametrize(("zoom", "size"), [(0, SIZE), (-1, SIZE), (0.2, (300, 640))])
def test_culling_drops_nothing_that_can_be_seen(zoom, size, monkeypatch):
    game = game_in(Biome.CORAL, zoom)
    for heading in (10, 130, 250):
        game.patch({"heading": heading})
        culled = photograph(game, size)
        with monkeypatch.context() as patch:
            patch.setattr(culling, "TILE_MARGIN", 1e4)
            differs = abs(photograph(game, size) - culled).max(axis=2) > 2
        # On a larger quad of water, the edge of a texel may round to the next pixel.
        assert (
            differs.sum() < 40
            and not (differs[1:, 1:] & differs[:-1, :-1] & differs[1:, :-1]).any()
        )


def test_a_long_voyage_on_a_large_map_draws_what_a_fresh_start_would():
    """The water's texture wraps round, the shadow maps move on, and neither may show."""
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


@pytest.mark.parametrize("change", ["nothing", "hour", "weather", "place", "zoom"])
def test_tiles_that_wait_for_their_turn_look_as_fresh_ones_would(change):
    game = at_hour(game_in(Biome.CORAL))
    renderer = OffscreenRenderer(game)
    for _ in range(20):
        game.sail(1 / 60, Helm(1, 0.3, True))
        renderer.picture(Display(SIZE), "fast", touch=False)
    game.view.climate.fix(
        19 if change == "hour" else HOUR, "mist" if change == "weather" else "clear"
    )
    game.view.chase.set_zoom(-0.6 if change == "zoom" else 0)
    game.patch({"x": game.fleet.position[0].real - 40} if change == "place" else {})
    game.sail(1 / 60, Helm())
    kept = np.asarray(renderer.picture(Display(SIZE), "fast", touch=False))
    assert (abs(photograph(game) - kept).max(axis=2) > 8).mean() < 0.003


@pytest.mark.parametrize("quality", ["fast", "fine"])
@pytest.mark.parametrize("zoom", [0, -0.7])
def test_no_sky_leaks_between_tiles(quality, zoom):
    game = at_hour(SailGame(open_sea()), 12)
    game.patch({"heading": 33})
    game.view.chase.set_zoom(zoom)
    frame = bare(game, quality=quality)[130:]
    assert (abs(frame - np.multiply(LOOKS[0].fog, 255)).max(axis=2) < 2).sum() < 3


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_water_moves_while_the_boat_lies_still(quality):
    game = at_hour(SailGame(open_sea()))
    before = bare(game, quality=quality)
    game.sail(1, Helm())
    game.patch({"x": 0, "z": 0})
    changed = abs(bare(game, quality=quality) - before).max(axis=2)[80:170] > 12
    assert 0.02 < changed.mean() < 0.6


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_reduced_motion_stills_the_sea_the_rain_and_all_that_lives(quality):
    game, frames = game_in(Biome.MANGROVE, zoom=-0.8), []
    game.view.climate.fix(22, "rain")
    with headless_gpu() as gpu:
        presenter = Presenter(gpu, Hud(Display(SIZE)))
        presenter.set_view(game.view, quality, reduced_motion=True)
        for _ in range(2):
            game.fleet.steps += 200
            game.view.jump()
            frames.append(presenter.picture())
    assert frames[0] == frames[1]


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_the_wake_spreads_behind_the_boat_even_across_the_textures_edge(quality):
    game = at_hour(SailGame(open_sea(64)), 12)  # whose middle is where the texture wraps
    game.patch({"x": 0, "z": 16, "speed": 13})
    game.sail(1.8, Helm(1))
    boat, is_foam = game.fleet.position[0], bare(game, quality=quality).min(axis=2) > 150
    widths = []
    for astern in (5, 13):
        row, column = pixel_of(game, boat + astern * 1j)
        across = is_foam[row - 3 : row + 4, column - 45 : column + 45].any(axis=0).nonzero()[0]
        widths.append((45 - across.min(), across.max() - 45))
    assert boat.imag < 0 and 10 < min(widths[0]) <= max(widths[0]) < min(widths[1])


@pytest.mark.parametrize("hour", [12, 23])
def test_explored_water_is_clearer_and_a_line_marks_its_frontier(hour):
    def picture(explored):
        game = at_hour(SailGame(open_sea()), hour)
        game.patch({"x": 9, "z": 9, "explored_tiles": explored})
        return game, photograph(game, LARGE)

    (game, one), (_, none), (_, every) = picture(1), picture(0), picture(4000)
    assert 1.08 < every.mean() / none.mean() < 1.4
    rise = one[..., 1] - every[..., 1]
    rows = 0.85, 1.4  # it wavers between two texels
    edge = [[rise[pixel_of(game, complex(x, z), size=LARGE)] for z in rows] for x in range(1, 18)]
    assert np.median(np.max(edge, axis=1)) > 40


@pytest.mark.parametrize("zoom", [0, -1])
def test_nothing_pops_as_the_sun_and_the_moon_change_over(voyage, zoom):
    voyage.set_game_state({"z": 90, "heading": 320})
    for hours in (
        np.arange(3.84, 3.96, 0.02),
        np.arange(5, 5.14, 0.02),
        np.arange(20.04, 20.16, 0.02),
    ):
        frames = [voyage.render((320, 180), "fast", hud=False, hour=h, zoom=zoom) for h in hours]
        changes = abs(np.diff(np.array(frames, int), axis=0)).max(axis=3)
        assert (changes > 24).mean(axis=(1, 2)).max() < 0.015


@pytest.mark.parametrize(("hour", "towards"), [(6.2, 73), (18.1, 287), (23, 350)])
def test_a_low_sun_or_moon_lays_a_path_of_light_that_shows_from_above(hour, towards):
    def bright(heading):
        game = at_hour(SailGame(open_sea()), hour)
        game.patch({"heading": heading})
        return bare(game)[:170, 220:420, 0].mean()

    assert bright(towards) > bright(towards + 180) + 20


@pytest.mark.parametrize(
    ("hour", "weather", "zoom"), [(18.7, "clear", -1), (0, "rain", -1), (5, "mist", 0)]
)
def test_no_pixel_is_non_finite(hour, weather, zoom):
    game = game_in(Biome.VOLCANIC, zoom)
    game.view.climate.fix(hour, weather)
    game.patch({"x": -235, "z": -200, "heading": 300, "speed": 13})
    game.sail(0.5, Helm(1))
    with headless_gpu() as gpu:
        presenter = Presenter(gpu, Hud(Display(SIZE)))
        presenter.set_view(game.view, "fine")
        presenter.picture()
        pixels = np.frombuffer(presenter.renderer._world.color.read(), np.float16).reshape(-1, 4)
    assert np.isfinite(pixels).all()
    assert (pixels[:, :3].max(axis=1) > 0.004).all()  # a clamp may have turned NaN into 0
