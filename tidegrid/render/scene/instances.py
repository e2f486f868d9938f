"""Instances: copies of a mesh, each with its own position, scale, rotation and tint."""

import math

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Floats, Records
from tidegrid.render.scene.drawable import Drawable, packer
from tidegrid.render.scene.material import Layer, Material
from tidegrid.render.scene.mesh import VERTEX, Mesh, Point

INSTANCE = np.dtype(
    [
        ("translation", "f4", 3),
        ("scale", "f4", 3),
        ("rotation", "f4", 4),  # a unit quaternion: x, y, z, w
        ("tint", "f4", 3),
        ("detail_offset", "f4"),  # added to each vertex's layer of the detail texture
        ("phase", "f4"),  # offsets the sway and the texture, so that copies differ
    ]
)
_pack = packer(INSTANCE)


class Instances(Drawable):
    """Copies of a mesh at `positions`, an (n, 3) array. `records` has their other fields.

    Opaque ones with VERTEX records cast shadows, in the mesh's own shape whatever the material.
    """

    __slots__ = "_mesh", "casts_shadow"

    def __init__(
        self,
        mesh: Mesh,
        positions: ArrayLike = (),
        material: Material | None = None,
        casts_shadow: bool = True,
        order: int = 0,
    ) -> None:
        super().__init__(mesh, material or Material(), INSTANCE, order)
        can_cast = self.material.layer is Layer.OPAQUE and mesh.vertices.dtype == VERTEX
        self._mesh, self.casts_shadow = mesh, casts_shadow and can_cast
        self.set(instance_records(checked_positions(positions)))

    @property
    def mesh(self) -> Mesh:
        return self._mesh

    @property
    def positions(self) -> Floats:
        """Change it in place, or assign to it. Another count resets the other fields."""
        return self.records["translation"]

    @positions.setter
    def positions(self, positions: ArrayLike) -> None:
        if len(checked := checked_positions(positions)) == len(self.records):
            self.records["translation"] = checked
        else:
            self.set(instance_records(checked))


def checked_positions(positions: ArrayLike) -> Floats:
    """An (n, 3) array of finite numbers."""
    array = np.asarray(positions, np.float32)
    if array.size and (array.ndim != 2 or array.shape[1] != 3):
        raise ValueError(f"positions must have the shape (n, 3), not {array.shape}")
    if not np.isfinite(array).all():
        raise ValueError("positions must be finite")
    return array.reshape(-1, 3)


def instance_records(
    positions: Floats,
    yaw: float | Floats = 0.0,
    scale: ArrayLike = 1.0,
    tint: ArrayLike = 1.0,
    detail_offset: ArrayLike = 0,
    phase: ArrayLike = 0.0,
) -> Records:
    """One record for each row of `positions`, turned clockwise by `yaw` radians."""
    records = np.zeros(len(positions), INSTANCE)
    records["translation"], records["scale"], records["tint"] = positions, scale, tint
    records["detail_offset"], records["phase"] = detail_offset, phase
    set_yaw(records, yaw)
    return records


def set_yaw(records: Records, yaw: float | Floats) -> None:
    rotation = records["rotation"]
    rotation[:, 1], rotation[:, 3] = np.sin(yaw * -0.5), np.cos(yaw * 0.5)


def pack_instance(position: Point, yaw: float, pitch: float, roll: float) -> bytes:
    """One record, which rolls a mesh to its right, lifts its nose, then turns it clockwise."""
    cy, sy = math.cos(yaw / 2), -math.sin(yaw / 2)
    cx, sx = math.cos(pitch / 2), math.sin(pitch / 2)
    cz, sz = math.cos(roll / 2), -math.sin(roll / 2)
    x, y = cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz
    z, w = cy * cx * sz - sy * sx * cz, cy * cx * cz + sy * sx * sz
    return _pack(*position, 1, 1, 1, x, y, z, w, 1, 1, 1, 0, 0)
