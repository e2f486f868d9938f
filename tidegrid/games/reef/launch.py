"""From one battle to the next: resuming, fighting again, the muster sheet and the replay."""

import random
from collections.abc import Sequence
from functools import partial

from tidegrid.app.menu.page import Cell, Row, button, confirmation
from tidegrid.app.play import Errand, Play
from tidegrid.app.replay import LEAVE, Replay
from tidegrid.app.session import Session
from tidegrid.games.reef import DEFAULT_SEED
from tidegrid.games.reef.control.actions import FIGHT_AGAIN, NEW_BATTLE, REPLAY
from tidegrid.games.reef.files.save import SAVE
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.muster_sheet import MusterSheet
from tidegrid.games.reef.playback import PLAYBACK
from tidegrid.games.reef.sim.army.muster import PRESETS, Muster
from tidegrid.games.reef.watched import summary
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.saves import SaveSlot


def first_battle(
    muster: Muster = PRESETS["classic"],
    seed: str = DEFAULT_SEED,
    demo: bool = False,
    asks: bool = True,
) -> Play:
    """If a battle was left unfinished, it is offered first, or else simply taken up."""
    if demo:
        return Campaign(None).play(ReefGame.mustered(muster, seed, demo))
    slot = SaveSlot(
        saves_folder() / "reef",
        lambda saved: summary(saved.battle),
        lambda saved: saved.battle.steps,
    )
    saved, campaign = slot.load(SAVE), Campaign(slot)
    if not saved:
        return campaign.play(ReefGame.mustered(muster, seed))._replace(problems=slot.problems)
    play = campaign.play(ReefGame(saved))

    def begin(session: Session) -> None:
        resume = Cell("Resume", session.menu.close)
        start = partial(campaign.start, session, muster, seed)
        give_up = Cell(f"Give it up, and start {muster.name}", start)
        note = f"You left a {play.game.summary()}."
        session.ask(partial(confirmation, "Resume?", note, resume, give_up))

    return play._replace(begin=begin if asks else play.begin, problems=slot.problems)


class Campaign:
    def __init__(self, slot: SaveSlot | None) -> None:
        """With no slot, it is a demo."""
        self._slot = slot
        self._present: ReefGame | None = None
        self._roster: Muster | None = None  # as the player last edited it
        self._finished: ReefGame | None = None  # the last, whose replay outlasts it

    def play(self, game: ReefGame) -> Play:
        self._present, muster, seed = game, game.muster, game.battle.seed
        errands: dict[str, Errand] = {
            NEW_BATTLE: partial(self._muster, game),
            FIGHT_AGAIN: partial(self.start, muster=muster, seed=seed),
            REPLAY: partial(self._replay, game, game),
        }

        def rows(session: Session) -> Sequence[Row]:
            if game.battle.outcome:
                return [
                    button(name.capitalize(), partial(errands[name], session)) for name in errands
                ]
            cells = [Cell("New battle", partial(errands[NEW_BATTLE], session))]
            if self._finished:
                cells.append(
                    Cell("Replay the last", partial(self._replay, self._finished, game, session))
                )
            return [Row(cells)]

        reopen = partial(first_battle, muster, seed, demo=self._slot is None, asks=False)
        return Play(game, self._slot, rows, errands=errands, reopen=reopen, browsed=self._slot)

    def start(self, session: Session, muster: Muster, seed: str | None = None) -> None:
        seed = str(random.randrange(1000, 10_000)) if seed is None else seed

        def load() -> Play:
            if self._present and self._present.battle.outcome:
                self._finished = self._present
            if self._slot:
                self._slot.give_up()
            return self.play(ReefGame.mustered(muster, seed, demo=self._slot is None))

        session.switch(load)

    def _muster(self, game: ReefGame, session: Session) -> None:
        def start(muster: Muster) -> None:
            if self._slot and game.is_worth_keeping:
                keep = Cell("Keep it", session.menu.back)
                give_up = Cell(
                    f"Give it up, and start {muster.name}", partial(self.start, session, muster)
                )
                note = f"It replaces your {game.summary()}."
                session.ask(partial(confirmation, "New battle?", note, keep, give_up))
            else:
                self.start(session, muster)

        session.ask(MusterSheet(session.menu, self._roster or game.muster, start, self._keep).page)

    def _keep(self, roster: Muster) -> None:
        self._roster = roster

    def _replay(self, shown: ReefGame, game: ReefGame, session: Session) -> None:
        """Leaving it leads back to `game`."""
        recorded = not game.battle.outcome
        leave = partial(session.switch, lambda: self.play(game)._replace(recorded=recorded))
        replay = Play(
            Replay(PLAYBACK.open(shown.record()()), leaves=True),
            menu_rows=lambda _: [button("Leave replay", leave)],
            errands={LEAVE: lambda _: leave()},
        )
        session.switch(lambda: replay)
