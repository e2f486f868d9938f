"""The pass that draws the sun's shadow maps, and the map of what hides the sky."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.gl.program import SHARED
from tidegrid.render.passes.shadow_maps import KeptMaps, ShadowMap
from tidegrid.render.quality import Quality
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.instances import INSTANCE
from tidegrid.render.scene.material import Material
from tidegrid.render.scene.mesh import Mesh
from tidegrid.render.scene.shadows import FittedShadows, StaticShadows
from tidegrid.render.scene.sky.environment import Environment
from tidegrid.render.scene.sky.lighting import shadow_run
from tidegrid.render.scene.triangles import weld

# Contact shading reads a shadow map of light from straight above. Its coarse texels blur it.
OCCLUSION_TEXELS, LEAST_OCCLUSION_WIDTH = 1024, 576.0
OCCLUSION_TEXEL = LEAST_OCCLUSION_WIDTH / OCCLUSION_TEXELS
OVERHEAD = (0j,)


class ShadowPass:
    """Redraws the dynamic map in every frame, and a static one only when it is stale."""

    name = "shadows"

    def __init__(self, resources: Resources, scene: SceneContents, quality: Quality) -> None:
        self._resources, self._gpu, gpu = resources, resources.gpu, resources.gpu
        self._static, self._dynamic = static, dynamic = scene.static_shadows, scene.dynamic_shadows
        self._sunlit = self._overhead = None
        if static:
            self._sunlit = KeptMaps(gpu, quality.shadow_texels, static.filtered)
        if static and quality.contact_shading:
            self._overhead = KeptMaps(gpu, OCCLUSION_TEXELS, True, LEAST_OCCLUSION_WIDTH)
        if dynamic:
            self._dynamic_map = ShadowMap(gpu, quality.dynamic_shadow_texels, dynamic.filtered)
        setter = resources.uniforms.setter
        maps = "static_shadow_bounds", "next_shadow_bounds", "shadow_runs"
        self._set_static = setter(*maps, "shadow_heights", "shadow_blend")
        self._set_dynamic = setter("dynamic_shadow_bounds")
        self._set_occlusion = setter("occlusion_bounds")
        self._set_static(*[0.0] * 12, *_depth_range(StaticShadows.heights), 0.0)
        self._at_rest = Material("engine/caster.frag")
        self._swaying = Material("engine/caster.frag", defines={"DYNAMIC": True})
        self._draws: WeakKeyDictionary[Mesh, dict[Material, Draw]] = WeakKeyDictionary()

    def prepare(self, frame: Frame) -> None:
        """Places the maps, binds them, and sets their uniforms, before any pass draws."""
        if (static := self._static) and self._sunlit:
            self._prepare_static(frame, static, self._sunlit)
        if static and self._overhead:
            self._overhead.least_width = LEAST_OCCLUSION_WIDTH * static.contact_scale
            (overhead,) = self._overhead.choose(static, OVERHEAD)
            overhead.texture.use(SHARED["u_occlusion"])
            self._set_occlusion(*overhead.bounds)
        if dynamic := self._dynamic:
            self._dynamic_map.cover(dynamic.centre, dynamic.width)
            self._dynamic_map.texture.use(SHARED["u_dynamic_shadows"])
            self._set_dynamic(*self._dynamic_map.bounds)

    def draw(self, frame: Frame) -> None:
        for kept in (self._sunlit, self._overhead):
            if kept and kept.is_drawing:
                kept.draw(self._redraw)
        if self._dynamic:
            self._clear(self._dynamic_map)
            for caster in self._dynamic.casters:
                self._cast(self._swaying, caster.mesh, caster.packed())

    def _prepare_static(self, frame: Frame, static: StaticShadows, kept: KeptMaps) -> None:
        environment, upcoming, blend = frame.scene.environment, None, 0.0
        if isinstance(environment, Environment):
            runs, upcoming, blend = environment.shadow_runs
        else:
            runs = (shadow_run(environment.to_sun),) * 2
        if isinstance(static, FittedShadows):
            sight = max(environment.fog_end, frame.projection.camera.width or 0)
            sight += abs(frame.fog_from - frame.focus)
            static.fit(frame.scene.drawables, runs, frame.focus, sight)
            upcoming = None  # it is redrawn whenever anything moves
        first, second = kept.choose(static, runs, upcoming)
        first.texture.use(SHARED["u_static_shadows"])
        second.texture.use(SHARED["u_next_shadows"])
        both = runs[0].real, runs[0].imag, runs[1].real, runs[1].imag
        self._set_static(*first.bounds, *second.bounds, *both, *_depth_range(static.heights), blend)

    def _redraw(self, target: ShadowMap, triangles: int) -> Iterator[bool]:
        """Yields before each batch of so many triangles."""
        self._clear(target)
        for mesh, records in self._static.casters(target.centre) if self._static else ():
            batch = max(triangles // (len(mesh.indices) // 3), 1)
            for start in range(0, len(records), batch):
                yield True
                self._gpu.use(target.framebuffer)
                self._at_rest.set(u_bounds=target.bounds, u_run=(target.run.real, target.run.imag))
                self._cast(self._at_rest, mesh, _packed(records, start, batch))

    def _clear(self, target: ShadowMap) -> None:
        self._gpu.use(target.framebuffer)
        target.framebuffer.clear()

    def _cast(self, material: Material, mesh: Mesh, records: bytes) -> None:
        draws = self._draws.setdefault(mesh, {})
        if material not in draws:
            # An open mesh casts with its back faces too, unless a game chose it as a caster.
            cull = not isinstance(self._static, FittedShadows) or mesh.is_closed
            state = RenderState("write", cull=cull)
            shape = _welded(mesh) if material is self._at_rest else mesh
            draws[material] = self._resources.prepare(Drawable(shape, material, INSTANCE), state)
        if records:
            draws[material].material.use()
            draws[material].call.draw(records)


def _welded(mesh: Mesh) -> Mesh:
    """A shadow needs only positions, so faces can share corners: a box has 8 rather than 24."""
    numbers = weld(mesh.vertices["position"])
    vertices = np.empty(numbers.max() + 1, mesh.vertices.dtype)
    vertices[numbers] = mesh.vertices
    return Mesh(vertices, numbers[mesh.indices])


def _packed(records: Records, start: int, count: int) -> bytes:
    """Some of the records. If they are all of a `bytes`, it is not copied."""
    part, source = records[start : start + count], records.base
    return source if isinstance(source, bytes) and len(source) == part.nbytes else part.tobytes()


def _depth_range(heights: tuple[float, float]) -> tuple[float, float]:
    return heights[1], 1 / (heights[1] - heights[0])
