"""The base class of the games that Python programs play."""

import io
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from tidegrid.app.export.video import FASTEST_GIF, KINDS, Clip, Frames, write_video
from tidegrid.core.checks import USUAL_SIZE, checked_size, finite_number, known_name, whole_number
from tidegrid.core.clock import MAX_SECONDS
from tidegrid.render import Camera
from tidegrid.render.headless import NOTEBOOK_SIZE
from tidegrid.ui import Display

FASTEST_VIDEO = 240  # frames a second


def overview_camera(name: str, extent: tuple[float, float], size: tuple[int, int]) -> Camera:
    """The camera named "overview", which takes in world units along x and z, about the origin."""
    known_name("camera, if it is not a Camera or None,", name, ["overview"])
    across, along = extent
    return Camera.top_down((0, 0), max(across, along * size[0] / size[1]))


class ScriptedGame(ABC):
    """Base class for a game that shows itself in a notebook, and writes videos."""

    _is_filming = False  # `render` then interpolates between steps, and the camera does not cut
    _has_quit = False  # a video then ends early

    @abstractmethod
    def render(self, size: tuple[int, int] = USUAL_SIZE, quality: str = "auto") -> Image.Image:
        """One frame, as a Pillow image."""

    @abstractmethod
    def _play(self, seconds: float) -> None:
        """Lets the game go on by itself."""

    def video(
        self,
        path: str | os.PathLike[str],
        seconds: float,
        *,
        size: tuple[int, int] | None = None,
        fps: int | None = None,
        quality: str = "auto",
        speed: float = 1.0,
        play: Callable[[float], object] | None = None,
        **options: Any,
    ) -> None:
        """Plays on for `seconds` of the game's time, and writes that as an .mp4 or a .gif.

        An MP4 is 1280×720 at 30 frames a second unless told otherwise, and needs ffmpeg. A GIF is
        640×360 at 20. A `speed` of 4 makes a video a quarter as long. Other `options`, such as
        `hud` and `camera`, go to `render`.

        `play` is called after each frame with the seconds until the next, and must move the game
        on by that much. It may also give orders, or move the camera. Without it, a voyage sails
        on autopilot, and anything else goes on with no input.
        """
        if not isinstance(path, str | os.PathLike):
            raise ValueError(f"path must be a file's name, not {path!r}")
        if play is not None and not callable(play):
            raise ValueError(f"play must be a function or None, not {play!r}")
        suffix = known_name("path's suffix", Path(path).suffix, KINDS)
        seconds = finite_number("seconds", seconds, 0.01, MAX_SECONDS)
        speed = finite_number("speed", speed, 0.01, 1000)
        if fps is not None:
            fps = whole_number("fps", fps, 1, FASTEST_GIF if suffix == ".gif" else FASTEST_VIDEO)

        def frames(display: Display, count: int) -> Iterator[Image.Image]:
            for _ in range(count):
                yield self._frame(display.size, quality, options)
                if self._has_quit:
                    return
                (play or self._play)(seconds / count)

        def shoot(display: Display, fps: int) -> tuple[Frames, int]:
            count = max(round(seconds / speed * fps), 1)
            return frames(display, count), count

        clip = Clip(None if size is None else checked_size(size), fps=fps)
        write_video(Path(path), clip, shoot, quiet=not (sys.stderr and sys.stderr.isatty()))

    def _frame(self, size: tuple[int, int], quality: str, options: dict[str, Any]) -> Image.Image:
        self._is_filming = True
        try:
            return self.render(size, quality, **options)
        finally:
            self._is_filming = False

    def _repr_png_(self) -> bytes:
        encoded = io.BytesIO()
        self.render(NOTEBOOK_SIZE).save(encoded, "PNG")
        return encoded.getvalue()
