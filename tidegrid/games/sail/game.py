"""The sailing game, as the shell sees it: rules, view and input tied together."""

from collections.abc import Callable, Sequence
from typing import Any

from tidegrid.app.game import Game
from tidegrid.audio.synthesis import Mix, Sounds
from tidegrid.core.angles import compass_point
from tidegrid.core.clock import FixedStepClock
from tidegrid.games.sail.control.actions import ACTIONS, AT_THE_HELM, helm_for
from tidegrid.games.sail.files.recording import Recorder
from tidegrid.games.sail.files.save import Saved, dump
from tidegrid.games.sail.hud import panels as hud
from tidegrid.games.sail.sim.autopilot import Autopilot
from tidegrid.games.sail.sim.fleet import STEP_SECONDS, Fleet, Helm, launch
from tidegrid.games.sail.sim.state import apply_patch, read_state
from tidegrid.games.sail.sim.step import Events, step
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.chase import Chase
from tidegrid.games.sail.view.effects import Effects
from tidegrid.games.sail.view.scene import SailScene
from tidegrid.games.sail.view.sounds import synthesise
from tidegrid.games.sail.view.soundscape import Soundscape
from tidegrid.input.controls import Controls
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality
from tidegrid.storage.archive import Archive
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.widgets import Panel


class SailGame(Game):
    name = "sail"
    title = "Tidegrid"
    actions = ACTIONS
    hud_seconds = 0.04  # nobody reads a number that changes faster

    def __init__(self, world: World, demo: bool = False, fleet: Fleet | None = None) -> None:
        self.world, self.fleet = world, fleet or launch(world)
        self.clock = FixedStepClock(STEP_SECONDS)
        self.chase, self.effects = Chase(self.fleet), Effects(world, self.fleet)
        self._soundscape = Soundscape(world, self.fleet)
        self._autopilot = Autopilot(world)
        self._demo = demo
        self._recorder: Recorder | None = None

    @classmethod
    def resumed(cls, saved: Saved) -> "SailGame":
        game = cls(saved.world, fleet=saved.fleet)
        game.clock.accumulator = saved.accumulator
        game.chase.set_zoom(saved.zoom)
        return game

    def sail(self, seconds: float, helm: Helm | None) -> None:
        """With no helm, the autopilot steers."""
        for _ in range(self.clock.advance(seconds)):
            self.on_step(step(self.world, self.fleet, helm or self._autopilot.helm(self.fleet)))

    def on_step(self, events: Events) -> None:
        """Brings all that watches the boat up to its latest step."""
        self.chase.on_step(self.fleet)
        self.effects.on_step(self.fleet, events)
        self._soundscape.on_step(events)
        if self._recorder:
            self._recorder.on_step(events, self.chase.wanted_zoom)

    def jump(self) -> None:
        """The same, after the fleet was set to another moment."""
        self.chase.snap_to(self.fleet)
        self.effects.jump_to(self.fleet)

    def advance(self, seconds: float, controls: Controls) -> None:
        if notches := controls.zoom(seconds):
            self.chase.zoom(notches)
        hands_off = self._demo and AT_THE_HELM.isdisjoint(controls.held)
        self.sail(seconds, None if hands_off else helm_for(controls.held))

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        grid, fleet = self.world.grid, self.fleet
        position = fleet.position.item(0)
        column, row = tile = grid.column_row(position)
        speed = f"{round(fleet.speed.item(0), 1) + 0.0:.1f} knots"  # adding zero mends "-0.0"
        biome = self.world.biomes.item(row * grid.tiles + column)
        helm: Sequence[Panel] = ()
        if controls and controls.touch:
            helm = hud.touch_panels(frozenset(controls.held))
        elif controls:
            helm = [hud.hint_panel(area, controls.legend)]
        return (
            hud.title_panel(area),
            hud.status_panel(area, tile, compass_point(fleet.heading.item(0)), speed),
            *helm,
            hud.biome_panel(area, biome, fleet.explored_count.item(0), grid.tiles**2),
        )

    def summary(self) -> str:
        return hud.summary(self.world, self.fleet)

    def scene(self, gpu: Gpu, quality: Quality, reduced_motion: bool) -> SailScene:
        return SailScene(gpu, quality, reduced_motion, self.world, self.chase, self.effects)

    def synthesiser(self) -> Callable[[], Sounds]:
        return synthesise

    def listen(self) -> Mix:
        return self._soundscape.mix()

    def state(self) -> dict[str, Any]:
        return read_state(self.world, self.fleet)

    def patch(self, patch: object) -> None:
        pose = self.fleet.position.item(0), self.fleet.heading.item(0)
        if self._recorder:
            self._recorder.catch_up()
        apply_patch(self.world, self.fleet, patch)
        if pose != (self.fleet.position.item(0), self.fleet.heading.item(0)):
            self.chase.snap_to(self.fleet)
            self.effects.snap_air(self.fleet)
        self.effects.mark_explored(self.fleet)
        if self._recorder:
            self._recorder.catch_up()

    def save(self) -> Archive:
        return dump(Saved(self.world, self.fleet, self.clock.accumulator, self.chase.wanted_zoom))

    def record(self) -> Callable[[], Archive]:
        self._recorder = Recorder(self.world, self.fleet, self.chase.wanted_zoom)
        return self._recorder.archive
