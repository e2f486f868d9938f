"""The player bot's attack on Poseidon's Great Temple.

It lays a road to just out of range, saves up Supply, then builds Batteries in a rush.
"""

from tidegrid.games.aeolus.sim.bots import gunnery, roadwork
from tidegrid.games.aeolus.sim.bots.perception import Orders, Perception
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.commands import Build, Command
from tidegrid.games.aeolus.sim.map.tilemap import WATER
from tidegrid.games.aeolus.sim.placing import free_plots
from tidegrid.games.aeolus.sim.rules import steps
from tidegrid.games.aeolus.sim.systems.combat import facing_of

STALL_SECONDS = 90
STAGING = 11.0  # from his temple: beyond the guns on his home island
RESERVE_A_WAVE = 25  # more Supply, for the guns that he has had time to raise
SECOND_TRY = 150  # Supply beyond the reserve, with which a stalled siege starts again
SETTING_OUT = 15  # Supply that it will earn while the road goes in
LEAST_SITES = 3
LEAST_WORK = 0.55  # of a whole siege, that finishing off a damaged temple counts as
LEAD_SECONDS = 8  # before a ward lifts, when it closes in
WALL_SAVED = 12  # tiles short of there, from where the Wall is kept for the guns
FAVOR_A_TILE = 1.5  # of the straight way that is left
VOLLEY = 8  # guns in one decision, at most
ASSAULT_SECONDS = 14  # that it presses on with no gun standing


def _target(look: Perception) -> int:
    """His Great Temple or, while they ward it, the nearest of his other Temples."""
    seen, is_warded = look.side.seen_structures, look.trial and look.rules.temples_ward
    wards = [t for t in seen if seen[t].kind == "temple"] if is_warded else []
    return min(wards, key=lambda tile: look.tilemap.apart(tile, look.home), default=look.enemy_home)


class Siege:
    """The state of the attack, worked out afresh for each decision."""

    def __init__(self, look: Perception, genes: Strategy) -> None:
        self._look, self._genes = look, genes
        tilemap, temple = look.tilemap, _target(look)
        self._target, self.target_point = temple, tilemap.points[temple]
        self._reach = look.rules.specs["battery"].range
        batteries = (gun.tile for gun in look.own("battery"))
        self.guns = [tile for tile in batteries if tilemap.apart(tile, temple) <= self._reach]
        held = tilemap.frame.places[[*look.network.supported, *look.network.sockets, look.home]]
        self._front = float(abs(held - tilemap.points[temple]).min())
        self.road_price = self._front * FAVOR_A_TILE
        whole, seen = look.rules.specs["great temple"].health, look.side.seen_structures.get(temple)
        waits = look.trial and look.rules.ward_seconds - look.match.seconds_played > LEAD_SECONDS
        self._health = seen.health if seen else whole
        self._work_left = max(self._health / whole, LEAST_WORK)
        reserve = genes.gun_reserve + RESERVE_A_WAVE * max(look.match.tide.launched - 2, 0)
        self.reserve = reserve * self._work_left
        started = look.match.seconds_played >= genes.attack_start
        self.stalled = started and self._has_stalled()
        self._on = started and not self.stalled
        self.keeping = self.reserve if self._on else 0
        self._waits = waits
        self.saves_wall = self._on and not self.guns and self._front <= STAGING + WALL_SAVED

    def press(self) -> Orders:
        look, genes, mind = self._look, self._genes, self._look.side.mind
        if not self._on:
            return
        room, price = self._room(), look.rules.specs["battery"].price
        enough = max(self.reserve // price - len(self.guns), LEAST_SITES)
        purse = self.reserve + SETTING_OUT if room < enough else self.reserve
        ready = look.side.supply >= purse and room >= round(LEAST_SITES * self._work_left)
        if (ready or self.guns) and not self._waits:
            mind.assault_until = look.now + steps(ASSAULT_SECONDS)
        for _ in range(VOLLEY if look.now < mind.assault_until else 0):
            if look.now < mind.gun_at or not (order := self._next_gun()):
                break
            mind.gun_at = look.now + steps(genes.gun_interval)
            yield order
        road_purse = 0 if self.guns else self.reserve - SETTING_OUT
        if self._front > STAGING:
            if look.side.favor >= genes.favor_reserve:
                ring = self._staging_ring()
                yield from roadwork.extend(look, "enemy", ring, look.network.sockets)
        elif room < enough and look.side.supply >= road_purse and not self._waits:
            # A road that has landed on his coast has no end for his guns to eat.
            island = look.tilemap.ground[self._target]
            coast, sockets = look.tilemap.coasts[island], look.network.sockets
            yield from roadwork.extend(look, "enemy", coast, sockets, island, 0.8, wary=False)

    def _sites(self) -> list[int]:
        look = self._look
        if self._front > self._reach:
            return []
        plots = free_plots(look.match, look.side)
        sites = (*gunnery.spare_road(look), *look.network.end_sockets, *plots)
        return [tile for tile in sites if look.tilemap.apart(tile, self._target) <= self._reach]

    def _room(self) -> int:
        """How many guns the sites hold. An end has up to three sockets, but takes one tower."""
        ends = self._look.network.end_sockets
        return len({(site in ends, ends.get(site, site)) for site in self._sites()})

    def _next_gun(self) -> Command | None:
        """The next Pylon or Battery to build.

        Guns go close together, so that one Wall covers them, and where losing one cuts off the
        least road.
        """
        look, genes, tilemap = self._look, self._genes, self._look.tilemap
        guns = [tile for tile in self.guns if tile in look.side.structures]
        if pylon := next(gunnery.shield(look, guns, genes.shields, keeping=0), None):
            return pylon
        if not look.affords("battery") or not (sites := self._sites()):
            return None

        def drawback(tile: int) -> float:
            homeward = look.network.supported.get(tile) or look.network.end_sockets.get(tile, tile)
            lost = {tile, homeward} - look.side.structures.keys()
            left = look.network.support(lost) if tilemap.ground[tile] == WATER else guns
            cut_off = sum(gun not in left for gun in guns if tilemap.ground[gun] == WATER)
            spoilt = sum(site not in left and site in look.network.supported for site in sites)
            spread = sum(tilemap.apart(tile, gun) for gun in guns) / max(len(guns), 1)
            off = abs(tilemap.apart(tile, self._target) - genes.firing_distance)
            return off + 2.5 * spread + 0.5 * cut_off + 1.2 * spoilt

        tile = min(sites, key=drawback)
        self.guns.append(tile)
        way = tilemap.points[self._target] - tilemap.points[tile]
        return Build("battery", tile, facing_of(way))

    def _staging_ring(self) -> list[int]:
        tilemap = self._look.tilemap
        near = abs(tilemap.frame.places - tilemap.points[self._target]) <= STAGING - 2
        return (near & (tilemap.land == WATER)).nonzero()[0].tolist()

    def _has_stalled(self) -> bool:
        """Whether too long has passed since the road came nearer or the temple was seen weaker."""
        look, mind = self._look, self._look.side.mind
        standing = max(self._front, STAGING) + self._health
        if standing < mind.best_standing or look.side.supply >= self.reserve + SECOND_TRY:
            mind.best_standing, mind.progress_at = min(standing, mind.best_standing), look.now
        return look.now - mind.progress_at > steps(STALL_SECONDS)
