"""Converts a voyage in progress to and from its file."""

from typing import NamedTuple

import numpy as np

from tidegrid.games.sail.files import v1
from tidegrid.games.sail.files.world import load_explored, load_world, map_arrays
from tidegrid.games.sail.sim.fleet import Fleet, launch
from tidegrid.games.sail.sim.shore import inside_rim
from tidegrid.games.sail.sim.world import World
from tidegrid.storage.archive import Archive, Format

STORED = Format("sail save", 1, 16 << 20, v1.read_save)


class Saved(NamedTuple):
    """The live objects that a save holds."""

    world: World
    fleet: Fleet
    accumulator: float = 0.0  # the part of the next step that had passed
    zoom: float = 0.0


def dump(saved: Saved) -> Archive:
    world, fleet, accumulator, zoom = saved
    at, steps = fleet.position.item(0), fleet.steps + int(fleet.earlier_steps)
    boat = (at.real, at.imag, fleet.heading.item(0), fleet.speed.item(0))
    facts = v1.SaveFacts(world.seed, world.grid.tiles, *boat, steps, accumulator, zoom)
    return STORED.archive(facts, **map_arrays(world, fleet.explored[0]))


def load(stored: v1.Save) -> Saved:
    facts, world = stored.facts, load_world(stored.map)
    fleet = launch(world)
    fleet.position = inside_rim(world, np.array([complex(facts.x, facts.z)]))
    fleet.heading[0], fleet.speed[0] = facts.heading, facts.speed
    fleet.explored[0] = load_explored(stored.map)
    fleet.explored_count[0] = fleet.explored.sum()
    # Time on screen starts again from zero: shaders lose precision after many hours.
    fleet.earlier_steps = facts.steps
    return Saved(world, fleet, facts.owed, facts.zoom)


SAVE = STORED.then(load)
