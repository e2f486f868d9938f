"""Creatures as records of blocks, so that one call draws every species.

A model is a list of tapered blocks, each from one joint to the next. It faces −z. A record is one
block with its creature's fields, and shaders/sail/life/creature.vert does the rest.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.render import Mesh, Point, Rgb, rgb

STILL = (0.0, 0.0, 0.0)
RECORD = np.dtype(
    [
        ("home", "f4", 4),  # x, y, z, and the creature's size
        ("path", "f4", 4),  # this and the next are read by its habit: see habits.glsl
        ("manner", "f4", 4),
        ("stroke", "f4", 4),  # its rate and phase, 1 for a creature of the night, and the habit
        ("color", "f4", 3),
        ("glow", "f4", 2),  # emission, and what is added to that after dark
        ("section", "f4", 4),  # width and height at the start, and at the end
        ("start", "f4", 3),
        ("start_swing", "f4", 4),  # and its lag
        ("start_perched", "f4", 3),
        ("end", "f4", 3),
        ("end_swing", "f4", 4),
        ("end_perched", "f4", 3),
    ]
)
CREATURE_COLUMNS = 16  # a record's first floats; the block's color comes next


class Habit(IntEnum):
    """How a creature moves. Each is a function in habits.glsl."""

    SWIM = 0
    SOAR = 1
    HOVER = 2
    WADE = 3
    POSED = 4


class Joint(NamedTuple):
    """A cross-section of a limb. Each stroke moves it by `swing`, `lag` radians late."""

    at: Point
    width: float
    height: float
    swing: Point = STILL
    lag: float = 0.0
    perched: Point | None = None  # where it is while a bird stands

    def mirrored(self) -> "Joint":
        at, swing, perched = ((-x, y, z) for x, y, z in (self.at, self.swing, self.rest))
        return self._replace(at=at, swing=swing, perched=perched)

    @property
    def rest(self) -> Point:
        return self.perched or self.at


class Creature(NamedTuple):
    """One animal: its model, and the fields that all of its blocks share."""

    model: Floats
    habit: Habit
    home: Point
    size: float
    stroke: tuple[float, float]  # radians a second, and phase
    tint: Rgb = (1.0, 1.0, 1.0)
    path: Sequence[float] = (0.0, 0.0, 0.0, 0.0)
    manner: Sequence[float] = (0.0, 0.0, 0.0, 0.0)
    nocturnal: bool = False


def limb(color: str, *joints: Joint, glow: float = 0.0, night_glow: float = 0.0) -> Floats:
    """A block from each joint to the next, as rows of a record's floats."""
    first = (*[0.0] * CREATURE_COLUMNS, *rgb(color), glow, night_glow)
    rows = [
        [*first, a.width, a.height, b.width, b.height]
        + [number for end in (a, b) for number in (*end.at, *end.swing, end.lag, *end.rest)]
        for a, b in pairwise(joints)
    ]
    return np.array(rows, np.float32)


def pair(color: str, *joints: Joint, glow: float = 0.0, night_glow: float = 0.0) -> Floats:
    """A limb on the right, and its mirror image."""
    sides = joints, [joint.mirrored() for joint in joints]
    return np.vstack([limb(color, *side, glow=glow, night_glow=night_glow) for side in sides])


def body(*limbs: Floats) -> Floats:
    return np.vstack(limbs)


def moonlit(model: Floats) -> Floats:
    """A copy that still stands out from the water at night."""
    copy = model.copy()
    copy.view(RECORD)["glow"][..., 1] += 0.3 * (copy.view(RECORD)["glow"][..., 0] == 0)
    return copy


def flattened(rows: Floats) -> Floats:
    """Wings and fins lose their edges, whose slivers cost a software rasteriser most."""
    section = rows.view(RECORD)["section"][:, 0]
    widths, heights = section[:, ::2].max(axis=1), section[:, 1::2].max(axis=1)
    section[widths > 2.9 * heights, 1::2] = 0
    return rows


def block_rows(creatures: Sequence[Creature]) -> Floats:
    """The records of one or more creatures, as rows of floats."""
    shared = [
        (*c.home, c.size, *c.path, *c.manner, *c.stroke, c.nocturnal, c.habit, *c.tint)
        for c in creatures
    ]
    spread = np.array(shared, np.float32).repeat([len(c.model) for c in creatures], axis=0)
    rows = np.concatenate([creature.model for creature in creatures])
    rows[:, :CREATURE_COLUMNS] = spread[:, :CREATURE_COLUMNS]
    rows[:, CREATURE_COLUMNS : CREATURE_COLUMNS + 3] *= spread[:, CREATURE_COLUMNS:]
    return rows


def block_mesh() -> Mesh:
    """A cube of only eight vertices. Each face is shaded flat, by the corner that ends it."""
    corners = list(product((-1, 1), repeat=3))
    vertices = np.zeros(8, [("corner", "f4", 3), ("normal", "f4", 3)])
    vertices["corner"], vertices["normal"] = corners, (0, 1, 0)
    triangles = []
    for (axis, owner), sign in product(enumerate([(1, 1, 1), (-1, 1, 1), (-1, -1, 1)]), (1, -1)):
        normal, corner = np.eye(3, dtype=int)[axis] * sign, np.multiply(owner, sign)
        ring = []
        for _ in range(4):
            ring.append(corners.index(tuple(corner)))
            corner = normal + np.cross(normal, corner)  # a quarter turn anticlockwise
        vertices["normal"][ring[0]] = normal
        triangles += [(ring[1], ring[2], ring[0]), (ring[2], ring[3], ring[0])]
    return Mesh(vertices, triangles)
