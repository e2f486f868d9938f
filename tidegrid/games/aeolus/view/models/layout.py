"""The plan of an island: its terraces, its coast, its harbour, and the room between its plots.

Each tile is an octagon of its corners and the middles of its sides, which neighbours share. Such a
node is numbered x + yj, in half tiles from the island's centre.
"""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, Points
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import NONE, TileMap
from tidegrid.games.aeolus.view.palette import LAND

OCTAGON = (-1 - 1j, -1, -1 + 1j, 1j, 1 + 1j, 1, 1 - 1j, -1j)  # anticlockwise from above
TERRACE = 0.1  # plots step down from LAND by so little that a tap still finds them
SPOKES = 36
OFFING = 0.5  # from the waterline to where boats pass


class Shore(NamedTuple):
    """The coast at one node: a cliff drops to a ledge, which slopes to the water."""

    outward: complex
    ledge: complex
    ledge_height: float
    foot: complex
    is_beach: bool


class Site(NamedTuple):
    """Room for a house or a tree."""

    at: complex
    height: float
    luck: float  # from 0 to 1


class Layout:
    """The same for the island's mesh, the sea round it, and all that stands on it or sails by."""

    def __init__(self, tilemap: TileMap, island: int) -> None:
        self._random = stream(tilemap.seed, f"coast {island}")
        self.centre = tilemap.points[tilemap.centres[island]]
        self.cells = {2 * (tilemap.points[t] - self.centre): t for t in tilemap.tiles[island]}
        self.middle = self.centre + sum(self.cells) / len(self.cells) / 2
        self.is_home = island < 2
        self.levels = self._terraces(tilemap.islands[island].quarry)
        self._beside: dict[complex, list[complex]] = {}
        for cell in self.cells:
            for corner in OCTAGON:
                self._beside.setdefault(cell + corner, []).append(cell)
        self.nodes = {node: self._place(node) for node in self._beside}
        coast = [node for node in self.nodes if self._outward(node)]
        # In the south, where the usual camera sees it, and between two tiles, clear of any road.
        facing = cmath.rect(1, math.pi / 2 + self._random.uniform(-0.9, 0.9))
        self.harbour = min(
            (node for node in coast if node.real % 2 and node.imag % 2),
            key=lambda node: abs(cmath.phase((self.nodes[node] - self.middle) / facing)),
        )
        self.shores = {node: self._shore(node) for node in coast}
        self.coast = [
            (cell + OCTAGON[n - 1], cell + corner, cell)
            for cell in self.cells
            for n, corner in enumerate(OCTAGON)
            if self.across(cell, n) not in self.cells
        ]
        self._offing = self._offing_radii()
        self.houses, self.groves = self._sites()

    @staticmethod
    def across(cell: complex, side: int) -> complex:
        """The cell beyond the side of an octagon that ends at a corner."""
        return cell + 2 * OCTAGON[side if side % 2 else side - 1]

    def distance(self, points: Points) -> Floats:
        """From the waterline. It means nothing on land."""
        first, last = np.array([[self.shores[n].foot for n in edge[:2]] for edge in self.coast]).T
        offsets, ways = points[..., None] - first, last - first
        along = (offsets * ways.conj()).real / np.maximum(abs(ways) ** 2, 1e-9)
        return abs(offsets - along.clip(0, 1) * ways).min(axis=-1)

    def bearing(self, point: complex) -> float:
        return cmath.phase(point - self.middle)

    def offshore(self, bearing: float) -> complex:
        """The water just off the coast, on a bearing from the middle."""
        spoke, part = divmod(bearing / math.tau * SPOKES, 1)
        near, far = (self._offing[(int(spoke) + n) % SPOKES] for n in (0, 1))
        return self.middle + cmath.rect(near + (far - near) * part, bearing)

    def _terraces(self, quarry: int) -> dict[complex, float]:
        """They fall away southwards, so that their walls show."""
        downhill = cmath.rect(1, math.pi / 2 + self._random.uniform(-1.1, 1.1))
        levels = {}
        for cell, tile in self.cells.items():
            fall = (cell / downhill).real * 0.36 + abs(cell) * 0.17 + self._random.uniform(0, 0.6)
            is_top = not cell or (tile == quarry != NONE)
            levels[cell] = LAND - (0 if is_top else TERRACE * min(max(math.floor(fall), 0), 2))
        return levels

    def _outward(self, node: complex) -> complex:
        way = sum(node - cell for cell in self._beside[node])
        return way / abs(way) if way else 0j

    def _place(self, node: complex) -> complex:
        """Corners are rounded off, both the coast's and each terrace's."""
        cells, is_corner = self._beside[node], node.real % 2 and node.imag % 2
        shift = complex(*self._random.uniform(-0.04, 0.04, 2))
        if outward := self._outward(node):
            bulge = {1: -0.17, 2: 0.0, 3: 0.14}[len(cells)] if is_corner else 0.05
            shift += outward * (bulge + self._random.uniform(-0.05, 0.07))
        elif is_corner:
            top = max(self.levels[cell] for cell in cells)
            high = [cell - node for cell in cells if self.levels[cell] == top]
            shift += sum(high) * {1: 0.11, 3: -0.11}.get(len(high), 0)
        return self.centre + node / 2 + shift

    def _shore(self, node: complex) -> Shore:
        outward, at, uniform = self._outward(node), self.nodes[node], self._random.uniform
        if abs(at - self.nodes[self.harbour]) < 0.8:
            return Shore(
                outward, at + outward * 0.14, 0.08, at + outward * uniform(0.3, 0.38), True
            )
        ledge = uniform(0.04, 0.15)
        return Shore(
            outward, at + outward * ledge, uniform(0.12, 0.28), at + outward * (ledge + 0.07), False
        )

    def _offing_radii(self) -> list[float]:
        feet = np.array([shore.foot for shore in self.shores.values()]) - self.middle
        turns = np.angle(feet / np.exp(1j * math.tau * np.arange(SPOKES) / SPOKES)[:, None])
        nearby = abs(turns) <= np.maximum(abs(turns).min(axis=1, keepdims=True), 0.24)
        radii = (nearby * abs(feet)).max(axis=1)
        return ((np.roll(radii, 1) + 2 * radii + np.roll(radii, -1)) / 4 + OFFING).tolist()

    def _sites(self) -> tuple[list[Site], list[Site]]:
        """The corners of tiles: those near the harbour for a village, and the rest for trees."""
        sites = []
        for node, cells in self._beside.items():
            is_corner = bool(node.real % 2 and node.imag % 2)
            if abs(node) > 1 + self.is_home and (is_corner or node in self.shores):
                cell = max(cells, key=self.levels.__getitem__)
                inland = self._outward(node) * (0.13 if is_corner else 0.08)
                sites.append(
                    (
                        not is_corner,
                        Site(self.nodes[node] - inland, self.levels[cell], self._random.random()),
                    )
                )
        harbour = self.nodes[self.harbour]
        sites.sort(key=lambda each: abs(each[1].at - harbour) + each[1].luck * 1.5 + each[0])
        village = max(len(self.cells) * 2 // 5, 2)
        return [site for _, site in sites[:village]], [
            site for is_side, site in sites[village:] if site.luck < (0.14 if is_side else 0.55)
        ]


@lru_cache(maxsize=512)
def layout(tilemap: TileMap, island: int) -> Layout:
    return Layout(tilemap, island)


def ground_height(tilemap: TileMap, tile: int) -> float:
    """What a structure on a tile stands at: its terrace, or the top of a plinth."""
    if (island := tilemap.ground[tile]) < 0:
        return LAND
    plan = layout(tilemap, island)
    return plan.levels[2 * (tilemap.points[tile] - plan.centre)]
