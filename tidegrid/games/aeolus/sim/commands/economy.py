"""The commands for the fleet, the priest, offerings and powers."""

from tidegrid.games.aeolus.sim.commands.base import Command, shortfall
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import Power, steps
from tidegrid.games.aeolus.sim.state import Casting, Event, Side
from tidegrid.games.aeolus.sim.systems import priests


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
