"""The map: land, water and the base wind. It never changes during a match."""

import math
from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heappush

import numpy as np
from msgspec import Struct

from tidegrid.core.arrays import Ints, Points
from tidegrid.games.aeolus.sim.rules import MAP_RULES

# Tiles beyond the rim, so that a tile's number plus a nearby offset needs no check of its bounds.
MARGIN = 10
WATER, BEYOND, NONE = -1, -2, -1
SUPPLY_ISLANDS = (2, 3)  # Aeolus's
HEADINGS = (1, 1j, -1, -1j)  # of the four ways: east, south, west, north


class Island(Struct, frozen=True):
    """An island's temple site, quarry and starting ore."""

    centre: int  # the tile of its temple
    quarry: int = NONE
    ore: int = 0


class Frame:
    """The size of a map and the numbering of its tiles, row by row from the north-west."""

    def __init__(
        self, screens: int, screen: tuple[int, int] = MAP_RULES.screen, margin: int = MARGIN
    ) -> None:
        """A map from a file keeps the screen and margin that it was made with."""
        self.screens, self.screen, self.margin = screens, screen, margin
        self.width, self.height = (side * screens for side in screen)
        self.stride = self.width + margin
        self.size = self.stride * (self.height + 2 * margin)
        self.ways = (1, self.stride, -1, -self.stride)
        self.way_of = {offset: way for way, offset in enumerate(self.ways)}
        self.corner = complex(self.width - 1, self.height - 1) / 2  # the last tile's centre
        rows, columns = np.divmod(np.arange(self.size), self.stride)
        self.places: Points = columns + 1j * (rows - margin) - self.corner
        self.points: list[complex] = self.places.tolist()
        self.inside: Ints = self.as_rows(np.arange(self.size)).ravel()
        self._discs: dict[float, Ints] = {}

    def as_rows(self, by_tile: np.ndarray) -> np.ndarray:
        """A view of the part within the rim, as [row, column]."""
        return by_tile.reshape(-1, self.stride)[self.margin : -self.margin, : self.width]

    def clamped(self, point: complex) -> complex:
        x, y = self.corner.real, self.corner.imag
        return complex(min(max(point.real, -x), x), min(max(point.imag, -y), y))

    def tile_at(self, point: complex) -> int:
        """The tile within the rim that is nearest to a point."""
        at = self.clamped(point) + self.corner
        return (int(at.imag + 0.5) + self.margin) * self.stride + int(at.real + 0.5)

    def disc(self, radius: float) -> Ints:
        """The offsets of the tiles within a radius of any tile."""
        if radius not in self._discs:
            span = slice(-self.margin, self.margin + 1)
            rows, columns = np.mgrid[span, span]
            self._discs[radius] = (rows * self.stride + columns)[np.hypot(rows, columns) <= radius]
        return self._discs[radius]


class TileMap:
    """The terrain of a match.

    The homes are islands 0 and 1. Home n has the supply islands 2n + 2 and 2n + 3.
    """

    def __init__(
        self, seed: str, frame: Frame, land: Ints, islands: Sequence[Island], wind: Points
    ) -> None:
        """`land` holds an island's number, WATER or BEYOND for each tile."""
        self.seed, self.frame, self.land, self.islands, self.wind = seed, frame, land, islands, wind
        self.points, self.ways = frame.points, frame.ways
        self.ground: list[int] = land.tolist()
        beside = np.max([np.roll(land, way) for way in frame.ways], axis=0)
        # For a tile of water, the island beside it.
        self.shore: list[int] = np.where(land == WATER, np.maximum(beside, NONE), NONE).tolist()
        self.tiles = _grouped(self.ground, frame.inside.tolist(), len(islands))
        self.coasts = _grouped(self.shore, frame.inside.tolist(), len(islands))
        self.centres = [island.centre for island in islands]
        self.plots = [
            [tile for tile in tiles if tile not in (island.centre, island.quarry)]
            for tiles, island in zip(self.tiles, islands, strict=True)
        ]

    def holds(self, tile: int) -> bool:
        return 0 <= tile < self.frame.size and self.ground[tile] != BEYOND

    def apart(self, tile: int, other: int) -> float:
        return abs(self.points[tile] - self.points[other])

    def spread(
        self, starts: Iterable[int], tolls: Sequence[Sequence[float]], until: int = NONE
    ) -> list[float]:
        """The least cost over water to each tile, where entering one costs `tolls[way][tile]`.

        It stops early on reaching the coast of the island `until`.
        """
        costs, ground = [math.inf] * self.frame.size, self.ground
        heap = [(0.0, tile) for tile in starts]
        for _, tile in heap:
            costs[tile] = 0.0
        heapify(heap)
        ways = list(zip(self.ways, tolls, strict=True))
        while heap:
            cost, tile = heappop(heap)
            if until != NONE and self.shore[tile] == until:
                break
            for offset, toll in ways:
                if ground[near := tile + offset] == WATER and cost + toll[near] < costs[near]:
                    costs[near] = cost + toll[near]
                    heappush(heap, (costs[near], near))
        return costs

    def way_down(self, costs: Sequence[float], tile: int) -> list[int]:
        """The path from a tile down the costs to where they start."""
        path = [tile]
        while costs[path[-1]]:
            path.append(min((path[-1] + way for way in self.ways), key=costs.__getitem__))
        return path


def _grouped(owners: list[int], tiles: list[int], count: int) -> list[list[int]]:
    groups: list[list[int]] = [[] for _ in range(count)]
    for tile in tiles:
        if owners[tile] >= 0:
            groups[owners[tile]].append(tile)
    return groups
