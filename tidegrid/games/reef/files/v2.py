"""Version 2 of Reef's save, which adds control groups. Once released, never edit it."""

from typing import Annotated, Any, NamedTuple

from msgspec import Meta
from msgspec.structs import asdict
from numpy.typing import NDArray

from tidegrid.games.reef.files import v1
from tidegrid.storage.archive import Archive


class SaveFacts(v1.SaveFacts, frozen=True):
    """The part of a save that is stored as JSON."""

    groups: dict[Annotated[int, Meta(ge=0, le=9)], list[int]]  # formations, by the group's digit


class Save(NamedTuple):
    """The contents of a save file."""

    facts: SaveFacts
    bodies: dict[str, NDArray[Any]]


def read_save(archive: Archive) -> Save:
    facts = archive.facts(SaveFacts)
    return Save(facts, v1.read_bodies(archive, facts))


def migrate_save(old: v1.Save) -> Save:
    return Save(SaveFacts(**asdict(old.facts), groups={}), old.bodies)
