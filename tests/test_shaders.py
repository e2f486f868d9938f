"""Every shader variant that the games and the engine build: valid, and defined where it runs."""

import math
import re
import subprocess
import sys
from collections import Counter
from functools import cache

import gymnasium
import numpy as np
import pytest

import tidegrid as tg
from tests.games.aeolus.pond import at
from tests.games.aeolus.view.scenes import look_at, skirmish
from tests.games.sail.view.life.aquarium import finish, one_tile_left
from tests.shader_checks import checking
from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.presenter import Presenter
from tidegrid.cli.reef import battle_after
from tidegrid.cli.sail import voyage_after
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.view.state import Plan
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.render.gl.source import BUILT_IN, Source
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.ui import Display
from tidegrid.ui.hud import Hud

SMALL = Display((160, 90))
# The hour, weather and zoom, and where the boat is. The last two look over the rim.
VOYAGE = (
    (12, "clear", 0, {"x": 0, "z": 0, "heading": 0}),
    (23, "clear", -1, {"heading": 40}),
    (14, "rain", -1, {"heading": 200}),
    (18.1, "mist", -1, {"x": -225, "z": -220, "heading": 320}),
    (10, "clear", 0, {}),
)


def draw_sailing(quality):
    game = voyage_after(0, None, None, None, None, None)
    renderer = OffscreenRenderer(game)
    for hour, weather, zoom, place in VOYAGE:
        game.fix_climate(hour, weather)
        game.view.chase.set_zoom(zoom)
        game.patch({"speed": 13, **place})
        game.sail(0.6, Helm(1, 0.2))
        renderer.picture(SMALL, quality, touch=False)
    game = one_tile_left()
    renderer = OffscreenRenderer(game)
    game.sail(0.5, Helm())
    renderer.picture(SMALL, quality, touch=False)  # the beacon
    finish(game).sail(9, Helm())
    renderer.picture(SMALL, quality, touch=False)  # the finale


def draw_aeolus(quality):
    """A fight under a Wall, in every kind of weather at once, and then a temple's fall."""
    game = AeolusGame((pond := skirmish()).match)
    pond.match.tide.launched, pond.match.tide.surge_until, pond.match.tide.fog_until = 9, 9999, 9999
    game.view.state.jump()
    game.view.state.plan = Plan(road={at(12, 26): 5, at(13, 26): 4})
    look_at(game, 11, 22)
    renderer = OffscreenRenderer(game)
    for frame in range(24):
        if frame == 16:
            pond.him.structures[pond.match.tilemap.centres[1]].health = 0
        game.pass_time(0.25, 0.25)
        renderer.picture(SMALL, quality, touch=False)


def draw_reef(quality):
    battle = battle_after(0, None, None, None)
    renderer = OffscreenRenderer(battle)
    renderer.picture(SMALL, quality, touch=False)
    battle.view.state.orbit.look_at(battle.battle.formations[0].anchor.conjugate(), 0)
    renderer.picture(Display((1280, 720)), quality, touch=False)  # large enough for detail
    storm = battle_after(0, None, "shoalstorm", None)
    OffscreenRenderer(storm).picture(SMALL, quality, touch=False)
    charge = battle_after(30.2, None, None, None)  # bodies in the air, silt and a shout
    charge.view.state.orbit.look_at(charge.battle.formations[10].anchor.conjugate(), 20)
    OffscreenRenderer(charge).picture(SMALL, quality, touch=False)
    at = charge.battle.formations[10].anchor.conjugate()
    with headless_gpu() as gpu:  # a photo from among them
        presenter = Presenter(gpu, Hud(Display((640, 360))))
        presenter.set_view(charge.view, quality)
        presenter.free_camera = tg.Camera((at.real + 6, 0, at.imag), (at.real, 0, at.imag))
        presenter.picture()


def draw_scene(quality):
    scene = tg.Scene()
    scene.environment = tg.Environment(weather="rain")
    scene.add(tg.Instances(tg.Mesh.box(), [(0, 0, 0)]))
    holed = tg.Texture(np.zeros((2, 2, 4), np.uint8), mipmaps=True)
    flag = tg.Mesh.from_arrays(np.eye(3), [(0, 1, 2)], uvs=np.eye(3, 2), texture=holed)
    scene.add(tg.Instances(flag, [(0, 0, 1)], scale=3))
    scene.add(tg.Instances(tg.Mesh.box(detail=tg.Detail.ROCK), [(1, 0, 0)]))
    scene.add(tg.Water())
    scene.add(tg.Lights([(0, 3, 0)], color=1000))  # the brightest allowed
    scene.add(tg.Decals()).set([((0, 1, 0), (2, 0.3), (0, math.pi), (1, 0, 0, 1), (0.2, 0, 0))])
    scene.add(tg.Lines()).set([((0, 1, 0), (0, 1, 0), (0, 0), (1, 1, 1, 1), (2, 0))])  # no length
    for camera in (tg.Camera((0, 1, 5)), tg.Camera.top_down((0, 0), 20)):
        scene.render(camera, (65, 65), quality)
    scene.post_effect = tg.Material("engine/blit.frag")
    scene.render(tg.Camera((0, 1, 5)), (65, 65), quality)


@pytest.fixture(scope="module")
def drawn():
    """The sources of every program, and the faults in what they drew."""
    with checking() as faults, headless_gpu() as gpu:
        for quality in ("fast", "fine"):
            for draw in (draw_sailing, draw_aeolus, draw_reef, draw_scene):
                draw(quality)
        gymnasium.make("tidegrid.gym:Tidegrid-v0", observation="pixels", size=8).reset(seed=0)
        programs = [program.sources for program in dict.fromkeys(gpu.programs.values())]
    return programs, faults


def test_no_shader_does_what_glsl_leaves_undefined(drawn):
    _, faults = drawn
    assert not faults


@pytest.mark.parametrize(
    "fault",
    [
        "smoothstep(1.0, 0.7, v_uv.x)",
        "clamp(v_uv, 1.0, 0.0).x",
        "pow(v_uv.x - 0.6, 2.0)",
        "normalize(floor(v_uv)).x",
        "max(floor(v_uv.x) / floor(v_uv.y), 0.0)",
        "1.0 / floor(v_uv.x)",
    ],
)
def test_a_fault_is_reported_with_its_line(fault, tmp_path):
    path = tmp_path / "faulty.frag"
    head = "#version 330 core\nin vec2 v_uv;\nout vec4 f_color;\n"
    path.write_text(f"{head}void main() {{ f_color = vec4({fault}); }}")
    with checking() as faults, headless_gpu() as gpu:
        gpu.use(gpu.context.simple_framebuffer((1, 1)))
        gpu.set_state(tg.RenderState())
        gpu.context.vertex_array(gpu.program("engine/blit.vert", path).handle, []).render(
            vertices=3
        )
    assert faults == {f"{path}:4"}


@cache
def inputs(path, source):
    """The components of each input that a stage names again, once its `#if`s are decided.

    `source` is the file's text, which many programs share.
    """
    text = subprocess.check_output(["glslangValidator", "-E", path], text=True)
    found = re.findall(r"^\s*(?:flat\s+)?in\s+(\w+)\s+(\w+)\s*;", text, re.M)
    words = Counter(re.findall(r"\w+", text))
    return [int(kind[-1]) if "vec" in kind else 1 for kind, name in found if words[name] > 1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs glslangValidator")
def test_every_variant_is_valid_330_core_and_every_file_is_in_one(drawn, tmp_path):
    peer = Source("peer/world.vert"), Source("peer/world.frag")
    programs = [*drawn[0], peer, (Source("peer/boxes.vert"), Source("peer/boxes.frag"))]
    for caster in ("peer/caster.vert", "peer/box_caster.vert"):
        programs.append((Source(caster), Source("engine/caster.frag")))
    paths, counts = (tmp_path / "stage.vert", tmp_path / "stage.frag"), []
    for sources in programs:
        for source, path in zip(sources, paths, strict=True):
            assert source.text.startswith("#version 330 core\n")
            path.write_text(source.text, "ascii")
        result = subprocess.run(["glslangValidator", "-l", *paths], text=True, capture_output=True)
        assert result.returncode == 0, f"{sources[0].files}: {result.stdout}"
        vertex, fragment = map(inputs, paths, (source.text for source in sources))
        counts.append((len(vertex), sum(fragment)))
    attributes, varying_components = map(max, zip(*counts, strict=True))
    assert 8 < attributes <= 16 and 30 < varying_components <= 60  # all that OpenGL 3.3 promises
    used = {file for sources in programs for source in sources for file in source.files}
    shaders = {path for kind in ("vert", "frag", "glsl") for path in BUILT_IN.rglob(f"*.{kind}")}
    assert shaders <= used and len(shaders) > 50
    texts = [vertex.text for vertex, _ in programs if "u_liveries" in vertex.text]
    assert {("#define FINE" in text, "lit_skin" in text) for text in texts} == {
        (fine, close) for fine in (False, True) for close in (False, True)
    }
