"""The whole state of a battle: formations as records, and their bodies as arrays."""

import dataclasses
import math
from enum import Enum, IntEnum
from typing import NamedTuple

import numpy as np
from msgspec import Struct, field

from tidegrid.core.arrays import Bools, Bytes, Floats, Ints, Points
from tidegrid.games.reef.sim.army.muster import COURT, TIDE
from tidegrid.games.reef.sim.army.sheets import Sheet
from tidegrid.games.reef.sim.ground.field import Field

STEPS_A_SECOND = 20
STEP_SECONDS = 1 / STEPS_A_SECOND
LONG_AGO = 1e3  # seconds
ALIVE, KILLED, FLED = range(3)


class Edge(IntEnum):
    """A side of a formation that can be struck."""

    FRONT = 0
    FLANK = 1
    REAR = 2


class State(IntEnum):
    """Whether a formation still fights."""

    STANDING = 0
    ROUTING = 1
    GONE = 2


class Outcome(Enum):
    """Who won a battle."""

    COURT = "court"
    TIDE = "tide"
    DRAW = "draw"


class Happening(IntEnum):
    """A kind of event."""

    CHARGE = 0
    FLANK = 1
    REAR = 2
    BREAK = 3
    RALLY = 4
    DESTROYED = 5
    LEFT = 6
    IMPALED = 7


class Event(NamedTuple):
    """One entry in a battle's log."""

    step: int
    what: Happening
    whom: int  # the formation that it happened to
    by: int = -1
    lost: int = 0  # its bodies killed so far


class Leg(Struct):
    """One order: to attack a formation, or else to go to a place."""

    target: int | None = None
    to: complex = 0j
    facing: complex | None = None
    pace: float | None = None  # a group's, which is its slowest member's


class Blows(Struct):
    """What one enemy formation is doing to this one."""

    edge: Edge
    at: complex = 0j  # the middle of the strikers
    strikers: int = 0
    ahead: bool = True  # they strike within their own front arc
    solid: bool = False  # enough of them to pin or to frighten
    idle: float = 0.0
    counted: Edge = Edge.FRONT  # the worst that has gone on the striker's record
    charged: bool = False


class Record(Struct):
    """A formation's achievements, for its card and the report."""

    kills: int = 0
    flank_attacks: int = 0
    rear_attacks: int = 0
    routed: int = 0


class Formation(Struct, eq=False):
    """A block of bodies that moves and fights as one.

    In its own frame, ahead is +1 and left is +j. Times are in seconds.
    """

    id: int
    side: int
    sheet: Sheet
    first: int  # its bodies follow one another from here
    anchor: complex  # its middle
    facing: complex
    count: int
    fled: int = 0
    half_width: float = 1.0
    half_depth: float = 1.0
    state: State = State.STANDING
    record: Record = field(default_factory=Record)

    legs: list[Leg] = field(default_factory=list)
    route: list[complex] | None = None  # corners on the way; None until it is planned
    velocity: complex = 0j
    crowded: bool = False  # passing through friends
    breaking_off: float | None = None  # since it was told to leave a melee

    blows: dict[int, Blows] = field(default_factory=dict)  # by striker
    foes: list[int] = field(default_factory=list)  # unbroken enemies that it is in a melee with
    touching: bool = False
    pinned: bool = False
    worst_edge: Edge = Edge.FRONT  # on which it is solidly struck
    wheeling: float = 0.0
    in_melee: float = 0.0
    clear: float = LONG_AGO
    run_up: float = 0.0  # metres
    since_charge: float = LONG_AGO
    vigour: float = 1.0  # what fatigue leaves of its attack
    luck: float = 1.0
    depth: float = 0.0
    wounds: float = 0.0
    drain: float = 0.0  # the fraction of its full strength that it loses a second, smoothed
    trend: int = 0  # 1 winning, -1 losing

    pressure: float = 0.0
    since_shock: float = LONG_AGO
    safe: float = 0.0
    rallied: bool = False

    @property
    def bodies(self) -> slice:
        return slice(self.first, self.first + self.sheet.stats.bodies)

    @property
    def killed(self) -> int:
        return self.sheet.stats.bodies - self.count - self.fled

    @property
    def alarm(self) -> float:
        """Pressure as a fraction of nerve."""
        return self.pressure / (self.sheet.stats.nerve or math.inf)

    @property
    def target(self) -> int | None:
        return self.legs[0].target if self.legs else None

    def bearing_of(self, point: complex) -> float:
        """Degrees off its front, to either side, once its rectangle is scaled to a square."""
        local = (point - self.anchor) / self.facing
        aside, ahead = abs(local.imag) / self.half_width, local.real / self.half_depth
        return math.degrees(math.atan2(aside, ahead))

    def edge_towards(self, point: complex) -> Edge:
        bearing = self.bearing_of(point)
        return Edge.FRONT if bearing <= 45 else Edge.FLANK if bearing <= 135 else Edge.REAR

    def outward(self, edge: Edge, point: complex) -> tuple[complex, float]:
        """The way out through an edge, and how far off that is. The flank is the nearer one."""
        if edge is Edge.FLANK:
            left = math.copysign(1, ((point - self.anchor) / self.facing).imag)
            return self.facing * 1j * left, self.half_width
        return (self.facing if edge is Edge.FRONT else -self.facing), self.half_depth

    def gap_to(self, point: complex) -> float:
        """The distance from its rectangle to a point; 0 inside."""
        local = (point - self.anchor) / self.facing
        ahead, aside = abs(local.real) - self.half_depth, abs(local.imag) - self.half_width
        return math.hypot(max(ahead, 0), max(aside, 0))


@dataclasses.dataclass(eq=False)
class Bodies:
    """Every creature in a battle, as one array for each property."""

    position: Points
    slot: Ints  # counted along each rank from its middle outwards, front rank first
    offset: Points  # of the slot from the middle of the front rank, in the formation's frame
    outer: Bools  # on an edge of the formation
    struck: Floats
    striking: Bools
    fate: Bytes
    gone_at: Ints  # the step

    @classmethod
    def blank(cls, count: int) -> "Bodies":
        return cls(**{name: np.zeros(count, dtype) for name, dtype in BODY_FIELDS.items()})


BODY_FIELDS = {
    **{"position": "<c16", "slot": "<i8", "offset": "<c16", "outer": "?"},
    **{"struck": "<f8", "striking": "?", "fate": "u1", "gone_at": "<i8"},
}


@dataclasses.dataclass(eq=False)
class Battle:
    """The state of one battle."""

    seed: str
    name: str
    field: Field
    formations: list[Formation]  # the Court's come first
    bodies: Bodies
    steps: int = 0
    outcome: Outcome | None = None
    log: list[Event] = dataclasses.field(default_factory=list)

    def __post_init__(self) -> None:
        stats = [formation.sheet.stats for formation in self.formations]
        self.owner: Ints = np.arange(len(stats)).repeat([each.bodies for each in stats])
        self.radius: Floats = np.array([each.radius for each in stats])[self.owner]
        self.reach: Floats = np.array([each.reach for each in stats])[self.owner]
        self.side: Ints = np.array([formation.side for formation in self.formations])[self.owner]
        self.widest, self.longest_reach = float(self.radius.max()), float(self.reach.max())

    @property
    def seconds(self) -> float:
        return self.steps * STEP_SECONDS

    def standing(self, side: int) -> list[Formation]:
        return [f for f in self.formations if f.side == side and f.state is State.STANDING]

    def verdict(self) -> Outcome | None:
        """A side with nobody standing has lost."""
        court, tide = self.standing(COURT), self.standing(TIDE)
        if court and tide:
            return None
        return Outcome.COURT if court else Outcome.TIDE if tide else Outcome.DRAW

    def report(self, what: Happening, whom: Formation, by: int = -1) -> None:
        self.log.append(Event(self.steps, what, whom.id, by, whom.killed))
