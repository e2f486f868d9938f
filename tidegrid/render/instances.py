"""Placings of a model: where, how large, which way round and in what colour."""

import math
import struct
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Floats, Records

INSTANCE = np.dtype(
    [
        ("place", "f4", 3),
        ("scale", "f4", 3),
        ("rotation", "f4", 4),  # a quaternion
        ("tint", "f4", 3),
        ("material_shift", "f4"),  # added to each vertex's material
        ("phase", "f4"),  # offsets the sway and the texture, so that copies differ
    ]
)


def instances(
    place: Floats,
    turn: float | Floats = 0.0,
    scale: ArrayLike = 1.0,
    tint: ArrayLike = 1.0,
    material_shift: ArrayLike = 0,
    phase: ArrayLike = 0.0,
) -> Records:
    """One instance for each row of `place`, turned clockwise by `turn` radians."""
    made = np.zeros(len(place), INSTANCE)
    made["place"], made["scale"], made["tint"] = place, scale, tint
    made["material_shift"], made["phase"] = material_shift, phase
    face(made, turn)
    return made


def one_instance(place: Sequence[float], rotation: Sequence[float]) -> bytes:
    """At its own size and colour. For a single one in each frame, numpy is the slow way."""
    return struct.pack("15f", *place, 1, 1, 1, *rotation, 1, 1, 1, 0, 0)


def face(placed: Records, turn: float | Floats) -> None:
    rotation = placed["rotation"]
    rotation[:, 1], rotation[:, 3] = np.sin(turn * -0.5), np.cos(turn * 0.5)


def attitude(turn: float, pitch: float, roll: float) -> tuple[float, float, float, float]:
    """The quaternion that rolls a model to its right, lifts its nose, then turns it clockwise."""
    cy, sy = math.cos(turn / 2), -math.sin(turn / 2)
    cx, sx = math.cos(pitch / 2), math.sin(pitch / 2)
    cz, sz = math.cos(roll / 2), -math.sin(roll / 2)
    return (
        cy * sx * cz + sy * cx * sz,
        sy * cx * cz - cy * sx * sz,
        cy * cx * sz - sy * sx * cz,
        cy * cx * cz + sy * sx * sz,
    )
