"""From one battle to the next: resuming, fighting again, the muster sheet and the replay."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from tidegrid.app.menu.page import Cell, Row, button, confirmation
from tidegrid.app.replay import ReplayScreen
from tidegrid.app.screens import Screen
from tidegrid.games.reef import DEFAULT_SEED
from tidegrid.games.reef.control.actions import FIGHT_AGAIN, NEW_BATTLE, REPLAY
from tidegrid.games.reef.files.save import SAVE
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.game_view import summary
from tidegrid.games.reef.muster_sheet import MusterSheet
from tidegrid.games.reef.playback import PLAYBACK
from tidegrid.games.reef.sim.army.muster import PRESETS, Muster
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.saves import SaveSlot


def first_battle(
    muster: Muster = PRESETS["classic"],
    seed: str = DEFAULT_SEED,
    demo: bool = False,
    asks: bool = True,
) -> Screen:
    """If a battle was left unfinished, it is offered first, or else simply taken up."""
    if demo:
        return BattleScreen(ReefGame.mustered(muster, seed, demo), None, History())
    slot = SaveSlot(saves_folder() / "reef", lambda s: summary(s.battle), lambda s: s.battle.steps)
    saved = slot.load(SAVE)
    game = ReefGame(saved) if saved else ReefGame.mustered(muster, seed)
    screen = BattleScreen(game, slot, History(), (muster, seed) if saved and asks else None)
    screen.problems += slot.problems
    return screen


@dataclass
class History:
    """What passes from one battle's screen to the next."""

    roster: Muster | None = None  # as the player last edited it
    finished: ReefGame | None = None  # the last battle to end, whose replay outlasts it


class BattleScreen(Screen):
    """A battle, with the ways to the next one and to a replay. With no slot, it is a demo."""

    game: ReefGame

    def __init__(
        self,
        game: ReefGame,
        slot: SaveSlot | None,
        history: History,
        instead: tuple[Muster, str] | None = None,
    ) -> None:
        """`instead` is a new battle to offer at first, in place of this saved one."""
        super().__init__(game, slot)
        self._history, self._instead = history, instead
        self.reopen = partial(first_battle, game.muster, game.battle.seed, not slot, asks=False)

    def enter(self) -> None:
        if self._instead:
            (muster, seed), self._instead = self._instead, None
            resume = Cell("Resume", self.stack.menu.close)
            note = f"You left a {self.game.view.summary()}."
            self.stack.ask(
                partial(confirmation, "Resume?", note, resume, self._give_up(muster, seed))
            )

    def is_recorded(self) -> bool:
        return not self.game.battle.outcome

    def actions(self) -> Mapping[str, Callable[[], None]]:
        return {
            NEW_BATTLE: self._open_muster_sheet,
            FIGHT_AGAIN: partial(self._start, self.game.muster, self.game.battle.seed),
            REPLAY: partial(self._replay, self.game),
        }

    def menu_rows(self) -> Sequence[Row]:
        if self.game.battle.outcome:
            return [button(name.capitalize(), act) for name, act in self.actions().items()]
        cells = [Cell("New battle", self._open_muster_sheet)]
        if finished := self._history.finished:
            cells.append(Cell("Replay the last", partial(self._replay, finished)))
        return [Row(cells)]

    def _give_up(self, muster: Muster, seed: str | None = None) -> Cell:
        return Cell(f"Give it up, and start {muster.name}", partial(self._start, muster, seed))

    def _start(self, muster: Muster, seed: str | None = None) -> None:
        seed = str(random.randrange(1000, 10_000)) if seed is None else seed

        def load() -> Screen:
            if self.game.battle.outcome:
                self._history.finished = self.game
            if self.slot:
                self.slot.give_up()
            game = ReefGame.mustered(muster, seed, demo=not self.slot)
            return BattleScreen(game, self.slot, self._history)

        self.stack.replace(load)

    def _open_muster_sheet(self) -> None:
        def start(muster: Muster) -> None:
            if self.slot and self.game.is_worth_keeping:
                keep = Cell("Keep it", self.stack.menu.back)
                note = f"It replaces your {self.game.view.summary()}."
                self.stack.ask(
                    partial(confirmation, "New battle?", note, keep, self._give_up(muster))
                )
            else:
                self._start(muster)

        def keep_roster(roster: Muster) -> None:
            self._history.roster = roster

        roster = self._history.roster or self.game.muster
        self.stack.ask(MusterSheet(self.stack.menu, roster, start, keep_roster).page)

    def _replay(self, shown: ReefGame) -> None:
        self.stack.push(ReplayScreen(PLAYBACK.open(shown.record()())))
