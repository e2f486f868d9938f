"""Converters for the records that both saves and recordings hold.

Where a live record and its stored form have the same fields, one `copy_` function converts either
way. It names every field, and the type checker checks it against both types, so a live field that
changes is an error here. Split the function in two then: the stored form never changes.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace
from numpy.typing import NDArray

from tidegrid.games.aeolus.files import v1, v2, v3
from tidegrid.games.aeolus.sim.map.tilemap import Frame, Island, TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.state import (
    Casting,
    Event,
    Outcome,
    Segment,
    Side,
    Sighting,
    Structure,
)
from tidegrid.games.aeolus.sim.trial import Trial
from tidegrid.games.aeolus.sim.trials.catalog import TRIALS

Key = TypeVar("Key")
Old = TypeVar("Old")
New = TypeVar("New")
AnySegment = TypeVar("AnySegment", Segment, v1.Segment)
AnyStructure = TypeVar("AnyStructure", Structure, v1.Structure)
AnySighting = TypeVar("AnySighting", Sighting, v1.Sighting)
AnyCasting = TypeVar("AnyCasting", Casting, v1.Casting)
AnyOutcome = TypeVar("AnyOutcome", Outcome, v1.Outcome)
AnyEvent = TypeVar("AnyEvent", Event, v1.Event)


def mapped(
    copy: Callable[[Old, type[New]], New], values: Mapping[Key, Old], into: type[New]
) -> dict[Key, New]:
    return {key: copy(value, into) for key, value in values.items()}


def store_setting(match: Match) -> tuple[v3.Facts, dict[str, NDArray[Any]]]:
    """The map and the trial, which never change."""
    tilemap, trial = match.tilemap, match.trial.name if match.trial else None
    islands = [v1.Island(centre=i.centre, quarry=i.quarry, ore=i.ore) for i in tilemap.islands]
    frame = tilemap.frame
    facts = v3.Facts(tilemap.seed, frame.screens, islands, frame.screen, frame.margin, trial)
    return facts, {"land": tilemap.land, "wind": tilemap.wind}


def load_trial(name: str | None) -> Trial | None:
    if name is not None and name not in TRIALS:
        raise ValueError(f"there is no trial named {name!r}")
    return None if name is None else TRIALS[name]


def load_map(stored: v2.Map) -> TileMap:
    terrain = stored.terrain
    islands = [Island(centre=i.centre, quarry=i.quarry, ore=i.ore) for i in terrain.islands]
    frame = Frame(terrain.screens, terrain.screen, terrain.margin)
    return TileMap(terrain.seed, frame, stored.land, islands, stored.wind)


def store_rites(match: Match) -> v3.RitesByRole:
    stored = {}
    for side in match.sides:
        own = side.structures.items()
        stored[side.role] = v3.Rites(
            tuple(tile for tile, each in own if each.blessed),
            tuple(tile for tile, last in side.seen_structures.items() if last.blessed),
            {tile: each.repaired_until for tile, each in own if each.repaired_until > match.now},
        )
    return {role: rites for role, rites in stored.items() if rites != v3.Rites()}


def load_rites(sides: tuple[Side, Side], stored: v3.RitesByRole) -> None:
    for role, rites in stored.items():
        own, seen = sides[role].structures, sides[role].seen_structures
        for tile in rites.blessed:
            own[tile].blessed = True
        for tile in rites.seen_blessed:
            seen[tile] = replace(seen[tile], blessed=True)
        for tile, until in rites.repaired_until.items():
            own[tile].repaired_until = until


def copy_segment(old: Segment | v1.Segment, into: type[AnySegment]) -> AnySegment:
    return into(
        links=old.links,
        health=old.health,
        piece=old.piece,
        bound_at=old.bound_at,
        whole_at=old.whole_at,
        unbinds_at=old.unbinds_at,
    )


def copy_structure(old: Structure | v1.Structure, into: type[AnyStructure]) -> AnyStructure:
    return into(
        kind=old.kind,
        tile=old.tile,
        health=old.health,
        finished_at=old.finished_at,
        facing=old.facing,
        ready_at=old.ready_at,
        revealed_until=old.revealed_until,
    )


def copy_sighting(old: Sighting | v1.Sighting, into: type[AnySighting]) -> AnySighting:
    return into(kind=old.kind, facing=old.facing, health=old.health, finished=old.finished)


def copy_casting(old: Casting | v1.Casting, into: type[AnyCasting]) -> AnyCasting:
    return into(at=old.at, until=old.until, ready_at=old.ready_at)


def copy_outcome(old: Outcome | v1.Outcome, into: type[AnyOutcome]) -> AnyOutcome:
    return into(winner=old.winner, ending=old.ending)


def copy_event(old: Event | v1.Event, into: type[AnyEvent]) -> AnyEvent:
    return into(
        happening=old.happening,
        role=old.role,
        at=old.at,
        what=old.what,
        amount=old.amount,
        to=old.to,
    )
