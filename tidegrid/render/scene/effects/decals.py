"""Decals: rings, lines and blob shadows, which lie flat at a given height."""

from typing import Any

import numpy as np

from tidegrid.render.scene.drawable import QUAD, Drawable
from tidegrid.render.scene.material import Layer, Material

DECAL = np.dtype(
    [
        ("centre", "f4", 3),
        ("size", "f4", 2),  # the radius, and the width of the outline
        ("arc", "f4", 2),  # radians: the way that a sector faces, and half its angle
        ("color", "f4", 4),
        ("style", "f4", 3),  # the opacity of the inside, 1 for a square, and how much it pulses
    ]
)
LINE = np.dtype(
    [
        ("start", "f4", 3),
        ("end", "f4", 3),
        ("velocity", "f4", 2),  # along the ground
        ("color", "f4", 4),
        ("style", "f4", 2),  # points: the width, and the length of a dash or 0
    ]
)
BLOB = np.dtype([("centre", "f4", 3), ("radius", "f4"), ("color", "f4", 4)])


class Decals(Drawable):
    """Rings, sectors and squares, as DECAL records."""

    def __init__(self) -> None:
        super().__init__(QUAD, Material("engine/decal.frag", layer=Layer.DECALS), DECAL)


class Lines(Drawable):
    """Level ribbons between points, such as paths on the ground, as LINE records.

    They keep their width on screen as the camera zooms. Each is drawn where it was `u_lag`
    seconds ago, which smooths it between simulation steps.
    """

    def __init__(self, layer: Layer = Layer.DECALS, **keywords: Any) -> None:
        material = Material(
            "engine/line.frag", layer=layer, u_lag=0, u_pixels_per_point=1, **keywords
        )
        super().__init__(QUAD, material, LINE)


class BlobShadows(Drawable):
    """Soft round patches, as BLOB records: cheap shadows for what moves."""

    def __init__(self) -> None:
        falloff = {"BLOB_GAIN": 1.0, "BLOB_EXPONENT": 2.0}
        super().__init__(
            QUAD, Material("engine/blob.frag", layer=Layer.DECALS, defines=falloff), BLOB
        )
