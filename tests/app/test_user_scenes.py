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
