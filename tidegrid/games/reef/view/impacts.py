"""The weight of a fight: bodies that lunge or are thrown, and where debris flies.

None of it is in the rules. A blow is written once for a body, and its shader plays it out.
"""

from collections import deque
from collections.abc import Sequence

import numpy as np

from tidegrid.core.arrays import Floats, Ints, Points
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.battle import ALIVE, Battle, Event, Formation, Happening, State
from tidegrid.games.reef.sim.bots.tactics import is_fast
from tidegrid.games.reef.sim.combat import RUN_UP
from tidegrid.games.reef.sim.orders import unit
from tidegrid.games.reef.sim.ranks import front_of
from tidegrid.games.reef.view.clashes import Clash
from tidegrid.games.reef.view.debris import BUBBLE, GLINT, SPARK, WAKE, Debris
from tidegrid.games.reef.view.palette import CLASH_COLORS
from tidegrid.games.reef.view.place.terrain import Terrain
from tidegrid.games.reef.view.rams import RAM_ENDS, RAM_FLASH, RAM_HEIGHT, RAM_PARTS, Ram

BLOW_SECONDS = 2.2  # that a throw or a lunge lasts
SHOCKS = {  # the metres that each throws the front rank, times the striker's charge
    Happening.CHARGE: 2.0,
    Happening.FLANK: 1.6,
    Happening.REAR: 2.3,
    Happening.IMPALED: 2.0,
}
SHOCK_METRES, SHOCK_SPEED = 8.0, 14.0  # how deep a charge is felt, and how fast that travels
FARTHEST_THROW = 11.0
SPEARHEAD_METRES = 3.2  # to each side of a charge's leader, within which it is felt most
# Where those struck squarely are flung to, as metres ahead and to the left for each of force.
BOW_WAVE = (1.68 + 0.2j, 2.45 + 3.2j, 2.6 + 0.9j)
RAM_REACH, RAM_THROW = 6.0, 1.5  # metres that a leader swerves for theirs, and how he feels it
BURST_AHEAD = 0.6  # metres from the first that is struck to the flash
CLASH_HEIGHT, DUEL_HEIGHT = 2.9, 8.45  # of a flash: leaders on foot leap to meet
# From a leader to the flash, as metres ahead and to the left. A trident is in the right hand.
LEADER_REACH, TRIDENT_REACH = 3.5, 2.95 - 0.3j
LUNGE_STEPS, BITE_METRES, BITE_DELAY = 34, 5.0, 0.2
SURGE_STEPS, SURGE_METRES, STRIKERS_A_SURGE = 44, 3.4, 14
GREAT_MELEE, SURGE_FORCE = 120, 3.6  # bodies in a formation, and the burst that its surge makes
SILT_CHANCE, KNOCK_CHANCE = 0.012, 0.03  # for each striker, in every third step
BUBBLES_EACH, MOST_SPARKS, MOST_PUFFS, MOST_GLINTS = 9, 10, 12, 40

Lunge = tuple[Formation, complex, float, complex | None]  # who, which way, how hard and to where


class Impacts:
    """The last blow that each body took or gave, and the particles of the fight."""

    def __init__(self, battle: Battle, terrain: Terrain) -> None:
        self._battle, self._terrain, self._random = battle, terrain, stream(battle.seed, "effects")
        self.debris = Debris(terrain, self._random)
        # When, the way in the world as x and z, and how far in metres, which is < 0 for a lunge.
        self.blows = np.zeros((len(battle.owner), 4), np.float32)
        self.clashes: deque[Clash] = deque(maxlen=12)
        self.rams: list[Ram] = []
        self.clear()

    def clear(self) -> None:
        self.blows[:] = (-BLOW_SECONDS, 0, 0, 0)
        self.debris.pool.clear()
        self.clashes.clear()
        self.rams.clear()

    def on_step(self, events: Sequence[Event], now: float) -> None:
        """`now` is the particles' time."""
        battle, self.debris.now = self._battle, now
        self.rams = [ram for ram in self.rams if battle.seconds - ram.born < RAM_ENDS]
        charges = {(event.whom, event.by) for event in events if event.what is Happening.CHARGE}
        lunges = [
            self._land(each, each.what is Happening.CHARGE and (each.by, each.whom) in charges)
            for each in events
            if each.what in SHOCKS
        ]
        for lunge in filter(None, lunges):  # last, so that of two equals both are thrown
            self._lunge(*lunge)
        for each in battle.formations:
            if each.state is State.STANDING:
                if each.sheet.kind is Kind.LEVIATHANS:
                    self._bite(each)
                elif each.foes and (battle.steps + each.id * 17) % SURGE_STEPS == 0:
                    self._surge(each)
                if battle.steps % 3 == 0 and each.run_up >= RUN_UP and each.target is not None:
                    self._trail(each)
        if battle.steps % 3 == 1 and len(strikers := battle.bodies.striking.nonzero()[0]):
            self._churn(strikers)

    def _land(self, event: Event, is_mutual: bool) -> Lunge | None:
        """Of two that charge each other the harder drives on, and equals' leaders meet between."""
        victim, charger = (self._battle.formations[each] for each in (event.whom, event.by))
        ours, theirs = charger.sheet.stats.charge, victim.sheet.stats.charge
        if is_mutual and theirs > ours:
            return None
        is_duel, force = is_mutual and theirs == ours, SHOCKS[event.what] * ours
        way = unit(victim.anchor - charger.anchor)
        point = self._shock(charger, victim, force, is_duel)
        if point is not None and is_duel:
            point = (front_of(charger) + front_of(victim)) / 2
            if charger.id < victim.id:
                height = CLASH_HEIGHT if is_fast(charger) else DUEL_HEIGHT
                if charger.sheet.kind is victim.sheet.kind is Kind.RAYS:
                    height = RAM_HEIGHT
                    self._meet_head_on(charger, victim, point)
                self._burst(point, height, way, force, charger.side)
        elif point is not None:
            ram = self._ram(charger, victim, point, force)
            point, height = (
                (ram.at - ram.way * RAM_FLASH, RAM_HEIGHT)
                if ram
                else (point + way * BURST_AHEAD, CLASH_HEIGHT)
            )
            self._burst(point, height, way, force, charger.side)
        return None if event.what is Happening.IMPALED else (charger, way, force, point)

    def _ram(
        self, charger: Formation, victim: Formation, point: complex, force: float
    ) -> Ram | None:
        """The leader of Rays takes their champion if he is near, and else whoever is at `point`."""
        bodies, seconds = self._battle.bodies, self._battle.seconds
        ours, theirs = self._present(charger), self._present(victim)
        gaps = abs(bodies.position[theirs] - point) - RAM_REACH * (bodies.slot[theirs] == 0)
        pair = int(ours[bodies.slot[ours].argmin()]), int(theirs[gaps.argmin()])
        is_busy = any({*ram.pair} & {*pair} for ram in self.rams)
        is_far = abs(bodies.position[pair[0]] - point) > RAM_REACH
        if charger.sheet.kind is not Kind.RAYS or is_busy or is_far:
            return None
        way = unit(victim.anchor - charger.anchor)
        self.rams.append(Ram(*pair, (point + bodies.position[pair[1]]) / 2, way, seconds))
        self._drive(pair[0], way)
        self.blows[pair[1]] = seconds + RAM_PARTS, way.real, -way.imag, RAM_THROW * force
        return self.rams[-1]

    def _meet_head_on(self, one: Formation, other: Formation, point: complex) -> None:
        slots, seconds = self._battle.bodies.slot, self._battle.seconds
        first, second = (int(own[slots[own].argmin()]) for own in map(self._present, (one, other)))
        way = unit(other.anchor - one.anchor)
        self.rams.append(Ram(first, second, point, way, seconds, is_mutual=True))
        for body, heading in (first, way), (second, -way):
            self._drive(body, heading)

    def _drive(self, rammer: int, way: complex) -> None:
        """Its lunge has no length: the ram itself moves it."""
        self.blows[rammer] = self._battle.seconds, way.real, -way.imag, -0.01

    def _lunge(self, charger: Formation, way: complex, force: float, point: complex | None) -> None:
        """All drive on, and the leader goes for the point where the charge lands."""
        bodies, ours = self._battle.bodies, self._present(charger)
        moves = way * self._random.uniform(0.3, 0.45, len(ours)) * force
        if any(np.isin(ram.pair[: 1 + ram.is_mutual], ours).any() for ram in self.rams):
            moves *= -0.9  # they check, and leave their leader clear
        leads = ours[bodies.slot[ours] == 0]
        if point is not None:
            reach = LEADER_REACH if is_fast(charger) else TRIDENT_REACH
            moves[bodies.slot[ours] == 0] = point - reach * way - bodies.position[leads]
        metres = np.minimum(abs(moves), FARTHEST_THROW)
        self._strike(ours, np.exp(1j * np.angle(moves)), -metres, 0.0)

    def _churn(self, strikers: Ints) -> None:
        """Along every melee: sparks, silt, and now and then a body knocked back over its rank."""
        battle, random, position = self._battle, self._random, self._battle.bodies.position
        sparks = random.choice(strikers, min(1 + len(strikers) // 16, MOST_SPARKS))
        self.debris.emit(SPARK, position[sparks].repeat(2), 1.6, 1.5, scatter=3.0)
        glints = random.choice(strikers, min(1 + len(strikers) // 14, MOST_GLINTS))
        self.debris.emit(GLINT, position[glints], 2.2, 1.0, scatter=1.0)
        chance = random.random(len(strikers))
        self.debris.emit(WAKE, position[strikers[chance < SILT_CHANCE][:MOST_PUFFS]], 0.5, 0.9)
        knocked = strikers[(chance < KNOCK_CHANCE) & (battle.radius[strikers] < 1)]
        facings = np.array([formation.facing for formation in battle.formations])
        ways = -facings[battle.owner[knocked]] * np.exp(1j * random.normal(0, 0.5, len(knocked)))
        self._strike(knocked, ways, 0.6 + 2 * random.random(len(knocked)) ** 3, 0.0)

    def _present(self, formation: Formation) -> Ints:
        """The living, and those who died in this step."""
        bodies, own = self._battle.bodies, formation.bodies
        here = (bodies.fate[own] == ALIVE) | (bodies.gone_at[own] == self._battle.steps)
        return here.nonzero()[0] + formation.first

    def _shock(
        self, charger: Formation, victim: Formation, force: float, is_duel: bool
    ) -> complex | None:
        """Throws the nearest, and sends a shock back through the ranks. Returns where it lands.

        In a duel nobody is flung clear, and the victim's leader stands firm.
        """
        position, way = self._battle.bodies.position, unit(victim.anchor - charger.anchor)
        theirs, ours = self._present(victim), self._present(charger)
        is_outweighed = victim.sheet.stats.spacing > 2 * charger.sheet.stats.spacing
        if is_outweighed or not (len(theirs) and len(ours)):
            return None
        gaps = abs(position[theirs, None] - position[ours]).min(axis=1)
        gaps -= gaps.min()
        point = position[ours[self._battle.bodies.slot[ours].argmin()]]
        point = position[theirs[abs(position[theirs] - point).argmin()]]
        from_point = position[theirs] - point
        felt = (1 - gaps / SHOCK_METRES).clip(0) ** 1.5 * self._random.uniform(0.6, 1.0, len(gaps))
        felt *= 0.08 + 0.7 * np.exp(-((abs(from_point) / SPEARHEAD_METRES) ** 2))
        # A few are struck squarely, and fly clear of the ranks where they can be seen.
        leads = self._battle.bodies.slot[theirs] == 0
        count = 0 if is_duel else min(len(BOW_WAVE), len(gaps) // 6)
        squarely = np.where(leads, np.inf, abs(from_point)).argsort()[:count]
        flights = way * np.array(BOW_WAVE[:count]) - from_point[squarely] / force
        felt[squarely], gaps[squarely] = abs(flights), 0
        felt[leads] = 0.0 if is_duel else np.minimum(felt[leads], 1)
        reached = felt > 0.04
        # Each flies away from the point of the charge, so that they fan out.
        ways = np.exp(
            1j * (np.angle(from_point + 5 * way) + self._random.normal(0, 0.2, len(gaps)))
        )
        ways[squarely] = np.exp(1j * np.angle(flights))
        weight = 1.5 / victim.sheet.stats.spacing
        self._strike(
            theirs[reached],
            ways[reached],
            np.minimum(felt * force * weight, FARTHEST_THROW)[reached],
            gaps[reached] / SHOCK_SPEED,
        )
        return complex(point)

    def _burst(self, at: complex, height: float, way: complex, force: float, side: int) -> None:
        """A flash and debris, at the point of a charge."""
        radius = min(max(1.4 * force - 2.1, 1.0), 4.2)
        centre = at.real, self._terrain.height(at) + height, -at.imag
        born, color = self._battle.seconds, CLASH_COLORS[side]
        self.clashes.append(Clash(centre, height, born, radius, color))
        self.debris.burst(at, height, way, radius, color)

    def _bite(self, leviathans: Formation) -> None:
        """Each in its turn lunges."""
        strikers = self._strikers(leviathans)
        for body in strikers[(self._battle.steps + strikers * 13) % LUNGE_STEPS == 0].tolist():
            self._scatter(body, BITE_METRES, 3.6)

    def _surge(self, formation: Formation) -> None:
        """Here and there along a front, one body bursts through."""
        if len(strikers := self._strikers(formation)):
            for body in self._random.choice(
                strikers, 1 + len(strikers) // STRIKERS_A_SURGE
            ).tolist():
                self._scatter(body, SURGE_METRES, self._random.uniform(1.5, 4.2))
            # A melee of hundreds is seen from too far for sparks to show.
            if formation.count >= GREAT_MELEE and formation.since_charge > RAM_ENDS:
                at = complex(self._battle.bodies.position[body])
                self._burst(at, CLASH_HEIGHT, formation.facing, SURGE_FORCE, formation.side)

    def _strikers(self, formation: Formation) -> Ints:
        return self._battle.bodies.striking[formation.bodies].nonzero()[0] + formation.first

    def _scatter(self, body: int, metres: float, force: float) -> None:
        """It lunges at the nearest enemy, and throws those round it."""
        battle, position = self._battle, self._battle.bodies.position
        if not (foes := battle.formations[battle.owner[body]].foes):
            return
        enemies = np.concatenate([self._present(battle.formations[foe]) for foe in foes])
        ways = position[enemies] - position[body]
        if (near := abs(ways) < metres).any():
            hit, ways = enemies[near], ways[near] + 1e-6
            nearest = ways[abs(ways).argmin()]
            thrown = (1.3 - abs(ways) / metres) * force * (0.6 / battle.radius[hit]) ** 0.5
            self._strike(np.array([body]), nearest / abs(nearest), -0.55 * metres, 0.0)
            self._strike(hit, ways / abs(ways), thrown, BITE_DELAY)
            self.debris.emit(SPARK, position[hit[:3]].repeat(3), 1.8, 2.0, scatter=4.0)
            self.debris.emit(BUBBLE, position[hit[:6]], 1.4, 2.4)
            self.debris.emit(WAKE, position[[body]] + nearest, 0.7, 0.6)

    def _trail(self, formation: Formation) -> None:
        if formation.sheet.stats.charge > 1 and len(members := self._present(formation)):
            places = self._battle.bodies.position[
                self._random.choice(members, min(BUBBLES_EACH, len(members)))
            ]
            self.debris.emit(BUBBLE, places, 1.6, 1.1, formation.velocity * 0.3)
            self.debris.emit(
                WAKE, places[: 1 + len(places) // 4], 0.6, 0.6, formation.velocity * 0.15
            )

    def _strike(
        self, bodies: Ints, ways: Points | complex, metres: Floats | float, delay: Floats | float
    ) -> None:
        """A body that is still in the air is left to come down, unless this is far harder."""
        seconds = self._battle.seconds
        way = np.asarray(ways)
        columns = np.asarray(seconds + delay), way.real, -way.imag, np.asarray(metres)
        new = np.column_stack([np.broadcast_to(column, len(bodies)) for column in columns])
        began, *_, last = self.blows[bodies].T
        free = (began + BLOW_SECONDS <= seconds) | (new[:, 3] > 1.5 * abs(last))
        for ram in self.rams:
            free &= ~np.isin(bodies, ram.pair)
        self.blows[bodies[free]] = new[free]
