"""The main loop: events, then steps, then a frame."""

import gc
import signal
import time
from collections.abc import Iterator
from typing import NamedTuple

from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import choose_quality
from tidegrid.shell.control_pipe import ControlPipe
from tidegrid.shell.controls import Controls
from tidegrid.shell.game import Game
from tidegrid.shell.presenter import Presenter
from tidegrid.shell.window import Window
from tidegrid.ui.display import Display, Insets

LONGEST_FRAME = 0.25  # seconds; the rest of a stall is dropped, not caught up
IDLE_SECONDS = 0.05
PACE_MARGIN = 0.97  # a little early, so that where vsync works it sets the pace


class Options(NamedTuple):
    size: tuple[int, int] = (1280, 720)
    fullscreen: bool = False
    quality: str = "auto"
    touch: bool = False
    insets: Insets = Insets()
    control: bool = False


class Shell:
    def __init__(self, game: Game, options: Options) -> None:
        self._game, self._insets = game, options.insets
        self.window = Window(game.title, options.size, options.fullscreen)
        gpu = Gpu(self.window.ctx)
        quality = choose_quality(options.quality, gpu.renderer)
        self.controls = Controls(game.bindings, options.touch)
        display = Display(self.window.buffer_size, self.window.pixel_ratio, options.insets)
        self.presenter = Presenter(gpu, quality, game, self.controls, display)
        self._pipe = (
            ControlPipe.on_standard_streams(game, self.presenter) if options.control else None
        )

    def frame(self, seconds: float) -> bool:
        """Returns whether anything was drawn. While nothing can be seen, the game stands still."""
        self.window.read_events(self.controls, self.presenter.hud)
        display = self.window.display(self._insets)
        if display is not None:
            self._game.advance(min(seconds, LONGEST_FRAME), self.controls)
            self.presenter.hud.resize(display)
            self.presenter.draw(self.window.fbo, self._game.clock.blend)
            self.window.flip()
        self.controls.end_frame()
        if self._pipe:
            self._pipe.serve()
            if self._pipe.quit_requested:
                self.window.close()
        return display is not None

    def frames(self) -> Iterator[None]:
        """Yields after each frame, until the window closes."""
        gc.freeze()  # or a full collection walks every imported module, and a frame is missed
        seconds = 0.0
        while not self.window.is_closing:
            began = time.perf_counter()
            drawn = self.frame(seconds)
            yield
            # Software drivers ignore vsync, and would spin as fast as they can.
            period = PACE_MARGIN / self.window.refresh_rate() if drawn else IDLE_SECONDS
            time.sleep(max(began + period - time.perf_counter(), 0))
            seconds = time.perf_counter() - began

    def run(self) -> None:
        # SDL turns SIGTERM into a quit event, but leaves Ctrl+C to Python.
        signal.signal(signal.SIGINT, lambda *_: self.window.close())
        for _ in self.frames():
            pass
        self.window.destroy()
