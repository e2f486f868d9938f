"""From screen to screen: the title, a new match, the saved one, and watching."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tidegrid.app.game import Game
from tidegrid.app.menu.page import Cell, Row, button, confirmation
from tidegrid.app.menu.text_field import TextField
from tidegrid.app.screens import Screen
from tidegrid.core.streams import new_seed
from tidegrid.games.aeolus import DEFAULT_SEED, SCREENS
from tidegrid.games.aeolus.control.actions import (
    AGAIN,
    ANGRIER,
    NEW_MAP,
    PLAY,
    RESUME,
    SEED,
    TITLE,
    WATCH,
)
from tidegrid.games.aeolus.demonstration import of_a_trial, of_the_champion
from tidegrid.games.aeolus.files.medals import (
    Cabinet,
    MedalsFile,
    Result,
    awarding,
    best_measure,
    timing,
)
from tidegrid.games.aeolus.files.memory import MemoryFile
from tidegrid.games.aeolus.files.save import SAVED, Saved
from tidegrid.games.aeolus.files.v3 import Sitting
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.game_view import summary
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.hud.trials import BEGIN, NEXT_TRIAL, TRIALS_BOARD, trial_after
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.systems.goals import Medals, measured
from tidegrid.games.aeolus.sim.systems.temper import RUNGS, Change, Memory, no_calmer_than
from tidegrid.games.aeolus.sim.trial import Trial
from tidegrid.games.aeolus.sim.trials.catalog import SHOWCASE
from tidegrid.games.aeolus.sim.trials.opening import new_trial
from tidegrid.games.aeolus.title import Setup, Title
from tidegrid.games.aeolus.trial_game import TrialGame
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.saves import SaveSlot


def _save_slot() -> SaveSlot:
    folder = saves_folder() / "aeolus"
    return SaveSlot(folder, lambda saved: summary(saved.match), lambda saved: saved.match.now)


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
        self.setup, self.guise = Setup(seed, screens), guise
        self.memory, self.medals = MemoryFile(demo), MedalsFile(demo)
        self.slot = None if demo else _save_slot()

    def title(self) -> Screen:
        return TitleScreen(self)

    def trials(self, chosen: Trial | None = None) -> Screen:
        screen = TitleScreen(self)
        screen.game.shows_board, screen.game.trial = True, chosen
        return screen

    def write_profiles(self) -> None:
        self.medals.write()
        self.memory.write()

    def title_after_a_verdict(self) -> Screen:
        """Accepts it. It stays among the other saves, as any that is replaced does."""
        if self.slot:
            self.slot.give_up()
            self.slot.release()
        return self.title()

    def saved(self) -> Saved | None:
        return self.slot.load(SAVED) if self.slot else None

    def resumed(self) -> Screen:
        """Reads the save again, in case another window has played it since the title was made."""
        saved = self.saved()
        return self._screen_for(*saved, paused=True) if saved else self.title()

    def new_match(self) -> Screen:
        setup, memory = self.setup, self.memory.read()
        rung = memory.opening_rung if setup.opening is None else setup.opening
        calmest = max(rung - 1, 0) if setup.opening is None else rung
        ladder = no_calmer_than(shipped().ladder, calmest)
        match = new_match(generate_map(setup.seed, setup.screens), RULES, ladder, rung)
        match.tide.lesson = int(not memory.taught)
        # The tutorial's gifts would make a record that could not be bettered.
        return self._begin(match, Sitting(opening=RUNGS[rung] if memory.taught else None))

    def new_trial(self, trial: Trial) -> Screen:
        return self._begin(new_trial(trial), Sitting())

    def _begin(self, match: Match, sitting: Sitting) -> Screen:
        if self.slot:
            self.slot.give_up()
        return self._screen_for(match, sitting, paused=False)

    def _screen_for(self, match: Match, sitting: Sitting, paused: bool) -> Screen:
        trial = match.trial
        screen = (
            TrialScreen(self, match, trial, paused) if trial else MatchScreen(self, match, paused)
        )
        screen.game.resume(sitting)
        return screen


class LobbyScreen(Screen):
    """Base class for Aeolus's screens, which all lead back to the title."""

    def __init__(self, lobby: Lobby, game: Game) -> None:
        super().__init__(game)
        self.lobby, self.other_saves, self.reopen = lobby, lobby.slot, lobby.title

    def going_to(self, load: Callable[[], Screen]) -> Callable[[], None]:
        return partial(self.stack.replace, load)

    def menu_rows(self) -> Sequence[Row]:
        return [button("Title screen", self.going_to(self.title))]

    def title(self) -> Screen:
        return self.lobby.title()

    def add_to_cabinet(self, change: Callable[[Cabinet], Cabinet]) -> Cabinet:
        """Returns it as it was before."""
        before = self.lobby.medals.read()
        self.lobby.medals.change(change)
        self.stack.writer.save_profile(self.lobby.write_profiles)
        return before


class TitleScreen(LobbyScreen):
    """The title, which leads to a new match, the saved one, or WATCH."""

    game: Title

    def __init__(self, lobby: Lobby) -> None:
        self._saved = summary(saved.match) if (saved := lobby.saved()) else ""
        cabinet, adapted = lobby.medals.read(), lobby.memory.read().opening_rung
        super().__init__(lobby, Title(lobby.setup, self._saved, lobby.guise, cabinet, adapted))
        self.problems = [*lobby.memory.problems, *lobby.medals.problems]
        self.problems[:0] = lobby.slot.problems if lobby.slot else ()

    def actions(self) -> Mapping[str, Callable[[], None]]:
        return {
            PLAY: partial(self._start, self.lobby.new_match),
            BEGIN: self._start_trial,
            WATCH: self.going_to(partial(WatchScreen, self.lobby)),
            SEED: self._edit_seed,
            RESUME: self.going_to(self.lobby.resumed),
        }

    def menu_rows(self) -> Sequence[Row]:
        return ()

    def _start_trial(self) -> None:
        if self.game.trial:
            self._start(partial(self.lobby.new_trial, self.game.trial))

    def _start(self, load: Callable[[], Screen]) -> None:
        """Asks first, if it would replace a saved match."""
        if not self._saved:
            self.stack.replace(load)
            return
        keep = Cell("Keep it", self.stack.menu.close)
        give_up = Cell("Give it up, and start anew", self.going_to(load))
        note = f"It replaces your saved match: {self._saved}."
        self.stack.ask(partial(confirmation, "New match?", note, keep, give_up))

    def _edit_seed(self) -> None:
        def keep(seed: str) -> None:
            self.lobby.setup.seed = seed

        TextField(self.stack.menu, "Seed", self.lobby.setup.seed, keep).open_keyboard()


class MatchScreen(LobbyScreen):
    """A match that the player plays."""

    game: AeolusGame

    def __init__(self, lobby: Lobby, match: Match, paused: bool = False) -> None:
        lobby.setup.seed, lobby.setup.screens = match.tilemap.seed, match.tilemap.frame.screens
        super().__init__(lobby, game := AeolusGame(match, paused, lobby.guise))
        self.slot, self.reopen, game.remember = lobby.slot, lobby.resumed, self._remember
        game.opening, game.time_win = lobby.setup.opening, self._time_win
        if match.outcome:
            game.foretell(lobby.memory.read())

    def actions(self) -> Mapping[str, Callable[[], None]]:
        return {
            AGAIN: self.going_to(self.lobby.new_match),
            NEW_MAP: self.going_to(self._on_a_new_map),
            ANGRIER: self.going_to(self._against_more_anger),
            TITLE: self.going_to(self.title),
        }

    def title(self) -> Screen:
        return self.lobby.title_after_a_verdict() if self.game.match.outcome else super().title()

    def _on_a_new_map(self) -> Screen:
        self.lobby.setup.seed = new_seed()
        return self.lobby.new_match()

    def _against_more_anger(self) -> Screen:
        self.lobby.setup.opening = RUNGS.index(self.game.next_temper) + 1
        return self.lobby.new_match()

    def _time_win(self, temper: str, seconds: float) -> Result:
        before = self.add_to_cabinet(timing(temper, seconds))
        return Result("seconds", seconds, before.fastest.get(temper))

    def _remember(self, change: Change) -> Memory:
        self.lobby.memory.change(change)
        self.stack.writer.save_profile(self.lobby.write_profiles)
        return self.lobby.memory.read()


class TrialScreen(LobbyScreen):
    """A trial that the player plays. Poseidon's memory takes no note of it."""

    game: TrialGame

    def __init__(self, lobby: Lobby, match: Match, trial: Trial, paused: bool) -> None:
        super().__init__(lobby, TrialGame(match, paused, lobby.guise, self._award))
        self.slot, self.reopen, self._trial = lobby.slot, lobby.resumed, trial

    def actions(self) -> Mapping[str, Callable[[], None]]:
        retry = self.going_to(partial(self.lobby.new_trial, self._trial))
        onward = self.going_to(partial(self.lobby.trials, trial_after(self._trial)))
        return {AGAIN: retry, NEXT_TRIAL: onward, TRIALS_BOARD: self.going_to(self.lobby.trials)}

    def menu_rows(self) -> Sequence[Row]:
        restart = button("Restart the trial", self.actions()[AGAIN], danger=True)
        return [restart, *super().menu_rows()]

    def _award(self, earned: Medals) -> Result:
        trial, measure = self._trial, best_measure(self._trial)
        figure = measured(self.game.match, measure)
        before = self.add_to_cabinet(awarding(trial, earned, figure))
        return Result(measure, figure, before.bests.get(trial.name))


class WatchScreen(LobbyScreen):
    """WATCH: the champion on the title's map, and then a trial."""

    def __init__(self, lobby: Lobby, trial: Trial | None = None) -> None:
        if trial:
            super().__init__(lobby, of_a_trial(trial, lobby.guise))
        else:
            tilemap = generate_map(lobby.setup.seed, lobby.setup.screens)
            super().__init__(lobby, of_the_champion(tilemap, lobby.guise))
        self._next = lobby.title if trial else partial(WatchScreen, lobby, SHOWCASE)

    def actions(self) -> Mapping[str, Callable[[], None]]:
        return {AGAIN: self.going_to(self._next), TITLE: self.going_to(self.lobby.title)}
