"""Matches on the pond that are worth looking at."""

from tests.games.aeolus.pond import Pond, at
from tidegrid.games.aeolus.sim.state import Casting
from tidegrid.games.aeolus.view.palette import TILE


def crossing():
    """Our road runs north to within sight of his lane, which runs west."""
    pond = Pond()
    pond.road((8, 41), (11, 41), (11, 23))
    pond.road((21, 7), (18, 7), (18, 21), (3, 21), side=pond.him)
    return pond


def skirmish():
    pond = crossing()
    pond.build("pylon", (11, 23))
    pond.build("battery", (11, 24), facing=6)
    for kind in ("skiff", "trireme", "barge"):
        pond.raider(kind, (11, 21))
    pond.us.powers["wall"] = Casting(pond.match.tilemap.points[at(11, 25)], pond.match.now + 50)
    return pond


def look_at(game, column, row, tiles_away=None):
    game.view.orbit_input.used = True
    point = game.view.match.tilemap.points[at(column, row)]
    game.view.state.orbit.look_at(point * TILE, tiles_away and tiles_away * TILE)
