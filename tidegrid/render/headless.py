"""`Scene`: the contents of a scene, with a method that draws them with no display."""

import weakref

from PIL import Image

from tidegrid.core.arrays import Size
from tidegrid.core.checks import checked_size
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import explaining_lack_of_memory, offscreen
from tidegrid.render.quality import choose_quality
from tidegrid.render.renderer import Renderer
from tidegrid.render.scene.camera import Camera
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.orbit import Orbit


class Scene(SceneContents):
    """What is to be drawn. It has a sun, a sky, fog and shadows with no set-up.

    Units are world units; y is up, and north is −z.
    """

    __slots__ = ("_renderer",)

    def __init__(self) -> None:
        super().__init__()
        self._renderer: Renderer | None = None

    def render(
        self, camera: Camera | Orbit, size: Size = (1280, 720), quality: str = "auto"
    ) -> Image.Image:
        """Draws one frame. `quality` is "fast", "fine", or "auto" for fine only on a GPU."""
        size = checked_size(size)
        with headless_gpu() as gpu, explaining_lack_of_memory(size):
            renderer = self._renderer = self._renderer or Renderer(gpu)
            renderer.quality, target = choose_quality(quality, gpu.name), offscreen(gpu, size)
            # Through a proxy, so that dropping the scene frees its shadow map at once.
            renderer.draw(weakref.proxy(self), camera, target)
            return target.read()
