"""The sea floor: a plain with shelves and trenches, deeps all round, and what stands on it."""

import numpy as np
from msgspec import Struct

from tidegrid.core.arrays import Floats, Points, smoothstep

KELP_PACE = 0.6  # of a formation's speed: too slow for a charge
ROCK_BERTH = 2.0  # the nearest that a formation's middle comes to an outcrop


class Patch(Struct, frozen=True):
    """A round part of the floor."""

    at: complex
    radius: float

    def gap_to(self, point: complex) -> float:
        """Negative inside."""
        return abs(point - self.at) - self.radius


class Trench(Struct, frozen=True):
    """A straight channel with round ends."""

    start: complex
    end: complex
    width: float


class Ground(Struct, frozen=True):
    """The features of a field, in metres. No two outcrops or kelp beds touch."""

    name: str
    shelves: tuple[Patch, ...]
    trenches: tuple[Trench, ...]
    outcrops: tuple[Patch, ...] = ()
    kelp: tuple[Patch, ...] = ()
    current: complex = 0j  # the fraction of its speed that a formation gains by going this way


class Field(Struct, frozen=True):
    """A battlefield. Its own lengths are those at a scale of 1, and describe the reef pass."""

    scale: float = 1
    half_width: float = 100
    half_length: float = 70
    plain_depth: float = 12
    channel_depth: float = 16
    channel_width: float = 20
    shelf_depth: float = 7
    shelf_radius: float = 25
    shelf_x: float = 45
    shelf_y: float = 38
    deep_depth: float = 24
    generated: Ground | None = None  # in place of the reef pass's shelves and channel

    @property
    def corner(self) -> complex:
        """The north-east corner."""
        return complex(self.half_width, self.half_length) * self.scale

    @property
    def ground(self) -> Ground:
        if self.generated:
            return self.generated
        places = (complex(x * self.shelf_x, y * self.shelf_y) for x in (-1, 1) for y in (-1, 1))
        shelves = tuple(Patch(at * self.scale, self.shelf_radius * self.scale) for at in places)
        end = complex(2 * self.corner.real)
        channel = Trench(-end, end, self.channel_width * self.scale)
        return Ground("The reef pass", shelves, (channel,))

    @property
    def outcrops(self) -> tuple[Patch, ...]:
        return self.generated.outcrops if self.generated else ()

    @property
    def kelp(self) -> tuple[Patch, ...]:
        return self.generated.kelp if self.generated else ()

    def clamp(self, point: complex, margin: float = 0) -> complex:
        x, y = self.half_width * self.scale - margin, self.half_length * self.scale - margin
        return complex(min(max(point.real, -x), x), min(max(point.imag, -y), y))

    def off_the_rocks(self, point: complex, margin: float = ROCK_BERTH) -> complex:
        """The nearest place that is so far from every outcrop."""
        for rock in self.outcrops:
            if rock.gap_to(point) < margin:
                away = point - rock.at or 1j
                point = rock.at + away / abs(away) * (rock.radius + margin)
        return point

    def in_kelp(self, point: complex) -> bool:
        return any(bed.gap_to(point) < 0 for bed in self.kelp)

    def pace(self, point: complex, way: complex) -> float:
        """What kelp and the current multiply a formation's speed by, here and going that way."""
        if not self.generated:
            return 1.0
        carried = (self.generated.current.conjugate() * way).real / abs(way)
        return (1 + carried) * (KELP_PACE if self.in_kelp(point) else 1)

    def depth(self, points: Points) -> Floats:
        ground, scale = self.ground, self.scale
        depth = np.full(points.shape, self.plain_depth, points.real.dtype)
        for shelf in ground.shelves:
            on_top = smoothstep((shelf.radius - abs(points - shelf.at)) / scale, -3, 7)
            depth += (self.shelf_depth - depth) * on_top
        for trench in ground.trenches:
            length, offsets = trench.end - trench.start or 1, points - trench.start
            aside = abs(offsets - length * (offsets / length).real.clip(0, 1))
            inside = smoothstep((trench.width / 2 - aside) / scale, -4, 4)
            depth += (self.channel_depth - depth) * inside
        past_x = np.maximum(abs(points.real) / scale - self.half_width + 22, 0)
        past_y = np.maximum(abs(points.imag) / scale - self.half_length + 22, 0)
        return depth + (self.deep_depth - depth) * smoothstep(np.hypot(past_x, past_y), 8, 24)
