"""The first boat's state as plain data, and patches to it."""

import reprlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from tidegrid.core.checks import finite_number, whole_number
from tidegrid.games.sail.sim.biomes import NAMES
from tidegrid.games.sail.sim.fleet import BOOSTED_SPEED, REVERSE_SPEED, Fleet
from tidegrid.games.sail.sim.shore import afloat
from tidegrid.games.sail.sim.world import World

SETTABLE = ("x", "z", "heading", "speed", "explored_tiles")
DERIVED = ("tile", "biome", "world")  # ignored in a patch, so a state can be handed back whole


def read_state(world: World, fleet: Fleet) -> dict[str, Any]:
    grid, tiles = world.grid, world.grid.tiles
    position = fleet.position.item(0)
    return {
        "x": position.real,
        "z": position.imag,
        "heading": fleet.heading.item(0) % 360,  # a tiny negative angle wraps to 360.0 at first
        "speed": fleet.speed.item(0),
        "tile": list(grid.column_row(position)),
        "biome": NAMES[world.biomes.item(grid.nearest_tile(position))],
        "explored_tiles": fleet.explored_count.item(0),
        "world": {"tiles": tiles, "tile_size": grid.tile_size, "size": tiles * grid.tile_size},
    }


def apply_patch(world: World, fleet: Fleet, patch: object) -> None:
    """Sets the first boat's state. It checks the whole patch before it changes anything."""
    if not isinstance(patch, Mapping):
        raise ValueError(f"a patch must map keys to values, not be {reprlib.repr(patch)}")
    for key in patch:
        if key not in SETTABLE + DERIVED:
            raise ValueError(f"unknown key {reprlib.repr(key)}; use {', '.join(SETTABLE)}")
    wanted = {**read_state(world, fleet), **patch}
    x, z, heading, speed = (finite_number(key, wanted[key]) for key in SETTABLE[:4])
    count = whole_number("explored_tiles", wanted["explored_tiles"], 0, world.grid.tiles**2)

    fleet.position[:1] = afloat(world, np.array([complex(x, z)]))
    fleet.heading[0] = heading % 360
    fleet.speed[0] = min(max(speed, -REVERSE_SPEED), BOOSTED_SPEED)
    _set_explored_count(world, fleet, count)


def _set_explored_count(world: World, fleet: Fleet, count: int) -> None:
    extra = count - fleet.explored_count[0]
    if extra == 0:
        return
    distance = abs(world.grid.centres - fleet.position[0])
    distance[world.grid.nearest_tile(fleet.position.item(0))] = -1  # wins the tie on a seam
    nearest_first = np.argsort(distance, kind="stable")
    explored = fleet.explored[0]
    if extra > 0:
        explored[nearest_first[~explored[nearest_first]][:extra]] = True
    else:
        explored[nearest_first[explored[nearest_first]][count:]] = False
    fleet.explored_count[0] = count
