"""A match that the player plays."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from tidegrid.app.hud.pace import Pace
from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.control.actions import DEFY, FIND, LOOK, SKIP
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.control.tutor import Tutor
from tidegrid.games.aeolus.files.save import dump
from tidegrid.games.aeolus.hud import status
from tidegrid.games.aeolus.hud.bearings import bearings
from tidegrid.games.aeolus.hud.endings import ending
from tidegrid.games.aeolus.hud.popups import popups
from tidegrid.games.aeolus.sim.commands import Defy, give
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT
from tidegrid.games.aeolus.sim.systems.temper import RUNGS, Change, Memory, learning_from
from tidegrid.games.aeolus.view.palette import TILE, Guise
from tidegrid.games.aeolus.watched import WatchedMatch
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import Archive
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import reticle
from tidegrid.ui.widgets import Panel

PULSES_A_SECOND = 5


class AeolusGame(WatchedMatch):
    def __init__(self, match: Match, paused: bool = False, guise: Guise = "air") -> None:
        super().__init__(match, guise=guise)
        self.planner = Planner(self.view_state)
        self.pace = Pace(paused=paused)
        self.remember: Callable[[Change], Memory | None] = lambda change: None
        self.next_temper = ""
        self.tutor = (
            Tutor(self.view_state, self.planner, self._taught) if match.tide.lesson else None
        )
        self._changed = DirtyTracker()
        if not (match.sides[AEOLUS].roads or self.tutor):
            self.view_state.ticker.say_first_hint()

    def _taught(self) -> None:
        self.remember(lambda memory: replace(memory, taught=True))

    def advance(self, seconds: float, controls: Controls) -> None:
        planner, stepped = self.planner, self.match.now
        planner.screen = controls.screen
        for tap in self.eye.steer(seconds, controls):
            planner.tap(tap)
            planner.refresh()
        if controls.tapped:
            self._handle_input(controls)
        stopped = self.tutor and self.tutor.stops_time
        self.pass_time(seconds, 0 if stopped else self.pace.played(seconds))
        if self._hover(controls) or stepped != self.match.now:
            planner.refresh()
        if self.tutor:
            self.tutor.update(seconds, may_pan=not self.eye.held)

    def _is_directed(self) -> bool:
        return self.strategy is not None and super()._is_directed()

    def _hover(self, controls: Controls) -> bool:
        pixel = controls.pointing
        camera = self.view_state.orbit.camera(controls.screen)
        return self._changed("pointer", pixel, camera) and self.planner.hover(pixel)

    def _handle_input(self, controls: Controls) -> None:
        tapped, view_state = controls.tapped, self.view_state
        self.pace.handle_input(controls)
        if self.tutor and (SKIP in tapped or ("confirm" in tapped and self.planner.cue == SKIP)):
            self.tutor.finish()
            self.tutor = None
            tapped.discard("confirm")
        if FIND in tapped and (
            craft := [e for e in view_state.fleet.values() if e.vessel.kind in CRAFT]
        ):
            view_state.orbit.look_at(craft[0].after.at * TILE)
        if "home" in tapped:
            view_state.go_home(controls.screen)
        for number, line in enumerate(view_state.ticker.lines):
            if f"{LOOK} {number}" in tapped and line.at is not None:
                view_state.orbit.look_at(line.at * TILE)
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
            fallen = match.tilemap.centres[1 - match.outcome.winner]
            self.view_state.orbit.look_at(match.tilemap.points[fallen] * TILE)

    def dismiss(self) -> bool:
        was_busy = self.planner.busy
        self.planner.press("cancel")
        return was_busy

    def _own_panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        if controls is None:
            return super()._own_panels(area, controls)
        if self.shows_ending:
            return [ending(self.view_state, area, True, self.next_temper)]
        keys, panels = not controls.touch, [*super()._own_panels(area, controls)]
        if self.tutor:
            panels += [self.tutor.card(area), *self.tutor.hand(area)]
        panels += status.pace(self.pace, area, controls.legend.name("pause") * keys)
        panels += bearings(self.view_state, area)
        if controls.legend.device == "gamepad":
            panels.append(reticle(area))
        return [*panels, *self._popups(area, keys)]

    def _popups(self, area: LayoutArea, keys: bool) -> list[Panel]:
        planner, view_state = self.planner, self.view_state
        planner.scale = area.scale
        beat = (
            int(view_state.now * PULSES_A_SECOND)
            if planner.cue and not view_state.reduced_motion
            else 0
        )
        camera = planner.busy and view_state.orbit.camera(area.screen)
        if self._changed("popups", planner.revision, area, keys, beat, camera):
            self._popped = popups(view_state, planner, area, keys, beat)
        return self._popped

    def state(self) -> dict[str, Any]:
        ghost, frame = self.planner.ghost, self.match.tilemap.frame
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
