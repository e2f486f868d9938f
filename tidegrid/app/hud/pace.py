"""How fast a game's time runs, and the buttons that set it."""

from collections.abc import Sequence
from functools import lru_cache

from tidegrid.input.controls import Controls
from tidegrid.ui.icons import PAUSE, PLAY
from tidegrid.ui.parts import BUTTON_HEIGHT, icon_button, push_button, slot
from tidegrid.ui.style import CELL, GILT
from tidegrid.ui.widgets import CENTRE, Box

SPEEDS = (0.5, 1, 2, 4)


class Pace:
    def __init__(self, speeds: Sequence[float] = SPEEDS, paused: bool = False) -> None:
        self._speeds, self.paused = speeds, paused
        self.speed: float = 1

    def handle_input(self, controls: Controls) -> None:
        tapped, speeds = controls.tapped, self._speeds
        gear = speeds.index(self.speed) + ("faster" in tapped) - ("slower" in tapped)
        self.speed = speeds[min(max(gear, 0), len(speeds) - 1)]
        self.paused ^= "pause" in tapped

    def played(self, seconds: float) -> float:
        """How much of the game passes in so many real seconds."""
        return 0.0 if self.paused else seconds * self.speed

    def state(self) -> dict[str, float]:
        return {"paused": self.paused, "speed": self.speed}

    def buttons(self, upright: bool = False) -> Box:
        return _buttons(self.speed, self.paused, upright)


@lru_cache(maxsize=16)
def _buttons(speed: float, paused: bool, upright: bool) -> Box:
    side = BUTTON_HEIGHT
    parts = (
        icon_button("Play", "pause", PLAY, GILT)
        if paused
        else icon_button("Pause", "pause", PAUSE, CELL),
        push_button("Slower", "slower", side, text="−"),
        slot(f"{speed:g}×", 30, 22),
        push_button("Faster", "faster", side, text="+"),
    )
    return Box(parts[::-1] if upright else parts, row=not upright, gap=4, align=CENTRE)
