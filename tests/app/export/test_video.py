import shutil
import subprocess
import sys

import imageio_ffmpeg
import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image, ImageSequence

from tests.helpers import SAMPLES, full_disk
from tidegrid.cli import main

RECORDING = SAMPLES / "sail-recording-1.npz"


def export(out, options="", recording=RECORDING):
    args = ["replay", str(recording), "--video", str(out), "--window", "161x90", *options.split()]
    return CliRunner().invoke(main, args)


def test_a_gif_and_an_mp4_show_the_same_voyage_at_its_own_pace(tmp_path):
    gif, mp4 = (
        tmp_path / "a $(b).GIF",
        tmp_path / ("-a b.mp4" if sys.platform == "win32" else "-a b:c.mp4"),
    )
    for out in (gif, mp4):
        result = export(out, "--start 2 --seconds 6 --speed 3 --fps 15")
        assert result.exit_code == 0 and "30/30" in result.stderr
    frames = [
        (np.array(f.convert("RGB")), f.info["duration"])
        for f in ImageSequence.Iterator(Image.open(gif))
    ]
    assert sum(duration for _, duration in frames) == 2000
    reader = imageio_ffmpeg.read_frames(str(mp4))
    assert next(reader)["duration"] == 2
    film = np.frombuffer(b"".join(reader), np.uint8).reshape(30, 90, 160, 3).astype(int)
    assert abs(film - [frame[:, :160] for frame, _ in frames]).mean() < 8
    assert abs(film[0] - film[-1]).mean() > 16
    described = subprocess.run([imageio_ffmpeg.get_ffmpeg_exe(), "-i", mp4], capture_output=True)
    assert b"(tv, bt709/bt709/iec61966-2-1" in described.stderr
    assert {path.name for path in tmp_path.iterdir()} == {gif.name, mp4.name}


@pytest.mark.parametrize(
    ("out", "options", "says"),
    [
        ("a.avi", "", ".mp4 or .gif"),
        ("missing/a.gif", "", "No such file"),
        ("a.gif", "--start 11", "lasts 10.0 s"),
        ("a.gif", "--fps 60", "at most 50"),
        ("trip.gif", "", "the recording itself"),
    ],
)
def test_what_cannot_be_exported_is_refused_with_nothing_written(out, options, says, tmp_path):
    recording = shutil.copy(RECORDING, tmp_path / "trip.gif")
    result = export(tmp_path / out, options, recording)
    assert result.exit_code == 1 and says in result.stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [RECORDING.read_bytes()]


def test_when_ffmpeg_fails_the_earlier_video_stays(tmp_path, monkeypatch):
    monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", sys.executable)  # it refuses ffmpeg's options
    (out := tmp_path / "a.mp4").write_text("earlier")
    result = export(out)
    assert result.exit_code == 1 and "ffmpeg stopped" in result.stderr
    assert out.read_text() == "earlier"


@pytest.mark.parametrize("name", ["a.mp4", "a.gif"])
def test_a_full_disk_is_named_as_the_cause(tmp_path, name):
    with full_disk(2000):
        result = export(tmp_path / name, "--seconds 2")
    assert result.exit_code == 1 and f"{name}: File too large" in result.stderr
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("lack", ["package", "binary", "named file"])
def test_with_no_ffmpeg_it_says_what_to_do(tmp_path, monkeypatch, lack):
    def no_binary():
        raise RuntimeError("No ffmpeg exe could be found.")

    monkeypatch.setenv("PATH", str(tmp_path))
    if lack == "package":
        monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    elif lack == "binary":
        monkeypatch.setattr(imageio_ffmpeg, "get_ffmpeg_exe", no_binary)
    else:
        monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", str(tmp_path / "gone"))
    result = export(tmp_path / "a.mp4")
    assert result.exit_code == 1 and "Install ffmpeg" in result.stderr
    assert ("tidegrid[video]" in result.stderr) == (lack == "package")
    assert not any(tmp_path.iterdir())
