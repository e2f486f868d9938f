"""Applies the graphics settings, and backs out of those that this machine cannot draw with."""

import time
from collections.abc import Callable
from typing import Any

from tidegrid.app.game import View
from tidegrid.app.hud.notices import Notices
from tidegrid.app.presenter import Presenter
from tidegrid.app.settings.governor import Governor
from tidegrid.app.settings.options import AUTO, OPTIONS
from tidegrid.app.settings.store import SettingsStore
from tidegrid.core.dirty import DirtyTracker
from tidegrid.render.gl.context import GL_FAILURES
from tidegrid.render.gl.software import is_software
from tidegrid.render.gl.source import ShaderError
from tidegrid.render.quality import choose_quality

RISKY = ("render_scale", "quality")


class Graphics:
    """The graphics settings in use. Backing out of one lasts for this run, and leaves the file."""

    def __init__(self, presenter: Presenter, store: SettingsStore, notices: Notices) -> None:
        self._presenter, self._store, self._notices = presenter, store, notices
        self._last_working: dict[str, Any] = {}
        self._governor: Governor | None = None  # while the quality is auto
        self._drawing_seconds: float | None = None  # of the last frame, if it was timed
        self._changed = DirtyTracker()

    @property
    def choice(self) -> str:
        """What auto has chosen, in words, or nothing at another quality."""
        return f"Auto chose {self._governor.level.label}." if self._governor else ""

    def apply(self, view: View) -> None:
        self._view = view
        self._attempt(self._set_view)

    def draw(self, draw: Callable[[], None]) -> None:
        """Any frame may fail, since the window may have grown."""
        if self._governor and self._governor.timed:
            self._drawing_seconds = self._time(draw)
        else:
            self._drawing_seconds = None
            self._attempt(draw)
        self._last_working = self._present()

    def on_frame(self, period: float, simulation: float, allowed: Callable[[], float]) -> None:
        """Gives auto the seconds of a frame of play. See `Governor.add`."""
        governor = self._governor
        if governor and governor.add(period, simulation, self._drawing_seconds, allowed):
            self._attempt(self._set_view)

    def interrupt(self) -> None:
        """Tells auto of a frame that says nothing of the machine, as under the menu."""
        if self._governor:
            self._governor.interrupt()

    def _time(self, draw: Callable[[], None]) -> float:
        context = self._presenter.gpu.context
        context.finish()  # the last frame, and its wait for the display
        began = time.perf_counter()
        self._attempt(draw)
        context.finish()
        return time.perf_counter() - began

    def try_out(self, name: str, value: object) -> bool:
        """Draws with a new setting before it is saved, and says whether that worked."""
        self._notices.clear("graphics")
        self._last_working = self._last_working or self._present()
        self._store.hold(name, value)
        self._attempt(self._set_view)
        self.draw(self._presenter.try_drawing)
        return getattr(self._store.now, name) == value

    def _present(self) -> dict[str, Any]:
        return {name: getattr(self._store.now, name) for name in RISKY}

    def _set_view(self) -> None:
        now, presenter = self._store.now, self._presenter
        quality, scale = choose_quality(now.quality, presenter.gpu.name), now.render_scale
        if now.quality != AUTO:
            self._governor = None
        elif not self._governor:
            # In software, enlarging a picture costs nearly as much as drawing it at full size.
            self._governor = Governor(quality, not is_software(presenter.gpu.name))
        size = presenter.hud.display.size
        is_new = self._changed("load", self._governor, self._view, size, scale)
        if governor := self._governor:
            if is_new:
                governor.start_afresh(min(size) * scale)
            quality, scale = governor.level.quality, scale * governor.level.render_scale
        presenter.set_view(self._view, quality, scale, now.reduced_motion)

    def _attempt(self, act: Callable[[], None]) -> None:
        told: list[str] = []
        while True:
            try:
                if told:
                    self._set_view()
                act()
                break
            except (*GL_FAILURES, ShaderError):
                if not (retreat := self._retreat()):
                    raise
            # Out here the traceback is gone, and with it the last hold on what was allocated.
            self._presenter.gpu.recover()
            name, value = retreat
            option, failed = OPTIONS[name], getattr(self._store.now, name)
            told.append(
                f"{option.label} is back at {option.format(value)}: "
                f"this machine could not draw with {option.format(failed)}."
            )
            self._store.hold(name, value)
        if told:
            self._notices.problem("graphics", " ".join(told))

    def _retreat(self) -> tuple[str, object] | None:
        """The next setting to change: back to the last that worked, and after that down."""
        for name, value in self._last_working.items():
            if getattr(self._store.now, name) != value:
                return name, value
        self._last_working = {}
        if self._store.now.render_scale > 1:
            return "render_scale", 1.0
        level = self._governor.level if self._governor else None
        if self._presenter.renderer.quality.fine or (level and level.render_scale < 1):
            return "quality", "fast"
        if self._store.now.render_scale < 1:  # at 100% it draws straight to the window
            return "render_scale", 1.0
        return None
