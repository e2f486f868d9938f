"""A place to build scenery on, and the records that come of it."""

import cmath
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

import numpy as np

from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.land.smoke import plume
from tidegrid.games.sail.view.models.scenery import Shape
from tidegrid.render import Paint, Point, Rgb, rgb
from tidegrid.render.scene.drawable import packer
from tidegrid.render.scene.effects.lights import LIGHT
from tidegrid.render.scene.instances import INSTANCE

Choice = TypeVar("Choice")

HALF = 5.0  # every island is designed with this half side, and then scaled to its own
FOOTING = -2.5  # where its sides end, under the water
# In `fast`, trim that is thinner than this shows only so far from the focus, and from so high up.
SPECK, SPECK_SIGHT = 0.62, 60.0

# The first six fields are laid out as INSTANCE is.
PIECE = np.dtype(
    [
        ("translation", "f4", 3),
        ("size", "f4", 3),
        ("turn", "f4", 4),
        ("tint", "f4", 3),
        ("detail_offset", "f4"),
        ("phase", "f4"),
        ("finish", "f4", 4),  # emissive, night emissive, translucency and base shade
        ("motion", "f4", 3),  # the sway of its foot and of its top, and its spin
        ("sight", "f4"),  # how far from the focus it has shrunk away
        ("is_landmark", "f4"),
    ]
)
_pack_piece, _pack_light = packer(PIECE), packer(LIGHT)


@dataclass(frozen=True)
class Sights:
    """How far from the focus each kind of piece is drawn."""

    body: float
    trim: float
    bed: float


@dataclass(eq=False)
class Built:
    """The packed records of what stands at one place, and the cylinder that holds it."""

    centre: complex
    sights: Sights
    is_landmark: bool = False
    radius: float = 0.0
    top: float = 0.0
    shores: bytes = b""  # blocks of the body that never dissolve
    body: dict[Shape, bytes] = field(default_factory=lambda: defaultdict(bytes))
    trim: dict[Shape, bytes] = field(default_factory=lambda: defaultdict(bytes))
    specks: bytes = b""  # blocks
    bed: dict[Shape, bytes] = field(default_factory=lambda: defaultdict(bytes))
    casters: dict[Shape, bytes] = field(default_factory=lambda: defaultdict(bytes))  # INSTANCE
    lights: bytes = b""
    smoke: bytes = b""
    beams: list[Point] = field(default_factory=list)

    def glow(self) -> "Built":
        """Its light alone, which reaches into a view that it is not in."""
        return Built(self.centre, self.sights, lights=self.lights, beams=self.beams)


class Site:
    """One tile, in its island's own frame and scale. Points on the ground are x + zj.

    `body` builds what shows from afar, `trim` the small things, and `bed` what is under water.
    Draw random numbers for `fine` alone last, so that both qualities show the same island.
    """

    def __init__(self, world: World, tile: int, random: Random, built: Built, fine: bool) -> None:
        self.world, self.tile, self.built, self.fine = world, tile, built, fine
        self.random, self.between = random, random.uniform
        self.centre: complex = world.island_centres.item(tile)
        self.count = tile  # rises with each piece
        self.scale: float = 1.0
        self.facing: complex = 1 + 0j
        if world.has_island.item(tile):
            self.scale = world.island_half_sides.item(tile) / HALF
            # A square looks the same after a quarter turn, but what stands on it does not.
            self.facing = world.island_facings.item(tile) * self.pick((1, 1j, -1, -1j))
        self.body = Pen(self, built.body, built.sights.body, casts=True)
        self.trim = Pen(self, built.trim, built.sights.trim, casts=fine)
        self.bed = Pen(self, built.bed, built.sights.bed, casts=False)
        self._slabs: list[tuple[float, float, float, float, float]] = []
        self._claims: list[tuple[complex, float]] = []

    def pick(self, choices: Sequence[Choice]) -> Choice:
        return choices[int(self.random.random() * len(choices))]

    def chance(self, fraction: float) -> bool:
        return self.random.random() < fraction

    def angle(self) -> float:
        return self.random.random() * math.tau

    def scatter(self, reach: float) -> complex:
        return complex(self.between(-reach, reach), self.between(-reach, reach))

    def face(self, way: complex) -> None:
        """Turns the frame by quarters, until its +z side is the one that looks most that way."""
        sides = (self.facing * quarter for quarter in (1, 1j, -1, -1j))
        self.facing = max(sides, key=lambda facing: (way / facing).imag)

    def to_world(self, at: complex, height: float) -> Point:
        ground = self.centre + at * self.facing * self.scale
        return ground.real, height * self.scale, ground.imag

    def from_world(self, ground: complex) -> complex:
        return (ground - self.centre) / (self.facing * self.scale)

    def shore(self, height: float, paint: Paint) -> None:
        """The square that the boat runs against."""
        foot, packed = FOOTING if self.fine else 0.0, defaultdict[Shape, bytes](bytes)
        pen = Pen(self, packed, self.built.sights.body, casts=True)
        pen.box(0j, foot, (2 * HALF, height - foot, 2 * HALF), paint)
        self.built.shores += packed[Shape.BLOCK]
        self._slabs.append((0, 0, HALF, HALF, height))

    def slab(
        self,
        at: complex,
        width: float,
        depth: float,
        top: float,
        paint: Paint,
        foot: float | None = None,
    ) -> None:
        """Ground that other things can stand on. By default it rises from what is there."""
        foot = self.height_at(at) if foot is None else foot
        self.body.box(at, foot, (width, top - foot, depth), paint)
        self._slabs.append((at.real, at.imag, width / 2, depth / 2, top))

    def height_at(self, at: complex) -> float:
        x, z, height = at.real, at.imag, 0.0
        for slab_x, slab_z, half_width, half_depth, top in self._slabs:
            if top > height and abs(x - slab_x) <= half_width and abs(z - slab_z) <= half_depth:
                height = top
        return height

    def claim(self, at: complex, radius: float) -> None:
        self._claims.append((at, radius))

    def spot(self, radius: float) -> tuple[complex, float] | None:
        """Claims some free and level ground, and gives its height. None if it finds no room."""
        for _ in range(7):
            at = self.scatter(HALF - radius)
            if all(abs(at - other) > radius + room for other, room in self._claims):
                height, corner = self.height_at(at), complex(radius, radius) * 0.7
                if all(self.height_at(at + corner * way) == height for way in (1, 1j, -1, -1j)):
                    self.claim(at, radius)
                    return at, height
        return None

    def light(
        self, at: complex, height: float, radius: float, color: Rgb, flicker: float = 0.15
    ) -> None:
        self.built.lights += _pack_light(*self.to_world(at, height), radius, *color, flicker)

    def smoke(self, at: complex, height: float, size: float, heat: float = 0.0) -> None:
        """With some `heat` it is dark, glows from below, and throws embers."""
        origin, is_landmark = self.to_world(at, height), self.built.is_landmark
        self.built.smoke += plume(origin, size * self.scale, heat, is_landmark, self.fine)


class Pen:
    """Puts pieces on a site. Later ones are drawn first: they tend to hide the earlier."""

    def __init__(self, site: Site, packed: dict[Shape, bytes], sight: float, casts: bool) -> None:
        self._site, self._packed, self._sight, self._casts = site, packed, sight, casts

    def box(
        self,
        at: complex,
        foot: float,
        size: float | Point,
        paint: Paint,
        turn: float = 0.0,
        tilt: float = 0.0,
        shape: Shape = Shape.BLOCK,
        sway: tuple[float, float] = (0.0, 0.0),
        spin: float = 0.0,
    ) -> None:
        """Leans it towards its +x by `tilt`, then turns it clockwise. `spin` goes on tilting it."""
        site, built, scale = self._site, self._site.built, self._site.scale
        site.count = count = site.count + 1
        # Neighbours differ a little in tone, and in size: faces in one plane would flicker.
        tone, swell = 0.955 + count * 0.618 % 1 * 0.09, count % 11 * 0.004
        width, height, depth = size if isinstance(size, tuple) else (size, size, size)
        width, height, depth = width * scale + swell, height * scale + swell, depth * scale + swell
        x, y, z = site.to_world(at, foot)
        yaw = (cmath.phase(site.facing) + turn) / 2
        cy, sy, cz, sz = math.cos(yaw), -math.sin(yaw), math.cos(tilt / 2), -math.sin(tilt / 2)
        red, green, blue = rgb(paint.color)
        is_speck = self._packed is built.trim and shape is Shape.BLOCK and not site.fine
        is_speck = is_speck and not built.is_landmark and sorted((width, height, depth))[1] < SPECK
        packed = _pack_piece(
            *(x, y, z, width, height, depth, sy * sz, sy * cz, cy * sz, cy * cz),
            *(red * tone, green * tone, blue * tone, paint.detail, count * 0.377 % 6.28),
            *(paint.emissive, paint.night_emissive, paint.translucency, paint.base_shade),
            *(*sway, spin, SPECK_SIGHT if is_speck else self._sight, built.is_landmark),
        )
        if is_speck:
            built.specks += packed
        else:
            self._packed[shape] = packed + self._packed[shape]
        if self._casts and not spin:
            built.casters[shape] += packed[: INSTANCE.itemsize]
        girth = max(width, depth) * (1.0 if shape is Shape.FRONDS else 0.71)
        reach = abs(complex(x, z) - built.centre) + girth + (height if tilt or spin else 0)
        built.radius = max(built.radius, reach)
        built.top = max(built.top, y + height + (girth if tilt else 0))

    def rod(
        self,
        start: tuple[complex, float],
        end: tuple[complex, float],
        thickness: float,
        paint: Paint,
        width: float = 0.0,
        shape: Shape = Shape.BLOCK,
        sway: tuple[float, float] = (0.0, 0.0),
    ) -> None:
        """From one point and height to another. With a `width` it is a plank."""
        run, rise = end[0] - start[0], end[1] - start[1]
        size = thickness, math.hypot(abs(run), rise), width or thickness
        self.box(*start, size, paint, cmath.phase(run), math.atan2(abs(run), rise), shape, sway)

    def drum(self, at: complex, foot: float, width: float, height: float, paint: Paint) -> None:
        self.box(at, foot, (width, height, width), paint, math.pi / 8, shape=Shape.DRUM)

    def spike(
        self, at: complex, foot: float, width: float, height: float, paint: Paint, turn: float = 0.0
    ) -> None:
        self.box(at, foot, (width, height, width), paint, turn, shape=Shape.SPIKE)


def around(count: int, radius: float, first: float = 0.0) -> list[complex]:
    """Points evenly spaced on a circle."""
    return [cmath.rect(radius, first + math.tau * index / count) for index in range(count)]


def on_square(at: complex, half: float) -> complex:
    """The nearest point at which something of that half side is still on the island."""
    limit = HALF - half
    return complex(min(max(at.real, -limit), limit), min(max(at.imag, -limit), limit))
