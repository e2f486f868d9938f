"""Favor, mining, and the haulers that turn ore into Supply."""

from itertools import pairwise

from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import GUN_TOWERS, Ship, steps
from tidegrid.games.aeolus.sim.state import Event, Happening, Side, Task, Vessel

WORTHWHILE = 0.5  # of a hold: for less, a hauler waits for more ore


def favor_rate(match: Match, side: Side) -> float:
    """The Favor that a side's temples yield each second."""
    temples = sum(each.kind == "temple" for each in match.networks[side.role].awake)
    return match.rules.great_favor + temples * match.rules.temple_favor


def mining_rate(match: Match, side: Side, island: int) -> float:
    claimed = island in match.networks[side.role].claimed
    return match.rules.mining * (match.rules.temple_mining if claimed else 1)


def earn(match: Match, side: Side) -> None:
    """Adds one second of Favor and mining."""
    rules, network = match.rules, match.networks[side.role]
    side.favor = round(side.favor + favor_rate(match, side), 6)
    for island in sorted(network.touched - match.networks[1 - side.role].claimed):
        room = max(rules.stockpile - side.stock[island], 0)
        if mined := min(mining_rate(match, side, island), match.ore[island], room):
            side.stock[island] += mined
            match.ore[island] -= mined
            if not match.ore[island]:
                at = match.tilemap.points[match.tilemap.islands[island].quarry]
                match.events.append(Event("exhausted", side.role, at))


def replace_the_lost(match: Match, side: Side) -> None:
    kinds, rules = {vessel.kind for vessel in side.vessels}, match.rules
    if "hauler" in kinds:
        side.hauler_at = 0
    elif not side.hauler_at:
        side.hauler_at = match.now + steps(rules.free_hauler_seconds)
    if "priest" in kinds:
        side.priest_at = 0
    elif not side.priest_at:
        side.priest_at = match.now + steps(rules.priest_seconds)
    due: dict[Ship, int] = {"hauler": side.hauler_at, "priest": side.priest_at}
    for kind, time in due.items():
        if time == match.now:
            vessel = match.launch(side, kind, match.tilemap.centres[side.role])
            match.events.append(Event("born", side.role, vessel.at, kind))


def capacity(match: Match, side: Side) -> int:
    return match.rules.hydrogen_capacity if side.hydrogen else match.rules.capacity


def tend(match: Match, side: Side, hauler: Vessel) -> None:
    """Gives a hauler that is not moving its next task."""
    tilemap, dwelt = match.tilemap, match.now + steps(match.rules.dwell_seconds)
    home = tilemap.centres[side.role]
    if hauler.task == "outbound" and hauler.tile == tilemap.centres[hauler.island]:
        hauler.task, hauler.until, hauler.tacking = "loading", dwelt, False
        return
    if hauler.task == "loading":
        hauler.cargo = min(capacity(match, side), side.stock[hauler.island])
        side.stock[hauler.island] -= hauler.cargo
        _reward_circuit(match, side, hauler)
    hauler.island = NONE
    if hauler.tile != home:
        tree = match.routes(side).to(home)
        path = tree.path(hauler.tile) if hauler.tile in tree.costs else []
        _depart(match, side, hauler, path, "homebound" if path else "cut off")
    elif hauler.cargo:
        side.supply += hauler.cargo
        side.mind.earned += hauler.cargo
        side.deliveries += 1
        match.events.append(Event("delivery", side.role, hauler.at, "", hauler.cargo))
        hauler.task, hauler.until, hauler.cargo, hauler.tacking = "unloading", dwelt, 0, False
    elif (island := _best_quarry(match, side)) == NONE:
        _depart(match, side, hauler, [], "idle")
    else:
        hauler.island = island
        path = match.routes(side).out_of(home).path(tilemap.centres[island])
        _depart(match, side, hauler, path[::-1], "outbound")


def circuit_wind(match: Match, side: Side, island: int) -> float:
    """The mean raw wind out to an island and home again. There and back on one road, it is 1."""
    routes, centres = match.routes(side), match.tilemap.centres
    out, back = routes.out_of(centres[side.role]), routes.to(centres[side.role])
    if (centre := centres[island]) not in back.costs:
        return 1.0
    there, home = out.path(centre)[::-1], back.path(centre)
    return 1.0 if there == home[::-1] else mean_wind(match, there + home[1:])


def _reward_circuit(match: Match, side: Side, hauler: Vessel) -> None:
    """A load earns Favor if the wind is behind it both ways, which takes a loop."""
    gain = circuit_wind(match, side, hauler.island) - 1
    if (favor := round(hauler.cargo * gain * match.rules.circuit_favor)) > 0:
        side.favor += favor
        match.events.append(Event("bounty", side.role, hauler.at, "circuit", favor))


def is_under_guns(match: Match, side: Side, island: int) -> bool:
    """Whether an enemy gun that the side knows of can reach the island. Haulers then keep away."""
    tilemap, range_of = match.tilemap, match.rules.range_of
    return any(
        tilemap.apart(tile, tilemap.centres[island]) <= range_of(last.kind, last.blessed)
        for tile, last in side.seen_structures.items()
        if last.kind in GUN_TOWERS
    )


def _best_quarry(match: Match, side: Side) -> int:
    """The island with the most unreserved ore for each second of the trip, or NONE."""
    rules, tilemap, hold = match.rules, match.tilemap, capacity(match, side)
    unreserved = {n: side.stock[n] for n in match.networks[side.role].touched if side.stock[n]}
    for vessel in side.vessels:
        if vessel.kind == "hauler" and vessel.island in unreserved:
            unreserved[vessel.island] -= hold
    best, best_rate, home = NONE, 0.0, tilemap.centres[side.role]
    for island, ore in sorted(unreserved.items()):
        centre, speed = tilemap.centres[island], rules.specs["hauler"].speed
        way_out = tilemap.apart(home, centre) / speed + rules.dwell_seconds
        load = min(ore + min(mining_rate(match, side, island) * way_out, match.ore[island]), hold)
        is_worthwhile = load >= hold * WORTHWHILE or (load > 0 and not match.ore[island])
        if is_worthwhile and not is_under_guns(match, side, island):
            out, back = match.routes(side).out_of(home).costs, match.routes(side).to(home).costs
            if centre in out:
                rate = load / ((out[centre] + back[centre]) / speed + 2 * rules.dwell_seconds)
                if rate > best_rate:
                    best, best_rate = island, rate
    return best


def mean_wind(match: Match, path: list[int]) -> float:
    """The mean raw wind multiplier, over the road tiles that a path enters from a neighbour."""
    way_of, raw, ground = match.tilemap.frame.way_of, match.wind.raw, match.tilemap.ground
    winds = [
        raw[way_of[tile - before]][tile]
        for before, tile in pairwise(path)
        if tile - before in way_of and ground[tile] < 0
    ]
    return sum(winds) / len(winds) if winds else 1.0


def _depart(match: Match, side: Side, hauler: Vessel, path: list[int], task: Task) -> None:
    rules, waited = match.rules, hauler.task == "waiting"
    hauler.tacking = False
    if not path:
        hauler.task, hauler.until = task, match.now + steps(1)
        return
    if not side.hydrogen and (wind := mean_wind(match, path)) < rules.adverse_below:
        happening: Happening = "tacking" if waited else "waiting"
        match.events.append(Event(happening, side.role, hauler.at, "", wind))
        if not waited:
            shift_at = (match.wind.shift + 1) * steps(rules.shift_seconds)
            hauler.task = "waiting"
            hauler.until = min(shift_at, match.now + steps(rules.longest_wait))
            return
        hauler.tacking = True
    hauler.task, hauler.route = task, match.routes(side).route(path)
