"""What a bot sees of a match, and the help that it has in deciding."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType

import numpy as np

from tidegrid.core.arrays import Bools
from tidegrid.core.checks import finite_number
from tidegrid.games.aeolus.script.commands import (
    Command,
    Lay,
    Reroll,
    building_named,
    for_the_rules,
)
from tidegrid.games.aeolus.script.fog import through_the_fog
from tidegrid.games.aeolus.script.places import Place, place_of, places_of, tile_of
from tidegrid.games.aeolus.script.records import Island, Structure, Vessel
from tidegrid.games.aeolus.sim import commands as sim
from tidegrid.games.aeolus.sim.bots import roadwork
from tidegrid.games.aeolus.sim.bots.perception import Perception
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import sites, turns_that_fit
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, ROLE_NAMES, STEP_SECONDS
from tidegrid.games.aeolus.view.knowledge import Knowledge


class Snapshot:
    """What the player knows at one moment of a match. It is read-only, and never changes.

    It holds nothing of Poseidon that the fog hides, and lists only the islands that you have found.
    Its help with roads knows every coast, as the game's own bots do.
    """

    _known: Match
    _found: list[int]

    def __init__(self, match: Match) -> None:
        """A bot is given one, and `Match.look` returns one. You need not make one."""
        found = Knowledge(match, ("air", "sea"), fogless=False).islands
        vars(self).update(_found=found, _known=through_the_fog(match, found))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a Snapshot is read-only: give a command to change {name}")

    def __repr__(self) -> str:
        return f"<Snapshot at {self.seconds:g} s: {self.supply:.0f} Supply, {self.favor:.0f} Favor>"

    @cached_property
    def _look(self) -> Perception:
        """Networks and sight are worked out only if they are asked about."""
        self._known.rebuild()
        return Perception(self._known, AEOLUS)

    @property
    def seconds(self) -> float:
        """How long the match has lasted."""
        return self._known.seconds_played

    @property
    def supply(self) -> float:
        """What you have for structures and ships. Haulers bring it."""
        return self._known.sides[AEOLUS].supply

    @property
    def favor(self) -> float:
        """What you have for road and powers."""
        return self._known.sides[AEOLUS].favor

    @property
    def hand(self) -> tuple[str, ...]:
        """The shape of the piece in each of the three slots."""
        return tuple(self._known.sides[AEOLUS].hand)

    @property
    def wave(self) -> int:
        """How many waves Poseidon has sent."""
        return self._known.tide.launched

    @property
    def next_wave(self) -> float:
        """The seconds until he sends another."""
        return (self._known.tide.next_at - self._known.now) * STEP_SECONDS

    @property
    def size(self) -> tuple[int, int]:
        """The map's width and height, in tiles."""
        return self._known.tilemap.frame.width, self._known.tilemap.frame.height

    @property
    def home(self) -> Place:
        """Where your Great Temple stands."""
        return self._place(self._known.tilemap.centres[AEOLUS])

    @property
    def enemy_home(self) -> Place:
        """Where Poseidon's Great Temple stands."""
        return self._place(self._known.tilemap.centres[POSEIDON])

    @cached_property
    def prices(self) -> Mapping[str, int]:
        """Supply for each kind of building, a "hauler" and the "refit". Favor for a "piece", a
        "reroll", a "discard", a "blessing", a "repair", a "tailwind" and a "wall"."""
        rules = self._known.rules
        prices: dict[str, int] = {kind: s.price for kind, s in rules.specs.items() if s.price}
        prices.update(rules.power_prices.items())
        for name in ("refit", "piece", "reroll", "discard", "blessing", "repair"):
            prices[name] = getattr(rules, f"{name}_price")
        return MappingProxyType(prices)

    @cached_property
    def visible(self) -> Bools:
        """Which tiles are in sight now, as [y, x]."""
        sight = np.frombuffer(self._look.match.sights[AEOLUS], bool)
        return self._known.tilemap.frame.as_rows(sight)

    @cached_property
    def islands(self) -> tuple[Island, ...]:
        """Those that you have found, nearest to home first. Home itself is the first."""
        look, centres = self._look, self._known.tilemap.centres
        owners = dict.fromkeys(look.enemy_islands, ROLE_NAMES[POSEIDON])
        owners |= dict.fromkeys(look.network.claimed, ROLE_NAMES[AEOLUS])
        found = sorted(self._found, key=lambda n: look.tilemap.apart(centres[n], look.home))
        ore, touched = self._known.ore, look.network.touched
        return tuple(
            Island(self._place(centres[n]), bool(ore[n]), n in touched, owners.get(n))
            for n in found
        )

    @cached_property
    def sockets(self) -> tuple[Place, ...]:
        """The tiles where a piece may start."""
        return self._places(self._look.network.sockets)

    @cached_property
    def roads(self) -> tuple[Place, ...]:
        """Every tile of your road, with those under towers."""
        return self._places(self._known.sides[AEOLUS].roads)

    @cached_property
    def fraying(self) -> tuple[Place, ...]:
        """The tiles of your road that are cut off, and will unbind unless they are joined again."""
        look = self._look
        return self._places(tile for tile in look.side.roads if tile not in look.network.supported)

    @cached_property
    def lanes(self) -> tuple[Place, ...]:
        """The tiles of Poseidon's road, as you last saw them. His craft keep to these."""
        return self._places(self._known.sides[AEOLUS].seen_roads)

    @cached_property
    def structures(self) -> tuple[Structure, ...]:
        """Your buildings."""
        return self._structures(AEOLUS)

    @cached_property
    def enemy_structures(self) -> tuple[Structure, ...]:
        """Poseidon's buildings, as you last saw them."""
        return self._structures(POSEIDON)

    @cached_property
    def vessels(self) -> tuple[Vessel, ...]:
        """Your haulers and your priest."""
        return self._vessels(AEOLUS)

    @cached_property
    def enemy_vessels(self) -> tuple[Vessel, ...]:
        """Those of Poseidon's that are in sight."""
        return self._vessels(POSEIDON)

    def wind(self, place: Sequence[float]) -> tuple[float, float]:
        """How strongly it blows east, and south, at a place. Its full strength is 1."""
        wind = self._known.wind.field.item(self._tile(place))
        return wind.real, wind.imag

    def refusal(self, command: Command) -> str:
        """Why the command would be refused, as far as you know, or "" if it would not be."""
        look = self._look
        return sim.refusal(look.match, look.side, for_the_rules(command, look.tilemap))

    def can(self, command: Command) -> bool:
        """Whether the command is allowed, and you can pay for it."""
        return not self.refusal(command)

    def sites(self, kind: str) -> tuple[Place, ...]:
        """Where a building may go, whatever it costs: on land first, then at ends, then on road."""
        return self._places(sites(self._look.match, self._look.side, building_named(kind)))

    def placings(self, socket: Sequence[float] | None = None) -> dict[Lay, tuple[Place, ...]]:
        """Each way to lay a piece of the hand, at a socket or at any, with the tiles it covers."""
        match, side, sockets = self._look.match, self._look.side, self._look.network.sockets
        if socket is not None:
            sockets = [tile] if (tile := self._tile(socket)) in sockets else []
        lays = (
            sim.Lay(slot, start, turn)
            for start in sockets
            for slot in range(len(side.hand))
            for turn in turns_that_fit(match, side, slot, start)
        )
        return {self._lay(lay): self._places(lay.cells(match, side)) for lay in lays}

    def lay_towards(
        self, place: Sequence[float], within: float = 1, wary: bool = True
    ) -> Command | None:
        """The next piece of a road to a place, or a `Reroll` if no piece in the hand helps.

        A road to an island lands on it. If `wary`, it keeps clear of known guns and lanes.
        It is None once your road has landed or has come `within` so many tiles, while the last
        piece is still binding, and when you cannot pay.
        """
        look, goal, within = self._look, self._tile(place), finite_number("within", within, 0)
        tilemap, network = look.tilemap, look.network
        island = max(tilemap.ground[goal], NONE)

        def nearest(tiles: Iterable[int]) -> float:
            return min((tilemap.apart(tile, goal) for tile in tiles), default=math.inf)

        # Only a road that ships can follow from home is of any use to a free island.
        is_for_ships = island != NONE and island not in look.enemy_islands
        sockets = roadwork.open_sockets(look) if is_for_ships else network.sockets
        binding = [tile for tile in network.supported if tile not in network.whole]
        has_landed = island == AEOLUS or any(
            tile in network.supported for tile in network.landings.get(island, ())
        )
        is_waiting = nearest(binding) <= nearest(sockets) + 1
        if has_landed or is_waiting or nearest(network.supported) <= within:
            return None
        goals = [goal] if island == NONE else tilemap.coasts[island]
        forks = 0.0 if is_for_ships else roadwork.FORK_WORTH
        return self._first(roadwork.extend(look, "island", goals, sockets, island, forks, wary))

    def mend(self) -> Command | None:
        """A piece that joins fraying road again, if there is one that you can pay for."""
        return self._first(roadwork.repair(self._look))

    def _first(self, roadworks: Iterable[sim.Command]) -> Command | None:
        for command in roadworks:
            return self._lay(command) if isinstance(command, sim.Lay) else Reroll()
        return None

    def _lay(self, lay: sim.Lay) -> Lay:
        return Lay(lay.slot, self._place(lay.socket), lay.turn)

    def _tile(self, place: object) -> int:
        if (tile := tile_of(self._known.tilemap.frame, place)) == NONE:
            raise ValueError(f"place must be on the map, of {self.size} tiles, not {place}")
        return tile

    def _place(self, tile: int) -> Place:
        return place_of(self._known.tilemap.frame, tile)

    def _places(self, tiles: Iterable[int]) -> tuple[Place, ...]:
        return places_of(self._known.tilemap.frame, tiles)

    def _structures(self, role: int) -> tuple[Structure, ...]:
        rules = self._known.rules
        return tuple(
            Structure(
                kind=each.kind,
                place=self._place(tile),
                health=each.health / rules.specs[each.kind].health,
                finished=each.finished_at <= self._known.now,
                blessed=each.blessed,
                range=rules.range_of(each.kind, each.blessed),
                heading=(90 + each.facing * 360 / sim.FACINGS) % 360,
            )
            for tile, each in self._known.sides[role].structures.items()
        )

    def _vessels(self, role: int) -> tuple[Vessel, ...]:
        specs, corner = self._known.rules.specs, self._known.tilemap.frame.corner
        return tuple(
            Vessel(
                kind=each.kind,
                place=((each.at + corner).real, (each.at + corner).imag),
                health=each.health / specs[each.kind].health,
                range=specs[each.kind].range,
                task=each.task,
                cargo=each.cargo,
            )
            for each in self._known.sides[role].vessels
        )
