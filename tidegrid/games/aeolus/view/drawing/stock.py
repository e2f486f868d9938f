"""The `Instances` of each mesh, made when first needed, and the materials that they share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tidegrid.games.aeolus.view.models.boats import SAIL
from tidegrid.games.aeolus.view.models.catalog import model
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.render import Instances, Layer, Material, Mesh, Quality, RenderState, Scene

# What is highest is drawn first, so that what it hides is not shaded.
AIRSHIPS, AT_SEA, STRUCTURES, PROPS, GROUND = range(5)


class Stock:
    """A scene's models. Each is known by any key that its user chooses."""

    def __init__(self, scene: Scene, quality: Quality) -> None:
        self._scene = scene
        # Boats and towers are drawn after the roads of wind, which would otherwise veil them.
        late: dict[str, Any] = {"layer": Layer.DECALS, "state": RenderState("write")}
        rig = {"SAIL": SAIL}
        if quality.fine:
            vertex, defines = "aeolus/fine_figure.vert", {"PER_VERTEX": True}
            ground = Material(defines=defines)
            self._plain = Material(vertex=vertex, defines=defines)
            at_sea = Material(vertex=vertex, defines=defines | rig | {"ABOVE_WATER": True}, **late)
        else:
            ground, self._plain = Material("aeolus/ground.frag"), Material("aeolus/figure.frag")
            at_sea = Material("aeolus/figure.frag", defines=rig, **late)
        self._materials = {GROUND: ground, AT_SEA: at_sea}
        self._models: dict[object, Instances] = {}
        self.meshes: dict[Instances, Mesh] = {}

    def of(self, key: object, mesh: Callable[[], Mesh], order: int) -> Instances:
        if key not in self._models:
            built, material = mesh(), self._materials.get(order, self._plain)
            made = Instances(built, (), material, order=order)
            self._models[key], self.meshes[made] = self._scene.add(made), built
        return self._models[key]

    def named(self, name: str, guise: Guise, order: int) -> Instances:
        return self.of((name, guise, order), partial(model, name, guise), order)
