"""From screen to screen: the title, a new match, the saved one, and watching."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tidegrid.app.game import Game
from tidegrid.app.menu.page import Cell, Row, button, confirmation
from tidegrid.app.menu.text_field import TextField
from tidegrid.app.screens import Screen
from tidegrid.games.aeolus import DEFAULT_SEED, SCREENS, SHOWCASE_SEED
from tidegrid.games.aeolus.control.actions import AGAIN, PLAY, RESUME, SEED, TITLE, WATCH
from tidegrid.games.aeolus.demonstration import Demonstration
from tidegrid.games.aeolus.files.memory import MemoryFile
from tidegrid.games.aeolus.files.save import SAVE
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.game_view import summary
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.systems.temper import RUNGS, Change, Memory
from tidegrid.games.aeolus.title import Title
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.saves import SaveSlot


class Lobby:
    """What Aeolus's screens share: the chosen map and side, the save, and Poseidon's memory."""

    def __init__(
        self,
        seed: str = DEFAULT_SEED,
        screens: int = SCREENS,
        guise: Guise = "air",
        demo: bool = False,
    ) -> None:
        """A demo reads and writes no files."""
        self.seed, self.screens, self.guise, self.memory = seed, screens, guise, MemoryFile(demo)
        self.slot = None if demo else SaveSlot(saves_folder() / "aeolus", summary, lambda m: m.now)

    def title(self) -> Screen:
        return TitleScreen(self)

    def saved(self) -> Match | None:
        return self.slot.load(SAVE) if self.slot else None

    def resumed(self) -> Screen:
        """Reads the save again, in case another window has played it since the title was made."""
        saved = self.saved()
        return MatchScreen(self, saved, paused=True) if saved else self.title()

    def new_match(self) -> Screen:
        tilemap, memory = generate_map(self.seed, self.screens), self.memory.read()
        match = new_match(tilemap, RULES, shipped().ladder, memory.opening_rung)
        match.tide.lesson = int(not memory.taught)
        if self.slot:
            self.slot.give_up()
        return MatchScreen(self, match)


class LobbyScreen(Screen):
    """Base class for Aeolus's screens, which all lead back to the title."""

    def __init__(self, lobby: Lobby, game: Game) -> None:
        super().__init__(game)
        self.lobby, self.other_saves, self.reopen = lobby, lobby.slot, lobby.title

    def going_to(self, load: Callable[[], Screen]) -> Callable[[], None]:
        return partial(self.stack.replace, load)

    def menu_rows(self) -> Sequence[Row]:
        return [button("Title screen", self.going_to(self.lobby.title))]


class TitleScreen(LobbyScreen):
    """The title, which leads to a new match, the saved one, or WATCH."""

    game: Title

    def __init__(self, lobby: Lobby) -> None:
        self._saved = summary(saved) if (saved := lobby.saved()) else ""
        super().__init__(lobby, Title(lobby.seed, self._saved, lobby.guise))
        lobby.memory.read()
        self.problems = [*(lobby.slot.problems if lobby.slot else ()), *lobby.memory.problems]

    def actions(self) -> Mapping[str, Callable[[], None]]:
        return {
            PLAY: self._ask_first if self._saved else self.going_to(self.lobby.new_match),
            WATCH: self.going_to(partial(WatchScreen, self.lobby)),
            SEED: self._edit_seed,
            RESUME: self.going_to(self.lobby.resumed),
        }

    def menu_rows(self) -> Sequence[Row]:
        return ()

    def _ask_first(self) -> None:
        keep = Cell("Keep it", self.stack.menu.close)
        give_up = Cell("Give it up, and start anew", self.going_to(self.lobby.new_match))
        note = f"It replaces your saved match: {self._saved}."
        self.stack.ask(partial(confirmation, "New match?", note, keep, give_up))

    def _edit_seed(self) -> None:
        def keep(seed: str) -> None:
            self.lobby.seed = self.game.seed = seed

        TextField(self.stack.menu, "Seed", self.lobby.seed, keep).open_keyboard()


class MatchScreen(LobbyScreen):
    """A match that the player plays."""

    def __init__(self, lobby: Lobby, match: Match, paused: bool = False) -> None:
        lobby.seed, lobby.screens = match.tilemap.seed, match.tilemap.frame.screens
        super().__init__(lobby, game := AeolusGame(match, paused, lobby.guise))
        self.slot, self.reopen, game.remember = lobby.slot, lobby.resumed, self._remember
        if match.outcome:
            game.next_temper = RUNGS[lobby.memory.read().opening_rung]

    def actions(self) -> Mapping[str, Callable[[], None]]:
        return {AGAIN: self.going_to(self.lobby.new_match), TITLE: self.going_to(self.lobby.title)}

    def _remember(self, change: Change) -> Memory:
        self.lobby.memory.change(change)
        self.stack.writer.save_profile(self.lobby.memory.write)
        return self.lobby.memory.read()


class WatchScreen(LobbyScreen):
    """WATCH: the champion on the title's seed, and then the builder on the showcase."""

    def __init__(self, lobby: Lobby, builder: bool = False) -> None:
        tilemap = (
            generate_map(SHOWCASE_SEED) if builder else generate_map(lobby.seed, lobby.screens)
        )
        super().__init__(lobby, Demonstration(tilemap, lobby.guise, builder))
        self._next = lobby.title if builder else partial(WatchScreen, lobby, builder=True)

    def actions(self) -> Mapping[str, Callable[[], None]]:
        return {AGAIN: self.going_to(self._next), TITLE: self.going_to(self.lobby.title)}
