"""The next touch needed to give a command. The tutor shows it, and the demonstrator makes it."""

from typing import NamedTuple

from msgspec.structs import replace

from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, TOWERS


class Touch(NamedTuple):
    """A tap on a tile, a drag from it `to` another, or a press of the button with this action."""

    tile: int = NONE
    action: str = ""
    to: int = NONE


def _unturned(command: c.Command) -> c.Command:
    match command:
        case c.Lay():
            return replace(command, turn=0)
        case c.Build() | c.Aim():
            return replace(command, facing=0)
        case c.Cast("tailwind"):
            return c.Cast("tailwind")
    return command


def arm_of(command: c.Command) -> str:
    """The tab of a tower's bar that leads to a command, or "" if none does."""
    match command:
        case c.Build(kind) if kind in TOWERS:
            return str(kind)
        case c.Cast("wall"):
            return "wall"
    return ""


def site_of(match: Match, command: c.Command, near: int) -> int:
    """The tile whose menu offers the command. Where many do, it is one by the tile `near`."""
    tilemap, network = match.tilemap, match.networks[AEOLUS]
    match command:
        case c.Lay():
            return command.socket
        case c.SendPriest():
            return tilemap.centres[command.island]
        case c.Offering():
            return tilemap.centres[AEOLUS]
        case c.BuyHauler() | c.Refit():
            yards = (each.tile for each in network.awake if each.kind == "yard")
            return next(yards, tilemap.centres[AEOLUS])
        case c.Build() | c.Aim() | c.Cast("wall") | c.Salvage() | c.Unbind():
            return command.tile
        case c.Bless() | c.Repair():
            return command.tile
        case c.Reroll():
            return min(network.sockets, key=lambda tile: tilemap.apart(tile, near), default=near)
    there = match.sides[AEOLUS].structures.get(near)
    return tilemap.centres[AEOLUS] if there and there.kind == "yard" else near


def next_touch(planner: Planner, command: c.Command, site: int) -> Touch:
    if ghost := planner.ghost:
        arm = arm_of(command)
        if _unturned(ghost.command) == _unturned(command):
            return Touch(
                action="turn" if ghost.can_turn and ghost.command != command else "confirm"
            )
        if arm and arm_of(ghost.command):
            return Touch(site) if arm == planner.held_action else Touch(action=arm)
        return Touch(action="cancel")
    for offer in planner.offers:
        if offer.command and _unturned(offer.command) == _unturned(command):
            return Touch(action=offer.action)
    return Touch(action="cancel") if planner.spot != NONE or planner.stroke else Touch(site)
