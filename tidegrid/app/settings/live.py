"""Puts changes of the settings into effect."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from tidegrid.app.game import Game, HasAlarms, HasClimate
from tidegrid.app.hud.notices import Notices
from tidegrid.app.settings.graphics import RISKY, Graphics
from tidegrid.app.settings.options import ALARMS, CLIMATE, GROUPS, OPTIONS
from tidegrid.app.settings.store import SettingsStore
from tidegrid.audio.mixer import Mixer
from tidegrid.core.errors import TidegridError
from tidegrid.input.bindings import PHOTO, BindingLabels, Bindings, Device
from tidegrid.input.controls import Controls


class LiveSettings:
    """The settings of a running game: it applies them to the graphics, sound and controls."""

    def __init__(
        self,
        store: SettingsStore,
        graphics: Graphics,
        mixer: Mixer,
        controls: Controls,
        notices: Notices,
    ) -> None:
        self.store, self.controls = store, controls
        self._graphics, self._mixer, self._notices = graphics, mixer, notices
        self.keycap: Callable[[str], str] = str  # what is printed on the key at a place
        self.photo_bindings = ""  # in photo mode, the name of those in the game's place
        self._report_problems()

    def apply(self, game: Game) -> None:
        self._game = game
        self._graphics.apply(game.view)
        if isinstance(game, HasClimate):
            game.fix_climate(*self.store.now.fixed_climate)
        if isinstance(game, HasAlarms):
            choose = partial(self.set_option, "pause_on_alarm")
            game.pause_on_alarms(self.store.now.pause_on_alarm, choose)
        self.relabel(self.controls.legend.device)

    def groups(self) -> list[str]:
        """The groups of options that bear on the running game."""
        needs = {CLIMATE: HasClimate, ALARMS: HasAlarms}
        return [name for name in GROUPS if isinstance(self._game, needs.get(name, Game))]

    def help_for(self, name: str) -> str:
        return (self._graphics.choice if name == "quality" else "") or OPTIONS[name].help

    def relabel(self, device: Device) -> None:
        """Makes the HUD name the inputs of a device."""
        games = self.store.now.bindings
        bindings = games[self._game.name]
        if self.photo_bindings:
            bindings = _with_photo_input(games[self.photo_bindings], bindings)
        self.controls.legend = BindingLabels(bindings, device, self.keycap)

    def reload(self) -> None:
        self.store.reload()
        self._report_problems()
        self.apply(self._game)

    def toggle(self, name: str) -> None:
        self.set_option(name, not getattr(self.store.now, name))

    def set_option(self, name: str, value: object) -> None:
        """A graphics setting is saved only once it has been drawn with."""
        with self.changing():
            if name not in RISKY or self._graphics.try_out(name, value):
                self.store.set(name, value)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Round any edit of the store. One that cannot be saved still takes effect."""
        effects = self.store.now.effects_volume
        try:
            yield
            self._notices.clear("setting")
        except TidegridError as error:
            self._notices.problem("setting", f"{error} The change lasts until you quit.", seconds=8)
        self.apply(self._game)
        if effects != (now := self.store.now).effects_volume:
            self._mixer.preview(now.loudness * now.effects_volume)

    def _report_problems(self) -> None:
        self._notices.clear("settings file")
        if problems := self.store.problems:
            others = f" `tidegrid settings` lists {len(problems) - 1} more." if problems[1:] else ""
            self._notices.problem("settings file", problems[0] + others)


def _with_photo_input(own: Bindings, game: Bindings) -> Bindings:
    """What opened photo mode also leaves it, unless it has another use there."""
    bindings = {}
    for device, bound in own.items():
        taken = {name for names in bound.values() for name in names}
        bindings[device] = {**bound, PHOTO: tuple(n for n in game[device][PHOTO] if n not in taken)}
    return bindings
