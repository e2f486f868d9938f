"""A match that the player plays."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from tidegrid.core.archive import Archive
from tidegrid.core.changes import Changes
from tidegrid.games.aeolus.files.save import dump
from tidegrid.games.aeolus.sim.commands import Defy, give
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT
from tidegrid.games.aeolus.sim.temper import RUNGS, Change, Memory, learning_from
from tidegrid.games.aeolus.view.actions import DEFY, FIND, LOOK, SKIP
from tidegrid.games.aeolus.view.hud import status
from tidegrid.games.aeolus.view.hud.bearings import bearings
from tidegrid.games.aeolus.view.hud.endings import ending
from tidegrid.games.aeolus.view.hud.popups import popups
from tidegrid.games.aeolus.view.hud.ticker import FIRST_HINT
from tidegrid.games.aeolus.view.palette import TILE, Guise
from tidegrid.games.aeolus.view.planner import Planner
from tidegrid.games.aeolus.view.tutor import Tutor
from tidegrid.games.aeolus.watched import WatchedMatch
from tidegrid.shell.controls import Controls
from tidegrid.shell.pace import Pace
from tidegrid.ui.display import Room
from tidegrid.ui.parts import reticle
from tidegrid.ui.style import GOLD
from tidegrid.ui.widgets import Panel

PULSES_A_SECOND = 5


class AeolusGame(WatchedMatch):
    def __init__(self, match: Match, paused: bool = False, guise: Guise = "air") -> None:
        super().__init__(match, guise=guise)
        self.planner = Planner(self.spectacle)
        self.pace = Pace(paused=paused)
        self.remember: Callable[[Change], Memory | None] = lambda change: None
        self.next_temper = ""
        self.tutor = (
            Tutor(self.spectacle, self.planner, self._taught) if match.tide.lesson else None
        )
        self._changed = Changes()
        if not (match.sides[AEOLUS].roads or self.tutor):
            self.spectacle.ticker.say(FIRST_HINT, GOLD, until=20)

    def _taught(self) -> None:
        self.remember(lambda memory: replace(memory, taught=True))

    def advance(self, seconds: float, controls: Controls) -> None:
        planner, stepped = self.planner, self.match.now
        planner.screen = controls.screen
        for tap in self.eye.steer(seconds, controls):
            planner.tap(tap)
            planner.refresh()
        if controls.tapped:
            self._obey(controls)
        stopped = self.tutor and self.tutor.stops_time
        self.pass_time(seconds, 0 if stopped else self.pace.played(seconds))
        if self._hover(controls) or stepped != self.match.now:
            planner.refresh()
        if self.tutor:
            self.tutor.follow(seconds, may_pan=not self.eye.held)

    def _is_directed(self) -> bool:
        return self.strategy is not None and super()._is_directed()

    def _hover(self, controls: Controls) -> bool:
        pixel = controls.pointing
        camera = self.spectacle.orbit.camera(controls.screen)
        return self._changed("pointer", pixel, camera) and self.planner.hover(pixel)

    def _obey(self, controls: Controls) -> None:
        tapped, spectacle = controls.tapped, self.spectacle
        self.pace.obey(controls)
        if self.tutor and (SKIP in tapped or ("confirm" in tapped and self.planner.cue == SKIP)):
            self.tutor.finish()
            self.tutor = None
            tapped.discard("confirm")
        if FIND in tapped and (
            craft := [e for e in spectacle.fleet.values() if e.vessel.kind in CRAFT]
        ):
            spectacle.orbit.look_at(craft[0].after.at * TILE)
        if "home" in tapped:
            spectacle.go_home(controls.screen)
        for number, line in enumerate(spectacle.ticker.lines):
            if f"{LOOK} {number}" in tapped and line.at is not None:
                spectacle.orbit.look_at(line.at * TILE)
        if DEFY in tapped:
            give(self.match, self.match.sides[AEOLUS], Defy())
        # In this order, should a quick hand press several in one frame.
        for action in sorted(tapped, key=lambda action: (action == "confirm", action == "turn")):
            self.planner.press(action)

    def step(self) -> None:
        if self.match.outcome:
            return
        super().step()
        match = self.match
        if match.outcome and not match.defied:  # the verdict has been counted already
            memory = self.remember(learning_from(match))
            self.next_temper = RUNGS[memory.opening_rung] if memory else ""
        if match.outcome and match.outcome.ending == "temple":
            fallen = match.chart.centres[1 - match.outcome.winner]
            self.spectacle.orbit.look_at(match.chart.points[fallen] * TILE)

    def dismiss(self) -> bool:
        was_busy = self.planner.busy
        self.planner.press("cancel")
        return was_busy

    def _own_panels(self, room: Room, controls: Controls | None) -> Sequence[Panel]:
        if controls is None:
            return super()._own_panels(room, controls)
        if self.shows_ending:
            return [ending(self.match, room, True, self.next_temper)]
        keys, panels = not controls.touch, [*super()._own_panels(room, controls)]
        if self.tutor:
            panels += [self.tutor.card(room), *self.tutor.hand(room)]
        panels += status.pace(self.pace, room, controls.legend.name("pause") * keys)
        panels += bearings(self.spectacle, room)
        if controls.legend.device == "gamepad":
            panels.append(reticle(room))
        return [*panels, *self._popups(room, keys)]

    def _popups(self, room: Room, keys: bool) -> list[Panel]:
        planner, spectacle = self.planner, self.spectacle
        planner.scale = room.scale
        beat = int(spectacle.now * PULSES_A_SECOND) if planner.cue and not spectacle.calm else 0
        camera = planner.busy and spectacle.orbit.camera(room.screen)
        if self._changed("popups", planner.revision, room, keys, beat, camera):
            self._popped = popups(spectacle, planner, room, keys, beat)
        return self._popped

    def state(self) -> dict[str, Any]:
        ghost, frame = self.planner.ghost, self.match.chart.frame
        cells = [frame.points[tile] + frame.corner for tile in (ghost.cells if ghost else ())]
        return {
            **super().state(),
            "screen": "ending" if self.shows_ending else "match",
            **self.pace.state(),
            "lesson": self.match.tide.lesson,
            "ghost": [[at.real, at.imag] for at in cells],
        }

    def save(self) -> Archive | None:
        """A verdict is kept too, since it can still be defied."""
        outcome = self.match.outcome
        return None if outcome and outcome.ending == "temple" else dump(self.match)
