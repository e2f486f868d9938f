"""The rainbow of the finale."""

import numpy as np

from tidegrid.games.sail.view.encounters.act import LONG_AGO, NEVER
from tidegrid.games.sail.view.parts import SceneSetup
from tidegrid.render import Drawable, Layer, Material

BOW = np.dtype([("times", "f4", 2)])  # when it begins and ends
SEGMENTS = 40


class Rainbow:
    """Its drawable. With reduced motion, it neither grows nor fades."""

    def __init__(self, setup: SceneSetup) -> None:
        self._setup = setup
        material = Material(
            "sail/life/rainbow.frag", layer=Layer.TRANSPARENT, defines={"SEGMENTS": SEGMENTS}
        )
        self._drawable = setup.scene.add(Drawable(2 * SEGMENTS + 2, material, BOW))

    def refresh(self) -> None:
        if not (finale := self._setup.effects.encounters.finale):
            self._drawable.set(b"")
        elif self._setup.reduced_motion:
            self._drawable.set([((LONG_AGO, NEVER),)])
        else:
            self._drawable.set([((finale.start, finale.end),)])
