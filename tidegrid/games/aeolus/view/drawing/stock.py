"""The `Instances` of each mesh, made when first needed, and the materials that they share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tidegrid.games.aeolus.view.models.catalog import HOUSES, model
from tidegrid.games.aeolus.view.models.contour import contoured
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.render import Instances, Layer, Material, Mesh, Quality, RenderState, Scene

# What is highest is drawn first, so that what it hides is not shaded.
AIRSHIPS, AT_SEA, STRUCTURES, PROPS, GROUND = range(5)
UNLINED = (*HOUSES, "gate", "gems", "lamp", "ruin")  # scenery, which takes no part in a fight


class Stock:
    """A scene's models. Each is known by any key that its user chooses."""

    def __init__(self, scene: Scene, quality: Quality) -> None:
        self._scene = scene
        # Boats and towers are drawn after the roads of wind, which would otherwise veil them.
        late: dict[str, Any] = {"layer": Layer.DECALS, "state": RenderState("write")}
        if quality.fine:
            vertex, defines = "aeolus/fine_figure.vert", {"PER_VERTEX": True}
            ground = Material(defines=defines)
            self._plain = Material(vertex=vertex, defines=defines)
            at_sea = Material(vertex=vertex, defines=defines | {"ABOVE_WATER": True}, **late)
        else:
            ground, self._plain = Material("aeolus/ground.frag"), Material("aeolus/figure.frag")
            at_sea = Material("aeolus/figure.frag", **late)
        self._materials = {GROUND: ground, AT_SEA: at_sea}
        self._models: dict[object, Instances] = {}
        self.bare: dict[Instances, Mesh] = {}  # for shadows: a contour would shade its own model

    def of(
        self, key: object, mesh: Callable[[], Mesh], order: int, lined: bool = False
    ) -> Instances:
        if key not in self._models:
            material, bare = self._materials.get(order, self._plain), mesh()
            made = Instances(contoured(bare) if lined else bare, (), material, order=order)
            self._models[key], self.bare[made] = self._scene.add(made), bare
        return self._models[key]

    def named(self, name: str, guise: Guise, order: int) -> Instances:
        lined = guise == "air" and name not in UNLINED
        return self.of((name, guise, order), partial(model, name, guise), order, lined)
