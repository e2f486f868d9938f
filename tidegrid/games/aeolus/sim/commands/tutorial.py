"""The commands by which the tutorial moves on."""

from tidegrid.games.aeolus.sim.commands.base import Command
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.state import Event, Side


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
