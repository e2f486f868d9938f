"""Billboards: rectangles that face the camera, such as banners and health bars."""

from typing import NamedTuple

import numpy as np

from tidegrid.render.color import Rgba
from tidegrid.render.scene.drawable import QUAD, Drawable, packer
from tidegrid.render.scene.material import Layer, Material
from tidegrid.render.scene.mesh import Point

BILLBOARD = np.dtype(
    [
        ("anchor", "f4", 3),
        ("velocity", "f4", 2),  # along the ground
        ("rect", "f4", 4),  # from the anchor: left, bottom, width and height
        ("color", "f4", 4),
        ("picture", "f4"),  # a layer of `u_pictures`, or NO_PICTURE
    ]
)
NO_PICTURE = -1
pack_billboard = packer(BILLBOARD)


class Billboards(Drawable):
    """BILLBOARD records, drawn over the world where they were `u_lag` seconds ago.

    Their rectangles are in world units. With `sprites`, they are instead in units of `u_pixels`
    pixels, lie on whole pixels, and can show the premultiplied pictures in `u_pictures`.
    """

    def __init__(self, sprites: bool = False) -> None:
        defines = {"SPRITES": sprites}
        material = Material("engine/billboard.frag", layer=Layer.OVERLAY, defines=defines, u_lag=0)
        super().__init__(QUAD, material, BILLBOARD)


class GaugeStyle(NamedTuple):
    """The look of a bar that fills from the left: two billboards, a track and a fill."""

    rect: tuple[float, float, float, float]  # of the fill, when it is full
    border: float  # of track round that
    track: Rgba

    def pack(
        self, anchor: Point, fraction: float, color: Rgba, velocity: tuple[float, float] = (0, 0)
    ) -> tuple[bytes, bytes]:
        """The records of the track and of the fill."""
        (left, bottom, width, height), border = self.rect, self.border
        track = left - border, bottom - border, width + 2 * border, height + 2 * border
        fill = left, bottom, width * min(max(fraction, 0), 1), height
        return (
            pack_billboard(*anchor, *velocity, *track, *self.track, NO_PICTURE),
            pack_billboard(*anchor, *velocity, *fill, *color, NO_PICTURE),
        )
