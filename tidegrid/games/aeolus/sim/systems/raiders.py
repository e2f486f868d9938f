"""Sends Poseidon's craft along his lanes to where they can fire."""

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Points
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.routes import Tree
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, POSEIDON, TOWERS, Ship
from tidegrid.games.aeolus.sim.state import Vessel
from tidegrid.games.aeolus.sim.systems.combat import (
    PREFERENCES,
    Target,
    blast,
    sight_of_guns,
    visible_targets,
)
from tidegrid.games.aeolus.sim.systems.waves import wave_numbered

DETOUR = 6.0  # tiles that a craft goes out of its way for the prey that it prefers
LAST_RESORT = 1000.0
LEGS_AHEAD = 20  # more than it can sail before it is directed again


def direct(match: Match) -> None:
    side = match.sides[POSEIDON]
    craft = [vessel for vessel in side.vessels if vessel.kind in CRAFT and vessel.task != "adrift"]
    routes = match.routes(side)
    if not craft or not routes.open:
        return
    # Only lanes that join the craft's own count: a tower may have closed the rest.
    home = routes.to(match.tilemap.centres[POSEIDON]).costs
    sight = sight_of_guns(match, side, craft)
    match.look(side, sight)
    targets = visible_targets(match, side, sight)
    for joined in (True, False):
        group = [vessel for vessel in craft if (vessel.tile in home) == joined]
        lanes = [tile for tile in routes.open if (tile in home) == joined]
        if group and lanes:
            _direct_group(match, group, lanes, targets)


def _direct_group(
    match: Match, craft: list[Vessel], lanes: list[int], targets: list[Target]
) -> None:
    routes, places = match.routes(match.sides[POSEIDON]), match.tilemap.frame.places[lanes]
    apart = abs(places[:, None] - np.array([target.at for target in targets], complex))
    trees: dict[tuple[tuple[int, float], ...], Tree] = {}
    for kind in CRAFT:
        if fleet := [vessel for vessel in craft if vessel.kind == kind]:
            mark, costs = _stations(match, kind, targets, apart <= match.rules.specs[kind].range)
            roots = {lanes[n]: costs.item(n) for n in np.flatnonzero(costs < LAST_RESORT).tolist()}
            roots = roots or {lanes[_foremost(match, places)]: 0.0}
            if (key := tuple(roots.items())) not in trees:
                trees[key] = routes.search(roots, inward=True)
            tree = trees[key]
            for vessel in fleet:
                reachable = vessel.tile in tree.costs
                vessel.route = routes.route(tree.path(vessel.tile, LEGS_AHEAD)) if reachable else []
                vessel.mark = mark


def _stations(match: Match, kind: Ship, targets: list[Target], reach: Bools) -> tuple[int, Floats]:
    """The tile to fire on before any other, and the cost of each lane tile as a firing place."""
    ranks = PREFERENCES[kind]
    costs = np.array([DETOUR if ranks[target.kind] else 0.0 for target in targets])
    mark = NONE
    if match.tide.launched and wave_numbered(match, match.tide.launched).omen == "snap":
        mark = _weakest_link(match, [targets[n] for n in np.flatnonzero(reach.any(axis=0))])
    if mark != NONE:
        costs = np.array([0.0 if target.tile == mark else LAST_RESORT for target in targets])
    return mark, np.where(reach, costs, LAST_RESORT).min(axis=1, initial=LAST_RESORT)


def _weakest_link(match: Match, targets: list[Target]) -> int:
    """The structure whose loss severs the most road or, failing that, the foremost end."""
    side, network, tilemap = match.sides[AEOLUS], match.networks[AEOLUS], match.tilemap
    bearing = [
        t.tile for t in targets if t.kind == "temple" or (t.kind in TOWERS and t.tile in side.roads)
    ]
    severed = {tile: network.severed_by(*blast(match, side, tile)) for tile in bearing}
    if any(severed.values()):
        return max(severed, key=severed.__getitem__)
    ends = [target.tile for target in targets if target.kind == "end"]
    return min(ends, key=lambda tile: tilemap.apart(tile, tilemap.centres[POSEIDON]), default=NONE)


def _foremost(match: Match, places: Points) -> int:
    """Which of the places is nearest to anything of the enemy's that he knows of."""
    known = [*match.sides[POSEIDON].seen_structures, match.tilemap.centres[AEOLUS]]
    return int(abs(places[:, None] - match.tilemap.frame.places[known]).min(axis=1).argmin())
