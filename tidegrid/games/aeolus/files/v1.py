"""Version 1 of Aeolus's save, recording and memory. Released: never edit it.

Times are steps of 1/5 s. Tiles are numbered row by row from the north-west. Each row is followed by
a margin of tiles, and the map has as many rows of margin above and below it. Places are tiles from
the middle of the map, as x + yj with y to the south.
"""

from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple, TypeAlias

import msgspec
import numpy as np
from msgspec import Meta, field

from tidegrid.core.arrays import Ints, Points
from tidegrid.games.aeolus.files.chapters import Chapters
from tidegrid.storage.archive import Archive, Schema, point_of_pair

SCREEN, MARGIN = (10, 16), 10  # tiles
CHAPTER_STEPS = 25
WATER, BEYOND = -1, -2  # in `land`, which otherwise holds an island's number
NONE = -1

Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
Amount: TypeAlias = Annotated[float, Meta(ge=0, le=1e9)]
Cargo: TypeAlias = Annotated[float, Meta(ge=0, le=1e4)]
Positive: TypeAlias = Annotated[float, Meta(gt=0, le=1e9)]
Role: TypeAlias = Annotated[int, Meta(ge=0, le=1)]  # Aeolus, Poseidon
Links: TypeAlias = Annotated[int, Meta(ge=0, le=15)]  # bits for east, south, west and north
Facing: TypeAlias = Annotated[int, Meta(ge=0, le=7)]  # eighths of a turn clockwise from east
Building: TypeAlias = Literal["great temple", "temple", "yard", "vane", "battery", "pylon", "mast"]
Ship: TypeAlias = Literal["hauler", "priest", "skiff", "trireme", "barge"]
Power: TypeAlias = Literal["tailwind", "wall"]
Shape: TypeAlias = Literal["two", "three", "four", "L", "S", "T", "arm", "cross", "comb"]
Hand: TypeAlias = Annotated[list[Shape], Meta(min_length=3, max_length=3)]
Task: TypeAlias = Literal[
    "idle", "outbound", "loading", "homebound", "unloading", "waiting", "cut off", "consecrating",
    "adrift",
]  # fmt: skip
Happening: TypeAlias = Literal[
    "shot", "wrecked", "sunk", "bounty", "spoils", "delivery", "built", "consecrated", "laid",
    "frayed", "unbound", "reconnected", "broken", "salvaged", "adrift", "rescued", "waiting",
    "tacking", "exhausted", "power", "warning", "wave", "shift", "temper", "born", "over",
]  # fmt: skip


class Memory(Schema, frozen=True):
    """What Poseidon remembers of the player."""

    skill: Annotated[float, Meta(ge=0, le=1)]
    peak: Annotated[float, Meta(ge=0, le=3)]
    taught: bool


class Island(Schema, frozen=True):
    """An island's temple tile, quarry tile and starting ore."""

    centre: int
    quarry: int
    ore: Count


class Terrain(Schema, frozen=True):
    """The facts of a save, and of a recording."""

    seed: str
    screens: Annotated[int, Meta(ge=3, le=10)]
    islands: Annotated[list[Island], Meta(min_length=6, max_length=1000)]


class Segment(Schema, frozen=True, array_like=True):
    """A tile of road."""

    links: Links
    health: float
    piece: Count
    bound_at: Count
    whole_at: Count
    unbinds_at: Count


class Structure(Schema, frozen=True, omit_defaults=True):
    """A building."""

    kind: Building
    tile: int
    health: float
    finished_at: Count = 0
    facing: Facing = 0
    ready_at: Count = 0
    revealed_until: Count = 0


class Vessel(Schema, frozen=True, omit_defaults=True):
    """A ship."""

    id: Count
    kind: Ship
    at: complex
    tile: int
    health: float
    route: list[int] = field(default_factory=list)
    pace: Positive = 1.0
    strength: Positive = 1.0
    task: Task = "idle"
    until: Count = 0
    island: int = NONE
    cargo: Cargo = 0
    tacking: bool = False
    mark: int = NONE
    ready_at: Count = 0
    revealed_until: Count = 0


class Sighting(Schema, frozen=True, array_like=True):
    """An enemy structure as it was last seen."""

    kind: Building
    facing: Facing
    health: float
    finished: bool


class Casting(Schema, frozen=True):
    """The latest use of a power."""

    at: complex
    until: Count
    ready_at: Count


class Mind(Schema, frozen=True):
    """What a bot keeps between decisions."""

    gun_at: Count
    answer_at: Count
    roads_at: Count
    pieces: dict[Literal["island", "enemy"], Count]
    assault_until: Count
    progress_at: Count
    best_standing: float
    attack_spent: Amount
    earned: Amount
    tries: dict[int, Count]
    shunned: dict[int, Count]


class Side(Schema, frozen=True):
    """All that one player owns and knows."""

    role: Role
    supply: Amount
    favor: Amount
    hand: Hand
    draws: Count
    stock: list[Amount]
    explored: bytes  # a bit for each tile
    roads: dict[int, Segment]
    structures: dict[int, Structure]
    vessels: list[Vessel]
    refunds: dict[int, Count]
    hydrogen: bool
    powers: dict[Power, Casting]
    hauler_at: Count
    priest_at: Count
    deliveries: Count
    seen_roads: dict[int, Links]
    seen_structures: dict[int, Sighting]
    mind: Mind


class Temper(Schema, frozen=True):
    """The parameters that Poseidon plays by."""

    name: Annotated[str, Meta(max_length=12)]
    wave_gaps: Annotated[float, Meta(ge=0.1, le=10)]
    wave_size: Annotated[float, Meta(ge=0, le=10)]
    pieces: Annotated[int, Meta(ge=0, le=10)]
    attack_share: Amount
    temples: Count
    guard_guns: Count
    haulers: Count
    reroute_delay: Amount
    wall_threshold: Count


class Tide(Schema, frozen=True):
    """The state of the waves, his temper and the tutorial."""

    next_at: Count
    ladder: Annotated[tuple[Temper, ...], Meta(min_length=1, max_length=4)]
    rung: Count
    climbed_to: Annotated[int, Meta(ge=0, le=3)]
    lesson: Count
    waited: Count
    launched: Count
    surge_until: Count
    fog_until: Count

    def __post_init__(self) -> None:
        if self.rung >= len(self.ladder):
            raise ValueError("his temper is off the ladder")


class Outcome(Schema, frozen=True):
    """Who won, and how."""

    winner: Role
    ending: Literal["temple", "verdict"]


class Event(Schema, frozen=True, array_like=True):
    """Something that happened in a step."""

    happening: Happening
    role: Role
    at: complex
    what: str
    amount: float
    to: complex


class State(Schema, frozen=True):
    """The whole match after one step, stored as JSON."""

    now: Count
    serial: Count
    sides: tuple[Side, Side]
    tide: Tide
    ore: list[Amount]
    outcome: Outcome | None
    defied: bool
    events: list[Event]


class Save(NamedTuple):
    """The contents of a save file."""

    terrain: Terrain
    land: Ints
    wind: Points
    state: State


class Recording(NamedTuple):
    """The contents of a recording file."""

    terrain: Terrain
    land: Ints
    wind: Points
    last_step: int
    state_at: Callable[[int], State]  # raises ValueError where the file is damaged


STATE_DECODER = msgspec.json.Decoder(State, dec_hook=point_of_pair)


def read_memory(archive: Archive) -> Memory:
    archive.refuse_other_arrays()
    return archive.facts(Memory)


def read_map_arrays(archive: Archive, *others: str) -> tuple[Ints, Points]:
    archive.refuse_other_arrays("land", "wind", *others)
    land = archive.array("land", np.int16)
    return land, archive.array("wind", np.complex64, len(land))


def read_state(archive: Archive) -> State:
    return STATE_DECODER.decode(archive.array("state", np.uint8).tobytes())


def read_save(archive: Archive) -> Save:
    return Save(archive.facts(Terrain), *read_map_arrays(archive, "state"), read_state(archive))


def read_recording(archive: Archive) -> Recording:
    """Reads a recording, in which each line of a chapter is a whole state."""
    arrays = read_map_arrays(archive, "chapters", "ends")
    starts = [0, *archive.array("ends", np.int64).tolist()][:-1]
    chapters = Chapters(archive.array("chapters", np.uint8), starts, CHAPTER_STEPS)

    def state_at(step: int) -> State:
        return STATE_DECODER.decode(chapters.lines_up_to(step)[-1])

    return Recording(archive.facts(Terrain), *arrays, chapters.last_step, state_at)
