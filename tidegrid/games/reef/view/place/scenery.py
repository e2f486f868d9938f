"""The rock and kelp that are in view."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.games.reef.view.place.garden import ROCKS, Bed, close_mesh, near_mesh
from tidegrid.render import (
    Frustum,
    Instances,
    Layer,
    Material,
    Mesh,
    Projection,
    Quality,
    RenderState,
    Scene,
)
from tidegrid.render.scene.shadows import StaticShadows

SHADOW_WIDTH, HEIGHTS = 300.0, (-16.0, 32.0)  # at a scale of 1
BEFORE_THE_FLOOR = -3  # so that what a near rock hides is not shaded
FEWEST_PIXELS = {False: 13.0, True: 5.0}  # what is smaller is left out
CLOSE_PIXELS = {"fast": 190.0, "fine": 110.0}  # what is larger gets its close mesh


def _shadows(garden: list[Bed], scale: float) -> StaticShadows:
    casters = [
        (bed.mesh if bed.name in ROCKS else close_mesh(bed.name), bed.placed)
        for bed in garden
        if bed.casts_shadows
    ]
    heights = HEIGHTS[0], HEIGHTS[1] * scale
    return StaticShadows(SHADOW_WIDTH * scale, lambda centre: casters, heights=heights)


class Scenery:
    """A drawable for each kind, with and without a detail texture. In `fine` they cast shadows.

    Close up, what would hide the camera's target makes way: a plant shrinks, and a rock fades out.
    """

    def __init__(self, scene: Scene, quality: Quality, garden: list[Bed], field: Field) -> None:
        scale, corner = field.scale, (field.corner.real, field.corner.imag, field.scale)
        scene.static_shadows = _shadows(garden, scale) if quality.fine else None
        # In the ground layer, so that the lines of orders are drawn over it.
        material = partial(
            Material,
            "reef/place/scenery.frag",
            layer=Layer.GROUND,
            state=RenderState("write"),
            u_field=corner,
        )
        far = material()
        near = {"DETAILED": True, "COARSE": True}  # one filtered tap of the shadow map is enough
        self._near = [material(defines=near | {"ROCK": rock}) for rock in (False, True)]
        self._scene, self._close_from = scene, CLOSE_PIXELS[quality.name]
        self._close: dict[str, Instances] = {}
        self.plant_material = self._near[False]
        self._beds = {
            False: [(bed, scene.add(Instances(bed.mesh, (), far))) for bed in garden],
            True: [(bed, self._add_near(bed.name, near_mesh(bed.name))) for bed in garden],
        }

    def _add_near(self, name: str, mesh: Mesh) -> Instances:
        is_rock = name in ROCKS
        order = BEFORE_THE_FLOOR if is_rock else 0
        return self._scene.add(Instances(mesh, (), self._near[is_rock], order=order))

    def show(self, projection: Projection, detailed: bool) -> None:
        frustum, (x, height, z) = Frustum(projection), projection.eye
        for drawable in (
            *(each for _, each in self._beds[not detailed]),
            *self._close.values(),
        ):
            drawable.visible = False
        is_low = projection.highest_sine > 0
        for bed, drawable in self._beds[detailed]:
            seen = frustum.sees(
                bed.points.conj(), bed.radii + bed.heights * (0.6 if detailed else 0.25) + 4
            )
            away = np.hypot(abs(bed.points - complex(x, -z)), height)
            pixels = bed.sizes * projection.pixels_per_unit / away * seen
            large = (pixels > self._close_from) & is_low
            if detailed and large.any():
                self._show_close(bed.name, bed.placed.compress(large))
                pixels *= ~large
            drawable.set(bed.placed.compress(pixels > FEWEST_PIXELS[detailed]))
            drawable.visible = True

    def _show_close(self, name: str, placed: Records) -> None:
        if name not in self._close:
            self._close[name] = self._add_near(name, close_mesh(name))
        self._close[name].set(placed)
        self._close[name].visible = True

    def keep_clear(self, target: Sequence[float]) -> None:
        for material in self._near:
            material.set(u_target=tuple(target))
