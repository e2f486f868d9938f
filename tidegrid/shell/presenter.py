"""Draws a game's whole frame. The window and the headless context both come through here."""

from collections.abc import Iterator

import moderngl
from PIL import Image

from tidegrid.core.changes import Changes
from tidegrid.core.errors import TidegridError
from tidegrid.render.canvas import Understudy, offscreen, read_picture
from tidegrid.render.gpu import GL_FAILURES, Gpu
from tidegrid.render.quality import choose_quality
from tidegrid.shell.game import Game
from tidegrid.ui.display import MAX_SIDE
from tidegrid.ui.hud import Hud
from tidegrid.ui.painter import HudPainter


class Presenter:
    def __init__(self, gpu: Gpu, hud: Hud) -> None:
        self._gpu, self.hud = gpu, hud
        self._painter = HudPainter(gpu, hud)
        self._longest_side = min(gpu.context.info["GL_MAX_RENDERBUFFER_SIZE"], MAX_SIDE)
        self._changed = Changes()
        self._understudy: Understudy | None = None

    def show(
        self, game: Game, quality: str, render_scale: float = 1, reduced_motion: bool = False
    ) -> None:
        """Builds the scene again only if it has to."""
        self.quality = choose_quality(quality, self._gpu.renderer)
        self._render_scale = render_scale
        if self._changed("scene", game, self.quality, reduced_motion):
            self._scene = game.scene(self._gpu, self.quality, reduced_motion)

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
        try:
            surface = offscreen(self._gpu, self.hud.display.size)
            self.draw(surface, blend)
            return read_picture(surface)
        except GL_FAILURES as error:
            if isinstance(error, moderngl.Error) and "framebuffer" not in str(error):
                raise
            width, height = self.hud.display.size
            raise TidegridError(
                f"There is not enough memory to draw {width}x{height} at {self.quality.name} "
                "quality. Ask for a smaller size or a lower quality."
            ) from error

    def try_drawing(self) -> None:
        """Draws the world without showing it. Raises one of GL_FAILURES if the driver cannot."""
        context = self._gpu.context
        if understudy := self._fitting_understudy():
            for _ in self._scene.draw(understudy.surface, understudy.surface.size, 1.0):
                pass
        context.finish()
        if context.error == "GL_OUT_OF_MEMORY":
            raise MemoryError

    def release(self) -> None:
        """Frees the off-screen surface and whatever else was dropped, and clears GL's error."""
        self._understudy = None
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
        if self._changed("understudy", size, self.quality.samples, smooth) or not self._understudy:
            self._understudy = None
            self._gpu.context.gc()  # there may be no room for both
            self._understudy = Understudy(self._gpu, size, self.quality.samples, smooth)
        return self._understudy
