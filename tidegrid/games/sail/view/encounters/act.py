"""What every encounter has: a cast of creatures, and where they are at any time."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import NamedTuple

NEVER, LONG_AGO = 1e9, -1e3


class Figure(Enum):
    """A creature that can be in an act."""

    DOLPHIN = auto()
    PINK_DOLPHIN = auto()
    ORCA = auto()
    WHALE = auto()
    WHITE_WHALE = auto()
    GULL = auto()
    GUIDE = auto()


class Course(NamedTuple):
    """Where the boat is, and the unit vector that it points along."""

    position: complex
    ahead: complex


class Placement(NamedTuple):
    """One creature at one time. Angles are in radians."""

    x: float
    y: float
    z: float
    ahead_x: float
    ahead_z: float
    pitch: float
    roll: float
    presence: float  # 0 is faded away
    effort: float  # of its stroke

    @property
    def ground(self) -> complex:
        return complex(self.x, self.z)


def placed(
    ground: complex,
    height: float,
    ahead: complex,
    presence: float,
    pitch: float = 0.0,
    roll: float = 0.0,
    effort: float = 1.0,
) -> Placement:
    facing = ahead.real, ahead.imag, pitch, roll
    return Placement(ground.real, height, ground.imag, *facing, presence, effort)


def ease(start: float, end: float, value: float) -> float:
    """GLSL's smoothstep."""
    if value <= start:
        return 0.0
    if value >= end:
        return 1.0
    fraction = (value - start) / (end - start)
    return fraction * fraction * (3 - 2 * fraction)


class Act(ABC):
    """Some creatures that come and go. None is present at its `start` or at its `end`."""

    def __init__(self, start: float, end: float, cast: list[tuple[Figure, float]]) -> None:
        """`cast` gives each creature's figure and size."""
        self.start, self.end, self.cast = start, end, cast

    @abstractmethod
    def placements(self, time: float, boat: Course) -> list[Placement]:
        """One for each of the cast."""

    def advance(self, now: float, boat: Course) -> None:  # noqa: B027
        """Called many times a second, for an act that splashes or steers."""
