"""One sitting: a game with its menu, settings, sound and files. It needs no window."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import moderngl
from PIL import Image

from tidegrid.app.hud.notices import Notices
from tidegrid.app.hud.overlays import FrameGraph, menu_button
from tidegrid.app.menu.menu import Menu
from tidegrid.app.menu.page import Cell, Page, PageMaker, Row, button
from tidegrid.app.menu.panels import menu_panels
from tidegrid.app.menu.saves_pages import TITLE as OTHER_SAVES
from tidegrid.app.menu.saves_pages import SavesPages
from tidegrid.app.menu.settings_pages import SettingsPages
from tidegrid.app.play import Door, Play
from tidegrid.app.presenter import Presenter
from tidegrid.app.routing.dialog import DialogFocus
from tidegrid.app.routing.guard import REFUSED, InputGuard
from tidegrid.app.settings.graphics import RISKY, Graphics
from tidegrid.app.settings.store import SettingsStore
from tidegrid.app.writer import PROFILE, RECORDING, SAVE, SCREENSHOT, BackgroundWriter
from tidegrid.audio.mixer import UPDATE_SECONDS, Mixer
from tidegrid.audio.synthesis import Mix
from tidegrid.core.errors import TidegridError
from tidegrid.input.bindings import SILENCE, Device, Legend
from tidegrid.input.controls import Controls
from tidegrid.render.gpu import Gpu
from tidegrid.ui.display import Display
from tidegrid.ui.hud import Hud

LOSSES = {
    SAVE: "what you have played since the last save",
    PROFILE: "your latest results",
    RECORDING: "the end of the recording",
}


class Session:
    def __init__(
        self,
        gpu: Gpu,
        display: Display,
        play: Play,
        store: SettingsStore,
        touch: bool = False,
        record: Path | None = None,
        doors: Mapping[str, Door] = {},
    ) -> None:
        """`doors` lead to the games that the pause menu offers, by their names."""
        self.store, self.menu, self.notices = store, Menu(), Notices()
        self.controls = Controls(play.game.actions, touch)
        self.hud = Hud(display)
        self.presenter = Presenter(gpu, self.hud)
        self.guard, self.dialog = InputGuard(), DialogFocus()
        self.mixer = Mixer()
        self.graph: FrameGraph | None = None
        self.finished = False
        self._writer = BackgroundWriter(self.notices, record)
        self._graphics = Graphics(self.presenter, store, self.notices)
        self._unsaved_page: PageMaker | None = None
        self._other_saves: list[Path] = []
        self._always_touch = touch
        self._doors, self._entered = dict(doors), ""
        self._keycap: Callable[[str], str] = str
        self._focused, self._audible_in_menu, self._unheard = True, False, 0.0
        self._report_settings()
        self._begin(play)

    def switch(self, load: Callable[[], Play]) -> None:
        """`load` runs once the present game is on disk."""

        def go() -> None:
            self._writer.release()
            self.menu.close()
            self.controls.release_all()
            self._begin(load())

        self._once_saved(go)

    def _once_saved(self, leave: Callable[[], None]) -> None:
        self._writer.flush()
        # Asked again, the question replaces itself.
        self.menu.places[:] = [p for p in self.menu.places if p.make is not self._unsaved_page]
        if losses := [loss for topic, loss in LOSSES.items() if topic in self._writer.failures]:
            rows = [
                button("Stay", self.menu.back),
                button("Try again", partial(self._once_saved, leave)),
                button("Leave without saving", leave, danger=True),
            ]
            note = f"If you leave now, {' and '.join(losses)} will be lost."
            self._unsaved_page = lambda: Page("Not saved", rows, note)
            self._open(self._unsaved_page)
        else:
            leave()

    def advance(self, seconds: float) -> None:
        paused = bool(self.menu.places)
        self.guard.advance(seconds)
        if not paused:
            self.controls.screen = self.hud.display.size
            if SILENCE in self.controls.tapped:
                self.toggle("mute")
                self.notices.news("mute", "Sound off" if self.store.now.mute else "Sound on")
            self.game.advance(seconds, self.controls)
            for action in sorted(self.controls.tapped & self._play.errands.keys())[:1]:
                self._play.errands[action](self)
        self.controls.end_frame()
        self._writer.advance(seconds, paused)
        if self.notices.texts and self._focused:
            self.notices.advance(seconds)
        self._hud_age += seconds
        self._unheard += seconds
        if self._unheard >= UPDATE_SECONDS and self.mixer.playing:
            self._unheard = 0.0
            now = self.store.now
            audible = not self.menu.places or (self._audible_in_menu and self._focused)
            mix = self.game.listen() if audible else Mix()
            self.mixer.update(
                mix, now.loudness * now.ambience_volume, now.loudness * now.effects_volume
            )

    def refresh_hud(self, had_input: bool) -> None:
        if had_input or self.menu.places or self._hud_age >= self.game.hud_seconds:
            self.lay_out()

    def lay_out(self) -> Hud:
        self._hud_age = 0.0
        hud, controls = self.hud, self.controls
        panels = [*self.game.panels(hud.area, controls)]
        if self.graph:
            panels.append(self.graph.panel)
        if page := self.menu.page():
            self._audible_in_menu = page.audible
            hud.set_panels(panels, menu_panels(self.menu, hud, self.notices, self.guard))
        else:
            key = "Start" if controls.legend.device == "gamepad" else "Esc"
            panels.append(menu_button("" if controls.touch else key, self._writer.recording))
            if self.notices.texts:
                panels.append(self.notices.panel())
            hud.set_panels(
                panels, focus="" if controls.touch or self.guard.waiting else self.dialog.action
            )
        self.dialog.watch(hud.dialog_buttons)
        if self.guard.watch(hud.prompt):
            if not hud.prompt.buttons:
                self.notices.clear(REFUSED)
            self.lay_out()  # it is drawn otherwise while the guard waits
        return hud

    def draw(self, surface: moderngl.Framebuffer) -> None:
        self._graphics.draw(lambda: self.presenter.draw(surface, self.game.clock.blend))

    def picture(self) -> Image.Image:
        self.lay_out()
        return self.presenter.picture()

    def escape(self) -> None:
        if not self.game.dismiss():
            self.pause()

    def pause(self) -> None:
        if not self.menu.places:
            self._other_saves = self._play.browsed.others() if self._play.browsed else []
            self.ask(self._pause_page)

    def ask(self, page: PageMaker) -> None:
        """Pauses on a page of the game's own."""
        self._open(page)
        self._writer.checkpoint()

    def _open(self, page: PageMaker) -> None:
        self.menu.open(page)
        self.lay_out()  # the next input must meet it, even if no frame is drawn first

    def focus(self, focused: bool) -> None:
        self._focused = focused
        if focused:
            self.guard.restart()  # the click that raised the window may come next
            self.store.reload()  # the player may be back from editing the file
            self._report_settings()
            self._apply_settings()
        else:
            self.controls.release_all()
            self.pause()

    def hotkey(self, key: str) -> None:
        if key == "F3":
            self.graph = None if self.graph else FrameGraph()
        elif key == "F11":
            self.toggle("fullscreen")
        elif key == "F12":
            self.notices.clear(SCREENSHOT)
            try:
                self._writer.screenshot(self.picture())
            except TidegridError as error:
                self.notices.problem(SCREENSHOT, str(error))

    def toggle(self, setting: str) -> None:
        self.set_option(setting, not getattr(self.store.now, setting))

    def set_option(self, name: str, value: object) -> None:
        """A graphics setting is saved only once it has been drawn with."""
        with self._changing_settings():
            if name not in RISKY or self._graphics.try_out(name, value):
                self.store.set(name, value)

    def save_profile(self, write: Callable[[], None]) -> None:
        """`write` stores what outlasts one game. It is called again until it does not raise."""
        self._writer.save_profile(write)

    def use(self, device: Device, keep_touch: bool = False) -> None:
        """The HUD names the inputs of the device that was used last."""
        self.controls.touch = self._always_touch or (keep_touch and self.controls.touch)
        if device != self.controls.legend.device:
            self._relabel(device)

    def name_keys(self, keycap: Callable[[str], str]) -> None:
        self._keycap = keycap
        self._relabel(self.controls.legend.device)

    def request_quit(self) -> None:
        """Quits, or asks first if something could not be saved."""
        self._once_saved(self.quit)

    def quit(self) -> None:
        self.finished = True

    @property
    def is_saved(self) -> bool:
        return self._writer.is_saved

    def close(self) -> None:
        """Raises TidegridError if the recording that was asked for could not be written."""
        try:
            self._writer.flush()
        finally:
            self._writer.release()
            self.mixer.close()
        if RECORDING in self._writer.failures:
            raise TidegridError("The recording is missing its end, for the reason above.")

    def _begin(self, play: Play) -> None:
        self._play, self.game, self._hud_age = play, play.game, math.inf
        if play.reopen and (door := self._doors.get(name := play.game.name)):
            self._doors[name], self._entered = door._replace(open=play.reopen), name
        self._writer.begin(play.game, play.slot, play.recorded)
        self.mixer.use(play.game.synthesiser())
        for problem in play.problems:
            offered = play.browsed and problem in play.browsed.problems
            hint = f" See {OTHER_SAVES}, in the menu." if offered else ""
            self.notices.problem(problem, problem + hint)
        self._apply_settings()
        play.begin(self)

    def _pause_page(self) -> Page:
        settings = SettingsPages(
            self.menu,
            self.store,
            self.game.name,
            self.controls,
            self.notices,
            self._changing_settings,
            self.set_option,
        )
        others = [
            Cell(door.label, partial(self.switch, door.open), help=door.about)
            for name, door in self._doors.items()
            if name != self._entered
        ]
        rows = [
            button("Resume", self.menu.close),
            *self._play.menu_rows(self),
            *self._other_saves_row(),
            button("Settings", partial(self.menu.open, settings.index)),
            *[Row(others)] * bool(others),
            button("Quit", self.request_quit),
        ]
        summary = self.game.summary()  # it shows wherever a row has no help of its own
        return Page("Paused", [row._replace(help=row.help or summary) for row in rows])

    def _other_saves_row(self) -> list[Row]:
        slot, reopen = self._play.browsed, self._play.reopen
        if not (slot and reopen and self._other_saves):
            return []

        def load(other: Path) -> Play:
            try:
                slot.promote(other)
            except TidegridError as error:
                self.notices.problem(OTHER_SAVES, str(error))
            return reopen()

        def show() -> None:
            for problem in slot.problems:
                self.notices.clear(problem)
            pages = SavesPages(
                self.menu,
                self.notices,
                slot,
                self._other_saves,
                lambda p: self.switch(partial(load, p)),
            )
            self.menu.open(pages.index)

        return [button(OTHER_SAVES, show)]

    @contextmanager
    def _changing_settings(self) -> Iterator[None]:
        effects = self.store.now.effects_volume
        try:
            yield
            self.notices.clear("setting")
        except TidegridError as error:
            self.notices.problem("setting", f"{error} The change lasts until you quit.", seconds=8)
        self._apply_settings()
        if effects != (now := self.store.now).effects_volume:
            self.mixer.audition(now.loudness * now.effects_volume)

    def _report_settings(self) -> None:
        self.notices.clear("settings file")
        if problems := self.store.problems:
            others = f" `tidegrid settings` lists {len(problems) - 1} more." if problems[1:] else ""
            self.notices.problem("settings file", problems[0] + others)

    def _apply_settings(self) -> None:
        self._graphics.apply(self.game)
        self._relabel(self.controls.legend.device)

    def _relabel(self, device: Device) -> None:
        self.controls.legend = Legend(self.store.now.bindings[self.game.name], device, self._keycap)
