"""Between a script's (x, y) places and the rules' tiles."""

from collections.abc import Iterable
from typing import TypeAlias

from tidegrid.core.checks import checked_place
from tidegrid.games.aeolus.sim.map.tilemap import NONE, Frame

Place: TypeAlias = tuple[float, float]  # tiles east and south of the north-west one


def point_of(frame: Frame, place: object) -> complex:
    return complex(*checked_place("place", place)) - frame.corner


def tile_of(frame: Frame, place: object) -> int:
    """The nearest tile, or NONE off the map."""
    point = point_of(frame, place)
    beyond = point - frame.clamped(point)
    return frame.tile_at(point) if max(abs(beyond.real), abs(beyond.imag)) <= 0.5 else NONE


def place_of(frame: Frame, tile: int) -> tuple[int, int]:
    row, column = divmod(tile, frame.stride)
    return column, row - frame.margin


def places_of(frame: Frame, tiles: Iterable[int]) -> tuple[tuple[int, int], ...]:
    return tuple(place_of(frame, tile) for tile in tiles)
