"""The entries of a tile's menu, with their prices and the reasons why any is unavailable."""

from typing import NamedTuple

from tidegrid.games.aeolus.control.actions import PIECES
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import turns_that_fit
from tidegrid.games.aeolus.sim.rules import AEOLUS, Building, Power
from tidegrid.games.aeolus.view.words import USES, Vocabulary

COLUMNS = ("ATTACK", "SHIELD", "FACTORY", "RITES", "FAVOR", "DESTROY")
PATHWAYS, YARD = "PATHWAYS", "YARD"
NOT_A_SOCKET = "A {road} starts on a gold ring: by your coast, a Yard or a {road}'s end."


class Offer(NamedTuple):
    """An entry of the menu: a command, and how to show it."""

    action: str
    label: str
    column: str
    command: c.Command
    unfit: str  # why it does not suit this tile or moment; the planner translates it
    unaffordable: str
    price: tuple[float, float]  # Supply and Favor; below zero for a refund
    use: str = ""

    @property
    def reason(self) -> str:
        return self.unfit or self.unaffordable


def _offer(
    match: Match, action: str, label: str, column: str, command: c.Command, use: str = ""
) -> Offer:
    side, price = match.sides[AEOLUS], command.price(match)
    unfit = command.objection(match, side)
    return Offer(action, label, column, command, unfit, c.shortfall(side, *price), price, use)


def offers(match: Match, words: Vocabulary, tile: int) -> list[Offer]:
    own = match.sides[AEOLUS].structures.get(tile)

    def build(kind: Building, column: str) -> Offer:
        use = words.fill(USES[kind])
        return _offer(match, kind, kind.title(), column, c.Build(kind, tile), use)

    def cast(power: Power, label: str) -> Offer:
        return _offer(match, power, label, "FAVOR", c.Cast(power, tile), USES[power])

    hauler = _offer(match, "hauler", words.hauler.title(), "FACTORY", c.BuyHauler())
    if own and own.kind == "yard":
        return _yard_offers(match, words, tile, hauler)
    aim = own and own.kind == "battery" and c.Aim(tile, (own.facing + 1) % c.FACINGS)
    return [
        build("vane", "ATTACK"),
        _offer(match, "aim", "Aim", "ATTACK", aim) if aim else build("battery", "ATTACK"),
        *(build("pylon", "SHIELD"), build("mast", "SHIELD"), build("yard", "FACTORY"), hauler),
        _priest_offer(match, tile),
        cast("tailwind", words.tailwind),
        cast("wall", "Wall"),
        _removal_offer(match, tile),
        *pathways(match, words, tile),
    ]


def _yard_offers(match: Match, words: Vocabulary, tile: int, hauler: Offer) -> list[Offer]:
    fleet = sum(vessel.kind == "hauler" for vessel in match.sides[AEOLUS].vessels)
    moored = f"{fleet} of {match.networks[AEOLUS].moorings} moorings are taken."
    capacity = match.rules.hydrogen_capacity
    refit = f"Every {words.hauler} carries {capacity}, and never waits for the wind."
    return [
        hauler._replace(column=YARD, use=moored),
        _offer(match, "refit", words.refit, YARD, c.Refit(), refit),
        _removal_offer(match, tile)._replace(column=YARD, use="Take it down for half its price."),
    ]


def _priest_offer(match: Match, tile: int) -> Offer:
    island = max(match.tilemap.ground[tile], NONE)
    if island in match.networks[AEOLUS].claimed:
        return _offer(match, "temple", "Priest", "RITES", c.SendPriest(island))
    offer = _offer(match, "temple", "Temple", "RITES", c.SendPriest(island), USES["temple"])
    if island == NONE:
        offer = offer._replace(unfit="Tap an island to send your priest there.")
    return offer._replace(price=(match.rules.specs["temple"].price, 0))


def _removal_offer(match: Match, tile: int) -> Offer:
    side = match.sides[AEOLUS]
    if tile in side.roads and tile not in side.structures:
        offer = _offer(match, "unbind", "Unbind", "DESTROY", unbind := c.Unbind(tile))
        return offer._replace(price=(0, -unbind.refund(match, side)))
    offer = _offer(match, "salvage", "Salvage", "DESTROY", salvage := c.Salvage(tile))
    return offer if offer.unfit else offer._replace(price=(-salvage.refund(match, side), 0))


def socket_for(match: Match, tile: int) -> int:
    """The socket that a tap means: on a raw end, the one ahead of it, or else one beside it."""
    network, ways = match.networks[AEOLUS], match.tilemap.ways
    if tile in network.ends:
        ahead = [tile - ways[way] for way in WAYS_IN[match.sides[AEOLUS].roads[tile].links]]
        beside = (*ahead, *(tile + way for way in ways))
        return next((near for near in beside if near in network.end_sockets), tile)
    return tile


def pathways(match: Match, words: Vocabulary, tile: int) -> list[Offer]:
    side, socket, made = match.sides[AEOLUS], socket_for(match, tile), []
    for slot, action in enumerate(PIECES):
        turns = turns_that_fit(match, side, slot, socket)
        lay = c.Lay(slot, socket, turns[0] if turns else 0)
        offer = _offer(match, action, f"Piece {slot + 1}", PATHWAYS, lay)
        if socket not in match.networks[AEOLUS].sockets:
            offer = offer._replace(unfit=words.fill(NOT_A_SOCKET))
        elif not turns:
            offer = offer._replace(unfit="That piece does not fit here.")
        made.append(offer)
    reroll = _offer(match, "reroll", "Reroll", PATHWAYS, c.Reroll())
    return [*made, reroll, _offer(match, "discard", "Discard", PATHWAYS, c.Discard(0))]
