"""Moves vessels along their routes, or lets them drift once they have lost their road."""

from tidegrid.games.aeolus.sim.map.tilemap import NONE, WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import CRAFT, POSEIDON, STEP_SECONDS, Power
from tidegrid.games.aeolus.sim.state import Event, Side, Vessel


def in_force(match: Match, side: Side, power: Power) -> bool:
    return power in side.powers and match.now < side.powers[power].until


def is_still(match: Match, vessel: Vessel) -> bool:
    return not vessel.route and vessel.at == match.tilemap.points[vessel.tile]


def move(match: Match, side: Side) -> None:
    rules, points, ground = match.rules, match.tilemap.points, match.tilemap.ground
    seconds = STEP_SECONDS * (rules.tailwind_speed if in_force(match, side, "tailwind") else 1)
    surging = side.role == POSEIDON and match.now < match.tide.surge_until
    for vessel in side.vessels:
        if vessel.task == "adrift":
            _drift(match, side, vessel)
        elif vessel.tile not in side.roads and ground[vessel.tile] == WATER:
            cast_adrift(match, side, vessel)
        elif (vessel.route or vessel.at != points[vessel.tile]) and vessel.until <= match.now:
            reach = rules.specs[vessel.kind].speed * seconds
            if vessel.tacking:
                reach *= rules.tack_speed
            elif surging and vessel.kind in CRAFT:
                reach *= rules.surge_speed
            _sail(match, side, vessel, reach)


def _sail(match: Match, side: Side, vessel: Vessel, reach: float) -> None:
    """Moves a vessel along its route. `reach` is how far it would go in still air."""
    tilemap = match.tilemap
    while (length := abs(gap := tilemap.points[vessel.tile] - vessel.at)) <= reach * vessel.pace:
        vessel.at = tilemap.points[vessel.tile]
        reach -= length / vessel.pace
        if not vessel.route or not match.routes(side).allows(vessel.tile, vessel.route[-1]):
            vessel.route = []
            return
        onward = vessel.route.pop()
        way = tilemap.frame.way_of.get(onward - vessel.tile)
        raw = 1.0 if way is None else match.wind.raw[way][onward]
        vessel.tile, vessel.pace = onward, max(raw, match.rules.floors[side.role])
    vessel.at += gap * (reach * vessel.pace / length)


def cast_adrift(match: Match, side: Side, vessel: Vessel, at_least: int = 0) -> None:
    vessel.task, vessel.until, vessel.route = "adrift", match.now + at_least, []
    vessel.island, vessel.tacking, vessel.tile = NONE, False, match.tilemap.frame.tile_at(vessel.at)
    match.events.append(Event("adrift", side.role, vessel.at, vessel.kind))


def _drift(match: Match, side: Side, vessel: Vessel) -> None:
    rules, frame = match.rules, match.tilemap.frame
    supported = vessel.tile in match.networks[side.role].supported
    if vessel.until <= match.now and supported and vessel.tile in match.routes(side).open:
        vessel.task, vessel.pace = "idle", 1.0
        match.events.append(Event("rescued", side.role, vessel.at, vessel.kind))
        return
    wind = match.wind.field.item(vessel.tile)
    vessel.at = frame.clamped(vessel.at + wind / abs(wind) * rules.drift_speed * STEP_SECONDS)
    vessel.tile = frame.tile_at(vessel.at)
    hull = rules.specs[vessel.kind].health * vessel.strength
    vessel.health -= hull * rules.drift_decay * STEP_SECONDS
