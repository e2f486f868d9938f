"""The commands through which humans and bots alike act on a match.

Each command says why it cannot be done, or else what it costs, before anything changes.
"""

from msgspec import Struct

from tidegrid.games.aeolus.sim.map.pieces import CLASSES, WAYS_IN, drawn, footprints, opposite
from tidegrid.games.aeolus.sim.map.tilemap import NONE, WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import fits, laid_out, why_not_build
from tidegrid.games.aeolus.sim.rules import GUN_TOWERS, Building, Power, steps
from tidegrid.games.aeolus.sim.state import Casting, Event, Segment, Side, Structure
from tidegrid.games.aeolus.sim.systems import priests
from tidegrid.games.aeolus.sim.systems.voyages import cast_adrift

FACINGS = 8


class Command(Struct, frozen=True):
    """Base class for a command. Implement `carry_out`; `objection` and `price` are optional."""

    def objection(self, match: Match, side: Side) -> str:
        return ""

    def price(self, match: Match) -> tuple[int, int]:
        """The cost in Supply, and in Favor."""
        return 0, 0

    def carry_out(self, match: Match, side: Side) -> None:
        raise NotImplementedError


def refusal(match: Match, side: Side, command: Command) -> str:
    """Why the command would be refused, or "" if it would be accepted."""
    if match.outcome and not isinstance(command, Defy):
        return "The match is over."
    return command.objection(match, side) or shortfall(side, *command.price(match))


def shortfall(side: Side, supply: float, favor: float) -> str:
    for name, price, purse in (("Supply", supply, side.supply), ("Favor", favor, side.favor)):
        if price > purse:
            return f"That costs {price:g} {name}, and you have {int(purse)}."
    return ""


def give(match: Match, side: Side, command: Command) -> str:
    """Carries the command out and returns "", or changes nothing and returns the reason."""
    if not (reason := refusal(match, side, command)):
        supply, favor = command.price(match)
        side.supply -= supply
        side.favor -= favor
        command.carry_out(match, side)
        match.settle()
    return reason


def _draw(match: Match, side: Side, slot: int, differs: bool) -> None:
    unwanted = side.hand[slot] if differs else None
    side.hand[slot] = drawn(match.tilemap.seed, side.role, side.draws, slot, unwanted)
    side.draws += 1


def _join(match: Match, side: Side, tile: int, segment: Segment) -> None:
    side.roads[tile] = segment
    for way in WAYS_IN[segment.links]:
        if near := side.roads.get(tile + match.tilemap.ways[way]):
            near.links |= 1 << opposite(way)


class Lay(Command, frozen=True):
    """Lays a road piece from the hand at a socket."""

    slot: int
    socket: int
    turn: int  # an index into the shape's footprints

    def objection(self, match: Match, side: Side) -> str:
        if not 0 <= self.slot < len(side.hand):
            return "There is no such piece in your hand."
        if self.socket not in match.networks[side.role].sockets:
            return "A piece starts on a socket: by a supported end, a claimed coast or a Yard."
        pieces = footprints(side.hand[self.slot], match.tilemap.frame.stride)
        towers = match.foe_of(side).structures
        if not 0 <= self.turn < len(pieces):
            return "The piece does not turn that way."
        if not fits(match.tilemap, side, towers, self.socket, pieces[self.turn]):
            return "The piece would overlap land, a structure or your own road."
        return ""

    def price(self, match: Match) -> tuple[int, int]:
        return 0, match.rules.piece_price

    def cells(self, match: Match, side: Side) -> dict[int, int]:
        piece = footprints(side.hand[self.slot], match.tilemap.frame.stride)[self.turn]
        return laid_out(match, side, self.socket, piece)

    def carry_out(self, match: Match, side: Side) -> None:
        cells, rules = self.cells(match, side), match.rules
        times = [match.now + steps(rules.bind_seconds * (n + 1)) for n in range(len(cells))]
        match.serial += 1
        for (tile, links), time in zip(cells.items(), times, strict=True):
            segment = Segment(links, rules.end_health, match.serial, time, times[-1])
            _join(match, side, tile, segment)
        _draw(match, side, self.slot, differs=False)
        match.events.append(Event("laid", side.role, match.tilemap.points[self.socket]))
        match.changed(side)


class Reroll(Command, frozen=True):
    """Replaces every piece in the hand."""

    def price(self, match: Match) -> tuple[int, int]:
        return 0, match.rules.reroll_price

    def carry_out(self, match: Match, side: Side) -> None:
        for slot in range(len(CLASSES)):
            _draw(match, side, slot, differs=True)


class Discard(Command, frozen=True):
    """Replaces one piece in the hand."""

    slot: int

    def objection(self, match: Match, side: Side) -> str:
        return "" if 0 <= self.slot < len(side.hand) else "There is no such piece in your hand."

    def price(self, match: Match) -> tuple[int, int]:
        return 0, match.rules.discard_price

    def carry_out(self, match: Match, side: Side) -> None:
        _draw(match, side, self.slot, differs=True)


class Unbind(Command, frozen=True):
    """Removes a tile of road that no other road depends on, for a small refund."""

    tile: int

    def objection(self, match: Match, side: Side) -> str:
        if self.tile not in side.roads or self.tile in side.structures:
            return "There is no road of yours to unbind there."
        severs = match.networks[side.role].severed_by(self.tile)
        return "More road depends on that tile. Unbind from the far end." if severs else ""

    def refund(self, match: Match, side: Side) -> int:
        left = match.rules.piece_price - side.refunds.get(side.roads[self.tile].piece, 0)
        return max(min(match.rules.unbind_refund, left), 0)

    def carry_out(self, match: Match, side: Side) -> None:
        refund, piece = self.refund(match, side), side.roads[self.tile].piece
        side.favor += refund
        side.refunds[piece] = side.refunds.get(piece, 0) + refund
        match.clear(side, self.tile)
        if all(segment.piece != piece for segment in side.roads.values()):
            del side.refunds[piece]
        match.events.append(Event("unbound", side.role, match.tilemap.points[self.tile]))


class Build(Command, frozen=True):
    """Starts a tower or a Yard."""

    kind: Building
    tile: int
    facing: int = 0

    def objection(self, match: Match, side: Side) -> str:
        if not 0 <= self.facing < FACINGS:
            return "It cannot face that way."
        return why_not_build(match, side, self.kind, self.tile)

    def price(self, match: Match) -> tuple[int, int]:
        return match.rules.specs[self.kind].price, 0

    def carry_out(self, match: Match, side: Side) -> None:
        tilemap, tile, spec = match.tilemap, self.tile, match.rules.specs[self.kind]
        home, at_sea = tilemap.centres[side.role], tilemap.ground[tile] == WATER
        if at_sea and tile not in side.roads:
            network, ways = match.networks[side.role], tilemap.ways
            joined = side.roads if tile in network.breaches else network.ends
            links = sum(1 << way for way, onward in enumerate(ways) if tile + onward in joined)
            _join(match, side, tile, Segment(links, match.rules.end_health, 0, 0, 0))
        could_return = match.routes(side).to(home).costs if at_sea else {}
        finished_at = match.now + steps(spec.build)
        side.structures[tile] = Structure(self.kind, tile, spec.health, finished_at, self.facing)
        match.changed(side, tower=at_sea)
        if tile in could_return:
            match.settle()
            sealed = could_return.keys() - match.routes(side).to(home).costs.keys()
            for vessel in side.vessels:
                if vessel.tile in sealed and tilemap.ground[vessel.tile] == WATER:
                    cast_adrift(match, side, vessel, steps(match.rules.loosed_seconds))


class Aim(Command, frozen=True):
    """Turns a Battery."""

    tile: int
    facing: int

    def objection(self, match: Match, side: Side) -> str:
        if (gun := side.structures.get(self.tile)) is None or gun.kind != "battery":
            return "Only a Battery of yours can be aimed."
        if self.facing == gun.facing:
            return "It faces that way already."
        return "" if 0 <= self.facing < FACINGS else "It cannot face that way."

    def carry_out(self, match: Match, side: Side) -> None:
        gun = side.structures[self.tile]
        gun.facing = self.facing
        gun.ready_at = max(gun.ready_at, match.now + steps(match.rules.aim_seconds))
        match.changed(side)


class Bless(Command, frozen=True):
    """Makes a Vane or a Battery shoot further and harder, for good."""

    tile: int

    def objection(self, match: Match, side: Side) -> str:
        if (gun := side.structures.get(self.tile)) is None or gun.kind not in GUN_TOWERS:
            return "Only a Vane or a Battery of yours can be blessed."
        return "It is blessed already." if gun.blessed else ""

    def price(self, match: Match) -> tuple[int, int]:
        return 0, match.rules.blessing_price

    def carry_out(self, match: Match, side: Side) -> None:
        side.structures[self.tile].blessed = True
        match.events.append(Event("power", side.role, match.tilemap.points[self.tile], "bless"))
        match.changed(side)


class Repair(Command, frozen=True):
    """Restores a structure's health, over some seconds."""

    tile: int

    def objection(self, match: Match, side: Side) -> str:
        if (structure := side.structures.get(self.tile)) is None:
            return "Nothing of yours stands there."
        if structure.health >= match.rules.specs[structure.kind].health:
            return "It is not damaged."
        if structure not in match.networks[side.role].awake:
            return "It must be finished and supported first."
        return "It is being repaired already." if match.now < structure.repaired_until else ""

    def price(self, match: Match) -> tuple[int, int]:
        return 0, match.rules.repair_price

    def carry_out(self, match: Match, side: Side) -> None:
        side.structures[self.tile].repaired_until = match.now + steps(match.rules.repair_seconds)
        match.events.append(Event("power", side.role, match.tilemap.points[self.tile], "repair"))


class Salvage(Command, frozen=True):
    """Removes one of the side's structures, for a refund."""

    tile: int

    def objection(self, match: Match, side: Side) -> str:
        if (structure := side.structures.get(self.tile)) is None:
            return "Nothing of yours stands there."
        return "The Great Temple cannot be salvaged." if structure.kind == "great temple" else ""

    def refund(self, match: Match, side: Side) -> float:
        structure = side.structures[self.tile]
        unraised = structure.kind == "temple" and structure.finished_at > match.now
        fraction = 1 if unraised else match.rules.salvage_share
        return match.rules.specs[structure.kind].price * fraction

    def carry_out(self, match: Match, side: Side) -> None:
        kind, refund = side.structures[self.tile].kind, self.refund(match, side)
        side.supply += refund
        match.clear(side, self.tile)
        at = match.tilemap.points[self.tile]
        match.events.append(Event("salvaged", side.role, at, kind, refund))


class BuyHauler(Command, frozen=True):
    """Launches a hauler from home."""

    def objection(self, match: Match, side: Side) -> str:
        fleet = sum(vessel.kind == "hauler" for vessel in side.vessels)
        full = fleet >= match.networks[side.role].moorings
        return "Every mooring is taken. Build another Yard." if full else ""

    def price(self, match: Match) -> tuple[int, int]:
        return match.rules.specs["hauler"].price, 0

    def carry_out(self, match: Match, side: Side) -> None:
        hauler = match.launch(side, "hauler", match.tilemap.centres[side.role])
        match.events.append(Event("born", side.role, hauler.at, "hauler"))


class Refit(Command, frozen=True):
    """Converts the fleet to hydrogen: haulers carry more, and never wait for the wind."""

    def objection(self, match: Match, side: Side) -> str:
        if side.hydrogen:
            return "The fleet has been refitted already."
        return "" if match.networks[side.role].moorings else "A refit needs a working Yard."

    def price(self, match: Match) -> tuple[int, int]:
        return match.rules.refit_price, 0

    def carry_out(self, match: Match, side: Side) -> None:
        side.hydrogen = True
        for vessel in side.vessels:
            vessel.tacking = False
            if vessel.task == "waiting":
                vessel.until = match.now


class Offering(Command, frozen=True):
    """Turns Supply into Favor, at a poor rate."""

    def objection(self, match: Match, side: Side) -> str:
        return "" if match.rules.offering_favor else "No offering is accepted in this trial."

    def price(self, match: Match) -> tuple[int, int]:
        return match.rules.offering_price, 0

    def carry_out(self, match: Match, side: Side) -> None:
        side.favor += (favor := match.rules.offering_favor)
        home = match.tilemap.points[match.tilemap.centres[side.role]]
        match.events.append(Event("bounty", side.role, home, "offering", favor))


class SendPriest(Command, frozen=True):
    """Sends the priest to an island to raise a Temple or, if the side has claimed it, to wait."""

    island: int

    def objection(self, match: Match, side: Side) -> str:
        priest, tilemap = priests.priest_of(side), match.tilemap
        if not 0 <= self.island < len(tilemap.islands):
            return "There is no such island."
        if priest is None:
            return "Your priest's successor has yet to come."
        if priest.task == "adrift":
            return "Your priest is adrift."
        if priest.island == self.island:
            return "Your priest has that order already."
        if priest.tile not in match.routes(side).to(tilemap.centres[self.island]).costs:
            return "Your priest has no road to that island."
        if self.island in match.networks[1 - side.role].claimed:
            return "The enemy has claimed that island."
        if self.island in match.networks[side.role].claimed or priest.task == "consecrating":
            return ""
        return shortfall(side, match.rules.specs["temple"].price, 0)

    def carry_out(self, match: Match, side: Side) -> None:
        priest = priests.priest_of(side)
        assert priest
        priests.abandon_rite(match, side, priest)
        priest.task, priest.island, priest.route, priest.until = "outbound", self.island, [], 0


class Cast(Command, frozen=True):
    """Uses a power: Tailwind or Wall."""

    power: Power
    tile: int = NONE  # a Wall's middle

    def objection(self, match: Match, side: Side) -> str:
        if self.power == "wall" and not match.tilemap.holds(self.tile):
            return "That is off the map."
        wait = side.powers.get(self.power, Casting()).ready_at - match.now
        return f"It recharges in {-(-wait // steps(1))} s." if wait > 0 else ""

    def price(self, match: Match) -> tuple[int, int]:
        return 0, match.rules.power_prices[self.power]

    def carry_out(self, match: Match, side: Side) -> None:
        rules, tilemap = match.rules, match.tilemap
        at = tilemap.points[self.tile if tilemap.holds(self.tile) else tilemap.centres[side.role]]
        until = match.now + steps(rules.power_seconds[self.power])
        side.powers[self.power] = Casting(at, until, match.now + steps(rules.recharge_seconds))
        match.events.append(Event("power", side.role, at, self.power))


class Learn(Command, frozen=True):
    """Goes on to a lesson of the tutorial or, with 0, ends it."""

    lesson: int

    def objection(self, match: Match, side: Side) -> str:
        return "" if match.tide.lesson and self.lesson >= 0 else "There is no tutorial."

    def carry_out(self, match: Match, side: Side) -> None:
        match.tide.lesson = self.lesson


class Snap(Command, frozen=True):
    """Cuts the side's own road, for the tutorial to teach a repair."""

    tile: int

    def objection(self, match: Match, side: Side) -> str:
        return "" if match.tide.lesson and self.tile in side.roads else "There is nothing to cut."

    def carry_out(self, match: Match, side: Side) -> None:
        match.clear(side, self.tile)
        match.events.append(Event("unbound", side.role, match.tilemap.points[self.tile]))


class Defy(Command, frozen=True):
    """Plays on after Zeus's verdict."""

    def objection(self, match: Match, side: Side) -> str:
        judged = match.outcome and match.outcome.ending == "verdict" and not match.trial
        return "" if judged else "There is no verdict to defy."

    def carry_out(self, match: Match, side: Side) -> None:
        match.outcome, match.defied = None, True
