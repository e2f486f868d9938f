"""An expedition as it is played: a battle, or the camp or roll of honour over its field."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict, replace

from tidegrid.games.reef.control.actions import MARCH_ON
from tidegrid.games.reef.files.expedition import SavedExpedition, dump
from tidegrid.games.reef.files.save import Saved
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.hud.camp import camp, roll_of_honour
from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.expedition.campaign import conclude, next_battle
from tidegrid.games.reef.sim.expedition.state import BATTLES, Expedition, Phase
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import Archive
from tidegrid.ui import LayoutArea, Panel


def summary(expedition: Expedition) -> str:
    if expedition.is_over:
        return f"Expedition on {expedition.difficulty}, ended with {expedition.won} battles won"
    return f"Expedition on {expedition.difficulty}, at battle {expedition.number} of {BATTLES}"


class ExpeditionGame(ReefGame):
    """One stage of an expedition. A result is in its save from the step that decides it."""

    def __init__(self, saved: SavedExpedition) -> None:
        self.expedition = expedition = saved.expedition
        self._is_fought = expedition.phase is Phase.BATTLE
        super().__init__(saved.battle or _next(expedition))
        self.ways_on, self.on_end = [("March on", MARCH_ON)], self._conclude
        self.hud.title = f"Battle {expedition.number} of {BATTLES}. "
        self.hud.is_placing &= self._is_fought
        if expedition.is_over:  # the roll is read against the reef, with the armies out of sight
            self.view.state.orbit.look_at(-1j * self.battle.field.corner.imag, 14)
            self.view.state.settle_camera()
        self._refresh()

    def _conclude(self) -> None:
        self.expedition = conclude(self.expedition, self.battle)
        if self.expedition.is_over:
            self.ways_on = [("Roll of honour", MARCH_ON)]

    def advance(self, seconds: float, controls: Controls) -> None:
        if self._is_fought:
            super().advance(seconds, controls)
        else:
            self.view.state.tick(seconds)
            self.view.look(seconds, controls)

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        if self._is_fought:
            return super().panels(area, controls)
        if self._changed("stage", area):
            over = self.expedition.is_over
            self._docked = [
                roll_of_honour(self.expedition, area)
                if over
                else camp(self.expedition, self.battle, area)
            ]
        return self._docked

    def state(self) -> dict[str, Any]:
        expedition = self.expedition
        roster = [
            asdict(each)
            | {"kind": each.kind.value, "tier": each.tier.value, "record": asdict(each.record)}
            for each in expedition.roster
        ]
        described = asdict(expedition) | {"phase": expedition.phase.value, "roster": roster}
        return super().state() | {"expedition": described}

    def save(self) -> Archive:
        in_hand = self.expedition.phase is Phase.BATTLE
        return dump(SavedExpedition(self.expedition, self.saved() if in_hand else None))


def _next(expedition: Expedition) -> Saved:
    """The next battle. If nobody is left, the fallen stand on the last field."""
    if not expedition.living:
        whole = tuple(replace(each, bodies=each.size) for each in expedition.roster)
        expedition = replace(expedition, roster=whole)
    return Saved(*next_battle(expedition), Commander(TIDE))
