"""The main loop: events, then steps, then a frame."""

import gc
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from tidegrid.app.control_pipe import ControlPipe
from tidegrid.app.crashes import log_crash, unseen_crash
from tidegrid.app.desktop.events import EventReader
from tidegrid.app.desktop.icon import draw_icon
from tidegrid.app.desktop.limiter import FrameLimiter
from tidegrid.app.desktop.placement import choose_placement, read_placement, write_placement
from tidegrid.app.desktop.video import monitors, start_video
from tidegrid.app.desktop.window import Window
from tidegrid.app.router import Router
from tidegrid.app.screens import GameEntry, Screen
from tidegrid.app.session import Session
from tidegrid.app.settings.store import SettingsStore
from tidegrid.core.dirty import DirtyTracker
from tidegrid.core.errors import TidegridError
from tidegrid.core.signals import on_termination
from tidegrid.render.gl.context import Gpu

LONGEST_FRAME = 0.25  # seconds; the rest of a stall is dropped, not caught up
IDLE_SECONDS = 1 / 30
ICON_SIDE = 128
PACE_MARGIN = 0.97  # a little early, so that where vsync works it sets the pace


class Options(NamedTuple):
    """How to open the window, from the command line."""

    size: tuple[int, int] | None = None  # None fits the desktop
    touch: bool = False
    control: bool = False
    record: Path | None = None
    entries: Mapping[str, GameEntry] = {}
    logs_crashes: bool = True  # or else an exception reaches the caller as it is
    placement_file: Path | None = None  # where a window of no given size remembers its place


class MainLoop:
    """A window, and the loop that runs a `Session` in it."""

    def __init__(self, screen: Screen, store: SettingsStore, options: Options) -> None:
        self._store, self._options = store, options
        self.window = window = _open_window(screen.game.view.title, options)
        window.apply_settings(store.now)
        display = window.display(store.now)
        self.session = session = Session(
            Gpu(window.ctx), display, screen, store, options.touch, options.record, options.entries
        )
        if options.logs_crashes and (crash := unseen_crash()):
            session.notices.problem("crash", crash)
        self._router = Router(session)
        self._events = EventReader(window, session, self._router)
        self._pipe = ControlPipe.on_standard_streams(session) if options.control else None
        self._had_input, self._simulation_seconds = True, 0.0
        self._changed = DirtyTracker()

    def frame(self, seconds: float) -> bool:
        """Returns whether anything was drawn. Under the menu, only a change is."""
        window, session = self.window, self.session
        had_input = self._events.read() or self._had_input
        if session.menu.places:
            had_input |= self._router.repeat(seconds)
        window.apply_settings(self._store.now)
        visible = window.has_pixels()
        if visible:
            session.resize(window.display(self._store.now))
        began = time.perf_counter()
        session.advance(min(seconds, LONGEST_FRAME) if visible or session.menu.places else 0.0)
        self._simulation_seconds = time.perf_counter() - began
        hud = session.notices.texts, session.hud.revision, session.guard.waiting
        changed = self._changed("hud", *hud) or had_input or not session.menu.places
        if drawn := visible and changed:
            session.refresh_hud(had_input)
            session.draw(window.fbo)
            window.flip()
        self._had_input = bool(self._pipe and self._pipe.serve())
        if self._changed("game", session.game):
            window.rename(session.game.view.title)
            settle_memory()
        return drawn

    def frames(self) -> Iterator[None]:
        """Yields after each frame, until the player quits."""
        seconds, limiter = 0.0, FrameLimiter()
        while not self.session.finished:
            began = time.perf_counter()
            drawn = self.frame(seconds)
            work = time.perf_counter() - began
            yield
            limiter.wait(self._period(drawn))
            seconds = time.perf_counter() - began
            session = self.session
            if session.graph and not session.menu.places:
                session.graph.add(work, seconds)
            if drawn and not session.menu.places and not session.photo:
                session.graphics.on_frame(seconds, self._simulation_seconds, self._allowed_seconds)
            else:
                session.graphics.interrupt()

    def run(self) -> None:
        """However it ends, it saves first. A crash is logged, and raised as TidegridError."""
        on_termination(self.session.quit)
        renderer, errors, closed = self.window.ctx.info["GL_RENDERER"], [], False
        try:
            for _ in self.frames():
                pass
        except Exception as error:
            errors.append(error)
        finally:
            try:
                self.session.close()
                closed = True
            except Exception as error:
                errors.append(error)
            if (path := self._options.placement_file) and (placement := self.window.placement()):
                write_placement(path, placement)
            self.window.destroy()
        crashes = [error for error in errors if not isinstance(error, TidegridError)]
        if crashes and self._options.logs_crashes:
            saved = "Your game is saved. " if closed and self.session.writer.is_saved else ""
            where = log_crash(errors, renderer)
            raise TidegridError(f"Tidegrid crashed. {saved}{where}") from crashes[0]
        if errors:
            raise errors[0]

    def _allowed_seconds(self) -> float:
        """What a frame may take, to hold the display's rate or a lower cap."""
        rate = self.window.refresh_rate()
        return 1 / min(rate, self._store.now.frame_cap or rate)

    def _period(self, drawn: bool) -> float:
        now = self._store.now
        if not drawn:
            return IDLE_SECONDS
        # Software drivers ignore vsync, and would spin as fast as they can.
        refresh = PACE_MARGIN / self.window.refresh_rate() if now.vsync else 0.0
        return max(refresh, 1 / now.frame_cap if now.frame_cap else 0.0)


def _open_window(title: str, options: Options) -> Window:
    start_video()
    size, placement = options.size, None
    if not size:
        last = read_placement(options.placement_file) if options.placement_file else None
        placement = choose_placement(monitors(), last)
        size = placement.window.width, placement.window.height
    window = Window(size)
    window.appear(title, draw_icon(ICON_SIDE), placement)
    return window


def settle_memory() -> None:
    """Frees the game before. What is left is frozen, or a full collection would cost a frame."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
