"""Starting, resuming and changing voyages: at launch, and from the pause menu."""

import random
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tidegrid.app.menu.page import Cell, Page, Row, button, confirmation, stepper
from tidegrid.app.menu.text_field import TextField
from tidegrid.app.screens import Screen, ScreenStack
from tidegrid.app.settings.options import Count
from tidegrid.core.errors import TidegridError
from tidegrid.games.sail import logbook
from tidegrid.games.sail.files.save import SAVE
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.hud.panels import quoted
from tidegrid.games.sail.logbook import Sea
from tidegrid.games.sail.sim.world import DEFAULT_SEED, DEFAULT_TILES, generate_world
from tidegrid.storage.saves import SaveSlot

SIZE = Count("Size", "Tiles along each side.", (8, 12, 20, 28, 40, 64, 128, 256, 512))
MOODS = ("amber", "brisk", "copper", "drowsy", "early", "foggy", "gentle", "idle", "jade", "lucky")
PLACES = ("atoll", "bight", "cove", "drift", "firth", "gulf", "harbour", "inlet", "lagoon", "sound")


def first_voyage(seed: str | None = None, size: int | None = None, demo: bool = False) -> Screen:
    """With neither seed nor size, it is the voyage that was last chosen in the menu."""
    sea = Sea(DEFAULT_SEED if seed is None else seed, size or DEFAULT_TILES)
    if demo or seed is not None or size is not None:
        return open_voyage(sea, demo)
    choice = logbook.choice_slot()
    screen = open_voyage(choice.load(logbook.CHOICE) or sea, demo)
    screen.problems[:0] = choice.problems
    return screen


def open_voyage(sea: Sea, demo: bool, afresh: bool = False) -> Screen:
    slot = None if demo else logbook.slot_for(sea)
    saved = slot.load(SAVE) if slot else None
    if slot and afresh:
        slot.give_up()
    if saved and not afresh:
        return VoyageScreen(SailGame.resumed(saved), slot, sea)
    return VoyageScreen(SailGame(generate_world(sea.seed, sea.tiles), demo), slot, sea)


class VoyageScreen(Screen):
    """A voyage, with the menu's ways to another. With no slot, it is a demo."""

    def __init__(self, game: SailGame, slot: SaveSlot | None, sea: Sea) -> None:
        super().__init__(game, slot)
        self._sea, self.reopen = sea, partial(open_voyage, sea, slot is None)
        self.problems += slot.problems if slot else ()

    def menu_rows(self) -> Sequence[Row]:
        new = button("New voyage", lambda: self.stack.menu.open(self._pages().new_voyage))
        return [new, button("Saved voyages", self._list_voyages)] if self.slot else [new]

    def _pages(self) -> "VoyagePages":
        return VoyagePages(self.stack, self._sea, demo=self.slot is None)

    def _list_voyages(self) -> None:
        voyages, problems = logbook.saved_voyages()
        for problem in problems:
            self.stack.notices.problem(problem, problem)
        self.stack.menu.open(partial(self._pages().saved_voyages, voyages))


def _random_seed() -> str:
    return f"{random.choice(MOODS)} {random.choice(PLACES)} {random.randrange(10, 100)}"


class VoyagePages:
    """The menu pages that start a new voyage, or continue a saved one."""

    def __init__(self, stack: ScreenStack, present: Sea, demo: bool) -> None:
        self._stack, self._menu, self._present, self._demo = stack, stack.menu, present, demo
        self._seed = TextField(stack.menu, "Seed", _random_seed())
        self._tiles = present.tiles

    def new_voyage(self) -> Page:
        kept = "" if self._demo else " This voyage keeps its own save."
        rows = [
            self._seed.row("Type any text, or press here for a keyboard."),
            stepper("Size", f"{self._tiles}×{self._tiles}", self._resize, SIZE.help),
            button("Set sail", self._set_sail, f"Type a seed, or take this one.{kept}"),
            button("Random seed", lambda: self._seed.suggest(_random_seed())),
        ]
        return Page("New voyage", rows, first_row=2, typed=self._seed.type_in_place)

    def saved_voyages(self, voyages: Sequence[tuple[Sea, int]]) -> Page:
        others = [(sea, explored) for sea, explored in voyages if sea != self._present]
        rows = [
            button(
                f"{quoted(sea.seed, 20)} • {explored}/{sea.tiles**2}",
                partial(self._menu.open, partial(self._continue_or_restart, sea, explored)),
                f"{sea.tiles}×{sea.tiles} tiles."
                + (" You are on it." if sea == self._present else ""),
            )
            for sea, explored in [(self._present, self._explored_here()), *others]
        ]
        return Page("Voyages", rows, "Choose one to continue it or start it over.")

    def _resize(self, direction: int) -> None:
        self._tiles = SIZE.stepped(self._tiles, direction)

    def _explored_here(self) -> int:
        return self._stack.top.game.state()["explored_tiles"]

    def _set_sail(self) -> None:
        sea = Sea(self._seed.text, self._tiles)
        if self._demo:
            self._go(sea)
        elif sea == self._present:
            self._menu.open(partial(self._continue_or_restart, sea, self._explored_here()))
        elif saved := logbook.slot_for(sea).load(SAVE):
            explored = saved.fleet.explored_count.item(0)
            self._menu.open(partial(self._continue_or_restart, sea, explored))
        else:
            self._go(sea)

    def _continue_or_restart(self, sea: Sea, explored: int) -> Page:
        def confirm() -> Page:
            erase = Cell("Erase and start over", partial(self._go, sea, afresh=True))
            note = f"{progress} That will be lost, unless you bring it back from Other saves."
            return confirmation("Start over?", note, Cell("Cancel", self._menu.back), erase)

        progress = (
            f"You have explored {explored} of the {sea.tiles**2} tiles of {quoted(sea.seed)}."
        )
        rows = [
            button("Continue", partial(self._go, sea)),
            button("Start over", partial(self._menu.open, confirm)),
        ]
        return Page("Saved voyage", rows, progress)

    def _go(self, sea: Sea, afresh: bool = False) -> None:
        def load() -> Screen:
            self._remember(sea)
            return open_voyage(sea, self._demo, afresh)

        if sea == self._present and not afresh and not self._demo:
            self._remember(sea)
            self._menu.close()
        else:
            self._stack.replace(load)

    def _remember(self, sea: Sea) -> None:
        # The voyage's own save fails for the same causes, and says so.
        if not self._demo:
            with suppress(TidegridError):
                logbook.remember_choice(sea)
