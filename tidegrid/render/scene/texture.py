"""Textures, as values for a material's samplers."""

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Size


class Texture:
    """An image, from uint8 or float32 pixels: [row, column, channel], or layers of those.

    It is uploaded once, so make a new one to change it. Row 0 is at v = 0.
    """

    def __init__(
        self,
        pixels: ArrayLike,
        repeat: bool | tuple[bool, bool] = True,
        smooth: bool | tuple[bool, bool] = False,
    ) -> None:
        """`smooth` is linear filtering. As pairs, they are u and v, and minified and magnified."""
        pixels = np.asarray(pixels)
        shaped = pixels.ndim in (3, 4) and pixels.size and pixels.shape[-1] <= 4
        if not shaped or pixels.dtype not in (np.uint8, np.float32):
            raise ValueError(
                "a texture needs uint8 or float32 pixels, as [row, column, 1 to 4 channels], "
                f"not {pixels.dtype} of shape {pixels.shape}"
            )
        self.pixels = pixels
        self.repeat, self.smooth = (np.broadcast_to(each, 2).tolist() for each in (repeat, smooth))
        self.sampler = "sampler2D" if pixels.ndim == 3 else "sampler2DArray"  # its type in GLSL


class RenderTexture(Texture):
    """An RGBA texture for `Scene.draw_into`. It starts clear, and keeps its contents."""

    def __init__(self, size: Size, smooth: bool = False, repeat: bool = True) -> None:
        super().__init__(np.broadcast_to(np.uint8(0), (size[1], size[0], 4)), repeat, smooth)
        self.size = size
