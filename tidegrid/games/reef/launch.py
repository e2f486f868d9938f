"""From one battle to the next: resuming, the muster sheet, the replay and the expedition."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tidegrid.app.menu.page import Cell, Page, Row, button, confirmation
from tidegrid.app.replay import ReplayScreen
from tidegrid.app.screens import Screen
from tidegrid.core.streams import new_seed
from tidegrid.games.reef import DEFAULT_SEED
from tidegrid.games.reef.control.actions import (
    FIGHT_AGAIN,
    MARCH_ON,
    NEW_BATTLE,
    NEW_EXPEDITION,
    OFFERS,
    REPLAY,
)
from tidegrid.games.reef.expedition_game import ExpeditionGame
from tidegrid.games.reef.expedition_game import summary as expedition_summary
from tidegrid.games.reef.files.expedition import EXPEDITION, SavedExpedition, progress_file
from tidegrid.games.reef.files.save import SAVE
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.game_view import summary
from tidegrid.games.reef.muster_sheet import MusterSheet
from tidegrid.games.reef.playback import PLAYBACK
from tidegrid.games.reef.sim.army.muster import PRESETS, Muster
from tidegrid.games.reef.sim.battle import Outcome
from tidegrid.games.reef.sim.bots.lesson import has_lesson
from tidegrid.games.reef.sim.expedition.campaign import offers, reinforce, set_out
from tidegrid.games.reef.sim.expedition.state import BATTLES, Expedition, Phase
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.saves import SaveSlot

EXPEDITION_NOTE = (
    "Seven battles on new ground, against a growing Tide. Your formations keep their losses, "
    "and earn ranks and traits. One defeat ends it."
)
DIFFICULTY_NOTES = {
    "easy": "A smaller Tide, and most of your wounded recover.",
    "normal": "You must pin and flank. Half of your wounded recover.",
    "hard": "A larger Tide, and fewer recover.",
}


def first_battle(
    muster: Muster = PRESETS["classic"],
    seed: str = DEFAULT_SEED,
    demo: bool = False,
    asks: bool = True,
    or_expedition: bool = False,
) -> Screen:
    """If a battle was left unfinished, it is offered first, or else simply taken up.

    If none was, `or_expedition` takes up an unfinished expedition instead.
    """
    screen: Screen
    lobby = Lobby(demo)
    saved = lobby.slot.load(SAVE) if lobby.slot else None
    left = lobby.saved_expedition() if or_expedition and not saved else None
    if left and not left.expedition.is_over:
        screen = ExpeditionScreen(left, lobby)
    else:
        game = ReefGame(saved, resumed=True) if saved else lobby.game(muster, seed)
        screen = BattleScreen(game, lobby, (muster, seed) if saved and asks else None)
    screen.problems += [*(lobby.slot.problems if lobby.slot else ()), *lobby.progress.problems]
    return screen


def first_expedition(seed: str | None = None, difficulty: str | None = None) -> Screen:
    """The saved one. If either argument asks for another, the player chooses between them.

    One that has ended opens on its roll of honour, unless an argument is given.
    """
    lobby = Lobby()
    saved = lobby.saved_expedition()
    if not saved or (saved.expedition.is_over and (seed, difficulty) != (None, None)):
        return lobby.new_expedition(difficulty or "normal", seed)
    ongoing = saved.expedition
    screen = ExpeditionScreen(saved, lobby)
    if seed not in (None, ongoing.seed) or difficulty not in (None, ongoing.difficulty):
        screen.instead = difficulty or ongoing.difficulty, seed
    return screen


class Lobby:
    """What passes from one of Reef's screens to the next. In a demo, nothing is saved."""

    def __init__(self, demo: bool = False) -> None:
        self.demo, self.progress = demo, progress_file(demo)
        self.slot = self.expedition_slot = None
        if not demo:
            self.slot = SaveSlot(
                saves_folder() / "reef", lambda s: summary(s.battle), lambda s: s.battle.steps
            )
            self.expedition_slot = SaveSlot(
                saves_folder() / "reef-expedition",
                lambda saved: expedition_summary(saved.expedition),
                _how_far,
                worth=_worth,
            )
        self.roster: Muster | None = None  # as the player last edited it
        self.finished: ReefGame | None = None  # the last battle to end, whose replay outlasts it
        self.has_told_of_problems = False  # with the expedition's saves

    def game(self, muster: Muster, seed: str) -> ReefGame:
        return ReefGame.mustered(muster, seed, self.demo, taught=self.progress.read())

    def new_battle(self, muster: Muster, seed: str | None) -> Screen:
        if self.slot:
            self.slot.give_up()
        return BattleScreen(self.game(muster, new_seed() if seed is None else seed), self)

    def saved_expedition(self) -> SavedExpedition | None:
        return self.expedition_slot.load(EXPEDITION) if self.expedition_slot else None

    def resumed_expedition(self) -> Screen:
        saved = self.saved_expedition()
        return ExpeditionScreen(saved, self) if saved else self.new_expedition("normal")

    def new_expedition(self, difficulty: str, seed: str | None = None) -> Screen:
        if self.expedition_slot:
            self.expedition_slot.give_up()
        expedition = set_out(new_seed() if seed is None else seed, difficulty)
        return ExpeditionScreen(SavedExpedition(expedition), self)


def _how_far(saved: SavedExpedition) -> float:
    """Victories, and a fraction that grows with each stage and step towards the next."""
    steps = saved.battle.battle.steps + 1 if saved.battle else 0
    return saved.expedition.won + (1 if saved.expedition.is_over else steps / (steps + 1000))


def _worth(saved: SavedExpedition) -> float:
    """One that was lost cannot be played on, so it is the first to make room."""
    return _how_far(saved) - (2 * BATTLES if saved.expedition.phase is Phase.LOST else 0)


class ReefScreen(Screen):
    """Base class for Reef's screens, which all lead to the muster sheet and to replays."""

    game: ReefGame

    def __init__(self, game: ReefGame, slot: SaveSlot | None, lobby: Lobby) -> None:
        super().__init__(game, slot)
        self.lobby = lobby

    def is_recorded(self) -> bool:
        return not self.game.battle.outcome

    def actions(self) -> Mapping[str, Callable[[], None]]:
        return {
            NEW_BATTLE: self._open_muster_sheet,
            NEW_EXPEDITION: self._open_expeditions,
            REPLAY: partial(self._replay, self.game),
        }

    def menu_rows(self) -> Sequence[Row]:
        cells = [Cell("New battle", self._open_muster_sheet)]
        if self.game.battle.outcome:
            cells.append(Cell("Replay", partial(self._replay, self.game)))
        elif finished := self.lobby.finished:
            cells.append(Cell("Replay the last", partial(self._replay, finished)))
        return [Row(cells)]

    def unfinished_battle(self) -> str:
        """A summary of the one that a new battle would replace, if any."""
        saved = self.lobby.slot.load(SAVE) if self.lobby.slot else None
        return summary(saved.battle) if saved else ""

    def usual_roster(self) -> Muster:
        return self.game.muster

    def last_expedition(self) -> tuple[Expedition | None, Callable[[], None]]:
        """The latest, if there is one, and the way back to it."""
        saved = self.lobby.saved_expedition()
        return saved.expedition if saved else None, partial(
            self.go_to, self.lobby.resumed_expedition
        )

    def go_to(self, load: Callable[[], Screen], carries_on: bool = False) -> None:
        if self.game.battle.outcome:
            self.lobby.finished = self.game
        self.stack.replace(load, carries_on)

    def start(self, muster: Muster, seed: str | None = None) -> None:
        self.go_to(partial(self.lobby.new_battle, muster, seed))

    def give_up_for(self, muster: Muster, seed: str | None = None) -> Cell:
        return Cell(f"Give it up, and start {muster.name}", partial(self.start, muster, seed))

    def ask_to_set_out(self, ongoing: Expedition, difficulty: str, seed: str | None = None) -> None:
        anew = partial(self.go_to, partial(self.lobby.new_expedition, difficulty, seed))
        keep, give_up = Cell("Keep it", self.stack.menu.back), Cell("Give it up, and set out", anew)
        note = f"It replaces this one: {expedition_summary(ongoing)}."
        self.stack.ask(partial(confirmation, "New expedition?", note, keep, give_up))

    def _open_muster_sheet(self) -> None:
        def start(muster: Muster) -> None:
            if unfinished := self.unfinished_battle():
                keep, note = (
                    Cell("Keep it", self.stack.menu.back),
                    f"It replaces your {unfinished}.",
                )
                self.stack.ask(
                    partial(confirmation, "New battle?", note, keep, self.give_up_for(muster))
                )
            else:
                self.start(muster)

        def keep_roster(roster: Muster) -> None:
            self.lobby.roster = roster

        expeditions = None if self.lobby.demo else self._open_expeditions
        roster = self.lobby.roster or self.usual_roster()
        self.stack.ask(MusterSheet(self.stack.menu, roster, start, keep_roster, expeditions).page)

    def _open_expeditions(self) -> None:
        last, resume = self.last_expedition()
        ongoing = last if last and not last.is_over else None

        def set_out_on(difficulty: str) -> None:
            if ongoing:
                self.ask_to_set_out(ongoing, difficulty)
            else:
                self.go_to(partial(self.lobby.new_expedition, difficulty))

        cells = [
            Cell(name.capitalize(), partial(set_out_on, name), help=about)
            for name, about in DIFFICULTY_NOTES.items()
        ]
        rows = [Row(cells, "Set out")]
        if last:
            label = "Go on with it" if ongoing else "See the last roll of honour"
            rows.insert(0, button(label, resume, expedition_summary(last)))
        self.stack.ask(lambda: Page("Expedition", rows, EXPEDITION_NOTE))

    def _replay(self, shown: ReefGame) -> None:
        self.stack.push(ReplayScreen(PLAYBACK.open(shown.record()())))


class BattleScreen(ReefScreen):
    """A battle on its own."""

    def __init__(
        self, game: ReefGame, lobby: Lobby, instead: tuple[Muster, str] | None = None
    ) -> None:
        """`instead` is a new battle to offer at first, in place of this saved one."""
        super().__init__(game, lobby.slot, lobby)
        self._instead, game.on_end = instead, self._ended
        self.reopen = partial(first_battle, game.muster, game.battle.seed, lobby.demo, asks=False)

    def enter(self) -> None:
        if self._instead:
            (muster, seed), self._instead = self._instead, None
            resume = Cell("Resume", self.stack.menu.close)
            note = f"You left a {self.game.view.summary()}."
            self.stack.ask(
                partial(confirmation, "Resume?", note, resume, self.give_up_for(muster, seed))
            )

    def actions(self) -> Mapping[str, Callable[[], None]]:
        return {**super().actions(), FIGHT_AGAIN: self._fight_again}

    def menu_rows(self) -> Sequence[Row]:
        again = [button("Fight again", self._fight_again)] if self.game.battle.outcome else []
        return [*again, *super().menu_rows()]

    def unfinished_battle(self) -> str:
        return self.game.view.summary() if self.slot and self.game.is_worth_keeping else ""

    def _fight_again(self) -> None:
        self.start(self.game.muster, self.game.battle.seed)

    def _ended(self) -> None:
        game, progress = self.game, self.lobby.progress
        if has_lesson(game.muster) and game.battle.outcome is Outcome.COURT and self.slot:
            progress.change(lambda _: True)
            self.stack.writer.save_profile(progress.write)
            game.ways_on = [("Expedition", NEW_EXPEDITION), *game.ways_on]


class ExpeditionScreen(ReefScreen):
    """One stage of an expedition, and the way to the next."""

    game: ExpeditionGame

    def __init__(self, saved: SavedExpedition, lobby: Lobby) -> None:
        super().__init__(ExpeditionGame(saved), slot := lobby.expedition_slot, lobby)
        self.instead: tuple[str, str | None] | None = None  # another to offer at first
        self.reopen = lobby.resumed_expedition
        if slot and not lobby.has_told_of_problems:
            self.problems, lobby.has_told_of_problems = [*slot.problems], True

    def enter(self) -> None:
        if self.instead:
            (difficulty, seed), self.instead = self.instead, None
            self.ask_to_set_out(self.game.expedition, difficulty, seed)

    def is_recorded(self) -> bool:
        return self.game.expedition.phase is Phase.BATTLE

    def actions(self) -> Mapping[str, Callable[[], None]]:
        expedition = self.game.expedition
        actions = dict(super().actions())
        actions[MARCH_ON] = partial(self._go_on, expedition)
        if expedition.phase is Phase.CAMP:
            for action, offer in zip(OFFERS, offers(expedition), strict=True):
                actions[action] = partial(self._go_on, reinforce(expedition, offer))
        return actions

    def usual_roster(self) -> Muster:
        return PRESETS["classic"]

    def last_expedition(self) -> tuple[Expedition, Callable[[], None]]:
        """Its slot is in use. Read again, it would take another window's save for its own."""
        expedition = self.game.expedition
        is_on_the_field = expedition.is_over and self.game.battle.outcome
        return expedition, partial(
            self._go_on, expedition
        ) if is_on_the_field else self.stack.menu.close

    def _go_on(self, expedition: Expedition) -> None:
        self.go_to(partial(ExpeditionScreen, SavedExpedition(expedition), self.lobby), True)
