"""The vessels' drawn poses: eased between steps, and spread out where they share a tile."""

import cmath
from collections import Counter
from typing import NamedTuple

import numpy as np

from tidegrid.games.aeolus.sim.map.tilemap import NONE, WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.state import Side, Vessel
from tidegrid.games.aeolus.view import berths
from tidegrid.games.aeolus.view.knowledge import Knowledge
from tidegrid.games.aeolus.view.models.layout import layout
from tidegrid.games.aeolus.view.palette import ROAD_HEIGHTS, Guise
from tidegrid.games.aeolus.view.spacing import nudged

EASE = 0.4  # the fraction of the way to its berth that an airship moves in a step
COASTING = 1.9  # how much quicker a boat goes round an island than the rules send it across
LOST = 14.0  # tiles. From further behind than this, a vessel is simply moved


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
    offset: complex  # of its course, from where the rules have it
    course: Pose  # where it would be, with no other in its way


def poses_after_step(
    match: Match, knowledge: Knowledge, last: dict[int, DrawnVessel]
) -> dict[int, DrawnVessel]:
    """The vessels that the player can see, by their ids."""
    fleet, moored, nudges = {}, Counter[int](), {}
    for side in match.sides:
        guise, queued = knowledge.guises[side.role], berths.queue_places(match, knowledge, side)
        for vessel in side.vessels:
            if not knowledge.shows(side.role, vessel):
                continue
            was = last.get(vessel.id)
            was = was if was and abs(was.course.at - vessel.at) < LOST else None
            if guise == "sea":
                at = _afloat(match, side, vessel, was, queued.get(vessel.id), moored)
            else:
                at = _aloft(match, side, vessel, was, queued.get(vessel.id))
            height = _height(match, guise, vessel)
            if was:
                before, pose = was.after, _eased(was.course, at, height, vessel.id in queued)
            else:
                before = pose = Pose(at, height, _bearing(match, side, vessel, at))
            model = "refitted" if vessel.kind == "hauler" and side.hydrogen else vessel.kind
            drawn = DrawnVessel(side.role, vessel, model, before, pose, at - vessel.at, pose)
            fleet[vessel.id] = drawn
            if was and guise == "sea":
                nudges[vessel.id] = was.after.at - was.course.at
    _make_room(match, knowledge, fleet, nudges)
    return fleet


def _make_room(
    match: Match, knowledge: Knowledge, fleet: dict[int, DrawnVessel], nudges: dict[int, complex]
) -> None:
    """Moves boats aside from each other, and along a coast rather than aground."""
    tilemap, air = match.tilemap, match.sides[knowledge.guises.index("air")]
    at_sea = (tile for tile in air.structures if tilemap.ground[tile] == WATER)
    towers = tilemap.frame.places[[t for t in at_sea if knowledge.shows_tile(air.role, t)]]
    places = np.array([fleet[number].course.at for number in nudges], complex)
    moved = nudged(places, np.array([*nudges.values()], complex), towers)
    for number, nudge in zip(nudges, moved.tolist(), strict=True):
        at, height, heading = fleet[number].course
        for each in (nudge, nudge.real, nudge.imag * 1j) if abs(nudge) > 0.01 else ():
            if tilemap.ground[tilemap.frame.tile_at(at + each)] < 0:
                fleet[number] = fleet[number]._replace(after=Pose(at + each, height, heading))
                break


def _on_road(vessel: Vessel, queued: complex | None) -> complex:
    aside = cmath.rect(0.13, vessel.id * berths.GOLDEN_ANGLE)
    return vessel.at + aside if queued is None else queued


def _aloft(
    match: Match, side: Side, vessel: Vessel, was: DrawnVessel | None, queued: complex | None
) -> complex:
    tilemap = match.tilemap
    if (island := tilemap.ground[tilemap.frame.tile_at(vessel.at)]) >= 0:
        offset = berths.hovering(tilemap, island, vessel)
        return vessel.at + (was.offset + (offset - was.offset) * EASE if was else offset)
    goal = _on_road(vessel, queued)
    return berths.along_lane(match, side, was.course.at, goal) if was else goal


def _afloat(
    match: Match,
    side: Side,
    vessel: Vessel,
    was: DrawnVessel | None,
    queued: complex | None,
    moored: Counter[int],
) -> complex:
    """A boat goes round an island, and lies in its harbour while the rules have it ashore."""
    tilemap, goal = match.tilemap, _on_road(vessel, queued)
    island = NONE if queued is not None else berths.island_under(tilemap, vessel)
    if island != NONE:
        plan = layout(tilemap, island)
        if vessel.task == "adrift":
            goal = plan.offshore(plan.bearing(vessel.at))
        elif tilemap.ground[vessel.tile] >= 0:
            goal = berths.mooring(tilemap, island, moored[island])
            moored[island] += 1
        else:
            goal = tilemap.points[vessel.tile]
    if not was:
        return goal
    at = was.course.at
    here = tilemap.frame.tile_at(at)
    # One that the rules have taken off an island may still be on its way round it.
    if island == NONE and abs(goal - at) > berths.PACE and not _leads_to(match, side, here, goal):
        island = berths.nearest_island(tilemap, at)
    if island == NONE:
        onward = berths.along_lane(match, side, at, goal)
    else:
        pace = max(COASTING * abs(vessel.at - (at - was.offset)), 0.6)
        onward = berths.coasting(tilemap, island, at, goal, pace)
    if (aground := tilemap.ground[tilemap.frame.tile_at(onward)]) >= 0:
        plan = layout(tilemap, aground)
        return plan.offshore(plan.bearing(onward))
    return onward


def _leads_to(match: Match, side: Side, tile: int, goal: complex) -> bool:
    return berths.next_tile(match, side, tile, match.tilemap.frame.tile_at(goal)) != NONE


def _eased(last: Pose, at: complex, height: float, is_queued: bool) -> Pose:
    """Most of the way to the height and to the direction of travel. In a queue it backs water."""
    moved = at - last.at
    turn = cmath.phase(moved * cmath.rect(1, -last.heading)) if abs(moved) > 0.08 else 0
    turn = 0 if is_queued and (abs(turn) > 2 or abs(moved) < 0.6) else turn
    return Pose(at, last.height + (height - last.height) * 0.7, last.heading + turn * 0.7)


def _bearing(match: Match, side: Side, vessel: Vessel, at: complex) -> float:
    """Towards where it is going or, if it is waiting, outwards along its road."""
    tilemap = match.tilemap
    way = tilemap.points[vessel.route[-1]] - vessel.at if vessel.route else 0j
    if homeward := match.networks[side.role].supported.get(tile := tilemap.frame.tile_at(at)):
        way = way or tilemap.points[tile] - tilemap.points[homeward]
    return cmath.phase(way or -1j)


def _height(match: Match, guise: Guise, vessel: Vessel) -> float:
    if guise == "sea":
        return ROAD_HEIGHTS[guise]
    ashore = match.tilemap.ground[match.tilemap.frame.tile_at(vessel.at)] >= 0
    return ROAD_HEIGHTS[guise] + 0.1 + (0.75 if ashore and vessel.kind != "priest" else 0)
