"""What a game gives the application.

A simulation is plain state and a step function. A `View` shows one, and a `Game` drives it: for a
player, for a bot, or from a recording. Saving, recording, sound and photos are optional protocols.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import Any, Protocol, runtime_checkable

from tidegrid.audio.synthesis import Mix, Sounds
from tidegrid.core.arrays import Size
from tidegrid.core.clock import FixedStepClock
from tidegrid.input.bindings import Actions
from tidegrid.input.controls import Controls
from tidegrid.input.free_camera import CameraBounds, Subject
from tidegrid.render import Camera, Environment, Quality
from tidegrid.render.scene.contents import SceneContents
from tidegrid.storage.archive import Archive
from tidegrid.ui import LayoutArea, Panel


class SceneUpdater(Protocol):
    """A scene, and what keeps it in step with a simulation."""

    @property
    def scene(self) -> SceneContents: ...

    def update(self, size: Size, interpolation: float, camera: Camera | None = None) -> Camera:
        """Sets the scene to that fraction of the way through the last step. Returns the camera.

        A given `camera` takes the place of the game's own.
        """


class View(ABC):
    """Base class for what is seen of a simulation. Implement `scene`; the rest is optional."""

    title: str  # of the window
    hud_seconds = 0.05  # how stale the HUD may grow while there is no input

    @abstractmethod
    def scene(self, quality: Quality, reduced_motion: bool) -> SceneUpdater:
        """Makes a new scene. It is called again when either setting changes."""

    def panels(self, area: LayoutArea) -> Sequence[Panel]:
        """The HUD that a spectator sees."""
        return ()

    def show_marks(self, shown: bool) -> None:  # noqa: B027
        """Shows or hides what the scene holds for play alone, such as banners and health bars."""

    def summary(self) -> str:
        """A line for the pause menu."""
        return ""

    def describe(self) -> dict[str, Any]:
        """What the control pipe tells of it."""
        return {}

    def resize(self, area: LayoutArea) -> None:  # noqa: B027
        """Called before the first frame, and whenever the window or the HUD's scale changes."""


class Game:
    """Base class for a controller, which turns input into commands and steps a simulation.

    By itself, it only shows its view.
    """

    name = "game"  # of its tables in the settings file
    actions: Actions = MappingProxyType({})

    def __init__(self, view: View, clock: FixedStepClock | None = None) -> None:
        """The clock says how far to interpolate between steps."""
        self.view, self.clock = view, clock or FixedStepClock(1 / 60)

    def advance(self, seconds: float, controls: Controls) -> None:
        """Reads the controls, and runs the steps that fall due."""
        self.clock.advance(seconds)

    def resize(self, area: LayoutArea) -> None:
        """Called before the first frame, and whenever the HUD's space changes."""
        self.view.resize(area)

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        """The whole HUD. `controls` is None for an exported picture, which has no buttons."""
        return self.view.panels(area)

    def tip(self, controls: Controls) -> str:
        """Something that the pause menu tells of the controls."""
        return ""

    def photo_subject(self) -> Subject | None:
        """What the player has chosen, for photo mode to turn round in place of the view's own."""
        return None

    def dismiss(self) -> bool:
        """Closes what the game has open. If there is nothing, Esc opens the pause menu."""
        return False

    def adjust_mix(self, mix: Mix) -> Mix:
        """Changes what an `Audible` view asks for, such as in a pause."""
        return mix

    def state(self) -> dict[str, Any]:
        """The control pipe's answer to `get`."""
        return self.view.describe()


@runtime_checkable
class Audible(Protocol):
    """A view with sound."""

    def synthesiser(self) -> Callable[[], Sounds]:
        """The result is called on another thread, and only if the last view gave another."""

    def listen(self) -> Mix:
        """The levels now, and the cues since the last call."""


@runtime_checkable
class Photogenic(Protocol):
    """A view that offers photo mode."""

    def camera_bounds(self) -> CameraBounds: ...


@runtime_checkable
class Outdoors(Protocol):
    """A view whose hour and weather photo mode can set."""

    environment: Environment

    def pose_climate(self, hour: float | None, weather: str | None) -> None:
        """Changes either in `environment`, until the game goes on."""


@runtime_checkable
class Saveable(Protocol):
    """A game that can be resumed."""

    def save(self) -> Archive | None:
        """None if there is nothing to resume."""


@runtime_checkable
class Recordable(Protocol):
    """A game that `--record` can record."""

    def record(self) -> Callable[[], Archive]:
        """Starts recording. The result gives the recording so far, at any time."""


@runtime_checkable
class Patchable(Protocol):
    """A game whose state the control pipe can set."""

    def patch(self, patch: object) -> None:
        """Raises ValueError, and changes nothing, if any part of the patch is bad."""


@runtime_checkable
class HasClimate(Protocol):
    """A game whose hour and weather the settings can fix."""

    def fix_climate(self, hour: float | None, weather: str | None) -> None:
        """None lets one run on."""


@runtime_checkable
class HasAlarms(Protocol):
    """A game that can pause itself when the player must act at once."""

    def pause_on_alarms(self, choice: str, choose: Callable[[str], None]) -> None:
        """`choice` is "offer", "always" or "never", and `choose` saves another."""


class Playback(Protocol):
    """A recording, which sets a simulation's state for a view to show."""

    step_seconds: float
    last_step: int

    @property
    def view(self) -> View: ...

    @property
    def step(self) -> int: ...

    def play_step(self) -> None: ...

    def seek(self, step: int) -> None: ...

    def look(self, seconds: float, controls: Controls, paused: bool) -> None:
        """Lets the viewer move the camera."""
