"""What things are called."""

from tidegrid.games.aeolus.sim.map.tilemap import NONE, WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.sight import explored
from tidegrid.games.aeolus.sim.state import Vessel

NAMES: dict[str, str] = {
    **{"great temple": "Great Temple", "temple": "Temple", "yard": "Mooring Yard"},
    **{"vane": "Vane", "battery": "Battery", "pylon": "Shield Pylon", "mast": "Mast"},
    **{"hauler": "hauler", "priest": "priest", "skiff": "skiff", "trireme": "trireme"},
    "barge": "siege barge",
}
USES = {
    "vane": "Short-range gun that fires all round. Best against craft.",
    "battery": "Heavy gun with a long range and a 90° arc.",
    "pylon": "Takes 60% of the damage done to its neighbours.",
    "mast": "A cheap lookout that sees 9 tiles.",
    "yard": "Moors 3 more haulers. Roads can start beside it.",
    "temple": "Your priest claims the island: Favor, and a coast to build from.",
    "tailwind": "All your ships go 50% faster for 10 s.",
    "wall": "Stops 75% of the damage round this spot, for 12 s.",
}
TASKS = {
    "idle": "Moored, with nothing worth fetching",
    "outbound": "On its way to a quarry",
    "loading": "Loading ore",
    "homebound": "On its way home",
    "unloading": "Unloading",
    "waiting": "Waiting for the headwind to shift",
    "cut off": "Cut off: no road leads home",
    "adrift": "Adrift! It needs a road in its path",
}
PRIEST_TASKS = {
    **TASKS,
    "idle": "Waiting. Tap an island that your road touches",
    "outbound": "On his way",
    "waiting": "Waiting for 20 Supply, or for his rival to leave",
    "consecrating": "Raising a Temple",
}


def about_vessel(match: Match, role: int, vessel: Vessel) -> tuple[str, str]:
    hull = (
        f"{max(vessel.health, 1):.0f}/{match.rules.specs[vessel.kind].health * vessel.strength:.0f}"
    )
    if role == POSEIDON:
        return (
            f"His {NAMES[vessel.kind]} {hull}",
            "Adrift" if vessel.task == "adrift" else "It keeps to his lanes",
        )
    task = (PRIEST_TASKS if vessel.kind == "priest" else TASKS).get(vessel.task, "")
    cargo = f" with {vessel.cargo:.0f} ore" * bool(vessel.cargo)
    return f"Your {vessel.kind} {hull}", task + cargo + ", tacking into the wind" * vessel.tacking


def about_tile(match: Match, tile: int) -> str:
    """No more than the player knows."""
    tilemap, (us, foe), specs = match.tilemap, match.sides, match.rules.specs
    network, in_sight = match.networks[AEOLUS], match.sights[AEOLUS][tile]
    if own := us.structures.get(tile):
        state = (
            " • building"
            if own.finished_at > match.now
            else " • cut off" * (not network.supports(own))
        )
        return f"{NAMES[own.kind]} {max(own.health, 1):.0f}/{specs[own.kind].health:.0f}{state}"
    if last := us.seen_structures.get(tile):
        health = foe.structures[tile].health if in_sight else last.health
        return (
            f"His {NAMES[last.kind]} {max(health, 1):.0f}/{specs[last.kind].health:.0f}"
            + " • last seen" * (not in_sight)
        )
    roads = [*_our_road(match, tile), *_his_lane(match, tile)]
    if roads:
        return " • ".join(roads)
    if (island := tilemap.ground[tile]) != WATER and explored(tilemap, us)[
        tilemap.tiles[island]
    ].any():
        return _about_island(match, island)
    if tile in network.sockets:
        return "Socket: a road can start here"
    return "Open water" if explored(tilemap, us)[tile] else "Unexplored"


def _our_road(match: Match, tile: int) -> list[str]:
    network = match.networks[AEOLUS]
    if tile not in match.sides[AEOLUS].roads:
        return []
    if tile not in network.supported:
        return ["Your air road, cut off and fraying"]
    return ["Loose end of your air road" if network.is_raw(tile) else "Your air road"]


def _his_lane(match: Match, tile: int) -> list[str]:
    if not match.sights[AEOLUS][tile]:
        return ["His sea lane, as last seen"] * (tile in match.sides[AEOLUS].seen_roads)
    if tile in match.networks[POSEIDON].supported:
        return ["His sea lane, connected to his temples"]
    return ["His sea lane, cut off from his temples"] * (tile in match.sides[POSEIDON].roads)


def _about_island(match: Match, island: int) -> str:
    facts, network, us = match.tilemap.islands[island], match.networks[AEOLUS], match.sides[AEOLUS]
    if island in (AEOLUS, POSEIDON):
        return "His home island" if island else "Your home island"
    owner = (
        "Your island"
        if island in network.claimed
        else "His island"
        if facts.centre in us.seen_structures
        else "Island"
    )
    if facts.quarry == NONE:
        return f"{owner} with no ore"
    if island not in network.touched:
        return f"{owner} with a quarry"
    return f"{owner} • {match.ore[island]:.0f} ore left, {us.stock[island]:.0f} stockpiled"
