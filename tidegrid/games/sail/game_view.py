"""A voyage as it is seen and heard."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from tidegrid.app.game import View
from tidegrid.audio.synthesis import Mix, Sounds
from tidegrid.core.angles import compass_point
from tidegrid.games.sail.control.photo import camera_bounds
from tidegrid.games.sail.hud import panels
from tidegrid.games.sail.sim.fleet import Fleet
from tidegrid.games.sail.sim.state import read_state
from tidegrid.games.sail.sim.step import Events
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.chase import Chase
from tidegrid.games.sail.view.climate import Climate
from tidegrid.games.sail.view.effects import Effects
from tidegrid.games.sail.view.land.landmarks import Landmarks
from tidegrid.games.sail.view.parts import SceneSetup
from tidegrid.games.sail.view.scene import SailScene
from tidegrid.games.sail.view.sounds import synthesise
from tidegrid.games.sail.view.soundscape import Soundscape
from tidegrid.input.free_camera import CameraBounds
from tidegrid.render import Environment, Quality, Scene
from tidegrid.ui import LayoutArea, Panel


class SailView(View):
    """The camera, effects, sound and read-outs of the first boat of a fleet."""

    title = "Tidegrid"
    hud_seconds = 0.04  # nobody reads a number that changes faster

    def __init__(self, world: World, fleet: Fleet) -> None:
        self.world, self.fleet = world, fleet
        self.chase, self.effects = Chase(fleet), Effects(world, fleet)
        self.climate = Climate(world, fleet)
        self._soundscape = Soundscape(world, fleet, self.climate, self.effects.encounters.noises)

    def __getstate__(self) -> dict[str, object]:
        """A copy finds the landmarks again, since their caches cannot be pickled."""
        return {name: value for name, value in vars(self).items() if name != "_landmarks"}

    @cached_property
    def _landmarks(self) -> Landmarks:
        return Landmarks(self.world)

    def on_step(self, events: Events) -> None:
        self.chase.on_step(self.fleet)
        self.effects.on_step(self.fleet, events)
        self.climate.on_step()
        self._soundscape.on_step(events)

    def jump(self) -> None:
        """Catches up, after the fleet was set to another moment."""
        self.chase.snap_to(self.fleet)
        self.effects.jump_to(self.fleet)
        self.climate.snap()

    @property
    def environment(self) -> Environment:
        """One that is set lasts until the voyage goes on."""
        return self.climate.environment

    @environment.setter
    def environment(self, environment: Environment) -> None:
        self.climate.environment = environment

    def pose_climate(self, hour: float | None, weather: str | None) -> None:
        """Sets either, for a picture. A bad value raises ValueError, and changes nothing."""
        if hour is None and weather is None:  # its lighting is cached
            return
        now = self.environment
        hour = now.hour if hour is None else hour
        self.environment = replace(
            now, hour=hour, weather=now.weather if weather is None else weather
        )

    def camera_bounds(self) -> CameraBounds:
        return camera_bounds(self.world, self.fleet.position.item(0))

    def scene(self, quality: Quality, reduced_motion: bool) -> SailScene:
        setup = SceneSetup(Scene(), self.world, self.effects, quality, reduced_motion)
        return SailScene(setup, self.chase, self.climate)

    def panels(self, area: LayoutArea, helm: Sequence[Panel] = ()) -> Sequence[Panel]:
        """`helm` are the player's own."""
        grid, fleet = self.world.grid, self.fleet
        column, row = tile = grid.column_row(fleet.position.item(0))
        speed = f"{round(fleet.speed.item(0), 1) + 0.0:.1f} knots"  # adding zero mends "-0.0"
        number = row * grid.tiles + column
        biome, landmark = self.world.biomes.item(number), self._landmarks.near(number)
        return (
            panels.title_panel(area),
            panels.status_panel(area, tile, compass_point(fleet.heading.item(0)), speed),
            *helm,
            panels.biome_panel(area, biome, fleet.explored_count.item(0), grid.tiles**2, landmark),
        )

    def show_marks(self, shown: bool) -> None:
        self.effects.shows_frontier = shown

    def summary(self) -> str:
        return panels.summary(self.world, self.fleet)

    def describe(self) -> dict[str, Any]:
        return read_state(self.world, self.fleet)

    def synthesiser(self) -> Callable[[], Sounds]:
        return synthesise

    def listen(self) -> Mix:
        return self._soundscape.mix()
