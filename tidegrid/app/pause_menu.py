"""The first page of the pause menu."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from tidegrid.app.game import Photogenic
from tidegrid.app.menu.page import Cell, Page, Row, button
from tidegrid.app.menu.saves_pages import TITLE as OTHER_SAVES
from tidegrid.app.menu.saves_pages import SavesPages
from tidegrid.app.menu.settings_pages import SettingsPages
from tidegrid.app.screens import GameEntry, Screen, ScreenStack
from tidegrid.app.settings.live import LiveSettings
from tidegrid.core.errors import TidegridError
from tidegrid.input.bindings import PHOTO
from tidegrid.storage.saves import SaveSlot


class PauseMenu:
    """Offers the top screen's own rows, its other saves, the settings and the other games."""

    def __init__(
        self,
        screens: ScreenStack,
        settings: LiveSettings,
        entries: Mapping[str, GameEntry],
        quit_game: Callable[[], None],
        toggle_photo_mode: Callable[[], None],
    ) -> None:
        self._screens, self._settings, self._quit = screens, settings, quit_game
        self._toggle_photo_mode = toggle_photo_mode
        self._menu, self._notices = screens.menu, screens.notices
        self._entries, self._entered = dict(entries), ""
        self._other_saves: list[Path] = []
        self._in_play = True

    def remember(self, screen: Screen) -> None:
        """From now on, its game's entry leads back to it."""
        if screen.reopen and (entry := self._entries.get(name := screen.game.name)):
            self._entries[name], self._entered = entry._replace(open=screen.reopen), name

    def open(self, in_play: bool) -> None:
        """A game that shows a dialog, such as its title, is not `in_play`: nothing is paused."""
        slot, self._in_play = self._screens.top.other_saves, in_play
        self._other_saves = slot.others() if slot else []
        self._screens.ask(self._page)

    def _page(self) -> Page:
        screen, menu, live = self._screens.top, self._menu, self._settings
        if live.photo_bindings:
            return self._photo_page()
        rows = [button("Resume" if self._in_play else "Back", menu.close), *screen.menu_rows()]
        if screen.other_saves and screen.reopen and self._other_saves:
            browse = partial(self._browse_saves, screen.other_saves, screen.reopen)
            rows.append(button(OTHER_SAVES, browse))
        cells = [self._settings_cell(screen.game.name)]
        if isinstance(screen.game.view, Photogenic):
            about = "A free camera, and pictures at up to 4K."
            if (keys := live.controls.legend.names(PHOTO)) and not live.controls.touch:
                about += f" ({keys[0]})"
            cells.append(Cell("Photo mode", self._toggle_photo_mode, help=about))
        rows.append(Row(cells))
        others = [
            Cell(entry.label, partial(self._screens.replace, entry.open), help=entry.about)
            for name, entry in self._entries.items()
            if name != self._entered
        ]
        if others:
            rows.append(Row(others))
        rows.append(button("Quit", self._quit))
        summary = screen.game.view.summary()  # it shows wherever a row has no help of its own
        rows = [row._replace(help=row.help or summary) for row in rows]
        return Page("Paused" if self._in_play else "Menu", rows, tip=screen.game.tip(live.controls))

    def _photo_page(self) -> Page:
        rows = [
            button("Resume", self._menu.close),
            button("Leave photo mode", self._toggle_photo_mode),
            Row([self._settings_cell(self._settings.photo_bindings)]),
            button("Quit", self._quit),
        ]
        return Page("Photo mode", rows)

    def _settings_cell(self, bindings: str) -> Cell:
        pages = SettingsPages(self._menu, self._settings, self._notices, bindings)
        return Cell("Settings", partial(self._menu.open, pages.index))

    def _browse_saves(self, slot: SaveSlot, reopen: Callable[[], Screen]) -> None:
        def load(other: Path) -> Screen:
            try:
                slot.promote(other)
            except TidegridError as error:
                self._notices.problem(OTHER_SAVES, str(error))
            return reopen()

        def choose(other: Path) -> None:
            self._screens.replace(partial(load, other))

        for problem in slot.problems:
            self._notices.clear(problem)
        self._menu.open(
            SavesPages(self._menu, self._notices, slot, self._other_saves, choose).index
        )
