import numpy as np
import pytest

from tests.helpers import SIZE, open_sea, photograph, pixel_of
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.view.rim import layout, rim
from tidegrid.games.sail.view.rim.layout import FLOOR_DEPTH, section_at
from tidegrid.render.quality import FAST


def at_the_rim(size=28, inside=6, heading=0, corner=False, zoom=0.0, hour=11, weather="clear"):
    """Off the north side, or its east corner."""
    game = SailGame(open_sea(size))
    half = game.world.grid.half_extent
    game.patch({"x": half - inside if corner else 0, "z": inside - half, "heading": heading})
    game.view.chase.set_zoom(zoom)
    game.view.climate.fix(hour, weather)
    game.view.jump()
    return game


def band(game, picture, out, height):
    """The row of pixels that is so far past the north side."""
    return picture[pixel_of(game, -1j * (game.world.grid.half_extent + out), height)[0]]


def rim_records(game):
    scene = game.view.scene(FAST, False)
    scene.update(SIZE, 1)
    own = [each for each in scene.scene.drawables if each.material.fragment.parent.name == "rim"]
    return sum(len(each.records) for each in own if each.visible)


@pytest.mark.parametrize(("size", "quality"), [(8, "fast"), (28, "fine"), (200, "fast")])
def test_white_water_falls_to_a_dark_floor(size, quality):
    game = at_the_rim(size)
    picture = photograph(game, quality=quality)
    rows = np.array([band(game, picture, out, -8) for out in range(8, 22, 2)])
    assert (rows.min(axis=2) > 140).any(axis=0).mean() > 0.5
    assert (band(game, picture, 76, -FLOOR_DEPTH).max(axis=1) < 100).mean() > 0.25


def test_spray_rises_above_the_lip_all_along_a_side():
    world = generate_world()
    for place in range(world.grid.tiles):
        packed = b"".join(each.record for each in section_at(world, 0, place, 0.7).puffs)
        puffs = np.frombuffer(packed, layout.PUFF)
        assert (puffs["foot"][:, 1] + puffs["rise"]).max() > 3


def test_the_falls_run_and_are_dim_at_night():
    game = at_the_rim()
    before = band(game, photograph(game), 5, -3)
    game.fleet.steps += 20
    game.view.jump()
    assert (abs(band(game, photograph(game), 5, -3) - before).max(axis=1) > 20).mean() > 0.2
    game.view.climate.fix(0, "clear")
    assert np.median(band(game, photograph(game), 5, -3)) < 0.75 * np.median(before)


@pytest.mark.parametrize("heading", [0, 45, 130, 225])
@pytest.mark.parametrize("size", [8, 28])
def test_no_background_shows_round_a_corner(size, heading):
    game = at_the_rim(size, heading=heading, corner=True)
    background = np.multiply(game.view.climate.environment.lighting.fog_color, 255)
    assert (abs(photograph(game) - background).max(axis=2) < 1).sum() < 12


@pytest.mark.parametrize(
    "view",
    [
        {"inside": 45},
        {"heading": 70, "corner": True},
        {"heading": 80, "zoom": -1},
        {"inside": 110, "zoom": -1},
        {"heading": 250, "zoom": -1},
    ],
)
def test_culling_drops_nothing_that_can_be_seen(view, monkeypatch):
    game = at_the_rim(**view)
    culled, count = photograph(game), rim_records(game)
    monkeypatch.setattr(rim, "PROBE_HALF_SIDE", 1e4)
    monkeypatch.setattr(rim.Rim, "_slopes", lambda *_: [9.0] * 4)
    assert rim_records(game) > 1.2 * count
    assert (abs(photograph(game) - culled).max(axis=2) > 8).sum() < 40


@pytest.mark.parametrize("zoom", [0, -1])
def test_in_fast_nothing_of_it_shows_through_the_sea(zoom, monkeypatch):
    game = at_the_rim(inside=30, zoom=zoom)
    edge = pixel_of(game, -1j * game.world.grid.half_extent)[0]
    picture = photograph(game)
    monkeypatch.setattr(rim.Rim, "update", lambda *_: None)
    differs = (photograph(game) != picture).any(axis=2)
    assert differs[:edge].any() and not differs[edge + 2 :].any()


def test_away_from_it_nothing_is_built_or_drawn(monkeypatch):
    monkeypatch.setattr(layout, "section_at", lambda *_, **__: pytest.fail("it was built"))
    assert rim_records(at_the_rim(inside=252)) == 0


def test_both_qualities_have_the_same_rocks_and_each_seed_its_own():
    world = generate_world("a", 8)
    sparse, dense = section_at(world, 1, 4, 1), section_at(world, 1, 4, 4)
    assert sparse[:2] == dense[:2] and len(sparse.puffs) < len(dense.puffs)
    assert section_at(generate_world("b", 8), 1, 4, 1).falls != sparse.falls
