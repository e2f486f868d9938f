"""The rock, coral and kelp that are in view."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.games.reef.view.place.garden import LITTER, ROCKS, THICKETS, Bed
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
FEWEST_PIXELS = {False: 13.0, True: 5.0}  # what is smaller is left out
THICKET_SIGHT = {"fast": 32.0, "fine": 100.0}  # they shrink away over the last fifth of it


class Scenery:
    """A drawable for each kind, with and without a detail texture. In `fine` they cast shadows.

    Close up, what would hide the camera's target makes way: a plant shrinks, and a rock fades out.
    """

    def __init__(self, scene: Scene, quality: Quality, garden: list[Bed], field: Field) -> None:
        scale, corner = field.scale, (field.corner.real, field.corner.imag, field.scale)
        casters = [(bed.mesh, bed.placed) for bed in garden if bed.casts_shadows]
        heights = HEIGHTS[0], HEIGHTS[1] * scale
        shadows = StaticShadows(SHADOW_WIDTH * scale, lambda centre: casters, heights=heights)
        scene.static_shadows = shadows if quality.fine else None
        # In the ground layer, so that the lines of orders are drawn over it.
        material = partial(
            Material,
            "reef/place/scenery.frag",
            layer=Layer.GROUND,
            state=RenderState("write"),
            u_field=corner,
        )
        far, self._thicket_sight = material(), THICKET_SIGHT[quality.name]
        near = {"DETAILED": True, "COARSE": True}  # one filtered tap of the shadow map is enough
        self._near = [material(defines=near | {"ROCK": rock}) for rock in (False, True)]
        self._beds = {
            False: [
                (bed, Instances(bed.mesh, (), far))
                for bed in garden
                if bed.name not in LITTER | THICKETS
            ],
            True: [(bed, Instances(bed.mesh, (), self._near[bed.name in ROCKS])) for bed in garden],
        }
        for _, drawable in (*self._beds[False], *self._beds[True]):
            scene.add(drawable)
        self._smooth = {
            bed.name: scene.add(Instances(bed.smooth, (), self._near[False]))
            for bed in garden
            if bed.smooth is not None
        }

    def show(self, projection: Projection, detailed: bool) -> None:
        frustum, (x, height, z) = Frustum(projection), projection.eye
        for _, drawable in self._beds[not detailed]:
            drawable.visible = False
        for drawable in self._smooth.values():
            drawable.visible = False
        is_low = 3 * height <= self._thicket_sight
        for bed, plain in self._beds[detailed]:
            plain.visible = False
            if bed.name in THICKETS and not is_low:
                continue
            drawable = self._smooth.get(bed.name, plain) if is_low else plain
            seen = frustum.sees(
                bed.points.conj(), bed.radii + bed.heights * (0.6 if detailed else 0.25) + 4
            )
            away = np.hypot(abs(bed.points - complex(x, -z)), height)
            seen &= bed.sizes * projection.pixels_per_unit > away * FEWEST_PIXELS[detailed]
            placed = bed.placed.compress(seen)
            if bed.name in THICKETS:
                grown = 5 - 5 * np.maximum(away[seen], 3 * height) / self._thicket_sight
                placed["scale"] *= np.minimum(grown, 1)[:, None]
                placed = placed.compress(grown > 0.05)
            drawable.set(placed)
            drawable.visible = True

    def keep_clear(self, target: Sequence[float]) -> None:
        for material in self._near:
            material.set(u_target=tuple(target))
