import gc
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import get_context

import moderngl
import numpy as np
import pytest

from tests.helpers import not_on_windows
from tidegrid import Camera, TidegridError, Voyage
from tidegrid.games.sail.sim.biomes import NAMES
from tidegrid.games.sail.view.sea import water
from tidegrid.render.gl.standalone import headless_gpu

SMALL = (320, 180)


@pytest.mark.parametrize("rate", [7, 30, 144])
def test_handling_does_not_depend_on_how_time_is_cut(voyage, rate):
    for _ in range(2 * rate):
        voyage.sail(1, 0.4, seconds=1 / rate)
    assert voyage.get_game_state() == Voyage().sail(1, 0.4, seconds=2)


def test_drawing_changes_neither_the_future_nor_later_pictures(voyage):
    for _ in range(20):
        voyage.autopilot(0.5)
        voyage.render(SMALL, zoom=-0.5)
    twin = Voyage()
    assert twin.autopilot(10) == voyage.get_game_state()
    assert twin.render(SMALL) == voyage.render(SMALL)


def test_a_picture_with_no_hud_has_no_line_round_explored_water(voyage):
    voyage.sail(1, seconds=3)
    marked, plain = (np.int16(voyage.render((1280, 720), "fast", hud=on)) for on in (True, False))
    brighter = (marked - plain)[200:520, 400:880, 1]  # clear of the panels
    assert (brighter > 30).sum() > 500 and brighter.min() >= 0


def test_coarse_water_is_the_same_sea_and_leaves_no_trace_in_a_larger_picture(voyage, monkeypatch):
    voyage.autopilot(4)
    large, coarse = (voyage.render((side, side), "fast") for side in (512, 128))
    assert voyage.render((512, 512), "fast") == large
    monkeypatch.setattr(water, "SMALL_PICTURE", 0)
    whole = voyage.render((128, 128), "fast")
    assert 0 < abs(np.int16(coarse.reduce(8)) - np.int16(whole.reduce(8))).mean() < 2


@pytest.mark.parametrize("option", [{"hour": 0}, {"weather": "rain"}, {"hud": False}])
def test_an_option_lasts_for_its_picture_alone(voyage, option):
    voyage.autopilot(1.05)
    usual = voyage.render(SMALL)
    assert voyage.render(SMALL, **option) != usual == voyage.render(SMALL)


def test_two_voyages_render_in_turn():
    first, second = Voyage("1", size=9), Voyage("2", size=40)
    pictures = [
        voyage.render(SMALL, quality) for quality in ("fast", "fine") for voyage in (first, second)
    ]
    assert len({picture.tobytes() for picture in pictures}) == 4
    assert [first.render(SMALL, "fast"), second.render(SMALL, "fast")] == pictures[:2]
    with headless_gpu() as gpu:
        assert gpu.context.error == "GL_NO_ERROR"


def test_a_voyage_can_be_pickled(voyage):
    voyage.autopilot(1)
    picture = voyage.render(SMALL)
    assert pickle.loads(pickle.dumps(voyage)).render(SMALL) == picture


def test_any_thread_may_render(voyage):
    with ThreadPoolExecutor(3) as pool:
        pictures = list(pool.map(lambda _: Voyage().render(SMALL), range(3)))
    assert pictures == [voyage.render(SMALL)] * 3


def test_the_first_thread_to_render_may_end():
    code = """if True:
        import threading, tidegrid
        pictures = []
        def render():
            pictures.append(tidegrid.Scene().render(tidegrid.Camera((0, 1, 5)), (64, 64)))
        for _ in range(2):
            (thread := threading.Thread(target=render)).start()
            thread.join()
            render()
        print(pictures.count(pictures[0]))
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "4"


def test_the_context_stays_current_after_a_render_inside_its_block(voyage):
    with headless_gpu() as gpu:
        voyage.render(SMALL)
        assert gpu.context.buffer(b"kept").read() == b"kept"


def render_small():
    return Voyage().render(SMALL)


@not_on_windows("it has no fork")
def test_a_forked_child_is_told_why_it_cannot_render():
    render_small()
    with get_context("fork").Pool(1) as pool, pytest.raises(TidegridError, match="spawn"):
        pool.apply_async(render_small).get(timeout=30)


@pytest.mark.parametrize("size", [(64, 64), (7680, 64), (64, 2000), (361, 643)])
def test_any_allowed_size_renders(voyage, size):
    assert voyage.render(size, touch=True).size == voyage.render(size, "fine", zoom=-1).size == size


def test_dropped_voyages_leave_no_gl_objects():
    def live_objects():
        Voyage(size=8).render(SMALL, "fine")
        for _ in range(3):
            gc.collect()
            with headless_gpu() as gpu:
                waiting = len(gpu.context.objects)
        kinds = (moderngl.Buffer, moderngl.Texture, moderngl.Framebuffer, moderngl.VertexArray)
        return waiting, sum(isinstance(thing, kinds) for thing in gc.get_objects())

    assert live_objects() == live_objects()


def test_a_patch_moves_the_picture(voyage):
    before = voyage.render(SMALL)
    voyage.set_game_state({"x": 100, "heading": 90, "explored_tiles": 40})
    twin = Voyage()
    twin.set_game_state(voyage.get_game_state())
    assert before != voyage.render(SMALL) == twin.render(SMALL)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda v: v.sail(throttle=2), "throttle"),
        (lambda v: v.sail(steer=float("nan")), "steer"),
        (lambda v: v.sail(boost="no"), "boost"),
        (lambda v: v.sail(seconds=-1), "seconds"),
        (lambda v: v.autopilot(1e9), "seconds"),
        (lambda v: v.set_game_state([1]), "patch"),
        (lambda v: v.render((0, 100)), "width"),
        (lambda v: v.render((100, 10**6)), "height"),
        (lambda v: v.render("big"), "size"),
        (lambda v: v.render(SMALL, "ultra"), "quality"),
        (lambda v: v.render(SMALL, zoom=3), "zoom"),
        (lambda v: v.render(SMALL, hour=-1), "hour must be from 0 to 24"),
        (lambda v: v.render(SMALL, hour="noon"), "hour"),
        (lambda v: v.render(SMALL, hour=3, weather="snow"), "clear, mist, rain"),
        (lambda v: Voyage(seed=None), "seed"),
    ],
)
def test_a_bad_argument_is_named(voyage, call, named):
    with pytest.raises(ValueError, match=named):
        call(voyage)
    assert voyage.get_game_state() == Voyage().get_game_state()


def test_the_arrays_are_by_row_and_column_and_cannot_be_changed():
    voyage = Voyage("7", 12)
    state = voyage.set_game_state({"x": 70, "z": -40})
    voyage.sail(seconds=0.1)
    column, row = state["tile"]
    assert np.argwhere(voyage.explored).tolist() == [[row, column]] and row != column
    assert NAMES[voyage.biomes[row, column]] == state["biome"]
    with pytest.raises(ValueError, match="read-only"):
        voyage.biomes[0, 0] = 1


@pytest.mark.parametrize("tiles", [28, 40])
def test_with_no_fog_a_picture_from_above_shows_every_tile(tiles):
    """The larger is drawn in parts."""
    voyage, camera = Voyage("7", tiles), Camera.top_down((0, 0), tiles * 18)
    before = voyage.render((96, 96), "fast")
    picture = voyage.render((tiles * 18,) * 2, "fast", hud=False, camera=camera, fog=False, hour=12)
    middles = np.array(picture, float).reshape(tiles, 18, tiles, 18, 3)[:, 5:13, :, 5:13]
    red, green, blue = middles.mean(axis=(1, 3)).transpose(2, 0, 1)
    is_open = ~voyage.islands & (voyage.biomes == 0)
    assert (blue > 2 * red)[is_open].mean() > 0.98
    assert (blue < np.maximum(red, green))[voyage.islands].mean() > 0.9
    assert voyage.render((96, 96), "fast") == before


def test_an_overview_is_the_whole_map_with_no_fog():
    voyage, camera = Voyage(size=8), Camera.top_down((0, 0), 2 * (8 * 18 + 80))
    overview = voyage.render((128, 64), "fast", camera="overview")
    assert overview == voyage.render((128, 64), "fast", camera=camera, fog=False)


def test_a_camera_must_be_one():
    with pytest.raises(ValueError, match="camera must be a Camera"):
        Voyage(size=8).render(camera=(0, 10, 10))
