"""The burst of light and the shock rings where a charge lands."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tidegrid.render import QUAD, Drawable, Layer, Material, Quality, RenderState, Rgb, Scene

CLASH_SECONDS, CLASH_HEIGHT = 0.9, 3.0
CLASH = np.dtype(
    [("centre", "f4", 3), ("way", "f4", 2), ("born", "f4"), ("radius", "f4"), ("color", "f4", 3)]
)
PARTS = (  # in the order of the shader's PART
    (Layer.TRANSPARENT, RenderState("test", "alpha", cull=False)),
    (Layer.TRANSPARENT, RenderState("test", "alpha", cull=False)),
    (Layer.GROUND, RenderState("off", "alpha", cull=False)),
)
ON_THE_FLOOR = -1  # in the ground layer, under the scenery

Glare = tuple[float, ...]  # a light's place and reach, then its color and strength
NO_GLARE: Glare = (0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0)


class Clash(NamedTuple):
    """One CLASH record. Its place and way are the world's, and its time is the battle's."""

    centre: tuple[float, float, float]
    way: tuple[float, float]
    born: float
    radius: float
    color: Rgb


class Clashes:
    """Draws those that are not yet over. `fast` leaves out the ring on the floor."""

    def __init__(self, scene: Scene, quality: Quality) -> None:
        defines = {"CLASH_SECONDS": CLASH_SECONDS, "CLASH_HEIGHT": CLASH_HEIGHT}
        self._shown: list[Clash] = []
        self._parts = []
        for part, (layer, state) in enumerate(PARTS if quality.fine else PARTS[:2]):
            material = Material(
                "reef/clash.frag", layer=layer, state=state, defines=defines | {"PART": part}
            )
            order = ON_THE_FLOOR if layer is Layer.GROUND else 1
            self._parts.append(scene.add(Drawable(QUAD, material, CLASH, order)))

    def show(self, clashes: Sequence[Clash], seconds: float, target: Sequence[float]) -> Glare:
        """Returns the light that the one nearest the camera's target throws on the bodies."""
        live = [each for each in clashes if 0 <= seconds - each.born < CLASH_SECONDS]
        if live != self._shown:
            self._shown = live
            for part in self._parts:
                part.set(np.array(live, CLASH))
        if not live:
            return NO_GLARE
        for part in self._parts:
            part.material.set(u_seconds=seconds)
        nearest = min(live, key=lambda each: math.dist(each.centre, target))
        strength = 1 - ((seconds - nearest.born) / CLASH_SECONDS) ** 2
        return *nearest.centre, 2.6 * nearest.radius, *nearest.color, strength
