"""Off-screen surfaces: one that becomes a picture, and one that is smoothed or scaled."""

import moderngl
from PIL import Image

from tidegrid.core.errors import TidegridError
from tidegrid.render.gpu import Gpu

Size = tuple[int, int]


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
