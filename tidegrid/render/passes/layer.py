"""The pass that draws one layer of a scene."""

from operator import attrgetter
from typing import cast

from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.passes.shortcuts import shortcuts
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.instances import Instances
from tidegrid.render.scene.material import Layer
from tidegrid.render.scene.shadows import FittedShadows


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
        self._draws: dict[Drawable, Draw | None] = {}  # None is chosen in each frame
        self._variants: dict[Instances, tuple[dict[str, bool], Draw]] = {}

    def draw(self, frame: Frame) -> None:
        if self._scene.drawables is not self._drawables:
            self._gather()
        if self._resources.is_warming_up:
            for each in filter(None, self._draws.values()):
                self._resources.warm_up(each)
        in_use, is_backdrop = None, self._layer is Layer.GROUND
        for drawable, draw in self._draws.items():
            if not drawable.visible:
                continue
            if draw is None:
                draw, records = self._cheapest(cast(Instances, drawable))
            else:
                records = drawable.packed()
            if records:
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
            each: None
            if isinstance(each, Instances) and each.has_default_material
            else self._draws.get(each) or self._resources.prepare(each, self._state)
            for each in sorted(own, key=attrgetter("order"))
        }
        self._variants = {key: each for key, each in self._variants.items() if key in self._draws}
        self._drawables = self._scene.drawables

    def _cheapest(self, instances: Instances) -> tuple[Draw, bytes]:
        """The variant of the default material that suits them now, and their records."""
        # Asking them again would search all their records for changes.
        shadows, variant = self._scene.static_shadows, self._variants.get(instances)
        known = shadows.bounds.get(instances) if isinstance(shadows, FittedShadows) else None
        bounds = known or instances.bounds()
        defines = shortcuts(instances.mesh, bounds.reach, self._scene)
        if not variant or variant[0] != defines:
            draw = self._resources.prepare(instances, self._state, defines=defines)
            variant = self._variants[instances] = defines, draw
        return variant[1], bounds.packed
