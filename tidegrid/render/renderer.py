"""The renderer: one frame, as a list of passes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tidegrid.core.arrays import Size
from tidegrid.core.checks import MAX_SIDE
from tidegrid.render.detail import DETAIL_DEFINES
from tidegrid.render.frame import Frame, Pass
from tidegrid.render.gl.context import Gpu, RenderState
from tidegrid.render.gl.source import Define
from tidegrid.render.gl.targets import RenderTarget, TextureTarget
from tidegrid.render.noise import NOISE_TEXELS
from tidegrid.render.passes.bloom import BloomPass
from tidegrid.render.passes.layer import LayerPass
from tidegrid.render.passes.lights import LightPass
from tidegrid.render.passes.rain import RainPass
from tidegrid.render.passes.resolve import PresentPass, ResolvePass, ToneMapPass
from tidegrid.render.passes.shadows import OCCLUSION_TEXEL, ShadowPass
from tidegrid.render.passes.sky import SkyPass
from tidegrid.render.passes.textures import TexturePass
from tidegrid.render.passes.water import ReflectionPass, RefractionPass
from tidegrid.render.profiler import Profiler
from tidegrid.render.quality import choose_quality
from tidegrid.render.resources import Resources
from tidegrid.render.scene.cameras.camera import Camera
from tidegrid.render.scene.cameras.follow import FollowCamera
from tidegrid.render.scene.cameras.orbit import Orbit
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.material import Layer
from tidegrid.render.scene.sky.environment import WIND, Environment
from tidegrid.render.scene.water import SWELL_DEFINES, WaterSurface

AnyCamera = Camera | Orbit | FollowCamera

NO_DEPTH, SOLID = RenderState(), RenderState("write")
BLENDED, ON_TOP = RenderState("test", "alpha"), RenderState("off", "alpha")
SOLID_BLENDED = RenderState("write", "alpha")
CONSTANTS: dict[str, Define] = {
    **DETAIL_DEFINES,
    **SWELL_DEFINES,
    "NOISE_TEXELS": float(NOISE_TEXELS),
    "OCCLUSION_TEXEL": OCCLUSION_TEXEL,
    "WIND": WIND,
}


class _Needs(NamedTuple):
    """The optional passes that a scene's contents call for."""

    lights: bool
    reflection: bool
    refraction: bool


class Renderer:
    """Draws scenes in one GL context. It alone orders the passes and sets GL state.

    `render_scale` multiplies the world's resolution, and leaves the HUD's alone. With `warms_up`, a
    scene's first frame also compiles the shaders of what does not yet show, so no later one waits.
    """

    def __init__(self, gpu: Gpu, quality: str = "auto", warms_up: bool = False) -> None:
        self._warms_up = warms_up
        self.gpu, self.quality, self.render_scale = gpu, choose_quality(quality, gpu.name), 1.0
        self.hud = SceneContents()  # its HUD layer is drawn over any scene
        self.profiler: Profiler | None = None
        self._resources = Resources(gpu)
        self._built_for: object = None
        self._needs_are_for: object = None
        self._world: TextureTarget | None = None
        self._world_is_for: object = None
        self._shadows: ShadowPass | None = None
        self._shadows_are_for: object = None

    def draw(self, scene: SceneContents, camera: AnyCamera, target: RenderTarget) -> None:
        """Draws one frame of the scene into the target."""
        frame = self._begin_frame(scene, camera, target)
        if self.profiler:
            self.profiler.lap("setup")
        for render_pass in self._passes:
            render_pass.draw(frame)
            if self.profiler:
                self.profiler.lap(render_pass.name)
        self._resources.is_warming_up = False
        self.gpu.end_frame()

    def _build_passes(self, scene: SceneContents, needs: _Needs) -> list[Pass]:
        resources, quality = self._resources, self.quality
        layer = partial(LayerPass, resources, scene)
        sky, opaque = SkyPass(resources), layer(Layer.OPAQUE, SOLID)
        submerged = layer(Layer.SUBMERGED, SOLID if needs.refraction else SOLID_BLENDED)
        bloom = BloomPass(resources) if quality.bloom else None
        passes: list[Pass | None] = [
            TexturePass(resources, self.hud, "hud textures"),
            self._shadow_pass(scene),
            LightPass(resources, scene, quality) if needs.lights else None,
            TexturePass(resources, scene, "textures"),
            ReflectionPass(resources, sky, [opaque]) if needs.reflection else None,
            RefractionPass(resources, [opaque, submerged]) if needs.refraction else None,
            sky,
            layer(Layer.GROUND, NO_DEPTH),
            None if needs.refraction else submerged,
            opaque,
            layer(Layer.WATER, SOLID),
            layer(Layer.DECALS, BLENDED),
            layer(Layer.TRANSPARENT, BLENDED),
            RainPass(resources, quality),
            ResolvePass(),
            bloom,
            ToneMapPass(resources, bloom) if quality.fine else None,
            PresentPass(resources, scene) if scene.post_effect or not quality.fine else None,
            layer(Layer.OVERLAY, ON_TOP),
            layer(Layer.HUD, ON_TOP, name="scene hud"),
            LayerPass(resources, self.hud, Layer.HUD, ON_TOP),
        ]
        return [each for each in passes if each]

    def _shadow_pass(self, scene: SceneContents) -> ShadowPass:
        """The last one if it will do, since its maps are slow to draw."""
        quality = self.quality._replace(samples=0, reflections=False, bloom=False)
        wanted = scene, scene.static_shadows, scene.dynamic_shadows, quality
        if not self._shadows or wanted != self._shadows_are_for:
            self._shadows = None  # frees its maps before more are made
            self._shadows = ShadowPass(self._resources, scene, quality)
            self._shadows_are_for = wanted
        return self._shadows

    def _rebuild(self, scene: SceneContents, needs: _Needs) -> None:
        quality = self.quality
        self._resources.is_warming_up = self._warms_up
        self._resources.smooth_detail(quality.fine)
        self._resources.defines = {
            **CONSTANTS,
            "FINE": quality.fine,
            "CONTACT_SHADING": quality.contact_shading and scene.static_shadows is not None,
            "HAS_STATIC_SHADOWS": scene.static_shadows is not None,
            "HAS_DYNAMIC_SHADOWS": scene.dynamic_shadows is not None,
            "HAS_SKY": isinstance(scene.environment, Environment),
            "HAS_LIGHTS": needs.lights,
            "HAS_REFLECTION": needs.reflection,
            "HAS_REFRACTION": needs.refraction,
        }
        self._passes: list[Pass] = []  # frees the last scene's maps before more are made
        self._preparations: list[Callable[[Frame], None]] = []
        self._passes = passes = self._build_passes(scene, needs)
        self._preparations = [each.prepare for each in passes if hasattr(each, "prepare")]
        self._sampled = any(getattr(each, "samples_world", False) for each in passes)

    def _needs(self, scene: SceneContents) -> _Needs:
        if (key := (scene.drawables, self.quality)) != self._needs_are_for:
            lights = any(each.material.layer is Layer.LIGHTS for each in scene.drawables)
            waters = [each for each in key[0] if isinstance(each, WaterSurface)]
            reflects = bool(waters) and self.quality.fine and self.quality.reflections
            refracts = self.quality.fine and any(each.refracts for each in waters)
            self._needed = _Needs(lights, reflects, refracts)
            self._needs_are_for = key
        return self._needed

    def _begin_frame(self, scene: SceneContents, camera: AnyCamera, target: RenderTarget) -> Frame:
        while scene.warm_ups:
            warm_up = scene.warm_ups.pop()
            if self._warms_up:
                warm_up()
        needs, shadows = self._needs(scene), (scene.static_shadows, scene.dynamic_shadows)
        wanted = scene, shadows, needs, type(scene.environment), scene.post_effect, self.quality
        if wanted != self._built_for:
            self._built_for = None  # in case it fails
            self._rebuild(scene, needs)
            self._built_for = wanted
        world = self._world_target(target, self._sampled)
        projection = camera.projection(world.size)
        if (focus := scene.focus) is None:
            ends = complex(*projection.camera.target[::2]), complex(*projection.eye[::2])
        else:
            ends = focus, focus
        frame = Frame(scene, projection, *ends, world, target)
        self._resources.begin_frame()
        self._resources.uniforms.set_frame(frame)
        for prepare in self._preparations:
            prepare(frame)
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
        if not (sampled or self.quality.fine or self.render_scale != 1):
            self._world = None
            return output
        samples, dtype = self.quality.samples, "f2" if self.quality.fine else "f1"
        wanted = output.size, self.render_scale, samples, dtype, sampled
        if wanted != self._world_is_for or not self._world:
            # Enlarged a whole number of times, pixels stay crisp. Otherwise they would crawl.
            enlargement = 1 / self._allowed_scale(output.size)
            smooth = abs(enlargement - round(enlargement)) > 0.05
            # The old one stays until the new one exists, so there is always one to go back to.
            size = self.world_size(output.size)
            self._world = TextureTarget(self.gpu, size, samples, smooth, sampled, dtype)
            self._world_is_for = wanted
        return self._world
