"""What a game gives the shell."""

from collections.abc import Sequence
from typing import Any, Protocol

from tidegrid.core.clock import FixedStepClock
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality
from tidegrid.render.scene import Scene
from tidegrid.shell.controls import Bindings, Controls
from tidegrid.ui.widgets import Panel


class Game(Protocol):
    title: str
    bindings: Bindings
    clock: FixedStepClock

    def advance(self, seconds: float, controls: Controls) -> None:
        """Turns actions into commands, and runs the steps that fall due."""

    def panels(self, room: tuple[float, float], controls: Controls) -> Sequence[Panel]:
        """The HUD as it should be now, for a screen with `room` points to fill."""

    def scene(self, gpu: Gpu, quality: Quality) -> Scene: ...

    def state(self) -> dict[str, Any]: ...

    def patch(self, patch: object) -> None:
        """Raises ValueError, and changes nothing, if any part of the patch is bad."""
