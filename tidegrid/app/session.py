"""One run of the application, without its window."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import moderngl
from PIL import Image

from tidegrid.app.game import Audible, Photogenic
from tidegrid.app.hud.notices import Notices
from tidegrid.app.hud.overlays import FrameGraph, menu_button
from tidegrid.app.menu.menu import Menu
from tidegrid.app.menu.panels import menu_panels
from tidegrid.app.pause_menu import PauseMenu
from tidegrid.app.photo.mode import PhotoMode
from tidegrid.app.presenter import Presenter
from tidegrid.app.screens import GameEntry, Screen, ScreenStack
from tidegrid.app.settings.graphics import Graphics
from tidegrid.app.settings.live import LiveSettings
from tidegrid.app.settings.store import SettingsStore
from tidegrid.app.writer import RECORDING, SCREENSHOT, BackgroundWriter
from tidegrid.audio.mixer import UPDATE_SECONDS, Mixer
from tidegrid.audio.synthesis import Mix
from tidegrid.core.errors import TidegridError
from tidegrid.input.bindings import PHOTO, SILENCE, Device
from tidegrid.input.controls import Controls
from tidegrid.input.dialog import DialogFocus
from tidegrid.input.guard import REFUSED, InputGuard
from tidegrid.render.gl.context import Gpu
from tidegrid.ui import Display
from tidegrid.ui.hud import Hud


class Session:
    """Advances and draws the top screen, with the menu, notices and sound round it."""

    def __init__(
        self,
        gpu: Gpu,
        display: Display,
        screen: Screen,
        store: SettingsStore,
        touch: bool = False,
        record: Path | None = None,
        entries: Mapping[str, GameEntry] = {},
    ) -> None:
        """`entries` are the games that the pause menu offers, by their names."""
        self.store, self.menu, self.notices, self.mixer = store, Menu(), Notices(), Mixer()
        self.controls, self.hud = Controls(screen.game.actions, touch), Hud(display)
        self.guard, self.dialog = InputGuard(), DialogFocus()
        self.presenter = Presenter(gpu, self.hud, warms_up=True)
        self.graph: FrameGraph | None = None
        self.photo: PhotoMode | None = None
        self._photo_size_choice = 0
        self.finished = False
        self.writer = BackgroundWriter(self.notices, record)
        self.graphics = Graphics(self.presenter, store, self.notices)
        self.settings = LiveSettings(store, self.graphics, self.mixer, self.controls, self.notices)
        self.screens = ScreenStack(self, self.menu, self.notices, self.writer)
        self._pause_menu = PauseMenu(
            self.screens, self.settings, entries, self.request_quit, self.toggle_photo_mode
        )
        self._always_touch = touch
        self._focused, self._audible_in_menu, self._since_mix = True, False, 0.0
        self.screens.begin(screen)

    def screen_changed(self, screen: Screen) -> None:
        """Points the sound, settings and controls at a new top screen."""
        if self.photo:
            self.toggle_photo_mode()
        self.game, self._hud_age = screen.game, math.inf
        self._sound = self.game.view if isinstance(self.game.view, Audible) else None
        self.controls.release_all()
        self.mixer.use(self._sound.synthesiser() if self._sound else None)
        self._pause_menu.remember(screen)
        self.settings.apply(self.game)
        self.game.resize(self.hud.area)

    def page_opened(self) -> None:
        self.lay_out()  # the next input must meet it, even if no frame is drawn first

    def resize(self, display: Display) -> None:
        if display != self.hud.display:
            self.hud.resize(display)
            self.graphics.apply(self.game.view)
            self.game.resize(self.hud.area)

    def advance(self, seconds: float) -> None:
        """Runs one frame of the game, unless the menu is open, and of saving and sound."""
        paused, controls = bool(self.menu.places), self.controls
        self.guard.advance(seconds)
        if not paused:
            controls.screen = self.hud.display.size
            if SILENCE in controls.tapped:
                self.settings.toggle("mute")
                self.notices.news("mute", "Sound off" if self.store.now.mute else "Sound on")
            if self.photo:
                self._advance_photo_mode(self.photo, seconds)
            elif PHOTO in controls.tapped and isinstance(self.game.view, Photogenic):
                self.toggle_photo_mode()
            else:
                self.game.advance(seconds, controls)
                if controls.tapped:
                    actions = self.screens.top.actions()
                    if chosen := controls.tapped & actions.keys():
                        actions[min(chosen)]()
        controls.end_frame()
        self.writer.advance(seconds, paused or self.photo is not None)
        if self.notices.texts and self._focused:
            self.notices.advance(seconds)
        self._hud_age += seconds
        self._since_mix += seconds
        if self._since_mix >= UPDATE_SECONDS and self.mixer.playing:
            self._mix()

    def toggle_photo_mode(self) -> None:
        if self.photo:
            self.photo.close()
            self._photo_size_choice = self.photo.size_choice
            self.photo = self.presenter.free_camera = None
        else:
            start = self.presenter.update(self.game.clock.interpolation)
            self.photo = PhotoMode(self.game, start, self.hud.display.size, self._photo_size_choice)
            self.presenter.free_camera = self.photo.camera
            self.writer.checkpoint()
        self.menu.close()
        self.controls.release_all()
        self.settings.photo_bindings = self.photo.name if self.photo else ""
        self.settings.relabel(self.controls.legend.device)
        self.lay_out()

    def _advance_photo_mode(self, photo: PhotoMode, seconds: float) -> None:
        """A picture is drawn in the frame after it is asked for, once the notice is on screen."""
        was_asked = photo.wants_picture
        photo.advance(seconds, self.controls)
        if was_asked or (photo.wants_picture and photo.is_over):
            photo.wants_picture, still = False, self.store.now.reduced_motion
            self._save_picture(
                partial(photo.picture, self.presenter.gpu, self.hud.display.size, still)
            )
        elif photo.wants_picture:
            self.notices.news(SCREENSHOT, "Taking the photo…")
            self._hud_age = math.inf
        self.presenter.free_camera = photo.camera
        if photo.is_over:
            self.toggle_photo_mode()

    def _save_picture(self, take: Callable[[], Image.Image]) -> None:
        try:
            self.writer.screenshot(take())
        except TidegridError as error:
            self.notices.problem(SCREENSHOT, str(error))

    def _mix(self) -> None:
        self._since_mix, now = 0.0, self.store.now
        audible = self._audible_in_menu and self._focused if self.menu.places else not self.photo
        mix = self.game.adjust_mix(self._sound.listen()) if audible and self._sound else Mix()
        self.mixer.update(
            mix, now.loudness * now.ambience_volume, now.loudness * now.effects_volume
        )

    def refresh_hud(self, had_input: bool) -> None:
        """Lays the HUD out, if it may be out of date."""
        if had_input or self.menu.places or self._hud_age >= self.game.view.hud_seconds:
            self.lay_out()

    def lay_out(self) -> Hud:
        """Puts the game's panels, the notices and the menu on the HUD."""
        self._hud_age = 0.0
        hud, controls = self.hud, self.controls
        panels = [*(self.photo or self.game).panels(hud.area, controls)]
        if self.graph:
            panels.append(self.graph.panel(self.graphics.choice))
        if page := self.menu.page():
            self._audible_in_menu = page.audible
            hud.set_panels(panels, menu_panels(self.menu, hud, self.notices, self.guard))
        else:
            key = "Start" if controls.legend.device == "gamepad" else "Esc"
            if not self.photo:
                panels.append(menu_button("" if controls.touch else key, self.writer.recording))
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

    def draw(self, framebuffer: moderngl.Framebuffer) -> None:
        self.graphics.draw(lambda: self.presenter.draw(framebuffer, self.game.clock.interpolation))

    def picture(self) -> Image.Image:
        self.lay_out()
        return self.presenter.picture()

    def escape(self) -> None:
        if not (self.photo or self.game).dismiss():
            self.pause()

    def pause(self) -> None:
        if not self.menu.places:
            self._pause_menu.open(in_play=not self.dialog.is_open)

    def focus(self, focused: bool) -> None:
        """The window has gained or lost the input focus."""
        self._focused = focused
        if focused:
            self.guard.restart()  # the click that raised the window may come next
            self.settings.reload()  # the player may be back from editing the file
        else:
            self.controls.release_all()
            if not self.photo:  # it stands still already
                self.pause()

    def hotkey(self, key: str) -> None:
        if key == "F3":
            self.graph = None if self.graph else FrameGraph()
        elif key == "F11":
            self.settings.toggle("fullscreen")
        elif key == "F12" and self.photo and not self.menu.places:
            self.controls.tap("take")
        elif key == "F12":
            self.notices.clear(SCREENSHOT)
            self._save_picture(self.picture)

    def use_device(self, device: Device, keep_touch: bool = False) -> None:
        """Notes the device that was used last, whose inputs the HUD names."""
        self.controls.touch = self._always_touch or (keep_touch and self.controls.touch)
        if device != self.controls.legend.device:
            self.settings.relabel(device)

    def name_keys(self, keycap: Callable[[str], str]) -> None:
        self.settings.keycap = keycap
        self.settings.relabel(self.controls.legend.device)

    def request_quit(self) -> None:
        """Quits, or asks first if something could not be saved."""
        self.screens.once_saved(self.quit)

    def quit(self) -> None:
        self.finished = True

    def close(self) -> None:
        """Raises TidegridError if the recording that was asked for could not be written."""
        try:
            self.writer.flush()
        finally:
            self.writer.release()
            self.mixer.close()
        if RECORDING in self.writer.failures:
            raise TidegridError("The recording is missing its end, for the reason above.")
