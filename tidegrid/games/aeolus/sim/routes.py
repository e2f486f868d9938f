"""Pathfinding for one side's vessels, in the present wind."""

import math
from collections.abc import Mapping
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.map.tilemap import NONE, TileMap
from tidegrid.games.aeolus.sim.map.wind import Wind
from tidegrid.games.aeolus.sim.network import Network


class Tree(NamedTuple):
    """A shortest-path tree between some roots and every tile that can be reached."""

    costs: dict[int, float]
    rootward: dict[int, int]

    def path(self, tile: int, longest: float = math.inf) -> list[int]:
        """The tiles from one tile to its root."""
        path, rootward = [tile], self.rootward
        while (tile := rootward[tile]) != NONE and len(path) < longest:
            path.append(tile)
        return path


class Routes:
    """The graph that one side's vessels travel on, with cached searches.

    Its nodes are the tiles of finished road with no tower on them, and the islands' centres.
    """

    def __init__(self, tilemap: TileMap, wind: Wind, network: Network, towers: set[int]) -> None:
        self._tilemap, self._wind, self._network = tilemap, wind, network
        self.open = {tile: links for tile, links in network.whole.items() if tile not in towers}
        self._trees: dict[tuple[int, bool], Tree] = {}
        self._graph = wind, self.open, network.claimed, network.ports

    def inherit(self, earlier: "Routes") -> None:
        """Takes its searches, if nothing that they depend on has changed."""
        if self._graph == earlier._graph:
            self._trees = earlier._trees

    def to(self, tile: int) -> Tree:
        return self._kept(tile, inward=True)

    def out_of(self, tile: int) -> Tree:
        return self._kept(tile, inward=False)

    def _kept(self, tile: int, inward: bool) -> Tree:
        if (tile, inward) not in self._trees:
            self._trees[tile, inward] = self.search({tile: 0.0}, inward)
        return self._trees[tile, inward]

    def route(self, path: list[int]) -> list[int]:
        """A path as `Vessel.route` holds it. On an island, it goes straight past the temple."""
        ground = self._tilemap.ground
        return [*path[:0:-1][:1], *(tile for tile in path[-2:0:-1] if ground[tile] < 0)]

    def allows(self, tile: int, onward: int) -> bool:
        tilemap, network = self._tilemap, self._network
        if onward not in self.open:
            return tilemap.ground[onward] >= 0
        way = tilemap.frame.way_of.get(onward - tile)
        linked = way is not None and self.open.get(tile, 0) >> way & 1
        if linked or tilemap.ground[tile] >= 0:
            return True
        by_port = tile in network.ports or onward in network.ports
        island = tilemap.shore[tile]
        return island == tilemap.shore[onward] and (island in network.claimed or by_port)

    def search(self, roots: Mapping[int, float], inward: bool) -> Tree:
        """Dijkstra's search from roots with starting costs. Travel is towards them if `inward`."""
        ways, shore, open_tiles = self._tilemap.ways, self._tilemap.shore, self.open
        tolls = self._wind.tolls[2:] + self._wind.tolls[:2] if inward else self._wind.tolls
        costs, rootward = dict(roots), dict.fromkeys(roots, NONE)
        heap = [(cost, tile) for tile, cost in roots.items()]
        heapify(heap)
        while heap:
            cost, tile = heappop(heap)
            if cost > costs[tile]:
                continue
            links = open_tiles.get(tile)
            came_from = rootward[tile]
            for way in WAYS_IN[links or 0]:
                if (near := tile + ways[way]) != came_from and near in open_tiles:
                    total = cost + tolls[way][tile if inward else near]
                    if near not in costs or total < costs[near]:
                        costs[near], rootward[near] = total, tile
                        heappush(heap, (total, near))
            if links is None or shore[tile] != NONE:
                for near in self._overland(tile, tile in roots):
                    total = cost + self._tilemap.apart(tile, near)
                    if near not in costs or total < costs[near]:
                        costs[near], rootward[near] = total, tile
                        heappush(heap, (total, near))
        return Tree(costs, rootward)

    def _overland(self, tile: int, is_root: bool) -> list[int]:
        """The nodes that a tile joins across its island.

        An island that is not claimed can be left or reached, but crossed only by a Yard.
        """
        tilemap, network = self._tilemap, self._network
        island = max(tilemap.ground[tile], tilemap.shore[tile])
        claimed, centre, ports = island in network.claimed, tilemap.centres[island], network.ports
        if tile != centre and claimed:
            return [centre]
        landings = [near for near in network.landings.get(island, ()) if near in self.open]
        if tile == centre:
            return landings if claimed or is_root else []
        return [centre, *(near for near in landings if tile in ports or near in ports)]
