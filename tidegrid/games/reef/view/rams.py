"""The leader of a charge and the body that it rams, held together for a moment of hit-stop."""

from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, lifted
from tidegrid.games.reef.view.place.terrain import Terrain

# Seconds from the charge: they meet, the victim flies off, and both are back in their places.
RAM_MEETS, RAM_PARTS, RAM_ENDS = 0.12, 0.45, 1.5
RAM_HEIGHT = 6.8  # metres over the floor: clear of the ranks
RAM_SPEED = 1.6  # metres a second that it drives on
RAM_FLASH = 0.5  # metres short of the victim
HEAD_ON = 2.55  # metres from each of two that ram to the point between them
NOSE = 3.75  # metres from the leader's middle to its victim's


class Ram(NamedTuple):
    """Its place is the rules', and its time is the battle's."""

    rammer: int
    victim: int
    at: complex
    way: complex
    born: float
    is_mutual: bool = False  # the victim rams too, and they meet head on

    @property
    def pair(self) -> list[int]:
        return [self.rammer, self.victim]

    def hold(self, seconds: float, terrain: Terrain, places: Floats) -> Floats:
        """The pair's places on the floor, drawn together. On a slope they share one level."""
        age = seconds - self.born
        grip = np.interp(age, (0, RAM_MEETS, RAM_PARTS + 0.2, RAM_ENDS), (0, 1, 1, 0))
        if self.is_mutual:
            points = self.at + self.way * HEAD_ON * np.array([-1, 1])
        else:
            points = self.at + self.way * (RAM_SPEED * age - np.array([NOSE, 0]))
        held = lifted(points.conj(), np.full(2, terrain.height(self.at)))
        return np.asarray(places + (held - places) * grip)
