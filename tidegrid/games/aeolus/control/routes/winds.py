"""What a stroke shows of the wind: its field over known water, and what a loop would earn."""

from functools import lru_cache

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.sim.map.tilemap import WATER, TileMap
from tidegrid.games.aeolus.sim.map.wind import Wind
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.systems.economy import capacity
from tidegrid.games.aeolus.view.knowledge import Knowledge
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.render import rgba

# An arrow is two sectors, with their apexes at its point.
HEAD = Mark(rgba("#ffffff", 0.55), 0.2, 1, half_arc=0.55)
SHAFT = Mark(rgba("#ffffff", 0.4), 0.75, 1, half_arc=0.05)


@lru_cache(maxsize=1)
def wind_marks(tilemap: TileMap, knowledge: Knowledge, wind: Wind) -> Records:
    """An arrow on every other tile of known water. The stronger the wind, the longer."""
    rows, columns = np.divmod(np.arange(tilemap.frame.size), tilemap.frame.stride)
    shown = knowledge.explored & (tilemap.land == WATER) & ((rows + columns) % 2 == 0)
    field = wind.field[shown]
    points = (tilemap.frame.places[shown] + field * SHAFT.radius / 2).tolist()
    heads, shafts = HEAD.at(points), SHAFT.at(points)
    shafts["size"][:, 0] *= abs(field)
    heads["arc"][:, 0] = shafts["arc"][:, 0] = np.angle(-field)
    return np.concatenate([heads, shafts])


def favor_a_load(match: Match, wind: float) -> int:
    """What a full load earns on a round trip with that mean wind."""
    load = capacity(match, match.sides[AEOLUS])
    return max(round(load * (wind - 1) * match.rules.circuit_favor), 0)
