"""The ghost: a preview of a command that has been chosen but not yet paid for."""

import cmath
import math
from collections.abc import Iterator
from statistics import fmean

from msgspec.structs import replace

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.map.tilemap import HEADINGS, NONE
from tidegrid.games.aeolus.sim.map.wind import multipliers
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import sites, turns_that_fit
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, Building
from tidegrid.games.aeolus.sim.systems.combat import FACING, facing_of
from tidegrid.games.aeolus.view.knowledge import Standing, with_landing
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.games.aeolus.view.palette import ALARM
from tidegrid.games.aeolus.view.ribbons import landing_link
from tidegrid.games.aeolus.view.state import Plan
from tidegrid.games.aeolus.view.words import USES, Vocabulary
from tidegrid.render import rgba
from tidegrid.ui.style import GOLD, GOOD

GhostCommand = c.Lay | c.Build | c.Aim | c.Cast | c.Salvage | c.SendPriest
SITE = Mark(rgba("#b6ffd0"), 0.34, 0.08, inside=0.45, square=True)
BLOCKING = Mark(rgba("#ff8a5c"), 0.24, 0.08, inside=0.45, square=True)
UNDERLAY = Mark(rgba("#06182c", 0.5), 0.48, 1, square=True)
LOST = Mark(ALARM, 0.42, 0.06, inside=0.45, square=True)
JOINS = Mark(GOOD, 0.5, 0.09, pulse=0.08)
RANGE_COLOR = rgba("#ffffff", 0.85)


def reach_marks(match: Match, kind: Building, tile: int, facing: int) -> Iterator[Records]:
    spec, at = match.rules.specs[kind], [match.tilemap.points[tile]]
    if kind == "battery":
        half = math.radians(match.rules.arc_degrees) / 2
        bearing = cmath.phase(FACING[facing])
        yield Mark(RANGE_COLOR, spec.range, 0.06, 0.2, facing=bearing, half_arc=half).at(at)
    elif spec.range or kind == "mast":
        yield Mark(RANGE_COLOR, spec.range or spec.sight, 0.06, 0.14 if spec.range else 0).at(at)


class Ghost:
    """An unconfirmed command, which can be turned and moved, and says what it would do."""

    def __init__(self, match: Match, words: Vocabulary, command: GhostCommand) -> None:
        """It starts turned the way that is most likely to be wanted."""
        self._match, self._side, self._tilemap = match, match.sides[AEOLUS], match.tilemap
        self._words, self.command = words, command
        if isinstance(command, c.Lay):
            self.command = max(self._turns(), key=self._score)
        elif isinstance(command, c.Build) and command.kind == "battery":
            tilemap, side, reach = match.tilemap, self._side, match.rules.specs["battery"].range
            near = [t for t in side.seen_structures if tilemap.apart(t, command.tile) <= reach]
            known = near or [*side.seen_roads, tilemap.centres[POSEIDON]]
            nearest = min(known, key=lambda tile: tilemap.apart(tile, command.tile) or 99)
            self.command = replace(command, facing=facing_of(tilemap.points[nearest] - self.at))

    @property
    def tile(self) -> int:
        if isinstance(self.command, c.SendPriest):
            return self._tilemap.centres[self.command.island]
        return self.command.socket if isinstance(self.command, c.Lay) else self.command.tile

    @property
    def at(self) -> complex:
        return self._tilemap.points[self.tile]

    @property
    def cells(self) -> dict[int, int]:
        return self._cells(self.command)

    @property
    def lands(self) -> bool:
        return isinstance(self.command, c.Lay) and bool(self._joins(self.cells)[1])

    @property
    def can_turn(self) -> bool:
        return len(self._turns()) > 1

    def _cells(self, command: GhostCommand) -> dict[int, int]:
        if isinstance(command, c.Lay):
            return command.cells(self._match, self._side)
        return {self.tile: 0}

    def _turns(self) -> list[GhostCommand]:
        match command := self.command:
            case c.Lay(slot, socket):
                fitting = turns_that_fit(self._match, self._side, slot, socket)
                return [c.Lay(slot, socket, n) for n in fitting]
            case c.Build("battery") | c.Aim():
                turns: list[GhostCommand] = [replace(command, facing=n) for n in range(c.FACINGS)]
                return [turn for turn in turns if not turn.objection(self._match, self._side)]
        return [command]

    def turn(self) -> None:
        turns = self._turns()
        self.command = turns[(turns.index(self.command) + 1) % len(turns)]

    def stop_short_of(self, wanted: c.Command) -> None:
        """Turns it so that one more turn gives `wanted`."""
        turns = self._turns()
        if wanted in turns:
            self.command = turns[turns.index(wanted) - 1]

    def tap(self, tile: int) -> bool:
        """Turns it if the tile is its own, else moves or points it there. False if it cannot."""
        match, command, points = self._match, self.command, self._tilemap.points
        if tile in self.cells:
            self.turn()
        elif isinstance(command, c.Cast) or (
            isinstance(command, c.Build) and tile in sites(match, self._side, command.kind)
        ):
            self.command = replace(command, tile=tile)
        elif not self.can_turn or abs(points[tile] - self.at) > 6.5:
            return False
        else:
            self.command = min(self._turns(), key=lambda turn: self._miss(turn, points[tile]))
        return True

    def _miss(self, turn: GhostCommand, point: complex) -> float:
        if isinstance(turn, c.Build | c.Aim):
            return abs(cmath.phase((point - self.at) / FACING[turn.facing]))
        misses = [abs(self._tilemap.points[tile] - point) for tile in self._cells(turn)]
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

    def _score(self, turn: GhostCommand) -> float:
        """How likely the player is to want a piece turned this way."""
        tilemap, cells, source = self._tilemap, self._cells(turn), self._source()
        points, touched = [tilemap.points[t] for t in cells], self._match.networks[AEOLUS].touched
        outward = sum(((point - self.at) / source).real for point in points) / len(points)
        ashore = sum(tilemap.shore[tile] != NONE for tile in cells)
        untouched = [tilemap.points[t] for n, t in enumerate(tilemap.centres) if n not in touched]
        nearest = min((abs(point - at) for point in points for at in untouched), default=0)
        rejoin, land = self._joins(cells)
        bonus = (100 if rejoin else 0) + (10 if land else 0)
        return bonus + outward - 0.5 * ashore - 0.2 * nearest

    def _source(self) -> complex:
        """The direction to the socket from the road's end or the coast beside it."""
        tilemap, end = self._tilemap, self._match.networks[AEOLUS].end_sockets.get(self.tile)
        if end is not None:
            return self.at - tilemap.points[end]
        return -HEADINGS[landing_link(tilemap, self.tile).bit_length() - 1]

    def wind(self) -> float:
        """The raw multiplier for travel out along a piece. The way back has 2 less this."""
        match, cells = self._match, list(self.cells.items())
        raw = multipliers(match.wind.field[[tile for tile, _ in cells]], match.rules.wind_effect)
        order = {tile: n for n, (tile, _) in enumerate(cells)}
        return fmean(
            raw[way, order[near]]
            for n, (tile, links) in enumerate(cells)
            for way in WAYS_IN[links]
            if order.get(near := tile + match.tilemap.ways[way], 0) > n
        )

    def _severed(self) -> list[int]:
        network = self._match.networks[AEOLUS]
        return list(network.supported.keys() - network.support([self.tile]).keys())

    def _outcome(self) -> str:
        cells, shore = self.cells, self._tilemap.shore
        rejoin, land = self._joins(cells)
        if rejoin:
            return f"It rejoins the cut {self._words.road}."
        if any(links.bit_count() == 1 and shore[tile] == NONE for tile, links in cells.items()):
            return "It lands on the island." if land else ""
        if land:
            return "It lands. Claim the island to build on from it."
        return "It leaves no end to build on from."

    def _blocks(self, tile: int) -> bool:
        return tile in self._side.roads and not self._match.networks[AEOLUS].is_raw(tile)

    def warning(self) -> str:
        blocks = isinstance(self.command, c.Build) and self._blocks(self.tile)
        return f"Here it blocks the {self._words.road}: no ship can pass." if blocks else ""

    def points_at(self, tile: int) -> bool:
        """Whether it points roughly at the tile. A piece may not fit the way that was asked for."""
        points = self._tilemap.points
        way = points[tile] - self.at
        along = [((points[cell] - self.at) * way.conjugate()).real for cell in self.cells]
        return not isinstance(self.command, c.Lay) or max(along) >= min(abs(way), 0.7) * abs(way)

    def describe(self) -> tuple[str, str]:
        """Its name, and what it would do."""
        match, rules, words = self._match, self._match.rules, self._words
        match command := self.command:
            case c.Lay():
                return words.road.title(), self._outcome()
            case c.SendPriest():
                return "Call your priest away?", "He will give up the Temple that he is bound for."
            case c.Build(kind):
                return words.names[kind], words.fill(USES[kind])
            case c.Aim():
                return "Aim", f"It holds its fire for {rules.aim_seconds:g} s."
            case c.Cast():
                stops, seconds = rules.wall_stops, rules.power_seconds["wall"]
                return words.wall, f"Stops {stops:.0%} of the damage inside it for {seconds:g} s."
        kind = self._side.structures[command.tile].kind
        effect = f"Returns {int(command.refund(match, self._side))} Supply."
        if len(self._severed()) > 1:
            effect += f" The red {words.road} will be cut off."
        if kind == "yard" and match.networks[AEOLUS].moorings <= rules.moorings:
            effect += " It is your only Yard!"
        return f"Salvage the {words.names[kind]}", effect

    def plan(self) -> Plan:
        match, points = self._match, self._tilemap.points
        match self.command:
            case c.Lay():
                cells = self.cells
                rejoin, land = self._joins(cells)
                road = {t: with_landing(match.tilemap, t, links) for t, links in cells.items()}
                joins = JOINS.at([points[tile] for tile in rejoin or land[-1:]])
                return Plan([UNDERLAY.at([points[tile] for tile in cells]), joins], road)
            case c.Build(kind, tile, facing):
                legal = sites(match, self._side, kind)
                free = SITE.at([points[site] for site in legal if not self._blocks(site)])
                blocking = BLOCKING.at([points[site] for site in legal if self._blocks(site)])
                marks = [*reach_marks(match, kind, tile, facing), free, blocking]
                return Plan(marks, structure=Standing(AEOLUS, kind, tile, facing, 1, 1, True, True))
            case c.Aim(tile, facing):
                return Plan(list(reach_marks(match, "battery", tile, facing)))
            case c.Cast():
                return Plan([Mark(GOLD, match.rules.wall_radius, 0.08, 0.15).at([self.at])])
            case c.SendPriest():
                return Plan([JOINS.at([self.at])])
        return Plan([LOST.at([points[tile] for tile in {self.tile, *self._severed()}])])
