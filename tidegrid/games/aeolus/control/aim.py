"""Picking: the tile or vessel that a tap at a pixel selects."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from tidegrid.core.picking import nearest
from tidegrid.games.aeolus.control.markers import shrines
from tidegrid.games.aeolus.sim.placing import free_plots
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.palette import LAND
from tidegrid.games.aeolus.view.state import ViewState

BODY = 0.55  # tiles above its foot, where a structure or a vessel is aimed at
RING = 0.42  # tiles from a socket, within which it is picked through whatever stands before it


class Aim(NamedTuple):
    """A tap or hover at a pixel, which snaps to anything within `reach` of it."""

    view_state: ViewState
    screen: tuple[int, int]
    pixel: complex
    reach: float  # pixels

    @property
    def point(self) -> complex:
        return self.view_state.point_at(self.screen, self.pixel)

    @property
    def bare_tile(self) -> int:
        return self.view_state.match.tilemap.frame.tile_at(self.point)

    @property
    def tiles_reached(self) -> float:
        """Its reach on the ground. It takes in the whole tile under it, at any zoom."""
        beside = self.view_state.point_at(self.screen, self.pixel + self.reach)
        return max(abs(beside - self.point), 0.71)

    def among(self, tiles: Iterable[int]) -> int | None:
        """The nearest of some tiles, if it is within reach."""
        points, point = self.view_state.match.tilemap.points, self.point
        return nearest(((abs(points[t] - point), t) for t in tiles), self.tiles_reached)[1]

    def tile(self) -> tuple[float, int]:
        """The distance in pixels to the nearest marked tile within reach, and that tile.

        With none, it is the tile under the pixel, at a nominal distance.
        """
        match, tilemap, under = self.view_state.match, self.view_state.match.tilemap, self.bare_tile
        side = match.sides[AEOLUS]
        plots = free_plots(match, side)
        flat = (*match.networks[AEOLUS].sockets, *plots, *shrines(match), *side.roads)
        standing = (*side.structures, *side.seen_structures)
        spots = [(tile, LAND) for tile in (*flat, *standing, *{under} & side.seen_roads.keys())]
        spots += [(tile, LAND + BODY) for tile in standing]
        misses = (
            (self._miss(tilemap.points[tile], height), tile)
            for tile, height in spots
            if tilemap.apart(tile, under) < 5
        )
        miss, tile = nearest(misses, self.reach)
        ring = self.among(match.networks[AEOLUS].sockets)
        if ring is not None and abs(tilemap.points[ring] - self.point) <= RING:
            return 0, ring
        on_land = tilemap.ground[under] >= 0
        # A tap on bare land snaps out to sea only from half as far.
        stays = on_land and under not in plots and miss > self.reach / 2
        if tile is None or (stays and tilemap.ground[tile] < 0):
            return 0.9 * self.reach if on_land else math.inf, under
        return miss, tile

    def vessel(self, within: float) -> int | None:
        misses = (
            (self._miss(each.after.at, each.after.height + BODY), number)
            for number, each in self.view_state.fleet.items()
        )
        return nearest(misses, min(within, 0.7 * self.reach))[1]

    def _miss(self, point: complex, height: float) -> float:
        return abs(self.view_state.pixel_of(self.screen, point, height) - self.pixel)
