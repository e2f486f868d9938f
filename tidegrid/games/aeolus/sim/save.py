"""A match as a file: its terrain and its state. Support, influence and sight are rebuilt."""

import hashlib
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from tidegrid.core.archive import Archive, Format, pair_of_point, point_of_pair
from tidegrid.games.aeolus import MOST_SCREENS, SCREENS
from tidegrid.games.aeolus.sim.chart import BEYOND, NONE, WATER, Chart, Frame, Island
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.pieces import WAYS_IN, opposite
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.state import Amount, Count, Event, Outcome, Side, Tide

MAX_SAVE_BYTES = 16 << 20
LEAST_ISLANDS = 6  # the homes and their supplies


class Terrain(Struct):
    seed: str
    screens: Annotated[int, Meta(ge=SCREENS, le=MOST_SCREENS)]
    islands: Annotated[list[Island], Meta(min_length=LEAST_ISLANDS, max_length=1000)]


class Moment(Struct):
    """The whole state after one step."""

    now: Count
    serial: Count
    sides: tuple[Side, Side]
    tide: Tide
    ore: list[Amount]
    outcome: Outcome | None
    defied: bool
    events: list[Event]


_ENCODER = msgspec.json.Encoder(enc_hook=pair_of_point)
_DECODER = msgspec.json.Decoder(Moment, dec_hook=point_of_pair)


def encode(match: Match, events: list[Event]) -> bytes:
    fields = match.now, match.serial, match.sides, match.tide, match.ore, match.outcome
    return _ENCODER.encode(Moment(*fields, match.defied, events))


def digest(match: Match) -> str:
    """Equal for two matches in the same state. Whole numbers count as their floats."""
    return hashlib.sha256(_ENCODER.encode(_DECODER.decode(encode(match, [])))).hexdigest()


def restore(match: Match, encoded: bytes) -> list[Event]:
    """Raises ValueError, and changes nothing, if the state does not suit the match's map."""
    moment = _DECODER.decode(encoded)
    _check(match.chart, moment)
    match.now, match.serial, match.sides = moment.now, moment.serial, moment.sides
    match.tide, match.ore = moment.tide, moment.ore
    match.outcome, match.defied = moment.outcome, moment.defied
    match.rebuild()
    return moment.events


def terrain_of(chart: Chart) -> tuple[Terrain, dict[str, NDArray[Any]]]:
    facts = Terrain(chart.seed, chart.frame.screens, list(chart.islands))
    return facts, {"land": chart.land, "wind": chart.wind}


def blank_match(archive: Archive) -> Match:
    """On the archive's map, and waiting for `restore`."""
    terrain = archive.facts(Terrain)
    frame = Frame(terrain.screens)
    land = archive.array("land", np.int16, frame.size)
    wind = archive.array("wind", np.complex64, frame.size)
    beyond = np.ones(frame.size, bool)
    beyond[frame.inside] = False
    if (
        ((land == BEYOND) != beyond).any()
        or land.min() < BEYOND
        or land.max() >= len(terrain.islands)
    ):
        raise ValueError("its land does not fit its map")
    if abs(wind).min() < 0.01 or abs(wind).max() > 1.01:
        raise ValueError("its wind is out of range")
    for number, island in enumerate(terrain.islands):
        tiles = (
            {island.centre}
            if island.quarry == NONE and not island.ore
            else {island.centre, island.quarry}
        )
        if not all(0 <= tile < frame.size and land[tile] == number for tile in tiles):
            raise ValueError(f"island {number} is not on its own land")
    return new_match(Chart(terrain.seed, frame, land, terrain.islands, wind), RULES)


def dump(match: Match) -> Archive:
    facts, arrays = terrain_of(match.chart)
    return SAVE.archive(facts, **arrays, state=np.frombuffer(encode(match, []), np.uint8))


def _open(archive: Archive) -> Match:
    match = blank_match(archive)
    restore(match, archive.array("state", np.uint8).tobytes())
    return match


def _check(chart: Chart, moment: Moment) -> None:
    count = len(chart.islands)
    if len(moment.ore) != count or [side.role for side in moment.sides] != [0, 1]:
        raise ValueError("its state is not of this map")
    if moment.tide.rung >= len(moment.tide.ladder):
        raise ValueError("his temper is off the ladder")
    for side in moment.sides:
        tiles = (
            *(*side.roads, *side.structures, *side.seen_roads, *side.seen_structures),
            *(tile for vessel in side.vessels for tile in (vessel.tile, *vessel.route)),
        )
        if not all(map(chart.holds, tiles)) or not all(
            NONE <= vessel.island < count and vessel.at == chart.frame.clamped(vessel.at)
            for vessel in side.vessels
        ):
            raise ValueError("something is off the map")
        if len(side.stock) != count or len(side.explored) * 8 < chart.frame.size:
            raise ValueError("its state is not of this map")
        temple = side.structures.get(chart.centres[side.role])
        if not moment.outcome and (temple is None or temple.kind != "great temple"):
            raise ValueError("a Great Temple is missing")
        if any(
            each.tile != tile or (chart.ground[tile] == WATER) != (tile in side.roads)
            for tile, each in side.structures.items()
        ):
            raise ValueError("a structure has nothing to stand on")
        for tile, segment in side.roads.items():
            for way in WAYS_IN[segment.links]:
                near = side.roads.get(tile + chart.ways[way])
                if near is None or not near.links >> opposite(way) & 1:
                    raise ValueError("a road links to nothing")


SAVE = Format("aeolus save", 1, MAX_SAVE_BYTES, _open)
