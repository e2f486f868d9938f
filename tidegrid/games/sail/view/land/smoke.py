"""The records of smoke and embers. Their shader moves them."""

import numpy as np

from tidegrid.render import Point
from tidegrid.render.scene.drawable import packer

PUFF = np.dtype(
    [
        ("origin", "f4", 3),
        ("width", "f4"),  # of the plume, at its widest
        ("start", "f4"),  # the fraction of its life that is spent at time 0
        ("heat", "f4"),
        ("is_ember", "f4"),
        ("is_landmark", "f4"),
    ]
)
_pack = packer(PUFF)


def plume(origin: Point, width: float, heat: float, is_landmark: bool, fine: bool) -> bytes:
    puffs = 3 + (width > 5) + 3 * fine
    embers = round(heat * width * (4 if fine else 0.9))
    offset = origin[0] * 0.37 + origin[2] * 0.23
    return b"".join(
        _pack(*origin, width, (offset + index / count) % 1, heat, is_ember, is_landmark)
        for is_ember, count in enumerate((puffs, embers))
        for index in range(count)
    )
