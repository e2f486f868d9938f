"""The passes of a frame."""

import math
import subprocess
import sys
import weakref
from itertools import pairwise

import numpy as np
import pytest

import tidegrid as tg
from bench.probes import DriverMeter
from tests.helpers import not_on_windows
from tests.render.looking import from_above, slab
from tidegrid.render import Layer, RenderState, RenderTexture
from tidegrid.render.gl.buffers import VertexBuffer
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import TextureTarget, offscreen
from tidegrid.render.profiler import Profiler
from tidegrid.render.scene.mesh import rectangle

WORLD_LAYERS = [layer for layer in Layer if layer not in (Layer.LIGHTS, Layer.HUD)]

FULL = 249  # what the tone map of `fine` makes of 255


def flat(shader, color, layer):
    return tg.Material(shader("x", "uniform vec4 x;"), layer=layer, x=color)


@pytest.mark.parametrize(("first", "second"), list(pairwise(WORLD_LAYERS)))
def test_layers_are_drawn_in_their_order_whatever_the_order_added(scene, shader, first, second):
    state = RenderState()  # so that the later simply covers the earlier
    for layer, color in ((second, (0, 0, 1, 1)), (first, (1, 0, 0, 1))):
        material = flat(shader, color, layer)
        material.state = state
        scene.add(slab(material))
    assert from_above(scene)[32, 32].tolist() == [0, 0, 255]


@pytest.mark.parametrize(
    ("layer", "hidden"),
    [(Layer.GROUND, True), (Layer.WATER, True), (Layer.TRANSPARENT, True), (Layer.OVERLAY, False)],
)
def test_what_is_solid_hides_all_but_the_overlay(scene, shader, layer, hidden):
    scene.add(slab(flat(shader, (1, 0, 0, 1), Layer.OPAQUE), height=5))
    scene.add(slab(flat(shader, (0, 0, 1, 1), layer)))
    for _ in range(2):  # the state that one frame ends in must not reach the next
        assert from_above(scene)[32, 32].tolist() == ([255, 0, 0] if hidden else [0, 0, 255])


def test_depth_is_cleared_after_a_frame_that_ended_without_writing_it(scene, shader):
    top = scene.add(slab(flat(shader, (1, 0, 0, 1), Layer.OPAQUE), height=5))
    scene.add(slab(flat(shader, (0, 0, 1, 1), Layer.TRANSPARENT)))
    from_above(scene, "fine")  # which keeps its target
    top.visible = False
    assert from_above(scene, "fine")[32, 32].tolist() == [0, 0, FULL]


@pytest.mark.parametrize("quality", ["fast", "fine"])
@pytest.mark.parametrize("height", [10, 100])
def test_shadows_need_no_set_up_and_follow_the_sun_and_their_casters(scene, quality, height):
    def shaded():
        red = from_above(scene, quality)[32, [12, 52], 0]
        return (red < 190).tolist()

    scene.environment = scene.environment._replace(to_sun=(-20, height, 0), sun_light="#ddd")
    scene.add(slab(height=-0.5, side=64))
    roof = scene.add(slab(height=height, side=8))
    assert shaded() == [False, True]
    scene.environment = scene.environment._replace(to_sun=(20, height, 0))
    assert shaded() == [True, False]
    roof.positions[:, 0] += 40
    assert shaded() == [False, True]
    roof.casts_shadow = False
    assert shaded() == [False, False]


def test_a_shadow_holds_still_while_something_else_moves(scene):
    scene.add(slab(height=-0.5, side=64)).casts_shadow = False
    scene.add(slab(height=5, side=7))
    other = scene.add(tg.Instances(tg.Mesh.box(), [(300, 1, 300)]))
    before = from_above(scene)
    for _ in range(8):
        other.positions[:, ::2] += 3.7
        assert (from_above(scene) == before).all()


def test_a_face_that_is_turned_from_the_sun_still_casts_a_shadow(scene):
    scene.add(slab(height=-0.5, side=64))
    unshaded, builder = from_above(scene), tg.MeshBuilder()
    builder.face(rectangle((0, 8, 0), 9, 9)[::-1], tg.Paint("white"))
    scene.add(tg.Instances(builder.build(), [(0, 0, 0)]))
    assert (from_above(scene) < unshaded - 30).any(axis=2).sum() > 60


def test_a_blended_mesh_shows_only_its_front_unless_it_asks(scene, shader):
    path = shader("vec4(0.25)")
    for state, expected in ((None, 64), (RenderState("test", "alpha", cull=False), 112)):
        glass = scene.add(slab(tg.Material(path, layer=Layer.TRANSPARENT, state=state)))
        assert from_above(scene)[32, 32, 0] == expected
        scene.remove(glass)


def test_fog_takes_a_far_decal_too():
    scene, camera = tg.Scene(), tg.Camera((0, 100, 0), (0, 80, -100))
    empty = scene.render(camera, (64, 64), "fast")
    ring = scene.add(tg.Decals())
    for z, shows in ((-200, True), (-600, False)):
        ring.set([((0, 0, z), (50, 50), (0, math.pi), (1, 0, 0, 1), (1, 0, 0))])
        assert (scene.render(camera, (64, 64), "fast") != empty) == shows


def test_the_sky_shows_above_the_horizon_and_fog_takes_what_is_far():
    scene = tg.Scene()
    scene.environment = tg.Environment(hour=12)
    scene.add(tg.Instances(tg.Mesh.box((20, 20, 20), "red"), [(-30, 0, -100), (150, 0, -500)]))
    picture = scene.render(tg.Camera((0, 0, 0), (0, 0, -1)), (128, 128), "fast")
    fog, zenith, near, far = map(picture.getpixel, ((64, 120), (64, 1), (23, 66), (105, 65)))
    assert fog == far == (0xA5, 0xD8, 0xFA) and near[1] < 30 and zenith[0] < fog[0] - 40
    overhead = scene.render(tg.Camera((0, 0, 0), (0, 1, 0)), (64, 64), "fast")
    assert overhead.getpixel((32, 30))[0] < fog[0] - 40


def test_a_ground_whose_corners_are_lost_in_fog_is_clear_nearby():
    scene = tg.Scene()
    scene.environment = tg.Environment(hour=12)
    scene.add(slab(side=2000, color="red"))
    picture = scene.render(tg.Camera((0, 10, 30)), (128, 128), "fast")
    assert picture.getpixel((64, 100))[1] == 0 and picture.getpixel((64, 20)) == (0xA5, 0xD8, 0xFA)


@pytest.mark.parametrize("trouble", ["no fog", "NaN", "own vertices", "glass"])
def test_an_odd_scene_still_has_the_right_shadows(scene, shader, tmp_path, trouble):
    scene.add(slab(height=-0.5, side=64))
    scene.add(slab(height=10, side=8))
    expected = from_above(scene)
    if trouble == "no fog":
        scene.environment = scene.environment._replace(fog_end=math.inf)
    elif trouble == "NaN":
        records = slab().records
        records["translation"] = math.nan
        scene.add(slab()).set(records)
    elif trouble == "glass":
        scene.add(slab(flat(shader, (0, 0, 0, 0), Layer.TRANSPARENT), height=20))
    else:
        (tmp_path / "own.vert").write_text(
            "#version 330 core\nvoid main() { gl_Position = vec4(0); }"
        )
        mesh = tg.Mesh(np.zeros(3, [("own", "f4")]), [0, 1, 2])
        scene.add(tg.Instances(mesh, [(0, 0, 0)], tg.Material(shader("vec4(1)"))))
    assert (from_above(scene) == expected).all() and len(np.unique(expected[..., 0])) > 1


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_a_post_effect_reads_the_worlds_color_and_depth(scene, shader, quality):
    scene.add(slab(flat(shader, (1, 0, 0, 1), Layer.OPAQUE), height=499.5))
    color = "vec4(0, texture(u_picture, v_uv).r, texture(u_depth, v_uv).r, 1)"
    effect = shader(color, "in vec2 v_uv; uniform sampler2D u_picture, u_depth;", "effect.frag")
    scene.post_effect = tg.Material(effect)
    full = FULL if quality == "fine" else 255
    assert from_above(scene, quality)[32, [32, 0]].tolist() == [[0, full, 159], [0, 0, 255]]
    scene.post_effect = None
    assert from_above(scene, quality)[32, 32].tolist() == [full, 0, 0]


@pytest.mark.parametrize("samples", [0, 4])
def test_a_sampled_target_keeps_its_copy_while_it_is_drawn_into(samples):
    with headless_gpu() as gpu:
        target = TextureTarget(gpu, (4, 4), samples, smooth=False, sampled=True)
        target.framebuffer.clear(1, 0, 0, 1, depth=0.5)
        target.resolve()
        target.framebuffer.clear()
        assert target.color.read()[:4] == b"\xff\0\0\xff"
        assert np.frombuffer(target.depth.read(), "f4") == pytest.approx([0.5] * 16)


@pytest.mark.parametrize(
    "camera",
    [
        tg.Camera((0, 30, 10), (0, -500, -900)),
        tg.Camera((0, 600, 600)),
        tg.Camera.top_down((0, 0), 1200),
        tg.Camera((6, 5, 9), (0, 1, 0), width=30),
        tg.Orbit((1, 1), (2, 3)),
    ],
    ids=["far target", "far eye", "wide", "tilted orthographic", "close orbit"],
)
def test_the_foreground_is_neither_fogged_nor_clipped(camera):
    scene = tg.Scene()
    scene.add(slab(height=-1, side=4000, color="red"))
    picture = scene.render(camera, (64, 64), "fast")
    assert [picture.getpixel((32, row))[1] for row in (32, 63)] == [0, 0]


def test_a_dropped_scene_frees_its_renderer_at_once():
    scene = tg.Scene()
    scene.add(slab())
    from_above(scene)
    shadows = weakref.ref(next(each for each in scene._renderer._passes if each.name == "shadows"))
    del scene
    assert shadows() is None


def test_a_sun_under_the_horizon_is_refused(scene):
    scene.environment = tg.Lighting(to_sun=(1, -1, 0))
    with pytest.raises(ValueError, match="to_sun must point up"):
        from_above(scene)


def test_a_painted_texture_keeps_what_was_drawn_into_it(scene, shader):
    canvas, blue = RenderTexture((2, 1)), tg.Texture(np.array([[[0, 0, 255]]], np.uint8))
    brush = tg.Drawable(3, tg.Material("engine/blit.frag", u_picture=blue))
    scene.add(tg.Drawable(3, tg.Material("engine/blit.frag", u_picture=canvas)))
    scene.draw_into(canvas, brush, brush.packed())
    assert from_above(scene)[0, [0, 63]].tolist() == [[0, 0, 255], [0, 0, 255]]
    scene.draw_into(canvas, brush, b"", clears=[((0, 0, 1, 1), (1, 0, 0, 1))])
    assert from_above(scene, "fine")[0, [0, 63]].tolist() == [[FULL, 0, 0], [0, 0, FULL]]


def test_a_painted_texture_can_have_depth_and_mipmaps(scene, tmp_path):
    (tmp_path / "bars.vert").write_text(
        '#version 330 core\n#include <attributes>\n#include "lib/corner.glsl"\n'
        "flat out vec4 v_color;\n"
        "void main() { v_color = in_color;"
        " gl_Position = vec4(strip_corner() * 4.0 - 1.0, in_depth, 1.0); }"
    )
    (tmp_path / "bars.frag").write_text(
        "#version 330 core\nflat in vec4 v_color;\nout vec4 f_color;\n"
        "void main() { f_color = v_color * float(int(gl_FragCoord.x) % 4 == 0); }"
    )
    material = tg.Material(tmp_path / "bars.frag", state=tg.RenderState("write"))
    brush = tg.Drawable(3, material, np.dtype([("color", "f4", 4), ("depth", "f4")]))
    brush.set([((1, 0, 0, 1), -0.5), ((0, 1, 0, 1), 0.5)])  # the later is behind
    canvas = RenderTexture((512, 512), mipmaps=True, depth=True)
    scene.add(tg.Drawable(3, tg.Material("engine/blit.frag", u_picture=canvas)))
    scene.draw_into(canvas, brush, brush.packed())
    assert abs(from_above(scene) - np.array([64, 0, 0])).max() <= 2  # one bar in four


def test_render_scale_coarsens_the_world_and_not_the_hud(scene, shader):
    stripes = tg.Texture(np.arange(64, dtype=np.uint8).reshape(1, 64, 1))
    with headless_gpu() as gpu:
        renderer, target = tg.Renderer(gpu, "fast"), offscreen(gpu, (64, 64))
        renderer.render_scale = 0.25
        for graph, layer, colors in ((scene, Layer.GROUND, 16), (renderer.hud, Layer.HUD, 64)):
            graph.add(
                tg.Drawable(3, tg.Material("engine/blit.frag", layer=layer, u_picture=stripes))
            )
            renderer.draw(scene, tg.Camera.top_down((0, 0), 64), target)
            assert len(target.read().getcolors()) == colors


def test_the_profiler_times_each_pass_of_any_scene(scene):
    scene.add(tg.Lights())
    with headless_gpu() as gpu:
        renderer = tg.Renderer(gpu, "fast")
        renderer.profiler = Profiler(gpu)
        for _ in range(2):
            renderer.draw(scene, tg.Camera((0, 9, 9)), offscreen(gpu, (64, 64)))
    times = renderer.profiler.milliseconds
    assert {"shadows", "resolve", *(layer.name.lower() for layer in Layer)} < times.keys()
    assert all(len(laps) == 2 and min(laps) > 0 for laps in times.values())


def test_records_that_have_not_changed_are_not_uploaded_again(scene, monkeypatch):
    box, uploads, upload = scene.add(slab()), [], VertexBuffer.upload
    from_above(scene)
    monkeypatch.setattr(VertexBuffer, "upload", lambda *each: uploads.append(each) or upload(*each))
    box.positions += 0
    from_above(scene)
    assert not uploads
    box.positions += 1
    from_above(scene)
    assert len(uploads) == 2  # for its shadow, and for itself


@not_on_windows("only Linux pins threads")
def test_drawing_leaves_a_host_programs_threads_alone():
    code = """if True:
        import os, tidegrid
        tidegrid.Voyage().render((64, 64))
        threads = list(map(int, os.listdir("/proc/self/task")))
        free = all(os.sched_getaffinity(each) == os.sched_getaffinity(0) for each in threads)
        print(len(threads), free)
    """
    count, free = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert int(count) > 1 and free == "True"


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_warming_up_draws_what_is_hidden_once_and_changes_no_pixel(shader, quality):
    scene, camera = tg.Scene(), tg.Camera((0, 9, 2))
    scene.add(tg.Instances(tg.Mesh.box(), [(0, 0, 0)]))
    unset = tg.Material(shader("vec4(x)", "uniform float x;"), layer=tg.Layer.OVERLAY)
    screenful = tg.Material(
        shader("vec4(1)", name="white.frag"), "engine/blit.vert", layer=tg.Layer.OVERLAY
    )
    scene.add(tg.Instances(tg.Mesh.box(), (), unset))
    scene.add(tg.Drawable(3, screenful)).visible = False
    pictures, calls = [], []
    with headless_gpu() as gpu, (meter := DriverMeter()).watching():
        warm = tg.Renderer(gpu, quality, warms_up=True)
        for renderer in tg.Renderer(gpu, quality), warm, warm:
            meter.draws = 0
            renderer.draw(scene, camera, target := offscreen(gpu, (64, 64)))
            pictures.append(target.read())
            calls.append(meter.draws)
    assert pictures[0] == pictures[1] == pictures[2]
    assert calls[2] <= calls[0] and calls[1] >= calls[0] + 3  # the two, and the rain
