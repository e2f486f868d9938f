"""The marks of danger: the reach of his known guns, and land that has never been seen."""

import cmath
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.control.markers import reach_marks
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, TEMPLES
from tidegrid.games.aeolus.sim.state import Sighting
from tidegrid.games.aeolus.view.knowledge import Knowledge
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.render import rgba

THREAT_COLOR = rgba("#ff5a48", 0.8)
MARGIN = 4.0  # tiles beyond a gun's range, within which its reach is shown
CLEAR = 1.5  # tiles between a question mark and a building
# A question mark, in dots that run together.
QUERY = (
    *(cmath.rect(0.26, 3.3 + 0.25 * n) - 0.3j for n in range(18)),
    *(0.06j * n for n in range(4)),
    0.48j,
)
QUERY_EDGE, QUERY_INK = Mark(rgba("#27405a"), 0.1, 1), Mark(rgba("#d5e2ec"), 0.06, 1)


def threat_marks(match: Match, near: Sequence[int]) -> Iterator[Records]:
    """The reach of each gun of his, as last seen, that is close to any of some tiles."""
    places = match.tilemap.frame.places
    temple = {match.tilemap.centres[POSEIDON]: Sighting("great temple", 0, 1, True)}
    around = places[list(near)]
    for tile, last in (temple | match.sides[AEOLUS].seen_structures).items():
        reach = match.rules.range_of(last.kind, last.blessed)
        if (
            match.rules.specs[last.kind].damage
            and abs(around - places[tile]).min() <= reach + MARGIN
        ):
            yield from reach_marks(match, last.kind, tile, last.facing, last.blessed, THREAT_COLOR)


def unseen_marks(match: Match, knowledge: Knowledge) -> Records:
    """A question mark amid the part of each known island that has never been seen.

    None is put by a building of his that is drawn, since it would seem to be about that.
    """
    seen = match.sides[AEOLUS].seen_structures
    drawn = frozenset((tile, last.kind in TEMPLES) for tile, last in seen.items())
    return _queries(match.tilemap, knowledge, drawn)


@lru_cache(maxsize=1)
def _queries(tilemap: TileMap, knowledge: Knowledge, drawn: frozenset[tuple[int, bool]]) -> Records:
    """`drawn` has the tile of each building, and whether it is a temple, which fills its island."""
    dots, crowned = [], {tilemap.ground[tile] for tile, is_temple in drawn if is_temple}
    for island, unseen in knowledge.unseen_land.items():
        tiles = [t for t in unseen if all(tilemap.apart(t, other) > CLEAR for other, _ in drawn)]
        if island in crowned or not tiles:
            continue
        quarry = tilemap.islands[island].quarry  # its crane would hide the mark
        places = tilemap.frame.places[[tile for tile in tiles if tile != quarry] or tiles]
        middle = complex(places[abs(places - places.mean()).argmin()])
        dots += [middle + dot for dot in QUERY]
    return np.concatenate([QUERY_EDGE.at(dots), QUERY_INK.at(dots)])
