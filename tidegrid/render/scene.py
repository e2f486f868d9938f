"""What a game gives the renderer."""

from collections.abc import Iterator
from typing import Protocol

import moderngl

from tidegrid.render.canvas import Size


class Scene(Protocol):
    def draw(self, surface: moderngl.Framebuffer, size: Size, blend: float) -> Iterator[str]:
        """Draws the world as it was `blend` of the way through the last step.

        Yields the name of each pass as it ends, so that a benchmark can time them one by one.
        """
