"""Render targets: the framebuffers that a frame is drawn into."""

from collections.abc import Iterator
from contextlib import contextmanager

import moderngl
from PIL import Image

from tidegrid.core.arrays import Size
from tidegrid.core.errors import TidegridError
from tidegrid.render.gl.context import GL_FAILURES, Gpu

GL_R11F_G11F_B10F = 0x8C3A


class RenderTarget:
    """A framebuffer with color and depth, and its size in pixels. It may be a window's."""

    def __init__(self, framebuffer: moderngl.Framebuffer, size: Size) -> None:
        self.framebuffer, self.size = framebuffer, size

    def read(self) -> Image.Image:
        """Its pixels, as a Pillow image."""
        # Four channels are a plain copy for the driver. Three take llvmpipe ten times as long.
        pixels, bottom_up = self.framebuffer.read(components=4), -1
        return Image.frombytes("RGB", self.size, pixels, "raw", "RGBX", 0, bottom_up)


class TextureTarget(RenderTarget):
    """A render target, maybe multisampled, that resolves to textures.

    If it is `sampled`, its color and depth are both copied, so a pass may read them while it
    goes on drawing here. `dtype` is moderngl's: "f1" for bytes, or "f2" for half floats.
    """

    def __init__(
        self, gpu: Gpu, size: Size, samples: int, smooth: bool, sampled: bool, dtype: str = "f1"
    ) -> None:
        self._context = context = gpu.context
        self.color = context.texture(size, 4, dtype=dtype)
        self.color.filter = (moderngl.LINEAR if smooth else moderngl.NEAREST,) * 2
        self.color.repeat_x = self.color.repeat_y = False
        _check_fits(gpu, size, samples, int(dtype[1]))
        self.depth = context.depth_texture(size) if sampled else None
        if self.depth:
            self.depth.compare_func, self.depth.filter = "", (moderngl.NEAREST, moderngl.NEAREST)
            self.depth.repeat_x = self.depth.repeat_y = False
        if samples or sampled:
            framebuffer = offscreen(gpu, size, min(samples, context.max_samples), dtype).framebuffer
            self._resolved = context.framebuffer(self.color, self.depth)
        else:
            depth = context.depth_renderbuffer(size)
            framebuffer = self._resolved = context.framebuffer(self.color, depth)
        super().__init__(framebuffer, size)

    def resolve(self) -> None:
        """Brings `color` and `depth` up to date."""
        if self._resolved is not self.framebuffer:
            self._context.copy_framebuffer(self._resolved, self.framebuffer)


def float_texture(gpu: Gpu, size: Size, alpha: bool = True) -> moderngl.Texture:
    """Filtered, and clamped at its edges: half-float RGBA, or RGB packed into half the bytes."""
    if alpha:
        texture = gpu.context.texture(size, 4, dtype="f2")
    else:
        texture = gpu.context.texture(size, 3, dtype="f2", internal_format=GL_R11F_G11F_B10F)
    texture.repeat_x = texture.repeat_y = False
    return texture


def offscreen(gpu: Gpu, size: Size, samples: int = 0, dtype: str = "f1") -> RenderTarget:
    if max(size) > gpu.max_side:
        limit = f"This driver draws at most {gpu.max_side} pixels a side."
        raise TidegridError(f"{limit} Ask for fewer.")
    color = gpu.context.renderbuffer(size, samples=samples, dtype=dtype)
    depth = gpu.context.depth_renderbuffer(size, samples=samples)
    return RenderTarget(gpu.context.framebuffer(color, depth), size)


@contextmanager
def explaining_lack_of_memory(size: Size) -> Iterator[None]:
    """A driver that cannot allocate a target may say only that its framebuffer is not complete."""
    try:
        yield
    except GL_FAILURES as error:
        if isinstance(error, moderngl.Error) and "framebuffer is not complete" not in str(error):
            raise
        raise TidegridError(
            f"There is not enough memory to draw a {size[0]}x{size[1]} picture. "
            "Ask for a smaller size, or for fast quality."
        ) from error


def _check_fits(gpu: Gpu, size: Size, samples: int, channel_bytes: int) -> None:
    """Tries with buffers first, since moderngl can never free a framebuffer that failed."""
    attachment_bytes = size[0] * size[1] * max(samples, 1) * 4
    probes = [gpu.context.buffer(reserve=attachment_bytes * each) for each in (channel_bytes, 1)]
    probes.clear()
    gpu.context.gc()
    gpu.check_memory()
