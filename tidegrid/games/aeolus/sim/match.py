"""A match: its state, and the values derived from it."""

import math

import numpy as np

from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN, opposite
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.sim.map.wind import Wind
from tidegrid.games.aeolus.sim.network import Network
from tidegrid.games.aeolus.sim.routes import Routes
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, STEP_SECONDS, Rules, Ship, steps
from tidegrid.games.aeolus.sim.sight import intruding_road, remember, sight_of
from tidegrid.games.aeolus.sim.state import Event, Outcome, Side, Tide, Vessel
from tidegrid.games.aeolus.sim.trial import Trial


class Match:
    """The state of one match, with cached networks, sight, routes and wind."""

    def __init__(
        self,
        tilemap: TileMap,
        rules: Rules,
        sides: tuple[Side, Side],
        tide: Tide,
        ore: list[float],
        wind: Wind | None = None,
    ) -> None:
        """Call `rebuild` once the rest of its state is set."""
        self.tilemap, self.rules, self.sides, self.tide, self.ore = tilemap, rules, sides, tide, ore
        self.now = 0
        self.serial = 0  # the last number given to a vessel or a piece
        self.outcome: Outcome | None = None
        self.defied = False  # the verdict was given, and the match went on
        self.trial: Trial | None = None
        self.events: list[Event] = []
        self.revision = 0  # rises whenever roads, structures or sight change
        self.wind = wind or Wind(tilemap, rules, 0)
        self._stale: set[int] = set()
        self._last_routes: dict[int, Routes] = {}

    @property
    def seconds(self) -> float:
        return round(self.now * STEP_SECONDS, 6)

    @property
    def seconds_played(self) -> float:
        """The time so far, leaving out the tutorial."""
        return round((self.now - self.tide.waited) * STEP_SECONDS, 6)

    def foe_of(self, side: Side) -> Side:
        return self.sides[1 - side.role]

    def rebuild(self) -> None:
        """Works out support, sight and wind from the state, and changes none of it."""
        self.networks = [self._network(side) for side in self.sides]
        self.sights = [self._sight(side) for side in self.sides]
        self.unbinds_at = [self._next_unbinding(side) for side in self.sides]
        self._routes: list[Routes | None] = [None, None]
        self.blow()
        self.revision += 1

    def blow(self) -> bool:
        """Shifts the wind if that is due, and returns whether it did."""
        shift = self.now // steps(self.rules.shift_seconds)
        if due := shift != self.wind.shift:
            self.wind, self._routes = Wind(self.tilemap, self.rules, shift), [None, None]
        return due

    def routes(self, side: Side) -> Routes:
        if (routes := self._routes[side.role]) is None:
            towers = {*self.sides[0].structures, *self.sides[1].structures}
            routes = Routes(self.tilemap, self.wind, self.networks[side.role], towers)
            if earlier := self._last_routes.get(side.role):
                routes.inherit(earlier)
            self._routes[side.role] = self._last_routes[side.role] = routes
        return routes

    def sees(self, side: Side, vessel: Vessel) -> bool:
        return bool(self.sights[side.role][vessel.tile]) or vessel.revealed_until > self.now

    def launch(self, side: Side, kind: Ship, tile: int, strength: float = 1.0) -> Vessel:
        self.serial += 1
        at, health = self.tilemap.points[tile], self.rules.specs[kind].health * strength
        vessel = Vessel(self.serial, kind, at, tile, health, strength=strength)
        side.vessels.append(vessel)
        return vessel

    def clear(self, side: Side, tile: int) -> None:
        """Empties a tile of one side's road and structure."""
        self.changed(side, tower=side.structures.pop(tile, None) is not None and tile in side.roads)
        if segment := side.roads.pop(tile, None):
            for way in WAYS_IN[segment.links]:
                side.roads[tile + self.tilemap.ways[way]].links &= ~(1 << opposite(way))

    def changed(self, side: Side, tower: bool = False) -> None:
        """Marks a side's caches as stale, for `settle`. A tower at sea affects both sides."""
        self._stale.update((0, 1) if tower else (side.role,))

    def settle(self) -> None:
        """Recomputes the networks and sight of the sides that have changed."""
        if not self._stale:
            return
        for role in sorted(self._stale):
            side, before = self.sides[role], self.networks[role]
            self.networks[role], self._routes[role] = self._network(side), None
            self._fray(side, before)
            self.sights[role] = self._sight(side)
            seen = np.packbits(np.frombuffer(self.sights[role], np.uint8))
            side.explored = (np.frombuffer(side.explored, np.uint8) | seen).tobytes()
        for side in self.sides:
            self.look(side, self.sights[side.role])
        self._stale.clear()
        self.revision += 1

    def look(self, side: Side, sight: bytes) -> None:
        """Updates what a side knows of its enemy. Poseidon cries out when he finds a road near."""
        foe, knew = self.foe_of(side), side.seen_roads
        remember(side, foe, self.networks[foe.role], sight, self.now)
        if side.role == POSEIDON and (found := side.seen_roads.keys() - knew.keys()):
            tile = intruding_road(self.tilemap, self.rules, sorted(found))
            if tile is not None and intruding_road(self.tilemap, self.rules, knew) is None:
                self.events.append(Event("power", POSEIDON, self.tilemap.points[tile], "alarm"))

    def _network(self, side: Side) -> Network:
        return Network(self.tilemap, self.rules, side, self.foe_of(side), self.now)

    def _sight(self, side: Side) -> bytes:
        fogged = side.role == AEOLUS and self.now < self.tide.fog_until
        fraction = self.rules.fog_sight if fogged else 1.0
        return sight_of(self.tilemap, self.rules, self.networks[side.role], fraction)

    def _fray(self, side: Side, before: Network) -> None:
        """Schedules road that has just lost its support to unbind, outwards from the break."""
        rules, points = self.rules, self.tilemap.points
        supported = self.networks[side.role].supported
        if self.unbinds_at[side.role] < math.inf:
            saved = [tile for tile in supported if side.roads[tile].unbinds_at]
            for tile in saved:
                side.roads[tile].unbinds_at = 0
            if saved:
                at = points[saved[0]]
                self.events.append(Event("reconnected", side.role, at, "", len(saved)))
        if len(supported) < len(side.roads):
            depths: dict[int, int] = {}
            for tile, parent in before.supported.items():
                if tile not in supported and tile in side.roads:
                    depths[tile] = depth = depths.get(parent, -1) + 1
                    delay = steps(rules.fray_seconds + depth * rules.unbind_seconds)
                    side.roads[tile].unbinds_at = self.now + delay
            if depths:
                at = points[next(iter(depths))]
                self.events.append(Event("frayed", side.role, at, "", len(depths)))
        self.unbinds_at[side.role] = self._next_unbinding(side)

    def _next_unbinding(self, side: Side) -> float:
        if len(self.networks[side.role].supported) == len(side.roads):
            return math.inf
        return min(segment.unbinds_at or math.inf for segment in side.roads.values())
