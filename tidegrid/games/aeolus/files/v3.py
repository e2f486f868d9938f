"""Version 3 of Aeolus's save and recording, and 1 of its medals. Once released, never edit it.

A save or recording is that of version 2, with one more fact: which trial it is, if any.
A save also has what the player has drawn and not yet laid, and the temper that he opened in.
"""

from typing import Annotated, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Meta, field
from msgspec.structs import replace

from tidegrid.games.aeolus.files import v2
from tidegrid.storage.archive import Archive, Schema

Content = TypeVar("Content")
TrialName: TypeAlias = Annotated[str, Meta(max_length=40)]
TemperName: TypeAlias = Annotated[str, Meta(max_length=12)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**6)]
Figure: TypeAlias = Annotated[float, Meta(ge=-1e9, le=1e9)]


class Facts(v2.Terrain, frozen=True):
    """The facts of a save, and of a recording."""

    trial: TrialName | None


class Route(Schema, frozen=True):
    """What is left to lay of a road that was drawn."""

    tip: int  # the loose end that it goes on from, or -1
    line: Annotated[tuple[int, ...], Meta(min_length=1, max_length=20_000)]
    calls: Annotated[list[Count], Meta(max_length=1000)]  # islands that it should touch
    target: int  # the tile of the temple that it besieges, or -1
    spare: Count  # Favor for detours
    spurs: Count


class Roadworks(Schema, frozen=True):
    """The routes, and the Favor that they may still spend."""

    routes: Annotated[list[Route], Meta(max_length=1000)] = field(default_factory=list)
    allowance: Count = 0


class Sitting(Schema, frozen=True):
    """What a save holds beside the match."""

    roadworks: Roadworks = Roadworks()
    opening: TemperName | None = None  # null where a win sets no record


class SaveFacts(Facts, frozen=True):
    """The facts of a save."""

    sitting: Sitting = Sitting()


class Award(Schema, frozen=True):
    """Which of its three medals a trial has given."""

    trial: TrialName
    medals: tuple[bool, bool, bool]


class Medals(Schema, frozen=True):
    """The facts of the medals file."""

    awards: Annotated[list[Award], Meta(max_length=1000)]
    bests: dict[TrialName, Figure] = field(default_factory=dict)
    fastest: dict[TemperName, Figure] = field(default_factory=dict)  # wins, in seconds


class Played(NamedTuple, Generic[Content]):
    """A save or recording, and its trial."""

    content: Content
    trial: str | None
    sitting: Sitting = Sitting()


def migrate_save(old: v2.Save) -> Played[v2.Save]:
    return Played(old, None)


def migrate_recording(old: v2.Recording) -> Played[v2.Recording]:
    return Played(old, None)


def read_save(archive: Archive) -> Played[v2.Save]:
    facts = archive.facts(SaveFacts)
    return Played(v2.read_save(_as_version_2(archive)), facts.trial, facts.sitting)


def read_recording(archive: Archive) -> Played[v2.Recording]:
    trial = archive.facts(Facts).trial
    return Played(v2.read_recording(_as_version_2(archive)), trial)


def read_medals(archive: Archive) -> Medals:
    archive.refuse_other_arrays()
    return archive.facts(Medals)


def _as_version_2(archive: Archive) -> Archive:
    facts = archive.header.facts
    terrain = {key: facts[key] for key in facts.keys() - {"trial", "sitting"}}
    return archive._replace(header=replace(archive.header, facts=terrain))
