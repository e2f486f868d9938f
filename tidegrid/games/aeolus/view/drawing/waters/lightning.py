"""The bolt of lightning in a storm."""

import numpy as np

from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.weather import FLASH, Weather
from tidegrid.render import Drawable, Layer, Material, RenderState

JOINTS = 24
# Where it strikes, and for a fork the joint at which it leaves the trunk.
BRANCH = np.dtype([("foot", "f4", 2), ("fork", "f4"), ("brightness", "f4")])
FORKS = (0, 4, 7, 11)


class Lightning(Drawable):
    """A trunk and its forks, which the vertex shader makes jagged."""

    __slots__ = ()

    def __init__(self) -> None:
        state = RenderState("off", "alpha", cull=False)
        material = Material("aeolus/effects/bolt.frag", layer=Layer.TRANSPARENT, state=state)
        super().__init__(2 * (JOINTS + 1), material, BRANCH)

    def show(self, weather: Weather) -> None:
        foot, brightness = weather.struck * TILE, weather.flash / FLASH
        self.set([((foot.real, foot.imag), n, brightness) for n in FORKS] if brightness else b"")
