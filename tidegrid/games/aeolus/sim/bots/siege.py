"""The attack on Poseidon's Great Temple: a road to just out of range, a purse, then a rush."""

from tidegrid.games.aeolus.sim.bots import gunnery, roadwork
from tidegrid.games.aeolus.sim.bots.lookout import Lookout, Orders
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.chart import WATER
from tidegrid.games.aeolus.sim.rules import POSEIDON, steps

STALL_SECONDS = 90
STAGING = 11.0  # from his temple: beyond the guns on his home island
SAVING_WITHIN = 24.0  # a road nearer than this is worth saving up for
RESERVE_A_WAVE = 25  # more Supply, for the guns that he has had time to raise
SECOND_TRY = 150  # Supply beyond the reserve, with which a stalled siege starts again
ASSAULT_SECONDS = 14  # that it presses on with no gun standing


class Siege:
    def __init__(self, look: Lookout, genes: Strategy) -> None:
        self._look, self._genes = look, genes
        chart, temple = look.chart, look.enemy_home
        self._reach = look.rules.specs["battery"].range
        batteries = look.own("battery")
        self.guns = [gun.tile for gun in batteries if chart.apart(gun.tile, temple) <= self._reach]
        held = chart.frame.places[[*look.network.supported, *look.network.sockets, look.home]]
        self._front = float(abs(held - chart.points[temple]).min())
        self.reserve = genes.gun_reserve + RESERVE_A_WAVE * max(look.match.tide.launched - 2, 0)
        started = look.now >= steps(genes.attack_start)
        self.stalled = started and self._has_stalled()
        self._on = started and not self.stalled
        self.keeping = self.reserve if self._on and self._front <= SAVING_WITHIN else 0

    def press(self) -> Orders:
        look, genes, mind = self._look, self._genes, self._look.side.mind
        if not self._on:
            return
        if self.guns or (look.side.supply >= self.reserve and self._front <= STAGING):
            mind.assault_until = look.now + steps(ASSAULT_SECONDS)
        if look.now >= mind.assault_until:
            if self._front > STAGING and look.side.favor >= genes.favor_reserve:
                yield from roadwork.extend(
                    look, "enemy", self._staging_ring(), look.network.sockets
                )
            return
        raised = False
        if look.now >= mind.gun_at:
            for order in self._next_gun():
                mind.gun_at, raised = look.now + steps(genes.gun_interval), True
                yield order
        short_of_sites = look.affords("battery") and not raised and look.now >= mind.gun_at
        if short_of_sites or self._front > genes.firing_distance - 2:
            coast, sockets = look.chart.coasts[POSEIDON], look.network.sockets
            yield from roadwork.extend(look, "enemy", coast, sockets, forks=1.5, wary=False)

    def _staging_ring(self) -> list[int]:
        chart = self._look.chart
        near = abs(chart.frame.places - chart.points[self._look.enemy_home]) <= STAGING - 2
        return (near & (chart.land == WATER)).nonzero()[0].tolist()

    def _next_gun(self) -> Orders:
        look, genes = self._look, self._genes
        orders = [*gunnery.shield(look, self.guns, genes.shields, keeping=0)]
        if not orders and look.affords("battery"):
            temple = look.chart.points[look.enemy_home]
            orders += gunnery.place(
                look, "battery", temple, self._reach, True, genes.firing_distance
            )
        yield from orders

    def _has_stalled(self) -> bool:
        """Progress is a road that comes nearer, or a temple that is seen to be weaker."""
        look, mind = self._look, self._look.side.mind
        temple = look.side.seen_structures.get(look.enemy_home)
        health = temple.health if temple else look.rules.specs["great temple"].health
        standing = max(self._front, STAGING) + health
        if standing < mind.best_standing or look.side.supply >= self.reserve + SECOND_TRY:
            mind.best_standing, mind.progress_at = min(standing, mind.best_standing), look.now
        return look.now - mind.progress_at > steps(STALL_SECONDS)
