"""The rays that shoot in from every edge of the screen when a formation breaks."""

import numpy as np

from tidegrid.core.streams import stream
from tidegrid.render import Drawable, Layer, Material

RAYS = 72
RAY = np.dtype([(name, "f4") for name in ("angle", "width", "length")])


class Burst(Drawable):
    """The rays. They need a `u_color`, and a `u_swell` from 0 to 1."""

    def __init__(self) -> None:
        super().__init__(3, Material("reef/shout.frag", layer=Layer.OVERLAY), RAY)
        nudge, size = stream("", "shout").random((2, RAYS))
        rays = np.zeros(RAYS, RAY)
        rays["angle"] = (np.arange(RAYS) + 0.7 * nudge) / RAYS * 2 * np.pi
        rays["width"], rays["length"] = 0.005 + 0.016 * size**2, 0.16 + 0.3 * size
        self.set(rays)
