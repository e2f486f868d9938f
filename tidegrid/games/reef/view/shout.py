"""The rays that shoot in from every edge of the screen when a formation breaks."""

import numpy as np

from tidegrid.core.streams import stream
from tidegrid.games.reef.view.palette import SHOUTS
from tidegrid.render.batch import Batch
from tidegrid.render.gpu import Gpu

RAYS = 72
RAY = np.dtype([(name, "f4") for name in ("angle", "width", "length")])


class Burst:
    def __init__(self, gpu: Gpu) -> None:
        nudge, size = stream("", "shout").random((2, RAYS))
        rays = np.zeros(RAYS, RAY)
        rays["angle"] = (np.arange(RAYS) + 0.7 * nudge) / RAYS * 2 * np.pi
        rays["width"], rays["length"] = 0.005 + 0.016 * size**2, 0.16 + 0.3 * size
        self._rays = Batch(gpu, gpu.program("reef/shout"), RAY, 3)
        self._rays.show(rays)

    def draw(self, side: int, swell: float) -> None:
        """`side` is the one that broke, and `swell` runs from 0 to 1."""
        _, color = SHOUTS[side]
        self._rays.draw(u_swell=(swell,), u_color=color)
