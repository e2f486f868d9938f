"""Pinching with two fingers."""

import math
from collections.abc import Hashable, Iterable

from tidegrid.input.controls import MOUSE_BUTTONS, Controls

CLOSEST = 10  # pixels; fingers any closer give no steady ratio


def spread(was: complex, to: complex, fingers: Iterable[complex]) -> complex:
    """What a finger's move multiplies its offset from the others by: a stretch, and a turn."""
    apart = (each for each in fingers if min(abs(to - each), abs(was - each)) > CLOSEST)
    return math.prod(((to - each) / (was - each) for each in apart), start=1 + 0j)


class Pinch:
    """Follows the fingers on the world, for a game that has no other use for them."""

    def __init__(self) -> None:
        self._fingers: dict[Hashable, complex] = {}

    def stretch(self, controls: Controls) -> float:
        """How many times further apart they are than in the last frame."""
        ratio, fingers = 1.0, self._fingers
        for pointer, phase, at in controls.gestures:
            if phase == "down" and pointer not in MOUSE_BUTTONS:
                self._fingers = fingers = {
                    each: place for each, place in fingers.items() if controls.is_down(each)
                }
                fingers[pointer] = at
            elif (was := fingers.pop(pointer, None)) is not None and phase == "move":
                ratio *= abs(spread(was, at, fingers.values()))
                fingers[pointer] = at
        return ratio
