"""Where vessels are drawn when the rules' own place will not do.

The rules stack any number of craft on one tile, and send boats straight across islands.
"""

import cmath
import math
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.map.tilemap import NONE, TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import CRAFT
from tidegrid.games.aeolus.sim.state import Side, Vessel
from tidegrid.games.aeolus.view.knowledge import Knowledge
from tidegrid.games.aeolus.view.models.layout import layout

GOLDEN_ANGLE = 2.39996
LONGEST_QUEUE = 9  # tiles. After that they double up
ABREAST = (0.24 + 0.24j, -0.24 - 0.24j, 0.24 - 0.24j, -0.24 + 0.24j)  # the places on one tile
PACE = 0.85  # the most that a vessel is drawn to move in a step, to catch up
MOORING_GAP = 0.85


def island_under(tilemap: TileMap, vessel: Vessel) -> int:
    """The island that a vessel is on or is crossing, or NONE."""
    here = tilemap.frame.tile_at(vessel.at)
    if tilemap.ground[here] >= 0:
        return tilemap.ground[here]
    if vessel.task == "adrift":
        return NONE
    leg = tilemap.points[vessel.tile] - vessel.at
    if tilemap.ground[vessel.tile] >= 0 or abs(leg) > 1.01:
        return max(tilemap.ground[vessel.tile], tilemap.shore[vessel.tile])
    return NONE


def mooring(tilemap: TileMap, island: int, rank: int) -> complex:
    """Off the harbour's jetty, to either side in turn."""
    plan = layout(tilemap, island)
    harbour = plan.nodes[plan.harbour]
    aside = (rank // 2 + 0.8) * MOORING_GAP * (-1) ** rank
    return plan.offshore(plan.bearing(harbour) + aside / (abs(harbour - plan.middle) + 0.6))


def coasting(tilemap: TileMap, island: int, at: complex, goal: complex, pace: float) -> complex:
    """One step of a boat's way round an island's coast."""
    plan = layout(tilemap, island)
    bearing, radius = plan.bearing(at), abs(at - plan.middle)
    turn = math.remainder(plan.bearing(goal) - bearing, math.tau)
    if abs(turn) * radius > pace:
        goal = plan.offshore(bearing + math.copysign(pace / radius, turn))
    return _towards(at, goal, max(pace, PACE))


def queue_places(match: Match, knowledge: Knowledge, side: Side) -> dict[int, complex]:
    """By id, the place of each craft that waits on a lane, or has reached the back of a queue.

    It reads no more of a route than the next tile, which is all that a recording keeps.
    """
    tilemap, crowds, places = match.tilemap, Counter[int](), {}
    craft = [each for each in side.vessels if each.kind in CRAFT and each.task != "adrift"]
    queues: dict[int, list[int]] = {}
    for station in sorted({each.tile for each in craft if not each.route} & side.roads.keys()):
        lane = _lane_behind(match, side, station)
        shown = (tile for tile in lane if tile == station or knowledge.shows_tile(side.role, tile))
        queues[station] = list(islice(shown, LONGEST_QUEUE))
    for vessel in sorted(craft, key=lambda each: each.id):
        joining = (each for each in queues.values() if _is_joining(vessel, each))
        if not (queue := next(joining, None) if vessel.route else queues.get(vessel.tile)):
            continue
        needs = vessel.kind != "skiff"  # two skiffs share a tile
        back = min(range(len(queue)), key=lambda n: (crowds[queue[n]] + needs) // 2)
        tile = queue[back]
        to_go = queue.index(vessel.tile) + abs(tilemap.points[vessel.tile] - vessel.at)
        is_wide = vessel.kind != "skiff" and not crowds[tile]  # so it has the tile to itself
        if to_go <= back + 0.3:
            aside = 0 if is_wide else ABREAST[crowds[tile] % len(ABREAST)]
            places[vessel.id] = tilemap.points[tile] + aside
        crowds[tile] += 1 + is_wide
    return places


def _is_joining(vessel: Vessel, queue: list[int]) -> bool:
    return vessel.tile in queue and vessel.route[-1] in queue[: queue.index(vessel.tile)]


def _lane_behind(match: Match, side: Side, station: int) -> Iterator[int]:
    """The open tiles of lane: first homewards from one, and then the nearest of the rest."""
    homeward, ways = match.networks[side.role].supported, match.tilemap.ways
    lane = [station]
    while len(lane) < LONGEST_QUEUE:
        onward = homeward.get(lane[-1], NONE)
        if onward not in side.roads or onward in side.structures or onward - lane[-1] not in ways:
            break
        lane.append(onward)
    for tile in lane:
        yield tile
        if len(lane) < 3 * LONGEST_QUEUE:
            lane += [near for near in _linked(match, side, tile) if near not in lane]


def _linked(match: Match, side: Side, tile: int) -> list[int]:
    near = (tile + match.tilemap.ways[way] for way in WAYS_IN[side.roads[tile].links])
    return [each for each in near if each in side.roads and each not in side.structures]


def next_tile(match: Match, side: Side, start: int, end: int) -> int:
    """The first step by road from one tile to another near it, or NONE."""
    onward, ring = {end: end}, [end] if end in side.roads else []
    for tile in islice(ring, 8 * LONGEST_QUEUE):
        if start in onward:
            break
        fresh = [near for near in _linked(match, side, tile) if near not in onward]
        onward |= dict.fromkeys(fresh, tile)
        ring += fresh
    return onward.get(start, NONE)


def along_lane(match: Match, side: Side, at: complex, goal: complex) -> complex:
    """One step towards a place, by road if one leads there, so that no corner is cut."""
    tilemap = match.tilemap
    if abs(goal - at) > PACE:
        end = tilemap.frame.tile_at(goal)
        if (onward := next_tile(match, side, tilemap.frame.tile_at(at), end)) not in (NONE, end):
            goal = tilemap.points[onward]
    return _towards(at, goal, PACE)


def _towards(at: complex, goal: complex, pace: float) -> complex:
    return goal if abs(goal - at) <= pace else at + (goal - at) / abs(goal - at) * pace


def nearest_island(tilemap: TileMap, at: complex) -> int:
    """One whose coast is within a tile or so, or NONE."""
    near = tilemap.land[tilemap.frame.tile_at(at) + tilemap.frame.disc(1.5)]
    return max(int(near.max()), NONE)


def hovering(tilemap: TileMap, island: int, vessel: Vessel) -> complex:
    """The offset that keeps an airship over an island clear of its temple."""
    own_way = cmath.rect(1, vessel.id * GOLDEN_ANGLE)
    centre, quarry = tilemap.points[tilemap.centres[island]], tilemap.islands[island].quarry
    berth = 1.6 * own_way
    if vessel.kind == "priest":
        berth = complex(0.7, 1.05)
    elif vessel.kind == "hauler" and quarry != NONE:
        berth = tilemap.points[quarry] - centre + 0.5 * own_way
    return berth * max(1 - abs(vessel.at - centre) / 2, 0)
