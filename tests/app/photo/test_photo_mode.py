"""Photo mode, worked as a player does, in each game."""

import math

import moderngl
import pytest
from PIL import Image

from tests.helpers import SAMPLES
from tidegrid.app.photo.mode import fitted
from tidegrid.app.replay import ReplayScreen
from tidegrid.app.screens import Screen
from tidegrid.catalog import ACTIONS, GAMES, recordings
from tidegrid.games.aeolus.files import save as aeolus_save
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.input.controls import LEFT_MOUSE, RIGHT_MOUSE
from tidegrid.render.quality import FINE
from tidegrid.storage.archive import read_archive
from tidegrid.storage.folders import screenshots_folder


def match():
    return Screen(AeolusGame(read_archive(SAMPLES / "aeolus-save-1.npz", aeolus_save.SAVE)))


SCREENS = {
    "sail": lambda: None,
    "reef": GAMES["reef"].open,
    "aeolus": match,
    "replay": lambda: ReplayScreen(read_archive(SAMPLES / "sail-recording-2.npz", *recordings())),
}


def hold(seat, key, seconds):
    seat.router.key_down(key, repeat=False)
    for _ in range(round(seconds * 4)):
        seat.session.advance(0.25)
    seat.router.key_up(key)
    seat.session.advance(0)


def drag(seat, *paths):
    for pointer, start, _ in paths:
        seat.router.pointer_down(pointer, *start)
    for pointer, _, end in paths:
        seat.router.pointer_moved(pointer, *end)
    seat.session.advance(0)
    for pointer, _, end in paths:
        seat.router.pointer_up(pointer, *end)
    seat.session.advance(0)


def take(seat, key="Space"):
    before = set(screenshots_folder().glob("*"))
    seat.keys(key)
    assert "Taking" in seat.words("notice")
    seat.session.advance(0)
    seat.session.writer.flush()
    (path,) = set(screenshots_folder().glob("*")) - before
    assert path.name in seat.words("notice")
    return Image.open(path).convert("RGB")


@pytest.mark.parametrize("name", SCREENS)
def test_a_game_stands_still_for_its_photo_and_is_left_as_it_was(sit, name):
    seat = sit(SCREENS[name]())
    session = seat.session
    seat.wait(0.3)
    before = session.game.state(), session.picture(), session.controls.legend.bindings
    seat.keys("P")
    assert list(seat.panels()) == ["photo"]
    seat.keys("H")
    assert not seat.panels()
    first = session.picture()
    for key in "WEFT]=":
        hold(seat, key, 0.5)
    assert session.picture() != first
    assert take(seat).size == (480, 270)
    seat.keys("Escape")
    session.notices.clear("screenshot")
    assert (session.game.state(), session.picture(), session.controls.legend.bindings) == before


def test_the_photo_is_fine_with_no_hud_at_the_chosen_hour_weather_and_size(sit, tmp_path):
    (tmp_path / "settings.toml").write_text('quality = "fast"\nrender_scale = 0.25')
    seat = sit()
    seat.click("Menu", "Photo mode", "Weather", "Weather", "Size")
    x, y, width, _ = seat.rect("Hour")
    seat.press_at(x + width, y)
    assert "00:00 Rain" in seat.words("photo") and "320×180" in seat.words("photo")
    photo, view = take(seat, "F12"), seat.session.game.view
    scene = view.scene(FINE, False)
    drawn = scene.scene.render(
        scene.update((320, 180), 0, seat.session.photo.camera), (320, 180), "fine"
    )
    assert photo == drawn and view.environment.hour == 24
    seat.click("Leave")
    assert (view.environment.hour, view.environment.lighting.rain) == (9, 0)


@pytest.mark.parametrize("name", ["sail", "reef", "aeolus"])
def test_the_camera_stays_above_the_ground_and_within_reach(sit, name):
    seat = sit(SCREENS[name]())
    seat.keys("P")
    bounds = seat.session.game.view.camera_bounds()
    for key in ("=", "Up", "F", "W", "E", "D", "-", "Down", "R", "S"):
        hold(seat, key, 15)
        x, y, z = (camera := seat.session.photo.camera).eye
        away = seat.session.photo.free.pivot.ground - bounds.centre
        assert y >= bounds.floor(complex(x, z)) and math.dist(camera.eye, camera.target) < 700
        assert abs(away.real) <= bounds.corner.real + 1e-6
        assert abs(away.imag) <= bounds.corner.imag + 1e-6


def pixel_of(seat, ground, height):
    return seat.session.photo.camera.projection((640, 360)).pixel_of(ground, height)


@pytest.mark.parametrize("zoom", [0, -1])
def test_it_turns_round_the_boat_with_no_jump_and_can_be_reset(sit, zoom):
    seat = sit()
    seat.session.game.view.chase.set_zoom(zoom)
    boat, start = seat.session.game.fleet.position.item(0), seat.session.presenter.update(0)
    seat.keys("P")
    first = pixel_of(seat, boat, 3)
    drag(seat, (LEFT_MOUSE, (50, 50), (50.001, 50)))
    nudged = seat.session.photo.camera
    assert nudged != start
    assert [*nudged.eye, *nudged.target] == pytest.approx([*start.eye, *start.target], abs=0.01)
    for key in ("Down", "E", "E", "-", "E"):
        hold(seat, key, 1)
        assert abs(pixel_of(seat, boat, 3) - first) < 5
    hold(seat, "=", 5)
    assert abs(pixel_of(seat, boat, 3) - (320 + 180j)) < abs(first - (320 + 180j))
    hold(seat, "W", 1)
    assert "C resets" in seat.words("photo") and "[ and ] hour" in seat.words("photo")
    seat.keys("C")
    assert seat.session.photo.camera == start and seat.session.photo.free.pivot.ground == boat
    hold(seat, "E", 1)
    seat.click("Reset")
    assert seat.session.photo.camera == start


def test_in_reef_it_closes_in_on_the_selection_if_that_is_in_view(sit):
    seat = sit(SCREENS["reef"]())
    game = seat.session.game
    game.selector.select([0])
    place, orbit = game.battle.formations[0].anchor.conjugate(), game.view.state.orbit
    seat.keys("P")
    hold(seat, "E", 1)
    hold(seat, "=", 10)
    assert abs(pixel_of(seat, place, seat.session.photo.free.pivot.height) - (320 + 180j)) < 40
    seat.keys("P")
    orbit.look_at(-place)
    orbit.distance = 30
    seat.keys("P")
    assert abs(seat.session.photo.free.pivot.ground - place) > 30


def test_the_size_is_kept_for_the_next_photo(sit):
    seat = sit()
    seat.keys("P", "V", "P", "P")
    assert "320×180" in seat.words("photo")


def test_the_sea_camera_climbs_over_islands(sit):
    game = sit().session.game
    floor, world = game.view.camera_bounds().floor, game.world
    assert min(floor(at) for at in world.island_centres[world.has_island].tolist()) > 4
    assert min(floor(at) for at in world.grid.centres.tolist()) == 2


def test_the_mouse_fingers_and_a_gamepad_move_it(sit):
    seat = sit()
    seat.pad("Right stick click")

    def change(act):
        def look():
            (ground, height), eye = seat.session.photo.free.pivot, seat.session.photo.camera.eye
            return eye, ground, math.dist(eye, (ground.real, height, ground.imag))

        before = look()
        act()
        eye, pivot, reach = look()
        return math.dist(before[0], eye) > 1, before[1] != pivot, round(reach / before[2], 2)

    def stick(name):
        seat.router.pad_input(0, name, 1.0)
        seat.session.advance(0.2)
        seat.router.pad_input(0, name, 0.0)
        seat.session.advance(0)

    turned, panned = (True, False, 1), (True, True, 1)
    assert change(lambda: stick("Right stick left")) == turned
    assert change(lambda: stick("Left stick up")) == panned
    assert change(lambda: drag(seat, (LEFT_MOUSE, (50, 50), (90, 60)))) == turned
    assert change(lambda: drag(seat, (RIGHT_MOUSE, (50, 50), (90, 60)))) == panned
    assert change(lambda: drag(seat, (1, (50, 50), (90, 60)))) == turned
    pinch = (1, (100, 50), (80, 50)), (2, (140, 50), (160, 50))
    assert change(lambda: drag(seat, *pinch))[2] == 0.5
    seat.click("Hide")
    drag(seat, (1, (50, 50), (90, 60)))
    assert not seat.panels()
    seat.press_at(50, 50, pointer=1)
    assert "photo" in seat.panels()
    seat.pad("B")
    assert "biome" in seat.panels()


def test_it_shows_nothing_through_the_fog_of_war(sit):
    def look_at_his_temple(destroyed):
        game = (screen := match()).game
        tilemap, his = game.view.match.tilemap, game.view.match.sides[1]
        if destroyed:
            his.structures = {t: s for t, s in his.structures.items() if t == tilemap.centres[1]}
            his.vessels.clear()
        game.view.state.jump()
        game.view.state.orbit.look_at(tilemap.points[tilemap.centres[1]] * TILE)
        game.view.orbit_input.used = True
        seat = sit(screen)
        seat.keys("P")
        hold(seat, "Up", 2)
        return take(seat), len(his.structures)

    (whole, more), (razed, fewer) = look_at_his_temple(False), look_at_his_temple(True)
    assert whole == razed and more > fewer


def test_a_photo_that_does_not_fit_in_memory_is_reported(sit, monkeypatch):
    def refuse(*args, **options):
        raise moderngl.Error("the framebuffer is not complete (UNSUPPORTED)")

    seat = sit()
    seat.keys("P")
    before = seat.session.picture()
    with monkeypatch.context() as patch:
        patch.setattr(moderngl.Context, "framebuffer", refuse)
        seat.keys("Space")
        seat.session.advance(0)
    assert "480×270 photo. Choose a smaller size." in seat.words("notice")
    seat.session.notices.clear("screenshot")
    assert seat.session.picture() == before


def test_its_own_menu_rebinds_its_keys_and_losing_the_focus_leaves_it_be(sit):
    seat = sit()
    seat.keys("P")
    seat.session.focus(False)
    seat.click("Menu", "Settings", "Keyboard", "Hide the panel 1")
    seat.wait(1)
    seat.keys("J", "Escape", "Escape", "Escape")
    assert "J hides this" in seat.words("photo")
    seat.click("Menu", "Leave photo mode")
    assert "biome" in seat.panels()


def test_a_saved_binding_keeps_its_key_and_a_new_one_opens_and_leaves(sit, tmp_path):
    (path := tmp_path / "settings.toml").write_text('[sail.keys]\nboost = "P"')
    seat = sit()
    seat.keys("P")
    assert not seat.session.photo and not seat.session.store.problems
    path.write_text('[sail.keys]\nphoto = "O"\nzoom_in = "Z"')
    seat.session.focus(True)
    seat.keys("O")
    assert seat.session.photo
    seat.keys("O", "Escape")
    assert "Chase view: zoom in with the wheel or the Z key." in seat.words("menu")


@pytest.mark.parametrize("device", ["keys", "gamepad"])
def test_no_default_input_has_two_uses(device):
    for actions in ACTIONS.values():
        inputs = [name for action in actions.values() for name in getattr(action, device)]
        assert len(inputs) == len(set(inputs))


def test_a_photo_has_the_windows_shape():
    shapes = (1280, 720), (360, 640), (1000, 1000), (3440, 1440)
    sizes = [(3840, 2160), (2160, 3840), (2160, 2160), (3840, 1607)]
    assert [fitted(shape, (3840, 2160)) for shape in shapes] == sizes
