"""The captions of WATCH: what the bot means by a command, in words."""

from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.systems.priests import priest_of

NEAR_HIS_TEMPLE = 11  # tiles
PLAIN: dict[type[c.Command], str] = {
    c.Reroll: "No piece fits, so it swaps its hand",
    c.BuyHauler: "Buying a {hauler}, to earn Supply faster",
    c.Refit: "Refitting the fleet, to carry more",
    c.SendPriest: "Sending the priest to claim an island, for its Favor",
    c.Bless: "Blessing a gun, with Favor to spare",
    c.Repair: "Repairing what he has damaged",
    c.Offering: "Offering up spare Supply, for Favor",
    c.Aim: "Turning an idle Battery on a target",
}


def intent(match: Match, command: c.Command | None) -> str:
    """A template for `Vocabulary.fill`. With no command, it is what the bot is waiting for."""
    match command:
        case None:
            return _waiting(match)
        case c.Lay():
            return _laying(match, command)
        case c.Build():
            return _building(match, command)
        case c.Cast("wall"):
            at_siege = _from_his_temple(match, command.tile) <= NEAR_HIS_TEMPLE
            return (
                "Covering the siege with a {wall}" if at_siege else "Raising a {wall} against him"
            )
        case c.Cast():
            return "Hurrying the laden {hauler}s home"
    return PLAIN.get(type(command), "Tidying up")


def _from_his_temple(match: Match, tile: int) -> float:
    return match.tilemap.apart(tile, match.tilemap.centres[POSEIDON])


def _laying(match: Match, lay: c.Lay) -> str:
    side, network, shore = match.sides[AEOLUS], match.networks[AEOLUS], match.tilemap.shore
    if len(network.supported) < len(side.roads):
        return "Mending a cut before the {road} unbinds"
    if _from_his_temple(match, lay.socket) <= NEAR_HIS_TEMPLE:
        return "Closing on his temple, to make room for guns"
    cells = lay.cells(match, side)
    end = network.end_sockets.get(lay.socket)
    if end is not None and side.roads[end].piece == side.mind.pieces.get("enemy"):
        return "Driving a {road} towards his Great Temple"
    islands = {shore[tile] for tile in cells} - {NONE, shore[lay.socket]}
    if islands - network.touched:
        has_ore = any(match.ore[island] for island in islands)
        return (
            "Landing on a quarry, for its ore" if has_ore else "Landing on an island, to claim it"
        )
    return "Closing a loop, to ride the wind both ways" if islands else "Reaching out with a {road}"


def _building(match: Match, build: c.Build) -> str:
    if build.kind == "battery":
        in_range = _from_his_temple(match, build.tile) <= match.rules.specs["battery"].range
        return (
            "Raising a Battery against his temple" if in_range else "Raising a Battery in defence"
        )
    if build.kind == "vane":
        return "Guarding a loose end with a Vane"
    if build.kind == "pylon":
        return "Shielding the guns with a Pylon"
    return (
        "Building a Yard, to moor more {hauler}s" if build.kind == "yard" else "Raising a lookout"
    )


def _waiting(match: Match) -> str:
    side, network, reach = (
        match.sides[AEOLUS],
        match.networks[AEOLUS],
        match.rules.specs["battery"].range,
    )
    guns = (tile for tile, each in side.structures.items() if each.kind == "battery")
    if any(_from_his_temple(match, tile) <= reach for tile in guns):
        return "The siege is on"
    if len(network.whole) < len(side.roads):
        return "Waiting for the {road} to bind"
    if side.favor < match.rules.piece_price:
        return "Waiting for Favor"
    if (priest := priest_of(side)) and priest.task == "consecrating":
        return "The priest is raising a Temple"
    return "Saving Supply for the siege" if side.deliveries else "Waiting for the first ore"
