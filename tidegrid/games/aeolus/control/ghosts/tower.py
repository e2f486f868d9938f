"""The ghost of a structure. A tower stays in hand, so that several can be placed."""

from collections.abc import Mapping

from msgspec.structs import replace

from tidegrid.games.aeolus.control import stakes
from tidegrid.games.aeolus.control.ghosts.ghost import Ghost
from tidegrid.games.aeolus.control.markers import fall_marks, reach_marks
from tidegrid.games.aeolus.control.routes.waters import enemy_temples
from tidegrid.games.aeolus.sim.commands import FACINGS, Build
from tidegrid.games.aeolus.sim.map.tilemap import WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import sites, why_not_build
from tidegrid.games.aeolus.sim.rules import AEOLUS, TEMPLES, TOWERS, Building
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
NEARBY = 7.0  # tiles from where the player is working, beyond which no site is suggested
BESIDE = 1.5  # tiles from a loose end to the sites that cap it
SETTLE_SECONDS = 0.35  # after a tower is built, within which a press is the rest of a double tap
# Drawbacks of a site, each as so many tiles of distance from the last.
RISK, A_TILE_AT_STAKE, NONE_SHIELDED, A_TOWER_SHIELDED, A_SPUR_WASTED = 24.0, 0.5, 48.0, 2.0, 14.0


def building(match: Match, kind: Building, tile: int) -> Build:
    return Build(kind, tile, stakes.best_facing(match, tile) if kind == "battery" else 0)


def usefulness(match: Match, kind: Building, tile: int, known: Mapping[complex, float]) -> int:
    """For a Battery, a rank by the best in range: nothing, anything, a Temple, the Great Temple."""
    worth = stakes.best_target(match, known, tile) if kind == "battery" else 0
    return (worth > 0) + sum(worth >= stakes.TARGET_WORTH[temple] for temple in TEMPLES)


def next_site(match: Match, kind: Building, *places: int) -> int | None:
    """The site by some places that best suits one more: with a target in range, and then safe.

    A later place is used only if it has a better target, or the earlier ones have no site.
    """
    known, found = stakes.targets(match), []
    legal, apart = sites(match, match.sides[AEOLUS], kind), match.tilemap.apart
    for near in places:
        if uses := {
            t: usefulness(match, kind, t, known)
            for t in legal
            if apart(t, near) <= NEARBY or (kind == "battery" and _in_one_siege(match, t, near))
        }:
            most = max(uses.values())
            if (own := usefulness(match, kind, near, known)) > 1:  # the siege that was chosen
                most = min(most, own)
            found.append((most, near, [tile for tile in uses if uses[tile] >= most]))
    if not found:
        return None
    _, near, useful = max(found, key=lambda each: each[0])
    return _safest(match, kind, near, useful)


def site_meant(match: Match, kind: Building, tile: int) -> int:
    """The site for a tower that is taken at a tile. On a spur, it is a safe one at the spur's end.

    A spur is what shows, and so what is tapped, but a tower on it would bring road down with it.
    """
    network, apart, known = match.networks[AEOLUS], match.tilemap.apart, stakes.targets(match)
    if match.tilemap.ground[tile] != WATER or tile in network.breaches:
        return tile
    legal, end = set(sites(match, match.sides[AEOLUS], kind)), network.end_sockets.get(tile, tile)
    uses = {
        cap: usefulness(match, kind, cap, known)
        for cap in network.end_sockets
        if (end in network.ends and apart(cap, end) < BESIDE) or _in_one_siege(match, cap, tile)
        if cap in legal and stakes.is_safe_site(match, cap)
    }
    own, best = usefulness(match, kind, tile, known), max(uses.values(), default=-1)
    if best < own or (stakes.is_safe_site(match, tile) and (own or best <= 1)):
        return tile
    return _safest(match, kind, tile, [cap for cap in uses if uses[cap] >= min(best, max(own, 2))])


def _in_one_siege(match: Match, site: int, near: int) -> bool:
    """Whether a site caps a spur at the temple that a place is by. Spurs can spread far round."""
    apart, reach = match.tilemap.apart, match.rules.range_of("battery")
    return site in match.networks[AEOLUS].end_sockets and any(
        apart(site, temple) <= reach and apart(near, temple) <= reach + 1
        for temple in enemy_temples(match)
    )


def _safest(match: Match, kind: Building, near: int, tiles: list[int]) -> int:
    apart, side, specs = match.tilemap.apart, match.sides[AEOLUS], match.rules.specs
    guns = [t for t, each in side.structures.items() if each.kind in TOWERS and apart(t, near) < 6]
    ends = set(match.networks[AEOLUS].ends)

    def drawback(tile: int) -> float:
        total = apart(tile, near)
        if not stakes.is_safe_site(match, tile):
            total += RISK + A_TILE_AT_STAKE * stakes.fall(match, tile)[1].weight
        total += A_SPUR_WASTED * max(sum(tile + way in ends for way in match.tilemap.ways) - 1, 0)
        if kind == "pylon":
            shielded = sum(apart(tile, gun) <= specs[kind].range for gun in guns)
            total += -A_TOWER_SHIELDED * shielded if shielded else NONE_SHIELDED
        return total

    return min(tiles, key=drawback)


class TowerGhost(Ghost[Build]):
    """A structure on one of its lit sites, with all that would fall with it shaded."""

    def __init__(self, view_state: ViewState, kind: Building, tile: int, is_chosen: bool) -> None:
        """A site that the player has not chosen is only a suggestion."""
        super().__init__(view_state, building(view_state.match, kind, tile))
        self._sites_are_for = -1
        self._chosen = self._suggested = tile
        self._is_unasked = not is_chosen
        self._built_at: float | None = None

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

    @property
    def warns_unasked(self) -> bool:
        return self._is_unasked and not self.is_following and bool(self.warning())

    @property
    def is_one_more(self) -> bool:
        return self._built_at is not None and self._is_unasked and not self.is_following

    @property
    def is_settling(self) -> bool:
        return self._built_at is not None and self._view_state.now < self._built_at + SETTLE_SECONDS

    def put(self, command: Build) -> None:
        super().put(command)
        self._is_unasked = False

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
        self._built_at = self._view_state.now
        return self.command.kind in TOWERS and self._rest_near(self.tile)

    def _rest_near(self, tile: int) -> bool:
        """Suggestions keep to the player's own last choice, or they would creep off down a road."""
        if tile != self._suggested:
            self._chosen = tile
        if (site := next_site(self._match, self.command.kind, self._chosen)) is not None:
            self._suggested = site
            self.put(building(self._match, self.command.kind, site))
            self._followed, self._is_unasked = None, True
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

    def _idleness(self) -> str:
        match, kind = self._match, self.command.kind
        if kind == "battery" and not stakes.best_target(match, stakes.targets(match), self.tile):
            return "Nothing of his is in range."
        idle = kind == "pylon" and not self._shielded()
        return "Nothing stands near enough for it to shield." if idle else ""

    def _risk(self) -> str:
        if self.is_safe:
            return ""
        loss, blocks = stakes.fall(self._match, self.tile)[1], f"It blocks the {self._words.road}"
        if not loss.tiles:
            return f"{blocks}: no ship can pass."
        its = f"{blocks}, and its" if stakes.blocks_road(self._match, self.tile) else "Its"
        return f"{its} fall cuts off {loss.told(self._words)}."

    def warning(self) -> str:
        return f"{self._idleness()} {self._risk()}".strip()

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
