"""One fixed step of the rules, for every boat at once."""

import math
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, Ints, Points
from tidegrid.games.sail.sim.fleet import (
    BOOSTED_SPEED,
    HULL_RADIUS,
    REVERSE_SPEED,
    STEP_SECONDS,
    TOP_SPEED,
    Fleet,
    Helm,
)
from tidegrid.games.sail.sim.shore import CUSHION, inside_rim, nearest_shore
from tidegrid.games.sail.sim.world import World

# The fraction of the gap to the wanted speed that closes in a second.
COASTING_GRIP = 0.5
THROTTLE_GRIP = 0.5  # added at full throttle
BRAKING_GRIP = 0.7  # added while the throttle opposes the motion

RESTING_TURN = 48.0  # degrees a second
TURN_PER_KNOT = 2.8

CURRENT_SPEED = 0.22
CUSHION_PUSH = 2.0
CUSHION_DRAG = 1.0
SHORE_DRAG = 0.3  # the fraction of its speed that a boat loses in a step, head on
CORNER = 1.0  # from both sides of the rim
SHORE_TURN = 75.0  # degrees a second that a shore swings the boat along it


class Bumps(NamedTuple):
    """The boats that hit a shore in a step, how hard, and where."""

    boats: Ints
    force: Floats  # speed into the shore
    place: Points


class Events(NamedTuple):
    """What happened to the fleet in one step."""

    discoverers: Ints  # boats that entered a tile for the first time
    tiles: Ints  # the tile that each boat is on
    bumps: list[Bumps]


def step(world: World, fleet: Fleet, helm: Helm) -> Events:
    answer_helm(fleet, helm)
    forward = np.exp((fleet.heading - 90) * (1j * math.pi / 180))
    fleet.position += (forward * fleet.speed + current(fleet)) * STEP_SECONDS
    bumps = [*meet_rim(world, fleet, forward, helm), *meet_islands(world, fleet, forward)]
    fleet.heading %= 360
    fleet.steps += 1
    tiles = world.grid.tiles_at(fleet.position)
    return Events(explore(fleet, tiles), tiles, bumps)


def answer_helm(fleet: Fleet, helm: Helm) -> None:
    forwards, backwards = helm.throttle * (helm.throttle > 0), helm.throttle * (helm.throttle < 0)
    top_speed = TOP_SPEED + (BOOSTED_SPEED - TOP_SPEED) * helm.boost
    wanted = forwards * top_speed + backwards * REVERSE_SPEED
    grip = (COASTING_GRIP + THROTTLE_GRIP * (forwards - backwards)) * STEP_SECONDS
    braking = (wanted * fleet.speed < 0).astype(float) * (BRAKING_GRIP * STEP_SECONDS)
    fleet.speed += (wanted - fleet.speed) * (grip + braking)
    fleet.heading += (RESTING_TURN + TURN_PER_KNOT * abs(fleet.speed)) * (helm.steer * STEP_SECONDS)


def current(fleet: Fleet) -> Points:
    """The current at each boat. It swirls slowly.

    It starts south-east, so that an idle boat stays on its first tile.
    """
    swirl = np.sin((fleet.position * (0.013 - 0.009j)).real)
    veer = 0.8 + (fleet.steps + fleet.earlier_steps) * (0.01 * STEP_SECONDS)
    return np.exp(1j * (1.5 * swirl + veer)) * CURRENT_SPEED


def meet_rim(world: World, fleet: Fleet, forward: Points, helm: Helm) -> list[Bumps]:
    inside = inside_rim(world, fleet.position)
    boats = (inside != fleet.position).nonzero()[0]
    if not len(boats):
        return []
    inward = np.sign(inside[boats] - fleet.position[boats])
    fleet.position = inside
    # The helm comes first, or the rim would turn the boat back into what it is leaving.
    hands_off = np.broadcast_to(1 - np.abs(helm.steer), forward.shape)[boats]
    away = _out_of_corner(world, inside[boats], inward)
    _swing_along(fleet, boats, forward[boats], away, hands_off * STEP_SECONDS)
    return [_bump(fleet, boats, forward[boats], inward)]


def _out_of_corner(world: World, points: Points, inward: Points) -> Points:
    """The way off the rim. A corner counts as one slanting shore, or it would trap the boat."""
    limit = world.grid.half_extent - HULL_RADIUS - CORNER
    cornered = np.minimum(abs(points.real), abs(points.imag)) > limit
    return np.where(cornered, -np.sign(points), inward)


def meet_islands(world: World, fleet: Fleet, forward: Points) -> list[Bumps]:
    shore = nearest_shore(world, fleet.position)
    if shore is None or shore.gap.min() >= CUSHION:
        return []
    boats, gap, outward = shore
    squeeze = np.clip(1 - gap / CUSHION, 0, 1) * STEP_SECONDS
    fleet.position[boats] += outward * (np.maximum(-gap, 0) + CUSHION_PUSH * squeeze)
    fleet.speed[boats] *= 1 - CUSHION_DRAG * squeeze
    _swing_along(fleet, boats, forward[boats], outward, squeeze)

    touching = gap < 0
    boats = boats[touching]
    return [_bump(fleet, boats, forward[boats], outward[touching])] if len(boats) else []


def _swing_along(
    fleet: Fleet, boats: Ints, forward: Points, outward: Points, seconds: Floats
) -> None:
    """Turns boats that keep driving at a shore along it, so that they never stick."""
    speed = fleet.speed[boats]
    course = forward * np.sign(speed) / outward
    swing = np.copysign(SHORE_TURN, -course.imag) * (course.real < 0)
    fleet.heading[boats] += swing * seconds * np.minimum(abs(speed) * 3, 1)


def _bump(fleet: Fleet, boats: Ints, forward: Points, outward: Points) -> Bumps:
    speed = fleet.speed[boats]
    head_on = np.maximum(-(forward / outward).real * np.sign(speed), 0)
    fleet.speed[boats] = speed * (1 - SHORE_DRAG * head_on**3)
    return Bumps(boats, abs(speed) * head_on, fleet.position[boats] - outward * HULL_RADIUS)


def explore(fleet: Fleet, tiles: Ints) -> Ints:
    discoverers = (~fleet.explored[np.arange(len(tiles)), tiles]).nonzero()[0]
    if len(discoverers):
        fleet.explored[discoverers, tiles[discoverers]] = True
        fleet.explored_count[discoverers] += 1
    return discoverers
