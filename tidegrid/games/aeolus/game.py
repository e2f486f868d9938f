"""A match that the player plays."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from tidegrid.app.game import Game
from tidegrid.app.hud.pace import GameSpeed
from tidegrid.core.clock import FixedStepClock
from tidegrid.games.aeolus.control.actions import (
    ACTIONS,
    ANYWAY,
    DEFY,
    FIND,
    HIS_TEMPLE,
    LOOK,
    MAP,
    MINIMAP,
    PAUSE_ALWAYS,
    SKIP,
    STANDING,
)
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.control.pointer import Pointer
from tidegrid.games.aeolus.control.routes import saving
from tidegrid.games.aeolus.control.teaching.tutor import Tutor
from tidegrid.games.aeolus.files.medals import Result
from tidegrid.games.aeolus.files.save import dump
from tidegrid.games.aeolus.files.v3 import Sitting
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.hud import powers, roadworks, status
from tidegrid.games.aeolus.hud.bearings import bearings
from tidegrid.games.aeolus.hud.bests import best_line
from tidegrid.games.aeolus.hud.endings import ending
from tidegrid.games.aeolus.hud.goal import standing
from tidegrid.games.aeolus.hud.minimap import Minimap, point_on
from tidegrid.games.aeolus.hud.parts import is_narrow
from tidegrid.games.aeolus.hud.popups.cache import PopupCache
from tidegrid.games.aeolus.hud.tutorial import tutorial_panels
from tidegrid.games.aeolus.report import plan_report
from tidegrid.games.aeolus.runner import MatchRunner
from tidegrid.games.aeolus.sim.commands import Defy, give
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, POSEIDON, STEP_SECONDS
from tidegrid.games.aeolus.sim.systems.temper import RUNGS, Change, Memory, learning_from
from tidegrid.games.aeolus.view.palette import TILE, Guise
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import Archive
from tidegrid.ui import LayoutArea, Panel
from tidegrid.ui.parts import reticle


class AeolusGame(Game):
    """The controller of a match: the player's taps and strokes become commands."""

    name = "aeolus"
    actions = ACTIONS
    view: AeolusView

    def __init__(self, match: Match, paused: bool = False, guise: Guise = "air") -> None:
        super().__init__(AeolusView(match, guise), FixedStepClock(STEP_SECONDS))
        self.match, self.runner = match, MatchRunner(self.view, self.clock)
        self.record = self.runner.record
        self.planner = Planner(self.view.state)
        self.pointer = Pointer(self.view.state, self.planner, self.view.orbit_input)
        self.pace = GameSpeed(paused=paused)
        self.pause_on_alarms("offer", lambda choice: None)
        self.remember: Callable[[Change], Memory | None] = lambda change: None
        self.next_temper = ""
        self.opening: int | None = None  # his first rung in the next match, if the player chose it
        self.opened_in: str | None = None  # his first temper, if a win would count as a record
        self.time_win: Callable[[str, float], Result | None] = lambda temper, seconds: None
        self.result: Result | None = None
        self._shows_standing = False
        self.tutor: Tutor | None = None
        if match.tide.lesson:
            self.tutor = Tutor(self.view.state, self.planner, self._taught)
        self._popups = PopupCache(self.view.state, self.planner)
        self._minimap = Minimap(self.view.state)
        if match.rules.mining and not (match.sides[AEOLUS].roads or self.tutor):
            self.view.state.ticker.say_first_hint()

    def resume(self, sitting: Sitting) -> None:
        self.opened_in = sitting.opening
        saving.resume(self.planner.works, sitting.roadworks)
        self.planner.refresh()

    def _taught(self) -> None:
        self.remember(lambda memory: replace(memory, taught=True))

    def pause_on_alarms(self, choice: str, choose: Callable[[str], None]) -> None:
        self._pausing, self._choose_pausing = choice, choose

    def advance(self, seconds: float, controls: Controls) -> None:
        planner, stepped = self.planner, self.match.now
        planner.screen = controls.screen
        self.pointer.update(seconds, controls)
        if controls.tapped:
            self._handle_input(controls)
        if MINIMAP in controls.pointed:
            point = point_on(self.match.tilemap.frame, controls.pointed[MINIMAP])
            self.view.state.orbit.look_at(point * TILE)
            if planner.spot != NONE:  # the menu would be left behind
                planner.press("cancel")
        was_grave = bool(planner.cut and planner.cut.is_grave)
        laid = planner.works.advance()
        if self.pace.paused:
            self.view.state.ticker.hold(seconds)
        stopped = self.tutor and self.tutor.stops_time
        self.pass_time(seconds, 0 if stopped else self.pace.played(seconds))
        if planner.works.advance() or laid or stepped != self.match.now:
            planner.refresh()
        if planner.cut and planner.cut.is_grave and not was_grave and self._pausing == "always":
            self.pace.paused = True
        if self.tutor:
            self.tutor.update(seconds, may_pan=not self.pointer.is_held)

    def pass_time(self, seconds: float, played: float) -> None:
        """`played` is how much of the match passes in those real seconds."""
        was_over = self.match.outcome is not None
        self.view.tick(seconds, directed=self.runner.strategy is not None)
        self.runner.run(played)
        if self.match.outcome and not was_over:
            self._finish()

    def resize(self, area: LayoutArea) -> None:
        self.planner.scale = area.scale
        self.view.resize(area, frames_home=self.runner.strategy is None)

    def _handle_input(self, controls: Controls) -> None:
        tapped, view_state = controls.tapped, self.view.state
        self.pace.handle_input(controls)
        if self.tutor and (SKIP in tapped or ("confirm" in tapped and self.planner.cue == SKIP)):
            self.tutor.finish()
            self.tutor = None
            tapped.discard("confirm")
        craft = [each for each in view_state.fleet.values() if each.vessel.kind in CRAFT]
        if FIND in tapped and craft:
            view_state.orbit.look_at(craft[0].after.at * TILE)
        if "home" in tapped:
            view_state.go_home(controls.screen)
        self._shows_standing ^= STANDING in tapped
        if MAP in tapped:
            self._minimap.toggle()
        if HIS_TEMPLE in tapped:
            tilemap = self.match.tilemap
            view_state.orbit.look_at(tilemap.points[tilemap.centres[POSEIDON]] * TILE)
        if PAUSE_ALWAYS in tapped:
            self.pace.paused |= self._pausing != "always"
            self._choose_pausing("offer" if self._pausing == "always" else "always")
        for number, line in enumerate(view_state.ticker.lines):
            if f"{LOOK} {number}" in tapped and line.at is not None:
                view_state.orbit.look_at(line.at * TILE)
        if DEFY in tapped:
            give(self.match, self.match.sides[AEOLUS], Defy())
        # In this order, should a quick hand press several in one frame.
        for action in sorted(tapped, key=lambda action: (action == "confirm", action == "turn")):
            if action == ANYWAY and self.planner.ghost:
                self.pointer.confirm(anyway=True)
            elif action == "confirm" or action == self.planner.held_action == "wall":
                self.pointer.confirm()
            else:
                self.planner.press(action)

    def _finish(self) -> None:
        match = self.match
        if not match.defied:  # or else the verdict has been counted already
            self.foretell(self.remember(learning_from(match)))
        self.result = None
        if self.opened_in and match.outcome and match.outcome.winner == AEOLUS:
            self.result = self.time_win(self.opened_in, match.seconds_played)
        self.view.look_at_any_fall()

    def foretell(self, memory: Memory | None) -> None:
        """Notes the temper that he will open the next match in."""
        if memory:
            self.next_temper = RUNGS[memory.opening_rung if self.opening is None else self.opening]

    def dismiss(self) -> bool:
        was_busy, self._shows_standing = self.planner.busy or self._shows_standing, False
        self.planner.press("cancel")
        return was_busy

    def tip(self, controls: Controls) -> str:
        mouse = controls.legend.device == "keys" and not controls.touch
        return "To turn and tilt, right-drag or Ctrl-drag." if mouse else ""

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        if controls is None:
            return self.view.panels(area)
        if self.view.shows_ending:
            best = best_line(self.result, self.opened_in)
            lessons = self.view.postmortem.lines()
            return [ending(self.view.state, area, True, self.next_temper, best, lessons)]
        view_state, planner, paused = self.view.state, self.planner, self.pace.paused
        explained = controls.hovered or next(iter(controls.pointed or controls.held), "")
        anyway_key = "" if controls.touch else controls.legend.name(ANYWAY)
        popups = self._popups.panels(area, self.pointer.hovers, explained, anyway_key)
        fixed = list(self.view.panels(area))
        if self.match.outcome:
            return fixed
        if self._shows_standing:  # under the chips, and ahead of the ticker
            fixed.insert([panel.name for panel in fixed].index("goal") + 1, standing(view_state))
        teaching = tutorial_panels(self.tutor, view_state, area) if self.tutor else []
        practising = self.tutor and not self.tutor.is_at_last_lesson
        if planner.stroke and is_narrow(area):  # its label stands there
            fixed = [panel for panel in fixed if panel.name != "ticker"]
        if practising:  # he and Zeus only wait
            fixed = [panel for panel in fixed if panel.name not in ("wave", "goal")]
        panels = [*fixed[:1], status.pace(self.pace), *popups, *teaching, *fixed[1:]]
        panels += roadworks.cut_offer(view_state, planner, self._pausing, paused)
        panels += roadworks.routes(view_state, planner.works, area)
        panels += powers.wall_clock(view_state, area)
        if not (self.tutor or (planner.ghost and is_narrow(area))):
            panels.append(powers.powers_tray(view_state, controls, self._minimap.button(area)))
            panels += self._minimap.panels(area)
        if paused and not planner.ghost:  # above its bar, it would hide the site
            key = "" if controls.touch else controls.legend.name("pause")
            panels.append(status.paused(area, key))
        panels.sort(key=lambda panel: panel.optional)  # the later of two gives way
        if controls.legend.device == "gamepad" or (self.pointer.by_reticle and planner.busy):
            panels.append(reticle(area))
        return panels if practising else [*panels, *bearings(view_state, area)]

    def state(self) -> dict[str, Any]:
        screen = "ending" if self.view.shows_ending else "match"
        plan = plan_report(self.view.state, self.planner)
        return {**self.view.describe(), "screen": screen, **self.pace.state(), **plan}

    def save(self) -> Archive | None:
        """A verdict is kept too, since it can still be defied."""
        outcome = self.match.outcome
        if outcome and outcome.ending == "temple":
            return None
        return dump(self.match, Sitting(saving.stored(self.planner.works), self.opened_in))
