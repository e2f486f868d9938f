"""The pass that draws one layer of a scene."""

from operator import attrgetter

from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.passes.shortcuts import shortcuts
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.instances import Instances
from tidegrid.render.scene.material import Layer


class LayerPass:
    """Draws every drawable whose material is in one layer, into the bound framebuffer."""

    def __init__(
        self,
        resources: Resources,
        scene: SceneContents,
        layer: Layer,
        state: RenderState,
        name: str = "",
    ) -> None:
        self.name = name or layer.name.lower()
        self._resources, self._scene, self._layer, self._state = resources, scene, layer, state
        self._drawables: tuple[Drawable, ...] = ()
        self._draws: dict[Drawable, Draw] = {}
        self._shortcuts: dict[Instances, dict[str, bool]] = {}  # that each draw was made with

    def draw(self, frame: Frame) -> None:
        if self._scene.drawables is not self._drawables:
            self._gather()
        for instances, taken in self._shortcuts.items():
            if shortcuts(instances, self._scene) != taken:
                self._draws[instances] = self._prepare(instances)
        in_use, is_backdrop = None, self._layer is Layer.GROUND
        for drawable, draw in self._draws.items():
            if drawable.visible and (records := drawable.packed()):
                if draw.material is not in_use:
                    in_use = draw.material
                    in_use.use()
                draw.call.draw(records)
                if is_backdrop:  # it usually fills the screen
                    self._resources.gpu.flush()
                    in_use, is_backdrop = None, False

    def _gather(self) -> None:
        own = [each for each in self._scene.drawables if each.material.layer is self._layer]
        self._draws = {
            each: self._draws.get(each) or self._prepare(each)
            for each in sorted(own, key=attrgetter("order"))
        }
        self._shortcuts = {key: each for key, each in self._shortcuts.items() if key in self._draws}
        self._drawables = self._scene.drawables

    def _prepare(self, drawable: Drawable) -> Draw:
        defines: dict[str, bool] = {}
        if isinstance(drawable, Instances) and drawable.has_default_material:
            defines = self._shortcuts[drawable] = shortcuts(drawable, self._scene)
        return self._resources.prepare(drawable, self._state, defines=defines)
