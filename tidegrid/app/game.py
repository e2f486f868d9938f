"""What a game gives the shell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from tidegrid.audio.synthesis import Mix, Sounds
from tidegrid.core.clock import FixedStepClock
from tidegrid.input.bindings import Actions
from tidegrid.input.controls import Controls
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality
from tidegrid.render.scene import Scene
from tidegrid.storage.archive import Archive
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.widgets import Panel


class Game(ABC):
    """It must have a scene and a HUD. Input, sound, state and files are each optional."""

    name: str  # of its tables in the settings file
    title: str  # of the window
    actions: Actions
    clock: FixedStepClock
    hud_seconds = 0.05  # how stale its HUD may grow while there is no input

    @abstractmethod
    def scene(self, gpu: Gpu, quality: Quality, reduced_motion: bool) -> Scene: ...

    @abstractmethod
    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        """The HUD as it should be now. With no controls, it is only watched."""

    def advance(self, seconds: float, controls: Controls) -> None:
        """Turns actions into commands, and runs the steps that fall due."""
        self.clock.advance(seconds)

    def dismiss(self) -> bool:
        """Esc closes what the game has open, if it says so, before it opens the pause menu."""
        return False

    def summary(self) -> str:
        """A line for the pause menu."""
        return ""

    def synthesiser(self) -> Callable[[], Sounds] | None:
        """It is called on another thread, and not again while the next game gives the same one."""
        return None

    def listen(self) -> Mix:
        """The levels now, and the cues since the last call."""
        return Mix()

    def state(self) -> dict[str, Any]:
        return {}

    def patch(self, patch: object) -> None:
        """Raises ValueError, and changes nothing, if any part of the patch is bad."""
        raise ValueError("only a voyage that is being sailed takes a patch")

    def save(self) -> Archive | None:
        """None if there is nothing to resume."""
        return None

    def record(self) -> Callable[[], Archive] | None:
        """Starts recording, if it can. The result gives the recording so far, at any time."""
        return None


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
