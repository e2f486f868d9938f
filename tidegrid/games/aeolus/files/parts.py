"""Converts what saves and recordings both hold to and from its stored form.

Every field is named on both sides, so that the type checker finds a live one that has changed.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from numpy.typing import NDArray

from tidegrid.games.aeolus.files import v1, v2
from tidegrid.games.aeolus.sim.map.tilemap import Frame, Island, TileMap
from tidegrid.games.aeolus.sim.state import Casting, Event, Outcome, Segment, Sighting, Structure

Key = TypeVar("Key")
Old = TypeVar("Old")
New = TypeVar("New")


def mapped(convert: Callable[[Old], New], values: Mapping[Key, Old]) -> dict[Key, New]:
    return {key: convert(value) for key, value in values.items()}


def store_map(tilemap: TileMap) -> tuple[v2.Terrain, dict[str, NDArray[Any]]]:
    islands = [v1.Island(centre=i.centre, quarry=i.quarry, ore=i.ore) for i in tilemap.islands]
    frame = tilemap.frame
    facts = v2.Terrain(tilemap.seed, frame.screens, islands, frame.screen, frame.margin)
    return facts, {"land": tilemap.land, "wind": tilemap.wind}


def load_map(stored: v2.Map) -> TileMap:
    terrain = stored.terrain
    islands = [Island(centre=i.centre, quarry=i.quarry, ore=i.ore) for i in terrain.islands]
    frame = Frame(terrain.screens, terrain.screen, terrain.margin)
    return TileMap(terrain.seed, frame, stored.land, islands, stored.wind)


def store_segment(live: Segment) -> v1.Segment:
    return v1.Segment(
        links=live.links,
        health=live.health,
        piece=live.piece,
        bound_at=live.bound_at,
        whole_at=live.whole_at,
        unbinds_at=live.unbinds_at,
    )


def load_segment(stored: v1.Segment) -> Segment:
    return Segment(
        links=stored.links,
        health=stored.health,
        piece=stored.piece,
        bound_at=stored.bound_at,
        whole_at=stored.whole_at,
        unbinds_at=stored.unbinds_at,
    )


def store_structure(live: Structure) -> v1.Structure:
    return v1.Structure(
        kind=live.kind,
        tile=live.tile,
        health=live.health,
        finished_at=live.finished_at,
        facing=live.facing,
        ready_at=live.ready_at,
        revealed_until=live.revealed_until,
    )


def load_structure(stored: v1.Structure) -> Structure:
    return Structure(
        kind=stored.kind,
        tile=stored.tile,
        health=stored.health,
        finished_at=stored.finished_at,
        facing=stored.facing,
        ready_at=stored.ready_at,
        revealed_until=stored.revealed_until,
    )


def store_sighting(live: Sighting) -> v1.Sighting:
    return v1.Sighting(
        kind=live.kind, facing=live.facing, health=live.health, finished=live.finished
    )


def load_sighting(stored: v1.Sighting) -> Sighting:
    return Sighting(
        kind=stored.kind, facing=stored.facing, health=stored.health, finished=stored.finished
    )


def store_casting(live: Casting) -> v1.Casting:
    return v1.Casting(at=live.at, until=live.until, ready_at=live.ready_at)


def load_casting(stored: v1.Casting) -> Casting:
    return Casting(at=stored.at, until=stored.until, ready_at=stored.ready_at)


def store_outcome(live: Outcome) -> v1.Outcome:
    return v1.Outcome(winner=live.winner, ending=live.ending)


def load_outcome(stored: v1.Outcome) -> Outcome:
    return Outcome(winner=stored.winner, ending=stored.ending)


def store_event(live: Event) -> v1.Event:
    return v1.Event(
        happening=live.happening,
        role=live.role,
        at=live.at,
        what=live.what,
        amount=live.amount,
        to=live.to,
    )


def load_event(stored: v1.Event) -> Event:
    return Event(
        happening=stored.happening,
        role=stored.role,
        at=stored.at,
        what=stored.what,
        amount=stored.amount,
        to=stored.to,
    )
