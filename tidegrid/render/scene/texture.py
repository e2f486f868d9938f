"""Textures, as values for a material's samplers."""

import numpy as np

from tidegrid.core.arrays import Size


class Texture:
    """An image, from uint8 or float32 pixels: [row, column, channel], or layers of those.

    It is uploaded once, so make a new one to change it. Row 0 is at v = 0.
    """

    def __init__(
        self,
        pixels: np.ndarray,
        repeat: tuple[bool, bool] = (True, True),
        smooth: tuple[bool, bool] = (False, False),
    ) -> None:
        """`repeat` is for u and v. `smooth` is linear filtering: minified, and magnified."""
        shaped = pixels.ndim in (3, 4) and pixels.size and pixels.shape[-1] <= 4
        if not shaped or pixels.dtype not in (np.uint8, np.float32):
            raise ValueError(
                "a texture needs uint8 or float32 pixels, as [row, column, 1 to 4 channels], "
                f"not {pixels.dtype} of shape {pixels.shape}"
            )
        self.pixels, self.repeat, self.smooth = pixels, repeat, smooth
        self.sampler = "sampler2D" if pixels.ndim == 3 else "sampler2DArray"  # its type in GLSL


class RenderTexture(Texture):
    """An RGBA texture that `Scene.paint` draws into. It starts clear, and keeps its contents."""

    def __init__(self, size: Size) -> None:
        super().__init__(np.broadcast_to(np.uint8(0), (size[1], size[0], 4)))
        self.size = size
