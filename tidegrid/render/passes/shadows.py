"""The pass that draws the sun's shadow maps."""

import sys
from collections.abc import Iterator
from weakref import WeakKeyDictionary

import moderngl

from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import Gpu, RenderState
from tidegrid.render.gl.program import SHARED
from tidegrid.render.quality import Quality
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.instances import INSTANCE
from tidegrid.render.scene.material import Material
from tidegrid.render.scene.mesh import Mesh, Point
from tidegrid.render.scene.shadows import USUAL_HEIGHTS, FittedShadows, StaticShadows

TRIANGLES_PER_FRAME = 3000  # of a static map that is being drawn ahead of need
LOOK_AHEAD = 0.55  # of the slack: there the next static map is begun


class ShadowMap:
    """A depth texture of a square of ground, as the sun sees it."""

    def __init__(self, gpu: Gpu, texels: int, filtered: bool) -> None:
        self.texture = gpu.context.depth_texture((texels, texels))
        self.texture.repeat_x = self.texture.repeat_y = False
        self.texture.filter = (moderngl.LINEAR if filtered else moderngl.NEAREST,) * 2
        self.framebuffer = gpu.context.framebuffer(depth_attachment=self.texture)
        self._texels = texels
        self.cover(0j, 1.0)

    def cover(self, centre: complex, width: float) -> None:
        self.centre = centre
        self.bounds = centre.real, centre.imag, 1 / width, width / self._texels


class ShadowPass:
    """Redraws the dynamic map in every frame, and the static one only when it is stale."""

    name = "shadows"

    def __init__(self, resources: Resources, scene: SceneContents, quality: Quality) -> None:
        self._resources, self._gpu, gpu = resources, resources.gpu, resources.gpu
        self._static, self._dynamic = static, dynamic = scene.static_shadows, scene.dynamic_shadows
        if static:
            self._map = ShadowMap(gpu, quality.shadow_texels, static.filtered)
        if static and static.slack:
            self._next_map = ShadowMap(gpu, quality.shadow_texels, static.filtered)
        if dynamic:
            self._dynamic_map = ShadowMap(gpu, quality.dynamic_shadow_texels, dynamic.filtered)
        bounds = "static_shadow_bounds", "dynamic_shadow_bounds"
        self._set_uniforms = resources.uniforms.setter(*bounds, "shadow_heights")
        # Any mesh may be open, but a game that chooses its casters saves time by culling.
        self._state = RenderState("write", cull=not isinstance(static, FittedShadows))
        self._at_rest = Material("engine/caster.frag")
        self._swaying = Material("engine/caster.frag", defines={"DYNAMIC": True})
        self._draws: WeakKeyDictionary[Mesh, dict[Material, Draw]] = WeakKeyDictionary()
        self._drawn_for: object = None
        self._drawing: ShadowMap | None = None
        self._work: Iterator[bool] = iter(())

    def prepare(self, frame: Frame) -> None:
        """Places the maps, binds them, and sets their uniforms, before any pass draws."""
        static_bounds = dynamic_bounds = (0.0, 0.0, 0.0, 0.0)
        if static := self._static:
            if isinstance(static, FittedShadows):
                environment, width = frame.scene.environment, frame.projection.camera.width
                sight = max(environment.fog_end, width or 0) + abs(frame.fog_from - frame.focus)
                static.fit(frame.scene.drawables, environment.to_sun, frame.focus, sight)
            self._place(static, frame.scene.environment.to_sun)
            self._map.texture.use(SHARED["u_static_shadows"])
            static_bounds = self._map.bounds
        if dynamic := self._dynamic:
            self._dynamic_map.cover(dynamic.centre, dynamic.width)
            self._dynamic_map.texture.use(SHARED["u_dynamic_shadows"])
            dynamic_bounds = self._dynamic_map.bounds
        if static or dynamic:
            low, high = static.heights if static else USUAL_HEIGHTS
            self._set_uniforms(*static_bounds, *dynamic_bounds, high, 1 / (high - low))

    def draw(self, frame: Frame) -> None:
        if self._drawing and self._drawing is self._map:
            for _ in self._work:  # this frame needs it, so all at once
                pass
            self._drawing = None
        elif self._drawing and not next(self._work, False):
            self._map, self._next_map, self._drawing = self._next_map, self._map, None
        if self._dynamic:
            self._clear(self._dynamic_map)
            for caster in self._dynamic.casters:
                self._cast(self._swaying, caster.mesh, caster.packed())

    def _place(self, static: StaticShadows, to_sun: Point) -> None:
        offset, wanted = static.centre - self._map.centre, (static.revision, static.width, to_sun)
        strayed = max(abs(offset.real), abs(offset.imag))
        if wanted != self._drawn_for or strayed > max(static.slack, static.step / 2):
            self._drawn_for, self._drawing, budget = wanted, self._map, sys.maxsize
        elif static.slack and not self._drawing and strayed > static.slack * LOOK_AHEAD:
            self._drawing, budget = self._next_map, TRIANGLES_PER_FRAME
        else:
            return
        centre, step = static.centre, static.step
        if step:
            centre = complex(round(centre.real / step), round(centre.imag / step)) * step
        self._drawing.cover(centre, static.width)
        self._work = self._redraw(self._drawing, static, budget)

    def _redraw(self, target: ShadowMap, static: StaticShadows, triangles: int) -> Iterator[bool]:
        """Yields before each batch of so many triangles."""
        self._clear(target)
        self._at_rest.set(u_bounds=target.bounds)
        for mesh, records in static.casters(target.centre):
            batch = max(triangles // (len(mesh.indices) // 3), 1)
            for start in range(0, len(records), batch):
                yield True
                self._gpu.use(target.framebuffer)
                self._cast(self._at_rest, mesh, records[start : start + batch].tobytes())

    def _clear(self, target: ShadowMap) -> None:
        self._gpu.use(target.framebuffer)
        target.framebuffer.clear()

    def _cast(self, material: Material, mesh: Mesh, records: bytes) -> None:
        draws = self._draws.setdefault(mesh, {})
        if material not in draws:
            draws[material] = self._resources.prepare(
                Drawable(mesh, material, INSTANCE), self._state
            )
        if records:
            draws[material].material.use()
            draws[material].call.draw(records)
