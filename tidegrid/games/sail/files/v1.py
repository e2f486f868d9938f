"""Version 1 of the sailing game's save, recording and choice of voyage. Released: never edit it.

Times are steps of 1/60 s. Places are world units from the middle of the map, as x + zj.
"""

from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta

from tidegrid.core.arrays import Bytes, Records
from tidegrid.storage.archive import Archive, Schema
from tidegrid.storage.track import StoredTrack

TILE_SIZE = 18
BIOMES = 4  # ocean, coral, mangrove, volcanic
MOST_STEPS_APART = 60  # of two samples
ISLAND = np.dtype([("tile", "<i4"), ("centre", "<c16"), ("half_side", "<f8"), ("facing", "<c16")])
SAMPLE = np.dtype(
    [("step", "<u4"), ("at", "<c8"), ("heading", "<f4"), ("speed", "<f4"), ("zoom", "<f4")]
)
MARK = np.dtype([("step", "<u4"), ("tile", "<u4"), ("explored", "?")])
BUMP = np.dtype([("step", "<u4"), ("at", "<c8"), ("force", "<f4")])
MAP_ARRAYS = ("biomes", "islands", "explored")

Bounded = Annotated[float, Meta(ge=-1e4, le=1e4)]


class Sea(Schema, frozen=True):
    """The facts of a recording, and of a choice."""

    seed: str
    tiles: Annotated[int, Meta(ge=8, le=512)]


class SaveFacts(Sea, frozen=True):
    """The part of a save that is stored as JSON."""

    x: Bounded
    z: Bounded
    heading: Bounded
    speed: Annotated[float, Meta(ge=-100, le=100)]
    steps: Annotated[int, Meta(ge=0, le=1 << 48)]
    owed: Annotated[float, Meta(ge=-1, le=1)]  # the part of the next step that had passed
    zoom: Bounded


class Map(NamedTuple):
    """A map, and which of its tiles are explored."""

    sea: Sea
    biomes: Bytes  # by tile, row by row from the north-west
    islands: Records
    explored: Bytes  # a bit for each tile


class Save(NamedTuple):
    """The contents of a save file."""

    facts: SaveFacts
    map: Map


class Recording(NamedTuple):
    """The contents of a recording file."""

    map: Map  # at its start
    samples: StoredTrack
    marks: StoredTrack  # changes to what is explored
    bumps: StoredTrack


def read_choice(archive: Archive) -> Sea:
    archive.refuse_other_arrays()
    return archive.facts(Sea)


def read_save(archive: Archive) -> Save:
    archive.refuse_other_arrays(*MAP_ARRAYS)
    facts = archive.facts(SaveFacts)
    return Save(facts, _read_map(archive, facts))


def read_recording(archive: Archive) -> Recording:
    tracks = {"samples": SAMPLE, "marks": MARK, "bumps": BUMP}
    archive.refuse_other_arrays(*MAP_ARRAYS, *tracks)
    start = _read_map(archive, archive.facts(Sea))
    samples, marks, bumps = (StoredTrack(archive.array(*track)) for track in tracks.items())
    if not len(samples.steps) or np.diff(samples.steps, prepend=0).max() > MOST_STEPS_APART:
        raise ValueError("samples are missing")
    boat = samples.records
    values = (boat["speed"] / 100, boat["heading"] / 1e4, bumps.records["force"] / 100)
    if any((abs(column) > 1).any() for column in values):
        raise ValueError("a value is out of range")
    if (marks.records["tile"] >= len(start.biomes)).any():
        raise ValueError("a tile is off the map")
    return Recording(start, samples, marks, bumps)


def _read_map(archive: Archive, sea: Sea) -> Map:
    biomes = archive.array("biomes", np.uint8, sea.tiles**2)
    islands = archive.array("islands", ISLAND)
    if biomes.max() >= BIOMES:
        raise ValueError("it has an unknown biome")
    rows, columns = np.divmod(islands["tile"], sea.tiles)
    inland = (np.minimum(rows, columns) > 0) & (np.maximum(rows, columns) < sea.tiles - 1)
    tile_centres = (columns + 1j * rows - (1 + 1j) * (sea.tiles - 1) / 2) * TILE_SIZE
    if not inland.all() or (abs(islands["centre"] - tile_centres) > TILE_SIZE / 2).any():
        raise ValueError("an island is out of place")
    half_sides, facings = islands["half_side"], islands["facing"]
    if ((half_sides < 1) | (half_sides > TILE_SIZE / 2) | (abs(abs(facings) - 1) > 1e-6)).any():
        raise ValueError("an island is out of shape")
    return Map(sea, biomes, islands, archive.array("explored", np.uint8, (len(biomes) + 7) // 8))
