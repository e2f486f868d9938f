"""The vessels' drawn poses: eased between steps, and spread out where they share a tile."""

import cmath
import math
from collections import Counter
from typing import NamedTuple

from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import CRAFT
from tidegrid.games.aeolus.sim.state import Side, Vessel
from tidegrid.games.aeolus.view.knowledge import Knowledge
from tidegrid.games.aeolus.view.palette import LAND, ROAD_HEIGHTS, Guise

GOLDEN_ANGLE = 2.39996
BERTH_REACH = 2.0  # from an island's centre, where a vessel starts to stand off from the temple
EASE = 0.4  # the fraction of the way to its new offset that a vessel moves in a step


class Pose(NamedTuple):
    """A vessel's position and heading."""

    at: complex
    height: float
    heading: float  # radians clockwise from east; it runs on past a whole turn


class DrawnVessel(NamedTuple):
    """A visible vessel, with its poses before and after the last step."""

    role: int
    vessel: Vessel
    model: str
    before: Pose
    after: Pose
    offset: complex


def poses_after_step(
    match: Match, knowledge: Knowledge, last: dict[int, DrawnVessel]
) -> dict[int, DrawnVessel]:
    """The vessels that the player can see, by their ids."""
    fleet, crowds = {}, Counter[int]()
    for side in match.sides:
        for vessel in side.vessels:
            if knowledge.shows(side.role, vessel):
                offset = _berth(match, side, vessel, crowds)
                height = _height(match, knowledge.guises[side.role], vessel)
                if was := last.get(vessel.id):
                    before, offset = was.after, was.offset + (offset - was.offset) * EASE
                    pose = _eased(was, vessel.at, offset, height)
                else:
                    before = pose = Pose(vessel.at + offset, height, _bearing(match, vessel))
                model = "refitted" if vessel.kind == "hauler" and side.hydrogen else vessel.kind
                fleet[vessel.id] = DrawnVessel(side.role, vessel, model, before, pose, offset)
    return fleet


def _eased(was: DrawnVessel, at: complex, offset: complex, height: float) -> Pose:
    """The next pose, most of the way to the height and to the direction of travel."""
    last = was.after
    moved = at - (last.at - was.offset)
    turn = cmath.phase(moved * cmath.rect(1, -last.heading)) if abs(moved) > 0.05 else 0
    return Pose(at + offset, last.height + (height - last.height) * 0.7, last.heading + turn * 0.7)


def _bearing(match: Match, vessel: Vessel) -> float:
    way = match.tilemap.points[vessel.route[-1]] - vessel.at if vessel.route else 0j
    return cmath.phase(way or -1j)


def _berth(match: Match, side: Side, vessel: Vessel, crowds: Counter[int]) -> complex:
    """The offset that keeps a vessel clear of the temple and of others on its tile."""
    tilemap = match.tilemap
    island = tilemap.ground[tilemap.frame.tile_at(vessel.at)]
    own_way = cmath.rect(1, vessel.id * GOLDEN_ANGLE)
    if island >= 0:
        centre, quarry = tilemap.points[tilemap.centres[island]], tilemap.islands[island].quarry
        berth = 1.6 * own_way
        if vessel.kind == "priest":
            berth = complex(0.55, 0.95)
        elif vessel.kind == "hauler" and quarry != NONE:
            berth = tilemap.points[quarry] - centre + 0.5 * own_way
        return berth * max(1 - abs(vessel.at - centre) / BERTH_REACH, 0)
    if vessel.kind in CRAFT and not vessel.route:
        rank = crowds[vessel.tile]
        crowds[vessel.tile] += 1
        return cmath.rect(0.62 * math.sqrt(rank), rank * GOLDEN_ANGLE)
    return 0.13 * own_way


def _height(match: Match, guise: Guise, vessel: Vessel) -> float:
    tilemap = match.tilemap
    ashore = tilemap.ground[tilemap.frame.tile_at(vessel.at)] >= 0
    if guise == "air":
        return ROAD_HEIGHTS[guise] + 0.1 + (0.75 if ashore and vessel.kind != "priest" else 0)
    return LAND if ashore else ROAD_HEIGHTS[guise]
