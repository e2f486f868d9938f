"""Version 3 of Aeolus's save and recording, and 1 of its medals. Once released, never edit it.

A save or recording is that of version 2, with its trial, if any, and each side's rites.
A save also has what the player has drawn and not yet laid, and the temper that he opened in.
"""

from typing import Annotated, Generic, NamedTuple, TypeAlias, TypeVar

import msgspec
import numpy as np
from msgspec import Meta, field
from msgspec.structs import asdict, replace

from tidegrid.games.aeolus.files import v1, v2
from tidegrid.storage.archive import Archive, Schema, point_of_pair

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


class Rites(Schema, frozen=True, omit_defaults=True):
    """A side's blessings and repairs, by tile."""

    blessed: tuple[int, ...] = ()
    seen_blessed: tuple[int, ...] = ()  # of the enemy's
    repaired_until: dict[int, v1.Count] = field(default_factory=dict)


RitesByRole: TypeAlias = dict[Annotated[int, Meta(ge=0, le=1)], Rites]  # of those that have any


class State(v1.State, frozen=True, omit_defaults=True):
    """The whole match after one step, stored as JSON."""

    rites: RitesByRole = field(default_factory=dict)


class ShownFrame(v2.ShownFrame, frozen=True):
    """What is shown after one step."""

    rites: RitesByRole = field(default_factory=dict)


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


Save: TypeAlias = Played[v2.Save[State]]
Recording: TypeAlias = Played[v2.Recording[ShownFrame]]
STATE_DECODER = msgspec.json.Decoder(State, dec_hook=point_of_pair)


def migrate_save(old: v2.Save[v1.State]) -> Save:
    return Played(v2.Save(old.map, State(**asdict(old.state))), None)


def migrate_recording(old: v2.Recording[v2.ShownFrame]) -> Recording:
    def frame_at(step: int) -> ShownFrame:
        return ShownFrame(**asdict(old.frame_at(step)))

    return Played(v2.Recording(old.map, old.last_step, frame_at), None)


def frame_of(state: State) -> ShownFrame:
    """What Poseidon knows is not shown."""
    rites = {n: replace(each, seen_blessed=()) if n else each for n, each in state.rites.items()}
    return ShownFrame(**asdict(v2.frame_of(state)), rites=rites)


def read_save(archive: Archive) -> Save:
    facts, arrays = archive.facts(SaveFacts), v1.read_map_arrays(archive, "state")
    stored = v2.Map(_as_version_2(archive).facts(v2.Terrain), *arrays)
    state = STATE_DECODER.decode(archive.array("state", np.uint8).tobytes())
    return Played(v2.Save(stored, state), facts.trial, facts.sitting)


def read_recording(archive: Archive) -> Recording:
    trial = archive.facts(Facts).trial
    return Played(v2.read_frames(_as_version_2(archive), ShownFrame), trial)


def read_medals(archive: Archive) -> Medals:
    archive.refuse_other_arrays()
    return archive.facts(Medals)


def _as_version_2(archive: Archive) -> Archive:
    facts = archive.header.facts
    terrain = {key: facts[key] for key in facts.keys() - {"trial", "sitting"}}
    return archive._replace(header=replace(archive.header, facts=terrain))
