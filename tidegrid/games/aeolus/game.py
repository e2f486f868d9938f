"""A match that the player plays."""

from collections.abc import Sequence
from typing import Any

from tidegrid.core.archive import Archive
from tidegrid.games.aeolus.sim.commands import Defy, give
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.save import dump
from tidegrid.games.aeolus.view.actions import AGAIN, DEFY, LOOK
from tidegrid.games.aeolus.view.hud import status
from tidegrid.games.aeolus.view.hud.endings import ending
from tidegrid.games.aeolus.view.hud.menus import popups
from tidegrid.games.aeolus.view.palette import GOLD, TILE
from tidegrid.games.aeolus.view.planner import Planner
from tidegrid.games.aeolus.watched import WatchedMatch
from tidegrid.shell.controls import Controls
from tidegrid.ui.display import Room
from tidegrid.ui.parts import RETICLE
from tidegrid.ui.widgets import CENTRE, Panel

SPEEDS = (0.5, 1, 2, 4)
FIRST_HINT = "Tap a gold ring on your coast, and lay a road to an island with gems."


class AeolusGame(WatchedMatch):
    def __init__(self, match: Match, paused: bool = False) -> None:
        super().__init__(match)
        self.planner = Planner(self.spectacle)
        self.paused = paused
        self.speed: float = 1
        self._pointer: object = None
        self._popups: list[Panel] = []
        self._popups_are_for: object = None
        if not match.sides[AEOLUS].roads:
            self.spectacle.ticker.say(FIRST_HINT, GOLD, until=20)

    def advance(self, seconds: float, controls: Controls) -> None:
        planner, stepped = self.planner, self.match.now
        planner.screen = controls.screen
        for tap in self.eye.steer(seconds, controls):
            planner.tap(tap)
            planner.refresh()
        if controls.tapped:
            self._obey(controls)
        self.pass_time(seconds, 0 if self.paused else seconds * self.speed)
        if self._hover(controls) or stepped != self.match.now:
            planner.refresh()
        self._press(controls)

    def _is_directed(self) -> bool:
        return self.strategy is not None and super()._is_directed()

    def _hover(self, controls: Controls) -> bool:
        pixel = None if controls.over_hud or controls.touch else controls.hover
        if controls.legend.device == "gamepad":
            pixel = complex(*controls.screen) / 2
        was, self._pointer = self._pointer, (pixel, self.spectacle.orbit.camera(controls.screen))
        return was != self._pointer and self.planner.hover(pixel)

    def _obey(self, controls: Controls) -> None:
        tapped, spectacle = controls.tapped, self.spectacle
        self.paused ^= "pause" in tapped
        self.speed = controls.geared(self.speed, SPEEDS)
        if "home" in tapped:
            spectacle.go_home(controls.screen)
        for number, line in enumerate(spectacle.ticker.lines):
            if f"{LOOK} {number}" in tapped and line.at is not None:
                spectacle.orbit.look_at(line.at * TILE)
        if DEFY in tapped:
            give(self.match, self.match.sides[AEOLUS], Defy())
        if self.shows_ending and "confirm" in tapped:
            tapped.add(AGAIN)
        # In this order, should a quick hand press several in one frame.
        for action in sorted(tapped, key=lambda action: (action == "confirm", action == "turn")):
            self.planner.press(action)

    def step(self) -> None:
        super().step()
        if (outcome := self.match.outcome) and outcome.ending == "temple":
            chart = self.match.chart
            fallen = chart.centres[POSEIDON if outcome.winner == AEOLUS else AEOLUS]
            self.spectacle.orbit.look_at(chart.points[fallen] * TILE)

    def dismiss(self) -> bool:
        was_busy = self.planner.busy
        self.planner.press("cancel")
        return was_busy

    def panels(self, room: Room, controls: Controls | None) -> Sequence[Panel]:
        if controls is None:
            return super().panels(room, controls)
        if self.shows_ending:
            return [ending(self.match, room, buttons=True)]
        planner, spectacle = self.planner, self.spectacle
        planner.scale, keys = room.scale, not controls.touch
        wanted = planner.revision, room, keys, planner.busy and spectacle.orbit.camera(room.screen)
        if self._popups_are_for != wanted:
            self._popups, self._popups_are_for = popups(spectacle, planner, room, keys), wanted
        panels = [*super().panels(room, controls)]
        panels += status.pace(self.paused, self.speed, controls.legend.name("pause") * keys)
        if controls.legend.device == "gamepad":
            panels.append(Panel("", (CENTRE, CENTRE), RETICLE, at=complex(*room.screen) / 2))
        return [*panels, *self._popups]

    def state(self) -> dict[str, Any]:
        ghost, frame = self.planner.ghost, self.match.chart.frame
        cells = [frame.points[tile] + frame.corner for tile in (ghost.cells if ghost else ())]
        return {
            **super().state(),
            "screen": "ending" if self.shows_ending else "match",
            "paused": self.paused,
            "speed": self.speed,
            "ghost": [[at.real, at.imag] for at in cells],
        }

    def save(self) -> Archive | None:
        return None if self.match.outcome else dump(self.match)
