"""The screen stack: which game is running, and how one gives way to another."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from tidegrid.app.game import Game
from tidegrid.app.hud.notices import Notices
from tidegrid.app.menu.menu import Menu
from tidegrid.app.menu.page import Page, PageMaker, Row, button
from tidegrid.app.menu.saves_pages import TITLE as OTHER_SAVES
from tidegrid.app.writer import PROFILE, RECORDING, SAVE, BackgroundWriter
from tidegrid.storage.saves import SaveSlot

LOSSES = {
    SAVE: "what you have played since the last save",
    PROFILE: "your latest results",
    RECORDING: "the end of the recording",
}


class Screen:
    """A game in the application, with its save slot. Subclass it to lead on to other screens."""

    stack: "ScreenStack"  # set as it is entered
    reopen: "Callable[[], Screen] | None" = None  # makes it again, on return from another game

    def __init__(self, game: Game, slot: SaveSlot | None = None) -> None:
        """With no slot, it is never saved."""
        self.game, self.slot = game, slot
        self.other_saves = slot  # with `reopen`, the pause menu offers this slot's other saves
        self.problems: list[str] = []  # met in loading, and to be shown

    def enter(self) -> None:
        """Called each time that it comes to the top of the stack."""

    def actions(self) -> Mapping[str, Callable[[], None]]:
        """What to do for those of the game's actions that lead off the screen."""
        return {}

    def menu_rows(self) -> Sequence[Row]:
        """Its own rows of the pause menu."""
        return ()

    def is_recorded(self) -> bool:
        """Whether `--record` applies to it."""
        return True


class GameEntry(NamedTuple):
    """A game, as the pause menu of another offers it."""

    label: str
    about: str
    open: Callable[[], Screen]


class ScreenListener(Protocol):
    """The observer of a `ScreenStack`: the session, which must follow each change."""

    def screen_changed(self, screen: Screen) -> None: ...

    def page_opened(self) -> None: ...


class ScreenStack:
    """The running screen, and those that wait under it. A screen is saved before it is left."""

    def __init__(
        self, listener: ScreenListener, menu: Menu, notices: Notices, writer: BackgroundWriter
    ) -> None:
        self._listener, self.menu, self.notices, self.writer = listener, menu, notices, writer
        self._below: list[Screen] = []
        self._unsaved_page: PageMaker | None = None

    def replace(self, load: Callable[[], Screen], carries_on: bool = False) -> None:
        """Leaves every screen for a new one. `load` runs once the present game is on disk.

        If the new one `carries_on` the same game, a failed save loses nothing yet.
        """
        self._leave_for(load, [], (SAVE, PROFILE) if carries_on else ())

    def push(self, screen: Screen) -> None:
        self._leave_for(lambda: screen, [*self._below, self.top])

    def pop(self) -> None:
        *below, last = self._below
        self._leave_for(lambda: last, below)

    def _leave_for(
        self, load: Callable[[], Screen], below: list[Screen], kept: Sequence[str] = ()
    ) -> None:
        def leave() -> None:
            self.writer.release()
            self.menu.close()
            self._below = below
            self.begin(load())

        self.once_saved(leave, kept)

    def begin(self, screen: Screen) -> None:
        """Makes a screen the top one, without leaving another."""
        self.top, screen.stack = screen, self
        self.writer.begin(screen.game, screen.slot, screen.is_recorded())
        problems, screen.problems = screen.problems, []
        for problem in problems:
            offered = screen.other_saves and problem in screen.other_saves.problems
            hint = f" See {OTHER_SAVES}, in the menu." if offered else ""
            self.notices.problem(problem, problem + hint)
        self._listener.screen_changed(screen)
        screen.enter()

    def ask(self, page: PageMaker) -> None:
        """Pauses on a page of the menu."""
        self._open(page)
        self.writer.checkpoint()

    def once_saved(self, leave: Callable[[], None], kept: Sequence[str] = ()) -> None:
        """Calls `leave` once everything is on disk. If something is not, it asks first.

        It does not ask about the topics that are `kept` in memory.
        """
        self.writer.flush()
        # Asked again, the question replaces itself.
        self.menu.places[:] = [p for p in self.menu.places if p.make is not self._unsaved_page]
        failed = self.writer.failures.difference(kept)
        if losses := [loss for topic, loss in LOSSES.items() if topic in failed]:
            rows = [
                button("Stay", self.menu.back),
                button("Try again", partial(self.once_saved, leave, kept)),
                button("Leave without saving", leave, danger=True),
            ]
            note = f"If you leave now, {' and '.join(losses)} will be lost."
            self._unsaved_page = lambda: Page("Not saved", rows, note)
            self._open(self._unsaved_page)
        else:
            leave()

    def _open(self, page: PageMaker) -> None:
        self.menu.open(page)
        self._listener.page_opened()
