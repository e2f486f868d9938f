"""Targeting, damage, and the removal of what is destroyed."""

import cmath
import math
from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import (
    CRAFT,
    GUN_TOWERS,
    POSEIDON,
    TEMPLES,
    Building,
    Ship,
    steps,
)
from tidegrid.games.aeolus.sim.sight import sight_with_craft, sighting
from tidegrid.games.aeolus.sim.state import Event, Outcome, Segment, Side, Structure, Vessel
from tidegrid.games.aeolus.sim.systems.priests import abandon_rite
from tidegrid.games.aeolus.sim.systems.voyages import in_force

Prey: TypeAlias = Building | Ship | Literal["end"]
FACING = [cmath.rect(1, eighth * math.pi / 4) for eighth in range(8)]
WORKS: tuple[Prey, ...] = ("yard", "pylon", "mast")
CIVILIANS: tuple[Prey, ...] = ("hauler", "priest")


def _ranks(*classes: tuple[Prey, ...]) -> dict[Prey, int]:
    return {kind: rank for rank, kinds in reversed(list(enumerate(classes))) for kind in kinds}


_USUAL: tuple[tuple[Prey, ...], ...] = ((*CRAFT, *GUN_TOWERS), TEMPLES, WORKS, ("end",), CIVILIANS)
PREFERENCES: Mapping[Building | Ship, Mapping[Prey, int]] = {
    "battery": _ranks(*_USUAL),
    "great temple": _ranks(*_USUAL),
    "vane": _ranks(CRAFT, *_USUAL),
    "skiff": _ranks(("end", "hauler"), *_USUAL),
    "trireme": _ranks((*GUN_TOWERS, "pylon", "mast"), *_USUAL),
    "barge": _ranks(TEMPLES, *_USUAL),
}


class Target(NamedTuple):
    """Something that can be shot: a structure, a vessel or a road end."""

    kind: Prey
    at: complex
    tile: int  # NONE for a vessel
    body: Structure | Vessel | Segment


def is_warded(match: Match, side: Side) -> bool:
    """Whether the side's Great Temple cannot be shot at, as his cannot in some trials."""
    rules = match.rules
    if side.role != POSEIDON:
        return False
    if rules.temples_ward and any(each.kind == "temple" for each in side.structures.values()):
        return True
    return rules.ward_seconds > 0 and match.seconds_played < rules.ward_seconds


def sight_of_guns(match: Match, side: Side, craft: list[Vessel]) -> bytes:
    sight = match.sights[side.role]
    return sight_with_craft(match.tilemap, match.rules, sight, craft) if craft else sight


def visible_targets(match: Match, side: Side, sight: bytes) -> list[Target]:
    foe, now = match.foe_of(side), match.now
    points, ends = match.tilemap.points, match.networks[foe.role].ends
    warded = match.tilemap.centres[foe.role] if is_warded(match, foe) else NONE
    targets = [
        Target(each.kind, points[tile], tile, each)
        for tile, each in foe.structures.items()
        if (sight[tile] or each.revealed_until > now) and tile != warded
    ]
    targets += [Target("end", points[tile], tile, foe.roads[tile]) for tile in ends if sight[tile]]
    vessels = [each for each in foe.vessels if sight[each.tile] or each.revealed_until > now]
    return targets + [Target(each.kind, each.at, NONE, each) for each in vessels]


def facing_of(way: complex) -> int:
    return round(cmath.phase(way) / math.tau * len(FACING)) % len(FACING)


def in_arc(match: Match, facing: int, way: complex) -> bool:
    half = math.radians(match.rules.arc_degrees) / 2
    return abs(cmath.phase(way / FACING[facing])) <= half + 1e-9


def fire(match: Match, side: Side) -> None:
    """Fires every ready gun and craft. Nothing is removed here, so what dies still fires."""
    now, points, rules = match.now, match.tilemap.points, match.rules
    awake, vessels = match.networks[side.role].awake, side.vessels
    guns = [s for s in awake if s.kind in PREFERENCES and s.ready_at <= now]
    craft = [v for v in vessels if v.kind in CRAFT and v.ready_at <= now and v.task != "adrift"]
    shooters: list[Structure | Vessel] = [*guns, *craft]
    targets = shooters and visible_targets(match, side, sight_of_guns(match, side, craft))
    if not targets:
        return
    places = [*[points[gun.tile] for gun in guns], *[vessel.at for vessel in craft]]
    apart = abs(np.array(places)[:, None] - np.array([target.at for target in targets]))
    ranges = np.array(
        [rules.range_of(gun.kind, gun.blessed) for gun in guns]
        + [rules.range_of(vessel.kind) for vessel in craft]
    )
    rows, columns = (apart <= ranges[:, None]).nonzero()
    for row, pairs in groupby(zip(rows.tolist(), columns.tolist(), strict=True), itemgetter(0)):
        if target := _choose(match, shooters[row], places[row], [targets[n] for _, n in pairs]):
            _shoot(match, side, shooters[row], places[row], target)


def _choose(
    match: Match, shooter: Structure | Vessel, at: complex, near: list[Target]
) -> Target | None:
    """The weakest target of the kind that the shooter prefers."""
    near = [target for target in near if target.body.health > 0]
    if isinstance(shooter, Vessel):
        if shooter.mark != NONE:
            near = [target for target in near if target.tile == shooter.mark] or near
    elif shooter.kind == "battery":
        near = [target for target in near if in_arc(match, shooter.facing, target.at - at)]
    ranks = PREFERENCES[shooter.kind]
    return min(near, key=lambda target: (ranks[target.kind], target.body.health), default=None)


def _shoot(
    match: Match, side: Side, shooter: Structure | Vessel, at: complex, target: Target
) -> None:
    rules, foe = match.rules, match.foe_of(side)
    spec = rules.specs[shooter.kind]
    shooter.ready_at = match.now + steps(spec.reload)
    shooter.revealed_until = match.now + steps(rules.reveal_seconds) + 1
    damage = spec.damage * (rules.end_damage if target.kind == "end" else 1)
    if isinstance(shooter, Vessel):
        damage *= shooter.strength
    else:
        damage *= rules.blessing_damage if shooter.blessed else 1
        foe.seen_structures[shooter.tile] = sighting(shooter, match.now)
    hurt(match, foe, target, damage)
    match.events.append(Event("shot", side.role, at, shooter.kind, damage, target.at))


def hurt(match: Match, owner: Side, target: Target, damage: float) -> None:
    rules, points = match.rules, match.tilemap.points
    walled = in_force(match, owner, "wall")
    if walled and abs(target.at - owner.powers["wall"].at) <= rules.wall_radius:
        damage *= 1 - rules.wall_stops
    if target.kind != "pylon":
        reach = rules.specs["pylon"].range
        for pylon in match.networks[owner.role].awake:
            shields = pylon.kind == "pylon" and pylon.health > 0
            if shields and abs(points[pylon.tile] - target.at) <= reach:
                pylon.health -= damage * rules.shield_share
                damage *= 1 - rules.shield_share
                break
    target.body.health -= damage


def repair(match: Match, side: Side) -> None:
    """Adds one second's health to each supported structure that is under repair."""
    rules = match.rules
    for structure in match.networks[side.role].awake:
        if match.now <= structure.repaired_until:
            whole = rules.specs[structure.kind].health
            structure.health = max(
                min(structure.health + rules.repair_rate, whole), structure.health
            )


def clear_the_fallen(match: Match, side: Side) -> None:
    foe, points, rules = match.foe_of(side), match.tilemap.points, match.rules
    for tile in [tile for tile in match.networks[side.role].ends if side.roads[tile].health <= 0]:
        match.clear(side, tile)
        match.events.append(Event("broken", side.role, points[tile]))
    for structure in [each for each in side.structures.values() if each.health <= 0]:
        _wreck(match, side, structure)
    for vessel in [each for each in side.vessels if each.health <= 0]:
        side.vessels.remove(vessel)
        abandon_rite(match, side, vessel)
        foe.favor += (bounty := rules.specs[vessel.kind].bounty * rules.bounty_factor)
        match.events.append(Event("sunk", side.role, vessel.at, vessel.kind))
        match.events.append(Event("bounty", foe.role, vessel.at, vessel.kind, bounty))


def blast(match: Match, side: Side, tile: int) -> list[int]:
    """The tiles that a structure's death empties: its own, and at sea the next one homeward."""
    homeward = match.networks[side.role].supported.get(tile, NONE)
    beside = homeward - tile in match.tilemap.ways and homeward in side.roads
    return [tile, homeward] if beside and homeward not in side.structures else [tile]


def _wreck(match: Match, side: Side, structure: Structure) -> None:
    foe, at = match.foe_of(side), match.tilemap.points[structure.tile]
    for tile in blast(match, side, structure.tile):
        match.clear(side, tile)
    foe.seen_structures.pop(structure.tile, None)
    match.events.append(Event("wrecked", side.role, at, structure.kind))
    if spoils := match.rules.specs[structure.kind].price * match.rules.spoils_share:
        foe.supply += spoils
        match.events.append(Event("spoils", foe.role, at, structure.kind, spoils))
    if structure.kind == "great temple" and not match.outcome:  # if both fall, Poseidon has won
        match.outcome = Outcome(foe.role, "temple")
