"""From screen to screen: the title, a new match, the saved one, and watching."""

from collections.abc import Mapping, Sequence
from functools import partial

from tidegrid.app.menu.page import Cell, Row, button, confirmation
from tidegrid.app.menu.text_field import TextField
from tidegrid.app.play import Errand, Play
from tidegrid.app.session import Session
from tidegrid.games.aeolus import DEFAULT_SEED, SCREENS, SHOWCASE_SEED
from tidegrid.games.aeolus.control.actions import AGAIN, PLAY, RESUME, SEED, TITLE, WATCH
from tidegrid.games.aeolus.demonstration import Demonstration
from tidegrid.games.aeolus.files.memory import MemoryFile
from tidegrid.games.aeolus.files.save import SAVE
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.systems.temper import RUNGS, Change, Memory
from tidegrid.games.aeolus.title import TitleScreen
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.games.aeolus.watched import WatchedMatch, summary
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.saves import SaveSlot

Exits = Mapping[str, Errand]


class Lobby:
    def __init__(
        self,
        seed: str = DEFAULT_SEED,
        screens: int = SCREENS,
        guise: Guise = "air",
        demo: bool = False,
    ) -> None:
        """A demo reads and writes no files."""
        self._seed, self._screens, self._guise = seed, screens, guise
        self._memory = MemoryFile(demo)
        self._slot = (
            None if demo else SaveSlot(saves_folder() / "aeolus", summary, lambda match: match.now)
        )

    def title(self) -> Play:
        saved = self._saved()
        screen = TitleScreen(self._seed, summary(saved) if saved else "", self._guise)
        self._memory.read()

        def edit_seed(session: Session) -> None:
            def keep(seed: str) -> None:
                self._seed = screen.seed = seed

            TextField(session.menu, "Seed", self._seed, keep).open_keyboard()

        exits: Exits = {
            PLAY: partial(self._ask_first, saved) if saved else self._start,
            WATCH: self._watch,
            SEED: edit_seed,
            RESUME: lambda session: session.switch(self._resumed),
        }
        return self._play(screen, exits)._replace(
            problems=[*(self._slot.problems if self._slot else ()), *self._memory.problems],
            recorded=False,
        )

    def _saved(self) -> Match | None:
        return self._slot.load(SAVE) if self._slot else None

    def _fresh(self) -> Match:
        tilemap, memory = generate_map(self._seed, self._screens), self._memory.read()
        match = new_match(tilemap, RULES, shipped().ladder, memory.opening_rung)
        match.tide.lesson = int(not memory.taught)
        return match

    def _resumed(self) -> Play:
        """Read again, in case another window has played it since the title was made."""
        saved = self._saved()
        return self._match(saved, paused=True) if saved else self.title()

    def _ask_first(self, saved: Match, session: Session) -> None:
        keep = Cell("Keep it", session.menu.close)
        give_up = Cell("Give it up, and start anew", partial(self._start, session))
        note = f"It replaces your saved match: {summary(saved)}."
        session.ask(partial(confirmation, "New match?", note, keep, give_up))

    def _start(self, session: Session) -> None:
        def load() -> Play:
            match = self._fresh()
            if self._slot:
                self._slot.give_up()
            return self._match(match)

        session.switch(load)

    def _to_title(self, session: Session) -> None:
        session.switch(self.title)

    def _match(self, match: Match, paused: bool = False) -> Play:
        self._seed, self._screens = match.tilemap.seed, match.tilemap.frame.screens
        game = AeolusGame(match, paused, self._guise)
        if match.outcome:
            game.next_temper = RUNGS[self._memory.read().opening_rung]
        play = self._play(game, {AGAIN: self._start, TITLE: self._to_title})

        def begin(session: Session) -> None:
            game.remember = partial(self._remember, session)

        return play._replace(slot=self._slot, begin=begin, reopen=self._resumed)

    def _remember(self, session: Session, change: Change) -> Memory:
        self._memory.change(change)
        session.save_profile(self._memory.write)
        return self._memory.read()

    def _watch(self, session: Session) -> None:
        """The champion on the title's seed, and then the builder on the showcase."""

        def champion() -> Play:
            shown = Demonstration(generate_map(self._seed, self._screens), self._guise)
            return self._play(
                shown, {TITLE: self._to_title, AGAIN: lambda _: session.switch(builder)}
            )

        def builder() -> Play:
            shown = Demonstration(generate_map(SHOWCASE_SEED), self._guise, builder=True)
            return self._play(shown, dict.fromkeys((TITLE, AGAIN), self._to_title))

        session.switch(champion)

    def _play(self, game: WatchedMatch, exits: Exits) -> Play:
        def rows(session: Session) -> Sequence[Row]:
            return [button("Title screen", partial(self._to_title, session))] * (TITLE in exits)

        return Play(game, None, rows, errands=exits, reopen=self.title, browsed=self._slot)
