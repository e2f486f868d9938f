"""The marks on the ground: where the player can act, a weapon's reach, and what is at risk."""

import cmath
import math
from collections.abc import Iterable, Iterator

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.control.stakes import fall
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import free_plots
from tidegrid.games.aeolus.sim.rules import AEOLUS, Building
from tidegrid.games.aeolus.sim.systems.combat import FACING
from tidegrid.games.aeolus.sim.systems.priests import priest_of
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.games.aeolus.view.palette import ALARM
from tidegrid.render import Rgba, rgba
from tidegrid.ui.style import GOLD, GOOD

BACKING = Mark(rgba("#7a3c08", 0.6), 0.2, 0.1)  # gold alone is lost on sand and foam
COAST_SOCKET = Mark(rgba("#ffe23c"), 0.175, 0.055, inside=0.25)
END_SOCKET = Mark(GOLD, 0.22, 0.075, inside=0.3, pulse=0.14)
PLOT = Mark(rgba("#ffe07a"), 0.12, 0.055, inside=0.4, square=True)
SHRINE = Mark(GOLD, 0.34, 0.1, pulse=0.12)
PRIEST_GOAL = Mark(GOOD, 0.72, 0.08, pulse=0.08)
CHOSEN = Mark(rgba("#ffffff"), 0.5, 0.07, square=True)
HOVERED = Mark(rgba("#ffffff", 0.55), 0.5, 0.04, square=True)
ROUTE_TIP = Mark(GOLD, 0.34, 0.09, pulse=0.1)
JOINS = Mark(GOOD, 0.5, 0.09, pulse=0.08)
LOST = Mark(ALARM, 0.47, 0.06, inside=0.55, square=True)
BLASTED = Mark(ALARM, 0.47, 0.05, inside=0.15, square=True)
RANGE_COLOR = rgba("#ffffff", 0.85)


def shrines(match: Match) -> list[int]:
    """The tiles where the priest could raise a Temple."""
    islands = match.networks[AEOLUS].touched.difference(*(n.claimed for n in match.networks))
    centres = (match.tilemap.centres[island] for island in islands)
    return [tile for tile in centres if tile not in match.sides[AEOLUS].structures]


def reach_marks(
    match: Match,
    kind: Building,
    tile: int,
    facing: int,
    blessed: bool = False,
    color: Rgba = RANGE_COLOR,
) -> Iterator[Records]:
    reach, at = match.rules.range_of(kind, blessed), [match.tilemap.points[tile]]
    if kind == "battery":
        half = math.radians(match.rules.arc_degrees) / 2
        bearing = cmath.phase(FACING[facing])
        yield Mark(color, reach, 0.06, 0.2, facing=bearing, half_arc=half).at(at)
    elif kind == "mast":
        yield Mark(color, match.rules.specs[kind].sight, 0.06).at(at)
    elif reach:
        yield Mark(color, reach, 0.06, 0.14).at(at)


def fall_marks(match: Match, tile: int) -> Iterator[Records]:
    """The road that a structure's death would destroy, and all that it would cut off."""
    points, (emptied, loss) = match.tilemap.points, fall(match, tile)
    yield BLASTED.at([points[each] for each in emptied[1:]])
    yield LOST.at([points[each] for each in loss.tiles])


def socket_marks(match: Match) -> Iterator[Records]:
    points, network = match.tilemap.points, match.networks[AEOLUS]
    yield BACKING.at([points[tile] for tile in network.sockets])
    yield COAST_SOCKET.at([points[t] for t in network.sockets if t not in network.end_sockets])
    yield END_SOCKET.at([points[tile] for tile in network.end_sockets])


def markers(match: Match, hovered: int, chosen: int, tips: Iterable[int]) -> Iterator[Records]:
    """`tips` are where planned routes can be drawn on from."""
    points, side = match.tilemap.points, match.sides[AEOLUS]
    yield from socket_marks(match)
    yield ROUTE_TIP.at([points[tile] for tile in tips])
    # Plots show only on the island that is pointed at. A tower in hand lights its own.
    ground = match.tilemap.ground
    islands = {ground[tile] for tile in (hovered, chosen) if tile != NONE}
    yield PLOT.at([points[tile] for tile in free_plots(match, side) if ground[tile] in islands])
    sites = [points[tile] for tile in shrines(match)]
    yield BACKING._replace(radius=0.38, line=0.18).at(sites)
    yield SHRINE.at(sites)
    if (priest := priest_of(side)) and priest.island != NONE:
        yield PRIEST_GOAL.at([points[match.tilemap.centres[priest.island]]])
    if hovered != NONE:
        yield HOVERED.at([points[hovered]])
    if chosen != NONE:
        yield CHOSEN.at([points[chosen]])
        if there := side.structures.get(chosen) or side.seen_structures.get(chosen):
            yield from reach_marks(match, there.kind, chosen, there.facing, there.blessed)
        if chosen in side.structures and side.structures[chosen].kind != "great temple":
            yield from fall_marks(match, chosen)
