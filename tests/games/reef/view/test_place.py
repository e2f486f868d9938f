"""The reef that grows on a field, and the camera's way over its floor."""

import numpy as np
import pytest

from tests.helpers import open_session
from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.screens import Screen
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.sim.army.muster import PRESETS
from tidegrid.games.reef.sim.deploy import deploy
from tidegrid.games.reef.view.place.cover import EDGE, cover_of
from tidegrid.games.reef.view.place.garden import plant
from tidegrid.games.reef.view.place.growth import grow
from tidegrid.games.reef.view.place.terrain import Terrain
from tidegrid.games.reef.view.state import NEAREST, ViewState
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import offscreen
from tidegrid.ui import Display


@pytest.mark.parametrize(
    ("preset", "new_field"), [("classic", False), ("classic", True), ("shoalstorm", True)]
)
def test_reef_frames_a_field_and_stays_low_within_it(preset, new_field):
    terrain = Terrain(deploy(PRESETS[preset]._replace(new_field=new_field), "7").field)
    cover = cover_of(terrain)
    is_reef = cover.reef > EDGE
    assert is_reef[abs(terrain.inside) < 6].mean() > 0.5
    assert 0.02 < is_reef[terrain.inside > 25].mean() < 0.3
    growth = grow(terrain, cover, plant(terrain, cover))
    x, _, z = growth["foot"].T
    within = growth["on_floor"] & (terrain.inside[terrain.texels(x - 1j * z)] > 3)
    assert within.sum() > 2000 and growth["size"][within].max() < 2.5


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_coral_and_both_armies_show_from_the_usual_camera(quality):
    game = ReefGame.mustered(PRESETS["classic"], "1")
    picture = OffscreenRenderer(game).picture(Display((960, 540)), quality, None, hud=False)
    red, green, blue = np.asarray(picture, int).transpose(2, 0, 1)
    assert ((red > green + 15) & (blue > green + 15))[440:].mean() > 0.015  # pink and violet
    assert ((red > 170) & (blue < 110))[320:420].sum() > 2000
    assert (green < 70)[120:170, 280:620].sum() > 1200


def test_no_crest_comes_between_a_low_camera_and_its_target():
    state = ViewState(deploy(PRESETS["classic"]._replace(new_field=True), "12"))
    orbit, random = state.orbit, np.random.default_rng(4)
    for x, z, heading, distance in random.uniform((-70, -45, 0, 12), (70, 45, 360, 30), (200, 4)):
        orbit.look_at(complex(x, z), distance)
        orbit.heading = heading
        state.settle_camera()
        camera = orbit.projection(state.screen).camera
        for east, up, south in np.linspace(camera.eye, camera.target, 12):
            assert up > state.terrain.height(complex(east, -south))


def test_zooming_in_needs_no_shader_that_the_first_frame_left_out(tmp_path, monkeypatch):
    game, asked = ReefGame.mustered(PRESETS["classic"], "1"), []
    with headless_gpu() as gpu:
        program = gpu.program
        monkeypatch.setattr(gpu, "program", lambda *how: asked.append(program(*how)) or asked[-1])
        session, target = open_session(gpu, tmp_path, Screen(game)), offscreen(gpu, (64, 64))
        session.draw(target.framebuffer)
        at_first = set(asked)
        for formation in game.battle.formations[::3]:
            game.view.state.orbit.look_at(formation.anchor.conjugate(), NEAREST)
            session.draw(target.framebuffer)
        session.close()
    assert len(at_first) > 10 and set(asked) == at_first
