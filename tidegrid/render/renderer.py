"""The renderer: one frame, as a list of passes."""

from tidegrid.core.arrays import Size
from tidegrid.core.checks import MAX_SIDE
from tidegrid.render.detail import DETAIL_DEFINES
from tidegrid.render.frame import Frame, Pass
from tidegrid.render.gl.context import Gpu, RenderState
from tidegrid.render.gl.targets import RenderTarget, TextureTarget
from tidegrid.render.passes.layer import LayerPass
from tidegrid.render.passes.resolve import ResolvePass
from tidegrid.render.passes.shadows import ShadowPass
from tidegrid.render.passes.sky import SkyPass
from tidegrid.render.passes.textures import TexturePass
from tidegrid.render.profiler import Profiler
from tidegrid.render.quality import choose_quality
from tidegrid.render.resources import Resources
from tidegrid.render.scene.camera import Camera
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.material import Layer
from tidegrid.render.scene.orbit import Orbit

NO_DEPTH, SOLID = RenderState(), RenderState("write")
BLENDED, ON_TOP = RenderState("test", "alpha"), RenderState("off", "alpha")


class Renderer:
    """Draws scenes in one GL context. It alone orders the passes and sets GL state.

    `render_scale` multiplies the world's resolution, and leaves the HUD's alone.
    """

    def __init__(self, gpu: Gpu, quality: str = "auto") -> None:
        self.gpu, self.quality, self.render_scale = gpu, choose_quality(quality, gpu.name), 1.0
        self.hud = SceneContents()  # its HUD layer is drawn over any scene
        self.profiler: Profiler | None = None
        self._resources = Resources(gpu)
        self._built_for: object = None
        self._world: TextureTarget | None = None
        self._world_is_for: object = None

    def draw(self, scene: SceneContents, camera: Camera | Orbit, target: RenderTarget) -> None:
        """Draws one frame of the scene into the target."""
        frame = self._begin_frame(scene, camera, target)
        if self.profiler:
            self.profiler.lap("setup")
        for render_pass in self._passes:
            render_pass.draw(frame)
            if self.profiler:
                self.profiler.lap(render_pass.name)
        self.gpu.end_frame()

    def _build_passes(self, scene: SceneContents) -> list[Pass]:
        resources = self._resources
        resources.defines = {
            **DETAIL_DEFINES,
            "FINE": self.quality.fine,
            "HAS_STATIC_SHADOWS": scene.static_shadows is not None,
            "HAS_DYNAMIC_SHADOWS": scene.dynamic_shadows is not None,
        }
        self._shadows = ShadowPass(resources, scene, self.quality)
        return [
            TexturePass(resources, self.hud, "hud textures"),
            self._shadows,
            TexturePass(resources, scene, "textures"),
            SkyPass(resources),
            LayerPass(resources, scene, Layer.GROUND, NO_DEPTH),
            LayerPass(resources, scene, Layer.OPAQUE, SOLID),
            LayerPass(resources, scene, Layer.WATER, SOLID),
            LayerPass(resources, scene, Layer.DECALS, BLENDED),
            LayerPass(resources, scene, Layer.TRANSPARENT, BLENDED),
            LayerPass(resources, scene, Layer.OVERLAY, ON_TOP),
            ResolvePass(resources, scene),
            LayerPass(resources, scene, Layer.HUD, ON_TOP, name="scene hud"),
            LayerPass(resources, self.hud, Layer.HUD, ON_TOP),
        ]

    def _begin_frame(
        self, scene: SceneContents, camera: Camera | Orbit, target: RenderTarget
    ) -> Frame:
        wanted = scene, scene.static_shadows, scene.dynamic_shadows, scene.post_effect, self.quality
        if wanted != self._built_for:
            self._passes: list[Pass] = []  # frees the last scene's maps before more are made
            self._built_for = None
            self._passes, self._built_for = self._build_passes(scene), wanted
            self._sampled = any(getattr(each, "samples_world", False) for each in self._passes)
        world = self._world_target(target, self._sampled)
        projection = camera.projection(world.size)
        if (focus := scene.focus) is None:
            ends = complex(*projection.camera.target[::2]), complex(*projection.eye[::2])
        else:
            ends = focus, focus
        frame = Frame(scene, projection, *ends, world, target)
        self._resources.begin_frame()
        self._resources.uniforms.set_frame(frame)
        self._shadows.prepare(frame)
        self._resources.uniforms.upload()
        return frame

    def world_size(self, size: Size) -> Size:
        """The resolution that the world is drawn at, for an output of some size."""
        if self.render_scale == 1:
            return size
        scale = self._allowed_scale(size)
        return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)

    def _allowed_scale(self, size: Size) -> float:
        return min(self.render_scale, max(min(self.gpu.max_side, MAX_SIDE) / max(size), 1))

    def _world_target(self, output: RenderTarget, sampled: bool) -> RenderTarget:
        """The output itself, if it will do. `sampled` is for a pass that reads color and depth."""
        if not (sampled or self.quality.samples or self.render_scale != 1):
            self._world = None
            return output
        wanted = output.size, self.render_scale, self.quality.samples, sampled
        if wanted != self._world_is_for or not self._world:
            # Enlarged a whole number of times, pixels stay crisp. Otherwise they would crawl.
            enlargement = 1 / self._allowed_scale(output.size)
            smooth = abs(enlargement - round(enlargement)) > 0.05
            # The old one stays until the new one exists, so there is always one to go back to.
            size = self.world_size(output.size)
            self._world = TextureTarget(self.gpu, size, self.quality.samples, smooth, sampled)
            self._world_is_for = wanted
        return self._world
