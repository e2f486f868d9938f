"""The public `Scene`: the renderer's, with video export."""

from pathlib import Path

from tidegrid import render
from tidegrid.app.scene_game import SceneGame, Update
from tidegrid.core.arrays import Size
from tidegrid.render.renderer import AnyCamera


class _Film(SceneGame):
    """A game with no input, whose `update` may be shared with one that has any actions."""

    def _check_name(self, name: object) -> None:
        pass


class Scene(render.Scene):
    """What is to be drawn. It has a sun, a sky, fog and shadows with no set-up.

    Units are world units and degrees; y is up, and north is −z. As the last line of a notebook's
    cell, a scene shows a picture of its contents.
    """

    __slots__ = ()

    def video(
        self,
        path: str | Path,
        seconds: float,
        camera: AnyCamera | None = None,
        update: Update | None = None,
        *,
        size: Size | None = None,
        fps: int | None = None,
        quality: str = "auto",
    ) -> None:
        """Lets `seconds` pass, and writes them to an `.mp4` or a `.gif`. It needs no display.

        `camera` and `update(seconds, controls)` are as for `run`, with no keys down. The rest is
        as for `SceneGame.video`, which also draws a HUD.
        """
        _Film(self, camera, update).video(path, seconds, size=size, fps=fps, quality=quality)
