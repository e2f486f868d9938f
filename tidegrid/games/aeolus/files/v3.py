"""Version 3 of Aeolus's save and recording, and 1 of its medals. Once released, never edit it.

A save or recording is that of version 2, with one more fact: which trial it is, if any.
"""

from collections.abc import Callable
from typing import Annotated, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from tidegrid.games.aeolus.files import v2
from tidegrid.storage.archive import Archive, Schema

Content = TypeVar("Content")
TrialName: TypeAlias = Annotated[str, Meta(max_length=40)]


class Facts(v2.Terrain, frozen=True):
    """The facts of a save, and of a recording."""

    trial: TrialName | None


class Award(Schema, frozen=True):
    """Which of its three medals a trial has given."""

    trial: TrialName
    medals: tuple[bool, bool, bool]


class Medals(Schema, frozen=True):
    """The facts of the medals file."""

    awards: Annotated[list[Award], Meta(max_length=1000)]


class Played(NamedTuple, Generic[Content]):
    """A save or recording, and its trial."""

    content: Content
    trial: str | None


def migrate_save(old: v2.Save) -> Played[v2.Save]:
    return Played(old, None)


def migrate_recording(old: v2.Recording) -> Played[v2.Recording]:
    return Played(old, None)


def read_save(archive: Archive) -> Played[v2.Save]:
    return _read(archive, v2.read_save)


def read_recording(archive: Archive) -> Played[v2.Recording]:
    return _read(archive, v2.read_recording)


def read_medals(archive: Archive) -> Medals:
    archive.refuse_other_arrays()
    return archive.facts(Medals)


def _read(archive: Archive, read: Callable[[Archive], Content]) -> Played[Content]:
    trial = archive.facts(Facts).trial
    terrain = {key: value for key, value in archive.header.facts.items() if key != "trial"}
    return Played(read(archive._replace(header=replace(archive.header, facts=terrain))), trial)
