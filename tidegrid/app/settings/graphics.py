"""Applies the graphics settings, and backs out of those that this machine cannot draw with."""

from collections.abc import Callable
from typing import Any

from tidegrid.app.game import View
from tidegrid.app.hud.notices import Notices
from tidegrid.app.presenter import Presenter
from tidegrid.app.settings.options import OPTIONS
from tidegrid.app.settings.store import SettingsStore
from tidegrid.render.gl.context import GL_FAILURES
from tidegrid.render.gl.source import ShaderError

RISKY = ("render_scale", "quality")


class Graphics:
    """The graphics settings in use. Backing out of one lasts for this run, and leaves the file."""

    def __init__(self, presenter: Presenter, store: SettingsStore, notices: Notices) -> None:
        self._presenter, self._store, self._notices = presenter, store, notices
        self._last_working: dict[str, Any] = {}

    def apply(self, view: View) -> None:
        self._view = view
        self._attempt(self._set_view)

    def draw(self, draw: Callable[[], None]) -> None:
        """Any frame may fail, since the window may have grown."""
        self._attempt(draw)
        self._last_working = self._present()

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
        now = self._store.now
        self._presenter.set_view(self._view, now.quality, now.render_scale, now.reduced_motion)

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
        if self._presenter.renderer.quality.fine:
            return "quality", "fast"
        if self._store.now.render_scale < 1:  # at 100% it draws straight to the window
            return "render_scale", 1.0
        return None
