"""The mesh of a whale's skeleton, which lies half buried."""

import math

from tidegrid.games.reef.view.models.sculpt import Lod, Sculptor
from tidegrid.render import Mesh, Paint, rgb

RIBS = 8
BONE, STAINED = Paint(rgb("#b8d4b4"), emissive=0.2), Paint(rgb("#3c8888"))


def skeleton(lod: Lod = Lod.CLOSE) -> Mesh:
    """It spans 2 along x, and is 1 high."""

    def spine(x: float) -> float:
        return 0.5 * min(x + 0.2, 0) ** 2

    def rib(along: float, _: float) -> Paint:
        return BONE if along else STAINED

    builder = Sculptor(lod)
    for number in range(16):
        x, size = 0.42 - 0.092 * number, 0.036 - 0.0014 * number
        builder.ball((x, 0.1, spine(x)), (0.04, 7 * size, size), BONE)
    for side in (-1, 1):
        for number in range(RIBS):
            x, span = 0.38 - 0.088 * number, 0.1 + 0.17 * math.sin(0.36 * number + 0.5)
            top = (0.45 if (number + side) % 5 == 0 else 1) * span / 0.27  # some have broken
            joints = (0.02, 0, 0.016), (0.7, 0.2, 0.017), (1, 0.6 * top, 0.013), (0.85, top, 0.002)
            knots = [(x - 0.07 * up, up, side * span * out, r, 2 * r) for out, up, r in joints]
            builder.limb(knots, rib, 3)
        jaw = (0.5, 0.13, 0.02), (0.75, 0.16, 0.018), (1, 0.04 + 0.02 * side, 0.008)
        builder.limb([(x, 0.08, side * z, r, 8 * r) for x, z, r in jaw], BONE, 3, (0, 0, 1))
    skull = (0.46, 0.03, 0.1), (0.55, 0.12, 0.5), (0.72, 0.07, 0.3), (0.96, 0.005, 0.05)
    builder.limb([(x, 0.1, 0, wide, tall) for x, wide, tall in skull], BONE, 5, (0, 0, 1))
    return builder.build()
