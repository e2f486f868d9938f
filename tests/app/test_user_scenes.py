"""A user's scene as a game, a video and a notebook's picture, with no window."""

import io
import wave

import numpy as np
import pytest
from PIL import Image

import tidegrid as tg
from tidegrid.audio.sound import GAIN
from tidegrid.audio.synthesis import FULL_SCALE, RATE


def reds(picture):
    red, green, _ = np.moveaxis(np.asarray(picture.convert("RGB"), int), 2, 0)
    return red > green + 70


def red_box(side=2.0, at=(0, 0, 0)):
    scene = tg.Scene()
    return scene, scene.add(tg.Instances(tg.Mesh.box((side, side, side), "red"), [at]))


@pytest.mark.parametrize(("side", "size"), [(0.02, (128, 72)), (90, (64, 128))])
def test_with_no_camera_a_picture_frames_the_contents(side, size):
    shown = reds(red_box(side, (40, 7, -90))[0].render(size=size, quality="fast"))
    assert shown.mean() > 0.04 and not (shown[[0, -1]].any() or shown[:, [0, -1]].any())


def test_a_notebook_shows_a_scene_even_if_it_is_empty():
    assert reds(Image.open(io.BytesIO(red_box()[0]._repr_png_()))).mean() > 0.1
    assert not reds(tg.Scene().render(size=(64, 64))).any()


def test_a_video_shows_each_update(tmp_path):
    scene, box = red_box(at=(99, 0, 0))

    def update(seconds, controls):
        box.positions = [(scene.time * 20 - 3, 0, 0)]

    scene.video(tmp_path / "a.gif", 0.3, tg.Camera((0, 0, 12)), update, size=(64, 64), fps=10)
    gif, columns = Image.open(tmp_path / "a.gif"), []
    for frame in range(gif.n_frames):
        gif.seek(frame)
        columns.append(reds(gif).nonzero()[1].mean())
    assert len(columns) == 3 and (np.diff(columns) > 8).all() and scene.time == pytest.approx(0.3)


@pytest.mark.parametrize("distance", [3, 300])
def test_a_burst_shows_near_and_far_and_then_ends(distance):
    scene, camera = tg.Scene(), tg.Camera((0, 0, distance))
    scene.burst((0, 0, 0), color="red", size=distance / 8)
    for scene.time, shows in ((0.1, True), (1.1, False)):
        assert reds(scene.render(camera, (64, 64), "fast")).any() == shows


def test_a_follow_camera_lags_and_then_settles_behind_its_subject():
    scene, box = red_box()
    camera = tg.FollowCamera(box, 10, 4)
    box.positions, box.yaw = [(50, 0, 0)], 90
    game = tg.SceneGame(scene, camera)
    game.play(0.1)
    assert 5 < camera.projection((64, 64)).eye[0] < 30
    game.play(4)
    assert camera.projection((64, 64)).eye == pytest.approx((40, 4, 0), abs=0.01)


def test_held_actions_reach_update_and_its_sounds_reach_the_mixer():
    turned, beep = [], tg.Sound.tone()

    def update(seconds, controls):
        turned.append(controls.axis("left", "right") * seconds)
        if "action" in controls.tapped:
            beep.play(0.5)

    game = tg.SceneGame(tg.Scene(), tg.Camera((0, 1, 1)), update, ambience=beep)
    game.view.listen()
    game.play(0.5, "left", "action")
    mix = game.view.listen()
    assert sum(turned) == pytest.approx(-0.5) and [level for _, level in mix.clips] == [0.5]
    assert mix.levels.keys() == game.view.synthesiser()().loops.keys() == {"ambience"}
    with pytest.raises(ValueError, match="no action 'jump'"):
        game.play(1, "jump")


def test_a_hud_takes_strings_and_labels():
    hud = []
    game = tg.SceneGame(tg.Scene(), hud=lambda: hud)
    bare = np.asarray(game.render((320, 240)))
    hud += ["Score", tg.ui.label("Lives", "bottom right"), tg.ui.label("", "top right")]
    changed = (np.asarray(game.render((320, 240))) != bare).reshape(2, 120, 2, -1).any(axis=(1, 3))
    assert changed.tolist() == [[True, False], [False, True]]


def panels_of(*parts):
    return tg.SceneGame(tg.Scene(), hud=lambda: parts).panels(None, None)


def test_a_hud_takes_shorthand():
    ui, red = tg.ui, (1, 0, 0, 1)
    short = [ui.Text(7, color="red"), ui.row("a\nb", ui.Meter(2, 9, [1, 0, 0])), ui.row()]
    lines = ui.Box((ui.Text("a"), ui.Text("b")))
    full = ui.Text("7", color=red), ui.row(lines, ui.Meter(1, 9, red)), ui.row(ui.Space())
    assert panels_of(ui.Panel("", "top right", short), None) == [ui.Panel("", (1, 0), ui.Box(full))]


@pytest.mark.parametrize(
    ("widget", "cause"),
    [
        (tg.ui.Text("a", color=(255, 0, 0)), "Text.color must be a CSS color"),
        (tg.ui.Meter(np.nan, 9), "Meter.fraction"),
        (tg.ui.row(tg.ui.label("a")), "not a Panel"),
        (tg.ui.Panel("", "north", "a"), "top left"),
    ],
)
def test_a_bad_widget_names_the_cause(widget, cause):
    with pytest.raises(ValueError, match=cause):
        panels_of(widget)


def test_a_button_is_dark_only_outside_a_panel():
    button = tg.ui.push_button("Go", "go")
    bare, framed = panels_of(button, tg.ui.dialog(button))
    assert bare.content.face.skin.fill[3] > 0.8 and framed.content.children == (button,)


def game_of(update=None, **options):
    return tg.SceneGame(tg.Scene(), tg.Camera((0, 1, 1)), update, **options)


def test_own_actions_join_the_usual_ones_and_take_their_keys():
    actions = game_of(actions={"jump": tg.Action("Jump", "spacebar"), "up": None}).actions
    assert list(actions) == ["down", "left", "right", "action", "jump"]
    assert (actions["jump"].keys, actions["action"].keys) == (("Space",), ())
    with pytest.raises(ValueError, match=r"'Spcae' in keys\. Did you mean 'Space'\?$"):
        game_of(actions={"jump": tg.Action("Jump", ("Spcae",))})


@pytest.mark.parametrize(
    "update",
    [
        lambda _, controls: controls.axis("lft", "right"),
        lambda _, controls: "lft" in controls.tapped,
        lambda _, controls: "lft" in controls.held,
        lambda _, controls: controls.held["lft"],
    ],
)
def test_a_misspelt_action_is_named(update):
    with pytest.raises(ValueError, match="Did you mean 'left'"):
        game_of(update).play(0.1)
    with pytest.warns(UserWarning, match="Did you mean 'left'"):
        game_of(update, hud=lambda: "Score").play(0.1)
    game_of(update, hud=lambda: tg.ui.push_button("Lift", "lft")).play(0.1, "lft")


def test_an_action_stays_held_from_one_play_to_the_next():
    seen = []
    game = game_of(lambda _, now: seen.append(("up" in now.tapped, now.held["up"])))
    for held in (["up"], ["up", "left"], [], ["up"]):
        game.play(1 / 60, *held)
    assert seen == [(True, 1), (False, 1), (False, 0), (True, 1)]


def test_quitting_ends_a_video_which_takes_a_camera_and_is_quiet(tmp_path, capsys):
    scene, box = red_box()

    def update(seconds, controls):
        box.yaw += 10
        if scene.time > 0.15:
            controls.quit()

    game = tg.SceneGame(scene, tg.Camera((99, 0, 0), (200, 0, 0)), update, lambda: 1 / 0)
    game.video(tmp_path / "a.gif", 9, size=(64, 64), fps=10, hud=False, camera=tg.Camera((0, 0, 9)))
    with Image.open(tmp_path / "a.gif") as gif:
        assert reds(gif).any() and gif.n_frames == 3
    assert game.has_quit and not capsys.readouterr().err


def test_adding_and_removing_copies_keeps_the_rest():
    boxes = tg.Instances(tg.Mesh.box(), np.eye(3), yaw=[10, 20, 400], scale=[[1], [2], [3]])
    boxes.remove(0)
    boxes.append((5, 6, 7), yaw=90, tint="red")
    boxes.remove(boxes.yaw == 20)
    boxes.remove([])
    assert boxes.positions.tolist() == [[0, 0, 1], [5, 6, 7]] and boxes.yaw.tolist() == [400, 90]
    assert boxes.scale[:, 0].tolist() == [3, 1] and boxes.tint[:, 1].tolist() == [1, 0]
    assert boxes.forward[1] == pytest.approx((1, 0, 0), abs=1e-6)
    for wrong in (2, [True], 0.5, True):
        with pytest.raises(ValueError, match="which must be"):
            boxes.remove(wrong)


@pytest.mark.parametrize("name", ["positions", "yaw", "tint"])
def test_a_nan_that_is_written_in_place_is_refused_in_every_frame(name):
    _, box = red_box()
    getattr(box, name)[0] = np.nan
    for _ in range(2):
        with pytest.raises(ValueError, match=f"{name} must be finite"):
            box.packed()


def test_a_texture_takes_plain_floats_and_integers():
    assert tg.Texture([[[0.5]]]).pixels.dtype == np.float32
    assert tg.Texture([[[255]]]).pixels.dtype == np.uint8


def test_a_new_material_sees_an_edited_shader_and_its_includes(tmp_path):
    def shown(color, code):
        (tmp_path / "color.glsl").write_text(f"const vec3 COLOR = vec3({color});")
        (tmp_path / "a.frag").write_text(
            '#version 330 core\n#include "color.glsl"\nout vec4 o;\n'
            f"void main() {{ o = vec4({code}, 1); }}"
        )
        scene.add(tg.Instances(tg.Mesh.box(), [(0, 0, len(scene.drawables))], tg.Material(path)))
        return scene.render(tg.Camera((0, 0, 9)), (64, 64), "fast").getpixel((32, 32))

    scene, path = tg.Scene(), tmp_path / "a.frag"
    assert shown("1, 0, 0", "COLOR") == (255, 0, 0)
    assert shown("0, 0, 1", "COLOR") == (0, 0, 255)
    assert shown("0, 0, 1", "COLOR.rbg") == (0, 255, 0)


@pytest.mark.parametrize("width", [1, 2, 3])
def test_a_wav_file_keeps_its_level_and_its_length(width, tmp_path):
    sample = b"\x40" if width == 1 else bytes(width - 1) + b"\xc0"  # minus a half
    with wave.open(str(tmp_path / "a.wav"), "wb") as file:
        file.setparams((1, width, 8000, 0, "NONE", ""))
        file.writeframes(sample * 800)
    samples = tg.Sound.load(tmp_path / "a.wav").samples
    assert samples.shape == (RATE // 10, 2) and (samples == round(-GAIN * FULL_SCALE / 2)).all()


def test_a_bad_sound_names_the_cause(tmp_path):
    (tmp_path / "a.mp3").write_bytes(b"ID3" * 9)
    for name, cause in (("a.mp3", "not a WAV file"), ("gone.wav", "No such file")):
        with pytest.raises(tg.TidegridError, match=cause):
            tg.Sound.load(tmp_path / name)
    with pytest.raises(ValueError, match="from -1 to 1"):
        tg.Sound([0, np.nan])


def test_a_follow_camera_stays_put_when_its_subject_is_removed():
    boat = tg.Instances(tg.Mesh.box(), [(3, 0, 4)])
    camera = tg.FollowCamera(boat)
    before = camera.projection((64, 64)).eye
    boat.set(boat.records[:0])
    camera.advance(0.1)
    assert camera.projection((64, 64)).eye == before


@pytest.mark.parametrize(
    ("make", "size", "cause"),
    [
        (tg.Mesh.box, 2, "size must be .width, height, depth."),
        (tg.Mesh.box, (1, float("nan"), 1), "height must be"),
        (tg.Mesh.plane, (1, 2, 3), "size must be .width, depth."),
    ],
)
def test_a_shape_of_a_wrong_size_says_what_it_needs(make, size, cause):
    with pytest.raises(ValueError, match=cause):
        make(size)
