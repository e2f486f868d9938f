"""The bot that commands a side. It gives the same orders as a player, and sees no more."""

from msgspec import Struct, field

from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.sim.battle import LONG_AGO, STEPS_A_SECOND, Battle, Formation, State
from tidegrid.games.reef.sim.bots import tactics
from tidegrid.games.reef.sim.bots.tactics import cost, is_fast
from tidegrid.games.reef.sim.ground.field import ROCK_BERTH
from tidegrid.games.reef.sim.orders import Attack, Move, give
from tidegrid.games.reef.sim.placing import Stand

DECIDE_EVERY = STEPS_A_SECOND // 2
DECISION_SECONDS = DECIDE_EVERY / STEPS_A_SECOND
KEEP_TARGET_SECONDS = 3.0
LOYALTY_METRES, CROWDING_METRES = 6.0, 25.0  # for its present target; against another's
RESERVE_FROM = 8  # formations in the line, past which the second row backs up the first
SAME_WING_METRES = 45.0
PATIENCE_SECONDS, SPARE_PATIENCE_SECONDS = 20.0, 8.0
# The seconds that a formation watches an opening before it takes it: the least, and the most.
HESITATION, SPARE_HESITATION = (0.0, 7.0), (6.5, 19.5)
HOLD_SECONDS, SALLY_METRES = 30.0, 18.0  # on its chosen ground, unless an enemy comes so near
NAUTILI_STAY_SECONDS, NAUTILI_REST_SECONDS, WITHDRAW_METRES = 10.0, 8.0, 26.0


class Plan(Struct):
    """What a commander remembers about one of its formations."""

    hesitation: float
    target: int | None = None
    chosen_at: float = 0.0
    waited: float = 0.0
    rests_until: float = 0.0


class Commander(Struct):
    """The bot for one side, with the state that it keeps between decisions."""

    side: int
    holds_fast_until: float = 0.0
    plans: dict[int, Plan] = field(default_factory=dict)

    def command(self, battle: Battle) -> None:
        """Gives orders if a decision is due. Call it before every step; the sides take turns."""
        offset = self.side * DECIDE_EVERY // 2
        if (battle.steps + offset) % DECIDE_EVERY == 0 and not battle.outcome:
            Council(self, battle).decide()


class Council:
    """One round of a commander's decisions."""

    def __init__(self, commander: Commander, battle: Battle) -> None:
        self.commander, self.battle, self.now = commander, battle, battle.seconds
        self.own = battle.standing(commander.side)
        self.enemies = battle.standing(1 - commander.side)
        self.line = [formation for formation in self.own if not is_fast(formation)]
        half_have_fought = 2 * sum(f.clear < LONG_AGO for f in self.line) >= len(self.line)
        self.joined = half_have_fought or any(f.state or f.rallied for f in battle.formations)
        speeds = (formation.sheet.stats.speed for formation in self.line)
        self.abreast = None if self.joined else min(speeds, default=None)
        exposed = [e for e in self.enemies if not tactics.is_screened(e, self.enemies)]
        self.exposed = exposed or self.enemies
        self.claimed: set[int] = set()  # enemies that a flanker or an interceptor has taken on
        self.staged: list[Formation] = []
        for formation in self.own:
            if formation.id not in commander.plans:
                span = HESITATION if is_fast(formation) else SPARE_HESITATION
                temper = stream(battle.seed, f"temper {formation.id}")
                commander.plans[formation.id] = Plan(temper.uniform(*span))

    def decide(self) -> None:
        if self._holds_ground():
            return
        self.pins = self._assign_pinners()
        for formation in sorted(self.own, key=lambda f: (is_fast(f), abs(f.anchor.real))):
            self._command(formation, self.commander.plans[formation.id])

    def _holds_ground(self) -> bool:
        """On a generated field the Tide defends: it takes the best ground, and waits a while."""
        field, line = self.battle.field, self.line
        if self.commander.side != TIDE or not field.generated or self.now > HOLD_SECONDS:
            return False
        if self.joined or not line or any(f.sheet.kind is Kind.DROWNED for f in line):
            return False
        if any(
            own.gap_to(enemy.anchor) < SALLY_METRES for own in self.own for enemy in self.enemies
        ):
            return False
        if self.battle.steps < DECIDE_EVERY:
            for own, stand in zip(line, tactics.strongpoint(field, line), strict=True):
                self._move(own, stand)
        return True

    def _command(self, own: Formation, plan: Plan) -> None:
        if own.foes:
            plan.waited = 0.0
            if own.sheet.kind is Kind.NAUTILI:
                self._withdraw(own, plan)
        elif own.sheet.kind is Kind.DROWNED:
            nearest = min(self.enemies, key=lambda enemy: enemy.gap_to(own.anchor))
            self._attack(own, self._kept(own) or nearest)
        elif self.now < plan.rests_until and own.legs:
            return
        elif threat := tactics.threat_to(own, self.enemies):
            self._attack(own, threat)
        elif own.id in self.pins:
            self._attack(own, self.pins[own.id], self.abreast)
        elif self._in_reserve(own):
            cheapest = min(self.exposed, key=lambda enemy: self._cost(own, enemy))
            self._attack(own, cheapest, self.abreast)
        elif not is_fast(own) or self.now >= max(self.commander.holds_fast_until, plan.rests_until):
            self._manoeuvre(own, plan)

    def _in_reserve(self, own: Formation) -> bool:
        deep = len(self.line) > RESERVE_FROM
        return deep and not is_fast(own) and tactics.is_screened(own, self.line)

    def _assign_pinners(self) -> dict[int, Formation]:
        """Chooses a formation to pin each enemy in the line, the cheapest pairs first."""
        open_to_pin = [enemy for enemy in self.exposed if not (enemy.pinned or is_fast(enemy))]
        pairs = sorted(
            (self._cost(own, enemy), own.id, enemy.id)
            for own in self.line
            if not own.foes
            for enemy in open_to_pin
        )
        pins: dict[int, Formation] = {}
        taken = set()
        for _, own, enemy in pairs:
            if own not in pins and enemy not in taken:
                pins[own] = self.battle.formations[enemy]
                taken.add(enemy)
        return pins

    def _cost(self, own: Formation, enemy: Formation) -> float:
        if self._kept(own) is enemy:
            return -1e6
        loyalty = LOYALTY_METRES if self.commander.plans[own.id].target == enemy.id else 0.0
        crowding = CROWDING_METRES if enemy.id in self.claimed else 0.0
        return cost(own, enemy) - loyalty + crowding

    def _cheapest(self, own: Formation, enemies: list[Formation]) -> Formation | None:
        return min(enemies, key=lambda enemy: self._cost(own, enemy), default=None)

    def _kept(self, own: Formation) -> Formation | None:
        plan = self.commander.plans[own.id]
        if plan.target is None or self.now - plan.chosen_at >= KEEP_TARGET_SECONDS:
            return None
        target = self.battle.formations[plan.target]
        return target if target.state is State.STANDING else None

    def _manoeuvre(self, own: Formation, plan: Plan) -> None:
        """Commands a fast formation, or infantry that has nobody to pin."""
        if self.joined or not any(f.velocity for f in self.line):
            plan.waited += DECISION_SECONDS
        unclaimed = [enemy for enemy in self.exposed if enemy.id not in self.claimed]
        raiders = tactics.raiders(own, self.own, unclaimed)
        hesitated = plan.waited >= plan.hesitation
        ready = plan.target is not None or (hesitated and not self._spare_near(own))
        victims = [
            enemy
            for enemy in self.enemies
            if enemy.pinned and not enemy.worst_edge and ready and tactics.within_reach(own, enemy)
        ]
        line = [f for f in self.line if f.foes or f.id in self.pins or f.sheet.kind is Kind.DROWNED]
        enemy = self._kept(own) or self._cheapest(own, raiders) or self._cheapest(own, victims)
        spare_patience = max(plan.hesitation, SPARE_PATIENCE_SECONDS)
        patience = PATIENCE_SECONDS if is_fast(own) else spare_patience
        if not enemy and line and plan.waited < patience:
            self._move(own, tactics.stage(own, line, self.staged))
            self.staged.append(own)
        elif enemy := enemy or self._cheapest(own, self.exposed):
            self.claimed.add(enemy.id)
            self._attack(own, enemy, round_the_back=enemy.pinned)

    def _spare_near(self, own: Formation) -> bool:
        """Whether a fast formation should let spare infantry on its wing go round first."""
        spares = (f for f in self.line if f.id not in self.pins and f.clear >= LONG_AGO)
        return is_fast(own) and any(f.gap_to(own.anchor) < SAME_WING_METRES for f in spares)

    def _withdraw(self, own: Formation, plan: Plan) -> None:
        if own.in_melee >= NAUTILI_STAY_SECONDS and own.breaking_off is None:
            plan.rests_until = self.now + NAUTILI_REST_SECONDS
            away = tactics.way_out(own, [self.battle.formations[foe] for foe in own.foes])
            give(self.battle, own.side, Move([own.id], own.anchor + away * WITHDRAW_METRES, -away))

    def _attack(
        self,
        own: Formation,
        enemy: Formation,
        pace: float | None = None,
        round_the_back: bool = False,
    ) -> None:
        plan = self.commander.plans[own.id]
        if plan.target != enemy.id:
            plan.target, plan.chosen_at = enemy.id, self.now
        impaled = tactics.would_be_impaled(own, enemy)
        if (round_the_back or impaled) and (stand := tactics.run_up(self.battle, own, enemy)):
            self._move(own, stand)
        elif impaled:
            away = tactics.way_out(own, [enemy])
            self._move(own, (own.anchor + away * (1 + 1j) * 8, -away))
        elif own.target != enemy.id or own.legs[0].pace != pace:
            give(self.battle, own.side, Attack([own.id], enemy.id, pace=pace))

    def _move(self, own: Formation, stand: Stand) -> None:
        spot, facing = self.battle.field.off_the_rocks(stand[0], ROCK_BERTH + 1), stand[1]
        bound_for = own.legs[0].to if own.legs else own.anchor
        if own.target is not None or abs(bound_for - spot) > 2:
            give(self.battle, own.side, Move([own.id], spot, facing))
