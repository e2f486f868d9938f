"""The next touch needed to give a command. The tutor shows it, and the demonstrator makes it."""

from typing import NamedTuple

from msgspec.structs import replace

from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS


class Touch(NamedTuple):
    """A tap on a tile, or a press of the button with this action."""

    tile: int = NONE
    action: str = ""


def _unturned(command: c.Command) -> c.Command:
    match command:
        case c.Lay():
            return replace(command, turn=0)
        case c.Build() | c.Aim():
            return replace(command, facing=0)
        case c.Cast("tailwind"):
            return c.Cast("tailwind")
    return command


def site_of(match: Match, command: c.Command, anywhere: int) -> int:
    """The tile whose menu offers the command, or `anywhere` if no particular tile does."""
    match command:
        case c.Lay():
            return command.socket
        case c.SendPriest():
            return match.tilemap.centres[command.island]
        case c.BuyHauler() | c.Refit():
            yards = (each.tile for each in match.networks[AEOLUS].awake if each.kind == "yard")
            return next(yards, anywhere)
        case c.Build() | c.Aim() | c.Cast("wall"):
            return command.tile
    return anywhere


def next_touch(planner: Planner, command: c.Command, site: int) -> Touch:
    if ghost := planner.ghost:
        if _unturned(ghost.command) != _unturned(command):
            return Touch(action="cancel")
        return Touch(action="turn" if ghost.can_turn and ghost.command != command else "confirm")
    for offer in planner.offers:
        if _unturned(offer.command) == _unturned(command):
            return Touch(action=offer.action)
    return Touch(action="cancel") if planner.spot != NONE else Touch(site)
