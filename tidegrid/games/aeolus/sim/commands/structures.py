"""The commands that build, turn, bless, repair and remove structures."""

from tidegrid.games.aeolus.sim.commands.base import Command
from tidegrid.games.aeolus.sim.commands.roads import join
from tidegrid.games.aeolus.sim.map.tilemap import WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import why_not_build
from tidegrid.games.aeolus.sim.rules import GUN_TOWERS, Building, steps
from tidegrid.games.aeolus.sim.state import Event, Segment, Side, Structure
from tidegrid.games.aeolus.sim.systems.voyages import cast_adrift

FACINGS = 8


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
            join(match, side, tile, Segment(links, match.rules.end_health, 0, 0, 0))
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
