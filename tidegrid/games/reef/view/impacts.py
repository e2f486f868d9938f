"""The weight of a fight: bodies that are thrown, lunges, silt, sparks and bubbles.

None of it is in the rules. A blow is written once for a body, and its shader plays it out.
"""

from collections.abc import Sequence

import numpy as np

from tidegrid.core.arrays import Floats, Ints, Points, Records
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.battle import ALIVE, Battle, Event, Formation, Happening, State
from tidegrid.games.reef.sim.combat import RUN_UP
from tidegrid.games.reef.sim.orders import unit
from tidegrid.games.reef.view.place.terrain import Terrain
from tidegrid.render import ParticlePool, particles, rgba

BLOW_SECONDS = 2.2  # that a throw or a lunge lasts
SHOCKS = {  # the metres that each throws the front rank, times the striker's charge
    Happening.CHARGE: 2.0,
    Happening.FLANK: 1.6,
    Happening.REAR: 2.3,
    Happening.IMPALED: 2.0,
}
SHOCK_METRES, SHOCK_SPEED = 8.0, 14.0  # how deep a charge is felt, and how fast that travels
SQUARE_HITS, FARTHEST_THROW = 9, 10.0
LUNGE_STEPS, BITE_METRES, BITE_DELAY = 34, 5.0, 0.2
SURGE_STEPS, SURGE_METRES, STRIKERS_A_SURGE = 70, 3.4, 14
TRAILS_FROM, MOST_TRAILS, TRAIL = 2.8, 6, np.linspace(0.1, 0.9, 8)  # metres thrown, bodies, places
SILT_CHANCE, KNOCK_CHANCE = 0.005, 0.022  # for each striker, in every third step
BUBBLES_EACH, MOST_SPARKS, MOST_PUFFS = 9, 24, 12
BILLOW, RING, STAR = 1.0, 0.75, 0.5  # the softness that gives each shape
BUBBLE = particles(
    1, life=1.8, color=rgba("#e6fbff", 0.85), first_size=0.1, last_size=0.26, softness=RING
)
SPARK = particles(
    1, life=0.3, color=rgba("#fff6d0"), first_size=1.1, last_size=0.1, additive=0.5, softness=STAR
)
BURST = SPARK.copy()
BURST["life"], BURST["first_size"], BURST["color"] = 0.55, 3.4, rgba("#ffe9a8")
SILT = particles(3, first_size=0.9, softness=BILLOW, gravity=0.4)  # a shade, a body and a top
SILT["color"] = [rgba("#4c9cbc", 0.4), rgba("#8cccd4", 0.36), rgba("#d4f0e8", 0.3)]
SILT["life"], SILT["last_size"] = (3.6, 3.2, 2.6), [(3.6,), (2.6,), (1.7,)]
SILT["origin"][:, 1] = (-0.3, 0, 0.3)
WAKE = SILT[1:2].copy()
WAKE["life"], WAKE["last_size"], WAKE["color"][:, 3] = 2.2, 2.6, 0.3


class Impacts:
    """The last blow that each body took or gave, and the particles of the fight."""

    def __init__(self, battle: Battle, terrain: Terrain) -> None:
        self._battle, self._terrain, self._random = battle, terrain, stream(battle.seed, "effects")
        self.pool = ParticlePool(1200)
        # When, the way in the world as x and z, and how far in metres, which is < 0 for a lunge.
        self.blows = np.zeros((len(battle.owner), 4), np.float32)
        self.clear()

    def clear(self) -> None:
        self.blows[:] = (-BLOW_SECONDS, 0, 0, 0)
        self.pool.clear()

    def on_step(self, events: Sequence[Event], now: float) -> None:
        """`now` is the particles' time."""
        battle, self._now = self._battle, now
        lunges, charges = [], [(e.whom, e.by) for e in events if e.what is Happening.CHARGE]
        for event in events:
            whom, by = battle.formations[event.whom], battle.formations[event.by]
            # Of two that charge each other, the harder drives on.
            is_met = (
                event.by,
                event.whom,
            ) in charges and whom.sheet.stats.charge > by.sheet.stats.charge
            if event.what in SHOCKS and not (event.what is Happening.CHARGE and is_met):
                force = SHOCKS[event.what] * by.sheet.stats.charge
                self._shock(by, whom, force)
                if event.what is not Happening.IMPALED:
                    lunges.append((by, whom, force))
        for (
            by,
            whom,
            force,
        ) in lunges:  # last, so that when equals charge each other both are thrown
            ours = self._present(by)
            metres = -self._random.uniform(0.3, 0.6, len(ours)) * force
            self._strike(ours, unit(whom.anchor - by.anchor), metres, 0.0)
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

    def _churn(self, strikers: Ints) -> None:
        """Along every melee: sparks, silt, and now and then a body knocked back over its rank."""
        battle, random, position = self._battle, self._random, self._battle.bodies.position
        sparks = random.choice(strikers, min(1 + len(strikers) // 16, MOST_SPARKS))
        self._emit(SPARK, position[sparks], 1.4, 1.5)
        chance = random.random(len(strikers))
        self._emit(WAKE, position[strikers[chance < SILT_CHANCE][:MOST_PUFFS]], 0.5, 0.9)
        knocked = strikers[(chance < KNOCK_CHANCE) & (battle.radius[strikers] < 1)]
        facings = np.array([formation.facing for formation in battle.formations])
        ways = -facings[battle.owner[knocked]] * np.exp(1j * random.normal(0, 0.5, len(knocked)))
        self._strike(knocked, ways, 0.6 + 2 * random.random(len(knocked)) ** 3, 0.0)

    def _present(self, formation: Formation) -> Ints:
        """The living, and those who died in this step."""
        bodies, own = self._battle.bodies, formation.bodies
        here = (bodies.fate[own] == ALIVE) | (bodies.gone_at[own] == self._battle.steps)
        return here.nonzero()[0] + formation.first

    def _shock(self, charger: Formation, victim: Formation, force: float) -> None:
        """The nearest are thrown, and the shock runs back through the ranks behind them."""
        position, way = self._battle.bodies.position, unit(victim.anchor - charger.anchor)
        theirs, ours = self._present(victim), self._present(charger)
        is_outweighed = victim.sheet.stats.spacing > 2 * charger.sheet.stats.spacing
        if is_outweighed or not (len(theirs) and len(ours)):
            return
        offsets = position[theirs, None] - position[ours]
        offsets = offsets[np.arange(len(theirs)), abs(offsets).argmin(axis=1)]
        gaps = abs(offsets)
        gaps -= gaps.min()
        felt = (1 - gaps / SHOCK_METRES).clip(0) ** 1.5 * self._random.uniform(0.35, 1.3, len(gaps))
        # A few are struck squarely, and fly clear of the ranks where they can be seen.
        squarely = self._random.permutation(gaps.argsort()[: 2 * SQUARE_HITS])[: len(gaps) // 8]
        felt[squarely[:SQUARE_HITS]] = self._random.uniform(1.1, 2.2, len(squarely[:SQUARE_HITS]))
        reached = felt > 0.04
        # Each flies away from whoever struck it, so that they fan out.
        ways = np.exp(1j * (np.angle(offsets + 0.4 * way) + self._random.normal(0, 0.3, len(gaps))))
        weight = 1.5 / victim.sheet.stats.spacing
        self._strike(
            theirs[reached],
            ways[reached],
            np.minimum(felt * force * weight, FARTHEST_THROW)[reached],
            gaps[reached] / SHOCK_SPEED,
        )
        front = position[theirs[gaps.argsort()[:MOST_PUFFS]]] - way * 0.8
        self._emit(SILT, front[: round(force * 2)] - way * 0.5, 0.6, 0.5, way * 0.8)
        self._emit(BUBBLE, front.repeat(2), 1.2, 2.6, way * 2)
        self._emit(BURST, front[:5] + way * 0.6, 2.6, 1.0, way)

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
            self._emit(SPARK, position[hit[:3]], 1.8, 2.0)
            self._emit(BUBBLE, position[hit[:6]], 1.4, 2.4)
            self._emit(SILT, position[[body]] + nearest, 0.7, 0.6)

    def _trail(self, formation: Formation) -> None:
        if formation.sheet.stats.charge > 1 and len(members := self._present(formation)):
            places = self._battle.bodies.position[
                self._random.choice(members, min(BUBBLES_EACH, len(members)))
            ]
            self._emit(BUBBLE, places, 1.6, 1.1, formation.velocity * 0.3)
            self._emit(WAKE, places[: 1 + len(places) // 4], 0.6, 0.6, formation.velocity * 0.15)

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
        self.blows[bodies[free]] = new[free]
        flying = (free & (new[:, 3] > TRAILS_FROM)).nonzero()[0][:MOST_TRAILS]
        if len(flying):
            self._trail_flight(bodies[flying], new[flying])

    def _trail_flight(self, bodies: Ints, blows: Floats) -> None:
        """Bubbles, each born where a thrown body passes."""
        new, along = np.tile(BUBBLE, (len(bodies), len(TRAIL))), TRAIL[:, None]
        began, x, z, metres = blows.T
        flight = np.transpose([x, np.full_like(x, 0.8), z]) * metres[:, None]
        start = self._terrain.on_floor(self._battle.bodies.position[bodies]) + np.array([0, 1.3, 0])
        new["origin"] = start[:, None] + flight[:, None] * along
        new["born"] = (self._now + began - self._battle.seconds)[:, None] + TRAIL**2 * 0.35
        new["velocity"] = self._random.normal((0, 0.7, 0), 0.25, (*new.shape, 3))
        self.pool.emit(new.ravel())

    def _emit(
        self, kind: Records, places: Points, height: float, rise: float, drift: complex = 0j
    ) -> None:
        new = np.tile(kind, len(places))
        new["origin"] += self._terrain.on_floor(places.repeat(len(kind)))
        new["origin"][:, 1] += height
        jitter = self._random.normal(0, 0.3 * rise, (len(new), 3))
        new["velocity"], new["born"] = jitter + np.array([drift.real, rise, -drift.imag]), self._now
        new["turn"] = self._random.uniform(0, 6.3, len(new)) * (new["softness"] != RING)
        self.pool.emit(new)
