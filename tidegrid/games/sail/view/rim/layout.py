"""Where the falls, rocks, mist and rainbows stand, in sections along the map's edge."""

import cmath
import math
import random
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.render import Rgb, rgb
from tidegrid.render.scene.drawable import packer

FLOOR_DEPTH = 32.0
REACH = 135.0  # of all that stands on the floor, from the edge
TERRACES_REACH = 28.0  # at the least
LIP_ROCK = 1.1  # the height of those at the very edge, which a bowsprit must pass over
TIERS = 2
OVERLAP = 0.04  # of the falls on the sea, so that no crack shows
SIDES = (-1j, 1 + 0j, 1j, -1 + 0j)  # the way out, as x + zj: north, east, south and west
RAINBOW_EVERY, STACK_EVERY = 19, 4  # tiles
# The camera swings out past the edge, so what is tall enough to meet it stands further off.
STACKS_FROM = 84.0

# A column of rock on the floor, with a colored top.
ROCK = np.dtype([("centre", "f4", 2), ("half", "f4", 2), ("heights", "f4", 2), ("cap", "f4", 3)])
# Water that steps down from a lip, and the pool that it lands in.
FALL = np.dtype(
    [
        ("lip", "f4", 3),
        ("outward", "f4", 2),
        (
            "size",
            "f4",
            4,
        ),  # half its width, its drop, the run of its steps, and its whole length
        ("shelf", "f4"),  # how far it runs level before the lip
        ("left_color", "f4", 3),
        ("right_color", "f4", 3),
        ("lava", "f4"),
    ]
)
PUFF = np.dtype([("foot", "f4", 3), ("radius", "f4"), ("rise", "f4"), ("phase", "f4")])
RAINBOW = np.dtype([("foot", "f4", 3), ("outward", "f4", 2), ("radius", "f4")])
_pack_rock, _pack_fall, _pack_puff, _pack_rainbow = map(packer, (ROCK, FALL, PUFF, RAINBOW))


class RimLook(NamedTuple):
    """The colors of one biome's water, and of what grows on its rocks."""

    water: Rgb
    growth: Rgb


RIM_LOOKS = (
    RimLook(rgb("#145cb4"), rgb("#5c9c58")),
    RimLook(rgb("#34b4bc"), rgb("#7cb468")),
    RimLook(rgb("#1c6c66"), rgb("#54903c")),
    RimLook(rgb("#34506a"), rgb("#6a5450")),
)
BARE, LAVA = rgb("#66748c"), rgb("#e8380c")


class Piece(NamedTuple):
    """A packed record, and how steeply one must look down over the edge to see any of it."""

    slope: float
    record: bytes


class Section(NamedTuple):
    """What lies past one tile's edge, or past a corner. Each list is in order of slope."""

    rocks: list[Piece]
    falls: list[Piece]
    puffs: list[Piece]
    rainbows: list[Piece]


def lip_of(world: World, side: int, place: int) -> complex:
    """The middle of a tile's outer edge. Places run clockwise, and the last is the corner."""
    half = world.grid.half_extent
    return SIDES[side] * complex(half, min((place + 0.5) * TILE_SIZE - half, half))


def section_at(world: World, side: int, place: int, mistiness: float) -> Section:
    builder = _SectionBuilder(world, side, place, mistiness)
    if place == world.grid.tiles:
        builder.corner()
    else:
        builder.edge()
        if place % RAINBOW_EVERY == min(RAINBOW_EVERY, world.grid.tiles) // 2:
            builder.rainbow()
    return Section(*map(sorted, builder.section))


class _SectionBuilder:
    """Works in points whose real part is outwards from the lip, and imaginary part clockwise."""

    def __init__(self, world: World, side: int, place: int, mistiness: float) -> None:
        self.section = Section([], [], [], [])
        self._lip, self._outward = lip_of(world, side, place), SIDES[side]
        self._biome = world.biomes.item(world.grid.nearest_tile(self._lip))
        beside = (self._placed(way * TILE_SIZE) for way in (-1j, 1j))
        self._neighbours = [world.biomes.item(world.grid.nearest_tile(at)) for at in beside]
        self._look, self._mistiness = RIM_LOOKS[self._biome], mistiness
        self._is_corner, self._has_stack = place == world.grid.tiles, place % STACK_EVERY == 1
        # For one number at a time this is much quicker than numpy's.
        self._random = random.Random(stream(world.seed, f"rim {side} {place}").bytes(8))
        self._between = self._random.uniform
        # Neighbours reach out about as far, so the terraces form bays and headlands.
        along = place + 7 * side
        self._tread = 21 + 2.8 * math.sin(along * 0.83) + 1.2 * math.sin(along * 1.9 + 1)

    def edge(self) -> None:
        chance, low, high = self._random.random, -TILE_SIZE / 2, TILE_SIZE / 2
        if chance() < 0.35:
            width = self._random.choice((3.375, 4.5, 6.75))
            self._buttress(low + width / 2, width / 2)
            low += width
            if self._biome == Biome.VOLCANIC and width < 4:
                self._cascade(complex(0, low + 1.6875), 1, 1.6875, lava=True)
                low += 3.375
        parts = [high]
        if high - low > 13:
            parts.insert(0, low + self._random.choice((5.625, 6.75, 7.875)))
        for start, end in pairwise((low, *parts)):
            shelf = self._between(0.6, 6)
            self._cascade(
                complex(shelf, (start + end) / 2), 1, (end - start) / 2, shelf=shelf + OVERLAP
            )
            if chance() < 0.6:
                self._boulders(complex(self._between(1.5, shelf + 1.5), start))
        self._spray(complex(self._between(11, 15), self._between(-7, 7)))
        if self._has_stack and chance() < 0.85:
            self._stack(complex(self._between(STACKS_FROM, REACH - 15), self._between(-4, 4)))
        elif chance() < 0.35:
            self._columns(complex(self._between(62, REACH - 12), self._between(-6, 6)))

    def corner(self) -> None:
        """A bastion of rock, with a spring that runs out down a gorge."""
        cell, diagonal = 6.75, cmath.rect(1, math.pi / 4)
        for row, column in np.ndindex(9, 9):
            at = complex(row + 0.5, column + 0.5) * cell
            top = self._between(0, 6) - 0.55 * abs(at) + 2
            top = min(top, LIP_ROCK) if row + column == 0 else top
            if (abs(row - column) > 1 or row + column < 4) and top > 2 - FLOOR_DEPTH:
                self._rock(at, complex(cell, cell) / 2, top, showing=16)
        self._cascade(15 * diagonal, diagonal, 9.6, top=-8.5)
        self._stack(cmath.rect(STACKS_FROM + 12, 0.35))
        self._stack(cmath.rect(STACKS_FROM + 20, 1.15))
        self._columns(cmath.rect(REACH - 25, 0.75))

    def rainbow(self) -> None:
        foot, way = self._placed(self._between(26, 32)), self._outward
        radius = self._between(36, 44)
        record = _pack_rainbow(foot.real, -17, foot.imag, way.real, way.imag, radius)
        self.section.rainbows.append(Piece(-1.0, record))

    def _placed(self, at: complex) -> complex:
        return self._lip + at * self._outward

    def _slope(self, top: float, far: complex) -> float:
        return -top / (abs(far) if self._is_corner else far.real)

    def _water_at(self, along: float) -> list[float]:
        """Each biome's color runs into the next."""
        other = RIM_LOOKS[self._neighbours[along > 0]].water
        share = min(abs(along) / TILE_SIZE, 0.5)
        return [a + (b - a) * share for a, b in zip(self._look.water, other, strict=True)]

    def _cascade(
        self,
        lip: complex,
        way: complex,
        half_width: float,
        top: float = 0.0,
        lava: bool = False,
        shelf: float = 0.0,
    ) -> None:
        for tier in range(1, TIERS + 1):
            level = -FLOOR_DEPTH * (tier / TIERS) ** 1.3
            level += self._between(-1.5, 1.5) + top / 2 if tier < TIERS else 0
            length = self._tread + self._between(-1.5, 1.5) + 2 * (tier == TIERS) - shelf / 2
            arc = min(self._between(8, 9.5) + 2 * tier, length - 4)
            self._fall(lip, way, top, (half_width, top - level, arc, length), lava, shelf)
            lip, top, shelf = lip + way * length, level, 0.0

    def _fall(
        self,
        lip: complex,
        way: complex,
        top: float,
        size: tuple[float, float, float, float],
        lava: bool = False,
        shelf: float = 0.0,
    ) -> None:
        half_width, drop, arc, length = size
        at, outward = self._placed(lip), way * self._outward
        left, right = (
            LAVA if lava else self._water_at(lip.imag + side * half_width * way.real)
            for side in (-1, 1)
        )
        place = at.real, top, at.imag, outward.real, outward.imag
        record = _pack_fall(*place, *size, shelf, *left, *right, lava)
        slope = min(self._slope(top, lip + way), self._slope(top - drop, lip + way * length))
        self.section.falls.append(Piece(slope, record))
        scatter = self._own_numbers()
        count = self._mistiness * min(half_width + 2, 9) * (drop - top) / 900
        for _ in range(0 if lava else int(count + scatter.random())):
            foot = lip + way * complex(arc + 1, scatter.uniform(-half_width, half_width))
            radius = scatter.uniform(1.6, 2.8) + 0.07 * (drop - top)
            self._puff(foot, top - drop, radius, 2.2 * radius, scatter.random())

    def _own_numbers(self) -> random.Random:
        """For puffs, so that the rocks are the same however many of them there are."""
        return random.Random(self._random.random())

    def _spray(self, at: complex) -> None:
        """A plume that climbs past the lip, and so shows from the sea."""
        scatter, count = self._own_numbers(), round(1.4 + 0.7 * self._mistiness)
        rise, first = scatter.uniform(10, 19), scatter.random()
        for index in range(count):
            foot, radius = at + scatter.gauss(0, 2.5) * 1j, scatter.uniform(2.2, 3.5)
            self._puff(foot, -6, radius, rise, (first + index / count) % 1)

    def _puff(self, foot: complex, level: float, radius: float, rise: float, phase: float) -> None:
        at = self._placed(foot)
        record = _pack_puff(at.real, level, at.imag, radius, rise, phase)
        self.section.puffs.append(Piece(self._slope(level + rise + radius, foot), record))

    def _boulders(self, at: complex) -> None:
        """They stand in the water that runs to the lip."""
        half = complex(self._between(0.8, 1.5), self._between(0.9, 2.2))
        self._rock(at, half, self._between(0.7, LIP_ROCK), showing=5)
        beside = at + complex(self._between(0, 1.5), self._random.choice((-1, 1)) * half.imag * 1.3)
        self._rock(beside, half * 0.6, self._between(0.3, 0.6), showing=3)

    def _rock(self, at: complex, half: complex, top: float, showing: float = math.inf) -> None:
        """Only so much of its height is `showing`; the rest is never seen."""
        centre, sides = self._placed(at), half * self._outward
        grown = top > self._between(-22, -2)
        shade = self._between(0.8, 1.08)
        color = [shade * channel for channel in (self._look.growth if grown else BARE)]
        size = abs(sides.real), abs(sides.imag), max(top - showing, -FLOOR_DEPTH), top
        record = _pack_rock(centre.real, centre.imag, *size, *color)
        self.section.rocks.append(Piece(self._slope(top, at + half), record))

    def _buttress(self, along: float, half_width: float) -> None:
        """Steps of rock that part the falls."""
        out, top, end = 0.0, self._between(0.6, LIP_ROCK), self._tread * self._between(0.8, 1.7)
        wider = 0.0
        while out < end:
            length = self._between(5.5, 9)
            at = complex(out + length / 2, along + self._between(-wider, wider))
            self._rock(
                at,
                complex(length / 2, half_width + wider),
                top,
                showing=top + 5 + 0.8 * (out + length),
            )
            out, wider = out + length, self._between(0.1, 1.3)
            top = self._between(2, 9) - out * FLOOR_DEPTH / (self._tread * TIERS)
        # The water beside it runs on further, and must not end in a bare gap.
        level = max(top - 8, 2 - FLOOR_DEPTH)
        arc = max(TERRACES_REACH + 6 - out, 12)
        size = half_width, level + FLOOR_DEPTH, arc, arc + 8
        self._fall(complex(out, along), 1, level, size)

    def _columns(self, at: complex) -> None:
        height = self._between(6, 22)
        angle = self._between(0, math.tau)
        for index in range(self._random.randint(3, 5)):
            half = self._between(1.7, 3.1)
            offset = cmath.rect(self._between(3.5, 6) if index else 0, angle + index * 1.9)
            self._rock(at + offset, complex(half, half), height - FLOOR_DEPTH)
            height *= self._between(0.5, 0.8)

    def _stack(self, at: complex) -> None:
        """A tower of rock, with a fall that faces the map."""
        top = self._between(-8, 22)
        half = self._between(5, 6.5) + 0.12 * (22 - top)  # a low one is a broad mesa
        self._rock(at, complex(half, half), top)
        for wider, share in ((2.0, 0.72), (4.5, 0.45)):  # ledges, so that it tapers
            ledge = (top + FLOOR_DEPTH) * share * self._between(0.85, 1.1) - FLOOR_DEPTH
            aside = complex(wider * 1.1, self._between(-wider, wider))
            self._rock(at + aside, complex(half + wider, half + wider * 1.5), ledge)
        self._rock(at + complex(1.2, self._between(-2, 2)), complex(half, half) * 0.55, top + 3.5)
        for side in (-1j, 1j):
            height = top + FLOOR_DEPTH
            for step in range(2):
                height *= self._between(0.5, 0.85)
                beside = at + side * (half + 3 + 4 * step) + self._between(-half, half - 3)
                self._rock(beside, (1 + 1j) * self._between(2.4, 3.8), height - FLOOR_DEPTH)
        size = half * self._between(0.3, 0.5), top - 1 + FLOOR_DEPTH, 6.0, 17.0
        self._fall(at - half, -1, top - 1, size, lava=self._biome == Biome.VOLCANIC and top > 8)
