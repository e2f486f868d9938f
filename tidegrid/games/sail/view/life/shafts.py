"""The light on the last unexplored tiles: a glow over each, and shafts that stand on it."""

import numpy as np

from tidegrid.games.sail.sim.world import TILE_SIZE
from tidegrid.games.sail.view.encounters.act import LONG_AGO, NEVER
from tidegrid.games.sail.view.encounters.lead import FADE_SECONDS
from tidegrid.games.sail.view.parts import SceneSetup
from tidegrid.render import QUAD, Drawable, Layer, Material

# Its width and height, and when it was lit and put out. With no height, it lies on the water.
BEAM = np.dtype([("foot", "f4", 2), ("size", "f4", 2), ("times", "f4", 2)])
# From the tile's centre, with width and height. The thin ones stand clear of any island's middle.
BEAMS = (
    (0j, TILE_SIZE, 0.0),
    (0j, 5.5, 44.0),
    (-6.5 + 4j, 1.2, 24.0),
    (6 + 6j, 1.6, 30.0),
    (5 - 6j, 0.9, 19.0),
    (-4 - 6.5j, 1.4, 27.0),
    (7.5 - 1j, 0.7, 14.0),
    (-1.5 + 7.5j, 0.8, 16.0),
)
FAST_BEAMS = 5


class Shafts:
    """The drawable of the lead's beacons. With reduced motion, they neither grow nor fade."""

    def __init__(self, setup: SceneSetup) -> None:
        self._setup = setup
        self._beams = BEAMS if setup.quality.fine else BEAMS[:FAST_BEAMS]
        material = Material(
            "sail/life/shaft.frag", layer=Layer.TRANSPARENT, defines={"FADE_SECONDS": FADE_SECONDS}
        )
        self._drawable = setup.scene.add(Drawable(QUAD, material, BEAM))

    def refresh(self) -> None:
        setup, records = self._setup, []
        for tile, times in setup.effects.encounters.lead.beacons.items():
            if setup.reduced_motion:
                times = LONG_AGO, (NEVER if times[1] >= NEVER else LONG_AGO)
            for offset, *size in self._beams:
                foot = setup.world.grid.centres.item(tile) + offset * 1j ** (tile % 4)
                records.append(((foot.real, foot.imag), size, times))
        self._drawable.set(records)
