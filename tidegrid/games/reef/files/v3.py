"""Version 3 of Reef's save and 2 of its recording, which add generated ground.

Once released, never edit it.
"""

from typing import Annotated, Any, NamedTuple, TypeAlias

from msgspec import Meta
from msgspec.structs import asdict
from numpy.typing import NDArray

from tidegrid.core.arrays import Bytes, Ints
from tidegrid.games.reef.files import v1, v2
from tidegrid.storage.archive import Archive, Schema
from tidegrid.storage.track import StoredTrack

Extent: TypeAlias = Annotated[float, Meta(ge=0.1, le=2000)]


class Patch(Schema, frozen=True):
    """A round part of the floor."""

    at: complex
    radius: Extent


class Trench(Schema, frozen=True):
    """A straight channel."""

    start: complex
    end: complex
    width: Extent


Patches: TypeAlias = Annotated[tuple[Patch, ...], Meta(max_length=32)]


class Ground(Schema, frozen=True):
    """The features of a generated field."""

    name: Annotated[str, Meta(max_length=40)]
    shelves: Patches
    trenches: Annotated[tuple[Trench, ...], Meta(max_length=32)]
    outcrops: Patches
    kelp: Patches
    current: complex  # a fraction of a formation's speed


class SaveFacts(v2.SaveFacts, frozen=True):
    """The part of a save that is stored as JSON."""

    ground: Ground | None  # None for the shelves and channel that `field` describes


class RecordingFacts(v1.RecordingFacts, frozen=True):
    """The part of a recording that is stored as JSON."""

    ground: Ground | None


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


def read_save(archive: Archive) -> Save:
    facts = archive.facts(SaveFacts)
    return Save(facts, v1.read_bodies(archive, facts))


def migrate_save(old: v2.Save) -> Save:
    return Save(SaveFacts(**asdict(old.facts), ground=None), old.bodies)


def read_recording(archive: Archive) -> Recording:
    archive.refuse_other_arrays("samples", "fate", "gone_at")
    facts = archive.facts(RecordingFacts)
    bodies = sum(sheet.stats.bodies for _, sheet in facts.sheets)
    return Recording(
        facts,
        StoredTrack(archive.array("samples", v1.sample_type(len(facts.sheets), bodies))),
        archive.array("fate", "u1", bodies),
        archive.array("gone_at", "<i8", bodies),
    )


def migrate_recording(old: v1.Recording) -> Recording:
    return Recording(RecordingFacts(**asdict(old.facts), ground=None), *old[1:])
