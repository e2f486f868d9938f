"""The light where a charge lands: its glow in the water, on the sand and on what is near."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from tidegrid.render import QUAD, Drawable, Layer, Material, Quality, RenderState, Rgb, Scene

CLASH_SECONDS = 0.9
CLASH = np.dtype(
    [("centre", "f4", 3), ("height", "f4"), ("born", "f4"), ("radius", "f4"), ("color", "f4", 3)]
)
ON_THE_FLOOR = -1  # in the ground layer, under the scenery
GLARES = 3  # that light the bodies and the silt at one time

Glare = tuple[float, ...]  # for each light, its place and reach, then its color and strength
UNLIT: Glare = (0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0)
NO_GLARE = UNLIT * GLARES


class Clash(NamedTuple):
    """One CLASH record. Its place is the world's, and its time is the battle's."""

    centre: tuple[float, float, float]
    height: float  # over the floor
    born: float
    radius: float
    color: Rgb


class Clashes:
    """Draws those that are not yet over. `fast` leaves out the light on the sand."""

    def __init__(self, scene: Scene, quality: Quality) -> None:
        defines = {"CLASH_SECONDS": CLASH_SECONDS}
        self._shown: list[Clash] = []
        material = partial(Material, "reef/effects/clash.frag")
        glow = material(
            layer=Layer.TRANSPARENT, state=RenderState("test", "alpha"), defines=defines
        )
        self._parts = [scene.add(Drawable(QUAD, glow, CLASH, 1))]
        if quality.fine:  # only its target can be multiplied by more than 1
            state = RenderState("off", "multiply")
            pool = material(layer=Layer.GROUND, state=state, defines=defines | {"POOL": True})
            self._parts.append(scene.add(Drawable(QUAD, pool, CLASH, ON_THE_FLOOR)))

    def show(self, clashes: Sequence[Clash], seconds: float, target: Sequence[float]) -> Glare:
        """Returns the light that those nearest the camera's target throw on the bodies."""
        live = [each for each in clashes if 0 <= seconds - each.born < CLASH_SECONDS]
        if live != self._shown:
            self._shown = live
            for part in self._parts:
                part.set(np.array(live, CLASH))
        if not live:
            return NO_GLARE
        for part in self._parts:
            part.material.set(u_seconds=seconds)
        glare: Glare = ()
        for each in sorted(live, key=lambda each: math.dist(each.centre, target))[:GLARES]:
            strength = 1 - ((seconds - each.born) / CLASH_SECONDS) ** 2
            glare += (*each.centre, 3 + 1.8 * each.radius, *each.color, strength)
        return (glare + NO_GLARE)[: len(NO_GLARE)]
