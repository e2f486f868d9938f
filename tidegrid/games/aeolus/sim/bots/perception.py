"""What a bot knows as it decides: the terrain, its own side, and what shows through its fog."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import TypeAlias

import numpy as np

from tidegrid.games.aeolus.sim.commands import Command, refusal
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.network import Network
from tidegrid.games.aeolus.sim.rules import CRAFT, GUN_TOWERS, TEMPLES, Building
from tidegrid.games.aeolus.sim.state import Side, Structure
from tidegrid.games.aeolus.sim.trial import Trial

# Each command is given before the next is asked for, so a plan sees what the last one did.
Orders: TypeAlias = Iterator[Command]
Threat: TypeAlias = tuple[complex, float]  # a place, and how far it shoots


class Perception:
    """One side's view of the match, made afresh for each decision."""

    def __init__(self, match: Match, role: int, trial: Trial | None = None) -> None:
        """`trial` is given to a bot that plays for its goal, rather than as in any match."""
        self.trial = trial
        self.match, self.now = match, match.now
        self.tilemap, self.rules = match.tilemap, match.rules
        self.side: Side = match.sides[role]
        self.home, self.enemy_home = self.tilemap.centres[role], self.tilemap.centres[1 - role]

    @property
    def network(self) -> Network:
        return self.match.networks[self.side.role]

    def can(self, command: Command, keeping: float = 0) -> bool:
        """Whether the command would be accepted, and would leave `keeping` Supply."""
        supply, _ = command.price(self.match)
        spare = not supply or self.side.supply >= supply + keeping
        return spare and not refusal(self.match, self.side, command)

    def affords(self, kind: Building, keeping: float = 0) -> bool:
        return self.side.supply >= self.rules.specs[kind].price + keeping

    def own(self, *kinds: Building) -> list[Structure]:
        return [each for each in self.side.structures.values() if each.kind in kinds]

    @cached_property
    def craft(self) -> list[Threat]:
        match, side, specs = self.match, self.side, self.rules.specs
        return [
            (vessel.at, specs[vessel.kind].range)
            for vessel in match.foe_of(side).vessels
            if vessel.kind in CRAFT and vessel.task != "adrift" and match.sees(side, vessel)
        ]

    @cached_property
    def guns(self) -> list[Threat]:
        points, range_of = self.tilemap.points, self.rules.range_of
        return [
            (points[tile], range_of(last.kind, last.blessed))
            for tile, last in self.side.seen_structures.items()
            if last.kind in GUN_TOWERS
        ]

    @cached_property
    def threats(self) -> list[Threat]:
        return [*self.guns, *self.craft]

    @cached_property
    def enemy_islands(self) -> set[int]:
        seen, ground = self.side.seen_structures, self.tilemap.ground
        claimed = {ground[tile] for tile, last in seen.items() if last.kind in TEMPLES}
        return {1 - self.side.role} | claimed

    def menacing(self, tile: int, slack: float = 0) -> list[complex]:
        """The places of the known threats that have the tile within their range plus `slack`."""
        point = self.tilemap.points[tile]
        return [at for at, reach in self.threats if abs(at - point) <= reach + slack]

    def menace_counts(self, tiles: Collection[int], slack: float = 0) -> dict[int, int]:
        """How many are `menacing` each tile."""
        at, reach = np.array(self.threats, complex).reshape(-1, 2).T
        apart = abs(self.tilemap.frame.places[np.fromiter(tiles, int)][:, None] - at)
        return dict(zip(tiles, (apart <= reach.real + slack).sum(axis=1).tolist(), strict=True))
