"""Chooses the cheapest variant of the default material that draws the same picture."""

from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.environment import Environment
from tidegrid.render.scene.instances import Instances

SMALL_REACH = 2.0  # across so few units, fog, lamplight and cloud shadow are as good as linear


def shortcuts(instances: Instances, scene: SceneContents) -> dict[str, bool]:
    """The defines for `Instances` that were given no material."""
    mesh, environment = instances.mesh, scene.environment
    return {
        "PLAIN": mesh.is_plain,
        "PER_VERTEX": mesh.is_plain and mesh.is_faceted and instances.bounds().reach <= SMALL_REACH,
        "ONE_SHADOW_MAP": isinstance(environment, Environment) and not environment.shadow_runs[2],
    }
