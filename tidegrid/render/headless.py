"""`Scene`: a scene graph that can also draw itself, with no display."""

from PIL import Image

from tidegrid.core.arrays import Size
from tidegrid.core.checks import checked_size
from tidegrid.render.gl.context import headless_gpu
from tidegrid.render.gl.targets import explaining_lack_of_memory, offscreen
from tidegrid.render.quality import choose_quality
from tidegrid.render.renderer import Renderer
from tidegrid.render.scene.camera import Camera
from tidegrid.render.scene.graph import SceneGraph


class Scene(SceneGraph):
    """What is to be drawn. It has a sun, a sky, fog and shadows with no set-up.

    Units are world units; y is up, and north is −z.
    """

    _renderer: Renderer | None = None

    def render(
        self, camera: Camera, size: Size = (1280, 720), quality: str = "auto"
    ) -> Image.Image:
        """Draws one frame. `quality` is "fast", "fine", or "auto" for fine only on a GPU."""
        size = checked_size(size)
        with headless_gpu() as gpu, explaining_lack_of_memory(size):
            chosen = choose_quality(quality, gpu.name)
            renderer = self._renderer = self._renderer or Renderer(gpu, chosen)
            renderer.quality = chosen
            renderer.draw(self, camera, target := offscreen(gpu, size))
            return target.read()
