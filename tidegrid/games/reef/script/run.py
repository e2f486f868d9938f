"""A scripted battle's simulation, with its commanders, and the copy of it that is drawn."""

from typing import NamedTuple

from tidegrid.app.scripting.spectator import Spectator
from tidegrid.games.reef.game_view import ReefView
from tidegrid.games.reef.sim.army.muster import COURT, TIDE, Muster
from tidegrid.games.reef.sim.battle import STEP_SECONDS, Event
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.bots.scripts import SCRIPTS, Script
from tidegrid.games.reef.sim.deploy import deploy
from tidegrid.games.reef.sim.orders import Move, Order, give
from tidegrid.games.reef.sim.placing import place
from tidegrid.games.reef.sim.step import step
from tidegrid.ui import LayoutArea

PLAYERS = ("commander", *SCRIPTS)


class Placing(NamedTuple):
    """A move that is carried out at once, before the battle."""

    move: Move


class Run:
    """A battle, and whoever leads each side. With no `player`, the Court waits for orders."""

    def __init__(self, muster: Muster, seed: str, player: str | None) -> None:
        self.settings = muster, seed, player
        self.battle, self.tide = deploy(muster, seed), Commander(TIDE)
        self._court: Script | None = None
        if player == "commander":
            self._court = Commander(COURT).command
        elif player:
            self._court = SCRIPTS[player](self.battle)

    def obey(self, order: Order | Placing) -> None:
        if isinstance(order, Placing):
            place(self.battle, order.move)
        else:
            give(self.battle, COURT, order)

    def step(self) -> list[Event]:
        if self._court:
            self._court(self.battle)
        self.tide.command(self.battle)
        return step(self.battle)


def frame_the_fighting(view: ReefView) -> None:
    view.state.orbit.look_at(*view.state.framing())
    view.state.settle_camera()


class UnclutteredView(ReefView):
    """A view with no command panels, for which a small picture would have to stand back."""

    def resize(self, area: LayoutArea) -> None:
        super().resize(area)
        self.state.orbit.pull = 1.0


class BattleSpectator(Spectator[Order | Placing]):
    """The copy of a battle that is drawn."""

    step_seconds, shown_seconds, aftermath_seconds = STEP_SECONDS, 4.0, 2.0

    def __init__(self, original: Run) -> None:
        self._run = Run(*original.settings)
        self._view = UnclutteredView(self._run.battle)
        super().__init__(self._view)

    def obey(self, order: Order | Placing) -> None:
        self._run.obey(order)
        if isinstance(order, Placing):
            self.jump()

    def step(self, shown: bool) -> None:
        events = self._run.step()
        if shown:
            self._view.state.on_step(events)

    def jump(self) -> None:
        self._view.state.jump()

    def tick(self, seconds: float) -> None:
        self._view.state.tick(seconds)
        self._view.follow_the_fighting(seconds)

    def cut(self) -> None:
        frame_the_fighting(self._view)
