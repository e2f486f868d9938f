"""A plain map to try rules on, and ways to play it by real commands. Places are (column, row)."""

from dataclasses import replace

import numpy as np

from tidegrid.games.aeolus.sim.commands import Build, Lay, SendPriest, give
from tidegrid.games.aeolus.sim.map.pieces import footprints
from tidegrid.games.aeolus.sim.map.tilemap import BEYOND, WATER, Frame, Island, TileMap
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES, WAVES, steps
from tidegrid.games.aeolus.sim.step import step

FRAME = Frame(3)
# Centre and half width. The homes, then a quarry north of ours, one east, and so on.
ISLANDS = [((5, 42), 2), ((24, 5), 2), ((5, 33), 1), ((14, 42), 1), ((24, 14), 1), ((15, 5), 1)]
QUIET = replace(RULES, waves=tuple(w._replace(seconds=w.seconds + 9000) for w in WAVES))


def at(column, row):
    return FRAME.tile_at(complex(column, row) - FRAME.corner)


def line(*corners):
    tiles = [at(*corners[0])]
    for corner in corners[1:]:
        gap = at(*corner) - tiles[-1]
        way = int(np.sign(gap)) * (FRAME.stride if abs(gap) >= FRAME.stride else 1)
        tiles += range(tiles[-1] + way, at(*corner) + way, way)
    return tiles


class Pond:
    def __init__(self, wind=0.6 + 0j, match=None, **rules):
        land = np.full(FRAME.size, BEYOND, np.int16)
        land[FRAME.inside] = WATER
        islands = []
        for number, ((x, y), half) in enumerate(ISLANDS):
            FRAME.as_rows(land)[y - half : y + half + 1, x - half : x + half + 1] = number
            islands.append(Island(at(x, y), *((at(x - 1, y), 1000) if number > 1 else ())))
        field = wind(FRAME.places + FRAME.corner) if callable(wind) else np.full(FRAME.size, wind)
        tilemap = TileMap("pond", FRAME, land, islands, field.astype(np.complex64))
        rules = {"opening_supply": 1000, "opening_favor": 1000, "shift_degrees": 0} | rules
        self.match = match or new_match(tilemap, replace(QUIET, **rules))
        self.us, self.him = self.match.sides
        self.events = []

    @property
    def network(self):
        return self.match.networks[0]

    def run(self, seconds, each=step):
        for _ in range(steps(seconds)):
            self.events += each(self.match)

    def until(self, condition, seconds=120):
        """Returns how long it took."""
        began = self.match.now
        while not condition():
            assert self.match.now - began < steps(seconds), "it never happened"
            self.run(0.2)
        return (self.match.now - began) / 5

    def happened(self, happening, role=0):
        return [e for e in self.events if (e.happening, e.role) == (happening, role)]

    def do(self, command, side=None):
        assert give(self.match, side or self.us, command) == ""

    def piece(self, shape, *tiles, side=None):
        """The command that lays a shape on just these tiles, the first being its socket."""
        (side or self.us).hand[0] = shape
        turns = footprints(shape, FRAME.stride)
        wanted = {tile - tiles[0] for tile in tiles}
        return Lay(0, tiles[0], next(n for n, p in enumerate(turns) if set(p.offsets) == wanted))

    def road(self, *corners, side=None):
        self.along(line(*corners), side)

    def along(self, tiles, side=None):
        """In pieces of two. An odd count must start with three in a row."""
        first = 2 + len(tiles) % 2
        for part in (tiles[:first], *(tiles[n : n + 2] for n in range(first, len(tiles), 2))):
            self.do(self.piece("two" if len(part) == 2 else "three", *part, side=side), side)
            self.run(0.6 * len(part))

    def build(self, kind, place, facing=0, side=None):
        self.do(Build(kind, at(*place), facing), side)
        self.run(self.match.rules.specs[kind].build)
        return (side or self.us).structures[at(*place)]

    def claim(self, island, side=None):
        self.do(SendPriest(island), side)
        self.until(lambda: island in self.match.networks[(side or self.us).role].claimed)

    def vessel(self, kind, side=None):
        return next(each for each in (side or self.us).vessels if each.kind == kind)

    def raider(self, kind, place):
        return self.match.launch(self.him, kind, at(*place))
