"""What a command is, and how one is refused or given."""

from msgspec import Struct

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.state import Side


class Command(Struct, frozen=True):
    """Base class for a command. Implement `carry_out`; `objection` and `price` are optional."""

    def objection(self, match: Match, side: Side) -> str:
        return ""

    def price(self, match: Match) -> tuple[int, int]:
        """The cost in Supply, and in Favor."""
        return 0, 0

    def carry_out(self, match: Match, side: Side) -> None:
        raise NotImplementedError


class Defy(Command, frozen=True):
    """Plays on after Zeus's verdict."""

    def objection(self, match: Match, side: Side) -> str:
        judged = match.outcome and match.outcome.ending == "verdict" and not match.trial
        return "" if judged else "There is no verdict to defy."

    def carry_out(self, match: Match, side: Side) -> None:
        match.outcome, match.defied = None, True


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
