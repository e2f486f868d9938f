"""Draws a game's whole frame. The window and the headless context both come through here."""

from collections.abc import Iterator

import moderngl
from PIL import Image

from tidegrid.app.game import Game
from tidegrid.render.canvas import (
    Understudy,
    check_memory,
    explaining_lack_of_memory,
    offscreen,
    read_picture,
)
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import choose_quality
from tidegrid.ui.display import MAX_SIDE
from tidegrid.ui.hud import Hud
from tidegrid.ui.painter import HudPainter


class Presenter:
    def __init__(self, gpu: Gpu, hud: Hud) -> None:
        self._gpu, self.hud = gpu, hud
        self._painter = HudPainter(gpu, hud)
        self._longest_side = min(gpu.context.info["GL_MAX_RENDERBUFFER_SIZE"], MAX_SIDE)
        self._understudy: Understudy | None = None
        self._scene_is_for: object = None
        self._understudy_is_for: object = None

    def show(
        self, game: Game, quality: str, render_scale: float = 1, reduced_motion: bool = False
    ) -> None:
        """Builds the scene again only if it has to."""
        self.quality = choose_quality(quality, self._gpu.renderer)
        self._render_scale = render_scale
        if (wanted := (game, self.quality, reduced_motion)) != self._scene_is_for:
            self._scene = game.scene(self._gpu, self.quality, reduced_motion)
            self._scene_is_for = wanted

    def passes(self, surface: moderngl.Framebuffer, blend: float) -> Iterator[str]:
        """Draws the frame, and yields the name of each pass as it ends."""
        self._painter.prepare()
        yield "hud sheet"
        if understudy := self._fitting_understudy():
            yield from self._scene.draw(understudy.surface, understudy.surface.size, blend)
            understudy.draw_onto(surface)
            yield "resolve"
        else:
            yield from self._scene.draw(surface, self.hud.display.size, blend)
        self._painter.draw()
        self._gpu.context.gc()
        yield "hud"

    def draw(self, surface: moderngl.Framebuffer, blend: float) -> None:
        for _ in self.passes(surface, blend):
            pass

    def picture(self, blend: float = 1.0) -> Image.Image:
        """Drawn off screen: a covered or minimised window has no pixels."""
        with explaining_lack_of_memory(self.hud.display.size):
            surface = offscreen(self._gpu, self.hud.display.size)
            self.draw(surface, blend)
            return read_picture(surface)

    def try_drawing(self) -> None:
        """Draws the world without showing it. Raises as a frame would, if the driver cannot."""
        context = self._gpu.context
        if understudy := self._fitting_understudy():
            for _ in self._scene.draw(understudy.surface, understudy.surface.size, 1.0):
                pass
        context.finish()
        check_memory(context)

    def recover(self) -> None:
        """After a failure: frees what was half made, and clears GL's error."""
        self._gpu.context.gc()
        _ = self._gpu.context.error

    def _fitting_understudy(self) -> Understudy | None:
        if not self.quality.samples and self._render_scale == 1:
            self._understudy = None
            return None
        width, height = self.hud.display.size
        scale = min(self._render_scale, max(self._longest_side / max(width, height), 1))
        size = max(round(width * scale), 1), max(round(height * scale), 1)
        # Enlarged a whole number of times, pixels stay crisp. Otherwise they would crawl.
        smooth = abs(1 / scale - round(1 / scale)) > 0.05
        wanted = size, self.quality.samples, smooth
        if wanted != self._understudy_is_for or not self._understudy:
            # The old one stays until the new one exists, so there is always one to go back to.
            self._understudy, self._understudy_is_for = Understudy(self._gpu, *wanted), wanted
        return self._understudy
