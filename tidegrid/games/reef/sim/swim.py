"""Moves bodies: each makes for its slot, strays to reach an enemy, and is pushed off others."""

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Ints, Points
from tidegrid.core.spatial_hash import overlapping
from tidegrid.games.reef.sim.battle import STEP_SECONDS, Battle, State
from tidegrid.games.reef.sim.contact import STRAY, Contacts
from tidegrid.games.reef.sim.ground.field import Patch
from tidegrid.games.reef.sim.march import ROUT_PACE
from tidegrid.games.reef.sim.ranks import front_of

CATCH_UP = 1.3  # times the formation's speed
STAND_OFF = 0.5  # the fraction of its reach at which a body likes to fight
# The fraction of an overlap that each of two bodies gives up in a step.
ENEMY_PUSH, FRIEND_PUSH = 0.5, 0.06
CROWDED_FRACTION = 0.15  # of its bodies, overlapping those of another formation


def swim(battle: Battle, live: Ints, contacts: Contacts) -> None:
    formations, bodies, owner = battle.formations, battle.bodies, battle.owner
    fronts, facings = np.array([(front_of(f), f.facing) for f in formations]).T
    speeds = np.array([f.sheet.stats.speed * (ROUT_PACE if f.state else 1) for f in formations])
    stands = np.array([f.state is State.STANDING for f in formations])
    goals = fronts[owner] + bodies.offset * facings[owner]
    if len(contacts.body):
        strays = [(f.touching or f.target is not None) and not f.velocity for f in formations]
        _stray(battle, goals, contacts, np.array(strays))

    at, owners = bodies.position[live], owner[live]
    at += _limited(goals[live] - at, (speeds * (CATCH_UP * STEP_SECONDS))[owners])
    bodies.position[live] = at + _pushes(battle, live, at, stands)
    for rock in battle.field.outcrops:
        _keep_out_of(rock, battle)


def _keep_out_of(rock: Patch, battle: Battle) -> None:
    """Bodies slide round its rim, so a formation squeezes through a pass."""
    position = battle.bodies.position
    near = (abs(position.real - rock.at.real) < rock.radius + battle.widest).nonzero()[0]
    away, least = position[near] - rock.at, rock.radius + battle.radius[near]
    if (inside := abs(away) < least).any():
        position[near[inside]] = rock.at + np.exp(1j * np.angle(away[inside])) * least[inside]


def _limited(ways: Points, lengths: Floats | float) -> Points:
    return ways * np.minimum(lengths / np.sqrt(ways.real**2 + ways.imag**2 + 1e-18), 1)


def _stray(battle: Battle, goals: Points, contacts: Contacts, strays: Bools) -> None:
    body, reach = contacts.body, battle.reach[contacts.body]
    stride = contacts.towards * np.maximum(contacts.gap - reach * STAND_OFF, 0)
    wanted = battle.bodies.position[body] + stride - goals[body]
    can = battle.bodies.outer[body] & (abs(wanted) < STRAY + reach * (1 - STAND_OFF))
    goals[body] += _limited(wanted, STRAY) * (can & strays[battle.owner[body]])


def _pushes(battle: Battle, live: Ints, at: Points, stands: Bools) -> Points | float:
    radius = battle.radius[live]
    first, second, ways, lengths = overlapping(at, radius, battle.widest)
    crowding = [0] * len(stands)
    pushes: Points | float = 0.0
    if len(first):
        owners, sides = battle.owner[live], battle.side[live]
        one, other = owners[first], owners[second]
        solid = stands[one] & stands[other]  # routers slip through anything
        hostile = sides[first] != sides[second]
        firmness = np.where(solid & hostile, ENEMY_PUSH, FRIEND_PUSH)
        overlaps = radius[first] + radius[second] - lengths
        shoves = ways * (overlaps * firmness / (lengths + 1e-9))
        pushes = np.zeros(len(at), complex)
        np.add.at(pushes, second, shoves)
        np.subtract.at(pushes, first, shoves)
        mingled = solid & ~hostile & (one != other)
        jostled = np.append(one[mingled], other[mingled])
        crowding = np.bincount(jostled, minlength=len(stands)).tolist()
    for formation, count in zip(battle.formations, crowding, strict=True):
        formation.crowded = count > formation.count * CROWDED_FRACTION
    return pushes
