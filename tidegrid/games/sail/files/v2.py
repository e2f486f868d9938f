"""Version 2 of the sailing recording, which adds hour and weather. Once released, never edit it."""

from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, to_builtins

from tidegrid.games.sail.files import v1
from tidegrid.storage.archive import Archive, Header
from tidegrid.storage.track import StoredTrack

# From its step on, the settings fixed these. Either may run on, with the voyage's age.
FIX = np.dtype([("step", "<u4"), ("hour", "<f8"), ("weather", "u1")])
RUNNING_HOUR = -1
WEATHERS = (None, "clear", "mist", "rain")


class RecordingFacts(v1.Sea, frozen=True):
    """The part of a recording that is stored as JSON."""

    age: Annotated[int, Meta(ge=0, le=1 << 48)]  # the steps that the voyage had run at its start


class Recording(NamedTuple):
    """The contents of a recording file."""

    voyage: v1.Recording
    age: int
    fixes: StoredTrack


def read_recording(archive: Archive) -> Recording:
    facts, fixes = archive.facts(RecordingFacts), archive.array("fixes", FIX)
    hours = fixes["hour"][fixes["hour"] != RUNNING_HOUR]
    if ((hours < 0) | (hours > 24)).any() or (fixes["weather"] >= len(WEATHERS)).any():
        raise ValueError("an hour or a weather is out of range")
    header = Header(archive.header.format, 1, to_builtins(v1.Sea(facts.seed, facts.tiles)))
    arrays = {name: array for name, array in archive.arrays.items() if name != "fixes"}
    return Recording(v1.read_recording(Archive(header, arrays)), facts.age, StoredTrack(fixes))


def migrate_recording(old: v1.Recording) -> Recording:
    return Recording(old, 0, StoredTrack(np.zeros(0, FIX)))
