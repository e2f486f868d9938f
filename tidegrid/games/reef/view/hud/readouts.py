"""The panels that tell of the battle itself, whether it is played or watched."""

from tidegrid.games.reef.sim.battle import State
from tidegrid.games.reef.view.hud import bars, words
from tidegrid.games.reef.view.hud.minimap import minimap
from tidegrid.games.reef.view.spectacle import Spectacle
from tidegrid.ui.display import Room
from tidegrid.ui.widgets import Panel

LOG_ENTRIES = 6
MINIMAP_SECONDS = 0.2  # between redrawings


def is_roomy(room: Room) -> bool:
    """Otherwise the panels at the sides are left out."""
    return room.width >= 900 and room.height >= 580


class Readouts:
    def __init__(self, spectacle: Spectacle) -> None:
        self._spectacle, self._battle = spectacle, spectacle.battle
        self._log_is_for: object = None
        self._minimap_is_for: object = None

    def top_bar(self, room: Room, pace: tuple[float, bool] | None) -> Panel:
        standing, mustered = [0, 0], [0, 0]
        for formation in self._battle.formations:
            standing[formation.side] += formation.count * (formation.state is State.STANDING)
            mustered[formation.side] += formation.sheet.stats.bodies
        strengths = tuple(zip(standing, mustered, strict=True))
        return bars.top_bar(strengths, words.clock(self._battle.steps), pace, room.width < 600)

    def log(self) -> Panel:
        battle = self._battle
        if self._log_is_for != len(battle.log):
            meeting = [event for event in battle.log[:1] if event.what not in words.LOG_LINES]
            told = [event for event in battle.log if event.what in words.LOG_LINES][-LOG_ENTRIES:]
            entries = [
                *((words.clock(event.step), None, "The shoals meet") for event in meeting),
                *(
                    (words.clock(e.step), battle.formations[e.whom].side, words.log_line(battle, e))
                    for e in told
                ),
            ]
            opening = ("0:00", None, f"{battle.name}: {battle.seed[:40]}")
            self._log_is_for, self._log = (
                len(battle.log),
                bars.log((opening, *entries)[-LOG_ENTRIES:]),
            )
        return self._log

    def minimap(self, room: Room) -> Panel:
        spectacle = self._spectacle
        moment = spectacle.now // MINIMAP_SECONDS, room
        if self._minimap_is_for != moment:
            self._minimap_is_for, self._minimap = moment, minimap(spectacle, room.screen)
        return self._minimap
