"""Textures, as values for a material's samplers."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from tidegrid.core.arrays import Size
from tidegrid.core.errors import TidegridError


class Texture:
    """An image, from pixels as [row, column, channel], or layers of those.

    Integers run from 0 to 255, and floats from 0 to 1.

    It is uploaded once, so make a new one to change it. Row 0 is at v = 0. `repeat` tiles it,
    and may be a pair for u and v. `smooth` is linear filtering, and may be a pair for minified
    and magnified. `mipmaps` keep it from sparkling in the distance.
    """

    def __init__(
        self,
        pixels: ArrayLike,
        repeat: bool | tuple[bool, bool] = True,
        smooth: bool | tuple[bool, bool] = False,
        mipmaps: bool = False,
    ) -> None:
        pixels = np.asarray(pixels)
        if pixels.dtype.kind == "f":
            pixels = pixels.astype(np.float32, copy=False)
        elif pixels.dtype.kind in "iu" and pixels.dtype != np.uint8 and not (pixels >> 8).any():
            pixels = pixels.astype(np.uint8)
        shaped = pixels.ndim in (3, 4) and pixels.size and pixels.shape[-1] <= 4
        if not shaped or pixels.dtype not in (np.uint8, np.float32):
            raise ValueError(
                "a texture needs floats, or integers from 0 to 255, as "
                f"[row, column, 1 to 4 channels], not {pixels.dtype} of shape {pixels.shape}"
            )
        self.pixels, self.mipmaps = pixels, mipmaps
        self.repeat, self.smooth = (np.broadcast_to(each, 2).tolist() for each in (repeat, smooth))
        self.sampler = "sampler2D" if pixels.ndim == 3 else "sampler2DArray"  # its type in GLSL

    @classmethod
    def load(cls, path: str | Path, smooth: bool = True) -> "Texture":
        """Reads an image file, with its top left at (0, 0). `smooth=False` suits pixel art.

        Raises `TidegridError` if the file is missing or damaged.
        """
        try:
            with Image.open(path) as image:
                pixels = image.convert("RGBA" if image.has_transparency_data else "RGB")
        except (OSError, Image.DecompressionBombError) as error:
            cause = getattr(error, "strerror", None) or error
            raise TidegridError(f"Cannot read the texture {path}: {cause}.") from None
        return cls(np.asarray(pixels), smooth=(True, smooth), mipmaps=True)


class RenderTexture(Texture):
    """An RGBA texture for `Scene.draw_into`. It starts clear, and keeps its contents.

    Its `mipmaps` are made again after each draw. With `depth` it has a depth buffer.
    """

    def __init__(
        self,
        size: Size,
        smooth: bool = False,
        repeat: bool = True,
        mipmaps: bool = False,
        depth: bool = False,
    ) -> None:
        clear = np.broadcast_to(np.uint8(0), (size[1], size[0], 4))
        super().__init__(clear, repeat, smooth, mipmaps)
        self.size, self.depth = size, depth
