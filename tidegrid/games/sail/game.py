"""A voyage that the player or the autopilot steers."""

import math
from collections.abc import Callable, Sequence

from tidegrid.app.game import Game
from tidegrid.core.clock import FixedStepClock
from tidegrid.games.sail.control.actions import ACTIONS, AT_THE_HELM, helm_for
from tidegrid.games.sail.files.recording import Recorder
from tidegrid.games.sail.files.save import Saved, dump
from tidegrid.games.sail.game_view import SailView
from tidegrid.games.sail.hud.panels import chase_tip, hint_panel, touch_panels
from tidegrid.games.sail.sim.autopilot import Autopilot
from tidegrid.games.sail.sim.fleet import STEP_SECONDS, Fleet, Helm, launch
from tidegrid.games.sail.sim.state import apply_patch
from tidegrid.games.sail.sim.step import step
from tidegrid.games.sail.sim.world import World
from tidegrid.input.controls import Controls
from tidegrid.input.pinch import Pinch
from tidegrid.storage.archive import Archive
from tidegrid.ui import LayoutArea, Panel

NOTCHES_PER_DOUBLING = 7  # of the gap between two fingers


class SailGame(Game):
    """The controller of a voyage. In a demo, the autopilot steers whenever the player does not."""

    name = "sail"
    actions = ACTIONS
    view: SailView

    def __init__(self, world: World, demo: bool = False, fleet: Fleet | None = None) -> None:
        self.world, self.fleet = world, fleet or launch(world)
        super().__init__(SailView(world, self.fleet), FixedStepClock(STEP_SECONDS))
        self._autopilot, self._demo = Autopilot(world), demo
        self._recorder: Recorder | None = None
        self._pinch = Pinch()

    @classmethod
    def resumed(cls, saved: Saved) -> "SailGame":
        game = cls(saved.world, fleet=saved.fleet)
        game.clock.accumulator = saved.accumulator
        game.view.chase.set_zoom(saved.zoom)
        return game

    def advance(self, seconds: float, controls: Controls) -> None:
        pinched = math.log2(self._pinch.stretch(controls)) * NOTCHES_PER_DOUBLING
        if notches := controls.zoom(seconds) + pinched:
            self.view.chase.zoom(notches)
        hands_off = self._demo and AT_THE_HELM.isdisjoint(controls.held)
        self.sail(seconds, None if hands_off else helm_for(controls.held))

    def sail(self, seconds: float, helm: Helm | None) -> None:
        """With no helm, the autopilot steers."""
        for _ in range(self.clock.advance(seconds)):
            events = step(self.world, self.fleet, helm or self._autopilot.helm(self.fleet))
            self.view.on_step(events)
            if self._recorder:
                self._recorder.on_step(events, self.view.chase.wanted_zoom)

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        if controls and controls.touch:
            return self.view.panels(area, touch_panels(frozenset(controls.held)))
        return self.view.panels(area, [hint_panel(area, controls.legend)] if controls else ())

    def tip(self, controls: Controls) -> str:
        return chase_tip(controls.legend, controls.touch)

    def patch(self, patch: object) -> None:
        pose = self.fleet.position.item(0), self.fleet.heading.item(0)
        if self._recorder:
            self._recorder.catch_up()
        apply_patch(self.world, self.fleet, patch)
        if pose != (self.fleet.position.item(0), self.fleet.heading.item(0)):
            self.view.chase.snap_to(self.fleet)
            self.view.climate.snap()
        self.view.effects.mark_explored(self.fleet)
        if self._recorder:
            self._recorder.catch_up()

    def fix_climate(self, hour: float | None, weather: str | None) -> None:
        self.view.climate.fix(hour, weather)
        if self._recorder:
            self._recorder.on_fix(hour, weather)

    def save(self) -> Archive:
        return dump(
            Saved(self.world, self.fleet, self.clock.accumulator, self.view.chase.wanted_zoom)
        )

    def record(self) -> Callable[[], Archive]:
        self._recorder = Recorder(self.world, self.fleet, self.view.chase.wanted_zoom)
        return self._recorder.archive
