"""Instances: copies of a mesh, each with its own position, scale, rotation and tint."""

import math
import reprlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Floats, Records
from tidegrid.render.checks import broadcast, checked_colors, checked_rows, finite_array
from tidegrid.render.scene.drawable import Drawable, packer
from tidegrid.render.scene.material import Layer, Material
from tidegrid.render.scene.mesh import Mesh, Point
from tidegrid.render.scene.rotations import angles_of, quaternions, rotated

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
FORWARD = np.array([0, 0, -1], np.float32)


@dataclass(eq=False)
class Bounds:
    """The box round some instances' origins, and how far from its origin any of them reaches."""

    low: list[float]
    high: list[float]
    reach: float
    records: Records  # those that are finite, which alone are counted
    packed: bytes  # all of them


class Instances(Drawable):
    """Copies of a mesh at `positions`, an (n, 3) array, drawn in one call.

    `positions`, `yaw`, `pitch`, `roll`, `scale` and `tint` are numpy arrays with a row for each
    copy. Change them in place or assign to them, and the next frame shows it. One value will do
    for all the copies. A wrong shape or a NaN raises ValueError when it is assigned, and a NaN
    that is written in place does when it is drawn. `append` and `remove` change their number.

    With no `material` they are lit, shadowed and fogged. A shadow has the mesh's own shape,
    whatever the material does. A higher `order` is drawn later.
    """

    __slots__ = (
        "_angles",
        "_applied_angles",
        "_bounds",
        "_mesh",
        "casts_shadow",
        "has_default_material",
    )

    def __init__(
        self,
        mesh: Mesh,
        positions: ArrayLike = (),
        material: Material | None = None,
        casts_shadow: bool = True,
        order: int = 0,
        *,
        yaw: ArrayLike | None = None,
        pitch: ArrayLike | None = None,
        roll: ArrayLike | None = None,
        scale: ArrayLike | None = None,
        tint: ArrayLike | None = None,
    ) -> None:
        super().__init__(mesh, material or Material(), INSTANCE, order)
        can_cast = self.material.layer is Layer.OPAQUE and mesh.is_standard
        self._mesh = mesh
        self._bounds: Bounds | None = None
        self.has_default_material = material is None
        """Whether they were given no material, which lets the renderer choose a cheaper one."""
        self.casts_shadow = casts_shadow and can_cast
        """Whether they cast shadows. Only opaque ones can."""
        self.set(instance_records(checked_positions(positions)))
        given = {"yaw": yaw, "pitch": pitch, "roll": roll, "scale": scale, "tint": tint}
        for name, value in given.items():
            if value is not None:
                setattr(self, name, value)

    @property
    def mesh(self) -> Mesh:
        """The mesh that they are copies of."""
        return self._mesh

    @property
    def positions(self) -> Floats:
        """An (n, 3) array. Assigning another number of rows resets the other arrays.

        `append` and `remove` keep them.
        """
        return super().records["translation"]

    @positions.setter
    def positions(self, positions: ArrayLike) -> None:
        if len(checked := checked_positions(positions)) == len(self.positions):
            _copy_rows(self.positions, checked)
        else:
            self.set(instance_records(checked))

    @property
    def scale(self) -> Floats:
        """An (n, 3) array of positive factors. Assign an (n, 1) array for one factor each."""
        return super().records["scale"]

    @scale.setter
    def scale(self, scale: ArrayLike) -> None:
        if not ((factors := broadcast("scale", scale, self.scale.shape)) > 0).all():
            raise ValueError(f"scale must be more than 0, not {factors.min()}")
        _copy_rows(self.scale, factors)

    @property
    def tint(self) -> Floats:
        """An (n, 3) array of colors that multiply the mesh's. CSS strings may be assigned."""
        return super().records["tint"]

    @tint.setter
    def tint(self, tint: ArrayLike) -> None:
        _copy_rows(self.tint, checked_colors("tint", tint, len(self.tint)))

    @property
    def yaw(self) -> Floats:
        """An (n,) array of headings, in degrees clockwise from north: 90 faces +x."""
        return self._editable_angles()[0]

    @yaw.setter
    def yaw(self, degrees: ArrayLike) -> None:
        self.yaw[:] = broadcast("yaw", degrees, self.yaw.shape)

    @property
    def pitch(self) -> Floats:
        """An (n,) array of degrees by which each lifts its nose."""
        return self._editable_angles()[1]

    @pitch.setter
    def pitch(self, degrees: ArrayLike) -> None:
        self.pitch[:] = broadcast("pitch", degrees, self.pitch.shape)

    @property
    def roll(self) -> Floats:
        """An (n,) array of degrees by which each leans to its right."""
        return self._editable_angles()[2]

    @roll.setter
    def roll(self, degrees: ArrayLike) -> None:
        self.roll[:] = broadcast("roll", degrees, self.roll.shape)

    @property
    def forward(self) -> Floats:
        """A new (n, 3) array of the unit vectors that they face along."""
        return rotated(self.records["rotation"], FORWARD)

    @property
    def records(self) -> Records:
        """All their fields, as one structured array to change in place.

        Its `rotation` is a unit quaternion (x, y, z, w), which a change to any angle overwrites.
        """
        self._apply_angles()
        return super().records

    def set(self, records: Records | list[tuple[Any, ...]] | bytes) -> None:
        """Replaces all the copies with these `records`."""
        Drawable.set(self, records)
        self._angles: Floats | None = None

    def append(
        self,
        positions: ArrayLike,
        *,
        yaw: ArrayLike = 0,
        pitch: ArrayLike = 0,
        roll: ArrayLike = 0,
        scale: ArrayLike = 1,
        tint: ArrayLike = 1,
    ) -> None:
        """Adds a copy at a point, or one at each row of an (n, 3) array, after the others.

        Arrays that were read before this no longer belong to the copies, so read them again.
        """
        points = np.atleast_2d(finite_array("positions", positions))
        new = Instances(
            self._mesh,
            points,
            self.material,
            yaw=yaw,
            pitch=pitch,
            roll=roll,
            scale=scale,
            tint=tint,
        )
        angles = np.hstack([self._editable_angles(), new._editable_angles()])
        self._set_with_angles(np.concatenate([self.records, new.records]), angles)

    def remove(self, which: ArrayLike | slice) -> None:
        """Removes copies, by an index, a list of them, a slice, or a boolean for each copy.

        The rest keep their order and all their values. As after `append`, read the arrays again.
        """
        kept = np.ones(len(self.positions), bool)
        index: Any = which if isinstance(which, slice) else np.asarray(which)
        try:
            if isinstance(which, bool | np.bool_):
                raise IndexError  # numpy would take it for all of them
            if np.size(index):
                kept[index] = False
        except IndexError:
            raise ValueError(
                f"which must be indices below {len(kept)}, a slice, or {len(kept)} booleans, "
                f"not {reprlib.repr(which)}"
            ) from None
        self._set_with_angles(self.records[kept], self._editable_angles()[:, kept])

    def packed(self) -> bytes:
        """The records as the instance buffer holds them."""
        self._apply_angles()
        before = self._packed
        packed = Drawable.packed(self)
        if packed is not before and not np.isfinite(np.frombuffer(packed, np.float32)).all():
            self._packed = before  # so that the next frame looks again
            for name in ("positions", "yaw", "pitch", "roll", "scale", "tint"):
                finite_array(name, getattr(self, name))
            for name in INSTANCE.names or ():
                finite_array(name, self.records[name])
        return packed

    def bounds(self) -> Bounds:
        """The `low` and `high` corners of a box round their positions, and their `reach`."""
        packed = self.packed()
        if not self._bounds or self._bounds.packed is not packed:
            self._bounds = _bounds_of(self._mesh, np.frombuffer(packed, INSTANCE), packed)
        return self._bounds

    def _set_with_angles(self, records: Records, angles: Floats) -> None:
        """Angles that were read back from the rotations would be wrapped and rounded."""
        self.set(records)
        self._angles = np.ascontiguousarray(angles)
        self._applied_angles = self._angles.tobytes()

    def _editable_angles(self) -> Floats:
        if self._angles is None:
            self._angles = angles_of(self.records["rotation"])
            self._applied_angles = self._angles.tobytes()
        return self._angles

    def _apply_angles(self) -> None:
        if self._angles is not None and not self._applied_angles.startswith(self._angles.data):
            _copy_columns(super().records["rotation"], quaternions(self._angles))
            self._applied_angles = self._angles.tobytes()


def _bounds_of(mesh: Mesh, records: Records, packed: bytes) -> Bounds:
    floats = records.view(np.float32).reshape(-1, INSTANCE.itemsize // 4)
    columns = floats[:, :6].T.copy()  # the translation and scale; numpy is slow across short rows
    low = columns.min(axis=1, initial=np.inf).tolist()
    high = columns.max(axis=1, initial=-np.inf).tolist()
    if len(records) and not math.isfinite(sum(low) + sum(high)):
        return _bounds_of(mesh, records[np.isfinite(columns).all(axis=0)], packed)
    return Bounds(
        low[:3], high[:3], mesh.radius * max(*high[3:], -min(low[3:]), 0), records, packed
    )


def _copy_rows(field: Floats, rows: Floats) -> None:
    """Copies each row of three floats as one item, which is the quickest way."""
    field.view("V12")[:] = np.ascontiguousarray(rows).view("V12")


def _copy_columns(field: Floats, columns: Iterable[Floats | float]) -> None:
    """Several times as fast as assigning to the whole field, whose rows are short."""
    for index, column in enumerate(columns):
        field[:, index] = column


def checked_positions(positions: ArrayLike) -> Floats:
    """An (n, 3) array of finite numbers."""
    return checked_rows("positions", positions, 3)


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
