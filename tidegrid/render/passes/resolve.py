"""The pass that brings the world's own render target to the output."""

from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.gl.targets import Blit, TextureTarget
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.drawable import ONCE, Drawable


class ResolvePass:
    """Draws the resolved world over the output: through the scene's post effect, or as it is."""

    name = "resolve"

    def __init__(self, resources: Resources, scene: SceneContents) -> None:
        self._gpu, self._blit = resources.gpu, Blit(resources.gpu)
        self._effect: Draw | None = None
        self.samples_world = scene.post_effect is not None
        if scene.post_effect:
            effect = Drawable(3, scene.post_effect)
            self._effect = resources.prepare(effect, RenderState(), vertex="engine/blit.vert")

    def draw(self, frame: Frame) -> None:
        world = frame.world
        if world is frame.output or not isinstance(world, TextureTarget):
            return
        world.resolve()
        self._gpu.use(frame.output.framebuffer)
        if self._effect:
            self._effect.material.attach(u_picture=world.color, u_depth=world.depth)
            self._effect.material.use()
            self._effect.call.draw(ONCE)
        else:
            self._blit.draw(world.color)
