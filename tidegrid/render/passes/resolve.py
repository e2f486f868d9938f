"""The passes that bring the world's own render target to the output."""

from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.gl.targets import TextureTarget
from tidegrid.render.passes.bloom import BloomPass
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.drawable import ONCE, Drawable
from tidegrid.render.scene.material import Material


class ResolvePass:
    """Averages the world's samples into its textures."""

    name = "resolve"

    def draw(self, frame: Frame) -> None:
        if frame.world is not frame.output and isinstance(frame.world, TextureTarget):
            frame.world.resolve()


class ToneMapPass:
    """Adds the bloom to the world, and compresses its highlights to what a display can show."""

    name = "tone map"

    def __init__(self, resources: Resources, bloom: BloomPass | None) -> None:
        self._gpu, self._bloom = resources.gpu, bloom
        defines = {"BLOOM": bloom is not None}
        material = Material("engine/tone_map.frag", "engine/blit.vert", defines=defines)
        self._draw = resources.prepare(Drawable(3, material), RenderState())

    def draw(self, frame: Frame) -> None:
        world = frame.world
        assert isinstance(world, TextureTarget)
        # A post effect reads the finished picture from the world's target.
        self._gpu.use((world if frame.scene.post_effect else frame.output).framebuffer)
        self._draw.material.attach(
            u_picture=world.color, u_bloom=self._bloom.glow if self._bloom else None
        )
        self._draw.material.use()
        self._draw.call.draw(ONCE)
        if frame.scene.post_effect:
            world.resolve()


class PresentPass:
    """Draws the world over the output: through the scene's post effect, or as it is."""

    name = "present"

    def __init__(self, resources: Resources, scene: SceneContents) -> None:
        self._resources, self.samples_world = resources, scene.post_effect is not None
        self._effect = Drawable(3, scene.post_effect or Material("engine/blit.frag"))
        self._draw: Draw | None = None

    def draw(self, frame: Frame) -> None:
        world, resources = frame.world, self._resources
        if world is frame.output or not isinstance(world, TextureTarget):
            return
        self._draw = self._draw or resources.prepare(
            self._effect, RenderState(), "engine/blit.vert"
        )
        resources.gpu.use(frame.output.framebuffer)
        self._draw.material.attach(u_picture=world.color, u_depth=world.depth)
        self._draw.material.use()
        self._draw.call.draw(ONCE)
