"""The tutorial's lessons, in order. Each starts from whatever the player has done so far."""

from collections.abc import Callable
from typing import NamedTuple

from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.bots import economy, roadwork
from tidegrid.games.aeolus.sim.bots.perception import Perception
from tidegrid.games.aeolus.sim.map.tilemap import NONE, SUPPLY_ISLANDS
from tidegrid.games.aeolus.sim.placing import free_plots
from tidegrid.games.aeolus.sim.rules import TOWERS
from tidegrid.games.aeolus.sim.systems.combat import facing_of
from tidegrid.games.aeolus.sim.systems.priests import priest_of


class Task(NamedTuple):
    """An instruction to the player, and the command that would carry it out."""

    text: str  # a template for `Vocabulary.fill`
    command: c.Command | None = None  # with none, there is only something to wait for


class Lesson(NamedTuple):
    """A step of the tutorial: a title, and a function that gives the player's next task."""

    title: str
    task: Callable[[Perception], Task | None]  # None once it is learnt


def _is_binding(seen: Perception) -> bool:
    return len(seen.network.whole) < len(seen.side.roads)


def _towards_ore(seen: Perception) -> c.Command | None:
    tilemap, sockets = seen.tilemap, roadwork.open_sockets(seen)

    def delay(island: int) -> float:
        """The road left to lay, plus a penalty for running along the wind, where haulers wait."""
        centre = tilemap.centres[island]
        way = tilemap.points[centre] - tilemap.points[seen.home]
        aside = [tilemap.points[seen.home] + way * complex(0.5, off) for off in (-0.15, 0, 0.15)]
        along = max(abs((tilemap.wind.item(tilemap.frame.tile_at(at)) / way).real) for at in aside)
        left = min((tilemap.apart(socket, centre) for socket in sockets), default=0)
        return left + 8 * along * abs(way)

    island = min(SUPPLY_ISLANDS, key=delay)
    return next(roadwork.extend(seen, "island", tilemap.coasts[island], sockets, island, 0), None)


def _first_piece(seen: Perception) -> Task | None:
    text = "Your ships need {road}s. "
    text += "Lay one from your coast to a quarry: an island with gems of ore."
    return None if seen.side.roads else Task(text, _towards_ore(seen))


def _reach_ore(seen: Perception) -> Task | None:
    if economy.quarries(seen):
        return None
    if _is_binding(seen):
        return Task("The {road} takes shape, tile by tile.")
    return Task("Lay another piece, until the {road} lands on the island.", _towards_ore(seen))


def _delivery(seen: Perception) -> Task | None:
    waiting = Task(
        "Watch your {hauler} fetch ore. At your Great Temple it becomes Supply. "
        "Meanwhile, drag to look about; pinch or scroll to zoom."
    )
    return None if seen.side.deliveries else _reach_ore(seen) or waiting


def _hauler(seen: Perception) -> Task | None:
    if sum(vessel.kind == "hauler" for vessel in seen.side.vessels) > 1:
        return None
    if not seen.own("yard"):
        plot = free_plots(seen.match, seen.side)[0]
        return Task("{Hauler}s need a Yard to moor at.", c.Build("yard", plot))
    return Task("Supply buys things. Get a second {hauler} at the Yard.", c.BuyHauler())


def _temple(seen: Perception) -> Task | None:
    priest = priest_of(seen.side)
    if len(seen.network.claimed) > 1:
        return None
    if not priest or priest.island > 0:
        return Task("Your priest needs ten seconds on the island. {Road}s can then start from it.")
    if not (islands := economy.quarries(seen)):
        return _reach_ore(seen)
    text = "Send your priest to claim the island. Temples earn Favor."
    return Task(text, c.SendPriest(islands[0]))


def _cap(seen: Perception) -> Task | None:
    tilemap, sockets = seen.tilemap, seen.network.end_sockets
    if any(tower.tile in seen.side.roads for tower in seen.own(*TOWERS)):
        return None
    if sockets:
        socket = min(sockets, key=lambda tile: tilemap.apart(tile, seen.enemy_home))
        text = "His ships can bite a {road} only at a loose end. Cap this one with a gun."
        return Task(text, c.Build("vane", socket))
    if _is_binding(seen):
        return Task("The {road} takes shape, tile by tile.")
    onward = roadwork.extend(seen, "enemy", tilemap.coasts[1], seen.network.sockets, forks=0)
    text = "First make an end: start a {road} towards his temple, in the far corner."
    return Task(text, next(onward, None))


def _battery(seen: Perception) -> Task | None:
    tilemap, plots = seen.tilemap, free_plots(seen.match, seen.side)
    if seen.own("battery") or not plots:
        return None
    tile = min(plots, key=lambda plot: tilemap.apart(plot, seen.enemy_home))
    facing = facing_of(tilemap.points[seen.enemy_home] - tilemap.points[tile])
    if not seen.affords("battery"):
        return Task("Wait for your {hauler}s: a Battery costs 35 Supply.")
    text = "A Battery is your heavy gun, but fires only within its arc. Face one towards him."
    return Task(text, c.Build("battery", tile, facing))


def _wall(seen: Perception) -> Task | None:
    towers = [tower.tile for tower in seen.own(*TOWERS)] or [seen.home]
    text = "When he attacks, a {wall} stops most of the damage. Cast one on your tower."
    return None if "wall" in seen.side.powers else Task(text, c.Cast("wall", towers[-1]))


def _repair(seen: Perception) -> Task | None:
    if len(seen.network.supported) == len(seen.side.roads):
        return _reach_ore(seen)
    text = "A {road} is cut when a tower or Temple on it falls. Here is a cut to practise on. "
    text += "In a match you have 3 seconds, or can pause. Rejoin it."
    return Task(text, next(roadwork.repair(seen), c.Reroll()))


def _farewell(seen: Perception) -> Task:
    return Task(
        "His ships come in waves, along his dark {his_road}s. Reach more ore, and guard it. "
        "To win, take a {road} right up to his Great Temple, raise five Batteries and a Pylon "
        "close together, and cast a Wall over them. "
        "If both temples stand at 10:00, whoever holds more wins."
    )


def weak_spot(seen: Perception) -> int:
    """A tile on the way to ore whose loss leaves a raw end on both sides, if there is one."""
    roads, network, tilemap = seen.side.roads, seen.network, seen.tilemap
    landings = [t for island in economy.quarries(seen) for t in network.landings[island]]
    busy = {vessel.tile for vessel in seen.side.vessels} | seen.side.structures.keys()

    def merit(tile: int) -> tuple[bool, bool, bool, bool]:
        left, homeward = network.support([tile]), network.supported[tile]
        links_if_plain = 2 if tilemap.shore[homeward] == NONE else 1  # a landing counts as one
        leaves_end = homeward not in roads or roads[homeward].links.bit_count() == links_if_plain
        cuts_off_ore = any(t not in left for t in landings if t != tile)
        return cuts_off_ore, leaves_end, tile not in busy, tilemap.shore[tile] == NONE

    plain = (tile for tile in network.supported if tile not in seen.side.structures)
    return max(plain, key=merit, default=NONE)


LESSONS = (
    Lesson("Lay a {road}", _first_piece),
    Lesson("Reach the ore", _reach_ore),
    Lesson("Watch a delivery", _delivery),
    Lesson("Buy a {hauler}", _hauler),
    Lesson("Raise a Temple", _temple),
    Lesson("Cap an end", _cap),
    Lesson("Aim a Battery", _battery),
    Lesson("Cast a Wall", _wall),
    REPAIR := Lesson("Repair a cut", _repair),
    Lesson("Now fell his temple", _farewell),
)
