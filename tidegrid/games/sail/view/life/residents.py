"""The records of the creatures that live on the tiles in view."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.life.blocks import RECORD, Creature, Habit, block_rows, flattened
from tidegrid.games.sail.view.life.habitats import Habitats
from tidegrid.games.sail.view.life.species import UNSTARTLED
from tidegrid.render import Frustum, Projection
from tidegrid.render.scene.drawable import packer
from tidegrid.render.scene.lights import LIGHT

SLACK = 6.0  # how far the view may move, where creatures are, before they are chosen again
TURNING_ARM = 100.0  # about how far from the eye those at the edges of the view are
STRAY = 20.0  # the furthest that any is from its tile's centre, unless it is startled
GLOW, GLOW_RADIUS = 0.85, 12.0  # any wider, and it would show before its tile does
LONGEST_LIMB = 4.5  # of any model, from its origin
HALF_HEIGHT = 5.0  # of the space that a group keeps to
_pack_light = packer(LIGHT)


def sight(fine: bool) -> float:
    """How far from the focus a creature has faded away."""
    return 200.0 if fine else 105.0


def is_stale(chosen_for: Projection, view: Projection) -> bool:
    """Whether the creatures that were chosen for one view may be too few for another."""
    moved = math.dist(view.eye, chosen_for.eye)
    turned = math.dist(view.back, chosen_for.back) + math.dist(view.right, chosen_for.right)
    turned += abs(view.pixels_per_unit / chosen_for.pixels_per_unit - 1)
    return moved + turned * TURNING_ARM > SLACK or view.size != chosen_for.size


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

    def records(
        self, tiles: Ints, view: Projection, focus: complex, startled: Mapping[int, float]
    ) -> bytes:
        """A startled bird flies far from its tile, and so is drawn wherever that is."""
        tiles, reach = self.habitats.inhabited(tiles), sight(self._fine) + SLACK
        near = tiles[abs(self._centres[tiles] - focus) < reach + STRAY].tolist()
        groups = [self._group(tile, UNSTARTLED) for tile in near if tile not in startled]
        groups = [
            each
            for each in groups
            if abs(complex(each.middle[0], each.middle[2]) - focus) < reach + each.radius
        ]
        if groups and not self._fine:  # in `fine` the water mirrors some that are out of view
            middles = np.array([each.middle for each in groups]).T
            gaps = Frustum(view, HALF_HEIGHT, circles=True).distances(middles).tolist()
            groups = [g for g, gap in zip(groups, gaps, strict=True) if gap < g.radius + SLACK]
        if startled:
            homes = self.habitats.inhabited(np.array(sorted(startled))).tolist()
            groups += [self._group(tile, startled[tile]) for tile in homes]
        return b"".join([each.records for each in groups])
