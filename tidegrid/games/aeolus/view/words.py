"""Each side's vocabulary, and the HUD's descriptions of tiles and vessels.

A text that differs between the sides is an f-string on a `Vocabulary` or, in a table, a template
for `Vocabulary.fill`.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tidegrid.games.aeolus.sim.map.tilemap import NONE, WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, RULES, Rules
from tidegrid.games.aeolus.sim.sight import explored
from tidegrid.games.aeolus.sim.state import Vessel
from tidegrid.games.aeolus.sim.systems.economy import is_under_guns
from tidegrid.games.aeolus.view.knowledge import unseen_part

NAMES: dict[str, str] = {
    **{"great temple": "Great Temple", "temple": "Temple", "yard": "Mooring Yard"},
    **{"vane": "Vane", "battery": "Battery", "pylon": "Shield Pylon", "mast": "Mast"},
    **{"hauler": "hauler", "priest": "priest", "skiff": "skiff", "trireme": "trireme"},
    "barge": "siege barge",
}


class Vocabulary(NamedTuple):
    """The names and icons that a player of one side sees. The defaults are the air side's."""

    enemy: str = "Poseidon"
    road: str = "road"
    full_road: str = "air road"
    his_road: str = "lane"
    his_full_road: str = "sea lane"
    refit: str = "Hydrogen refit"
    refit_gives: str = "hydrogen"
    wall: str = "Wind Wall"
    tailwind: str = "Tailwind"
    surge: str = "Tidal Surge"
    waves: str = "tides"
    names: Mapping[str, str] = NAMES  # by kind of structure or vessel
    icons: Mapping[str, str] = {}  # by action, where the icon is not the one of that name
    sentences: Mapping[str, str] = {}  # replacements for the rules' texts, which are the air side's

    @property
    def hauler(self) -> str:
        return self.names["hauler"]

    def fill(self, template: str, rules: Rules = RULES) -> str:
        """Formats a template with these fields, and with `rules`, `hauler`, `Hauler` and `Road`."""
        capitalised = {"Hauler": self.hauler.title(), "Road": self.road.title()}
        return template.format(**self._asdict(), **capitalised, hauler=self.hauler, rules=rules)

    def translate(self, sentence: str) -> str:
        """This side's version of a text from the rules: a refusal, a wave's line, a score term."""
        return self.sentences.get(sentence, sentence)


AIR = Vocabulary()
SEA = Vocabulary(
    enemy="Aeolus",
    road="lane",
    full_road="sea lane",
    his_road="road",
    his_full_road="air road",
    refit="Second bank of oars",
    refit_gives="more oars",
    wall="Sea Wall",
    tailwind="Current",
    surge="Gale",
    waves="storms",
    names=dict(NAMES, hauler="trireme", skiff="kite", trireme="war airship", barge="siege balloon"),
    icons={"hauler": "boat", "refit": "boat"},
    sentences={
        "Who ropes my sky?": "Who stirs my winds?",
        "Oars out.": "Cast off.",
        "Rise, waters.": "Blow, winds.",
        "Drown.": "Be scattered.",
        "Road": "Lane",
        "That road is still binding.": "That lane is still binding.",
        "There is no road of yours to unbind there.": "There is no lane of yours to unbind there.",
        "Your priest has no road to that island.": "Your priest has no lane to that island.",
        "At sea, a tower needs your supported road, or a socket at one of its ends.": (
            "At sea, a tower needs your supported lane, or a socket at one of its ends."
        ),
        "No supported road of yours touches that island.": (
            "No supported lane of yours touches that island."
        ),
        "The piece would overlap land, a structure or your own road.": (
            "The piece would overlap land, a structure or your own lane."
        ),
        "More road depends on that tile. Unbind from the far end.": (
            "More lane depends on that tile. Unbind from the far end."
        ),
    },
)

USES = {
    "draw": "Point where a {road} should go. Dragging from a ring does the same.",
    "loop": "Show the best return {road}, and the Favor that it would earn.",
    "piece": "Place this one piece yourself.",
    "reroll": "Swap all three pieces for others.",
    "discard": "Swap this piece for another.",
    "vane": "Short-range gun that fires all round. Best against craft.",
    "battery": "Heavy gun with a long range and a {rules.arc_degrees:g}° arc.",
    "pylon": "Takes {rules.shield_share:.0%} of the damage done to its neighbours.",
    "mast": "A cheap lookout that sees {rules.specs[mast].sight:g} tiles.",
    "yard": "Moors {rules.moorings} more {hauler}s. {Road}s can start beside it.",
    "hauler": "Fetches ore, which becomes Supply.",
    "refit": "Every {hauler} carries {rules.hydrogen_capacity}, and never waits for the wind.",
    "temple": "Your priest claims the island: Favor, and a coast to build from.",
    "priest": "Bring your priest here, to wait.",
    "aim": "Turn it. Dragging from the Battery does the same.",
    "tailwind": "All ships go {rules.tailwind_speed:g}× for {rules.power_seconds[tailwind]:g} s.",
    "wall": "Stops {rules.wall_stops:.0%} of damage for {rules.power_seconds[wall]:g} s.",
    "bless": "It shoots {rules.blessing_range:g} further, where you have sight, and hits "
    "{rules.blessing_damage:g}× as hard.",
    "offering": "Give up {rules.offering_price} Supply for {rules.offering_favor} Favor.",
    "repair": "Regains {rules.repair_rate:g} health a second for {rules.repair_seconds:g} s.",
    "unbind": "Take up this tile of {road}.",
    "salvage": "Take it down, for {rules.salvage_share:.0%} of its price.",
    "call off": "Lay no more of this {road}. What is laid stays.",
}
TASKS = {
    "idle": "Moored, with nothing worth fetching",
    "outbound": "On its way to a quarry",
    "loading": "Loading ore",
    "homebound": "On its way home",
    "unloading": "Unloading",
    "waiting": "Waiting for the headwind to shift",
    "cut off": "Cut off: no {road} leads home",
    "adrift": "Adrift! It needs a {road} in its path",
}
PRIEST_TASKS = {
    **TASKS,
    "idle": "Waiting. Tap an island that your {road} touches",
    "outbound": "On his way",
    "waiting": "Waiting for {rules.specs[temple].price} Supply, or for his rival to leave",
    "consecrating": "Raising a Temple",
}


def use_of(rules: Rules, words: Vocabulary, name: str) -> str:
    return words.fill(USES[name], rules)


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def _with_health(name: str, health: float, full: float) -> str:
    return f"{name} {max(health, 1):.0f}/{full:.0f}"


def about_vessel(match: Match, words: Vocabulary, role: int, vessel: Vessel) -> tuple[str, str]:
    """A vessel's name with its health, and what it is doing."""
    full = match.rules.specs[vessel.kind].health * vessel.strength
    name = _with_health(words.names[vessel.kind], vessel.health, full)
    if role == POSEIDON:
        task = "Adrift" if vessel.task == "adrift" else f"It keeps to his {words.his_road}s"
        return f"His {name}", task
    tasks = PRIEST_TASKS if vessel.kind == "priest" else TASKS
    task = words.fill(tasks.get(vessel.task, ""), match.rules)
    if vessel.cargo:
        task += f" with {vessel.cargo:.0f} ore"
    if vessel.tacking:
        task += ", tacking into the wind"
    return f"Your {name}", task


def about_tile(match: Match, words: Vocabulary, tile: int) -> str:
    """What is on a tile, as far as the player knows."""
    tilemap, (us, foe), specs = match.tilemap, match.sides, match.rules.specs
    network, in_sight = match.networks[AEOLUS], match.sights[AEOLUS][tile]
    if own := us.structures.get(tile):
        name = _with_health(words.names[own.kind], own.health, specs[own.kind].health)
        name += " • blessed" if own.blessed else ""
        if own.finished_at > match.now:
            return f"{name} • building"
        return name if network.supports(own) else f"{name} • cut off"
    if last := us.seen_structures.get(tile):
        health = foe.structures[tile].health if in_sight else last.health
        name = _with_health(words.names[last.kind], health, specs[last.kind].health)
        name += " • blessed" if last.blessed else ""
        return f"His {name}" if in_sight else f"His {name} • last seen"
    if roads := " • ".join(_about_roads(match, words, tile)):
        return roads
    known, island = explored(tilemap, us), tilemap.ground[tile]
    if island != WATER and known[tilemap.tiles[island]].any():
        about = _about_island(match, island)
        if unseen_part(tilemap, known, island):
            return f"{about} • not all seen: it may hide his buildings"
        return about if in_sight or island in network.claimed else f"{about} • as last seen"
    if tile in network.sockets:
        return f"Socket: a {words.road} can start here"
    return "Open water" if known[tile] else "Unexplored"


def _about_roads(match: Match, words: Vocabulary, tile: int) -> Iterator[str]:
    (us, foe), network = match.sides, match.networks[AEOLUS]
    if tile in network.supported:
        yield ("Loose end of your " if network.is_raw(tile) else "Your ") + words.full_road
    elif tile in us.roads:
        yield f"Your {words.full_road}, cut off and fraying"
    if not match.sights[AEOLUS][tile]:
        if tile in us.seen_roads:
            yield f"His {words.his_full_road}, as last seen"
    elif tile in match.networks[POSEIDON].supported:
        yield f"His {words.his_full_road}, connected to his temples"
    elif tile in foe.roads:
        yield f"His {words.his_full_road}, cut off from his temples"


def _about_island(match: Match, island: int) -> str:
    facts, network, us = match.tilemap.islands[island], match.networks[AEOLUS], match.sides[AEOLUS]
    if island in (AEOLUS, POSEIDON):
        return "His home island" if island else "Your home island"
    if island in network.claimed:
        owner = "Your island"
    else:
        owner = "His island" if facts.centre in us.seen_structures else "Island"
    if facts.quarry == NONE:
        return f"{owner} with no ore"
    if not match.rules.mining:
        return f"{owner} with a flooded quarry"
    if island not in network.touched:
        return f"{owner} with a quarry"
    if is_under_guns(match, us, island):
        return f"{owner} • under his guns, so no ore is fetched"
    return f"{owner} • {match.ore[island]:.0f} ore left, {us.stock[island]:.0f} stockpiled"
