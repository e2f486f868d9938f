"""The ghost of a single piece of road."""

from statistics import fmean

from tidegrid.games.aeolus.control.ghosts.ghost import Ghost
from tidegrid.games.aeolus.control.markers import JOINS, socket_marks
from tidegrid.games.aeolus.control.routes.overlay import UNDERLAY
from tidegrid.games.aeolus.sim.commands import Lay
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.map.wind import multipliers
from tidegrid.games.aeolus.sim.placing import turns_that_fit
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.knowledge import with_landing
from tidegrid.games.aeolus.view.state import Plan, ViewState

ARMS_LENGTH = 5.0  # tiles from its socket, within which a pointer turns it and does not move it


class PieceGhost(Ghost[Lay]):
    """A piece on a socket. It moves to the socket under the pointer, and points at the pointer."""

    def __init__(self, view_state: ViewState, command: Lay) -> None:
        """It starts turned the way that is most likely to be wanted."""
        super().__init__(view_state, command)
        self.put(max(self.turns(), key=self._merit))

    @property
    def tile(self) -> int:
        return self.command.socket

    @property
    def cells(self) -> dict[int, int]:
        return self.command.cells(self._match, self._side)

    def turns(self) -> list[Lay]:
        return self._turns_at(self.tile)

    def _turns_at(self, socket: int) -> list[Lay]:
        slot = self.command.slot
        return [Lay(slot, socket, n) for n in turns_that_fit(self._match, self._side, slot, socket)]

    def towards(self, point: complex, reach: float) -> Lay | None:
        points, sockets = self._tilemap.points, self._match.networks[AEOLUS].sockets
        by_distance = sorted((abs(points[socket] - point), socket) for socket in sockets)
        choices = [socket for distance, socket in by_distance[:4] if distance <= ARMS_LENGTH]
        on_a_socket = by_distance and by_distance[0][0] <= 0.5
        if not on_a_socket and abs(self.at - point) <= ARMS_LENGTH:
            choices.insert(0, self.tile)
        for socket in choices:
            if turns := self._turns_at(socket):
                if abs(points[socket] - point) <= 0.5:
                    return max(turns, key=self._merit)
                return min(turns, key=lambda turn: self._miss(turn, point))
        return None

    def why_not_at(self, point: complex) -> str:
        return "A piece starts on a gold ring."

    def points_at(self, point: complex) -> bool:
        """Whether it points roughly there. A piece may not fit the way that was asked for."""
        points, way = self._tilemap.points, point - self.at
        along = [((points[cell] - self.at) * way.conjugate()).real for cell in self.cells]
        return abs(way) <= 0.5 or max(along) >= min(abs(way), 0.7) * abs(way)

    def _miss(self, turn: Lay, point: complex) -> float:
        cells = turn.cells(self._match, self._side)
        misses = [abs(self._tilemap.points[tile] - point) for tile in cells]
        return min(misses) + 0.1 * sum(misses)

    def _joins(self, cells: dict[int, int]) -> tuple[list[int], list[int]]:
        """The cells that would rejoin fraying road, and those that would land somewhere new."""
        tilemap, roads = self._tilemap, self._side.roads
        touched = self._match.networks[AEOLUS].touched
        rejoin = [
            tile
            for tile, links in cells.items()
            for way in WAYS_IN[links]
            if (near := roads.get(tile + tilemap.ways[way])) and near.unbinds_at
        ]
        return rejoin, [tile for tile in cells if tilemap.shore[tile] not in (NONE, *touched)]

    def _merit(self, turn: Lay) -> float:
        """How likely the player is to want it turned this way."""
        tilemap, network = self._tilemap, self._match.networks[AEOLUS]
        cells, at = turn.cells(self._match, self._side), tilemap.points[turn.socket]
        behind = (turn.socket + way for way in tilemap.ways)
        source = network.end_sockets.get(turn.socket) or max(behind, key=tilemap.ground.__getitem__)
        points, way_out = [tilemap.points[tile] for tile in cells], at - tilemap.points[source]
        outward = fmean(((point - at) / way_out).real for point in points)
        ashore = sum(tilemap.shore[tile] != NONE for tile in cells)
        known = set(self._view_state.knowledge.islands) - network.touched
        goals = [tilemap.points[tilemap.centres[island]] for island in known]
        nearest = min((abs(point - goal) for point in points for goal in goals), default=0)
        rejoin, land = self._joins(cells)
        bonus = (100 if rejoin else 0) + (10 if land else 0)
        return bonus + outward - 0.5 * ashore - 0.2 * nearest

    def wind(self) -> float:
        """The raw multiplier for travel out along it. The way back has 2 less this."""
        match, cells = self._match, list(self.cells.items())
        raw = multipliers(match.wind.field[[tile for tile, _ in cells]], match.rules.wind_effect)
        order = {tile: n for n, (tile, _) in enumerate(cells)}
        return fmean(
            raw[way, order[near]]
            for n, (tile, links) in enumerate(cells)
            for way in WAYS_IN[links]
            if order.get(near := tile + match.tilemap.ways[way], 0) > n
        )

    def describe(self) -> tuple[str, str]:
        cells, shore, name = self.cells, self._tilemap.shore, self._words.road.title()
        rejoin, land = self._joins(cells)
        if rejoin:
            return name, f"It rejoins the cut {self._words.road}."
        if any(links.bit_count() == 1 and shore[tile] == NONE for tile, links in cells.items()):
            return name, "It lands on the island." if land else ""
        if land:
            return name, "It lands. Claim the island to build on from it."
        return name, "It leaves no end to build on from."

    def plan(self) -> Plan:
        points, cells = self._tilemap.points, self.cells
        rejoin, land = self._joins(cells)
        road = {tile: with_landing(self._tilemap, tile, links) for tile, links in cells.items()}
        underlay = UNDERLAY.at([points[tile] for tile in cells])
        joins = JOINS.at([points[tile] for tile in rejoin or land[-1:]])
        return Plan([*socket_marks(self._match), underlay, joins], road)
