"""The space between the camera and the boat, in which scenery dissolves."""

import math
from typing import NamedTuple

from tidegrid.games.sail.view.land.site import Built

BOAT_MIDDLE = 5.0  # above the water
OUTLINE = (4.4, 6.6)  # the boat's half width and half height, as the eye sees it
BAND = 1.12  # scenery is whole again at this many times that
MAST = 10.0  # from any height, a landmark dissolves down to this: the boat can sail under one
CLOSE = (14.0, 15.0)  # from the eye: scenery is gone, and whole again
WHOLE = (17.0, 20.0)  # the same for all of a landmark, from its middle, or scraps would hang there
VEIL_REACH = 64.0  # nothing further than this from the focus is touched
VEIL_DEFINES: dict[str, float | tuple[float, ...]] = {
    "BOAT_MIDDLE": BOAT_MIDDLE,
    "MAST": MAST,
    "VEIL_OUTLINE": OUTLINE,
    "VEIL_BAND": BAND,
    "VEIL_CLOSE": CLOSE,
}


def floor_for(eye_height: float) -> float:
    """Nothing below this dissolves. Shores never do, and from high up only landmarks do."""
    return min(max(eye_height * 0.3 - 3.0, 2.4), 19.0)


class Veil(NamedTuple):
    """One view of the boat. `slack` is how far the eye and the boat may yet move."""

    eye: complex
    eye_height: float
    boat: complex
    slack: float

    def solidity(self, built: Built) -> float:
        """How much is left of a landmark that the eye is passing through, from 0 to 1."""
        under = max(self.eye_height - built.top, 0) * WHOLE[1] / CLOSE[1]
        away = math.hypot(abs(built.centre - self.eye), under) if built.is_landmark else math.inf
        return min(max((away - WHOLE[0]) / (WHOLE[1] - WHOLE[0]), 0.0), 1.0)

    def may_touch(self, built: Built) -> bool:
        """Errs on the side of yes."""
        eye, height, boat, slack = self
        if not built.is_landmark and built.top <= floor_for(height - slack):
            return False
        radius, under = built.radius + slack, max(height - built.top, 0)
        if abs(complex(max(abs(built.centre - eye) - radius, 0), under)) < CLOSE[1]:
            return True
        wide, tall = OUTLINE[0] * BAND, OUTLINE[1] * BAND
        if not (line := boat - eye):
            return abs(built.centre - boat) < radius + tall
        # The fractions of the way from the eye to the boat at which the veil is low enough.
        first = max(under - tall - slack, 0) / max(height - BOAT_MIDDLE, 1)
        at, length = (built.centre - eye) / line, abs(line)
        # From above, the outline's height lies along the ground.
        beyond = tall * min(height / length, 1) / length
        along = min(max(at.real, first - beyond), 1 + beyond)
        widest = min(max(along, 0) + radius / length, 1) * wide
        return abs(at - along) * length < radius + widest
