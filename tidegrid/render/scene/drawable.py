"""The one kind of thing that a scene holds: a shape, a material and instance records."""

import struct
from collections.abc import Callable
from typing import Any

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.render.scene.material import Material
from tidegrid.render.scene.mesh import Mesh

QUAD = 4  # vertices, as a shape
NO_FIELDS = np.dtype([("unused", "f4")])
ONCE = bytes(NO_FIELDS.itemsize)  # the records of what is drawn just once


class Drawable:
    """A shape that is drawn once for each of its records, in one call.

    The shape is a `Mesh`, or the number of vertices in a triangle strip that the vertex shader
    places by itself. `record` is a numpy type, whose field `name` is the shader's `in_name`.
    With no `record`, the shape is drawn once. A higher `order` is drawn later in its layer.
    """

    # So that a slip such as `rocks.size = 2` is an error.
    __slots__ = (
        "__weakref__",
        "_material",
        "_order",
        "_packed",
        "_records",
        "_shape",
        "record",
        "visible",
    )

    def __init__(
        self,
        shape: Mesh | int,
        material: Material,
        record: np.dtype[np.void] | None = None,
        order: int = 0,
    ) -> None:
        if not isinstance(shape, Mesh | int) or not isinstance(material, Material):
            raise TypeError(f"expected a Mesh and a Material, not {shape!r} and {material!r}")
        self._shape, self._material = shape, material
        self.record, self._order = NO_FIELDS if record is None else record, order
        self.visible = True
        """False hides it, and its shadow."""
        self._packed = ONCE if record is None else b""
        self._records: Records | None = None

    @property
    def shape(self) -> Mesh | int:
        """The mesh, or the number of vertices in the strip."""
        return self._shape

    @property
    def material(self) -> Material:
        """The material that it is drawn with."""
        return self._material

    @property
    def order(self) -> int:
        """Its place in its layer: a higher one is drawn later."""
        return self._order

    @property
    def records(self) -> Records:
        """The records, to change in place. From then on, each frame looks for changes in them."""
        if self._records is None:
            self._records = np.frombuffer(bytearray(self._packed), self.record)
        return self._records

    def set(self, records: Records | list[tuple[Any, ...]] | bytes) -> None:
        """Replaces all the records with a copy of these: an array, tuples of fields, or packed."""
        if not isinstance(records, bytes):
            array = np.array(records, self.record) if isinstance(records, list) else records
            if array.dtype is not self.record and array.dtype != self.record:
                raise ValueError(f"the records must be of type {self.record}, not {array.dtype}")
            records = array.tobytes()
        elif len(records) % self.record.itemsize:
            raise ValueError(f"{len(records)} bytes are not whole records of {self.record}")
        self._packed, self._records = records, None

    def packed(self) -> bytes:
        """The records as the instance buffer holds them: the same object, until they change."""
        # `startswith` compares with an array's memory in place, where `==` would need a copy.
        if self._records is not None and not self._packed.startswith(self._records.data):
            self._packed = self._records.tobytes()
        return self._packed


def packer(record: np.dtype[np.void]) -> Callable[..., bytes]:
    """Packs one record of floats. For a few in each frame, it is far quicker than numpy."""
    return struct.Struct(f"{record.itemsize // 4}f").pack
