"""Pixel observations: every boat's view, drawn in one pass and read back once."""

import numpy as np

from tidegrid.core.arrays import Bytes, Size
from tidegrid.games.sail.sim.fleet import Fleet
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.thumbnails import Thumbnails
from tidegrid.render import Camera
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import RenderTarget, offscreen
from tidegrid.render.renderer import Renderer

UNUSED_CAMERA = Camera.top_down((0, 0), 1)  # each view has its own, in its record


class PixelObserver:
    """Draws views one above another, so that the pixels read back are already in their order."""

    def __init__(self, size: Size) -> None:
        self._size = size
        self._is_for: object = None

    def __reduce__(self) -> tuple[object, ...]:
        """A copy makes GL objects of its own when it needs them."""
        return PixelObserver, (self._size,)

    def observe(self, seed: str, tiles: int, fleet: Fleet) -> Bytes:
        """The pixels, as [boat, row, column, channel]."""
        (width, height), boats = self._size, len(fleet.speed)
        with headless_gpu() as gpu:
            batch = min(boats, gpu.max_side // height)
            if self._is_for != (wanted := (seed, tiles, boats)):
                self._thumbnails = Thumbnails(generate_world(seed, tiles), self._size, batch)
                self._target: RenderTarget = offscreen(gpu, (width, height * batch))
                self._renderer, self._is_for = Renderer(gpu, "fast"), wanted
            pixels = np.empty((boats, height, width, 4), np.uint8)  # a driver is slow to drop alpha
            for first in range(0, boats, batch):
                part = pixels[first : first + batch]
                self._thumbnails.show(fleet, slice(first, first + batch))
                self._renderer.draw(self._thumbnails.scene, UNUSED_CAMERA, self._target)
                self._target.framebuffer.read_into(part, (0, 0, width, height * len(part)), 4)
            return pixels[..., :3]
