"""What can be done at a tile, or with what is in hand, with prices. The order never changes."""

from collections.abc import Container
from typing import NamedTuple

from tidegrid.games.aeolus.control.actions import CALL_OFF, DRAW, LOOP, PIECES
from tidegrid.games.aeolus.control.ghosts.orders import sheltered
from tidegrid.games.aeolus.control.routes.loops import quarry_served
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import turns_that_fit
from tidegrid.games.aeolus.sim.rules import AEOLUS, TOWERS, Building
from tidegrid.games.aeolus.sim.systems.priests import priest_of
from tidegrid.games.aeolus.view.words import Vocabulary, use_of

ROADWORK = (DRAW, *PIECES, "reroll", "discard")
NOT_A_SOCKET = "A {road} starts on a gold ring: by your coast, a Yard or a {road}'s end."
NOT_HERE = "That cannot be done here."


class Offer(NamedTuple):
    """A button of the menu: a command, and how to show it."""

    action: str
    label: str
    use: str
    command: c.Command | None = None  # with none, it is for the planner itself
    unfit: str = ""  # why it does not suit this tile or moment; the planner translates it
    unaffordable: str = ""
    price: tuple[float, float] = (0, 0)  # Supply and Favor; below zero for a refund

    @property
    def reason(self) -> str:
        return self.unfit or self.unaffordable

    @property
    def is_previewed(self) -> bool:
        """Whether choosing it only shows a ghost, and changes nothing until that is confirmed."""
        return self.action in (DRAW, LOOP, *PIECES, *TOWERS, "yard", "aim", "wall", "salvage")


def socket_for(match: Match, tile: int) -> int:
    """The socket that a tap means: on a raw end, the one ahead of it, or else one beside it."""
    network, ways = match.networks[AEOLUS], match.tilemap.ways
    if tile in network.ends:
        ahead = [tile - ways[way] for way in WAYS_IN[match.sides[AEOLUS].roads[tile].links]]
        beside = (*ahead, *(tile + way for way in ways))
        return next((near for near in beside if near in network.end_sockets), tile)
    return tile


class Offers:
    """The maker of the offers at one tile."""

    def __init__(self, match: Match, words: Vocabulary, tile: int) -> None:
        self._match, self._words, self._tile = match, words, tile
        self._side, self._network = match.sides[AEOLUS], match.networks[AEOLUS]
        self._own = self._side.structures.get(tile)

    def menu(self, starts: Container[int], planned: bool, no_loop: str = "") -> list[Offer]:
        """Everything, fit or not. `starts` are where a stroke can begin.

        `no_loop` is why no return road is worth offering, if none is.
        """
        if self._own and self._own.kind == "yard":
            return [*self._shipyard(), self._repair(), self._removal()]
        draw = Offer(DRAW, "Draw", self._use(DRAW))
        call_off = Offer(CALL_OFF, "Call off", self._use(CALL_OFF))
        loop = Offer(LOOP, "Loop", self._use(LOOP), unfit=no_loop)
        at_home = bool(self._own and self._own.kind == "great temple")
        return [
            _only_if(self._tile in starts, draw),
            *self.pieces(),
            _only_if(socket_for(self._match, self._tile) in self._network.sockets, self._reroll()),
            self.priest(),
            *map(self._build, (*TOWERS, "yard")),
            *(_only_if(at_home, offer) for offer in self._shipyard()),
            _only_if(at_home, self._offer("offering", "Offer", c.Offering())),
            self._aim(),
            self._offer("bless", "Bless", c.Bless(self._tile)),
            self._repair(),
            _only_if(self._is_worth_a_wall(), self._wall()),
            self.tailwind(),
            _only_if(quarry_served(self._match, self._tile) != NONE, loop),
            self._removal(),
            _only_if(planned, call_off),
        ]

    def with_piece(self, slot: int) -> list[Offer]:
        """The buttons beside a piece in hand."""
        return [*self.pieces(), self._reroll(), self._offer("discard", "Discard", c.Discard(slot))]

    def with_tower(self) -> list[Offer]:
        """The buttons beside a tower in hand. Each finds its own site, so none is unfit here."""
        return [*(self._build(kind)._replace(unfit="") for kind in TOWERS), self._wall()]

    def pieces(self) -> list[Offer]:
        match, socket, made = self._match, socket_for(self._match, self._tile), []
        for slot, action in enumerate(PIECES):
            turns = turns_that_fit(match, self._side, slot, socket)
            lay = c.Lay(slot, socket, turns[0] if turns else 0)
            offer = self._offer(action, f"Piece {slot + 1}", lay, "piece")
            if socket not in self._network.sockets:
                offer = offer._replace(unfit=self._words.fill(NOT_A_SOCKET))
            elif not turns:
                offer = offer._replace(unfit="That piece does not fit here.")
            made.append(offer)
        return made

    def tailwind(self) -> Offer:
        return self._offer("tailwind", self._words.tailwind, c.Cast("tailwind", self._tile))

    def priest(self) -> Offer:
        match, island = self._match, max(self._match.tilemap.ground[self._tile], NONE)
        if island in self._network.claimed:
            priest, centre = priest_of(self._side), match.tilemap.centres[island]
            is_away = bool(priest and priest.tile != centre and self._tile == centre)
            return _only_if(
                is_away, self._offer("temple", "Priest", c.SendPriest(island), "priest")
            )
        offer = self._offer("temple", "Temple", c.SendPriest(island))
        price = match.rules.specs["temple"].price, 0
        short = c.shortfall(self._side, *price)
        unfit = "" if offer.unfit == short else offer.unfit
        return offer._replace(price=price, unfit=unfit, unaffordable=short)

    def _use(self, name: str) -> str:
        return use_of(self._match.rules, self._words, name)

    def _offer(self, action: str, label: str, command: c.Command, use: str = "") -> Offer:
        price, unfit = command.price(self._match), command.objection(self._match, self._side)
        if isinstance(command, c.Cast):  # a key gives no other sign of what was refused
            name = self._words.wall if command.power == "wall" else self._words.tailwind
            unfit = unfit.replace("It recharges", f"The {name} recharges")
        short = c.shortfall(self._side, *price)
        return Offer(action, label, self._use(use or action), command, unfit, short, price)

    def _reroll(self) -> Offer:
        return self._offer("reroll", "Reroll", c.Reroll())

    def _build(self, kind: Building) -> Offer:
        return self._offer(kind, kind.title(), c.Build(kind, self._tile))

    def _wall(self) -> Offer:
        return self._offer("wall", "Wall", c.Cast("wall", self._tile))

    def _is_worth_a_wall(self) -> bool:
        match, tile = self._match, self._tile
        near_an_end = tile in self._network.end_sockets or tile in self._side.roads
        return near_an_end or bool(sheltered(match, tile))

    def _aim(self) -> Offer:
        facing = (self._own.facing + 1) % c.FACINGS if self._own else 0
        return self._offer("aim", "Aim", c.Aim(self._tile, facing))

    def _repair(self) -> Offer:
        return self._offer("repair", "Repair", c.Repair(self._tile))

    def _shipyard(self) -> list[Offer]:
        fleet = sum(vessel.kind == "hauler" for vessel in self._side.vessels)
        moored = f"{fleet} of {self._network.moorings} moorings are taken."
        if fleet >= self._network.moorings:
            moored += " Build a Yard for more."
        hauler = self._offer("hauler", self._words.hauler.title(), c.BuyHauler())
        return [hauler._replace(use=moored), self._offer("refit", "Refit", c.Refit())]

    def _removal(self) -> Offer:
        match, side, tile = self._match, self._side, self._tile
        if tile in side.roads and not self._own:
            offer = self._offer("unbind", "Unbind", unbind := c.Unbind(tile))
            return offer._replace(price=(0, -unbind.refund(match, side)))
        offer = self._offer("salvage", "Salvage", salvage := c.Salvage(tile))
        return offer if offer.unfit else offer._replace(price=(-salvage.refund(match, side), 0))


def _only_if(suits: bool, offer: Offer) -> Offer:
    return offer if suits else offer._replace(unfit=NOT_HERE)
