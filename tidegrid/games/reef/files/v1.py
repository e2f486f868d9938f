"""Version 1 of Reef's save and recording. Released: never edit it.

A step is 1/20 s, and other times are seconds. Places are metres from the middle of the field, as
x + yj with y to the north.
"""

from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from tidegrid.core.arrays import Bytes, Ints
from tidegrid.storage.archive import Archive, Schema
from tidegrid.storage.track import StoredTrack

MAX_STEPS, MAX_FORMATIONS = 10_000_000, 40
SPAN = 16_000  # the count, in a sample, from the middle of the field to its corner

Kind: TypeAlias = Literal["Reef Guard", "Urchins", "Rays", "Nautili", "Leviathans", "Drowned"]
Tier: TypeAlias = Literal["Common", "Uncommon", "Rare", "Epic", "Legendary"]
Side: TypeAlias = Annotated[int, Meta(ge=0, le=1)]  # the Court, the Tide
Edge: TypeAlias = Annotated[int, Meta(ge=0, le=2)]  # front, flank, rear
State: TypeAlias = Annotated[int, Meta(ge=0, le=2)]  # standing, routing, gone
# Charge, flank, rear, break, rally, destroyed, left, impaled.
Happening: TypeAlias = Annotated[int, Meta(ge=0, le=7)]
Wing: TypeAlias = Annotated[int, Meta(ge=-1, le=1)]  # west, east
Size: TypeAlias = Annotated[int, Meta(ge=1, le=500)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_STEPS)]
Positive: TypeAlias = Annotated[float, Meta(ge=0.1, le=1000)]
Length: TypeAlias = Annotated[float, Meta(ge=0.1, le=5)]
Metres: TypeAlias = Annotated[float, Meta(ge=1, le=200)]
STANDING = 0
ALIVE, KILLED, FLED = range(3)  # a body's fate

BODY_ARRAYS = {
    **{"position": "<c16", "slot": "<i8", "offset": "<c16", "outer": "?"},
    **{"struck": "<f8", "striking": "?", "fate": "u1", "gone_at": "<i8"},
}
SAMPLE_COLUMNS = (  # each has an entry for every formation
    *(("anchor", "<c8"), ("facing", "<c8"), ("pressure", "<f4"), ("run_up", "<f4")),
    *(("state", "u1"), ("worst_edge", "u1"), ("target", "i1")),
)


class Entry(Schema, frozen=True, array_like=True):
    """A number of identical formations in a shoal."""

    kind: Kind
    formations: Annotated[int, Meta(ge=1, le=MAX_FORMATIONS // 2)]
    size: Size | None
    tier: Tier
    seed: str | None


class Placement(Schema, frozen=True, array_like=True):
    """Where a shoal lines up."""

    line: Annotated[float, Meta(gt=0, lt=99)]
    shift: Annotated[float, Meta(gt=-99, lt=99)]
    wings: Annotated[tuple[Wing, ...], Meta(min_length=1)]


class Muster(Schema, frozen=True, array_like=True):
    """The two shoals of a battle."""

    shoals: tuple[tuple[Entry, ...], tuple[Entry, ...]]
    name: Annotated[str, Meta(max_length=40)]
    placements: tuple[Placement, Placement]


class Field(Schema, frozen=True):
    """The shape of the sea floor."""

    scale: Annotated[float, Meta(ge=1, le=20)]
    half_width: Metres
    half_length: Metres
    plain_depth: Metres
    channel_depth: Metres
    channel_width: Metres
    shelf_depth: Metres
    shelf_radius: Metres
    shelf_x: Metres
    shelf_y: Metres
    deep_depth: Metres

    @property
    def radius(self) -> float:
        """The distance from the middle to a corner."""
        return abs(complex(self.half_width, self.half_length) * self.scale)


class Stats(Schema, frozen=True):
    """A formation's statistics."""

    bodies: Size
    files: Size
    spacing: Length
    health: Positive
    attack: Positive
    defence: Positive
    reach: Length
    speed: Positive
    charge: Positive
    nerve: Positive | None
    turn_rate: Positive
    wheel_rate: Positive
    tires: bool
    contagion: Positive


class Sheet(Schema, frozen=True):
    """A formation's name, type, tier, traits and statistics."""

    name: Annotated[str, Meta(max_length=60)]
    kind: Kind
    tier: Tier
    traits: Annotated[tuple[Annotated[str, Meta(max_length=30)], ...], Meta(max_length=3)]
    stats: Stats


class Record(Schema, frozen=True):
    """A formation's achievements."""

    kills: Count
    flank_attacks: Count
    rear_attacks: Count
    routed: Count


class Leg(Schema, frozen=True):
    """One order: to attack, or to go to a place."""

    target: int | None
    to: complex
    facing: complex | None
    pace: Positive | None


class Blows(Schema, frozen=True):
    """What one enemy is doing to a formation."""

    edge: Edge
    at: complex
    strikers: Count
    ahead: bool
    solid: bool
    idle: float
    counted: Edge
    charged: bool


class Formation(Schema, frozen=True):
    """The state of one formation."""

    id: int
    side: Side
    sheet: Sheet
    first: int
    anchor: complex
    facing: complex
    count: int
    fled: int
    half_width: Annotated[float, Meta(ge=0.01, le=1e4)]
    half_depth: Annotated[float, Meta(ge=0.01, le=1e4)]
    state: State
    record: Record
    legs: list[Leg]
    route: list[complex] | None
    velocity: complex
    crowded: bool
    breaking_off: float | None
    blows: dict[int, Blows]
    foes: list[int]
    touching: bool
    pinned: bool
    worst_edge: Edge
    wheeling: float
    in_melee: float
    clear: float
    run_up: float
    since_charge: float
    vigour: float
    luck: float
    depth: float
    wounds: float
    drain: float
    trend: Annotated[int, Meta(ge=-1, le=1)]
    pressure: float
    since_shock: float
    safe: float
    rallied: bool


class Event(Schema, frozen=True, array_like=True):
    """One entry in the log."""

    step: Count
    what: Happening
    whom: int
    by: Annotated[int, Meta(ge=-1)]  # -1 for nobody
    lost: Count


class Plan(Schema, frozen=True):
    """What a commander remembers about one formation."""

    hesitation: float
    target: int | None
    chosen_at: float
    waited: float
    rests_until: float


class Commander(Schema, frozen=True):
    """The state of the bot for one side."""

    side: Side
    holds_fast_until: float
    plans: dict[int, Plan]


class SaveFacts(Schema, frozen=True):
    """The part of a save that is stored as JSON."""

    muster: Muster
    seed: str
    field: Field
    formations: Annotated[list[Formation], Meta(max_length=MAX_FORMATIONS)]
    steps: Count
    log: list[Event]
    commander: Commander


class RecordingFacts(Schema, frozen=True):
    """The part of a recording that is stored as JSON."""

    seed: str
    name: Annotated[str, Meta(max_length=40)]
    field: Field
    sheets: Annotated[list[tuple[Side, Sheet]], Meta(max_length=MAX_FORMATIONS)]
    log: list[Event]


class Save(NamedTuple):
    """The contents of a save file."""

    facts: SaveFacts
    bodies: dict[str, NDArray[Any]]


class Recording(NamedTuple):
    """The contents of a recording file."""

    facts: RecordingFacts
    samples: StoredTrack
    fate: Bytes
    gone_at: Ints


def sample_type(formations: int, bodies: int) -> np.dtype[np.void]:
    """The dtype of a sample. A body is an x and a y; the lowest bit of x says if it is striking."""
    columns = [(name, kind, (formations,)) for name, kind in SAMPLE_COLUMNS]
    return np.dtype([("step", "<u4"), *columns, ("bodies", "<i2", (2 * bodies,))])


def read_bodies(archive: Archive, facts: SaveFacts) -> dict[str, NDArray[Any]]:
    archive.refuse_other_arrays(*BODY_ARRAYS)
    count = sum(formation.sheet.stats.bodies for formation in facts.formations)
    return {name: archive.array(name, dtype, count) for name, dtype in BODY_ARRAYS.items()}


def read_save(archive: Archive) -> Save:
    facts = archive.facts(SaveFacts)
    return Save(facts, read_bodies(archive, facts))


def read_recording(archive: Archive) -> Recording:
    archive.refuse_other_arrays("samples", "fate", "gone_at")
    facts = archive.facts(RecordingFacts)
    bodies = sum(sheet.stats.bodies for _, sheet in facts.sheets)
    return Recording(
        facts,
        StoredTrack(archive.array("samples", sample_type(len(facts.sheets), bodies))),
        archive.array("fate", np.uint8, bodies),
        archive.array("gone_at", "<i8", bodies),
    )
