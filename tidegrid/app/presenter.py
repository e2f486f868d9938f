"""Gives a view's scene and a HUD to the renderer, for the window and for pictures alike."""

import moderngl
from PIL import Image

from tidegrid.app.game import View
from tidegrid.render import Camera
from tidegrid.render.gl.context import Gpu
from tidegrid.render.gl.targets import RenderTarget, explaining_lack_of_memory, offscreen
from tidegrid.render.quality import FAST, FINE, Quality, choose_quality
from tidegrid.render.renderer import Renderer
from tidegrid.ui.hud import Hud
from tidegrid.ui.painter import HudPainter


class Presenter:
    """A renderer, with the scene of one view and the quads of one HUD."""

    def __init__(self, gpu: Gpu, hud: Hud, warms_up: bool = False) -> None:
        self.gpu, self.hud, self.renderer = gpu, hud, Renderer(gpu, warms_up=warms_up)
        self._painter = HudPainter(self.renderer.hud, hud)
        self._scene_is_for: object = None
        self.free_camera: Camera | None = None  # it takes the place of the view's own

    def set_view(
        self,
        view: View,
        quality: str | Quality,
        render_scale: float = 1,
        reduced_motion: bool = False,
    ) -> None:
        """Builds the scene again only if it has to: one serves `fine` with any of its effects."""
        chosen = choose_quality(quality, self.gpu.name) if isinstance(quality, str) else quality
        self.renderer.quality, self.renderer.render_scale = chosen, render_scale
        if (wanted := (view, chosen.fine, reduced_motion)) != self._scene_is_for:
            self._updater = view.scene(FINE if chosen.fine else FAST, reduced_motion)
            self._scene_is_for = wanted

    def draw(self, framebuffer: moderngl.Framebuffer, interpolation: float) -> None:
        self._painter.update()
        camera, size = self.update(interpolation), self.hud.display.size
        self.renderer.draw(self._updater.scene, camera, RenderTarget(framebuffer, size))

    def update(self, interpolation: float) -> Camera:
        """Brings the scene up to date, and returns its camera."""
        size = self.renderer.world_size(self.hud.display.size)
        return self._updater.update(size, interpolation, self.free_camera)

    def picture(self, interpolation: float = 1.0) -> Image.Image:
        """Draws off screen, since a covered or minimised window has no pixels."""
        with explaining_lack_of_memory(self.hud.display.size):
            target = offscreen(self.gpu, self.hud.display.size)
            self.draw(target.framebuffer, interpolation)
            return target.read()

    def try_drawing(self) -> None:
        """Draws a frame without showing it. Raises as a real one would, if the driver cannot."""
        self.draw(offscreen(self.gpu, (1, 1)).framebuffer, 1.0)
        self.gpu.context.finish()
        self.gpu.check_memory()
