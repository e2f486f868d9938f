"""Version 2 of Aeolus's save and recording. Once released, never edit it.

Both state how their tiles are numbered. A recording holds only what is shown, and of that only what
changed in each step.
"""

from collections.abc import Callable
from typing import Annotated, Generic, NamedTuple, TypeVar

import msgspec
import numpy as np
from msgspec import Meta
from msgspec.structs import asdict

from tidegrid.core.arrays import Ints, Points
from tidegrid.games.aeolus.files import v1
from tidegrid.games.aeolus.files.chapters import Chapters
from tidegrid.games.aeolus.files.v1 import Amount, Count
from tidegrid.storage.archive import Archive, Schema, point_of_pair
from tidegrid.storage.merge_patch import Json, patched

CHAPTER_STEPS = 100
Tiles = Annotated[int, Meta(ge=1, le=64)]


class Terrain(Schema, frozen=True):
    """The facts of a save, and of a recording."""

    seed: str
    screens: Annotated[int, Meta(ge=1, le=32)]  # along each side
    islands: Annotated[list[v1.Island], Meta(min_length=6, max_length=1000)]
    screen: tuple[Tiles, Tiles]  # across and down
    margin: Tiles


class ShownVessel(Schema, frozen=True, omit_defaults=True):
    """What is shown of a vessel."""

    kind: v1.Ship
    at: complex
    tile: int
    health: float
    next_tile: int | None = None  # which it faces
    strength: v1.Positive = 1.0
    task: v1.Task = "idle"
    cargo: v1.Cargo = 0
    tacking: bool = False
    has_fired: bool = False
    revealed_until: Count = 0


class ShownSide(Schema, frozen=True):
    """What is shown of either side."""

    supply: Amount
    favor: Amount
    roads: dict[int, v1.Segment]
    structures: dict[int, v1.Structure]
    vessels: dict[Count, ShownVessel]  # by id
    hydrogen: bool
    powers: dict[v1.Power, v1.Casting]


class Player(Schema, frozen=True):
    """What is shown of Aeolus alone."""

    hand: v1.Hand
    deliveries: Count
    explored: bytes
    seen_roads: dict[int, v1.Links]
    seen_structures: dict[int, v1.Sighting]


class ShownTide(Schema, frozen=True):
    """What is shown of the waves, his temper and the tutorial."""

    next_at: Count
    temper: Annotated[str, Meta(max_length=12)]
    lesson: Count
    waited: Count
    launched: Count
    surge_until: Count
    fog_until: Count


class ShownFrame(Schema, frozen=True, omit_defaults=True):
    """What is shown after one step."""

    now: Count
    aeolus: ShownSide
    poseidon: ShownSide
    player: Player
    tide: ShownTide
    ore: list[Amount]
    defied: bool
    events: list[v1.Event]
    outcome: v1.Outcome | None = None


AnyState = TypeVar("AnyState", bound=v1.State)
AnyFrame = TypeVar("AnyFrame", bound=ShownFrame)


class Map(NamedTuple):
    """A map's facts and arrays."""

    terrain: Terrain
    land: Ints
    wind: Points


class Save(NamedTuple, Generic[AnyState]):
    """The contents of a save file."""

    map: Map
    state: AnyState


class Recording(NamedTuple, Generic[AnyFrame]):
    """The contents of a recording file."""

    map: Map
    last_step: int
    frame_at: Callable[[int], AnyFrame]  # raises ValueError where the file is damaged


def read_save(archive: Archive) -> Save[v1.State]:
    stored = Map(archive.facts(Terrain), *v1.read_map_arrays(archive, "state"))
    return Save(stored, v1.read_state(archive))


def read_recording(archive: Archive) -> Recording[ShownFrame]:
    return read_frames(archive, ShownFrame)


def read_frames(archive: Archive, kind: type[AnyFrame]) -> Recording[AnyFrame]:
    stored = Map(archive.facts(Terrain), *v1.read_map_arrays(archive, "chapters", "starts"))
    starts = archive.array("starts", np.int64).tolist()
    chapters = Chapters(archive.array("chapters", np.uint8), starts, CHAPTER_STEPS)
    return Recording(stored, chapters.last_step, _FrameReader(chapters, kind).frame_at)


class _FrameReader(Generic[AnyFrame]):
    """Decodes frames. A chapter's first line is a whole frame, and the others are merge patches."""

    def __init__(self, chapters: Chapters, kind: type[AnyFrame]) -> None:
        self._chapters, self._kind, self._step = chapters, kind, -1
        self._frame: Json = {}

    def frame_at(self, step: int) -> AnyFrame:
        lines = self._chapters.lines_up_to(step)
        follows = step == self._step + 1 and len(lines) > 1
        frame = self._frame if follows else {}
        for line in lines[-1:] if follows else lines:
            frame = patched(frame, msgspec.json.decode(line, type=Json))
        self._step, self._frame = step, frame
        return msgspec.convert(frame, self._kind, dec_hook=point_of_pair, str_keys=True)


def migrate_save(old: v1.Save) -> Save[v1.State]:
    return Save(_migrate_map(old), old.state)


def migrate_recording(old: v1.Recording) -> Recording[ShownFrame]:
    """Converts each step when it is asked for, so that a long recording opens at once."""
    return Recording(_migrate_map(old), old.last_step, lambda step: frame_of(old.state_at(step)))


def frame_of(state: v1.State) -> ShownFrame:
    (us, foe), tide = state.sides, state.tide
    temper = tide.ladder[tide.rung].name
    times = tide.lesson, tide.waited, tide.launched, tide.surge_until, tide.fog_until
    return ShownFrame(
        now=state.now,
        aeolus=_shown_side(us),
        poseidon=_shown_side(foe),
        player=Player(us.hand, us.deliveries, us.explored, us.seen_roads, us.seen_structures),
        tide=ShownTide(tide.next_at, temper, *times),
        ore=state.ore,
        defied=state.defied,
        events=state.events,
        outcome=state.outcome,
    )


def _migrate_map(old: v1.Save | v1.Recording) -> Map:
    terrain = Terrain(**asdict(old.terrain), screen=v1.SCREEN, margin=v1.MARGIN)
    return Map(terrain, old.land, old.wind)


def _shown_side(side: v1.Side) -> ShownSide:
    vessels = {
        vessel.id: ShownVessel(
            kind=vessel.kind,
            at=vessel.at,
            tile=vessel.tile,
            health=vessel.health,
            next_tile=vessel.route[-1] if vessel.route else None,
            strength=vessel.strength,
            task=vessel.task,
            cargo=vessel.cargo,
            tacking=vessel.tacking,
            has_fired=vessel.ready_at > 0,
            revealed_until=vessel.revealed_until,
        )
        for vessel in side.vessels
    }
    return ShownSide(
        side.supply, side.favor, side.roads, side.structures, vessels, side.hydrogen, side.powers
    )
