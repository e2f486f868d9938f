"""Chooses the cheapest variant of the default material that draws the same picture."""

from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.mesh import Mesh
from tidegrid.render.scene.sky.environment import Environment

SMALL_REACH = 2.0  # across so few units, fog, lamplight and cloud shadow are as good as linear


def shortcuts(mesh: Mesh, reach: float, scene: SceneContents) -> dict[str, bool]:
    """The defines for `Instances` that were given no material. `reach` is their largest radius."""
    environment = scene.environment
    return {
        "PLAIN": mesh.is_plain,
        "PER_VERTEX": mesh.is_plain and mesh.is_faceted and reach <= SMALL_REACH,
        "ONE_SHADOW_MAP": isinstance(environment, Environment) and not environment.shadow_runs[2],
    }
