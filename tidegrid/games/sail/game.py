"""The sailing game, as the shell sees it: rules, view and input tied together."""

from collections.abc import Sequence
from typing import Any

from tidegrid.core.angles import compass_point
from tidegrid.core.clock import FixedStepClock
from tidegrid.games.sail.sim.autopilot import Autopilot
from tidegrid.games.sail.sim.fleet import STEP_SECONDS, Helm, launch
from tidegrid.games.sail.sim.state import apply_patch, read_state
from tidegrid.games.sail.sim.step import step
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view import hud
from tidegrid.games.sail.view.chase import Chase
from tidegrid.games.sail.view.effects import Effects
from tidegrid.games.sail.view.scene import SailScene
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality
from tidegrid.shell.controls import Bindings, Controls
from tidegrid.ui.widgets import Panel

BINDINGS: Bindings = {
    "ahead": ("W", "Up"),
    "astern": ("S", "Down"),
    "left": ("A", "Left"),
    "right": ("D", "Right"),
    "boost": ("Left Shift", "Right Shift"),
}


def helm_for(held: set[str]) -> Helm:
    # The Wake button also drives ahead, since a mouse can hold only one button.
    ahead = "ahead" in held or ("wake" in held and "astern" not in held)
    return Helm(
        throttle=float(ahead - ("astern" in held)),
        steer=float(("right" in held) - ("left" in held)),
        boost="boost" in held or "wake" in held,
    )


class SailGame:
    title = "Tidegrid"
    bindings = BINDINGS

    def __init__(self, world: World, demo: bool = False) -> None:
        self.world, self.fleet = world, launch(world)
        self.clock = FixedStepClock(STEP_SECONDS)
        self.chase, self.effects = Chase(self.fleet), Effects(world, self.fleet)
        self._autopilot = Autopilot(world)
        self._demo = demo

    def sail(self, seconds: float, helm: Helm | None) -> None:
        """With no helm, the autopilot steers."""
        for _ in range(self.clock.advance(seconds)):
            events = step(self.world, self.fleet, helm or self._autopilot.helm(self.fleet))
            self.chase.follow(self.fleet)
            self.effects.follow(self.fleet, events)

    def advance(self, seconds: float, controls: Controls) -> None:
        held = controls.held
        self.chase.zoom(controls.wheel)
        self.sail(seconds, None if self._demo and not held else helm_for(held))

    def panels(self, room: tuple[float, float], controls: Controls) -> Sequence[Panel]:
        grid, fleet = self.world.grid, self.fleet
        position = fleet.position.item(0)
        tile = grid.column_row(position)
        speed = f"{round(fleet.speed.item(0), 1) + 0.0:.1f} knots"  # adding zero mends "-0.0"
        biome = self.world.biomes.item(grid.nearest_tile(position))
        explored = fleet.explored_count.item(0)
        return (
            hud.title_panel(room),
            hud.status_panel(room, tile, compass_point(fleet.heading.item(0)), speed),
            *(
                hud.touch_panels(frozenset(controls.held))
                if controls.touch
                else [hud.hint_panel(room)]
            ),
            hud.biome_panel(room, biome, explored, grid.tiles**2),
        )

    def scene(self, gpu: Gpu, quality: Quality) -> SailScene:
        return SailScene(gpu, quality, self.world, self.chase, self.effects)

    def state(self) -> dict[str, Any]:
        return read_state(self.world, self.fleet)

    def patch(self, patch: object) -> None:
        pose = self.fleet.position.item(0), self.fleet.heading.item(0)
        apply_patch(self.world, self.fleet, patch)
        if pose != (self.fleet.position.item(0), self.fleet.heading.item(0)):
            self.chase.snap_to(self.fleet)
            self.effects.snap_air(self.fleet)
        self.effects.mark_explored(self.fleet)
