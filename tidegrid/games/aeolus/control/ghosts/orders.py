"""The ghosts of orders that build nothing: aiming, a Wall, salvage, and calling the priest away."""

from tidegrid.games.aeolus.control.ghosts.ghost import Ghost
from tidegrid.games.aeolus.control.markers import JOINS, LOST, reach_marks
from tidegrid.games.aeolus.control.stakes import severed_without
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.systems.combat import facing_of
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.games.aeolus.view.state import Plan
from tidegrid.games.aeolus.view.words import counted, use_of
from tidegrid.ui.style import GOLD

SHELTERED = Mark(GOLD, 0.55, 0.06)
NEAR = 8  # tiles


def sheltered(match: Match, tile: int) -> list[int]:
    """The player's structures that a Wall on a tile would cover."""
    apart, radius = match.tilemap.apart, match.rules.wall_radius
    return [each for each in match.sides[AEOLUS].structures if apart(each, tile) <= radius]


def structure_by(match: Match, tile: int) -> int:
    """The player's structure that is nearest to a tile, or the tile itself if none is near."""
    gaps = {each: match.tilemap.apart(each, tile) for each in match.sides[AEOLUS].structures}
    return min((each for each in gaps if gaps[each] <= NEAR), key=gaps.__getitem__, default=tile)


def best_wall(match: Match, near: int) -> c.Cast:
    """The Wall near a tile that covers the most structures."""
    tilemap = match.tilemap
    around = (near + tilemap.frame.disc(1.5 * match.rules.wall_radius)).tolist()

    def merit(tile: int) -> tuple[int, float]:
        covered = sheltered(match, tile)
        return len(covered), -sum(tilemap.apart(tile, each) ** 2 for each in (*covered, near))

    return c.Cast("wall", max(filter(tilemap.holds, around), key=merit))


class AimGhost(Ghost[c.Aim]):
    """A new facing for a Battery that stands already."""

    @property
    def tile(self) -> int:
        return self.command.tile

    def turns(self) -> list[c.Aim]:
        turns = (c.Aim(self.tile, facing) for facing in range(c.FACINGS))
        return [turn for turn in turns if not turn.objection(self._match, self._side)]

    def towards(self, point: complex, reach: float) -> c.Aim | None:
        aim = c.Aim(self.tile, facing_of(point - self.at))
        return aim if abs(point - self.at) > 0.5 and aim in self.turns() else None

    def why_not_at(self, point: complex) -> str:
        return "It faces that way already."

    def describe(self) -> tuple[str, str]:
        return "Aim", f"It holds its fire for {self._match.rules.aim_seconds:g} s."

    def plan(self) -> Plan:
        facing, blessed = self.command.facing, self._side.structures[self.tile].blessed
        return Plan(list(reach_marks(self._match, "battery", self.tile, facing, blessed)))


class WallGhost(Ghost[c.Cast]):
    """A Wall, and the structures that it would cover."""

    @property
    def tile(self) -> int:
        return self.command.tile

    def towards(self, point: complex, reach: float) -> c.Cast:
        return c.Cast("wall", self._tilemap.frame.tile_at(point))

    def describe(self) -> tuple[str, str]:
        covers = counted(len(sheltered(self._match, self.tile)), "structure")
        return (
            self._words.wall,
            f"{use_of(self._match.rules, self._words, 'wall')} Covers {covers}.",
        )

    def plan(self) -> Plan:
        covered = [self._tilemap.points[tile] for tile in sheltered(self._match, self.tile)]
        wall = Mark(GOLD, self._match.rules.wall_radius, 0.08, 0.15)
        return Plan([wall.at([self.at]), SHELTERED.at(covered)])


class SalvageGhost(Ghost[c.Salvage]):
    """A structure to be taken down, and the road that would be cut off."""

    @property
    def tile(self) -> int:
        return self.command.tile

    def describe(self) -> tuple[str, str]:
        name = self._words.names[self._side.structures[self.tile].kind]
        refund = int(self.command.refund(self._match, self._side))
        return f"Salvage the {name}", f"Returns {refund} Supply."

    def warning(self) -> str:
        match, kind = self._match, self._side.structures[self.tile].kind
        if (loss := severed_without(match, [self.tile])).tiles:
            return f"That cuts off {loss.told(self._words)}."
        only_yard = kind == "yard" and match.networks[AEOLUS].moorings <= match.rules.moorings
        return "It is your only Yard!" if only_yard else ""

    def plan(self) -> Plan:
        lost = self.tile, *severed_without(self._match, [self.tile]).tiles
        return Plan([LOST.at([self._tilemap.points[tile] for tile in lost])])


class PriestGhost(Ghost[c.SendPriest]):
    """A new island for a priest who is bound for another."""

    @property
    def tile(self) -> int:
        return self._tilemap.centres[self.command.island]

    def describe(self) -> tuple[str, str]:
        return "Call your priest away?", "He will give up the Temple that he is bound for."

    def plan(self) -> Plan:
        return Plan([JOINS.at([self.at])])
