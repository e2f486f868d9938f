"""The rock, coral and kelp that are in view."""

import numpy as np

from tidegrid.games.reef.view.place.garden import Bed
from tidegrid.render import (
    Frustum,
    Instances,
    Layer,
    Material,
    Projection,
    Quality,
    RenderState,
    Scene,
)
from tidegrid.render.scene.shadows import StaticShadows

SHADOW_WIDTH, HEIGHTS = 300.0, (-16.0, 32.0)  # at a scale of 1
FEWEST_PIXELS = {False: 11.0, True: 3.0}  # what is smaller is left out


class Scenery:
    """A drawable for each kind, with and without a detail texture. In `fine` they cast shadows."""

    def __init__(self, scene: Scene, quality: Quality, garden: list[Bed], scale: float) -> None:
        self._garden, self._drawables = garden, {}
        casters = [(bed.mesh, bed.placed) for bed in garden]
        heights = HEIGHTS[0], HEIGHTS[1] * scale
        shadows = StaticShadows(SHADOW_WIDTH * scale, lambda centre: casters, heights=heights)
        scene.static_shadows = shadows if quality.fine else None
        for detailed in (False, True):
            material = Material(
                "reef/scenery.frag",
                layer=Layer.GROUND,  # so that the lines of orders are drawn over it
                state=RenderState("write"),
                defines={"DETAILED": detailed},
            )
            self._drawables[detailed] = [scene.add(Instances(b.mesh, (), material)) for b in garden]

    def show(self, projection: Projection, detailed: bool) -> None:
        frustum, (x, height, z) = Frustum(projection), projection.eye
        for drawable in self._drawables[not detailed]:
            drawable.set(b"")
        for bed, drawable in zip(self._garden, self._drawables[detailed], strict=True):
            seen = frustum.sees(bed.points.conj(), bed.radii + bed.heights * 0.6 + 8)
            away = np.hypot(abs(bed.points - complex(x, -z)), height)
            seen &= bed.sizes * projection.pixels_per_unit > away * FEWEST_PIXELS[detailed]
            drawable.set(bed.placed.compress(seen))
