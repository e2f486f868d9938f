"""The gold markers on every spot where the player can act."""

from collections.abc import Iterator

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.control.ghost import reach_marks
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import free_plots
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.systems.priests import priest_of
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.render import rgba
from tidegrid.ui.style import GOLD, GOOD

BACKING = Mark(rgba("#10203a", 0.55), 0.215, 1)  # gold alone is lost on sand and foam
COAST_SOCKET = Mark(GOLD, 0.17, 0.075)
END_SOCKET = Mark(GOLD, 0.22, 0.075, inside=0.3, pulse=0.14)
PLOT = Mark(rgba("#ffe07a"), 0.12, 0.055, inside=0.4, square=True)
SHRINE = Mark(GOLD, 0.34, 0.1, pulse=0.12)
PRIEST_GOAL = Mark(GOOD, 0.72, 0.08, pulse=0.08)
CHOSEN = Mark(rgba("#ffffff"), 0.5, 0.07, square=True)
HOVERED = Mark(rgba("#ffffff", 0.55), 0.5, 0.04, square=True)


def shrines(match: Match) -> list[int]:
    """The tiles where the priest could raise a Temple."""
    islands = match.networks[AEOLUS].touched.difference(*(n.claimed for n in match.networks))
    centres = (match.tilemap.centres[island] for island in islands)
    return [tile for tile in centres if tile not in match.sides[AEOLUS].structures]


def markers(match: Match, hovered: int, chosen: int) -> Iterator[Records]:
    points = match.tilemap.points
    side, network = match.sides[AEOLUS], match.networks[AEOLUS]
    yield BACKING.at([points[tile] for tile in network.sockets])
    yield COAST_SOCKET.at([points[t] for t in network.sockets if t not in network.end_sockets])
    yield END_SOCKET.at([points[tile] for tile in network.end_sockets])
    yield PLOT.at([points[tile] for tile in free_plots(match, side)])
    sites = [points[tile] for tile in shrines(match)]
    yield BACKING._replace(radius=0.44).at(sites)
    yield SHRINE.at(sites)
    if (priest := priest_of(side)) and priest.island != NONE:
        yield PRIEST_GOAL.at([points[match.tilemap.centres[priest.island]]])
    if hovered != NONE:
        yield HOVERED.at([points[hovered]])
    if chosen != NONE:
        yield CHOSEN.at([points[chosen]])
        if there := side.structures.get(chosen) or side.seen_structures.get(chosen):
            yield from reach_marks(match, there.kind, chosen, there.facing)
