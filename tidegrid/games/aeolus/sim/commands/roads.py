"""The commands that lay and take up road, and change the hand."""

from tidegrid.games.aeolus.sim.commands.base import Command
from tidegrid.games.aeolus.sim.map.pieces import CLASSES, WAYS_IN, drawn, footprints, opposite
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import fits, laid_out
from tidegrid.games.aeolus.sim.rules import steps
from tidegrid.games.aeolus.sim.state import Event, Segment, Side


def _draw(match: Match, side: Side, slot: int, differs: bool) -> None:
    unwanted = side.hand[slot] if differs else None
    side.hand[slot] = drawn(match.tilemap.seed, side.role, side.draws, slot, unwanted)
    side.draws += 1


def join(match: Match, side: Side, tile: int, segment: Segment) -> None:
    side.roads[tile] = segment
    for way in WAYS_IN[segment.links]:
        if near := side.roads.get(tile + match.tilemap.ways[way]):
            near.links |= 1 << opposite(way)


class Lay(Command, frozen=True):
    """Lays a road piece from the hand at a socket."""

    slot: int
    socket: int
    turn: int  # an index into the shape's footprints

    def objection(self, match: Match, side: Side) -> str:
        if not 0 <= self.slot < len(side.hand):
            return "There is no such piece in your hand."
        if self.socket not in match.networks[side.role].sockets:
            return "A piece starts on a socket: by a supported end, a claimed coast or a Yard."
        pieces = footprints(side.hand[self.slot], match.tilemap.frame.stride)
        towers = match.foe_of(side).structures
        if not 0 <= self.turn < len(pieces):
            return "The piece does not turn that way."
        if not fits(match.tilemap, side, towers, self.socket, pieces[self.turn]):
            return "The piece would overlap land, a structure or your own road."
        return ""

    def price(self, match: Match) -> tuple[int, int]:
        return 0, match.rules.piece_price

    def cells(self, match: Match, side: Side) -> dict[int, int]:
        piece = footprints(side.hand[self.slot], match.tilemap.frame.stride)[self.turn]
        return laid_out(match, side, self.socket, piece)

    def carry_out(self, match: Match, side: Side) -> None:
        cells, rules = self.cells(match, side), match.rules
        times = [match.now + steps(rules.bind_seconds * (n + 1)) for n in range(len(cells))]
        match.serial += 1
        for (tile, links), time in zip(cells.items(), times, strict=True):
            segment = Segment(links, rules.end_health, match.serial, time, times[-1])
            join(match, side, tile, segment)
        _draw(match, side, self.slot, differs=False)
        match.events.append(Event("laid", side.role, match.tilemap.points[self.socket]))
        match.changed(side)


class Reroll(Command, frozen=True):
    """Replaces every piece in the hand."""

    def price(self, match: Match) -> tuple[int, int]:
        return 0, match.rules.reroll_price

    def carry_out(self, match: Match, side: Side) -> None:
        for slot in range(len(CLASSES)):
            _draw(match, side, slot, differs=True)


class Discard(Command, frozen=True):
    """Replaces one piece in the hand."""

    slot: int

    def objection(self, match: Match, side: Side) -> str:
        return "" if 0 <= self.slot < len(side.hand) else "There is no such piece in your hand."

    def price(self, match: Match) -> tuple[int, int]:
        return 0, match.rules.discard_price

    def carry_out(self, match: Match, side: Side) -> None:
        _draw(match, side, self.slot, differs=True)


class Unbind(Command, frozen=True):
    """Removes a tile of road that no other road depends on, for a small refund."""

    tile: int

    def objection(self, match: Match, side: Side) -> str:
        if self.tile not in side.roads or self.tile in side.structures:
            return "There is no road of yours to unbind there."
        severs = match.networks[side.role].severed_by(self.tile)
        return "More road depends on that tile. Unbind from the far end." if severs else ""

    def refund(self, match: Match, side: Side) -> int:
        left = match.rules.piece_price - side.refunds.get(side.roads[self.tile].piece, 0)
        return max(min(match.rules.unbind_refund, left), 0)

    def carry_out(self, match: Match, side: Side) -> None:
        refund, piece = self.refund(match, side), side.roads[self.tile].piece
        side.favor += refund
        side.refunds[piece] = side.refunds.get(piece, 0) + refund
        match.clear(side, self.tile)
        if all(segment.piece != piece for segment in side.roads.values()):
            del side.refunds[piece]
        match.events.append(Event("unbound", side.role, match.tilemap.points[self.tile]))
