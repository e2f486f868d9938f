"""The ghost of a structure. A tower stays in hand, so that several can be placed."""

from msgspec.structs import replace

from tidegrid.games.aeolus.control import stakes
from tidegrid.games.aeolus.control.ghosts.ghost import Ghost
from tidegrid.games.aeolus.control.markers import fall_marks, reach_marks
from tidegrid.games.aeolus.control.routes.waters import enemy_temples
from tidegrid.games.aeolus.sim.commands import FACINGS, Build
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import sites, why_not_build
from tidegrid.games.aeolus.sim.rules import AEOLUS, TOWERS, Building
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.games.aeolus.view.state import Plan, ViewState
from tidegrid.games.aeolus.view.words import counted, use_of
from tidegrid.render import rgba

SAFE = Mark(rgba("#b6ffd0"), 0.34, 0.08, inside=0.45, square=True)
RISKY = Mark(rgba("#ff8a5c"), 0.17, 0.06, inside=0.45, square=True)
IN_RANGE = Mark(rgba("#ffffff"), 0.12, 1)
SHIELDED = Mark(rgba("#b6ffd0"), 0.55, 0.06)
LEAN = 0.2  # tiles by which a pointer favours a safe site
NEIGHBOURS = 14  # sites that are weighed as the next one
# Drawbacks of a site, each as so many tiles of distance from the last.
RISK, A_TILE_AT_STAKE, OUT_OF_RANGE, A_TOWER_SHIELDED, A_SPUR_WASTED = 6.0, 0.5, 12.0, 2.0, 1.5


def building(match: Match, kind: Building, tile: int) -> Build:
    return Build(kind, tile, stakes.best_facing(match, tile) if kind == "battery" else 0)


def next_site(match: Match, kind: Building, near: int) -> int | None:
    """The site by a tile that best suits one more: safe, and with the same temple in range."""
    apart, side, specs = match.tilemap.apart, match.sides[AEOLUS], match.rules.specs
    in_reach = (t for t in enemy_temples(match) if apart(t, near) <= specs["battery"].range + 1)
    besieged = next(in_reach, None)  # his Great Temple comes first
    guns = [t for t, each in side.structures.items() if each.kind in TOWERS and apart(t, near) < 6]
    ends = set(match.networks[AEOLUS].ends)

    def drawback(tile: int) -> float:
        total = apart(tile, near)
        if not stakes.is_safe_site(match, tile):
            loss = stakes.severed_without(match, stakes.emptied_by_fall(match, tile))
            total += RISK + A_TILE_AT_STAKE * loss.weight
        total += A_SPUR_WASTED * max(sum(tile + way in ends for way in match.tilemap.ways) - 1, 0)
        if kind == "pylon":
            shielded = sum(apart(tile, gun) <= specs[kind].range for gun in guns)
            total += -A_TOWER_SHIELDED * shielded if shielded else 2 * OUT_OF_RANGE
        elif kind == "battery" and besieged and apart(tile, besieged) > specs[kind].range:
            total += OUT_OF_RANGE
        return total

    legal = sorted(sites(match, side, kind), key=lambda tile: apart(tile, near))
    on_ends = [tile for tile in legal[NEIGHBOURS:] if tile not in side.roads][:NEIGHBOURS]
    return min([*legal[:NEIGHBOURS], *on_ends], key=drawback, default=None)


class TowerGhost(Ghost[Build]):
    """A structure on one of its lit sites, with all that would fall with it shaded."""

    def __init__(self, view_state: ViewState, kind: Building, tile: int) -> None:
        super().__init__(view_state, building(view_state.match, kind, tile))
        self._sites_are_for = -1

    @property
    def tile(self) -> int:
        return self.command.tile

    @property
    def sites(self) -> dict[int, bool]:
        """Each legal site, and whether it is safe."""
        if self._sites_are_for != (match := self._match).revision:
            legal, self._sites_are_for = sites(match, self._side, self.command.kind), match.revision
            self._sites = {tile: stakes.is_safe_site(match, tile) for tile in legal}
        return self._sites

    @property
    def is_safe(self) -> bool:
        return self.sites.get(self.tile, True)

    def turns(self) -> list[Build]:
        if self.command.kind != "battery":
            return [self.command]
        return [replace(self.command, facing=facing) for facing in range(FACINGS)]

    def towards(self, point: complex, reach: float) -> Build | None:
        points = self._tilemap.points
        misses = {t: miss for t in self.sites if (miss := abs(points[t] - point)) <= reach}
        if not misses:
            return None
        tile = min(misses, key=lambda site: misses[site] + (0 if self.sites[site] else LEAN))
        if tile == self._resting.tile:
            return self._resting
        return building(self._match, self.command.kind, tile)

    def why_not_at(self, point: complex) -> str:
        tile = self._tilemap.frame.tile_at(point)
        if not self._view_state.knowledge.seen[tile]:
            return "Choose one of the lit squares."
        return why_not_build(self._match, self._side, self.command.kind, tile)

    def keep_up(self) -> str:
        """If its site is lost, it moves to another."""
        if self._resting.tile not in self.sites:
            self._rest_near(self._resting.tile)
        if self.tile not in self.sites:
            self.command, self._followed = self._resting, None
        return super().keep_up()

    def carry_on(self) -> bool:
        return self.command.kind in TOWERS and self._rest_near(self.tile)

    def _rest_near(self, tile: int) -> bool:
        if (site := next_site(self._match, self.command.kind, tile)) is not None:
            self.put(building(self._match, self.command.kind, site))
            self._followed = None
        return site is not None

    def _shielded(self) -> list[int]:
        reach, apart = self._match.rules.specs["pylon"].range, self._tilemap.apart
        near = [tile for tile in self._side.structures if apart(tile, self.tile) <= reach]
        return near if self.command.kind == "pylon" else []

    def _besieges(self, tile: int) -> str:
        """The name of the greatest temple of his that it could hit from a tile, or ""."""
        spec, apart = self._match.rules.specs[self.command.kind], self._tilemap.apart
        temples = enemy_temples(self._match) if spec.damage else ()
        hit = [number for number, temple in enumerate(temples) if apart(tile, temple) <= spec.range]
        return self._words.names["temple" if hit[0] else "great temple"] if hit else ""

    def describe(self) -> tuple[str, str]:
        kind = self.command.kind
        name, use = self._words.names[kind], use_of(self._match.rules, self._words, kind)
        if shielded := self._shielded():
            return name, f"It shields {counted(len(shielded), 'neighbour')} here."
        return name, f"His {temple} is in range." if (temple := self._besieges(self.tile)) else use

    def warning(self) -> str:
        if self.is_safe:
            idle = self.command.kind == "pylon" and not self._shielded()
            return "Nothing stands near enough for it to shield." if idle else ""
        loss = stakes.severed_without(self._match, stakes.emptied_by_fall(self._match, self.tile))
        blocks = f"It blocks the {self._words.road}"
        if not loss.tiles:
            return f"{blocks}: no ship can pass."
        is_end = (
            self._match.networks[AEOLUS].is_raw(self.tile) if self.tile in self._side.roads else 0
        )
        return (
            f"{'Its' if is_end else f'{blocks}, and its'} fall cuts off {loss.told(self._words)}."
        )

    def plan(self) -> Plan:
        match, points, command = self._match, self._tilemap.points, self.command
        marks = [
            *reach_marks(match, command.kind, command.tile, command.facing),
            SAFE.at([points[tile] for tile, safe in self.sites.items() if safe]),
            RISKY.at([points[tile] for tile, safe in self.sites.items() if not safe]),
            IN_RANGE.at(
                [points[t] for t, safe in self.sites.items() if safe and self._besieges(t)]
            ),
            SHIELDED.at([points[tile] for tile in self._shielded()]),
            *fall_marks(match, command.tile),
        ]
        standing = Standing(AEOLUS, command.kind, command.tile, command.facing, 1, 1, True, True)
        return Plan(marks, structure=standing)
