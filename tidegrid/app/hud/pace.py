"""Game speed and pause, and the buttons that set them."""

from collections.abc import Sequence
from functools import lru_cache

from tidegrid.input.controls import Controls
from tidegrid.ui import CENTRE, Box, icon_button, push_button
from tidegrid.ui.icons import PAUSE, PLAY
from tidegrid.ui.parts import BUTTON_HEIGHT, slot
from tidegrid.ui.style import CELL, PRIMARY

SPEEDS = (0.5, 1, 2, 4)


class GameSpeed:
    """A game's speed multiplier and pause state."""

    def __init__(self, speeds: Sequence[float] = SPEEDS, paused: bool = False) -> None:
        self._speeds, self.paused = speeds, paused
        self.speed: float = 1

    def handle_input(self, controls: Controls) -> None:
        tapped, speeds = controls.tapped, self._speeds
        index = speeds.index(self.speed) + ("faster" in tapped) - ("slower" in tapped)
        self.speed = speeds[min(max(index, 0), len(speeds) - 1)]
        if "pause" in tapped:
            self.paused = not self.paused

    def played(self, seconds: float) -> float:
        """The game time that passes in so many real seconds."""
        return 0.0 if self.paused else seconds * self.speed

    def state(self) -> dict[str, float]:
        return {"paused": self.paused, "speed": self.speed}

    def buttons(self, upright: bool = False) -> Box:
        return _buttons(self.speed, self.paused, upright)


@lru_cache(maxsize=16)
def _buttons(speed: float, paused: bool, upright: bool) -> Box:
    label, glyph, skin = ("Play", PLAY, PRIMARY) if paused else ("Pause", PAUSE, CELL)
    parts = (
        icon_button(label, "pause", glyph, skin),
        push_button("Slower", "slower", BUTTON_HEIGHT, text="−"),
        slot(f"{speed:g}×", 30, 22),
        push_button("Faster", "faster", BUTTON_HEIGHT, text="+"),
    )
    return Box(parts[::-1] if upright else parts, row=not upright, gap=4, align=CENTRE)
