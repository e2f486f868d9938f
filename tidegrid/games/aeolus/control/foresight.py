"""The match as it would be with more road, so that the rules themselves can judge a plan."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN, Footprint, opposite
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import laid_out
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.state import Segment
from tidegrid.games.aeolus.sim.systems.economy import circuit_wind, mean_wind


class Circuit(NamedTuple):
    """The mean raw wind of a hauler's round trip, and of each of its legs."""

    whole: float
    out: float
    home: float


def with_road(match: Match, added: Mapping[int, int]) -> Match:
    """A copy, only to be read, in which these tiles and links are laid and all road has bound."""
    side, foe = match.sides
    roads = {tile: replace(segment, whole_at=0) for tile, segment in side.roads.items()}
    sides = replace(side, roads=roads), foe
    imagined = Match(match.tilemap, match.rules, sides, match.tide, match.ore, match.wind)
    imagined.now = match.now
    _lay(imagined, added)
    return imagined


def with_pieces(match: Match, pieces: Iterable[tuple[int, Footprint]]) -> Match:
    """The same, with pieces on sockets. They go in turn, since each joins the ends left so far."""
    imagined = with_road(match, {})
    for socket, piece in pieces:
        _lay(imagined, laid_out(imagined, imagined.sides[AEOLUS], socket, piece))
    return imagined


def _lay(imagined: Match, added: Mapping[int, int]) -> None:
    roads, health = imagined.sides[AEOLUS].roads, imagined.rules.end_health
    roads |= {tile: Segment(0, health, 0, 0, 0) for tile in added.keys() - roads}
    for tile, links in added.items():
        roads[tile].links |= links
        for way in WAYS_IN[links]:
            roads[tile + imagined.tilemap.ways[way]].links |= 1 << opposite(way)
    imagined.rebuild()


def way_to(match: Match, island: int) -> list[int]:
    """The tiles that haulers pass on their way out to an island. It is empty if they cannot."""
    centres = match.tilemap.centres
    out = match.routes(match.sides[AEOLUS]).out_of(centres[AEOLUS])
    return out.path(centres[island])[::-1] if centres[island] in out.costs else []


def circuit_to(match: Match, island: int) -> Circuit | None:
    """The way that haulers fly to an island and back, if they can."""
    side, centres = match.sides[AEOLUS], match.tilemap.centres
    back = match.routes(side).to(centres[AEOLUS])
    if (centre := centres[island]) not in back.costs:
        return None
    legs = way_to(match, island), back.path(centre)
    return Circuit(circuit_wind(match, side, island), *(mean_wind(match, leg) for leg in legs))
