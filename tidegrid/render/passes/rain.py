"""The pass that draws falling rain."""

from functools import cached_property

import numpy as np

from tidegrid.core.streams import stream
from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.quality import Quality
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.material import Material

DROP = np.dtype([("place", "f4", 4)])  # within the box of rain, and then a rank, all from 0 to 1
DROPS, FINE_DROPS = 380, 1500
GALE_FRACTION = 0.6  # in a gale more of the box is in view, so it needs fewer


class RainPass:
    """Draws streaks in a box ahead of the camera, if the environment has rain."""

    name = "rain"

    def __init__(self, resources: Resources, quality: Quality) -> None:
        self._resources, self._count = resources, FINE_DROPS if quality.fine else DROPS
        self._material = Material("engine/rain.frag", u_gale=0.0)
        self._drops = stream("", "rain").random((self._count, 4), np.float32).tobytes()

    @cached_property
    def _streaks(self) -> Draw:
        streak = Drawable(3, self._material, DROP)
        return self._resources.prepare(streak, RenderState("test", "alpha"))

    def draw(self, frame: Frame) -> None:
        lighting = frame.scene.environment.lighting
        if self._resources.is_warming_up:
            self._resources.warm_up(self._streaks)
        if lighting.rain and not frame.projection.camera.width:
            self._material.set(u_gale=float(lighting.gale))
            self._streaks.material.use()
            count = round(self._count * GALE_FRACTION) if lighting.gale else self._count
            self._streaks.call.draw(self._drops[: count * DROP.itemsize])
