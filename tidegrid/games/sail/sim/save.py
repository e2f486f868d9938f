"""A voyage in progress, as a file."""

from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta

from tidegrid.core.archive import Archive, Format
from tidegrid.games.sail.sim.fleet import Fleet, launch
from tidegrid.games.sail.sim.shore import inside_rim
from tidegrid.games.sail.sim.stored_world import Sea, stored_explored, stored_world, world_arrays
from tidegrid.games.sail.sim.world import World

Bounded = Annotated[float, Meta(ge=-1e4, le=1e4)]


class Facts(Sea, frozen=True):
    x: Bounded
    z: Bounded
    heading: Bounded
    speed: Annotated[float, Meta(ge=-100, le=100)]
    steps: Annotated[int, Meta(ge=0, le=1 << 48)]
    owed: Annotated[float, Meta(ge=-1, le=1)]
    zoom: Bounded


class Saved(NamedTuple):
    world: World
    fleet: Fleet
    owed: float = 0.0  # the part of the next step that had passed
    zoom: float = 0.0


def dump(saved: Saved) -> Archive:
    world, fleet, owed, zoom = saved
    at, steps = fleet.position.item(0), fleet.steps + int(fleet.earlier_steps)
    boat = (at.real, at.imag, fleet.heading.item(0), fleet.speed.item(0))
    facts = Facts(world.seed, world.grid.tiles, *boat, steps, owed, zoom)
    return SAVE.archive(facts, explored=np.packbits(fleet.explored[0]), **world_arrays(world))


def load(archive: Archive) -> Saved:
    facts, world = archive.facts(Facts), stored_world(archive)
    fleet = launch(world)
    fleet.position = inside_rim(world, np.array([complex(facts.x, facts.z)]))
    fleet.heading[0], fleet.speed[0] = facts.heading, facts.speed
    fleet.explored[0] = stored_explored(archive, world)
    fleet.explored_count[0] = fleet.explored.sum()
    # Time on screen starts again from zero: shaders lose precision after many hours.
    fleet.earlier_steps = facts.steps
    return Saved(world, fleet, facts.owed, facts.zoom)


SAVE = Format("sail save", version=1, max_bytes=16 << 20, open=load)
