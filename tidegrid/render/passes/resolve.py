"""The pass that brings a scaled or multisampled world to the output."""

from tidegrid.render.frame import Frame
from tidegrid.render.gl.targets import Blit, TextureTarget
from tidegrid.render.resources import Resources


class ResolvePass:
    """Resolves the world's target and blits it, unless it is the output itself."""

    name = "resolve"

    def __init__(self, resources: Resources) -> None:
        self._resources, self._blit = resources, Blit(resources.gpu)

    def draw(self, frame: Frame) -> None:
        if frame.world is not frame.output and isinstance(frame.world, TextureTarget):
            texture = frame.world.resolve()
            self._resources.gpu.use(frame.output.framebuffer)
            self._blit.draw(texture)
            self._resources.bound.clear()
