"""The water near a course, and the ways in which each shape carries a route along it."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tidegrid.games.aeolus.control.routes.course import Course, Route
from tidegrid.games.aeolus.control.routes.waters import Waters
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN, Footprint, Shape, footprints
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.placing import laid_out
from tidegrid.games.aeolus.sim.rules import AEOLUS

WIDTH = 2  # tiles to either side of the course
HEAD_WIDTH = 7
LAST_STRETCH = 5  # tiles before the course's end, in which a piece may finish the route
CALL_AHEAD = 12  # tiles before the last chance to touch an island, in which it is looked for
KEPT = 3  # placings of a shape at a tip
IS_LAST = 4  # its place among the arguments for a placing
STRIDE = 3.3  # tiles that a piece gains, on average
# Blemishes, each as a fraction of a piece's price.
A_TILE, A_STRAY_TILE, A_LOOSE_END, A_TILE_SHORT, ANOTHER_SOCKET = 0.04, 0.12, 0.6, 0.6, 0.3
A_SPUR = -0.9  # in range of his temple a loose end is wanted: a gun there puts no road at risk


class Placing(NamedTuple):
    """A piece on a socket. Sets of tiles that are tested often are bit masks."""

    socket: int
    turn: int
    piece: Footprint
    tip: int  # the prong that the route goes on from, or the tile with which it arrives
    is_last: bool
    blemish: float
    left: float  # about how many more pieces the route needs
    covers: int
    needs: int  # the tiles that must be empty: its own, and those round a tip that must be loose
    spurs: int  # the tiles round its spurs, which other pieces would join and so waste
    spur_count: int
    touches: frozenset[int]  # islands

    @property
    def cells(self) -> list[int]:
        return [self.socket + offset for offset in self.piece.offsets]


def mask(tiles: Iterable[int]) -> int:
    return sum(1 << tile for tile in set(tiles))


@cache
def _masks(piece: Footprint, stride: int) -> tuple[int, int]:
    """The masks of a piece's tiles and of a tile's neighbours, both about a tile `4 * stride`."""
    middle = 4 * stride
    ring = mask(middle + way for way in (1, stride, -1, -stride))
    return mask(middle + offset for offset in piece.offsets), ring


class Corridor:
    """The placings that follow one route's course."""

    def __init__(self, waters: Waters, route: Route, course: Course, spurs: int = 0) -> None:
        """`spurs` is how many the route has made already."""
        self.waters, self.route, self.course, self.spurs = waters, route, course, spurs
        self._tilemap, self._last = waters.tilemap, len(course.tiles) - 1
        # For each tile, the nearest place on the course, and how far off that is.
        self.near = near = {tile: (place, 0) for place, tile in enumerate(course.tiles)}
        edge = course.tiles[::-1]
        self._range = (waters.spur_range if route.besieges else waters.range_of)(route.target)
        self._head = self._range if route.besieges else set()  # where it may spread out
        for off in range(1, (HEAD_WIDTH if self._last else 2 * HEAD_WIDTH) + 1):
            inner, edge = edge, []
            for tile in inner:
                for way in self._tilemap.ways:
                    if (beside := tile + way) in near or not waters.is_free(beside):
                        continue
                    if off <= WIDTH or beside in self._head:
                        near[beside] = near[tile][0], off
                        edge.append(beside)
        self._free = near.keys() - waters.taken
        # For each island to call at, the last place on the course from which it can be touched.
        self._last_calls = {
            island: max(places)
            for island in route.calls
            if (places := [near[t][0] for t in self._tilemap.coasts[island] if t in self._free])
        }
        self._placings: dict[tuple[int, Shape], list[Placing]] = {}

    def left_from(self, tip: int) -> float:
        """About how many pieces it takes from a tip to the end."""
        place, off = self.near.get(tip, (-1, 0))
        off = 0 if tip in self._head else off
        return (self._last - place + off) / STRIDE

    def is_by_a_call(self, tip: int, calls: Iterable[int]) -> bool:
        place = self.near.get(tip, (0, 0))[0]
        return any(0 <= self._last_calls.get(island, -1) - place <= CALL_AHEAD for island in calls)

    def has_passed(self, placing: Placing, island: int) -> bool:
        """Whether, after a piece, it is too late to call at an island."""
        return placing.is_last or self.near[placing.tip][0] > self._last_calls.get(island, -1)

    def wants_forks(self, tip: int) -> bool:
        """Whether a forked piece may be the best: to finish with, or to make spurs for guns."""
        place = self.near.get(tip, (0, 0))[0]
        ahead = self.course.tiles[min(place + 3, self._last)]
        return self._last - place <= LAST_STRETCH or ahead in self._range

    def placings(self, tip: int, shape: Shape) -> list[Placing]:
        if (tip, shape) not in self._placings:
            found = [each[1:] for each in sorted(self._search(tip, shape))]
            count, shore = 2 * KEPT if self.wants_forks(tip) else KEPT, self.waters.shore
            calling = [
                each
                for each in (found[count:] if self.is_by_a_call(tip, self.route.calls) else ())
                if any(shore[each[0] + offset] in self.route.calls for offset in each[2].offsets)
            ]
            kept = *found[:count], *calling[:KEPT]
            if tip in self._head:  # or the ways to finish would crowd out those to more spurs
                onward = [each for each in found[count:] if not each[IS_LAST]]
                kept = *kept, *onward[:count]
            self._placings[tip, shape] = [self._placing(*each) for each in kept]
        return self._placings[tip, shape]

    def _sockets(self, tip: int) -> list[tuple[int, float]]:
        tilemap, first = self._tilemap, self.course.tiles[0]
        if tip != NONE:
            return [(tip + way, 0.0) for way in tilemap.ways if tip + way in self._free]
        network, island = self.waters.match.networks[AEOLUS], tilemap.shore[first]
        return [
            (socket, ANOTHER_SOCKET * tilemap.apart(socket, first))
            for socket in network.sockets
            if socket == first or (island != NONE and tilemap.shore[socket] == island)
            if socket in self._free and tilemap.apart(socket, first) <= WIDTH
            if self.near[socket][0] <= WIDTH  # and not where a small loop comes home
        ]

    def _search(
        self, tip: int, shape: Shape
    ) -> Iterator[tuple[float, int, int, Footprint, int, bool, float]]:
        near, waters, free = self.near, self.waters, self._free
        place, before = near.get(tip, (0, 0))[0], self.left_from(tip)
        ending = self._last - place <= (2 * LAST_STRETCH if tip in self._head else LAST_STRETCH + 2)
        for socket, blemish in self._sockets(tip):
            for turn, piece in enumerate(footprints(shape, self._tilemap.frame.stride)):
                onward = [
                    prong
                    for offset in piece.prongs
                    if (prong := socket + offset) in free
                    # Where a loop comes back beside itself, it must not take the short cut.
                    and 0 < near[prong][0] - place <= 2 * len(piece.offsets)
                ]
                if not (onward or ending):
                    continue
                if not free.issuperset(cells := [socket + offset for offset in piece.offsets]):
                    continue
                loose = [t for offset in piece.prongs if waters.is_open(t := socket + offset)]
                strays = [near[tile][1] for tile in cells if tile not in self._range]
                flaws = blemish + A_TILE * len(cells) + A_STRAY_TILE * sum(strays)
                flaws += sum([self._end_blemish(tile) for tile in loose])
                if ending and (arrival := self._arrival(tip, socket, piece, loose)):
                    end, miss = arrival
                    yield flaws + miss, socket, turn, piece, end, True, flaws + miss
                    if self.course.island != NONE or self.course.joins:
                        continue
                # A route that has arrived may go along the coast to find room.
                spurs = [tile for tile in loose if tile in self._head]
                if ending and len(spurs) > (1 if self._last and tip not in self._head else 0):
                    for prong in spurs:
                        own = flaws - A_SPUR
                        yield own, socket, turn, piece, prong, False, own
                    continue
                for prong in onward:
                    if prong in loose and (left := self.left_from(prong)) < before:
                        own = flaws - self._end_blemish(prong)
                        yield own + max(left, 1), socket, turn, piece, prong, False, own

    def _end_blemish(self, tile: int) -> float:
        return A_SPUR if tile in self._range else A_LOOSE_END

    def _arrival(
        self, tip: int, socket: int, piece: Footprint, loose: list[int]
    ) -> tuple[int, float] | None:
        """The tile with which a piece would finish the route, and the blemish of its miss."""
        course, waters, apart = self.course, self.waters, self._tilemap.apart
        if course.joins:
            ends = self._joining(tip, socket, piece)
        elif course.island != NONE:
            ends = [t for o in piece.offsets if waters.shore[t := socket + o] == course.island]
            ends = [tile for tile in ends if self._last - self.near[tile][0] <= WIDTH + 1]
            ends = [tile for tile in ends if tile != socket or tip != NONE]
        elif not self._last and len(loose) < 2:  # it has arrived, and goes on only to gain spurs
            return None
        else:
            ends = [
                tile for tile in loose if tile in self._head or apart(tile, course.aim) <= WIDTH
            ]
        if not ends:
            return None
        miss, end = min((apart(tile, course.tiles[-1]), tile) for tile in ends)
        if course.joins or course.island != NONE:
            return end, A_STRAY_TILE * miss
        if end in self._range:  # spurs matter more there than the very spot
            return end, A_STRAY_TILE * miss
        return end, A_TILE_SHORT * miss - A_LOOSE_END

    def _joining(self, tip: int, socket: int, piece: Footprint) -> list[int]:
        """The piece's tiles that would link to the road that the route was drawn to."""
        match, roads, tilemap = self.waters.match, self.waters.roads, self._tilemap
        aim, cells = self.course.aim, laid_out(match, match.sides[AEOLUS], socket, piece)
        return [
            tile
            for tile, links in cells.items()
            for way in WAYS_IN[links]
            if (near := tile + tilemap.ways[way]) in roads and near != tip
            if tilemap.apart(near, aim) <= WIDTH
            and bool(roads[near].unbinds_at) == bool(roads[aim].unbinds_at)
        ]

    def _placing(
        self, socket: int, turn: int, piece: Footprint, tip: int, is_last: bool, blemish: float
    ) -> Placing:
        course, stride = self.course, self._tilemap.frame.stride
        body, ring = _masks(piece, stride)
        covers = needs = body << socket - 4 * stride
        if not (is_last and (course.joins or course.island != NONE)):
            needs |= ring << tip - 4 * stride
        waters, prongs = self.waters, (socket + offset for offset in piece.prongs)
        spurs = count = 0
        for prong in prongs:
            if (is_last or prong != tip) and prong in self._range and waters.is_open(prong):
                spurs, count = spurs | ring << prong - 4 * stride, count + 1
        left = 0 if is_last else max(self.left_from(tip), 1)
        touches = frozenset([waters.shore[socket + offset] for offset in piece.offsets])
        return Placing(
            socket, turn, piece, tip, is_last, blemish, left, covers, needs, spurs, count, touches
        )
