"""A bot's decisions on guns, Pylons, Walls, blessings and repairs."""

import math
from collections.abc import Sequence

from tidegrid.games.aeolus.sim.bots.perception import Orders, Perception
from tidegrid.games.aeolus.sim.commands import Aim, Bless, Build, Cast, Repair
from tidegrid.games.aeolus.sim.map.tilemap import NONE, WATER
from tidegrid.games.aeolus.sim.placing import free_plots
from tidegrid.games.aeolus.sim.rules import GUN_TOWERS, TEMPLES, Building
from tidegrid.games.aeolus.sim.systems.combat import facing_of, in_arc

# How much nearer a site must be, in tiles, to be chosen over one on land.
AT_SEA, ON_THE_ROAD = 1.5, 3.0
WORTH_REPAIR = 5  # seconds of it


def spare_road(look: Perception) -> list[int]:
    """The tiles of finished road that no hauler or priest needs."""
    network = look.network
    needed = network.ways_home(network.touched - look.enemy_islands)
    taken = needed | look.side.structures.keys()
    return [tile for tile in network.supported if tile in network.whole and tile not in taken]


def place(
    look: Perception,
    kind: Building,
    target: complex,
    within: float,
    on_road: bool = False,
    ideal: float = 0,
) -> Orders:
    """Builds at the best site within reach of a point, facing it, at about the ideal distance."""
    points, side = look.tilemap.points, look.side
    sites = dict.fromkeys(free_plots(look.match, side), 0.0)
    sites |= dict.fromkeys(look.network.end_sockets, AT_SEA)
    if on_road:
        sites |= dict.fromkeys(spare_road(look), ON_THE_ROAD)
    scores = {
        tile: drawback + abs(distance - ideal) / 2
        for tile, drawback in sites.items()
        if 0 < (distance := abs(points[tile] - target)) <= within
    }
    for tile in sorted(scores, key=scores.__getitem__)[:3]:
        if look.can(build := Build(kind, tile, facing_of(target - points[tile]))):
            yield build
            return


def covering(look: Perception, point: complex) -> int:
    """How many of its guns, built or building, can fire on a point."""
    match, points = look.match, look.tilemap.points
    return sum(
        abs(way := point - points[gun.tile]) <= look.rules.range_of(gun.kind, gun.blessed)
        and (gun.kind != "battery" or in_arc(match, gun.facing, way))
        for gun in look.own("vane", "battery")
    )


def answer(look: Perception, odds: float, on_road: bool) -> Orders:
    """Builds a Battery against whatever threatens a temple, until it has `odds` guns to one."""
    if not look.threats or not look.affords("battery"):
        return
    for temple in look.own(*TEMPLES):
        if menaces := look.menacing(temple.tile, slack=1.5):
            middle = sum(menaces) / len(menaces)
            target = min(menaces, key=lambda at: abs(at - middle))
            if covering(look, target) < odds * len(menaces):
                reach = look.rules.specs["battery"].range
                for build in place(look, "battery", target, reach, on_road, ideal=reach - 1.5):
                    yield build
                    return


def cap_ends(look: Perception, keeping: float, within: float = math.inf) -> Orders:
    """Builds a Vane at a road end that enemies can fire on, if it is `within` range of home."""
    if not look.threats or not look.affords("vane", keeping):
        return
    points, reach = look.tilemap.points, look.rules.specs["vane"].range
    menaces = look.menace_counts(look.network.ends)
    for socket, end in look.network.end_sockets.items():
        if not menaces[end] or look.tilemap.apart(end, look.home) > within:
            continue
        near = [at for at in look.menacing(end) if abs(at - points[socket]) <= reach]
        if 0 < len(near) <= 2 and not covering(look, near[0]) and look.can(Build("vane", socket)):
            yield Build("vane", socket)
            return


def guard_size(look: Perception) -> int:
    reach = look.rules.great_influence
    return sum(look.tilemap.apart(gun.tile, look.home) <= reach for gun in look.own(*GUN_TOWERS))


def guard(look: Perception, wanted: float, keeping: float) -> Orders:
    """Keeps `wanted` guns in the Great Temple's influence, towards the enemy's nearest road."""
    tilemap, reach = look.tilemap, look.rules.great_influence
    threatened = look.guns and look.menacing(look.home, 1.5)
    if guard_size(look) + 1 > wanted + 0.5 or threatened or not look.affords("battery", keeping):
        return
    known = look.side.seen_roads or [look.enemy_home]
    target = tilemap.points[min(known, key=lambda tile: tilemap.apart(tile, look.home))]
    plots = [t for t in free_plots(look.match, look.side) if tilemap.apart(t, look.home) <= reach]
    if plots:
        points, home = tilemap.points, tilemap.points[look.home]
        tile = min(plots, key=lambda t: abs(points[t] - target) + 1.5 * abs(points[t] - home))
        if look.can(build := Build("battery", tile, facing_of(target - points[tile]))):
            yield build


def shield(look: Perception, guns: Sequence[int], each: float, keeping: float) -> Orders:
    """Adds a Pylon beside the guns on some tiles, until there are `each` for every gun."""
    if not look.affords("pylon", keeping):
        return
    guns = [gun for gun in guns if gun in look.side.structures]
    tilemap, reach, pylons = look.tilemap, look.rules.specs["pylon"].range, look.own("pylon")
    shielding = sum(any(tilemap.apart(p.tile, gun) <= reach for gun in guns) for p in pylons)
    if shielding + 1 <= each * len(guns):
        bare = [gun for gun in guns if all(tilemap.apart(p.tile, gun) > reach for p in pylons)]
        if bare:
            gun = min(bare, key=lambda tile: look.side.structures[tile].health)
            at_sea = tilemap.ground[gun] == WATER
            yield from place(look, "pylon", tilemap.points[gun], reach, on_road=at_sea)


def aim(look: Perception) -> Orders:
    """Turns one Battery that has nothing in its arc."""
    match, points = look.match, look.tilemap.points
    seen = [points[tile] for tile in look.side.seen_structures]
    if not (look.threats or seen):
        return
    armed = [at for at, _ in look.threats]
    for gun in look.network.awake:
        if gun.kind == "battery" and gun.ready_at <= look.now + 1:
            here, reach = points[gun.tile], look.rules.range_of(gun.kind, gun.blessed)
            ways = [at - here for at in (*armed, *seen) if 0 < abs(at - here) <= reach]
            if ways and not any(in_arc(match, gun.facing, way) for way in ways):
                yield Aim(gun.tile, facing_of(ways[0]))
                return


def bless(look: Perception, targets: Sequence[complex], keeping: float) -> Orders:
    """Blesses the healthiest Battery that would then reach a target, and keeps some Favor back."""
    if not targets or look.side.favor < look.rules.blessing_price + keeping:
        return
    points, reach = look.tilemap.points, look.rules.range_of("battery", blessed=True)
    guns = [
        gun
        for gun in look.network.awake
        if gun.kind == "battery" and not gun.blessed
        if any(abs(at - points[gun.tile]) <= reach for at in targets)
    ]
    if guns:
        yield Bless(max(guns, key=lambda gun: gun.health).tile)


def repair(look: Perception, keeping: float) -> Orders:
    """Repairs the gun or temple that needs it most, if little of the repair would be wasted."""
    rules = look.rules
    if look.side.favor < rules.repair_price + keeping:
        return
    damaged = [
        each
        for each in look.network.awake
        if each.kind in (*GUN_TOWERS, *TEMPLES) and each.repaired_until <= look.now
        if rules.specs[each.kind].health - each.health >= rules.repair_rate * WORTH_REPAIR
    ]
    if damaged:
        yield Repair(min(damaged, key=lambda each: each.health).tile)


def wall(look: Perception, threshold: float, extra: Sequence[int] = ()) -> Orders:
    """Casts a Wall on the structure that most enemies can hit. `extra` tiles count as targeted."""
    if not (look.threats or extra) or not look.can(Cast("wall", look.home)):
        return
    points, radius, structures = look.tilemap.points, look.rules.wall_radius, look.side.structures
    if len(look.threats) + 2 * bool(extra) < threshold:
        return
    danger = {t: n + 2 * (t in extra) for t, n in look.menace_counts(structures, 0.5).items()}
    worst = max(danger, key=danger.__getitem__, default=NONE)
    if danger[worst] >= max(threshold, 1):
        near = [t for t in danger if danger[t] and abs(points[t] - points[worst]) <= 1.5 * radius]
        middle = look.tilemap.frame.tile_at(sum(points[tile] for tile in near) / len(near))
        yield Cast("wall", middle if abs(points[middle] - points[worst]) <= radius else worst)
