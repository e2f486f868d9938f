"""The finale's paper lanterns, each a glowing sprite."""

import numpy as np

from tidegrid.games.sail.view.parts import SceneSetup
from tidegrid.render import QUAD, Drawable, Layer, Material

# `times` are when it was lit and how long it lasts. `whim` is a random number from 0 to 1.
LANTERN = np.dtype([("place", "f4", 2), ("times", "f4", 2), ("whim", "f4")])
HALO = 2.3  # how far its glow reaches, in radii of the paper
STILL_SECONDS = 6.0  # of the finale, by when the first lanterns are halfway up


class Lanterns:
    """The drawable of the lanterns. With reduced motion, the first ones hang still."""

    def __init__(self, setup: SceneSetup) -> None:
        self._setup = setup
        material = Material(
            "sail/life/lantern.frag", layer=Layer.TRANSPARENT, defines={"HALO": HALO}
        )
        self._drawable = setup.scene.add(Drawable(QUAD, material, LANTERN))

    def refresh(self) -> None:
        finale, clock = self._setup.effects.encounters.finale, 0.0
        lanterns = finale.lanterns if finale else []
        if finale and self._setup.reduced_motion:
            lanterns, clock = finale.first_lanterns, finale.start + STILL_SECONDS
        self._drawable.set(
            [((at.real, at.imag), (lit - clock, lasts), whim) for at, lit, lasts, whim in lanterns]
        )
