"""Off-screen surfaces: one that becomes a picture, and one that is smoothed or scaled."""

from collections.abc import Iterator
from contextlib import contextmanager

import moderngl
from PIL import Image

from tidegrid.core.errors import TidegridError
from tidegrid.render.gpu import GL_FAILURES, Gpu

Size = tuple[int, int]


@contextmanager
def explaining_lack_of_memory(size: Size) -> Iterator[None]:
    """A driver that cannot allocate a surface may say only that its framebuffer is not complete."""
    try:
        yield
    except GL_FAILURES as error:
        if isinstance(error, moderngl.Error) and "framebuffer is not complete" not in str(error):
            raise
        raise TidegridError(
            f"There is not enough memory to draw a {size[0]}x{size[1]} picture. "
            "Ask for a smaller size, or for fast quality."
        ) from error


def check_memory(context: moderngl.Context) -> None:
    if context.error == "GL_OUT_OF_MEMORY":
        raise MemoryError("the graphics driver is out of memory")


def _check_room(context: moderngl.Context, size: Size, samples: int) -> None:
    """Tries with buffers first, since moderngl can never free a framebuffer that failed."""
    attachment_bytes = size[0] * size[1] * max(samples, 1) * 4
    probes = [context.buffer(reserve=attachment_bytes) for _ in ("color", "depth")]
    probes.clear()
    context.gc()
    check_memory(context)


def offscreen(gpu: Gpu, size: Size, samples: int = 0) -> moderngl.Framebuffer:
    context = gpu.context
    limit = context.info["GL_MAX_RENDERBUFFER_SIZE"]
    if max(size) > limit:
        raise TidegridError(f"This driver draws at most {limit} pixels a side. Ask for fewer.")
    return context.framebuffer(
        context.renderbuffer(size, samples=samples),
        context.depth_renderbuffer(size, samples=samples),
    )


def read_picture(surface: moderngl.Framebuffer) -> Image.Image:
    bottom_up = -1
    return Image.frombytes("RGB", surface.size, surface.read(), "raw", "RGB", 0, bottom_up)


class Backdrop:
    """Draws a texture over the whole viewport."""

    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._triangle = gpu.vertex_array(gpu.program("fullscreen"), samplers=("u_picture",))

    def draw(self, picture: moderngl.Texture) -> None:
        self._gpu.context.enable_only(moderngl.NOTHING)
        self._gpu.bind(u_picture=picture)
        self._triangle.render(vertices=3)


class Understudy:
    """Stands in for a surface that has another size or no multisampling, and is then drawn on it.

    It goes through a texture, since a direct copy needs the window's exact pixel format.
    """

    def __init__(self, gpu: Gpu, size: Size, samples: int, smooth: bool) -> None:
        self._context = context = gpu.context
        self._picture = context.texture(size, 4)
        self._picture.filter = (moderngl.LINEAR if smooth else moderngl.NEAREST,) * 2
        self._picture.repeat_x = self._picture.repeat_y = False
        _check_room(context, size, samples)
        if samples:
            self.surface = offscreen(gpu, size, min(samples, context.max_samples))
            self._resolved = context.framebuffer(self._picture)
        else:
            depth = context.depth_renderbuffer(size)
            self.surface = self._resolved = context.framebuffer(self._picture, depth)
        self._backdrop = Backdrop(gpu)

    def draw_onto(self, target: moderngl.Framebuffer) -> None:
        if self._resolved is not self.surface:
            self._context.copy_framebuffer(self._resolved, self.surface)
        target.use()
        self._backdrop.draw(self._picture)
