"""Draws a game's whole frame. The window and the headless context both come through here."""

from collections.abc import Iterator

import moderngl
from PIL import Image

from tidegrid.render.canvas import Multisampler, offscreen, read_picture
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality
from tidegrid.shell.controls import Controls
from tidegrid.shell.game import Game
from tidegrid.ui.display import Display
from tidegrid.ui.hud import Hud
from tidegrid.ui.painter import HudPainter


class Presenter:
    def __init__(
        self, gpu: Gpu, quality: Quality, game: Game, controls: Controls, display: Display
    ) -> None:
        self._gpu, self._quality, self._game, self._controls = gpu, quality, game, controls
        self.scene = game.scene(gpu, quality)
        self.hud = Hud(display)
        self._painter = HudPainter(gpu, self.hud)
        self._multisampler: Multisampler | None = None

    def update_hud(self) -> Hud:
        self.hud.show(self._game.panels(self.hud.room, self._controls))
        return self.hud

    def passes(self, surface: moderngl.Framebuffer, blend: float) -> Iterator[str]:
        """Draws the frame, and yields the name of each pass as it ends."""
        size = self.hud.display.size
        if self._quality.samples:
            if self._multisampler is None or self._multisampler.surface.size != size:
                self._multisampler = Multisampler(self._gpu, size, self._quality.samples)
            yield from self.scene.draw(self._multisampler.surface, size, blend)
            self._multisampler.resolve_onto(surface)
            yield "resolve"
        else:
            yield from self.scene.draw(surface, size, blend)
        self.update_hud()
        self._painter.draw()
        self._gpu.context.gc()
        yield "hud"

    def draw(self, surface: moderngl.Framebuffer, blend: float) -> None:
        for _ in self.passes(surface, blend):
            pass

    def picture(self) -> Image.Image:
        """The latest step, drawn off screen: a covered or minimised window has no pixels."""
        surface = offscreen(self._gpu, self.hud.display.size)
        self.draw(surface, blend=1.0)
        return read_picture(surface)
