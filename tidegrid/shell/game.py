"""What a game gives the shell."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from tidegrid.core.archive import Archive
from tidegrid.core.clock import FixedStepClock
from tidegrid.core.sound import Mix, Sounds
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality
from tidegrid.render.scene import Scene
from tidegrid.shell.bindings import Actions
from tidegrid.shell.controls import Controls
from tidegrid.ui.display import Room
from tidegrid.ui.widgets import Panel


class Game(Protocol):
    name: str  # of its tables in the settings file
    title: str
    actions: Actions
    clock: FixedStepClock
    hud_seconds: float  # how stale its HUD may grow while there is no input

    def advance(self, seconds: float, controls: Controls) -> None:
        """Turns actions into commands, and runs the steps that fall due."""

    def panels(self, room: Room, controls: Controls | None) -> Sequence[Panel]:
        """The HUD as it should be now. With no controls, it is only watched."""

    def summary(self) -> str:
        """A line for the pause menu."""

    def scene(self, gpu: Gpu, quality: Quality, reduced_motion: bool) -> Scene: ...

    def sounds(self) -> Sounds:
        """Called once, on another thread."""

    def listen(self) -> Mix:
        """The levels now, and the cues since the last call."""

    def state(self) -> dict[str, Any]: ...

    def patch(self, patch: object) -> None:
        """Raises ValueError, and changes nothing, if any part of the patch is bad."""

    def save(self) -> Archive | None:
        """None if there is nothing to resume."""

    def record(self) -> Callable[[], Archive]:
        """Starts recording. The result gives the recording so far, at any time."""


class Playback(Protocol):
    """A game that a recording moves."""

    @property
    def game(self) -> Game: ...

    @property
    def step(self) -> int: ...

    @property
    def last_step(self) -> int: ...

    def play_step(self) -> None: ...

    def seek(self, step: int) -> None: ...

    def look(self, seconds: float, controls: Controls, paused: bool) -> None:
        """Lets the viewer move the camera."""
