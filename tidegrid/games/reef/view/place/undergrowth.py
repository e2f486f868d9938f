"""The small growth that is in view: meshes near the eye, and impostors beyond."""

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.games.reef.view.models.sculpt import Lod
from tidegrid.games.reef.view.place.growth import SPECIES, mesh_of
from tidegrid.games.reef.view.place.impostors import DEFINES, IMPOSTOR, impostors_of
from tidegrid.render import (
    QUAD,
    Drawable,
    Frustum,
    Instances,
    Layer,
    Material,
    Projection,
    Quality,
    RenderState,
    Scene,
    Texture,
)
from tidegrid.render.scene.instances import instance_records

FEWEST_PIXELS = {"fast": 7.0, "fine": 6.0}  # of its size, below which it is left out
MESH_PIXELS = {"fast": 60.0, "fine": 30.0}  # and above which it is a mesh
MOST_MESHES = {"fast": 40, "fine": 420}
MOST_IMPOSTORS = {"fast": 600, "fine": 9000}


class Undergrowth:
    """From far above at `fast`, what grows on the floor is in the floor's picture instead."""

    def __init__(
        self, scene: Scene, quality: Quality, growth: Records, atlas: Texture, solid: Material
    ) -> None:
        """`solid` is the material of the meshes."""
        self._quality = quality
        self._lists = {
            near: (chosen := growth if near else growth[~growth["on_floor"]], impostors_of(chosen))
            for near in (False, True)
        }
        lod = Lod.PORTRAIT if quality.fine else Lod.CLOSE
        self._meshes = [
            scene.add(Instances(mesh_of(n, lod), (), solid)) for n in range(len(SPECIES))
        ]
        material = Material(
            "reef/place/impostor.frag",
            layer=Layer.GROUND,
            state=RenderState("test", "alpha"),
            defines=DEFINES,
            u_atlas=atlas,
        )
        self._impostors = scene.add(Drawable(QUAD, material, IMPOSTOR))

    def show(self, projection: Projection, near: bool) -> None:
        (growth, impostors), name = self._lists[near], self._quality.name
        feet, sizes = growth["foot"], growth["size"]
        away = np.linalg.norm(feet - np.array(projection.eye, np.float32), axis=1)
        pixels = sizes * projection.pixels_per_unit / np.maximum(away, 1)
        seen = Frustum(projection, circles=True).distances(np.vstack([feet.T, np.ones(len(feet))]))
        shown = ((seen < 4 * sizes) & (pixels > FEWEST_PIXELS[name])).nonzero()[0]
        shown = shown[(-pixels[shown]).argsort()][: MOST_IMPOSTORS[name]]
        large = int(np.count_nonzero(pixels[shown] > MESH_PIXELS[name]))
        meshes = min(large, MOST_MESHES[name]) if near else 0
        flat, solid = shown[meshes:], growth[shown[:meshes]]
        self._impostors.set(impostors[flat[(-away[flat]).argsort()]])
        for species, drawable in enumerate(self._meshes):
            own = solid[solid["species"] == species]
            drawable.visible = len(own) > 0
            if drawable.visible:
                scale, turn = own["size"][:, None], own["turn"]
                drawable.set(instance_records(own["foot"], turn, scale, own["tint"], phase=turn))
