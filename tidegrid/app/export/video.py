"""Exports a recording as MP4 or GIF, a frame at a time, with no display."""

import math
import shutil
import subprocess
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from PIL import GifImagePlugin, Image
from tqdm import tqdm

from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.game import Game, Playback
from tidegrid.core.errors import IS_BUNDLE, TidegridError, missing_extra_message
from tidegrid.core.pipes import until_reader_leaves
from tidegrid.input.controls import Controls
from tidegrid.storage.files import check_writable, open_once_free, replacing, sync
from tidegrid.ui import Display

Frames = Iterable[Image.Image]
PROBE_BYTES = 1 << 20
# Without them each player guesses, and QuickTime's guess washes the picture out.
SRGB_TAGS = "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
FASTEST_GIF = 50  # viewers slow down any that claims more frames a second


class Clip(NamedTuple):
    """Which part of a recording to export, and how."""

    size: tuple[int, int] | None = None
    quality: str = "auto"
    fps: int | None = None
    start: float = 0.0
    seconds: float | None = None
    speed: float = 1.0


def export_video(playback: Playback, path: Path, clip: Clip) -> None:
    def shoot(display: Display, fps: int) -> tuple[Frames, int]:
        steps = _frame_steps(playback, clip, fps)
        return _draw(playback, steps, display, clip.quality), len(steps)

    write_video(path, clip, shoot)


def write_video(
    path: Path, clip: Clip, shoot: Callable[[Display, int], tuple[Frames, int]], quiet: bool = False
) -> None:
    """`shoot` takes the display and the frames a second, and gives the frames and their count.

    With `quiet` there is no progress bar.
    """
    suffix = path.suffix.lower()
    if suffix not in KINDS:
        raise TidegridError(f"Cannot write {path}: end its name with {' or '.join(KINDS)}.")
    if suffix == ".mp4":
        find_ffmpeg()
    check_writable(path)
    write, size, fps = KINDS[suffix]
    size, fps = clip.size or size, clip.fps or fps
    if suffix == ".gif" and fps > FASTEST_GIF:
        raise TidegridError(f"A GIF shows at most {FASTEST_GIF} frames a second. Lower --fps.")
    frames, count = shoot(Display(size), fps)
    progress = tqdm(frames, path.name, count, unit="frame", disable=quiet)
    with progress as shown, replacing(path) as temporary:
        write(shown, temporary, size, fps)


def find_ffmpeg() -> str:
    """The `video` extra's ffmpeg, or else the one on the PATH. Raises TidegridError with none."""
    name, extra = "ffmpeg", ""
    try:
        from imageio_ffmpeg import get_ffmpeg_exe
    except ImportError:
        extra = "" if IS_BUNDLE else " " + missing_extra_message("Otherwise MP4", "video")
    else:
        with suppress(RuntimeError):  # it has no binary for this processor
            name = get_ffmpeg_exe()
    if not (found := shutil.which(name)):
        raise TidegridError(
            f"MP4 needs ffmpeg, and there is no program `{name}`. "
            f"Install ffmpeg on your PATH, or export a .gif.{extra}"
        )
    return found


def _frame_steps(playback: Playback, clip: Clip, fps: int) -> list[float]:
    step_seconds = playback.step_seconds
    length = playback.last_step * step_seconds
    if clip.start > length:
        raise TidegridError(f"The recording lasts {length:.1f} s. Give an earlier --start.")
    seconds = min(math.inf if clip.seconds is None else clip.seconds, length - clip.start)
    count = max(round(seconds / clip.speed * fps), 1)
    return [(clip.start + frame * clip.speed / fps) / step_seconds for frame in range(count)]


def _draw(
    playback: Playback, steps: list[float], display: Display, quality: str
) -> Iterator[Image.Image]:
    renderer = OffscreenRenderer(Game(playback.view))
    idle, step_seconds = Controls(Game.actions), playback.step_seconds
    # A little early, so that wake and camera are as they were.
    playback.seek(max(int(steps[0] - 3 / step_seconds), 0))
    looked: float = playback.step
    for step in steps:
        while playback.step < min(step - 1e-6, playback.last_step):
            playback.look((playback.step - looked) * step_seconds, idle, paused=False)
            looked = playback.step
            playback.play_step()
        playback.look((step - looked) * step_seconds, idle, paused=False)
        looked = step
        interpolation = min(1 - (playback.step - step), 1)
        yield renderer.picture(display, quality, touch=None, interpolation=interpolation)


def _write_gif(frames: Frames, path: Path, size: tuple[int, int], fps: int) -> None:
    """Pillow's `save_all` would hold every frame in memory."""
    with open_once_free(path, "wb") as file:
        for number, frame in enumerate(frames):
            indexed = frame.quantize(method=Image.Quantize.FASTOCTREE)
            if number == 0:
                file.writelines(GifImagePlugin.getheader(indexed, info={"loop": 0})[0])
            # Delays are whole hundredths of a second, so each makes up for the last one's rounding.
            hundredths = round((number + 1) * 100 / fps) - round(number * 100 / fps)
            parts = GifImagePlugin.getdata(
                indexed, duration=hundredths * 10, include_color_table=True
            )
            file.writelines(parts)
        file.write(b";")


def _write_mp4(frames: Frames, path: Path, size: tuple[int, int], fps: int) -> None:
    """It runs ffmpeg itself: the library's writer does not say when ffmpeg has failed."""
    source = f"-f rawvideo -pix_fmt rgb24 -s {size[0]}x{size[1]} -r {fps} -i -"
    even = "crop=trunc(iw/2)*2:trunc(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv"
    coding = f"-vf {even},{SRGB_TAGS} -c:v libx264 -preset veryfast -crf 18 -pix_fmt yuv420p"
    options = f"-v error -y {source} {coding} -movflags +faststart+write_colr -f mp4"
    with TemporaryFile() as log:
        command = [find_ffmpeg(), *options.split(), str(path)]
        with (
            until_reader_leaves(),
            subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log) as ffmpeg,
        ):
            assert ffmpeg.stdin
            for frame in frames:
                ffmpeg.stdin.write(frame.tobytes())
        log.seek(0)
        reason = log.read().decode(errors="replace").strip().partition("\n")[0]
        if ffmpeg.wait() or reason:
            # On a full disk ffmpeg blames the stream. Writing more raises the real cause.
            with path.open("ab") as file:
                file.write(bytes(PROBE_BYTES))
                sync(file)
            raise OSError(f"ffmpeg stopped ({reason or ffmpeg.returncode})")


Writer = Callable[[Frames, Path, tuple[int, int], int], None]
KINDS: dict[str, tuple[Writer, tuple[int, int], int]] = {  # with the usual size and frame rate
    ".mp4": (_write_mp4, (1280, 720), 30),
    ".gif": (_write_gif, (640, 360), 20),
}
