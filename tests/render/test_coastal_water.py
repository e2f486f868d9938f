"""Water round a fixed coast."""

import numpy as np
import pytest

import tidegrid as tg
from tidegrid.render import CoastalWater

SIZE, CAMERA = (96, 96), tg.Camera.top_down((0, 0), 96)
COVER = """
vec3 cover_color(vec2 ground) { return vec3(1.0, 0.0, 0.0); }
vec4 covered(vec3 water, vec2 ground, vec4 ripple, vec3 foam_color) { return vec4(water, 1.0); }
"""
ALL = np.ones((8, 8), bool)


@pytest.fixture
def bay(tmp_path):
    """Eight cells square, with a coast down its western side."""

    def make(quality):
        (cover := tmp_path / "cover.glsl").write_text(COVER)
        scene, shore = tg.Scene(), np.tile(np.linspace(0, 64, 64), (64, 1))
        water = CoastalWater(scene, quality == "fine", (8, 8), shore, cover.as_posix())

        def picture(clock):
            scene.time = clock
            water.shade(CAMERA.projection(SIZE), clock, 0, 0)
            return np.asarray(scene.render(CAMERA, SIZE, quality))[..., :3].astype(int)

        return water, picture

    return make


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_shallows_are_lighter_and_the_cover_lies_on_hidden_cells_and_all_round(bay, quality):
    water, picture = bay(quality)
    water.set_cells(ALL, ALL & (np.arange(8) > 5)[:, None])
    shown = picture(0)
    assert shown[20:60, 18:22, 1].mean() > shown[20:60, 60:76, 1].mean() + 25
    for covered in (shown[68:78, 20:76], shown[:12], shown[:, 84:]):
        assert covered[..., 0].min() > 200 and covered[..., 2].max() < 60


def test_at_fast_rows_take_turns_but_what_comes_into_view_does_not_wait(bay):
    water, picture = bay("fast")
    water.set_cells(ALL & (np.arange(8) < 4), ~ALL)
    first = picture(0)
    water.set_cells(ALL, ~ALL)
    second = picture(1 / 60)
    assert first[18:78, 52:78].max() == 0 and second[18:78, 52:78, 2].min() > 60
    assert 0 < (first != second)[16:80, 18:46].any(axis=(1, 2)).mean() < 0.3
    for frame in range(2, 9):
        last = picture(frame / 60)
    assert (first != last)[16:80, 18:46].any(axis=(1, 2)).mean() > 0.9


def test_at_fast_a_cell_that_is_refreshed_does_not_wait_for_its_turn(bay):
    water, picture = bay("fast")
    water.set_cells(ALL, ~ALL)
    picture(0)
    water.set_cells(ALL, ALL)
    water.refresh(ALL & (np.arange(8) < 4))
    is_covered = picture(1 / 60)[18:78, :, 0] > 250
    assert is_covered[:, 18:46].all() and is_covered[:, 50:78].mean() < 0.2
