"""A cut in the player's road: what it puts at stake, and the piece that would mend it."""

from typing import NamedTuple

from tidegrid.games.aeolus.control.stakes import Loss, fraying
from tidegrid.games.aeolus.sim.commands import Lay
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import turns_that_fit
from tidegrid.games.aeolus.sim.rules import AEOLUS

REACH = 4.5  # tiles, of the longest piece
NEAR_BREAK, SOCKETS_TRIED = 6, 8
SLIGHT = 2  # tiles of bare road, which are not worth a pause


class Cut(NamedTuple):
    """The road that is fraying."""

    loss: Loss
    at: complex
    mend: Lay | None

    @property
    def is_grave(self) -> bool:
        return self.loss.weight > SLIGHT


def find_cut(match: Match) -> Cut | None:
    roads = match.sides[AEOLUS].roads
    if len(match.networks[AEOLUS].supported) == len(roads):
        return None
    loss = fraying(match)
    soonest = sorted(loss.tiles, key=lambda tile: roads[tile].unbinds_at)
    return Cut(loss, match.tilemap.points[soonest[0]], _mend(match, soonest[:NEAR_BREAK]))


def _mend(match: Match, near_break: list[int]) -> Lay | None:
    """The tidiest piece that joins nearest the break, and not by a tower, which blocks ships."""
    side, tilemap, network = match.sides[AEOLUS], match.tilemap, match.networks[AEOLUS]
    gaps = {s: min(tilemap.apart(s, tile) for tile in near_break) for s in network.sockets}
    sockets = sorted((socket for socket in gaps if gaps[socket] <= REACH), key=gaps.__getitem__)
    drawbacks: dict[Lay, tuple[bool, int, int]] = {}
    for socket in sockets[:SOCKETS_TRIED]:
        for slot in range(len(side.hand)):
            for turn in turns_that_fit(match, side, slot, socket):
                cells = (lay := Lay(slot, socket, turn)).cells(match, side)
                linked = (t + tilemap.ways[w] for t, links in cells.items() for w in WAYS_IN[links])
                if joined := [t for t in linked if t in side.roads and t not in network.supported]:
                    by_towers = all(tile in side.structures for tile in joined)
                    soonest = min(side.roads[tile].unbinds_at for tile in joined)
                    drawbacks[lay] = by_towers, soonest, len(cells)
    return min(drawbacks, key=drawbacks.__getitem__, default=None)
