"""The `Instances` of each mesh, made when first needed, and the materials that they share."""

from collections.abc import Callable
from functools import partial

from tidegrid.games.aeolus.view.models.catalog import model
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.render import Instances, Material, Mesh, Quality, Scene

# What is highest is drawn first, so that what it hides is not shaded.
VESSELS, STRUCTURES, PROPS, GROUND = range(4)


class Stock:
    """A scene's models. Each is known by any key that its user chooses."""

    def __init__(self, scene: Scene, quality: Quality) -> None:
        self._scene = scene
        self._textured = self._plain = Material(defines={"PER_VERTEX": True})
        if not quality.fine:
            self._textured, self._plain = (
                Material("aeolus/ground.frag"),
                Material("aeolus/figure.frag"),
            )
        self._models: dict[object, Instances] = {}

    def of(self, key: object, mesh: Callable[[], Mesh], order: int) -> Instances:
        if key not in self._models:
            material = self._textured if order == GROUND else self._plain
            self._models[key] = self._scene.add(Instances(mesh(), (), material, order=order))
        return self._models[key]

    def named(self, name: str, guise: Guise, order: int) -> Instances:
        return self.of((name, guise, order), partial(model, name, guise), order)
