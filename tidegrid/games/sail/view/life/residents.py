"""The records of the creatures that live on the tiles in view."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.life.blocks import RECORD, Creature, Habit, block_rows, flattened
from tidegrid.games.sail.view.life.habitats import Habitats
from tidegrid.games.sail.view.life.species import UNSTARTLED
from tidegrid.render import Frustum, Projection
from tidegrid.render.scene.drawable import packer
from tidegrid.render.scene.effects.lights import LIGHT

SLACK = 10.0  # how far the focus may move before the groups are chosen again
VIEW_SLACK = 4.0  # and the edges of the view, before they are culled again
TURNING_ARM = 100.0  # about how far from the eye those at the edges of the view are
STRAY = 20.0  # the furthest that any is from its tile's centre, unless it is startled
GLOW, GLOW_RADIUS = 0.85, 12.0  # any wider, and it would show before its tile does
LONGEST_LIMB = 4.5  # of any model, from its origin
HALF_HEIGHT = 5.0  # of the space that a group keeps to
_pack_light = packer(LIGHT)


def sight(fine: bool) -> float:
    """How far from the focus a creature has faded away."""
    return 200.0 if fine else 105.0


class Group(NamedTuple):
    """The creatures of a tile, and the cylinder that they keep to."""

    records: bytes
    middle: tuple[float, float, float, float]  # x, y, z and 1
    radius: float


def _group(creatures: list[Creature], fine: bool) -> Group:
    if not creatures:
        return Group(b"", (0, 0, 0, 1), 0)
    x, y, z = (
        sum(axis) / len(creatures) for axis in zip(*(c.home for c in creatures), strict=True)
    )
    radius = max(math.hypot(c.home[0] - x, c.home[2] - z) + _roaming(c) for c in creatures)
    rows = block_rows(creatures)
    return Group((rows if fine else flattened(rows)).tobytes(), (x, y, z, 1), radius)


def _roaming(creature: Creature) -> float:
    """How far any part of it gets from its home, unless it is startled: see habits.glsl."""
    reach = LONGEST_LIMB * creature.size
    if creature.habit is Habit.SWIM:
        return reach + min(creature.path[0] + 1.7 * creature.manner[1], creature.manner[0])
    return reach + abs(creature.path[0])


class Residents:
    """Builds the records of a tile when it comes into view, and keeps those of recent tiles."""

    def __init__(self, world: World, fine: bool, nocturnal: bool) -> None:
        self._centres, self._fine = world.grid.centres, fine
        self.habitats = habitats = Habitats(world, fine, nocturnal)

        @lru_cache(maxsize=256)
        def group(tile: int, startled: float) -> Group:
            return _group(habitats.creatures(tile, startled), fine)

        @lru_cache(maxsize=128)
        def glow(tile: int) -> bytes:
            records, (x, y, z, _), _ = group(tile, UNSTARTLED)
            color = (np.frombuffer(records, RECORD, 1)["color"][0] * GLOW).tolist()
            return _pack_light(x, y, z, GLOW_RADIUS, *color, 0.35)

        self._group, self._glow = group, glow

    def lights(self, tiles: Ints) -> bytes:
        """One for each inhabited tile, in the color of its creatures."""
        return b"".join(map(self._glow, self.habitats.inhabited(tiles).tolist()))

    def groups(self, tiles: Ints, focus: complex, startled: Mapping[int, float]) -> list[Group]:
        """Those that are in sight of the focus, or will be before it has moved by SLACK."""
        reach, groups = sight(self._fine) + SLACK, []
        homes = {
            *self.habitats.inhabited(tiles).tolist(),
            *filter(self.habitats.has_life, startled),
        }
        for tile in sorted(homes):
            if tile in startled:  # it flies far from its tile
                groups.append(self._group(tile, startled[tile])._replace(radius=math.inf))
            elif abs(self._centres.item(tile) - focus) < reach + STRAY:
                group = self._group(tile, UNSTARTLED)
                if abs(complex(*group.middle[::2]) - focus) < reach + group.radius:
                    groups.append(group)
        return groups


class Roster:
    """Some groups, and which of them the camera may see."""

    def __init__(self, groups: Sequence[Group], focus: complex) -> None:
        self.focus, self.records = focus, [each.records for each in groups]
        self._middles = np.array([each.middle for each in groups]).reshape(-1, 4).T
        self._reaches = np.array([each.radius + VIEW_SLACK for each in groups])
        self._culled_for: Projection | None = None

    def cull(self, view: Projection) -> bytes | None:
        """The records of those in view, or None if the last answer still holds."""
        if self._culled_for and _shift(self._culled_for, view) < VIEW_SLACK:
            return None
        self._culled_for = view
        gaps = Frustum(view, HALF_HEIGHT, circles=True).distances(self._middles)
        return b"".join(compress(self.records, (gaps < self._reaches).tolist()))


def _shift(before: Projection, after: Projection) -> float:
    """About how far the edges of a view have moved."""
    if before.size != after.size:
        return math.inf
    turned = math.dist(before.back, after.back) + math.dist(before.right, after.right)
    turned += abs(after.pixels_per_unit / before.pixels_per_unit - 1)
    return math.dist(before.eye, after.eye) + turned * TURNING_ARM
